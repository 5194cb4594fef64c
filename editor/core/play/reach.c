#include "core/play/reach.h"

#include "sim/world/behaviour.h"
#include "sim/world/tick.h"

#include <math.h>

#define LONGEST_FALL (3 * SLIP_TICKS_PER_SECOND)
#define LONGEST_RUN_UP (SLIP_TICKS_PER_SECOND / 3)
#define LONGEST_GRACE SLIP_TICKS_PER_SECOND

/* A dead or missing player is all zero. */
static SlipEntity player_in(const SlipWorld *world)
{
    SlipEntity player;
    bool lives = slip_world_find(world, slip_world_player(world), &player) && !player.destroyed;
    return lives ? player : (SlipEntity){0};
}

static SlipPoint feet_of(SlipEntity player)
{
    return (SlipPoint){player.box.x + player.box.width / 2, player.box.y + player.box.height};
}

static bool drop_to_ground(SlipWorld *world)
{
    for (int i = 0; i < LONGEST_FALL && player_in(world).type; i++) {
        slip_world_step(world, 0);
        if (player_in(world).grounded)
            return true;
    }
    return false;
}

static bool jumps_now(const SlipWorld *world, SlipInput steering)
{
    g_autoptr(SlipWorld) trial = slip_world_copy(world);
    slip_world_step(trial, steering | SLIP_INPUT_JUMP);
    return player_in(trial).velocity.y < 0;
}

static bool has_abilities(const SlipWorld *world)
{
    const SlipBody *player = slip_player_body(world);
    const SlipKit *kit = player ? slip_body_kit(world, player) : NULL;
    if (!kit || !kit->behaviour->abilities)
        return false;
    const SlipAbilities *has = kit->behaviour->abilities(kit->fields);
    return has->air_jumps.compiled || has->wall_jump.compiled || has->dash.compiled;
}

/* Whether to let go of the key and press it again would be a jump in the air, or off a wall. */
static bool jumps_again(const SlipWorld *world, SlipInput steering)
{
    g_autoptr(SlipWorld) trial = slip_world_copy(world);
    slip_world_step(trial, steering);
    return !player_in(trial).grounded && player_in(trial).velocity.y >= 0 &&
           jumps_now(trial, steering);
}

/* A jump that is held, with every air jump that the player has and then its dash. */
typedef struct {
    SlipInput steering;
    bool has_abilities;
    bool has_let_go; /* of the jump key, in order to press it again */
} Flight;

/* An air jump goes highest from the top of the last one, and farthest from the height of `ground`.
 */
static bool is_time_for_more(const Flight *flight, SlipEntity player, SlipPoint ground)
{
    double next_feet = feet_of(player).y + 3 * player.velocity.y / SLIP_TICKS_PER_SECOND;
    return !player.grounded && player.velocity.y >= 0 &&
           (flight->steering == 0 || next_feet >= ground.y);
}

static SlipInput next_input(Flight *flight, const SlipWorld *world, SlipPoint ground)
{
    SlipInput held = flight->steering | SLIP_INPUT_JUMP;
    if (!flight->has_abilities || flight->has_let_go ||
        !is_time_for_more(flight, player_in(world), ground)) {
        flight->has_let_go = false;
        return held;
    }
    flight->has_let_go = jumps_again(world, flight->steering);
    if (flight->has_let_go)
        return flight->steering;
    return flight->steering != 0 ? held | SLIP_INPUT_DASH : held;
}

/* Holds the jump from this moment on. `ground` is where the player last stood. */
static void add_jump(GArray *jumps, SlipJumpKind kind, const SlipWorld *start, SlipInput steering,
                     SlipPoint ground)
{
    g_autoptr(SlipWorld) world = slip_world_copy(start);
    SlipJump jump = {.kind = kind, .path = g_array_new(FALSE, FALSE, sizeof(SlipPoint))};
    SlipEntity player = player_in(world);
    Flight flight = {.steering = steering, .has_abilities = has_abilities(world)};
    for (int i = 0; i <= LONGEST_FALL && player.type; i++) {
        SlipPoint feet = feet_of(player);
        g_array_append_val(jump.path, feet);
        jump.height = fmax(jump.height, ground.y - feet.y);
        if (feet.y <= ground.y + 1e-6)
            jump.distance = fabs(feet.x - ground.x);
        if (i > 0 && player.grounded)
            break;
        slip_world_step(world,
                        i == 0 ? steering | SLIP_INPUT_JUMP : next_input(&flight, world, ground));
        player = player_in(world);
    }
    g_array_append_val(jumps, jump);
}

/* Leaves the world at the last tick in which the player stands. False when no edge is near. */
static bool run_to_edge(SlipWorld *world, SlipInput steering)
{
    g_autoptr(SlipSnapshot) first = slip_snapshot_new(world);
    g_autoptr(SlipSnapshot) standing = slip_snapshot_new(world);
    for (int i = 0; i < LONGEST_RUN_UP; i++) {
        slip_world_step(world, steering);
        if (!player_in(world).grounded)
            return slip_world_restore(world, standing);
        slip_snapshot_update(standing, world);
    }
    slip_world_restore(world, first);
    return false;
}

/* Whether the next tick still lets it jump as from the ground. */
static bool has_grace(const SlipWorld *world)
{
    return world->state->tick + 1 < world->state->player.can_jump_until;
}

static void add_late_jump(GArray *jumps, SlipWorld *world, SlipInput steering)
{
    SlipPoint edge = feet_of(player_in(world));
    g_autoptr(SlipWorld) latest = NULL;
    for (int i = 0; i < LONGEST_GRACE; i++) {
        slip_world_step(world, steering);
        if (player_in(world).grounded || !has_grace(world))
            break;
        slip_world_free(latest);
        latest = slip_world_copy(world);
    }
    if (latest)
        add_jump(jumps, SLIP_JUMP_LATE, latest, steering, edge);
}

static void add_running_jumps(GArray *jumps, const SlipWorld *standing, SlipInput steering)
{
    g_autoptr(SlipWorld) world = slip_world_copy(standing);
    SlipHandle player = slip_world_player(world);
    double speed = slip_entity_number(world, player, "speed");
    slip_entity_set_velocity(world, player,
                             (SlipPoint){steering == SLIP_INPUT_LEFT ? -speed : speed, 0});

    bool is_at_edge = run_to_edge(world, steering);
    add_jump(jumps, SLIP_JUMP_RUNNING, world, steering, feet_of(player_in(world)));
    if (is_at_edge)
        add_late_jump(jumps, world, steering);
}

static void clear_jump(void *data)
{
    g_array_unref(((SlipJump *)data)->path);
}

GArray *slip_reach_find(SlipLevel *level, SlipPoint point, uint32_t tick)
{
    GArray *jumps = g_array_new(FALSE, FALSE, sizeof(SlipJump));
    g_array_set_clear_func(jumps, clear_jump);
    if (!slip_mode_traits(slip_level_mode(level))->has_gravity)
        return jumps;

    SlipWorldOptions options = {
        .has_start = true, .start = point, .start_tick = tick, .invincible = true};
    g_autoptr(SlipWorld) world = slip_world_new(level, &options);
    if (!drop_to_ground(world))
        return jumps;
    add_jump(jumps, SLIP_JUMP_STANDING, world, 0, feet_of(player_in(world)));
    add_running_jumps(jumps, world, SLIP_INPUT_LEFT);
    add_running_jumps(jumps, world, SLIP_INPUT_RIGHT);
    return jumps;
}
