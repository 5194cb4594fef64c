/* The Variables page: each variable of the project, what it starts at, whether it is kept, and the
 * places that read and set it. */
#pragma once

#include "ui/context/context.h"

GtkWidget *slip_variables_panel_new(SlipContext *context);
