/* Keeps a document's work safe while it is open: writes recovery drafts, and notices when its
 * files change outside. It needs the main loop to run, and costs nothing while nothing happens. */
#pragma once

#include "core/document/document.h"

typedef struct SlipGuard SlipGuard;

typedef enum {
    SLIP_GUARD_RELOADED, /* the file changed outside, and the document now shows it */
    SLIP_GUARD_CONFLICT, /* ask, then slip_document_keep_mine() or slip_document_reload() */
    SLIP_GUARD_FAILED,   /* a draft could not be written, or a changed file could not be read */
} SlipGuardEvent;

/* `message` is a whole sentence for the designer. */
typedef void (*SlipGuardListener)(SlipGuardEvent event, const char *message, void *data);

/* Call this on a document that was just opened, before guarding it. True when a draft brought
 * unsaved work back, which slip_document_reload() discards. False with `error` set when there is a
 * draft that cannot be read. */
bool slip_guard_restore(SlipDocument *document, GError **error);

SlipGuard *slip_guard_new(SlipDocument *document, SlipGuardListener listener, void *data);

/* Brings the draft up to date and waits for it, as when the session is about to end. */
void slip_guard_flush(SlipGuard *guard);

/* For a level that the designer closed, saved or not: its draft is deleted. Free the guard before
 * its document. */
void slip_guard_free(SlipGuard *guard);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipGuard, slip_guard_free)
