/* Undoable edits to the list of a project's entity types. One that is refused changes nothing. */
#pragma once

#include "core/document/document.h"
#include "game/entity_file.h"

/* One undo step. It is refused, in the checker's words, if it would break a type that was sound. */
bool slip_edit_store_sound_types(SlipDocument *document, const char *label,
                                 const SlipEntityFile *file, GError **error);

/* The new type inherits all from `base`, or starts blank when that is "". */
bool slip_edit_add_type(SlipDocument *document, const char *name, const char *base, GError **error);

/* The copy of a built-in type is based on it. */
bool slip_edit_duplicate_type(SlipDocument *document, const char *type, const char *name,
                              GError **error);

/* The other types follow, and so does all of this level. One undo step cannot reach into another
 * level, so this is refused while another uses the type. Not for a built-in type. */
bool slip_edit_rename_type(SlipDocument *document, const char *type, const char *name,
                           GError **error);

/* Takes its pools along. Refused while a type or a level uses it. Not for a built-in type. */
bool slip_edit_delete_type(SlipDocument *document, const char *type, GError **error);

/* Drops all that the project changes of a built-in type. */
bool slip_edit_reset_type(SlipDocument *document, const char *type, GError **error);
