/* The terrains of the map's tilesets, from which the terrain brush takes one. */
#pragma once

#include "ui/context/context.h"

GtkWidget *slip_terrain_panel_new(SlipContext *context);
