/* A level as the tick wants it: flat tables, with names turned into indexes and tiles into
 * terrain. It refers to no design and needs only the C library.
 *
 * sim/level fills one in from a design and sim/bake from a baked block. Both then call
 * slip_level_finish(), in behaviours/binding.h. Nothing changes after that, so threads share it
 * freely. */
#pragma once

#include "sim/plan/area_index.h"
#include "sim/plan/expressions.h"
#include "sim/plan/extensions.h"
#include "sim/plan/logic.h"
#include "sim/plan/looks.h"
#include "sim/plan/modes.h"
#include "sim/plan/states.h"

#include <stdatomic.h>

/* As TABLE(type, name). */
#define SLIP_LEVEL_TABLES(TABLE)                                                                   \
    TABLE(char, texts)                                                                             \
    TABLE(SlipVariablePlan, variables)                                                             \
    TABLE(SlipInstruction, instructions)                                                           \
    TABLE(SlipExpressionPlan, expressions)                                                         \
    TABLE(SlipValue, values)                                                                       \
    TABLE(SlipDropPlan, drops)                                                                     \
    TABLE(SlipTypePlan, types)                                                                     \
    TABLE(SlipRulePlan, rules)                                                                     \
    TABLE(SlipStatePlan, states)                                                                   \
    TABLE(SlipKit, kits)                                                                           \
    TABLE(SlipPoolPlan, pools)                                                                     \
    TABLE(SlipGatePlan, gates)                                                                     \
    TABLE(SlipZonePlan, zones)                                                                     \
    TABLE(SlipEntryPlan, entries)                                                                  \
    TABLE(SlipPathPlan, paths)                                                                     \
    TABLE(SlipPlacementPlan, placements)                                                           \
    TABLE(SlipSpawnerPlan, spawners)                                                               \
    TABLE(SlipWaypoint, waypoints)                                                                 \
    TABLE(SlipLayerPlan, layers)                                                                   \
    TABLE(SlipChunkTile, chunk_tiles)                                                              \
    TABLE(SlipChunkPlan, chunks)                                                                   \
    TABLE(SlipPlatformPlan, platforms)                                                             \
    TABLE(uint32_t, hulls) /* chunks */                                                            \
    TABLE(SlipRiderPlan, riders)                                                                   \
    TABLE(SlipLayoutPlan, layouts)                                                                 \
    TABLE(SlipRangePlan, ranges)                                                                   \
    TABLE(SlipFleetPlan, fleets)                                                                   \
    TABLE(SlipMemberPlan, members)                                                                 \
    TABLE(SlipWavePlan, waves)                                                                     \
    TABLE(SlipConditionPlan, conditions)                                                           \
    TABLE(SlipTargetPlan, targets)                                                                 \
    TABLE(SlipPhrasePlan, phrases)                                                                 \
    TABLE(SlipActionPlan, actions)                                                                 \
    TABLE(SlipScriptPlan, scripts)                                                                 \
    TABLE(SlipTriggerPlan, triggers)                                                               \
    TABLE(SlipSpan, messages) /* of phrases */                                                     \
    TABLE(int, sounds)        /* assets, or SLIP_NONE */                                           \
    TABLE(SlipAsset, assets)  /* they borrow from `source` */                                      \
    TABLE(SlipTileFramePlan, tile_frames)                                                          \
    TABLE(SlipTilePlan, tiles)                                                                     \
    TABLE(SlipGidPlan, gids)                                                                       \
    TABLE(SlipPropPlan, props)                                                                     \
    TABLE(SlipPropPlan, entity_props) /* of placements */                                          \
    TABLE(SlipLabelPlan, labels)                                                                   \
    TABLE(SlipSignPlan, signs)                                                                     \
    TABLE(SlipBackdropPlan, backdrops)                                                             \
    TABLE(int, sprite_frames)                                                                      \
    TABLE(SlipSpritePlan, sprites)

// NOLINTNEXTLINE(bugprone-macro-parentheses): `name` is being declared
#define SLIP_LEVEL_TABLE_MEMBER(type, name) SLIP_ARRAY(type) name;

struct SlipLevel {
    SlipHash hash;
    SlipMode mode;
    SlipEdges bounds;
    SlipPoint view_size;
    double margin;    /* of the battlefield around the view */
    SlipPoint scroll; /* tiles a second; zero unless its mode scrolls */
    bool has_start;
    SlipPlanOrigin start;
    int player_type, wake_type; /* or SLIP_NONE */
    SlipPlacementPlan player;   /* its kit and its look, unless it has no type */
    SlipScriptId on_start;
    bool has_win_action; /* that it can run. Then, as with a goal, no waves win it */
    SlipTerrain *terrain;
    SlipSceneryPlan scenery;
    SLIP_LEVEL_TABLES(SLIP_LEVEL_TABLE_MEMBER)

    /* Derived. Each index is numbered like the plans of its name. */
    const SlipModeTraits *traits;
    bool has_goal, has_camera_zones;
    bool has_surfaces; /* its terrain or a chunk's has, or a chunk can be away */
    bool has_conditional_chunks;
    bool has_hazardous_chunks;
    double belt_stride; /* the farthest that a conveyor carries in a tick */
    bool has_logic;     /* any condition, script or trigger */
    bool has_own_conditions, has_entity_triggers, has_use_triggers;
    uint32_t most_said_phrases;
    uint32_t berth_count;
    uint32_t placements_with_states; /* how many */
    SlipAreaIndex *placement_areas, *spawner_areas, *platform_areas, *wave_areas, *zone_areas;
    void *records; /* that the kits' fields lie in */

    SlipExtensions *extensions;
    atomic_uint references;

    /* Whatever its maker keeps with it, which the core only frees. */
    void *source;
    void (*free_source)(void *source);
};

/* With empty tables, and a copy of `extensions`, which may be NULL. */
SlipLevel *slip_level_allocate(const SlipExtensions *extensions);

/* Works out the derived members that do not come from behaviours. */
void slip_level_derive(SlipLevel *level);

#define SLIP_DEFINE_PLAN_GETTER(name, Plan, table)                                                 \
    static inline const Plan *name(const SlipLevel *level, uint32_t index)                         \
    {                                                                                              \
        return &level->table.items[index];                                                         \
    }

SLIP_DEFINE_PLAN_GETTER(slip_level_text, char, texts)
SLIP_DEFINE_PLAN_GETTER(slip_kit, SlipKit, kits)
SLIP_DEFINE_PLAN_GETTER(slip_state_plan, SlipStatePlan, states)
SLIP_DEFINE_PLAN_GETTER(slip_pool_plan, SlipPoolPlan, pools)
SLIP_DEFINE_PLAN_GETTER(slip_placement_plan, SlipPlacementPlan, placements)
SLIP_DEFINE_PLAN_GETTER(slip_spawner_plan, SlipSpawnerPlan, spawners)
SLIP_DEFINE_PLAN_GETTER(slip_chunk_plan, SlipChunkPlan, chunks)
SLIP_DEFINE_PLAN_GETTER(slip_platform_plan, SlipPlatformPlan, platforms)
SLIP_DEFINE_PLAN_GETTER(slip_fleet_plan, SlipFleetPlan, fleets)
SLIP_DEFINE_PLAN_GETTER(slip_wave_plan, SlipWavePlan, waves)
SLIP_DEFINE_PLAN_GETTER(slip_member_plan, SlipMemberPlan, members)
SLIP_DEFINE_PLAN_GETTER(slip_zone_plan, SlipZonePlan, zones)
SLIP_DEFINE_PLAN_GETTER(slip_trigger_plan, SlipTriggerPlan, triggers)

static inline const SlipConditionPlan *slip_condition_plan(const SlipLevel *level,
                                                           SlipConditionId condition)
{
    return &level->conditions.items[condition - 1];
}

static inline const SlipScriptPlan *slip_script_plan(const SlipLevel *level, SlipScriptId script)
{
    return &level->scripts.items[script - 1];
}

static inline bool slip_kit_has_states(const SlipKit *kit)
{
    return kit->states.count > 0;
}

/* What has an entity kit's behaviour and drops: its state, or else its type. */
static inline const SlipTypePlan *slip_kit_form(const SlipLevel *level, const SlipKit *kit)
{
    return slip_kit_has_states(kit) ? &slip_state_plan(level, kit->state)->form
                                    : &level->types.items[kit->type_index];
}

/* How a type looks and sounds in a state. With a NULL one, that is the state that it starts in. */
const SlipSpritePlan *slip_sprite_plan(const SlipLevel *level, int type, const char *state);

static inline const SlipPathPlan *slip_path_plan(const SlipLevel *level, uint32_t path)
{
    return path == 0 ? NULL : &level->paths.items[path - 1];
}

/* All that a body of this size covers on a path. */
static inline SlipEdges slip_path_area(const SlipPathPlan *path, SlipPoint half)
{
    SlipEdges line = path->bounds;
    return (SlipEdges){line.left - half.x, line.top - half.y, line.right + half.x,
                       line.bottom + half.y};
}

/* None for SLIP_NO_SCRIPT. */
static inline SlipSpan slip_script_actions(const SlipLevel *level, SlipScriptId script)
{
    return script == SLIP_NO_SCRIPT ? (SlipSpan){0, 0} : slip_script_plan(level, script)->actions;
}

static inline SlipConditionId slip_gate_run_when(const SlipLevel *level, uint32_t gate)
{
    return gate == SLIP_OPEN_GATE ? SLIP_ALWAYS : level->gates.items[gate - 1].runs;
}

static inline bool slip_level_is_won_by_waves(const SlipLevel *level)
{
    return level->waves.count > 0 && !level->has_goal && !level->has_win_action;
}

/* These three count within their fleet or layout. */
static inline const SlipLayoutPlan *slip_layout_plan(const SlipLevel *level,
                                                     const SlipFleetPlan *fleet, uint32_t index)
{
    return &level->layouts.items[fleet->layouts.first + index];
}

static inline const SlipChunkPlan *slip_hull_plan(const SlipLevel *level,
                                                  const SlipLayoutPlan *layout, uint32_t index)
{
    return slip_chunk_plan(level, level->hulls.items[layout->hulls.first + index]);
}

static inline const SlipRiderPlan *slip_rider_plan(const SlipLevel *level,
                                                   const SlipLayoutPlan *layout, uint32_t index)
{
    return &level->riders.items[layout->riders.first + index];
}

static inline SlipPolyline slip_level_polyline(const SlipLevel *level, SlipSpan waypoints)
{
    return (SlipPolyline){waypoints.count > 0 ? &level->waypoints.items[waypoints.first] : NULL,
                          waypoints.count};
}

/* What stands for an entity type, in a chunk's pool and in its entities. */
static inline const char *slip_chunk_type_name(bool is_hull)
{
    return is_hull ? "boat" : "chunk";
}

/* The box in which a placed entity can be, from its spawn on, if it circles its place or has a
 * path. */
SlipEdges slip_placement_area(const SlipLevel *level, uint32_t placement);

/* How many berths a row needs. It may be more than any integer holds. */
double slip_row_berths(const SlipLevel *level, const SlipBoatRow *row);

/* The member that a cell of the wave's file gives, or SLIP_NONE. */
int slip_wave_member_in(const SlipLevel *level, const SlipWavePlan *wave, uint32_t cell);
