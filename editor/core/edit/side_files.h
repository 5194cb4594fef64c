/* Undoable edits to a level's layouts, waves, pools and entity types.
 *
 * Load one, change it, store it, and free it. Loading gives the file as the document has it now,
 * unsaved work included, or an empty one when there is none yet. Storing is one undo step, or part
 * of the open transaction: open one to name the step, to merge it with the one before, or to
 * change the map with it. It reports SLIP_CHANGED_FILES, and the file is saved, drafted and put in
 * frozen files with every level that uses it. For a drag, see the gestures in core/document/swap.h.
 */
#pragma once

#include "core/document/document.h"
#include "game/entity_file.h"
#include "game/layouts.h"
#include "game/pools.h"
#include "game/project.h"
#include "game/waves.h"

/* The file of a boat spawner or a wave object. Storing a new one makes the object name it. */
SlipLayouts *slip_document_load_layouts(SlipDocument *document, guint32 spawner_id, GError **error);
void slip_edit_store_layouts(SlipDocument *document, guint32 spawner_id, const SlipLayouts *layouts,
                             const char *label);

SlipWaveFile *slip_document_load_wave(SlipDocument *document, guint32 wave_id, GError **error);
void slip_edit_store_wave(SlipDocument *document, guint32 wave_id, const SlipWaveFile *wave);

/* The map's own Pools, which overrides the project's. */
SlipPoolsFile *slip_document_load_pools(SlipDocument *document, GError **error);
void slip_edit_store_pools(SlipDocument *document, const SlipPoolsFile *pools);

/* A project that lacks the file is first given an empty one on disk, and a level that lacks a
 * project is given one beside it. Only that can fail, and it is not undone. */
SlipEntityFile *slip_document_load_entity_file(SlipDocument *document, GError **error);
bool slip_edit_store_entity_file(SlipDocument *document, const SlipEntityFile *file,
                                 GError **error);

/* Writes slipway.json at once. If it has unsaved work, this joins that as an undo step instead. */
bool slip_document_store_project(SlipDocument *document, const SlipProject *project,
                                 GError **error);

/* Sets one field of slip_variable_schema, or resets it for NULL text. It is stored as above. A
 * level that lacks a project is given one beside it. */
bool slip_document_declare_variable(SlipDocument *document, const char *name,
                                    const SlipField *field, const char *text, GError **error);

/* Both take `bytes`. The first needs an open transaction. The second changes nothing: it gives the
 * document's files as they would be after the first. */
void slip_edit_take_file(SlipDocument *document, const char *path, GBytes *bytes);
SlipFiles *slip_document_files_with(SlipDocument *document, const char *path, GBytes *bytes);
