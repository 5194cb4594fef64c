/* Pictures of things in the current level. Each looks its subject up by name or number whenever it
 * is drawn, so it can outlive any edit. They borrow the context. */
#pragma once

#include "ui/context/context.h"
#include "ui/widgets/tile_sheet.h"

GtkWidget *slip_entity_picture_new(SlipContext *context, const char *type_name, int side);
GtkWidget *slip_tile_picture_new(SlipContext *context, guint tileset, guint32 tile_id, int side);
GtkWidget *slip_stamp_picture_new(SlipContext *context, int side);
GtkWidget *slip_kit_picture_new(SlipContext *context, const char *path, int side);

/* The tileset at this index in the current map, or NULL. */
const SlipTileset *slip_context_tileset(SlipContext *context, guint index);

/* For slip_tile_sheet_set_source(). */
SlipTileSource slip_context_tile_source(void *context);
