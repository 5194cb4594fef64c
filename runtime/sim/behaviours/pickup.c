/* Hangs still, and refills the player. Its score, like any pickup's, is a field of its type. */
#include "sim/behaviours/behaviour.h"
#include "sim/world/tick.h"

#define MOST_MISSILES 999

typedef struct {
    int heal, missiles;
} Pickup;

static const SlipField FIELDS[] = {
    {
        .key = "heal",
        .kind = SLIP_FIELD_INTEGER,
        .offset = offsetof(Pickup, heal),
        .max = 1000000,
        .label = N_("Heal"),
        .help = N_("How many hit points it gives back"),
    },
    {
        .key = "missiles",
        .kind = SLIP_FIELD_INTEGER,
        .offset = offsetof(Pickup, missiles),
        .max = MOST_MISSILES,
        .label = N_("Missiles"),
        .help = N_("How many missiles it gives"),
    },
};

static bool collect(SlipWorld *world, const SlipBody *body, SlipBody *player)
{
    const Pickup *pickup = slip_body_kit(world, body)->fields;
    int *missiles = &world->state->player.missiles;
    slip_body_heal(world, player, pickup->heal);
    *missiles = MIN(*missiles + pickup->missiles, MOST_MISSILES);
    return true;
}

const SlipBehaviour slip_pickup_behaviour = {
    .schema =
        {
            .name = "pickup",
            .label = N_("Pickup"),
            .help = N_("Hangs still, and gives hit points or missiles"),
            SLIP_SCHEMA_OF(Pickup, FIELDS),
        },
    .step = slip_body_drift,
    .collect = collect,
};
