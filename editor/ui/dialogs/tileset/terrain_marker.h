/* Marks the spots of tiles with a terrain: by painting on the sheet, and with a grid of buttons
 * that does the same to the picked tiles from the keyboard. */
#pragma once

#include "ui/dialogs/tileset/page.h"

#define SLIP_TYPE_TERRAIN_MARKER (slip_terrain_marker_get_type())
G_DECLARE_FINAL_TYPE(SlipTerrainMarker, slip_terrain_marker, SLIP, TERRAIN_MARKER, GtkGrid)

SlipTerrainMarker *slip_terrain_marker_new(const SlipTilesetWork *work);

/* Takes over the sheet. Colours count from 1, and with 0 there is nothing to paint with. */
void slip_terrain_marker_show(SlipTerrainMarker *self, guint wang_set, guint color);
