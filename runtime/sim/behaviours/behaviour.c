#include "sim/behaviours/behaviour.h"

#include "sim/plan/names.h"

#define ADDRESS_OF(name) &slip_##name##_behaviour,

const SlipBehaviour *slip_behaviour_find(const char *name)
{
    static const SlipBehaviour *const behaviours[] = {SLIP_BEHAVIOURS(ADDRESS_OF)};
    for (size_t i = 0; i < SLIP_COUNT_OF(behaviours); i++) {
        if (slip_ascii_names_match(behaviours[i]->schema.name, name))
            return behaviours[i];
    }
    return NULL;
}

bool slip_extensions_add_behaviour(SlipExtensions *extensions, const SlipCustomBehaviour *behaviour)
{
    if (!behaviour->name || !behaviour->step || behaviour->state_size > SLIP_MAX_BEHAVIOUR_STATE ||
        slip_behaviour_find(behaviour->name))
        return false;
    for (uint32_t i = 0; i < extensions->behaviours.count; i++) {
        if (slip_ascii_names_match(extensions->behaviours.items[i].name, behaviour->name))
            return false;
    }
    slip_extensions_keep_behaviour(extensions, *behaviour);
    return true;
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
