/* The *plans* that a level's tables hold. Each is the fixed half of something whose changing half
 * is in world/state.h, at the same index.
 *
 * Plans refer to each other by index. The members that are marked *derived* are worked out when the
 * level is finished. All the others are what a baked level holds, and sim/bake lists them. */
#pragma once

#include "portable/motion.h"
#include "portable/reaction.h"
#include "portable/zone.h"
#include "sim/plan/polyline.h"
#include "sim/plan/terrain.h"

#include <slipway/extend.h>

typedef struct SlipBehaviour SlipBehaviour;

/* Some items of a table, in a row. */
typedef struct {
    uint32_t first, count;
} SlipSpan;

/* Where a text starts in the level's `texts`. 0 is the empty one. A name has the spellings that
 * names.h describes. */
typedef uint32_t SlipTextId;

/* These count from 1 through the level's `conditions` and `scripts`: see logic.h. */
typedef uint32_t SlipConditionId;
typedef uint32_t SlipScriptId;
#define SLIP_ALWAYS 0
#define SLIP_NO_SCRIPT 0

/* The map object that a plan was made from. It is the first member of the plans that have one. */
typedef struct {
    uint32_t id;
    SlipPoint point;
} SlipPlanOrigin;

/* One field of a behaviour. A boolean is 0 or 1, a choice is its index, and an
 * expression is its id. */
typedef struct {
    SlipTextId key; /* a name */
    bool is_text;
    SlipTextId text;
    double number;
} SlipValue;

typedef struct {
    int type;
    double chance;
} SlipDropPlan;

typedef struct {
    SlipTextId name, behaviour; /* names */
    SlipSpan drops;

    bool sets_off_triggers; /* derived */
} SlipTypePlan;

/* What an entity is built from: a type, with whatever its object, spawner or layout overrides.
 * The first kits are the plain types, in their order, and so are the first pools. */
typedef struct {
    const SlipBehaviour *behaviour; /* derived; never NULL */
    const void *fields;             /* derived: a built-in behaviour's record */
    SlipPoint half;                 /* of its size */
    double roam;                    /* derived: how far it circles from its place */
    uint32_t lifetime;              /* ticks */
    int hit_points, damage, score;
    SlipCategory category;
    bool left;
    bool has_own_behaviour; /* its game declares it, so a built-in one's name means nothing */

    /* Types, or SLIP_NONE. `linked` is the one that its behaviour's fields name. */
    int type_index, ammunition, companion, linked;
    int chunk;       /* SLIP_NONE unless it is a chunk or boat, which has no type */
    SlipSpan values; /* in the order of its behaviour's fields */
    SlipScriptId reactions[SLIP_REACTION_COUNT];
    SlipHash name_hash;
    SlipHash hash; /* of all that decides how it plays */
    int shield;
    bool invulnerable, has_health_bar;

    /* See states.h. Both are zero unless its type has states. */
    SlipSpan states; /* the kits of the same entity in each of them */
    uint32_t state;  /* the one that this is, among the level's */

    const SlipCustomBehaviour *custom; /* derived */
    const char *name;                  /* derived */
    const char *state_name;            /* derived, or NULL */
} SlipKit;

typedef struct {
    int type_index; /* SLIP_NONE for the copies of a chunk */
    bool is_for_boats;
    uint32_t object_id;
    uint32_t size;
    SlipOverflow overflow;

    const char *type; /* derived */
    uint32_t
        memory_size; /* derived: bytes a slot, for a custom behaviour and then a SlipBodyState */
} SlipPoolPlan;

/* Whatever has a clock that a Trigger starts, or that a condition stops, has a *gate*. Gate 0 is
 * open from the start, and the others count from 1 through the level's `gates`. */
#define SLIP_OPEN_GATE 0

/* What a placed entity, or a spawner's, follows. Paths count from 1, and 0 is none. */
typedef struct {
    SlipSpan route; /* the waypoints of its centre: at least one */
    bool loops;
    SlipEdges bounds; /* derived */
} SlipPathPlan;

typedef struct {
    SlipPlanOrigin origin; /* of what waits behind it */
    bool awaits_trigger;
    SlipConditionId runs;
} SlipGatePlan;

typedef struct {
    SlipPlanOrigin origin;
    uint32_t kit, path;
    int prop; /* among the entity props, if it is drawn as its tile object is. Otherwise SLIP_NONE
               */
    SlipConditionId when;
} SlipPlacementPlan;

typedef struct {
    SlipPlanOrigin origin;
    uint32_t kit, gate, path;
    double delay, interval;    /* seconds */
    uint32_t count, max_alive; /* 0 is no limit */
} SlipSpawnerPlan;

typedef struct {
    SlipPlanOrigin origin;
    SlipBox source; /* the cells that it was cut from */
    SlipSpan tiles;
    SlipTerrain *terrain; /* owned, with its top-left corner at the origin */
    SlipSpan route;       /* the waypoints of its centre */
    bool loops;
    double speed, pause;
    uint32_t kit, pool, gate;
    SlipConditionId when; /* of its platforms and its boats */

    SlipChunkTiles look; /* derived */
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
    SlipTextId name;
    SlipSpan hulls; /* the chunks with its tag */
    SlipSpan riders;
} SlipLayoutPlan;

typedef struct {
    double left, right;
    uint32_t layout; /* among its fleet's */
    SlipConditionId when;
} SlipRangePlan;

/* A boat spawner. It has a *berth* for each boat that can overlap the battlefield at once. */
typedef struct {
    SlipPlanOrigin origin;
    SlipBoatRow row;
    SlipSpan layouts; /* at least one */
    SlipSpan ranges;
    uint32_t gate;
    SlipConditionId when;
    SlipHash hash; /* of its ranges, layouts and hulls, and not of its row */

    uint32_t first_berth, berth_count; /* derived */
} SlipFleetPlan;

typedef struct {
    uint32_t wave, kit;
    uint32_t cell;    /* in the wave's file */
    SlipPoint offset; /* from the wave's point */
} SlipMemberPlan;

typedef struct {
    SlipPlanOrigin origin;
    SlipEdges grid, sweep; /* from its point */
    uint32_t gate;
    SlipConditionId when;
    SlipScriptId on_clear;
    int after; /* a wave, or SLIP_NONE */
    double delay;
    SlipSpan members;
    SlipWaveMotion motion;

    double fire_interval;
    uint32_t max_shots; /* 0 when nobody fires */

    SlipSpan dive;   /* waypoints from the cell and back to it; none when nobody dives */
    double dive_out; /* how much of that comes before the way home */
    double dive_interval, dive_speed;
    bool dive_leans_left;
} SlipWavePlan;

/* An area that does something to the player in it. */
typedef struct {
    SlipPlanOrigin origin;
    SlipZoneTraits traits;
    SlipTextId class_name;
    SlipEdges box;  /* as it is drawn */
    SlipEdges area; /* that counts as in it */
    uint32_t gate;  /* that it opens */
    SlipConditionId when;

    /* Of a goal: the level that it leads to, as the project would list it, and the entry there. */
    SlipTextId next, entry;

    int trigger; /* derived: among the level's triggers, or SLIP_NONE */
} SlipZonePlan;

/* A PlayerStart. */
typedef struct {
    SlipPlanOrigin origin;
    SlipTextId name; /* a name */
    SlipConditionId when;
} SlipEntryPlan;

typedef struct {
    SlipTextId name;
    SlipTileLayer info; /* its name is derived */
    SlipConditionId when;
    SlipCells tiles; /* owned: the gids that no chunk took */
} SlipLayerPlan;
