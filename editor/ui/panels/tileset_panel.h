/* The map's tilesets, from which a stamp is chosen by clicking or dragging. */
#pragma once

#include "ui/context/context.h"

GtkWidget *slip_tileset_panel_new(SlipContext *context);
