/* A short run of the real simulation that shows one entity type at work, in a bare level.
 *
 * A player stands by. It collects a pickup and throws what it carries, and an enemy is destroyed
 * at the end, so that its drops show. The run lasts until all has its own size again. An audition
 * keeps the types as they were when it was made. */
#pragma once

#include "core/document.h"
#include "game/entity_types.h"

#include <slipway/world.h>

#define SLIP_AUDITION_MOST_SECONDS 30
#define SLIP_AUDITION_TILE 16 /* pixels */

typedef struct SlipAudition SlipAudition;

/* Fails when the project's types have an error. */
SlipAudition *slip_audition_new(SlipDocument *document, const SlipEntityType *type, GError **error);
void slip_audition_free(SlipAudition *audition);

/* The last tick. */
uint32_t slip_audition_length(const SlipAudition *audition);

/* The scale of whatever is growing or shrinking at a tick, or 1. */
double slip_audition_scale(const SlipAudition *audition, uint32_t tick);

/* Goes to a tick, or to the last. The world is borrowed, and is always the same one. */
void slip_audition_seek(SlipAudition *audition, uint32_t tick);
const SlipWorld *slip_audition_world(const SlipAudition *audition);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipAudition, slip_audition_free)
