/* The inside of a document and of its store, for the files of this folder. */
#pragma once

#include "core/base/listeners.h"
#include "core/document/store.h"
#include "core/document/swap.h"
#include "core/files/draft_writer.h"

typedef struct {
    GPtrArray *steps;
    guint position;
    guint target;          /* where the last undo, redo or jump was bound for */
    GPtrArray *open_swaps; /* of the transactions that are open */
    GArray *open_marks;    /* where each of those began */
    char *open_label;
    char *merge_key; /* of the last step, while another may still join it */
} SlipHistory;

struct SlipDocument {
    SlipStore *store;
    SlipDocument *keeper; /* see other_levels.h; NULL for a level that has a tab */

    /* After Save As into another folder the map keeps its own `path`, which its references and
     * those in the history are relative to. Writing makes them relative to the file's. */
    SlipOpenFile *file;
    SlipFormat format;
    SlipMap *map;
    SlipMap *old_map; /* from before a reload, until the listeners have let go of it */
    SlipProblems *load_problems;
    GHashTable *objects; /* id → the object and its layer */

    GHashTable *held;    /* each SlipOpenFile that it has used, which its history may name */
    GHashTable *derived; /* SlipDerivedKind → its value */

    SlipHistory history;
    SlipChange pending;
    SlipListeners listeners;

    char *project_folder, *project_id; /* as in a SlipDraft */
    GPtrArray *other_drafts;

    char *tried_path; /* see slip_document_try_project() */
    SlipContents *tried_project;
};

struct SlipStore {
    GPtrArray *documents;
    GHashTable *files; /* path → SlipOpenFile, for all but the levels themselves */
    SlipFiles *disk;
    SlipFiles *frozen;       /* `files` over the disk; NULL after one of them has changed */
    SlipDraftWriter *drafts; /* NULL once they are left */
    guint draft_timer, settle_timer;
    bool is_scratch; /* it belongs to its one document, which has nothing to do with the disk */
    SlipNewsListener listener;
    void *data;
};

/* history.c */

void slip_history_init(SlipHistory *history);
void slip_history_clear(SlipHistory *history);

/* document.c */

/* Opens a level without looking at the disk for the others, so it is safe in a transaction. */
SlipDocument *slip_document_add(SlipStore *store, const char *path, GError **error);

/* Replaces the map with the one in `bytes`, whose references are relative to `path`. The history
 * stays, so forget it unless this is the same map. The listeners hear at the next publishing. */
bool slip_document_load(SlipDocument *document, const char *path, GBytes *bytes, GError **error);
void slip_document_forget_history(SlipDocument *document);

/* The map as a save would write it. Borrowed until the next edit. */
SlipContents *slip_document_contents(SlipDocument *document);

/* Tells the listeners of a change that no swap made. */
void slip_document_announce(SlipDocument *document, guint kinds);

/* level_files.c */

/* It lasts until the listeners have heard of SLIP_CHANGED_FILES. The map points to it. */
const SlipVocabulary *slip_document_vocabulary(SlipDocument *document);

/* other_levels.c */

GPtrArray *slip_document_list_kept(const SlipDocument *document); /* of SlipDocument, borrowed */

/* store.c */

SlipDocument *slip_store_level_of(const SlipStore *store, const SlipOpenFile *file); /* or NULL */
SlipOpenFile *slip_store_open_file(SlipStore *store, const char *path, SlipFileRole role);
SlipFiles *slip_store_files(SlipStore *store);

/* The same with one more file laid over them. */
SlipFiles *slip_store_files_with(SlipStore *store, const char *path, GBytes *bytes);

/* Each SlipOpenFile, borrowed, with the levels' own last. */
GList *slip_store_list(const SlipStore *store);

/* Adds to what every level will tell its listeners at the next publishing. */
void slip_store_note(SlipStore *store, guint kinds);
void slip_store_tell(const SlipStore *store, SlipNewsKind kind, const char *message);

/* Of a file that the editor makes: the pictures and sounds of a kit are the only media. */
SlipFileRole slip_file_role(const char *path);

/* The store's copy of a file, which it reads if it has none. It lasts as long as the document. */
SlipOpenFile *slip_document_hold(SlipDocument *document, const char *path, SlipFileRole role);
void slip_document_release_files(SlipDocument *document);

/* Has the levels that use a shared file take in a change to it. They tell their listeners at the
 * next slip_store_publish(), or slip_document_publish(). `author` is NULL for another program. */
void slip_store_spread(SlipStore *store, SlipOpenFile *file, const SlipDocument *author);
void slip_store_publish(SlipStore *store);

/* shared_tilesets.c */

/* Gives an object whose template shows a tile a template with the store's copy of that tileset. */
void slip_document_share_templates(SlipDocument *document, const SlipChange *change);

/* file_swap.c */

bool slip_file_swap_is_blocked(const SlipSwap *swap, SlipDocument *document);
void slip_file_swap_unblock(SlipSwap *swap);
char *slip_file_swap_explain(const SlipSwap *swap, SlipDocument *document, const char *label);

/* `bytes` as the new contents of a shared file: parsed, if it is a tileset. `problems` may be
 * NULL. */
SlipContents *slip_store_parse(SlipStore *store, const SlipOpenFile *file, GBytes *bytes,
                               SlipProblems *problems, GError **error);

/* dependencies.c */

/* Whether the level needs a shared file now. The second asks whether it is read with the map. */
bool slip_document_uses(SlipDocument *document, const SlipOpenFile *file);
bool slip_document_is_built_from(SlipDocument *document, const SlipOpenFile *file);

/* Holds each file that the level needs, images and sounds too, so that it is watched. */
void slip_document_watch(SlipDocument *document);

/* Whether a level of the project other than this one names a side file, be it open or not. */
bool slip_other_level_names(SlipDocument *document, const SlipOpenFile *file);

/* outside.c */

void slip_store_check_soon(void *data);

/* Reads each map that is built from a file again, from its own text. The history names things by
 * id, so it still holds. After a change that `is_shallow`, which a map can follow as it is, only
 * those that were loaded with a fault are read. */
void slip_store_rebuild_maps(SlipStore *store, const SlipOpenFile *file, bool is_shallow);

/* Drops the editor's changes to a file, and reads it again. */
bool slip_store_revert(SlipStore *store, SlipOpenFile *file, GError **error);

/* drafts.c */

SlipDraftWriter *slip_store_start_drafts(SlipStore *store);

void slip_store_update_drafts(SlipStore *store); /* soon */

void slip_document_find_project_folder(SlipDocument *document);

/* Loads the map for the first time, with the level's drafts in place of what the disk holds. */
bool slip_document_read(SlipDocument *document, GError **error);
