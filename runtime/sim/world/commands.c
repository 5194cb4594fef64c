/* The command queue. */
#include "sim/world/tick.h"

bool slip_world_push(SlipWorld *world, const SlipCommand *command)
{
    const SlipLevel *level = world->level;
    if (world->commands.count >= SLIP_MAX_COMMANDS ||
        (uint32_t)command->action > SLIP_ACTION_CALL || !slip_is_within_reach(command->vector))
        return false;
    if (command->action == SLIP_ACTION_SPAWN &&
        (command->type < 0 || command->type >= slip_level_type_count(level)))
        return false;
    if (command->action == SLIP_ACTION_CALL &&
        (uint32_t)command->amount >= level->extensions->actions.count)
        return false;
    SLIP_ARRAY_ADD(world->commands, *command);
    return true;
}

static void act_on(SlipWorld *world, SlipBody *body, const SlipCommand *command)
{
    switch (command->action) {
    case SLIP_ACTION_CONTROL:
        body->buttons |= command->amount & SLIP_INPUT_ALL;
        break;
    case SLIP_ACTION_DAMAGE:
        slip_body_hurt(world, body, command->amount);
        break;
    case SLIP_ACTION_HEAL:
        slip_body_heal(world, body, command->amount);
        break;
    case SLIP_ACTION_DESTROY:
        slip_body_destroy(world, body);
        break;
    case SLIP_ACTION_DESPAWN:
        slip_body_despawn(world, body);
        break;
    case SLIP_ACTION_MOVE:
        slip_body_teleport(body, slip_add(body->center, command->vector));
        break;
    case SLIP_ACTION_SET_VELOCITY:
        body->velocity = command->vector;
        break;
    default:
        break; /* spawns and calls do not come here */
    }
}

static void run_on(SlipWorld *world, SlipBody *body, const SlipCommand *command)
{
    if (!body || !slip_body_interacts(body) ||
        !(command->categories & SLIP_CATEGORY_BIT(body->category)))
        return;
    if (command->action == SLIP_ACTION_CALL) {
        const SlipCustomAction *action = &world->level->extensions->actions.items[command->amount];
        action->act(world, slip_body_handle(body), command, action->data);
    } else if (!slip_body_is_chunk(body)) {
        act_on(world, body, command);
    }
}

SlipBody *slip_command_run(SlipWorld *world, const SlipCommand *command, const SlipSpawn *details)
{
    if (command->action == SLIP_ACTION_SPAWN) {
        SlipSpawn plain = slip_spawn_of(command->type, command->vector);
        return slip_body_spawn(world, details ? details : &plain);
    }
    if (command->only.id != 0) {
        run_on(world, slip_body_find(world, command->only), command);
        return NULL;
    }
    for (uint32_t i = 0; i < world->state->body_count; i++)
        run_on(world, slip_body_at(world, i), command);
    return NULL;
}

void slip_commands_run(SlipWorld *world, SlipInput input)
{
    const SlipBody *player = slip_player_body(world);
    if (player) {
        SlipCommand control = {
            .action = SLIP_ACTION_CONTROL,
            .categories = SLIP_ALL_CATEGORIES,
            .only = slip_body_handle(player),
            .amount = input,
        };
        slip_command_run(world, &control, NULL);
    }

    /* What these commands push in their turn waits for the next tick. */
    for (uint32_t waiting = world->commands.count; waiting > 0; waiting--) {
        SlipCommand command = world->commands.items[0];
        world->commands.count--;
        memmove(world->commands.items, world->commands.items + 1,
                world->commands.count * sizeof command);
        slip_command_run(world, &command, NULL);
    }
}
