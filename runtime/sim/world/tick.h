/* The parts of the tick, by the file that has them. tick.c runs them in their order. */
#pragma once

#include "sim/world/world.h"

/* How long a wave member that appears in view takes to fade in. */
#define SLIP_FADE_IN_TICKS 30

/* How long a hit shows. */
#define SLIP_FLASH_TICKS 12

/* tick.c: spawns whatever is in range at the first tick. */
void slip_world_populate(SlipWorld *world);

/* One body's move, by its behaviour or by its wave. */
void slip_body_move(SlipWorld *world, SlipBody *body);

/* view.c */
void slip_view_center_on(SlipWorld *world, SlipPoint point);
void slip_view_scroll(SlipWorld *world);
void slip_view_keep_up(SlipWorld *world, const SlipBody *player); /* after a fast move */
void slip_view_jump(SlipWorld *world,
                    SlipPoint point); /* centres it, and takes along what flies in it */
void slip_view_set_scroll(SlipWorld *world, SlipPoint speed);

/* commands.c */
void slip_commands_run(SlipWorld *world, SlipInput input);

/* Carries one out now. A spawner gives its spawn `details`, and gets the body back. */
SlipBody *slip_command_run(SlipWorld *world, const SlipCommand *command, const SlipSpawn *details);

/* spawners.c */
SlipBody *slip_placement_spawn(SlipWorld *world, uint32_t placement); /* NULL unless it waits */
void slip_placements_spawn(SlipWorld *world, SlipEdges area, const SlipEdges *before);
void slip_placement_retire(SlipWorld *world, uint32_t placement, bool for_good);
SlipBody *slip_spawner_spawn(SlipWorld *world, uint32_t index);
void slip_spawners_run(SlipWorld *world);

/* The path of its placement or spawner, or NULL. */
const SlipPathPlan *slip_body_path(const SlipWorld *world, const SlipBody *body);

/* Whether it is a crate, or some of its path is on the battlefield, or it has an OnDestroy and its
 * place is. */
bool slip_body_stays_away(const SlipWorld *world, const SlipBody *body, SlipEdges battlefield);

/* Whether the cull spares it. */
static inline bool slip_body_stays(const SlipWorld *world, const SlipBody *body, const SlipKit *kit,
                                   SlipEdges battlefield)
{
    return slip_edges_hold(battlefield, body->center) ||
           slip_edges_touch(slip_edges_grow(slip_body_edges(body), 2 * kit->roam), battlefield) ||
           slip_body_stays_away(world, body, battlefield);
}

/* The `source` of a loose body that waits for the player, however far away. */
#define SLIP_SOURCE_WAITS 1

/* damage.c: despawns what has left or expired. A fall out of the map counts for its OnDestroy. */
void slip_body_leave(SlipWorld *world, SlipBody *body);

/* chunks.c */
void slip_platforms_spawn(SlipWorld *world); /* before any other body */
void slip_platform_place(const SlipWorld *world, SlipBody *body);
void slip_platforms_move(SlipWorld *world); /* before any boat: it starts the list of near chunks */
void slip_platforms_move_in(SlipWorld *world, SlipEdges area); /* some more, that are not near */
void slip_chunk_move(SlipWorld *world, SlipBody *chunk, SlipPoint center);

/* obstacles.c */
void slip_obstacles_list(SlipWorld *world); /* after the chunks and boats have moved */
void slip_obstacles_move(SlipWorld *world); /* it lists them too */
bool slip_obstacle_is_far(const SlipWorld *world, const SlipBody *body); /* off the battlefield */

/* Whether no player, enemy or other obstacle is where it is. */
bool slip_obstacle_has_room(const SlipWorld *world, const SlipBody *obstacle);

/* Puts every crate in its place, wherever the battlefield is. */
void slip_crates_restore(SlipWorld *world);

/* boats.c */
void slip_boats_run(SlipWorld *world);
void slip_boats_follow_conditions(SlipWorld *world); /* once some have turned */
const SlipLayoutPlan *slip_berth_layout(const SlipWorld *world, uint32_t berth);

/* The layout, among the fleet's, of a boat that is made at `x`. */
uint32_t slip_fleet_layout_at(const SlipWorld *world, const SlipFleetPlan *fleet, double x);

static inline SlipBody *slip_rider_boat(const SlipWorld *world, const SlipBody *rider)
{
    return slip_body_in(world, world->berths[rider->source].slot);
}

/* Rider `index` of the boat's layout. Nothing else may spawn between a boat and its riders. */
SlipBody *slip_rider_spawn(SlipWorld *world, const SlipBody *boat, uint32_t index);

/* A boat with no riders. NULL if it is off the battlefield, or its hull has no free copy. */
SlipBody *slip_boat_relaunch(SlipWorld *world, uint32_t fleet_index, int64_t number,
                             uint32_t layout, const SlipChunkPlan *hull);

/* waves.c */
void slip_waves_wake(SlipWorld *world, SlipEdges area, const SlipEdges *before);
void slip_waves_run(SlipWorld *world);
void slip_wave_add_awake(SlipWorld *world, uint32_t index);
SlipBody *slip_member_spawn(SlipWorld *world, uint32_t member);
void slip_wave_lose_member(SlipWorld *world, uint32_t member);

/* formation.c */
void slip_wave_keep_in_view(SlipWorld *world, uint32_t index);
void slip_wave_jump(SlipWorld *world, uint32_t index);  /* after the view, if it follows that */
void slip_wave_place(SlipWorld *world, uint32_t index); /* sets its offset from the clock */
void slip_wave_advance(SlipWorld *world, uint32_t index);
SlipPoint slip_member_cell(const SlipWorld *world, uint32_t member);
void slip_member_move(SlipWorld *world, SlipBody *body);

/* player.c */
SlipPoint slip_player_restart_point(const SlipWorld *world);
SlipBody *slip_player_spawn(SlipWorld *world, SlipPoint center);
void slip_player_restart_if_gone(SlipWorld *world);
void slip_player_lose_life(SlipWorld *world, const SlipBody *body);
void slip_player_follow_tween(SlipWorld *world, SlipBody *body);

/* Zones, hazards and the void, along what is left of its path. */
void slip_player_meet_level(SlipWorld *world);

/* Only a fast player's path up to a time in the tick. */
void slip_player_meet_level_until(SlipWorld *world, SlipBody *body, double time);

/* collisions.c */
void slip_collisions_prepare(SlipWorld *world);
void slip_collisions_run(SlipWorld *world);

/* Shots and blasts do not reach a shooter's enemy until some of it is in view. */
bool slip_body_is_within_fire(const SlipWorld *world, const SlipBody *body);

/* responses.c: what two categories do when they meet, or NULL. It is listed one way round. */
typedef void (*SlipResponse)(SlipWorld *world, SlipBody *first, SlipBody *second);
SlipResponse slip_built_in_response(SlipCategory first, SlipCategory second);

/* damage.c */

/* False when it took no harm. */
bool slip_body_hurt(SlipWorld *world, SlipBody *body, int amount);
void slip_body_heal(SlipWorld *world, SlipBody *body, int amount);
void slip_body_destroy(SlipWorld *world, SlipBody *body);

/* Uses up a shot or a pickup: it is removed in this tick, with no wreck. */
void slip_body_spend(SlipWorld *world, SlipBody *body);
void slip_world_add_score(SlipWorld *world, int points);
void slip_wrecks_remove(SlipWorld *world);
