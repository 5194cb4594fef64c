/* The part of saving that only the rest of the core needs. */
#pragma once

#include "core/document/document.h"

/* Follows the level's file after it was renamed on disk. */
void slip_document_follow_rename(SlipDocument *document, const char *path);

/* Tells the document of a file that the editor itself has just written. */
void slip_document_announce_file(SlipDocument *document, const char *path);

/* Saves a file that may be the first in its folder. */
bool slip_file_save_with_folder(const char *path, GBytes *bytes, GError **error);
