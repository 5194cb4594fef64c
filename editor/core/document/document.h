/* One open level: its map, its undo history, and the files beside it that were edited with it.
 *
 * Read the map freely, but change it only through core/edit/. Keep ids, not pointers: an edit or
 * a reload may free any layer, object or tileset. A document belongs to the main thread. */
#pragma once

#include "base/files.h"
#include "base/problems.h"
#include "map/map.h"

typedef struct SlipDocument SlipDocument;

typedef enum {
    SLIP_CHANGED_TILES = 1 << 0,    /* those in `tiles` */
    SLIP_CHANGED_OBJECTS = 1 << 1,  /* those in `objects`: added, removed, edited or reordered */
    SLIP_CHANGED_LAYERS = 1 << 2,   /* the tree, or a layer's settings */
    SLIP_CHANGED_TILESETS = 1 << 3, /* the list, or one of them */
    SLIP_CHANGED_MAP = 1 << 4,      /* its size, settings or properties */
    SLIP_CHANGED_FILES = 1 << 5,    /* another file of the level: layouts, entity types... */
    SLIP_CHANGED_IMAGES = 1 << 6,   /* on disk: forget decoded pictures */
    SLIP_CHANGED_STATUS = 1 << 7,   /* the history, the modified state or the path */
    SLIP_CHANGED_EVERYTHING = (1 << 8) - 1, /* a reload: slip_document_map() is a new map */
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

SlipDocument *slip_document_open(const char *path, GError **error);
void slip_document_free(SlipDocument *document);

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

bool slip_document_is_modified(const SlipDocument *document);

#define SLIP_DOCUMENT_ERROR (slip_document_error_quark())

typedef enum {
    SLIP_DOCUMENT_ERROR_CONFLICT, /* saving would overwrite a change made outside */
} SlipDocumentError;

GQuark slip_document_error_quark(void);

/* Writes the files that changed. After a failure the document still holds all its work. */
bool slip_document_save(SlipDocument *document, GError **error);

/* The extension picks the format. The history is kept. */
bool slip_document_save_as(SlipDocument *document, const char *path, GError **error);

/* The two answers to a conflict: let the next save overwrite what changed outside, or drop the
 * unsaved work and the history and read the disk again. */
void slip_document_keep_mine(SlipDocument *document);
bool slip_document_reload(SlipDocument *document, GError **error);

/* The disk with the unsaved work laid over it, as of now: for the play-test, checks and export.
 * Any thread may read it. The caller unrefs it. */
SlipFiles *slip_document_freeze(SlipDocument *document);

/* The same for several open levels, such as the tabs of one project. */
SlipFiles *slip_documents_freeze(SlipDocument *const *documents, size_t count);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipDocument, slip_document_free)
