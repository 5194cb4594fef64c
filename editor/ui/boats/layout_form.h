/* The fields of the chosen rider or, with none, of the chosen layout. */
#pragma once

#include "ui/boats/choice.h"

/* Fills `box` with rows that borrow the choice. The chosen layout must exist. */
void slip_layout_form_show(GtkBox *box, SlipLayoutChoice *choice);
