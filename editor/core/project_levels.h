/* The list of levels in a project's slipway.json. These act on disk at once, and are not undone.
 *
 * `project` is the path of slipway.json, and `level` that of a level in it. A `name` is what the
 * designer typed, with no folder or extension. Those that make a file return its path. */
#pragma once

#include "core/document/document.h"

/* An empty level, but for a player start, with the size, tilesets, layers and settings of `model`,
 * which is another level's path. */
char *slip_project_add_level(const char *project, const char *name, const char *model,
                             GError **error);
char *slip_project_duplicate_level(const char *project, const char *level, const char *name,
                                   GError **error);

/* `open` is the level's document, or NULL. It follows the file, and keeps its unsaved work. */
char *slip_project_rename_level(const char *project, const char *level, const char *name,
                                SlipDocument *open, GError **error);

/* Puts a level at this place in the list, adding it if it is not there: the undo of removing. */
bool slip_project_move_level(const char *project, const char *level, guint index, GError **error);

/* Takes a level off the list. Its file stays. */
bool slip_project_remove_level(const char *project, const char *level, GError **error);
