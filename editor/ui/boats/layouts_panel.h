/* The Boats page: a boat spawner's layouts, the chosen one on its hull, and its fields. */
#pragma once

#include "ui/context/context.h"

GtkWidget *slip_layouts_panel_new(SlipContext *context);
