/* Undoable edits to a boat spawner's list of layouts, which the level's ranges follow.
 *
 * Each is one undo step. Those that fail, for a name that is taken or a file that cannot be read,
 * change nothing. Renaming or deleting in a file that other levels share would break their ranges,
 * so this level gets a copy of its own. */
#pragma once

#include "core/boats/boats.h"

/* A copy of the layout `model` or, with NULL, an empty one on the hull tagged `tag`. */
bool slip_edit_add_layout(SlipDocument *document, guint32 spawner_id, const char *name,
                          const char *model, const char *tag, GError **error);

/* Ranges know a layout only by its name, so it changes in every file of the level. */
bool slip_edit_rename_layout(SlipDocument *document, const char *name, const char *new_name,
                             GError **error);

/* Its ranges get the first layout that is left. The last one cannot go. */
bool slip_edit_delete_layout(SlipDocument *document, guint32 spawner_id, const char *name,
                             GError **error);

/* Some chunk must have the tag. */
bool slip_edit_set_layout_hull(SlipDocument *document, guint32 spawner_id, const char *name,
                               const char *tag, GError **error);

/* `stem`, or else the first of "stem 2", "stem 3" and so on that no layout of the level has. */
char *slip_document_free_layout_name(SlipDocument *document, const char *stem);
