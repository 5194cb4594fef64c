/* The general panels. Each is a SlipPanel (context/panel.h) in a file of this folder. */
#pragma once

#include "ui/context/context.h"

/* The steps that can be undone and redone. Choosing one goes back or forward to it. */
GtkWidget *slip_history_panel_new(SlipContext *context);

/* The tree of layers, top first. */
GtkWidget *slip_layers_panel_new(SlipContext *context);

/* The project's levels, in playing order. */
GtkWidget *slip_levels_panel_new(SlipContext *context);

/* What can be placed in a level, with pictures and a search. */
GtkWidget *slip_palette_panel_new(SlipContext *context);

/* What the checks find in the level as it is now, saved or not. Shown or hidden, it emits "checked"
 * with the SlipProblems, or with NULL while it does not know them. */
GtkWidget *slip_problems_panel_new(SlipContext *context);

/* The terrains for the terrain brush, and the tilesets from which a stamp is chosen. */
GtkWidget *slip_terrain_panel_new(SlipContext *context);
GtkWidget *slip_tileset_panel_new(SlipContext *context);
