/* Hides and shows the entities that have a `When`. */
#include "sim/world/conditions.h"

#include "sim/world/behaviour.h"
#include "sim/world/tick.h"

SlipConditionId slip_body_condition(const SlipWorld *world, const SlipBody *body)
{
    const SlipLevel *level = world->level;
    if (body->maker == SLIP_MAKER_PLACEMENT)
        return slip_placement_plan(level, body->source)->when;
    if (body->maker == SLIP_MAKER_MEMBER)
        return slip_wave_plan(level, slip_member_plan(level, body->source)->wave)->when;
    return SLIP_ALWAYS;
}

static void hide(SlipWorld *world, SlipBody *body)
{
    if (body->maker == SLIP_MAKER_MEMBER)
        world->member_slots[body->source] = SLIP_NO_SLOT;
    SLIP_ARRAY_ADD(world->hidden, *body);
    slip_body_take_out(world, body);
}

static SlipBody *show(SlipWorld *world, const SlipBody *hidden)
{
    SlipBody *body = slip_body_put_back(world, hidden);
    if (body->maker == SLIP_MAKER_MEMBER) {
        SlipPoint velocity = body->velocity;
        world->member_slots[body->source] = body->slot;
        slip_member_move(world, body);
        body->velocity = velocity;
    }
    slip_body_teleport(body, body->center);
    return body;
}

void slip_hidden_wait(SlipWorld *world)
{
    SlipEdges battlefield = slip_battlefield_edges(world);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < world->hidden.count; i++) {
        SlipBody *body = &world->hidden.items[i];
        body->born++;
        body->pose_tick++;
        body->hit_tick += body->was_hit;
        body->dive_tick += body->diving;
        if (body->maker == SLIP_MAKER_PLACEMENT &&
            !slip_body_stays(world, body, slip_body_kit(world, body), battlefield))
            slip_body_despawn(world, show(world, body));
        else
            world->hidden.items[kept++] = *body;
    }
    world->hidden.count = kept;
}

bool slip_hidden_recall(SlipWorld *world, uint32_t placement)
{
    for (uint32_t i = 0; i < world->hidden.count; i++) {
        const SlipBody *body = &world->hidden.items[i];
        if (body->maker == SLIP_MAKER_PLACEMENT && body->source == placement) {
            show(world, body);
            world->hidden.items[i] = world->hidden.items[--world->hidden.count];
            return true;
        }
    }
    return false;
}

/* An obstacle waits until its place is free, and is tried again in the next tick. */
static bool awaits_room(SlipWorld *world, const SlipBody *body)
{
    bool waits = body->category == SLIP_CATEGORY_OBSTACLE && !slip_obstacle_has_room(world, body);
    world->state->obstacle_waits |= waits;
    return waits;
}

static void show_the_hidden(SlipWorld *world)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < world->hidden.count; i++) {
        const SlipBody *body = &world->hidden.items[i];
        if (slip_holds(world, slip_body_condition(world, body)) && !awaits_room(world, body))
            show(world, body);
        else
            world->hidden.items[kept++] = *body;
    }
    world->hidden.count = kept;
}

/* A wreck is left to explode. */
void slip_presence_hide(SlipWorld *world)
{
    for (SlipPass pass = slip_pass_begin(world); slip_pass_next(&pass);) {
        if (!slip_holds(world, slip_body_condition(world, pass.body)) &&
            slip_body_interacts(pass.body))
            hide(world, pass.body);
    }
}

static void spawn_the_newly_present(SlipWorld *world)
{
    const SlipLevel *level = world->level;
    SlipEdges battlefield = slip_battlefield_edges(world);
    for (uint32_t i = 0; i < level->placements.count; i++) {
        const SlipPlacementPlan *plan = slip_placement_plan(level, i);
        if (!slip_has_turned(world, plan->when) || !slip_holds(world, plan->when))
            continue;
        /* A crate is in the level wherever the battlefield is. */
        bool is_due = slip_kit(level, plan->kit)->behaviour->is_pushed ||
                      slip_edges_touch(slip_placement_area(level, i), battlefield);
        SlipBody *body = is_due ? slip_placement_spawn(world, i) : NULL;
        if (body && awaits_room(world, body))
            hide(world, body);
    }
}

void slip_presence_update(SlipWorld *world, bool has_turned)
{
    if (!has_turned && !world->state->obstacle_waits)
        return;
    world->state->obstacle_waits = false;
    slip_presence_hide(world);
    show_the_hidden(world);
    if (has_turned)
        spawn_the_newly_present(world);
}
