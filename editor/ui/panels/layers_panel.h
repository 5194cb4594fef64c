/* The tree of layers, top first. */
#pragma once

#include "ui/context/context.h"

GtkWidget *slip_layers_panel_new(SlipContext *context);
