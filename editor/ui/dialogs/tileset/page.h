/* The pages of the tileset editor. Each is a panel beside the sheet of tiles, and sets the sheet's
 * mode whenever it is refreshed. */
#pragma once

#include "core/edit/tilesets.h"
#include "ui/context/panel.h"
#include "ui/widgets/fields/field_row.h"
#include "ui/widgets/tile_sheet.h"

/* What the pages act on. The dialog owns it, refreshes them when it changes, and closes as soon as
 * the tileset or one of these tiles has gone. All else is looked up anew for each edit. */
typedef struct {
    SlipContext *context;
    SlipTileSheet *sheet;
    guint tileset;
    GArray *ids;   /* guint32, row by row; never empty */
    guint32 first; /* of those */
} SlipPickedTiles;

const SlipTileset *slip_picked_tileset(const SlipPickedTiles *picked);

/* What the tileset says about a tile, or NULL. */
const SlipTile *slip_picked_tile(const SlipPickedTiles *picked, guint32 id);

/* "Tile 12" or "4 Tiles". */
void slip_picked_show_title(const SlipPickedTiles *picked, SlipLabel *label);

GtkWidget *slip_collision_page_new(const SlipPickedTiles *picked);
GtkWidget *slip_surface_page_new(const SlipPickedTiles *picked);
GtkWidget *slip_animation_page_new(const SlipPickedTiles *picked);
GtkWidget *slip_terrain_page_new(const SlipPickedTiles *picked);
