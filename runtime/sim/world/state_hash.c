/* The state hash, field by field. docs/gameplay.md has the same list.
 *
 * It leaves out looks, and which slot an entity has, so that neither new art nor a pool that is
 * resized without overflowing changes it. Platforms follow from the clock and the gates. */
#include "sim/world/world.h"

static void hash_integers(SlipHash *hash, const int64_t *values, size_t count)
{
    for (size_t i = 0; i < count; i++)
        slip_hash_integer(hash, (uint64_t)values[i]);
}

#define HASH_INTEGERS(hash, ...)                                                                   \
    hash_integers((hash), (const int64_t[]){__VA_ARGS__},                                          \
                  sizeof((const int64_t[]){__VA_ARGS__}) / sizeof(int64_t))

static void hash_player(SlipHash *hash, const SlipWorld *world)
{
    const SlipPlayer *player = &world->state->player;
    const SlipTween *tween = &player->tween;
    HASH_INTEGERS(hash, player->handle.id, player->held, player->rising, player->crushes,
                  player->safe_until, player->stomp_until, player->reloaded_at,
                  player->can_jump_until, player->wants_jump_until, player->missiles);
    slip_hash_number(hash, player->carried_speed);
    if (player->item != SLIP_NONE)
        slip_hash_integer(hash, slip_kit(world->level, player->item)->name_hash);
    slip_hash_point(hash, (SlipPoint){tween->from, tween->target});
    HASH_INTEGERS(hash, tween->start, tween->grow, tween->hold, tween->shrink);
}

static void hash_body(SlipHash *hash, const SlipWorld *world, const SlipBody *body)
{
    const SlipKit *kit = slip_body_kit(world, body);
    slip_hash_integer(hash, kit->name_hash);
    slip_hash_point(hash, body->center);
    slip_hash_point(hash, body->half);
    slip_hash_point(hash, body->velocity);
    HASH_INTEGERS(hash, body->id, body->born, body->category, body->maker, body->source,
                  body->hit_points, body->left, body->grounded, body->destroyed);
    if (body->diving)
        HASH_INTEGERS(hash, body->dive_tick, body->mirrored);

    const guint8 *memory = kit->custom ? slip_body_memory(world, body) : NULL;
    for (size_t i = 0; memory && i < kit->custom->state_size; i++)
        slip_hash_integer(hash, memory[i]);
}

static void hash_makers(SlipHash *hash, const SlipWorld *world)
{
    const SlipLevel *level = world->level;
    for (guint i = 0; i < level->spawners->len; i++)
        HASH_INTEGERS(hash, world->spawners[i].clock, world->spawners[i].spawned);
    for (guint i = 0; i < level->berth_count; i++) {
        const SlipBerth *berth = &world->berths[i];
        if (berth->phase != SLIP_BERTH_EMPTY)
            HASH_INTEGERS(hash, berth->number, berth->phase, berth->layout);
    }
    for (guint i = 0; i < level->waves->len; i++) {
        const SlipWave *wave = &world->waves[i];
        HASH_INTEGERS(hash, wave->phase, wave->since, wave->last_shot, wave->last_dive);
        slip_hash_point(hash, wave->point);
        slip_hash_number(hash, wave->hurried);
    }
    for (guint gate = 1; gate <= g_hash_table_size(level->gates); gate++)
        slip_hash_integer(hash, world->gate_ticks[gate]);
}

static void hash_lists(SlipHash *hash, const SlipWorld *world)
{
    const GArray *commands = world->lists[SLIP_LIST_COMMANDS];
    for (guint i = 0; i < commands->len; i++) {
        const SlipCommand *command = &g_array_index(commands, SlipCommand, i);
        HASH_INTEGERS(hash, command->action, command->categories, command->only.id, command->type,
                      command->amount);
        slip_hash_point(hash, command->vector);
    }
    const GArray *scorches = world->lists[SLIP_LIST_SCORCHES];
    for (guint i = 0; i < scorches->len; i++) {
        const SlipScorch *scorch = &g_array_index(scorches, SlipScorch, i);
        HASH_INTEGERS(hash, scorch->blast.id, scorch->victim);
    }
}

uint64_t slip_world_hash(const SlipWorld *world)
{
    const SlipState *state = world->state;
    SlipHash hash = 0;
    slip_hash_integer(&hash, state->random);
    slip_hash_integer(&hash, state->gone_digest);
    HASH_INTEGERS(&hash, state->tick, state->spawn_count, state->outcome, state->score,
                  state->lives, state->checkpoint);
    slip_hash_point(&hash, state->view);
    slip_hash_number(&hash, state->lead);
    hash_player(&hash, world);
    hash_makers(&hash, world);
    hash_lists(&hash, world);
    for (uint32_t i = slip_first_actor(world); i < state->body_count; i++)
        hash_body(&hash, world, slip_body_at(world, i));
    return hash;
}
