/* The files of a document that differ from the disk: what saves, snapshots and drafts write. */
#pragma once

#include "core/document/document.h"

/* Exactly one of `map`, `tileset` and `bytes` is set. */
typedef struct {
    char *path;
    char *fingerprint; /* of the file that the work started from */
    SlipFormat format;
    const SlipMap *map;
    SlipMap *map_copy; /* the same, when it is this file's own */
    SlipTileset *tileset;
    GBytes *bytes;
} SlipUnsavedFile;

/* Of SlipUnsavedFile, which it owns, with the map last. The list borrows from the document. */
GPtrArray *slip_unsaved_files(const SlipDocument *document);
void slip_unsaved_file_free(SlipUnsavedFile *file);

/* Makes a file share nothing that the document may change, so another thread can write it. */
void slip_unsaved_file_detach(SlipUnsavedFile *file);

/* Whether the map's references, which are relative to its own path, are right for `path` too. */
bool slip_map_suits_path(const SlipMap *map, const char *path);

GBytes *slip_unsaved_file_write(const SlipUnsavedFile *file);

bool slip_document_has_unsaved(const SlipDocument *document, const char *path);
