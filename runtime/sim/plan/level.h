/* A design compiled for the tick: names turned into indexes, seconds into ticks, and tiles into
 * terrain. Nothing in it changes after slip_level_compile(), so threads share it freely.
 *
 * Each *plan* is the fixed half of something whose changing half is in world/state.h, at the same
 * index. */
#pragma once

#include "game/design.h"
#include "sim/plan/area_index.h"
#include "sim/plan/extensions.h"
#include "sim/plan/modes.h"
#include "sim/plan/polyline.h"
#include "sim/plan/terrain.h"

#include <slipway/level.h>

typedef struct SlipBehaviour SlipBehaviour;

/* What an entity is built from: a type, with whatever its object, spawner or layout overrides.
 * The first kits are the plain types, in their order, and so are the first pools. */
typedef struct {
    const SlipBehaviour *behaviour; /* never NULL */
    const void *fields;             /* its record */
    SlipPoint half;                 /* of its size */
    double roam;                    /* how far it circles from its place */
    uint32_t lifetime;              /* ticks */
    int hit_points, damage, score;
    SlipCategory category;
    bool left;

    /* Types, or SLIP_NONE. `linked` is the one that its behaviour's fields name. */
    int type_index, ammunition, companion, linked;
    int chunk;                  /* SLIP_NONE unless it is a chunk or boat */
    const SlipEntityType *type; /* NULL if it is */
    const SlipCustomBehaviour *custom;
    const char *name;
    SlipHash name_hash;
    SlipHash hash; /* of all that decides how it plays */
} SlipKit;

typedef struct {
    int type;
    double chance;
} SlipDropPlan;

typedef struct {
    const char *type;
    int type_index;
    SlipPoolOwner owner;
    guint32 object_id;
    uint32_t size;
    SlipOverflow overflow;
    uint32_t memory_size; /* bytes a slot, for a custom behaviour's state */
} SlipPoolPlan;

/* Whatever a Trigger targets waits behind a *gate*. Gate 0 is open from the start. */
#define SLIP_OPEN_GATE 0

typedef struct {
    const SlipPlaced *placed;
    uint32_t kit;
} SlipPlacementPlan;

typedef struct {
    const SlipPlaced *placed;
    uint32_t kit, gate;
} SlipSpawnerPlan;

typedef struct {
    const SlipPlaced *placed;
    SlipChunkTiles tiles;
    SlipTerrain *terrain; /* with its top-left corner at the origin */
    SlipPolyline route;   /* of its centre */
    uint32_t kit, pool, gate;
} SlipChunkPlan;

/* One copy of a chunk that is in the level from the start. */
typedef struct {
    uint32_t chunk;
    double phase; /* the share of a round trip by which it leads */
} SlipPlatformPlan;

typedef struct {
    uint32_t kit, pool;
    SlipPoint offset; /* from the boat's bottom-left corner */
} SlipRiderPlan;

typedef struct {
    const char *name;
    GArray *hulls;  /* guint: the chunks with its tag */
    GArray *riders; /* SlipRiderPlan */
} SlipLayoutPlan;

/* A boat spawner. It has a *berth* for each boat that can overlap the battlefield at once. */
typedef struct {
    const SlipPlaced *placed;
    GArray *layouts;             /* SlipLayoutPlan */
    GHashTable *layout_by_range; /* SlipPlaced → an index into `layouts` */
    uint32_t gate;
    uint32_t first_berth, berth_count;
    SlipHash hash; /* of its ranges, layouts and hulls, and not of its row */
} SlipFleetPlan;

typedef struct {
    uint32_t wave, kit;
    guint cell;       /* in the wave's file */
    SlipPoint offset; /* from the wave's point */
} SlipMemberPlan;

typedef struct {
    const SlipPlaced *placed;
    SlipEdges grid, sweep; /* from its point */
    uint32_t gate;
    int after; /* a wave, or SLIP_NONE */
    uint32_t first_member, member_count;

    SlipPolyline dive; /* from the cell and back to it; empty when nobody dives */
    double dive_out;   /* how much of that comes before the way home */
    bool dive_leans_left;
} SlipWavePlan;

typedef struct {
    const SlipPlaced *placed;
    uint32_t gate; /* that a Trigger opens */
} SlipZonePlan;

typedef struct {
    SlipTileLayer info;
    const SlipLayer *layer;
    SlipRect bounds;
    SlipTileGrid *cut; /* the cells that chunks took */
} SlipLayerPlan;

struct SlipLevel {
    SlipDesign *design;
    SlipExtensions extensions;
    GPtrArray *warnings;
    GPtrArray *routes; /* which the paths borrow from */
    SlipHash hash;

    const SlipModeTraits *traits;
    SlipEdges bounds;
    SlipPoint view_size;
    SlipPoint scroll; /* tiles a second; zero unless its mode scrolls */
    const SlipPlaced *start;
    int player_type, wake_type;
    bool has_goal;

    GArray *layers; /* SlipLayerPlan */
    SlipTerrain *terrain;

    GArray *kits;      /* SlipKit */
    GPtrArray *drops;  /* for each type, a GArray of SlipDropPlan */
    GArray *pools;     /* SlipPoolPlan */
    GHashTable *gates; /* SlipPlaced → its gate */

    GArray *placements; /* SlipPlacementPlan */
    GArray *spawners;   /* SlipSpawnerPlan */
    GArray *chunks;     /* SlipChunkPlan */
    GArray *platforms;  /* SlipPlatformPlan */
    GArray *fleets;     /* SlipFleetPlan */
    GArray *waves;      /* SlipWavePlan */
    GArray *members;    /* SlipMemberPlan */
    GArray *zones;      /* SlipZonePlan: goals, checkpoints, triggers and camera zones */
    uint32_t berth_count;

    /* Each is numbered like the plans of its name. */
    SlipAreaIndex *placement_areas, *spawner_areas, *platform_areas, *wave_areas, *zone_areas;
};

#define SLIP_DEFINE_PLAN_GETTER(name, Plan, array)                                                 \
    static inline const Plan *name(const SlipLevel *level, guint index)                            \
    {                                                                                              \
        return &g_array_index(level->array, Plan, index);                                          \
    }

SLIP_DEFINE_PLAN_GETTER(slip_kit, SlipKit, kits)
SLIP_DEFINE_PLAN_GETTER(slip_layer_plan, SlipLayerPlan, layers)
SLIP_DEFINE_PLAN_GETTER(slip_pool_plan, SlipPoolPlan, pools)
SLIP_DEFINE_PLAN_GETTER(slip_placement_plan, SlipPlacementPlan, placements)
SLIP_DEFINE_PLAN_GETTER(slip_spawner_plan, SlipSpawnerPlan, spawners)
SLIP_DEFINE_PLAN_GETTER(slip_chunk_plan, SlipChunkPlan, chunks)
SLIP_DEFINE_PLAN_GETTER(slip_platform_plan, SlipPlatformPlan, platforms)
SLIP_DEFINE_PLAN_GETTER(slip_fleet_plan, SlipFleetPlan, fleets)
SLIP_DEFINE_PLAN_GETTER(slip_wave_plan, SlipWavePlan, waves)
SLIP_DEFINE_PLAN_GETTER(slip_member_plan, SlipMemberPlan, members)
SLIP_DEFINE_PLAN_GETTER(slip_zone_plan, SlipZonePlan, zones)

static inline const SlipLayoutPlan *slip_layout_plan(const SlipFleetPlan *fleet, guint index)
{
    return &g_array_index(fleet->layouts, SlipLayoutPlan, index);
}

uint32_t slip_compiled_gate(const SlipLevel *level, const SlipPlaced *target);

/* The member that a cell of the wave's file gives, or SLIP_NONE. */
int slip_wave_member_in(const SlipLevel *level, const SlipWavePlan *wave, guint cell);
