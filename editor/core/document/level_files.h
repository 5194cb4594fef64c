/* The files that a level uses beside its map: its project, entity types, layouts, waves, pools. */
#pragma once

#include "core/document/document.h"
#include "game/entity_types.h"
#include "game/project.h"

/* The disk with the unsaved side files over it, but not the map or tilesets, so it is quick. For
 * the main thread. The caller unrefs it. */
SlipFiles *slip_document_files(SlipDocument *document);

/* The path of a reference in the map, and the reference by which the map reaches a path. */
char *slip_document_resolve(SlipDocument *document, const char *reference);
char *slip_document_reference(const SlipDocument *document, const char *path);

/* A file's name without its folder or extension, as UTF-8. */
char *slip_path_stem(const char *path);

/* The level's project, for the caller to free. A stand-in when it has none that can be read. */
SlipProject *slip_document_project(SlipDocument *document);

/* Never NULL. They last until the listeners have heard of SLIP_CHANGED_FILES. */
const SlipEntityTypes *slip_document_entity_types(SlipDocument *document);

/* The first of "stem.ext", "stem-2.ext" and so on, as `holder` means them, that is no file yet. */
char *slip_files_free_path(SlipFiles *files, const char *holder, const char *stem,
                           const char *extension);

/* The path for a new side file, named after the level: in the project's `folder`, or beside a map
 * that has no project. */
char *slip_document_free_path(SlipDocument *document, const char *folder, const char *extension);

/* Undoably gives a side file new contents, which are saved with the level. core/edit/side_files.h
 * has a typed form for each kind. */
void slip_edit_set_file(SlipDocument *document, const char *path, GBytes *bytes);
