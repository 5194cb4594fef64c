/* One edit of an entity type or of one of its states, for the files of this folder. */
#pragma once

#include "core/entities/settings.h"

/* What is edited as it is now, and its entry in a copy of the file. */
typedef struct {
    SlipDocument *document;
    const SlipEntityType *type; /* or state */
    SlipEntityFile *file;
    SlipTypeEntry *entry;
} SlipTypeEdit;

/* Unless it fails, the edit has to be finished. */
bool slip_type_edit_begin(SlipTypeEdit *edit, SlipDocument *document, SlipFormName form,
                          GError **error);

/* Stores it as slip_edit_store_sound_types() does, without the entries that change nothing. */
bool slip_type_edit_finish(SlipTypeEdit *edit, const char *label, GError **error);
