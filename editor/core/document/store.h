/* All that the editor has open: its levels, and one copy of each file that they use, whichever tabs
 * and windows show it.
 *
 * The store writes recovery drafts of all unsaved work, and notices when a file changes, moves or
 * goes outside the editor. For that it needs the main loop to run. It costs nothing while nothing
 * happens. */
#pragma once

#include "core/document/document.h"

typedef enum {
    SLIP_NEWS_RELOADED, /* a file changed outside, and the editor now shows it */
    SLIP_NEWS_FAILURE,  /* a draft could not be written or read */
} SlipNewsKind;

/* `message` is a whole sentence for the designer. */
typedef void (*SlipNewsListener)(SlipNewsKind kind, const char *message, void *data);

/* `listener` may be NULL. Free the documents before their store. */
SlipStore *slip_store_new(SlipNewsListener listener, void *data);
void slip_store_free(SlipStore *store);

/* The level at `path` if it is open, or NULL. */
SlipDocument *slip_store_find(const SlipStore *store, const char *path);

/* Reads what the store has at the moment of reading, unsaved pictures too. It is for the main
 * thread, and borrows the store. */
SlipFiles *slip_store_live_files(SlipStore *store);

/* Looks for changes that no monitor reports, such as the renaming of a folder further up. */
void slip_store_check_disk(SlipStore *store);

/* Brings the drafts up to date and waits for them. */
void slip_store_flush_drafts(SlipStore *store);

/* Leaves the drafts as they are for the next editor, whatever becomes of the documents. */
void slip_store_leave_drafts(SlipStore *store);

/* The paths of the project's other levels that had work to recover when this one was opened. To
 * open one brings its work back. */
const GPtrArray *slip_document_other_drafts(const SlipDocument *document);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipStore, slip_store_free)
