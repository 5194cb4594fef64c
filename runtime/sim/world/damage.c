/* Harm, and what is left of a body that has had too much: a wreck, its drops, and then nothing. */
#include "sim/world/behaviour.h"
#include "sim/world/events.h"
#include "sim/world/states.h"
#include "sim/world/tick.h"

#define WRECK_TICKS 20
#define PLAYER_WRECK_TICKS 30

/* Drops lie this far apart, in tiles, so that each can be seen. */
#define DROP_SPACING 0.75

static bool is_safe(const SlipWorld *world)
{
    const SlipState *state = world->state;
    return state->options.invincible || state->outcome != SLIP_OUTCOME_PLAYING ||
           state->tick < state->player.safe_until;
}

bool slip_body_hurt(SlipWorld *world, SlipBody *body, int amount)
{
    SlipState *state = world->state;
    bool is_player = body->maker == SLIP_MAKER_PLAYER;
    if (amount <= 0 || !slip_body_interacts(body) || slip_body_is_chunk(body) ||
        (is_player && is_safe(world)) || slip_body_kit(world, body)->invulnerable)
        return false;

    if (!slip_body_block(world, body))
        body->hit_points -= MIN(amount, body->hit_points);
    body->was_hit = true;
    body->hit_tick = state->tick;
    slip_body_emit(world, body, SLIP_EVENT_HIT);
    slip_body_react(world, body, SLIP_REACTION_HIT);
    if (is_player) {
        double safe_time = slip_pilot_fields(slip_body_kit(world, body))->safe_time;
        state->player.safe_until = state->tick + slip_ticks(safe_time);
    }
    if (body->hit_points == 0)
        slip_body_destroy(world, body);
    return true;
}

void slip_body_heal(SlipWorld *world, SlipBody *body, int amount)
{
    int missing = slip_body_kit(world, body)->hit_points - body->hit_points;
    body->hit_points += CLAMP(amount, 0, missing);
}

void slip_world_add_score(SlipWorld *world, int points)
{
    int64_t score = (int64_t)world->state->score + points;
    world->state->score = (int)CLAMP(score, INT32_MIN, INT32_MAX);
}

static void stop_interacting(SlipWorld *world, SlipBody *body)
{
    body->destroyed = true;
    body->velocity = (SlipPoint){0, 0};
    world->state->has_wrecks = true;
    slip_body_retire(world, body);
}

void slip_body_destroy(SlipWorld *world, SlipBody *body)
{
    if (!slip_body_interacts(body))
        return;
    body->hit_points = 0;
    slip_body_react(world, body, SLIP_REACTION_DESTROY);
    stop_interacting(world, body);
    body->pose = SLIP_POSE_DESTROY;
    body->pose_tick = world->state->tick;
    slip_body_emit(world, body, SLIP_EVENT_DESTROY);

    if (body->maker == SLIP_MAKER_PLAYER)
        slip_player_lose_life(world, body);
    else
        slip_world_add_score(world, slip_body_kit(world, body)->score);
}

static bool has_fallen_out(const SlipWorld *world, const SlipBody *body, const SlipKit *kit)
{
    return world->level->traits->has_gravity && !kit->behaviour->course &&
           (body->category == SLIP_CATEGORY_ENEMY || body->category == SLIP_CATEGORY_OBSTACLE) &&
           body->velocity.y > 0 && slip_body_edges(body).top >= world->level->bounds.bottom;
}

void slip_body_leave(SlipWorld *world, SlipBody *body)
{
    const SlipKit *kit = slip_body_kit(world, body);
    if (kit->reactions[SLIP_REACTION_DESTROY] != SLIP_NO_SCRIPT && slip_body_interacts(body) &&
        has_fallen_out(world, body, kit)) {
        body->hit_points = 0;
        slip_body_react(world, body, SLIP_REACTION_DESTROY);
        /* A crate is never gone for good, since the player may need it. */
        if (!kit->behaviour->is_pushed)
            stop_interacting(world, body);
    }
    slip_body_despawn(world, body);
}

void slip_body_spend(SlipWorld *world, SlipBody *body)
{
    if (!slip_body_interacts(body))
        return;
    stop_interacting(world, body);
    body->marked = true;

    /* A shot that bursts leaves its companion. A bomb that is picked up does not. */
    body->dropped = body->category == SLIP_CATEGORY_PICKUP;
}

static void leave_remains(SlipWorld *world, SlipBody *body)
{
    const SlipKit *kit = slip_body_kit(world, body);
    body->dropped = true;
    if (kit->companion != SLIP_NONE) {
        SlipSpawn companion = slip_spawn_of(kit->companion, body->center);
        slip_body_spawn(world, &companion);
    }

    SlipSpan drops = slip_kit_form(world->level, kit)->drops;
    int count = 0;
    for (uint32_t i = 0; i < drops.count; i++) {
        const SlipDropPlan *drop = &world->level->drops.items[drops.first + i];
        if (slip_world_random(world) >= drop->chance)
            continue;
        /* The middle, then right, left, farther right... */
        int place = count % 2 == 1 ? (count + 1) / 2 : -count / 2;
        SlipPoint center = {body->center.x + place * DROP_SPACING, body->center.y};
        SlipSpawn spawn = slip_spawn_of(drop->type, center);
        slip_body_spawn(world, &spawn);
        count++;
    }
}

static bool has_burnt_out(const SlipWorld *world, const SlipBody *body)
{
    uint32_t duration = body->maker == SLIP_MAKER_PLAYER ? PLAYER_WRECK_TICKS : WRECK_TICKS;
    return world->state->tick - body->pose_tick >= duration;
}

void slip_wrecks_remove(SlipWorld *world)
{
    SlipState *state = world->state;
    if (!state->has_wrecks)
        return;
    state->has_wrecks = false;

    for (SlipPass pass = slip_pass_begin(world); slip_pass_next(&pass);) {
        SlipBody *body = pass.body;
        if (body->stopped)
            slip_body_spend(world, body);
        if (!body->destroyed || body->gone)
            continue;
        if (!body->dropped)
            leave_remains(world, body);
        body->marked = body->marked || has_burnt_out(world, body);
        if (body->marked)
            slip_body_despawn(world, body);
        else
            state->has_wrecks = true;
    }
}
