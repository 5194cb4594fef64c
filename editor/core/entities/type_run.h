/* A short run of the real simulation that shows one entity type at work, in a bare level.
 *
 * A player stands by. It collects a pickup and throws what it carries, and an enemy is destroyed
 * at the end, so that its drops show. The run lasts until all has its own size again. A run
 * keeps the types as they were when it was made.
 *
 * An entity with states is not destroyed, and comes back in where it leaves the view. What the
 * designer does to it becomes part of the run. */
#pragma once

#include "core/entities/type_level.h"

#include <slipway/entity.h>

#define SLIP_TYPE_RUN_MOST_SECONDS 30

typedef struct SlipTypeRun SlipTypeRun;

/* `type` may be a state, which the entity is then put in at the start.
 * With a `wave`, the type is the one member of a wave that fires as that one does, and holds still.
 * Fails when the project's types have an error. */
SlipTypeRun *slip_type_run_new(SlipDocument *document, const SlipEntityType *type,
                               const SlipWaveFile *wave, GError **error);
void slip_type_run_free(SlipTypeRun *run);

/* The last tick. */
uint32_t slip_type_run_length(const SlipTypeRun *run);

/* The scale of whatever is growing or shrinking at a tick, or 1. */
double slip_type_run_scale(const SlipTypeRun *run, uint32_t tick);

/* The state that the entity is in at a tick, borrowed from the run, or NULL. */
const char *slip_type_run_state(const SlipTypeRun *run, uint32_t tick);

/* The entity as it is now. False when it is gone. */
bool slip_type_run_subject(const SlipTypeRun *run, SlipEntity *subject);

/* These act at the present tick, in place of whatever was done to it later. */
void slip_type_run_hit(SlipTypeRun *run);
void slip_type_run_enter(SlipTypeRun *run, const char *state);

/* Goes back to the start, and forgets what was done. */
void slip_type_run_restart(SlipTypeRun *run);

/* Goes to a tick, or to the last. The world is borrowed, and is always the same one. */
void slip_type_run_seek(SlipTypeRun *run, uint32_t tick);
const SlipWorld *slip_type_run_world(const SlipTypeRun *run);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipTypeRun, slip_type_run_free)
