/* libslipway-core: plays baked levels, and needs only the C library.
 *
 *     const char *reason = NULL;
 *     SlipLevel *level = slip_level_load_baked(bytes, size, NULL, &reason);
 *     SlipWorld *world = slip_world_new(level, NULL);
 *
 * It has the function below, and those that the other headers mark SLIP_API. It reads no maps,
 * packs or replay files, so it lacks those marked SLIP_FULL_API. Link either it or libslipway, and
 * not both. */
#pragma once

#include <slipway/arrival.h>
#include <slipway/draw.h>
#include <slipway/extend.h>
#include <slipway/replay.h>
#include <slipway/states.h>
#include <slipway/variables.h>

SLIP_BEGIN_DECLS

/* Loads what `slipway-cli bake` wrote. It copies all that it needs of the block and of
 * `extensions`, which may be NULL.
 *
 * A block that is damaged, or was baked by another version of Slipway, gives NULL. `reason`, unless
 * it is NULL, then gets an English sentence that is never freed. */
SLIP_API SlipLevel *slip_level_load_baked(const void *bytes, size_t size,
                                          const SlipExtensions *extensions, const char **reason);

SLIP_END_DECLS
