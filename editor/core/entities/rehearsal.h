/* A short run of the real simulation that shows one entity type at work, in a bare level.
 *
 * A player stands by. It collects a pickup and throws what it carries, and an enemy is destroyed
 * at the end, so that its drops show. The run lasts until all has its own size again. A rehearsal
 * keeps the types as they were when it was made. */
#pragma once

#include "core/document.h"
#include "game/entity_types.h"

#include <slipway/world.h>

#define SLIP_REHEARSAL_MOST_SECONDS 30
#define SLIP_REHEARSAL_TILE 16 /* pixels */

typedef struct SlipRehearsal SlipRehearsal;

/* Fails when the project's types have an error. */
SlipRehearsal *slip_rehearsal_new(SlipDocument *document, const SlipEntityType *type,
                                  GError **error);
void slip_rehearsal_free(SlipRehearsal *rehearsal);

/* The last tick. */
uint32_t slip_rehearsal_length(const SlipRehearsal *rehearsal);

/* The scale of whatever is growing or shrinking at a tick, or 1. */
double slip_rehearsal_scale(const SlipRehearsal *rehearsal, uint32_t tick);

/* Goes to a tick, or to the last. The world is borrowed, and is always the same one. */
void slip_rehearsal_seek(SlipRehearsal *rehearsal, uint32_t tick);
const SlipWorld *slip_rehearsal_world(const SlipRehearsal *rehearsal);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipRehearsal, slip_rehearsal_free)
