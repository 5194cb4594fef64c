/* The files that a level uses beside its map: its project, entity types, layouts, waves, pools. */
#pragma once

#include "core/document/document.h"
#include "game/entity_types.h"
#include "game/project.h"

/* As slip_document_freeze(), but with no unsaved maps, so it is quick. It gives the same SlipFiles
 * again until a file that any open level uses may have changed. */
SlipFiles *slip_document_files(SlipDocument *document);

/* As slip_document_freeze(), but without this level's own map, for one who has the model. */
SlipFiles *slip_document_freeze_others(SlipDocument *document);

/* The path of a reference in the map, and the reference by which the map reaches a path. */
char *slip_document_resolve(SlipDocument *document, const char *reference);
char *slip_document_reference(const SlipDocument *document, const char *path);

/* The level's project, for the caller to free. A stand-in when it has none that can be read. */
SlipProject *slip_document_project(SlipDocument *document);

/* slipway.json changes on disk at once, except that a rename in it is unsaved work like any other.
 * This refuses, with a reason, while there is some. */
bool slip_document_may_write_project(SlipDocument *document, GError **error);

/* Lays `bytes` over the slipway.json at `path`, for every open level, without writing anything. It
 * lasts until the next call, and NULL bytes end it. */
void slip_document_try_project(SlipDocument *document, const char *path, GBytes *bytes);

/* Never NULL. They last until the listeners have heard of SLIP_CHANGED_FILES. */
const SlipEntityTypes *slip_document_entity_types(SlipDocument *document);

/* The first of "stem.ext", "stem-2.ext" and so on, as `holder` means them, that is no file yet. */
char *slip_files_free_path(SlipFiles *files, const char *holder, const char *stem,
                           const char *extension);

/* The path for a new side file, named after the level: in the project's `folder`, or beside a map
 * that has no project. */
char *slip_document_free_path(SlipDocument *document, const char *folder, const char *extension);

/* Undoably gives a shared file new contents. core/edit/side_files.h has a typed form for each kind.
 * The second takes a changed copy of a tileset that has a file. */
void slip_edit_set_file(SlipDocument *document, const char *path, GBytes *bytes);
void slip_edit_set_tileset_file(SlipDocument *document, SlipTileset *tileset);

/* Supplies a file that does not exist yet, such as a kit's picture. It is unsaved work of each
 * level for as long as that level uses it, so to undo its use is to undo all of it. */
void slip_document_supply_file(SlipDocument *document, const char *path, GBytes *bytes);

/* For a swap that changed the map's links: points them at the store's copy of each tileset. */
void slip_document_share_tilesets(SlipDocument *document);

/* Tells the store of a file that the editor itself has just written. */
void slip_document_notice_file(SlipDocument *document, const char *path);
