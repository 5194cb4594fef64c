/* One of a map's tilesets as a sheet of tiles, to put in a scrolled window.
 *
 * A click, a drag or the arrow keys pick a block of tiles, and Ctrl+wheel zooms. The sheet keeps
 * only the tileset's index, so it is safe across any edit. It draws only the tiles in view.
 *
 *     "picked"     (const SlipStamp *)  the block, as the map's gids
 *     "activated"  ()                   a double click, or Enter */
#pragma once

#include "core/stamp.h"
#include "map/map.h"
#include "sdl/pictures.h"

#include <gtk/gtk.h>

#define SLIP_TYPE_TILE_SHEET (slip_tile_sheet_get_type())
G_DECLARE_FINAL_TYPE(SlipTileSheet, slip_tile_sheet, SLIP, TILE_SHEET, GtkWidget)

typedef struct {
    bool begins; /* else the pointer has moved on */
    bool on_tile;
    guint32 tile_id;
    SlipPoint within; /* the tile, from 0 to 1 */
    bool erasing;     /* made with the right button */
} SlipSheetStroke;

/* What a tileset editor adds to a sheet. Either may be NULL. */
typedef struct {
    void (*decorate)(void *data, cairo_t *cairo, guint32 tile_id, SlipBox box);
    void (*stroke)(void *data, SlipSheetStroke stroke); /* drags go here, and pick nothing */
} SlipSheetMode;

typedef struct {
    const SlipMap *map; /* may be NULL */
    SlipPictures *pictures;
} SlipTileSource;

/* `find` is asked whenever the sheet needs its tiles. `owner` is a GObject, which the sheet keeps.
 */
void slip_tile_sheet_set_source(SlipTileSheet *self, SlipTileSource (*find)(void *owner),
                                void *owner);

/* Also call this when the tileset or its pictures change. */
void slip_tile_sheet_show(SlipTileSheet *self, guint tileset);

/* Outlines the tiles of `stamp` that are this tileset's, and scrolls to them. It may be NULL. */
void slip_tile_sheet_select(SlipTileSheet *self, const SlipStamp *stamp);

void slip_tile_sheet_set_mode(SlipTileSheet *self, SlipSheetMode mode, void *data);
void slip_tile_sheet_zoom(SlipTileSheet *self, bool in);
void slip_tile_sheet_zoom_to_fit(SlipTileSheet *self);

/* Where a tile is in the widget. */
bool slip_tile_sheet_tile_box(SlipTileSheet *self, guint32 tile_id, SlipBox *box);
