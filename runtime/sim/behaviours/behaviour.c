#include "sim/behaviours/behaviour.h"

#include "base/text.h"
#include "sim/sim.h"

#define ADDRESS_OF(name) &slip_##name##_behaviour,
#define SCHEMA_OF(name) &slip_##name##_behaviour.schema,

const SlipSchema *const *slip_behaviour_schemas(void)
{
    static const SlipSchema *const schemas[] = {SLIP_BEHAVIOURS(SCHEMA_OF) NULL};
    return schemas;
}

const SlipBehaviour *slip_behaviour_find(const char *name)
{
    static const SlipBehaviour *const behaviours[] = {SLIP_BEHAVIOURS(ADDRESS_OF)};
    for (size_t i = 0; i < G_N_ELEMENTS(behaviours); i++) {
        if (slip_name_equal(behaviours[i]->schema.name, name))
            return behaviours[i];
    }
    return NULL;
}

void slip_body_drift(SlipWorld *world, SlipBody *body, const void *fields)
{
    body->center = slip_add(body->center, slip_scale(body->velocity, SLIP_TICK_SECONDS));
}

const SlipBehaviour slip_drifting_behaviour = {.step = slip_body_drift};

void slip_body_fire_every(SlipWorld *world, const SlipBody *gunner, double interval, SlipPoint aim)
{
    int ammunition = slip_body_kit(world, gunner)->ammunition;
    if (ammunition == SLIP_NONE || !slip_body_interacts(gunner))
        return;
    uint32_t ticks = slip_ticks(interval);
    if (ticks > 0 && slip_body_age(world, gunner) % ticks == 0) {
        SlipSpawn shot = slip_shot_from(gunner, ammunition, aim);
        slip_body_fire(world, gunner, &shot);
    }
}
