/* One tick, in its order. */
#include "sim/world/tick.h"

#include "sim/world/behaviour.h"
#include "sim/world/conditions.h"
#include "sim/world/events.h"
#include "sim/world/gaps.h"
#include "sim/world/path.h"
#include "sim/world/states.h"
#include "sim/world/surface.h"

/* Up to this many tiles a second, which is more than any fall, the view's easing keeps up. */
#define EASY_SPEED 25.0

/* Few bodies get this far, and the pass is quicker without it. */
__attribute__((noinline)) static void cull_body(SlipWorld *world, SlipBody *body)
{
    const SlipKit *kit = slip_body_kit(world, body);
    if (!slip_body_stays(world, body, kit, slip_battlefield_edges(world)) ||
        (slip_body_age(world, body) >= kit->lifetime && !slip_kit_has_states(kit)))
        slip_body_leave(world, body);
}

__attribute__((noinline)) static void cull(SlipWorld *world)
{
    SlipEdges battlefield = slip_battlefield_edges(world);
    const SlipKit *kits = world->level->kits.items;
    uint32_t tick = world->state->tick;
    for (SlipPass pass = slip_pass_begin(world); slip_pass_next(&pass);) {
        SlipBody *body = pass.body;
        body->buttons = 0;
        body->previous = body->center;
        if (body->maker < SLIP_MAKER_PLAYER && !body->destroyed &&
            (!slip_edges_hold(battlefield, body->center) ||
             tick - body->born >= kits[body->kit].lifetime))
            cull_body(world, body);
    }
}

static void aim_missiles(SlipWorld *world)
{
    if (world->state->aiming_count == 0)
        return;
    for (SlipPass pass = slip_pass_begin(world); slip_pass_next(&pass);) {
        const SlipKit *kit = slip_body_kit(world, pass.body);
        if (kit->behaviour->aim && slip_body_interacts(pass.body))
            kit->behaviour->aim(world, pass.body, kit->fields);
    }
}

/* Placed entities and waves appear as the battlefield reaches them, so only the strip that it has
 * newly covered is searched. */
static void search_battlefield(SlipWorld *world)
{
    SlipState *state = world->state;
    const SlipEdges *before = state->has_searched ? &state->searched : NULL;
    SlipEdges battlefield = slip_battlefield_edges(world);
    if (before && slip_edges_contain(*before, battlefield))
        return;
    slip_placements_spawn(world, battlefield, before);
    slip_waves_wake(world, battlefield, before);
    state->searched = battlefield;
    state->has_searched = true;
}

static void run_makers(SlipWorld *world)
{
    search_battlefield(world);
    if (world->level->spawners.count > 0)
        slip_spawners_run(world);
    slip_platforms_move(world);
    slip_boats_run(world);
    slip_waves_run(world);
}

static void behave(SlipWorld *world, SlipBody *body)
{
    const SlipKit *kit = slip_body_kit(world, body);
    if (!body->destroyed)
        kit->behaviour->step(world, body, kit->fields);
}

/* A rider's place is kept relative to its boat, so the boat's travel adds no rounding to it. */
static void move_rider(SlipWorld *world, SlipBody *rider)
{
    const SlipBody *boat = slip_rider_boat(world, rider);
    SlipPoint local = rider->local;
    SlipPoint carried = slip_add(boat->center, local);
    rider->center = carried;
    behave(world, rider);
    rider->local = slip_add(local, slip_subtract(rider->center, carried));

    if (rider->velocity.y > 0 && slip_body_edges(rider).top > world->level->bounds.bottom &&
        slip_body_edges(rider).top > slip_body_edges(boat).bottom)
        slip_body_leave(world, rider);
}

__attribute__((always_inline)) static inline void move_body(SlipWorld *world, SlipBody *body)
{
    if (body->maker < SLIP_MAKER_PLAYER) {
        behave(world, body);
    } else if (body->maker == SLIP_MAKER_RIDER) {
        move_rider(world, body);
    } else if (body->maker == SLIP_MAKER_MEMBER) {
        slip_member_move(world, body);
    } else if (body->maker == SLIP_MAKER_PLAYER) {
        behave(world, body);
        slip_player_follow_tween(world, body);
    }
}

void slip_body_move(SlipWorld *world, SlipBody *body)
{
    move_body(world, body);
}

/* Chunks and boats have moved by now, and obstacles go next, so whatever they carry follows them in
 * the same tick. */
__attribute__((noinline)) static void move_bodies(SlipWorld *world)
{
    uint32_t tick = world->state->tick;
    if (world->state->category_counts[SLIP_CATEGORY_OBSTACLE] > 0)
        slip_obstacles_move(world);
    for (SlipPass pass = slip_pass_begin(world); slip_pass_next(&pass);) {
        SlipBody *body = pass.body;
        __builtin_prefetch(&pass.ahead->velocity);
        if (!body->gone && body->born != tick && body->category != SLIP_CATEGORY_OBSTACLE)
            move_body(world, body);
    }
}

/* A fast player can outrun the view, and even the battlefield. What lay on its way has to be there
 * before the two can meet. */
static void keep_up_with_player(SlipWorld *world)
{
    const SlipBody *player = slip_player_body(world);
    if (!player || world->state->options.pin_view)
        return;
    bool is_fast = slip_body_is_fast(player);
    if (is_fast) {
        SlipEdges path = slip_path_edges(world, player);
        slip_placements_spawn(world, path, &world->state->searched);
        slip_waves_wake(world, path, &world->state->searched);
    }
    if (is_fast || MAX(fabs(player->velocity.x), fabs(player->velocity.y)) > EASY_SPEED) {
        slip_view_keep_up(world, player);
        search_battlefield(world);
    }
}

static void win_if_waves_are_cleared(SlipWorld *world)
{
    const SlipLevel *level = world->level;
    if (slip_level_is_won_by_waves(level) && world->state->waves_cleared == (int)level->waves.count)
        slip_world_end(world, SLIP_OUTCOME_WON, slip_player_body(world));
}

/* Returns whether any has turned. */
static bool follow_conditions(SlipWorld *world)
{
    bool has_turned = slip_conditions_update(world);
    if (has_turned)
        slip_boats_follow_conditions(world);
    slip_presence_update(world, has_turned);
    return has_turned;
}

/* OnStart comes before anything is placed, so that what it turns off is never there. */
static void start_logic(SlipWorld *world)
{
    const SlipLevel *level = world->level;
    slip_actions_start(world);
    world->state->restart_scroll = world->state->scroll;
    slip_conditions_update(world);
    slip_clocks_start(world);

    /* Only now is it known which camera zones there are. */
    const SlipBody *player = slip_player_body(world);
    if (player && level->has_camera_zones)
        slip_view_jump(world, player->center);
}

void slip_world_populate(SlipWorld *world)
{
    if (world->level->has_logic)
        start_logic(world);
    slip_crates_restore(world);
    run_makers(world);
    slip_bodies_close_up(world);
}

void slip_world_step(SlipWorld *world, SlipInput input)
{
    bool has_logic = world->level->has_logic;
    world->events.count = 0;
    world->played.count = 0;
    world->state->tick++;
    input = world->state->outcome == SLIP_OUTCOME_PLAYING ? input : 0;
    slip_path_begin(world);

    slip_view_scroll(world);
    slip_player_restart_if_gone(world);

    if (has_logic) {
        slip_clocks_hold(world);
        slip_hidden_wait(world);
    }
    cull(world);
    aim_missiles(world);
    slip_commands_run(world, input);

    run_makers(world);
    move_bodies(world);
    keep_up_with_player(world);

    slip_collisions_run(world);
    if (world->level->has_surfaces)
        slip_surfaces_tick(world);
    slip_player_meet_level(world);
    if (has_logic) {
        slip_triggers_run(world, input);
        slip_actions_run(world);
    }
    slip_states_run(world);
    win_if_waves_are_cleared(world);

    slip_wrecks_remove(world);
    bool has_turned = has_logic && follow_conditions(world);
    if (world->level->has_surfaces)
        slip_gaps_update(world, has_turned);
    slip_bodies_close_up(world);
}
