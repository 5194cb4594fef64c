/* What the checks find in the level as it is now, saved or not. */
#pragma once

#include "ui/context/context.h"

GtkWidget *slip_problems_panel_new(SlipContext *context);

/* The panel keeps its unsigned properties "errors" and "warnings" current, also while hidden. */
