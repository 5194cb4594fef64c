/* The player's lives, size, and dealings with the level: hazard tiles, zones and the void. */
#include "sim/world/arrival.h"
#include "sim/world/behaviour.h"
#include "sim/world/events.h"
#include "sim/world/gaps.h"
#include "sim/world/mover.h"
#include "sim/world/path.h"
#include "sim/world/tick.h"

/* On one leg of a path. It bounds the work of a tick, whatever speed a game sets. */
#define MOST_STOPS 1e4

/* When a tween has been held up by a wall, the scale catches up by this much a tick. */
#define SCALE_CATCH_UP 0.05

const SlipPilotFields *slip_pilot_fields(const SlipKit *kit)
{
    static const SlipPilotFields plain = {.lives = 3, .safe_time = 1.5};
    return kit->behaviour->is_piloted ? kit->fields : &plain;
}

bool slip_level_has_dash(const SlipLevel *level)
{
    for (uint32_t i = 0; i < level->kits.count; i++) {
        const SlipKit *kit = slip_kit(level, i);
        if (kit->behaviour->abilities &&
            kit->behaviour->abilities(kit->fields)->dash.compiled != SLIP_NO_EXPRESSION)
            return true;
    }
    return false;
}

SlipPoint slip_player_restart_point(const SlipWorld *world)
{
    const SlipLevel *level = world->level;
    const SlipState *state = world->state;
    if (state->checkpoint != SLIP_NONE)
        return slip_zone_plan(level, state->checkpoint)->origin.point;
    if (state->options.has_start)
        return state->options.start;
    return level->has_start ? slip_world_start(world).point
                            : (SlipPoint){level->bounds.left, level->bounds.top};
}

SlipBody *slip_player_spawn(SlipWorld *world, SlipPoint center)
{
    int type = world->level->player_type;
    if (type == SLIP_NONE)
        return NULL;
    SlipSpawn spawn = slip_spawn_of(type, center);
    spawn.kit = world->level->player.kit;
    spawn.maker = SLIP_MAKER_PLAYER;
    SlipBody *body = slip_body_spawn(world, &spawn);
    if (body) {
        world->state->player = (SlipPlayer){
            .handle = slip_body_handle(body),
            .missiles = slip_pilot_fields(slip_body_kit(world, body))->missiles,
            .item = SLIP_NONE,
        };
    }
    return body;
}

void slip_player_restart_if_gone(SlipWorld *world)
{
    SlipState *state = world->state;
    if (state->player.handle.id == 0 || state->outcome == SLIP_OUTCOME_LOST ||
        slip_body_find(world, state->player.handle))
        return;

    SlipPoint point = slip_player_restart_point(world);
    const SlipBody *body = slip_player_spawn(world, point);
    if (!body)
        return;
    double safe_time = slip_pilot_fields(slip_body_kit(world, body))->safe_time;
    state->player.safe_until = state->tick + slip_ticks(safe_time);
    slip_view_center_on(world, point);
    if (!slip_is_zero(state->restart_scroll) || !slip_is_zero(world->level->scroll))
        state->scroll = state->restart_scroll;
    slip_crates_restore(world);
}

void slip_player_lose_life(SlipWorld *world, const SlipBody *body)
{
    SlipState *state = world->state;
    slip_gaps_mend_floors(world);
    if (state->options.invincible || state->outcome != SLIP_OUTCOME_PLAYING)
        return;
    state->lives--;
    if (state->lives <= 0)
        slip_world_end(world, SLIP_OUTCOME_LOST, body);
}

void slip_player_follow_tween(SlipWorld *world, SlipBody *body)
{
    SlipPlayer *player = &world->state->player;
    uint32_t tick = world->state->tick;
    SlipPoint plain = slip_body_kit(world, body)->half;
    double wanted = slip_tween_scale(&player->tween, tick);
    if (slip_tween_is_over(&player->tween, tick))
        player->crushes = false;
    if (body->destroyed || body->half.x == plain.x * wanted)
        return;

    double present = body->half.x / plain.x;
    double pace = fabs(wanted - slip_tween_scale(&player->tween, tick - 1));
    if (tick - player->tween.start == 1)
        pace = fabs(wanted - present);
    if (wanted > present)
        wanted = MIN(wanted, present + pace + SCALE_CATCH_UP);
    if (!slip_body_resize(world, body, slip_scale(plain, wanted)) &&
        wanted > present + SCALE_CATCH_UP)
        slip_body_resize(world, body, slip_scale(plain, present + SCALE_CATCH_UP));
}

static void enter_zones(SlipWorld *world, const SlipBody *body)
{
    const SlipLevel *level = world->level;
    int checkpoint = world->state->checkpoint;
    if (level->triggers.count > 0)
        slip_triggers_leave(world, slip_body_edges(body));
    uint32_t count =
        slip_area_index_find(level->zone_areas, slip_body_edges(body), NULL, world->found);
    for (uint32_t i = 0; i < count; i++) {
        const SlipZonePlan *zone = slip_zone_plan(level, world->found[i]);
        if (!slip_holds(world, zone->when))
            continue;
        if (zone->traits.restarts)
            checkpoint = (int)world->found[i];
        if (zone->trigger == SLIP_NONE)
            slip_gate_open(world, zone->gate);
        else if (slip_trigger_plan(level, zone->trigger)->by == SLIP_NONE)
            slip_trigger_enter(world, zone->trigger);
        if (zone->traits.wins && world->state->outcome == SLIP_OUTCOME_PLAYING) {
            world->state->goal = world->found[i] + 1;
            slip_world_end(world, SLIP_OUTCOME_WON, body);
        }
    }
    if (checkpoint != world->state->checkpoint) {
        world->state->checkpoint = checkpoint;
        world->state->restart_scroll = world->state->scroll;
        slip_body_emit(world, body, SLIP_EVENT_CHECKPOINT);
    }
}

/* As if it were at `center`. If that is the end of it, that is where its wreck lies. */
static void meet_level_at(SlipWorld *world, SlipBody *body, SlipPoint center)
{
    SlipBody passing = *body;
    passing.previous = passing.center = center;
    enter_zones(world, &passing);
    int harm = world->path.met_hazard ? 0 : slip_body_harm_from_terrain(world, &passing);
    if (harm == 0)
        return;
    world->path.met_hazard = true;
    slip_body_hurt(world, body, harm);
    if (body->destroyed)
        body->center = center;
}

/* It stops often enough that each of its boxes overlaps the one before. */
void slip_player_meet_level_until(SlipWorld *world, SlipBody *body, double time)
{
    SlipPoint limit = slip_fast_step(body);
    uint32_t legs = slip_path_legs(world, body);
    for (uint32_t leg = 0; leg < legs; leg++) {
        SlipPoint from = slip_path_corner(world, body, leg);
        SlipPoint to = slip_path_corner(world, body, leg + 1);
        double steps = MAX(fabs(to.x - from.x) / limit.x, fabs(to.y - from.y) / limit.y);
        uint32_t stops = (uint32_t)MIN(2 * steps, MOST_STOPS) + 1;
        for (uint32_t stop = 1; stop <= stops; stop++) {
            double share = (double)stop / stops;
            double now = (leg + share) / legs;
            if (now >= time || body->destroyed)
                return;
            if (now > world->path.met_until) {
                world->path.met_until = now;
                meet_level_at(world, body, slip_mix(from, to, share));
            }
        }
    }
}

void slip_player_meet_level(SlipWorld *world)
{
    SlipBody *body = slip_player_body(world);
    if (body && slip_body_is_fast(body))
        slip_player_meet_level_until(world, body, 1);
    if (!body || body->destroyed)
        return;
    meet_level_at(world, body, body->center);
    if (slip_body_edges(body).top > world->level->bounds.bottom)
        slip_body_destroy(world, body);
}
