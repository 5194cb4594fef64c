/* The pages of the tileset editor. Each is a panel beside the sheet of tiles, and sets the sheet's
 * mode whenever it is refreshed. */
#pragma once

#include "ui/context/panel.h"
#include "ui/widgets/tile_sheet.h"

/* What the pages act on. The dialog owns it, and refreshes them when it changes. */
typedef struct {
    SlipContext *context;
    SlipTileSheet *sheet;
    guint tileset;
    GArray *tile_ids; /* guint32: the picked tiles, row by row; never empty */
} SlipTilesetWork;

/* NULL once an undo or a reload has taken the tileset away, which closes the dialog. */
const SlipTileset *slip_work_tileset(const SlipTilesetWork *work);

guint32 slip_work_first_id(const SlipTilesetWork *work);

/* What the tileset says about a tile, or NULL. */
const SlipTile *slip_work_tile(const SlipTilesetWork *work, guint32 id);

/* "Tile 12" or "4 Tiles". */
char *slip_work_title(const SlipTilesetWork *work);

GtkWidget *slip_collision_page_new(const SlipTilesetWork *work);
GtkWidget *slip_animation_page_new(const SlipTilesetWork *work);
GtkWidget *slip_terrain_page_new(const SlipTilesetWork *work);
