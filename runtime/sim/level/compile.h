/* The stages of slip_level_compile(), in their order, and what they share. */
#pragma once

#include "sim/level/route.h"
#include "sim/level/terrain_builder.h"
#include "sim/plan/level.h"
#include "sim/sim.h"

/* slip_level_new() with a game's extensions, which it copies. They may be NULL. */
SlipLevel *slip_level_compile(SlipDesign *design, const SlipExtensions *extensions, GError **error);

void slip_compile_types(SlipLevel *level);
void slip_compile_zones(SlipLevel *level);
void slip_compile_placements(SlipLevel *level);
void slip_compile_spawners(SlipLevel *level);
void slip_compile_layers(SlipLevel *level);
void slip_compile_chunks(SlipLevel *level);
void slip_compile_terrain(SlipLevel *level);
bool slip_compile_fleets(SlipLevel *level, GError **error);
bool slip_compile_waves(SlipLevel *level, GError **error);
void slip_compile_hashes(SlipLevel *level);

/* An empty array of plans, whose members `clear` frees. It may be NULL. */
GArray *slip_plans_new(size_t plan_size, GDestroyNotify clear);

/* Takes over a route, which may be NULL. */
SlipPolyline slip_compile_route(SlipLevel *level, SlipRoute *route);

/* Each returns an index. */
uint32_t slip_compile_kit(SlipLevel *level, const SlipEntitySetup *setup);
uint32_t slip_compile_rider_kit(SlipLevel *level, const SlipEntitySetup *setup,
                                const SlipRider *rider);
uint32_t slip_compile_chunk_kit(SlipLevel *level, int chunk, SlipBox box, const char *name);
uint32_t slip_compile_pool(SlipLevel *level, int type, SlipPoolOwner owner, guint32 object_id);
