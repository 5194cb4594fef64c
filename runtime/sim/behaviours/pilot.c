#include "sim/behaviours/pilot.h"

/* The player's shots start inside it, so that none appears beyond a thin wall. */
static bool launch(SlipWorld *world, const SlipBody *body, int kit, SlipPoint aim, bool thrown)
{
    SlipSpawn shot = slip_spawn_of(slip_kit(world->level, kit)->type_index, body->center);
    shot.kit = (uint32_t)kit;
    shot.aim = aim;
    shot.thrown = thrown;
    return slip_body_fire(world, body, &shot) != NULL;
}

static void use_item(SlipWorld *world, const SlipBody *body, SlipPoint aim)
{
    SlipPlayer *player = &world->state->player;
    int missile = slip_body_kit(world, body)->linked;
    if (player->item != SLIP_NONE) {
        if (launch(world, body, player->item, aim, true))
            player->item = SLIP_NONE;
    } else if (player->missiles > 0 && missile != SLIP_NONE) {
        if (launch(world, body, missile, aim, false))
            player->missiles--;
    }
}

void slip_pilot_use_weapons(SlipWorld *world, const SlipBody *body, SlipPoint aim)
{
    SlipPlayer *player = &world->state->player;
    const SlipKit *kit = slip_body_kit(world, body);
    uint32_t tick = world->state->tick;
    if (body->destroyed)
        return;

    if (slip_pilot_holds(body, SLIP_INPUT_FIRE) && kit->ammunition != SLIP_NONE &&
        tick >= player->reloaded_at) {
        launch(world, body, kit->ammunition, aim, false);
        player->reloaded_at = tick + slip_ticks(slip_pilot_fields(kit)->fire_interval);
    }
    if (slip_pilot_pressed(world, body) & SLIP_INPUT_ITEM)
        use_item(world, body, aim);
    player->held = body->buttons;
}
