/* Who is in each trigger, and the events that follow when that changes. */
#include "sim/world/events.h"

#include "sim/world/path.h"
#include "sim/world/tick.h"

static const SlipZonePlan *zone_of(const SlipWorld *world, uint32_t trigger)
{
    return slip_zone_plan(world->level, slip_trigger_plan(world->level, trigger)->zone);
}

static bool can_fire(const SlipWorld *world, uint32_t trigger, SlipTriggerEvent event)
{
    const SlipTriggerPlan *plan = slip_trigger_plan(world->level, trigger);
    return plan->scripts[event] != SLIP_NO_SCRIPT &&
           !(plan->once && (world->triggers[trigger] & 1U << event)) &&
           slip_holds(world, zone_of(world, trigger)->when);
}

static void fire(SlipWorld *world, uint32_t trigger, SlipTriggerEvent event)
{
    const SlipTriggerPlan *plan = slip_trigger_plan(world->level, trigger);
    if (!can_fire(world, trigger, event))
        return;
    if (plan->once)
        world->triggers[trigger] |= 1U << event;
    slip_actions_queue(world, plan->scripts[event], NULL, zone_of(world, trigger)->origin.point);
}

void slip_trigger_enter(SlipWorld *world, uint32_t trigger)
{
    slip_gate_open(world, zone_of(world, trigger)->gate);
    if (!(world->triggers[trigger] & SLIP_TRIGGER_OCCUPIED))
        fire(world, trigger, SLIP_TRIGGER_ENTER);
    world->triggers[trigger] |= SLIP_TRIGGER_OCCUPIED;
}

/* One that has left the level is empty too, but does nothing about it. */
static void leave(SlipWorld *world, uint32_t trigger)
{
    world->triggers[trigger] &= ~SLIP_TRIGGER_OCCUPIED;
    fire(world, trigger, SLIP_TRIGGER_EXIT);
}

static bool holds_box(const SlipWorld *world, uint32_t trigger, SlipEdges box)
{
    const SlipZonePlan *zone = zone_of(world, trigger);
    return slip_edges_touch(zone->area, box) && slip_holds(world, zone->when);
}

void slip_triggers_leave(SlipWorld *world, SlipEdges player)
{
    for (uint32_t i = 0; i < world->level->triggers.count; i++) {
        if ((world->triggers[i] & SLIP_TRIGGER_OCCUPIED) &&
            slip_trigger_plan(world->level, i)->by == SLIP_NONE && !holds_box(world, i, player))
            leave(world, i);
    }
}

/* Entities */

/* What stands on a plate presses it, but a crate on the next tile does not. */
static bool is_inside(const SlipWorld *world, const SlipZonePlan *zone, const SlipBody *body)
{
    SlipEdges box = slip_edges_grow(slip_body_edges(body), -SLIP_CONTACT);
    if (world->level->traits->has_gravity)
        box.bottom += 2 * SLIP_CONTACT;
    return slip_edges_touch(zone->area, box);
}

static bool has_passed_through(const SlipWorld *world, const SlipZonePlan *zone,
                               const SlipBody *body)
{
    SlipBox area = slip_box_of(zone->area);
    SlipBody still = {.center = slip_box_middle(area),
                      .previous = slip_box_middle(area),
                      .half = {area.width / 2, area.height / 2}};
    return slip_body_is_fast(body) && slip_paths_meet(world, body, &still) != SLIP_NO_MEETING;
}

static void count_entity(SlipWorld *world, const SlipBody *body, int type)
{
    const SlipLevel *level = world->level;
    SlipEdges reach = slip_edges_grow(slip_path_edges(world, body), SLIP_CONTACT);
    uint32_t count = slip_area_index_find(level->zone_areas, reach, NULL, world->found);
    for (uint32_t i = 0; i < count; i++) {
        const SlipZonePlan *zone = slip_zone_plan(level, world->found[i]);
        if (zone->trigger == SLIP_NONE || slip_trigger_plan(level, zone->trigger)->by != type ||
            !slip_holds(world, zone->when))
            continue;
        if (is_inside(world, zone, body))
            world->triggers[zone->trigger] |= SLIP_TRIGGER_HELD;
        else if (!has_passed_through(world, zone, body))
            continue;
        slip_trigger_enter(world, (uint32_t)zone->trigger);
    }
}

static void count_entities(SlipWorld *world)
{
    const SlipLevel *level = world->level;
    for (SlipPass pass = slip_pass_begin(world); slip_pass_next(&pass);) {
        int type = slip_body_kit(world, pass.body)->type_index;
        if (type != SLIP_NONE && level->types.items[type].sets_off_triggers &&
            slip_body_interacts(pass.body))
            count_entity(world, pass.body, type);
    }
    for (uint32_t i = 0; i < level->triggers.count; i++) {
        if ((world->triggers[i] & (SLIP_TRIGGER_OCCUPIED | SLIP_TRIGGER_HELD)) ==
                SLIP_TRIGGER_OCCUPIED &&
            slip_trigger_plan(level, i)->by != SLIP_NONE)
            leave(world, i);
        world->triggers[i] &= ~SLIP_TRIGGER_HELD;
    }
}

/* Use */

static bool can_use(const SlipWorld *world, uint32_t trigger, const SlipBody *player)
{
    return can_fire(world, trigger, SLIP_TRIGGER_USE) &&
           holds_box(world, trigger, slip_body_edges(player));
}

bool slip_world_can_use(const SlipWorld *world, SlipInput *button)
{
    const SlipBody *player = slip_player_body(world);
    if (button)
        *button = slip_use_button(world->level);
    if (!player || world->state->outcome != SLIP_OUTCOME_PLAYING)
        return false;
    for (uint32_t i = 0; i < world->level->triggers.count; i++) {
        if (can_use(world, i, player))
            return true;
    }
    return false;
}

static void use_triggers(SlipWorld *world, const SlipBody *player, SlipInput input)
{
    bool was_held = world->state->holds_use;
    world->state->holds_use = input & slip_use_button(world->level);
    if (!player || was_held || !world->state->holds_use)
        return;
    for (uint32_t i = 0; i < world->level->triggers.count; i++) {
        if (can_use(world, i, player))
            fire(world, i, SLIP_TRIGGER_USE);
    }
}

void slip_triggers_run(SlipWorld *world, SlipInput input)
{
    static const SlipEdges nowhere = {INFINITY, INFINITY, INFINITY, INFINITY};
    const SlipBody *player = slip_player_body(world);
    if (!player)
        slip_triggers_leave(world, nowhere);
    if (world->level->has_entity_triggers)
        count_entities(world);
    if (world->level->has_use_triggers)
        use_triggers(world, player, input);
}
