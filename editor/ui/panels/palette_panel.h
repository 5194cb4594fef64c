/* What can be placed in a level, with pictures and a search. */
#pragma once

#include "ui/context/context.h"

GtkWidget *slip_palette_panel_new(SlipContext *context);
