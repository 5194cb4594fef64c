/* One wave played alone by the simulation, over and over.
 *
 * It is a level of its own: the real level's settings, entity types and pools around that single
 * wave, in its real place. So the wave starts at once whatever it would wait for, and plays even
 * while the rest of the level has errors. With no player, no dive is mirrored. */
#pragma once

#include "core/document.h"
#include "game/waves.h"

#include <slipway/world.h>

typedef struct SlipRehearsal SlipRehearsal;

/* `point` is the wave's, in tiles. `wave` need not be stored, and nothing is borrowed. It starts
 * at `tick`, unless that would take too long to reach. */
SlipRehearsal *slip_rehearsal_new(SlipDocument *document, const SlipWaveFile *wave, SlipPoint point,
                                  uint32_t tick, GError **error);
void slip_rehearsal_free(SlipRehearsal *rehearsal);

/* Borrowed until the next step. Its level lasts as long as the rehearsal. */
const SlipWorld *slip_rehearsal_world(const SlipRehearsal *rehearsal);

/* Goes on by a tick, or starts again once all that the wave does has been seen. */
void slip_rehearsal_step(SlipRehearsal *rehearsal);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipRehearsal, slip_rehearsal_free)
