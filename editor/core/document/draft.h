/* The recovery draft: one file, away from the designer's, with all of a level's unsaved work. */
#pragma once

#include "core/document/document.h"

char *slip_draft_path(const char *level_path);

/* `files` are SlipUnsavedFile. Any thread may call this once they are detached. */
bool slip_draft_write(const char *level_path, const GPtrArray *files, GError **error);
