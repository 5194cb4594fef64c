/* One open level: its map and its undo history. The files that it shares with other levels are in
 * its store, and are edited, undone and saved through any level that uses them.
 *
 * Read the map freely, but change it only through core/edit/. Keep ids, not pointers: an edit or
 * a reload may free any layer, object or tileset. A document belongs to the main thread. */
#pragma once

#include "base/files.h"
#include "base/problems.h"
#include "map/map.h"

typedef struct SlipDocument SlipDocument;
typedef struct SlipStore SlipStore;

typedef enum {
    SLIP_CHANGED_TILES = 1 << 0,    /* those in `tiles` */
    SLIP_CHANGED_OBJECTS = 1 << 1,  /* those in `objects`: added, removed, edited or reordered */
    SLIP_CHANGED_LAYERS = 1 << 2,   /* the tree, or a layer's settings */
    SLIP_CHANGED_TILESETS = 1 << 3, /* the list, or one of them */
    SLIP_CHANGED_MAP = 1 << 4,      /* its size, settings or properties */
    SLIP_CHANGED_FILES = 1 << 5,    /* another file of the level: layouts, entity types... */
    SLIP_CHANGED_IMAGES = 1 << 6,   /* on disk: forget decoded pictures */
    SLIP_CHANGED_CONTENTS = (1 << 7) - 1, /* any of those */
    SLIP_CHANGED_STATUS = 1 << 7,         /* the history, the path, or how it stands to the disk */
    SLIP_CHANGED_EVERYTHING = (1 << 8) - 1, /* a reload: slip_document_map() is a new map */
    SLIP_CHANGE_STOPPED = 1 << 8,           /* see slip_document_obstacle() */
} SlipChangeKind;

typedef struct {
    guint32 layer_id;
    SlipRect cells;
} SlipTileChange;

/* What an edit, an undo or a moment of a gesture touched. Objects that came or went with their
 * layer are not listed: SLIP_CHANGED_LAYERS stands for them. */
typedef struct {
    guint kinds;     /* SlipChangeKind */
    GArray *tiles;   /* SlipTileChange */
    GArray *objects; /* guint32 ids, perhaps repeated */
} SlipChange;

/* A listener must not edit the document. */
typedef void (*SlipChangeListener)(const SlipChange *change, void *data);

/* The level must not be open in the store yet, unless another keeps it (other_levels.h). Unsaved
 * work that a stopped editor left comes back. */
SlipDocument *slip_document_open(SlipStore *store, const char *path, GError **error);

/* A document for the tools to work on that is in no file and no project, and is never saved. Both
 * take `map`. The second starts afresh with it, as a reload does. */
SlipDocument *slip_document_new_scratch(SlipMap *map);
void slip_document_set_scratch_map(SlipDocument *document, SlipMap *map);

/* Its unsaved work goes with it, and so do the drafts of that: see slip_documents_work_at_stake().
 */
void slip_document_free(SlipDocument *document);

SlipStore *slip_document_store(const SlipDocument *document);
const SlipMap *slip_document_map(const SlipDocument *document);
const char *slip_document_path(const SlipDocument *document);

/* What could not be read with the map: missing tilesets, templates and images. */
const SlipProblems *slip_document_load_problems(const SlipDocument *document);

/* NULL when there is none. Finding an object takes constant time. `layer` may be NULL. */
const SlipLayer *slip_document_layer(const SlipDocument *document, guint32 id);
const SlipObject *slip_document_object(const SlipDocument *document, guint32 id,
                                       const SlipLayer **layer);

void slip_document_listen(SlipDocument *document, SlipChangeListener listener, void *data);
void slip_document_unlisten(SlipDocument *document, SlipChangeListener listener, void *data);

/* Transactions. Each operation in core/edit/ is one; wrap several to make them one undo step. They
 * nest, and the outermost label names the step. One that changes nothing leaves no step. */
void slip_document_begin(SlipDocument *document, const char *label);
void slip_document_commit(SlipDocument *document);
void slip_document_roll_back(SlipDocument *document);

/* Commits, and joins the step before if that had the same key: a spin button held down. */
void slip_document_commit_merging(SlipDocument *document, const char *key);

/* History. The position is how many steps are in effect. These do nothing during a gesture. */
bool slip_document_undo(SlipDocument *document);
bool slip_document_redo(SlipDocument *document);
void slip_document_jump(SlipDocument *document, guint position);
guint slip_document_position(const SlipDocument *document);
guint slip_document_step_count(const SlipDocument *document);
const char *slip_document_step_label(const SlipDocument *document, guint index);

/* Those three stop short of a step whose shared file has been changed since, from another level or
 * by another program, and report SLIP_CHANGE_STOPPED. The first of these then gives a sentence
 * about that for the caller to free, or NULL if nothing is in the way any more. The second goes on,
 * and either takes back that change too, or leaves the file as it is and out of the step. */
char *slip_document_obstacle(SlipDocument *document);
void slip_document_pass_obstacle(SlipDocument *document, bool leave_file);

/* Whether saving it would write anything. core/document/saving.h does that. */
bool slip_document_is_modified(SlipDocument *document);

/* The disk with the unsaved work of every open level laid over it, as of now: for the play-test,
 * checks and export. Any thread may read it. The caller unrefs it. */
SlipFiles *slip_document_freeze(SlipDocument *document);

/* Something that is worked out from a document when it is first asked for, and kept until a change
 * makes it stale. Even then it lasts until the listeners have heard of that change. */
typedef struct {
    void *(*make)(SlipDocument *document); /* may give NULL */
    guint stale_after;                     /* SlipChangeKind */
    /* Asked about any other change. May be NULL. */
    bool (*is_stale)(const void *value, const SlipDocument *document, const SlipChange *change);
    GDestroyNotify free;
} SlipDerivedKind;

/* The second makes none, and gives NULL instead. */
void *slip_document_derive(SlipDocument *document, const SlipDerivedKind *kind);
void *slip_document_derived(const SlipDocument *document, const SlipDerivedKind *kind);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipDocument, slip_document_free)
