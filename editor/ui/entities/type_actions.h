/* What the Entity Types window does to a type as a whole: its buttons and their "types." actions.
 */
#pragma once

#include "ui/entities/work.h"

/* The bar of buttons under the list. It gives the work's panel the actions. */
GtkWidget *slip_type_actions_new(SlipTypeWork *work);
void slip_type_actions_show(GtkWidget *bar);
