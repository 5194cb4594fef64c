/* The checks, and what they have in common. A new one is a file and a line in one of two lists.
 *
 * A check warns only of what is sure to go wrong or very likely a slip, and its message names what
 * to change. Where the remedy is clear it offers a fix. It knows classes, modes and behaviours by
 * their traits, and asks the compiled level what is solid. */
#pragma once

#include "base/text.h"
#include "check/check.h"
#include "game/scripts.h"
#include "sim/plan/level.h"

/* These may meet a design with errors, where any reference can be NULL, and use no level. */
#define SLIP_DESIGN_CHECKS(EACH)                                                                   \
    EACH(listings)                                                                                 \
    EACH(unused_aliases)                                                                           \
    EACH(spelling)                                                                                 \
    EACH(unset_fields)                                                                             \
    EACH(player_start)                                                                             \
    EACH(goals)                                                                                    \
    EACH(letters)                                                                                  \
    EACH(empty_chunks)                                                                             \
    EACH(ranges)                                                                                   \
    EACH(unused_layouts)                                                                           \
    EACH(unreached_states)                                                                         \
    EACH(boat_spacing)                                                                             \
    EACH(boat_copies)                                                                              \
    EACH(wave_order)                                                                               \
    EACH(pool_sizes)                                                                               \
    EACH(sprites)

/* These run after those, once the design compiles. */
#define SLIP_LEVEL_CHECKS(EACH)                                                                    \
    EACH(way_to_win)                                                                               \
    EACH(variables)                                                                                \
    EACH(idle_actions)                                                                             \
    EACH(idle_events)                                                                              \
    EACH(warp_loops)                                                                               \
    EACH(level_settings)                                                                           \
    EACH(ground)                                                                                   \
    EACH(start_hazards)                                                                            \
    EACH(zone_reach)                                                                               \
    EACH(placements)                                                                               \
    EACH(tiles)                                                                                    \
    EACH(idle_chunks)                                                                              \
    EACH(riders)                                                                                   \
    EACH(boat_lanes)                                                                               \
    EACH(wave_members)                                                                             \
    EACH(wave_area)                                                                                \
    EACH(type_roles)                                                                               \
    EACH(ammunition)

typedef struct {
    const SlipDesign *design;
    SlipFileCache *cache;
    SlipProblems *problems;
    SlipBox bounds;                   /* of the map, in tiles */
    GPtrArray *waves, *boat_spawners; /* SlipPlaced */
    GHashTable *set_aside, *repeats;  /* private */

    /* For the second list only. */
    const SlipLevel *level;
    const SlipKit *player; /* or NULL */
    const bool *uses_type; /* for each entity type: whether one can appear in the level */
    bool player_falls;
    bool view_is_moved; /* by an action, which can take it anywhere */
    bool has_ground;    /* something bears weight: a tile, an object or a chunk */
} SlipCheck;

#define SLIP_DECLARE_CHECK(name) void slip_check_##name(SlipCheck *check);
SLIP_DESIGN_CHECKS(SLIP_DECLARE_CHECK)
SLIP_LEVEL_CHECKS(SLIP_DECLARE_CHECK)

/* A warning at a place, about `placed` unless that is NULL. */
SlipProblem *slip_check_warn(SlipCheck *check, SlipPlace place, const SlipPlaced *placed,
                             const char *format, ...) G_GNUC_PRINTF(4, 5);

/* A warning where a script is written. */
SlipProblem *slip_check_warn_of_script(SlipCheck *check, const SlipScriptUse *use,
                                       const char *format, ...) G_GNUC_PRINTF(3, 4);

/* For the second list: false for a script of a type that never appears in the level. */
bool slip_check_runs_script(const SlipCheck *check, const SlipScriptUse *use);

/* spelling.c: whether the name that was wanted is so near the best that it is surely meant as that.
 */
bool slip_check_is_slip(const SlipNearest *nearest);

/* For a flaw that a map from another game can have by the hundred. Repeats of a message are only
 * counted, at the end of the first, and give NULL. */
SlipProblem *slip_check_warn_once(SlipCheck *check, SlipPlace place, const SlipPlaced *placed,
                                  const char *format, ...) G_GNUC_PRINTF(4, 5);

/* For an object that is so far wrong that what later checks would say of it is no news. */
void slip_check_set_aside(SlipCheck *check, const SlipPlaced *placed);
bool slip_check_is_set_aside(const SlipCheck *check, const SlipPlaced *placed);

/* Offers to set a property of `placed` to a number. */
void slip_check_offer_number(SlipProblem *problem, const SlipPlaced *placed, const char *key,
                             double value);

/* Offers to add an object that stands on the first ground from the left or the right of the map. */
void slip_check_offer_object(const SlipCheck *check, SlipProblem *problem, const SlipClass *class,
                             bool from_left, const char *label);

/* Where a property of an object is written, or with a NULL `key` the object itself. */
SlipPlace slip_check_place(const SlipCheck *check, const SlipPlaced *placed, const char *key);

/* Where slipway.json gives the start of a level that has one, but no object for it. */
SlipPlace slip_check_listed_start(const SlipCheck *check);

/* Where a setting of a type is written, or else the type. A built-in one's is the map. */
SlipPlace slip_check_type_place(const SlipCheck *check, const SlipEntityType *type,
                                const char *key);

/* A distance for a message, to a hundredth of a tile. */
typedef struct {
    char text[G_ASCII_DTOSTR_BUF_SIZE];
} SlipDistanceText;

SlipDistanceText slip_figure(double value);
