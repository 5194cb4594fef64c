/* The project's levels, in playing order. */
#pragma once

#include "ui/context/context.h"

GtkWidget *slip_levels_panel_new(SlipContext *context);
