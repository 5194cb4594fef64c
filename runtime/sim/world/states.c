#include "sim/world/states.h"

#include "sim/world/behaviour.h"
#include "sim/world/events.h"
#include "sim/world/mover.h"
#include "sim/world/variables.h"

#include <slipway/states.h>

static const SlipStatePlan *plan_of(const SlipWorld *world, const SlipBody *body)
{
    return slip_state_plan(world->level, slip_body_kit(world, body)->state);
}

/* Shields */

static int *blocks_of(const SlipWorld *world, const SlipBody *body)
{
    SlipBodyState *own = slip_body_state(world, body);
    return slip_kit_has_states(slip_body_kit(world, body)) && plan_of(world, body)->gives_shield
               ? &own->state_blocks
               : &own->own_blocks;
}

int slip_body_shield(const SlipWorld *world, const SlipBody *body)
{
    int full = slip_body_kit(world, body)->shield;
    return full > 0 ? MAX(full - *blocks_of(world, body), 0) : 0;
}

bool slip_body_block(SlipWorld *world, const SlipBody *body)
{
    if (slip_body_shield(world, body) == 0)
        return false;
    ++*blocks_of(world, body);
    return true;
}

/* Changing kit */

static bool have_same_values(const SlipLevel *level, const SlipKit *a, const SlipKit *b)
{
    for (uint32_t i = 0; i < MIN(a->values.count, b->values.count); i++) {
        const SlipValue *first = &level->values.items[a->values.first + i];
        const SlipValue *second = &level->values.items[b->values.first + i];
        if (first->number != second->number || first->text != second->text)
            return false;
    }
    return true;
}

/* A rider's place is kept on its boat. */
static void note_shift(SlipBody *body, SlipPoint from)
{
    if (body->maker == SLIP_MAKER_RIDER)
        body->local = slip_add(body->local, slip_subtract(body->center, from));
}

/* As at a spawn, but where it is. What becomes a shot is aimed the way that it was going. */
static void restart_behaviour(SlipWorld *world, SlipBody *body)
{
    const SlipKit *kit = slip_body_kit(world, body);
    const SlipBehaviour *behaviour = kit->behaviour;
    SlipPoint center = body->center;
    body->born = world->state->tick;
    body->fades_in = false;
    body->pose = SLIP_POSE_IDLE;
    body->velocity =
        behaviour->flight_speed ? slip_with_length(body->velocity, 1) : (SlipPoint){0, 0};
    if (!behaviour->walks) {
        body->grounded = false;
        body->carrier = SLIP_NO_SLOT;
    }
    /* A dive is kept in members of the body that a behaviour may use too. */
    if (behaviour->start && !body->diving)
        behaviour->start(world, body, kit->fields);
    if (behaviour->start_offset)
        body->center = center;
}

void slip_body_change_kit(SlipWorld *world, SlipBody *body, uint32_t kit)
{
    SlipState *state = world->state;
    const SlipKit *old = slip_body_kit(world, body);
    const SlipKit *fresh = slip_kit(world->level, kit);
    body->kit = kit;
    state->aiming_count += (fresh->behaviour->aim != NULL) - (old->behaviour->aim != NULL);

    /* An item that was thrown stays a shot. */
    if (body->category == old->category) {
        state->category_counts[old->category]--;
        state->category_counts[fresh->category]++;
        body->category = fresh->category;
    }
    if (!slip_is_zero(slip_subtract(fresh->half, old->half)))
        slip_body_state(world, body)->awaits_size = true;

    bool turns = plan_of(world, body)->gives_facing && body->left != fresh->left;
    if (turns)
        body->left = fresh->left;
    SlipPoint center = body->center;
    if (fresh->behaviour != old->behaviour || fresh->custom != old->custom)
        restart_behaviour(world, body);
    else if (fresh->behaviour->retune && (turns || !have_same_values(world->level, fresh, old)))
        fresh->behaviour->retune(world, body, old->fields, fresh->fields);
    note_shift(body, center);
}

/* Entering */

static void queue_on_enter(SlipWorld *world, const SlipBody *body)
{
    slip_actions_queue(world, plan_of(world, body)->on_enter, body, body->center);
}

void slip_body_state_start(SlipWorld *world, SlipBody *body)
{
    *slip_body_state(world, body) = (SlipBodyState){.entered = world->state->tick};
    if (!slip_kit_has_states(slip_body_kit(world, body)))
        return;
    if (body->maker != SLIP_MAKER_PLACEMENT || !slip_absentee_return(world, body))
        queue_on_enter(world, body);
}

static void enter(SlipWorld *world, SlipBody *body, uint32_t kit)
{
    SlipBodyState *own = slip_body_state(world, body);
    own->entered = world->state->tick;
    own->time = 0;
    own->state_blocks = 0;
    body->pose_tick = world->state->tick;
    slip_body_change_kit(world, body, kit);
    queue_on_enter(world, body);
}

bool slip_body_enter_state(SlipWorld *world, SlipBody *body, const char *name)
{
    int kit = slip_kit_find_state(world->level, slip_body_kit(world, body), name);
    if (kit == SLIP_NONE || !slip_body_interacts(body))
        return false;
    enter(world, body, (uint32_t)kit);
    return true;
}

bool slip_entity_set_state(SlipWorld *world, SlipHandle entity, const char *state)
{
    SlipBody *body = slip_body_find(world, entity);
    return body && slip_body_enter_state(world, body, state);
}

/* Live edits */

static bool is_on_enter(const SlipWorld *world, const SlipFiring *firing, const SlipBody *body)
{
    return body && firing->self.id == body->id && slip_kit_has_states(slip_body_kit(world, body)) &&
           firing->script == plan_of(world, body)->on_enter;
}

void slip_body_carry_on_enter(SlipWorld *world, const SlipBody *body, const SlipWorld *run,
                              const SlipBody *old)
{
    const SlipKit *kit = slip_body_kit(world, body);
    bool is_due =
        slip_kit_find_state(world->level, kit, slip_body_kit(run, old)->state_name) == SLIP_NONE;
    for (uint32_t i = 0; i < run->firings.count; i++)
        is_due |= is_on_enter(run, &run->firings.items[i], old);
    if (is_due && slip_kit_has_states(kit) && !body->destroyed)
        queue_on_enter(world, body);
}

void slip_firings_keep_on_enter(SlipWorld *world)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < world->firings.count; i++) {
        SlipFiring firing = world->firings.items[i];
        if (is_on_enter(world, &firing, slip_body_find(world, firing.self)))
            world->firings.items[kept++] = firing;
    }
    world->firings.count = kept;
}

/* Each tick */

static void follow_rules(SlipWorld *world, SlipBody *body)
{
    SlipSpan rules = plan_of(world, body)->rules;
    for (uint32_t i = 0; i < rules.count; i++) {
        const SlipRulePlan *rule = &world->level->rules.items[rules.first + i];
        if (slip_condition_holds(world, rule->when, body)) {
            enter(world, body, slip_body_kit(world, body)->states.first + rule->state);
            return;
        }
    }
}

/* What walls hold in keeps its old size until there is room for the new. Returns whether it did. */
static bool take_size(SlipWorld *world, SlipBody *body)
{
    const SlipKit *kit = slip_body_kit(world, body);
    SlipPoint half = kit->half;
    if (body->maker == SLIP_MAKER_PLAYER)
        half = slip_scale(half, slip_tween_scale(&world->state->player.tween, world->state->tick));
    if (body->maker == SLIP_MAKER_MEMBER ||
        !(kit->behaviour->walks || kit->behaviour->is_piloted)) {
        body->half = half;
        return true;
    }
    SlipPoint center = body->center;
    bool has_room = slip_body_resize(world, body, half);
    note_shift(body, center);
    return has_room;
}

/* A state's own lifetime counts from the way in, and its type's from the spawn. */
static bool has_expired(const SlipWorld *world, const SlipBody *body)
{
    const SlipBodyState *own = slip_body_state(world, body);
    uint32_t age = plan_of(world, body)->gives_lifetime ? own->time : own->age;
    return body->maker < SLIP_MAKER_PLAYER && age >= slip_body_kit(world, body)->lifetime;
}

static void run_body(SlipWorld *world, SlipBody *body)
{
    SlipBodyState *own = slip_body_state(world, body);
    own->age += own->age > 0 || body->born != world->state->tick;
    if (body->destroyed)
        return;
    if (own->entered != world->state->tick) {
        own->time++;
        follow_rules(world, body);
    }

    /* A game's own behaviour may have done anything as it started. */
    if (!slip_body_interacts(body))
        return;
    if (slip_body_state(world, body)->awaits_size && take_size(world, body))
        slip_body_state(world, body)->awaits_size = false;
    if (has_expired(world, body))
        slip_body_despawn(world, body);
}

void slip_states_run(SlipWorld *world)
{
    if (world->state->stateful_count == 0)
        return;
    for (SlipPass pass = slip_pass_begin(world); slip_pass_next(&pass);) {
        if (slip_kit_has_states(slip_body_kit(world, pass.body)) && !pass.body->gone)
            run_body(world, pass.body);
    }
}
