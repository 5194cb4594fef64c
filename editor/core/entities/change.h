/* What the edits of this folder share: entities.json is stored only if the change adds no error. */
#pragma once

#include "core/document/document.h"
#include "game/entity_file.h"

/* One undo step. It is refused, in the checker's words, if it would break a type that was sound. */
bool slip_edit_store_sound_types(SlipDocument *document, const char *label,
                                 const SlipEntityFile *file, GError **error);
