/* Edits the collision, animation and terrain of the tiles of the stamp's tileset. */
#pragma once

#include "ui/context/context.h"

void slip_tileset_dialog_present(GtkWindow *parent, SlipContext *context);

/* For another of the map's tilesets, by its index. */
void slip_tileset_dialog_present_for(GtkWindow *parent, SlipContext *context, guint tileset);

/* On its terrain page, for the tileset of the current terrain. */
void slip_tileset_dialog_present_terrain(GtkWindow *parent, SlipContext *context);
