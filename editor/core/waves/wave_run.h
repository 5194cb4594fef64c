/* One wave played alone by the simulation, over and over.
 *
 * It is a level of its own: the real level's settings, entity types and pools around that single
 * wave, in its real place. So the wave starts at once whatever it would wait for, and plays even
 * while the rest of the level has errors. With no player, no dive is mirrored. */
#pragma once

#include "core/document/document.h"
#include "game/waves.h"

#include <slipway/world.h>

typedef struct SlipWaveRun SlipWaveRun;

/* `point` is the wave's, in tiles. `wave` need not be stored, and nothing is borrowed. It starts
 * at `tick`, unless that would take too long to reach. */
SlipWaveRun *slip_wave_run_new(SlipDocument *document, const SlipWaveFile *wave, SlipPoint point,
                               uint32_t tick, GError **error);
void slip_wave_run_free(SlipWaveRun *run);

/* Borrowed until the next step. Its level lasts as long as the run. */
const SlipWorld *slip_wave_run_world(const SlipWaveRun *run);

/* Goes on by a tick, or starts again once all that the wave does has been seen. */
void slip_wave_run_step(SlipWaveRun *run);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipWaveRun, slip_wave_run_free)
