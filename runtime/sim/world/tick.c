/* One tick, in its order. */
#include "sim/world/tick.h"

#include "sim/world/behaviour.h"

static void cull(SlipWorld *world)
{
    SlipEdges battlefield = slip_battlefield_edges(world);
    uint32_t count = world->state->body_count;
    for (uint32_t i = slip_first_actor(world); i < count; i++) {
        SlipBody *body = slip_body_next(world, i);
        body->buttons = 0;
        body->previous = body->center;
        if (body->maker >= SLIP_MAKER_PLAYER || body->destroyed)
            continue;

        const SlipKit *kit = slip_body_kit(world, body);
        SlipEdges range = slip_edges_grow(slip_body_edges(body), 2 * kit->roam);
        if (!slip_edges_touch(range, battlefield) || slip_body_age(world, body) >= kit->lifetime)
            slip_body_despawn(world, body);
    }
}

static void aim_missiles(SlipWorld *world)
{
    if (world->state->aiming_count == 0)
        return;
    for (uint32_t i = slip_first_actor(world); i < world->state->body_count; i++) {
        SlipBody *body = slip_body_next(world, i);
        const SlipKit *kit = slip_body_kit(world, body);
        if (kit->behaviour->aim && slip_body_interacts(body))
            kit->behaviour->aim(world, body, kit->fields);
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
    slip_placements_spawn(world, before);
    slip_waves_wake(world, before);
    state->searched = battlefield;
    state->has_searched = true;
}

static void run_makers(SlipWorld *world)
{
    world->near_chunks.count = 0;
    world->chunk_stride = 0;

    search_battlefield(world);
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
        slip_body_despawn(world, rider);
}

/* Chunks and boats have moved by now, so whatever they carry follows them in the same tick. */
static void move_bodies(SlipWorld *world)
{
    uint32_t count = world->state->body_count;
    for (uint32_t i = slip_first_actor(world); i < count; i++) {
        SlipBody *body = slip_body_next_whole(world, i);
        if (body->gone || body->born == world->state->tick)
            continue;
        switch ((SlipMaker)body->maker) {
        case SLIP_MAKER_BOAT:
            break;
        case SLIP_MAKER_RIDER:
            move_rider(world, body);
            break;
        case SLIP_MAKER_MEMBER:
            slip_member_move(world, body);
            break;
        case SLIP_MAKER_PLAYER:
            behave(world, body);
            slip_player_follow_tween(world, body);
            break;
        default:
            behave(world, body);
        }
    }
}

static void win_if_waves_are_cleared(SlipWorld *world)
{
    int wave_count = (int)world->level->waves.count;
    if (!world->level->has_goal && wave_count > 0 && world->state->waves_cleared == wave_count)
        slip_world_end(world, SLIP_OUTCOME_WON, slip_player_body(world));
}

void slip_world_populate(SlipWorld *world)
{
    run_makers(world);
    slip_bodies_close_up(world);
}

void slip_world_step(SlipWorld *world, SlipInput input)
{
    world->events.count = 0;
    world->state->tick++;

    slip_view_scroll(world);
    slip_player_restart_if_gone(world);

    cull(world);
    aim_missiles(world);
    slip_commands_run(world, world->state->outcome == SLIP_OUTCOME_PLAYING ? input : 0);

    run_makers(world);
    move_bodies(world);

    slip_collisions_run(world);
    slip_player_meet_level(world);
    win_if_waves_are_cleared(world);

    slip_wrecks_remove(world);
    slip_bodies_close_up(world);
}
