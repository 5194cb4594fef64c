/* The built-in table of what happens when two categories meet. */
#include "sim/world/behaviour.h"
#include "sim/world/events.h"
#include "sim/world/path.h"
#include "sim/world/tick.h"

/* Feet that were no deeper than this into an enemy's top, a tick ago, came from above. */
#define STOMP_DEPTH 0.3

/* A player who is bouncing out of an enemy is not hurt by it on the way. */
#define STOMP_GRACE_TICKS 10

#define KNOCKBACK_SPEED 6.0

static bool came_from_above(const SlipBody *player, const SlipBody *enemy)
{
    double feet = player->previous.y + player->half.y;
    double head = enemy->previous.y - enemy->half.y;
    return feet <= head + MIN(STOMP_DEPTH, enemy->half.y) && !player->grounded;
}

static bool is_giant(const SlipWorld *world, const SlipBody *player)
{
    return player->maker == SLIP_MAKER_PLAYER && world->state->player.crushes;
}

static bool can_stomp(const SlipWorld *world, const SlipBody *player)
{
    return player->maker == SLIP_MAKER_PLAYER && slip_body_kit(world, player)->behaviour->bounce;
}

/* A fast body may have passed through the other by now. */
static bool is_left_of(const SlipBody *body, const SlipBody *other)
{
    if (slip_body_is_fast(body) || slip_body_is_fast(other))
        return body->previous.x < other->previous.x;
    return body->center.x < other->center.x;
}

static void player_meets_harm(SlipWorld *world, SlipBody *player, SlipBody *harm)
{
    bool is_fading_in = harm->fades_in && slip_body_age(world, harm) < SLIP_FADE_IN_TICKS;
    if (is_fading_in || !slip_body_hurt(world, player, slip_body_kit(world, harm)->damage))
        return;
    if (can_stomp(world, player) && !player->destroyed) {
        double away = is_left_of(player, harm) ? -1 : 1;
        player->velocity = (SlipPoint){away * KNOCKBACK_SPEED, -KNOCKBACK_SPEED};
        world->state->player.rising = false;
    }
}

static void player_meets_enemy(SlipWorld *world, SlipBody *player, SlipBody *enemy)
{
    SlipPlayer *life = &world->state->player;
    uint32_t tick = world->state->tick;
    bool has_just_stomped = life->stomp_until == tick + STOMP_GRACE_TICKS;
    bool is_bouncing = tick < life->stomp_until && !has_just_stomped;

    if (is_giant(world, player)) {
        slip_body_hurt(world, enemy, enemy->hit_points);
    } else if (is_bouncing) {
        return;
    } else if (can_stomp(world, player) && came_from_above(player, enemy)) {
        slip_body_hurt(world, enemy, slip_body_kit(world, player)->damage);
        slip_body_kit(world, player)->behaviour->bounce(world, player);
        life->stomp_until = tick + STOMP_GRACE_TICKS;
    } else {
        player_meets_harm(world, player, enemy);
    }
}

static void player_meets_pickup(SlipWorld *world, SlipBody *player, SlipBody *pickup)
{
    const SlipKit *kit = slip_body_kit(world, pickup);
    if (player->maker != SLIP_MAKER_PLAYER ||
        (kit->behaviour->collect && !kit->behaviour->collect(world, pickup, player)))
        return;
    slip_world_add_score(world, kit->score);
    slip_body_emit(world, pickup, SLIP_EVENT_COLLECT);
    slip_body_react(world, pickup, SLIP_REACTION_COLLECT);
    slip_body_spend(world, pickup);
}

static void shot_meets_target(SlipWorld *world, SlipBody *shot, SlipBody *target)
{
    slip_body_hurt(world, target, slip_body_kit(world, shot)->damage);
    slip_body_spend(world, shot);
}

/* Also forgets the blasts that are over. */
static bool has_scorched(SlipWorld *world, const SlipBody *blast, const SlipBody *victim)
{
    SlipScorch *scorches = world->scorches.items;
    for (uint32_t i = world->scorches.count; i-- > 0;) {
        const SlipScorch *scorch = &scorches[i];
        if (scorch->blast.id == blast->id && scorch->victim == victim->id)
            return true;
        if (!slip_body_find(world, scorch->blast))
            scorches[i] = scorches[--world->scorches.count];
    }
    return false;
}

static void blast_meets_victim(SlipWorld *world, SlipBody *blast, SlipBody *victim)
{
    if (has_scorched(world, blast, victim) ||
        !slip_body_hurt(world, victim, slip_body_kit(world, blast)->damage) || victim->destroyed)
        return;
    SlipScorch scorch = {slip_body_handle(blast), victim->id};
    SLIP_ARRAY_ADD(world->scorches, scorch);
}

SlipResponse slip_built_in_response(SlipCategory first, SlipCategory second)
{
    static const SlipResponse table[SLIP_CATEGORY_COUNT][SLIP_CATEGORY_COUNT] = {
        [SLIP_CATEGORY_PLAYER][SLIP_CATEGORY_ENEMY] = player_meets_enemy,
        [SLIP_CATEGORY_PLAYER][SLIP_CATEGORY_HAZARD] = player_meets_harm,
        [SLIP_CATEGORY_PLAYER][SLIP_CATEGORY_PICKUP] = player_meets_pickup,
        [SLIP_CATEGORY_ENEMY_SHOT][SLIP_CATEGORY_PLAYER] = shot_meets_target,
        [SLIP_CATEGORY_PLAYER_SHOT][SLIP_CATEGORY_ENEMY] = shot_meets_target,
        [SLIP_CATEGORY_BLAST][SLIP_CATEGORY_PLAYER] = blast_meets_victim,
        [SLIP_CATEGORY_BLAST][SLIP_CATEGORY_ENEMY] = blast_meets_victim,
    };
    return table[first][second];
}
