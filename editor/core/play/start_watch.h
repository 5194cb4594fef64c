/* A level's variables and states at its start, for while nothing runs. They are worked out in the
 * background once edits pause, from the analysis that the checks use. */
#pragma once

#include "core/document/document.h"
#include "core/play/watch.h"

typedef struct SlipStartWatch SlipStartWatch;

/* Borrows the document. */
SlipStartWatch *slip_start_watch_new(SlipDocument *document, void (*changed)(void *data),
                                     void *data);
void slip_start_watch_free(SlipStartWatch *start);

/* That of the last level that could be played. NULL before that, and when it has nothing to watch.
 * Borrowed until `changed` is called. */
const SlipWatch *slip_start_watch_get(const SlipStartWatch *start);
