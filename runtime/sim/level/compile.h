/* The stages of slip_level_compile(), in their order, and what they share. */
#pragma once

#include "sim/level/level.h"

void slip_compile_types(SlipLevel *level);
void slip_compile_zones(SlipLevel *level);
void slip_compile_placements(SlipLevel *level);
void slip_compile_spawners(SlipLevel *level);
void slip_compile_layers(SlipLevel *level);
void slip_compile_chunks(SlipLevel *level);
void slip_compile_terrain(SlipLevel *level);
bool slip_compile_fleets(SlipLevel *level, GError **error);
bool slip_compile_waves(SlipLevel *level, GError **error);
SlipHash slip_compile_hash(const SlipLevel *level);

/* An empty array of plans, whose members `clear` frees. It may be NULL. */
GArray *slip_plans_new(size_t plan_size, GDestroyNotify clear);

/* Each returns an index. */
uint32_t slip_compile_kit(SlipLevel *level, const SlipEntitySetup *setup);
uint32_t slip_compile_rider_kit(SlipLevel *level, const SlipEntitySetup *setup,
                                const SlipRider *rider);
uint32_t slip_compile_chunk_kit(SlipLevel *level, int chunk, SlipBox box, const char *name);
uint32_t slip_compile_pool(SlipLevel *level, int type, SlipPoolOwner owner, guint32 object_id);
