/* Keeps the proofs of some levels judged, against the levels as they are in the editor.
 *
 * The runs are replayed in another thread, after an edit or a change to the levels' folders. */
#pragma once

#include "publish/proof.h"
#include "ui/context/context.h"

typedef struct SlipProofWatcher SlipProofWatcher;

/* `changed` is called when there are new verdicts. */
SlipProofWatcher *slip_proof_watcher_new(SlipContext *context, void (*changed)(void *data),
                                         void *data);
void slip_proof_watcher_free(SlipProofWatcher *watcher);

/* `levels` holds paths. It is cheap when they are the same as before. */
void slip_proof_watcher_watch(SlipProofWatcher *watcher, const GPtrArray *levels);

/* The last verdict on a level, borrowed, or NULL before the first. */
const SlipProof *slip_proof_watcher_find(const SlipProofWatcher *watcher, const char *level);

/* Makes a GtkImage the mark of a proof, which may be NULL. */
void slip_proof_mark_show(GtkWidget *image, const SlipProof *proof);
