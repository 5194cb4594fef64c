#include "sim/behaviours/behaviour.h"

#include "portable/first_release.h"
#include "sim/plan/names.h"
#include "sim/world/mover.h"
#include "sim/world/tick.h"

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
    if (!behaviour->name || !behaviour->step || behaviour->state_size > SLIP_MAX_BEHAVIOUR_STATE)
        return false;
    const SlipBehaviour *built_in = slip_behaviour_find(behaviour->name);
    if (built_in && slip_first_release_keys(built_in->schema.name))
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

SlipPoint slip_body_toward_player(const SlipWorld *world, const SlipBody *body)
{
    const SlipBody *player = slip_player_body(world);
    SlipPoint toward = player ? slip_subtract(player->center, body->center) : (SlipPoint){0, 1};
    return slip_with_length(toward, 1);
}

void slip_body_fire_ahead(SlipWorld *world, const SlipBody *gunner, double interval, bool aims)
{
    if (slip_body_kit(world, gunner)->ammunition == SLIP_NONE)
        return;
    SlipPoint ahead = {gunner->left ? -1 : 1, 0};
    slip_body_fire_every(world, gunner, interval,
                         aims ? slip_body_toward_player(world, gunner) : ahead);
}

void slip_body_patrol(SlipWorld *world, SlipBody *body, double stride)
{
    SlipMover mover = slip_mover_begin(world, body, stride + SLIP_CONTACT, SLIP_DEFAULT_MAX_SLOPE);
    double start = body->center.x;
    SlipPoint step = {mover.pace * (body->left ? -stride : stride), 0};
    /* With no room either way it stands still, and does not shiver from side to side. */
    if (!slip_mover_go_straight(&mover, step) &&
        slip_mover_go_straight(&mover, slip_scale(step, -1)))
        body->left = !body->left;
    body->velocity = (SlipPoint){(body->center.x - start) * SLIP_TICKS_PER_SECOND, 0};
    if (mover.crushed)
        slip_body_hurt(world, body, SLIP_CRUSH_DAMAGE);
}
