/* Work that is done again in another thread whenever edits have paused, one run at a time.
 *
 * A run's *job* holds all that the thread needs, such as a snapshot, and takes its results. */
#pragma once

#include <gio/gio.h>

typedef struct SlipErrand SlipErrand;

/* Only `work` runs off the main thread. `finish` is skipped after a cancellation. */
typedef struct {
    void *(*make_job)(void *owner);
    void (*work)(void *job, GCancellable *cancellable);
    void (*finish)(void *owner, void *job);
    void (*free_job)(void *job);
} SlipErrandSteps;

/* `steps` must last for ever. */
SlipErrand *slip_errand_new(const SlipErrandSteps *steps, void *owner);
void slip_errand_free(SlipErrand *errand); /* cancels */

/* Starts a run once a short time has passed with no further call, and after any run under way. */
void slip_errand_schedule(SlipErrand *errand);
void slip_errand_cancel(SlipErrand *errand);
