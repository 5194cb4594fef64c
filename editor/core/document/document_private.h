/* The inside of a document, for the files that implement it. */
#pragma once

#include "core/base/listeners.h"
#include "core/document/swap.h"
#include "game/entity_types.h"

/* Numbers the states of the map, so that undoing back to the saved one is known to be it. */
typedef guint64 SlipEdition;
#define SLIP_EDITION_NONE 0

typedef struct {
    GPtrArray *steps;
    guint position;
    GPtrArray *open_swaps; /* of the transactions that are open */
    GArray *open_marks;    /* where each of those began */
    char *open_label;
    char *merge_key; /* of the last step, while another may still join it */
    SlipEdition edition, last_edition;
} SlipHistory;

/* A file beside the map that was edited with it. NULL bytes mean that there is no such file. */
typedef struct {
    GBytes *bytes, *saved;
} SlipSideFile;

struct SlipDocument {
    /* After Save As into another folder the map keeps its own `path`, which its references and
     * those in the history are relative to. Writing makes them relative to this one. */
    char *path;
    SlipFormat format;
    SlipMap *map;
    SlipProblems *load_problems;
    GHashTable *objects; /* id → the object and its layer */

    SlipHistory history;
    SlipChange pending;
    SlipListeners listeners;

    SlipFiles *disk;          /* fingerprints each file the first time that it is read */
    GHashTable *fingerprints; /* path → checksum of what the document believes is on disk */
    SlipEdition saved_edition;
    GHashTable *saved_tilesets; /* path → the SlipTileset that the file holds */
    GHashTable *side_files;     /* path → SlipSideFile */

    SlipEntityTypes *types;  /* loaded when first asked for */
    struct SlipBoats *boats; /* likewise; NULL also when it is known that there are none */
    bool knows_boats;
};

void slip_history_init(SlipHistory *history);
void slip_history_clear(SlipHistory *history);

/* Replaces the map with the one that `files` holds, and forgets the history and unsaved work. */
bool slip_document_load(SlipDocument *document, SlipFiles *files, GError **error);

/* Tells the listeners of a change that no swap made. */
void slip_document_announce(SlipDocument *document, guint kinds);

/* Swaps keep the index of objects up to date with these. */
void slip_document_index(SlipDocument *document, SlipLayer *layer, SlipObject *object);
void slip_document_unindex(SlipDocument *document, const SlipObject *object);
void slip_document_index_layer(SlipDocument *document, SlipLayer *layer, bool present);

void slip_side_file_free(SlipSideFile *file);
