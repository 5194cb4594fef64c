/* Undoable edits to a map's tilesets. `tileset` is an index into the map's links.
 *
 * A tileset in a file of its own changes in every level that has it. Tile properties such as
 * Collision are also rows of core/inspector.h. */
#pragma once

#include "core/document/document.h"

typedef struct {
    const char *name; /* NULL takes the image's */
    int tile_width, tile_height, margin, spacing;
    SlipColor transparent;
} SlipTilesetCut;

/* The new tileset is the map's last. One from an image is embedded in the map. */
bool slip_edit_add_tileset_image(SlipDocument *document, const char *path, SlipTilesetCut cut,
                                 GError **error);
bool slip_edit_add_tileset_file(SlipDocument *document, const char *path, GError **error);

/* The map's gid for a tile of another map or a template. Its tileset is linked unless the map has
 * the same file, or one that cuts the same image in the same way. This and the next need an
 * open transaction. */
SlipGid slip_edit_adopt_tile(SlipDocument *document, SlipTileRef tile);

/* Tilesets in a map never change: an edit hands over a changed copy. */
void slip_edit_replace_tileset(SlipDocument *document, guint tileset, SlipTileset *copy);

/* Also erases its tiles and tile objects from the map. */
void slip_edit_remove_tileset(SlipDocument *document, guint tileset);

/* Sets the field of slip_collision_schema that has this key. With NULL `text` the tiles follow
 * their layer. */
void slip_edit_set_tile_surface(SlipDocument *document, guint tileset, const guint32 *tile_ids,
                                size_t count, const char *key, const char *text);

/* A tile's collision shapes are the objects of a layer. The first makes an empty one as Tiled does.
 * The second takes one, and with no objects in it leaves the tile without. */
SlipLayer *slip_tile_shapes_new(void);
void slip_edit_set_tile_shapes(SlipDocument *document, guint tileset, guint32 tile_id,
                               SlipLayer *shapes);

/* No frames means no animation. */
void slip_edit_set_tile_frames(SlipDocument *document, guint tileset, guint32 tile_id,
                               const SlipFrame *frames, size_t count);

/* Terrains. A new set or colour is the last. Colours count from 1. */
void slip_edit_add_wang_set(SlipDocument *document, guint tileset, const char *name,
                            SlipWangKind kind);
void slip_edit_rename_wang_set(SlipDocument *document, guint tileset, guint wang_set,
                               const char *name);
void slip_edit_remove_wang_set(SlipDocument *document, guint tileset, guint wang_set);
void slip_edit_add_wang_color(SlipDocument *document, guint tileset, guint wang_set,
                              const char *name, SlipColor color);
void slip_edit_change_wang_color(SlipDocument *document, guint tileset, guint wang_set, guint index,
                                 const char *name, SlipColor color);
void slip_edit_remove_wang_color(SlipDocument *document, guint tileset, guint wang_set,
                                 guint index);

/* Sets all of one tile's colours. All zeros takes it out of the set. */
void slip_edit_set_wang_tile(SlipDocument *document, guint tileset, guint wang_set,
                             SlipWangTile tile);
