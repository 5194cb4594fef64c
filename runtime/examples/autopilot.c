/* Plays a level with no window: runs right, hops and fires, and tells what happens.
 *
 *     cc autopilot.c $(pkg-config --cflags --libs slipway) -o autopilot
 *     ./autopilot harbour.slippack */
#include <slipway/slipway.h>
#include <stdio.h>
#include <stdlib.h>

#define SECONDS 30

/* A rule of our own: the player's shots shoot down the enemies'. */
static void shots_meet(SlipWorld *world, SlipHandle ours, SlipHandle theirs, void *data)
{
    slip_entity_damage(world, ours, 1);
    slip_entity_damage(world, theirs, 1);
}

/* Jumps at a wall, or where the floor ends. */
static SlipInput steer(const SlipWorld *world)
{
    SlipEntity player;
    if (!slip_world_find(world, slip_world_player(world), &player))
        return 0;

    const SlipLevel *level = slip_world_level(world);
    double ahead = player.box.x + player.box.width + 0.5;
    double feet = player.box.y + player.box.height;
    bool is_wall = slip_level_collision_at(level, (SlipPoint){ahead, feet - 0.5});
    bool is_floor = slip_level_collision_at(level, (SlipPoint){ahead, feet + 0.5});
    bool jumps = player.grounded ? is_wall || !is_floor : player.velocity.y < 0;
    return SLIP_INPUT_RIGHT | SLIP_INPUT_FIRE | (jumps ? SLIP_INPUT_JUMP : 0);
}

static void tell_events(const SlipWorld *world)
{
    size_t count = 0;
    const SlipEvent *events = slip_world_events(world, &count);
    for (size_t i = 0; i < count; i++) {
        const SlipEvent *event = &events[i];
        if (event->kind == SLIP_EVENT_DESTROY || event->kind == SLIP_EVENT_COLLECT)
            printf("tick %u: %s %s\n", event->tick, slip_event_kind_name(event->kind), event->type);
    }
}

static void play(SlipLevel *level)
{
    const SlipCommand heal = {
        .action = SLIP_ACTION_HEAL,
        .categories = SLIP_CATEGORY_BIT(SLIP_CATEGORY_PLAYER),
        .amount = 1,
    };
    SlipWorld *world = slip_world_new(level, NULL);
    while (slip_world_outcome(world) == SLIP_OUTCOME_PLAYING &&
           slip_world_tick(world) < SECONDS * SLIP_TICKS_PER_SECOND) {
        if (slip_world_tick(world) % SLIP_TICKS_PER_SECOND == 0)
            slip_world_push(world, &heal);
        slip_world_step(world, steer(world));
        tell_events(world);
    }
    printf("%s at tick %u, with a score of %d\n", slip_outcome_name(slip_world_outcome(world)),
           slip_world_tick(world), slip_world_status(world).score);
    slip_world_free(world);
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fprintf(stderr, "Usage: %s PACK|PROJECT|LEVEL\n", argv[0]);
        return 2;
    }

    SlipError *error = NULL;
    SlipLevel *level = NULL;
    SlipGame *game = slip_game_open(argv[1], &error);
    if (game) {
        slip_game_set_response(game, SLIP_CATEGORY_PLAYER_SHOT, SLIP_CATEGORY_ENEMY_SHOT,
                               shots_meet, NULL);
        level = slip_game_load_level(game, 0, &error);
        slip_game_free(game);
    }
    if (!level) {
        fprintf(stderr, "%s\n", slip_error_message(error));
        slip_error_free(error);
        return EXIT_FAILURE;
    }

    play(level);
    slip_level_unref(level);
    return EXIT_SUCCESS;
}
