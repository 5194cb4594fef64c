/* What one file holds at one moment. It never changes, so the history, drafts and other threads
 * share it by reference. A model is printed only when somebody needs its bytes. */
#pragma once

#include "base/files.h"
#include "map/map.h"

typedef struct SlipContents SlipContents;

/* Each takes a reference to what it is given. A tileset's `bytes` are those that it was read from,
 * or NULL. */
SlipContents *slip_contents_of_bytes(GBytes *bytes);
SlipContents *slip_contents_of_tileset(SlipTileset *tileset, GBytes *bytes);

/* Copies the map, as it would be saved at `path`. */
SlipContents *slip_contents_of_map(const SlipMap *map, const char *path, SlipFormat format);

/* Both allow NULL. */
SlipContents *slip_contents_ref(SlipContents *contents);
void slip_contents_unref(SlipContents *contents);

/* Both are borrowed. The second is NULL for any other kind of file, and for NULL. */
GBytes *slip_contents_bytes(SlipContents *contents);
SlipTileset *slip_contents_tileset(const SlipContents *contents);

/* A table from path to SlipContents, in which NULL says that there is no such file. */
GHashTable *slip_contents_table_new(void);

/* The disk with such a table, which it takes, laid over it. */
SlipFiles *slip_files_new_frozen(GHashTable *table);

/* Whether a map's references, which are relative to its own path, are right for `path` too. */
bool slip_map_suits_path(const SlipMap *map, const char *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipContents, slip_contents_unref)
