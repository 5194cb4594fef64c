/* What a document does about files that change outside it. */
#pragma once

#include "core/document/document.h"

typedef enum {
    SLIP_OUTSIDE_SAME,     /* nothing that the document shows has changed */
    SLIP_OUTSIDE_TAKEN,    /* the document shows the new contents */
    SLIP_OUTSIDE_CONFLICT, /* taking them would lose unsaved work */
    SLIP_OUTSIDE_BROKEN,   /* they cannot be read, and the document keeps what it had */
} SlipOutside;

/* The set of paths that the level depends on. */
GHashTable *slip_document_dependencies(SlipDocument *document);

/* Looks at one of those. Sets `error` for SLIP_OUTSIDE_BROKEN. */
SlipOutside slip_document_take_outside(SlipDocument *document, const char *path, GError **error);
