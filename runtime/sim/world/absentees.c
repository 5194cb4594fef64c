/* Placed entities with states, while they are off the battlefield. */
#include "sim/world/states.h"

static SlipAbsentee *find(const SlipWorld *world, uint32_t placement)
{
    for (uint32_t i = 0; i < world->absentees.count; i++) {
        if (world->absentees.items[i].placement == placement)
            return &world->absentees.items[i];
    }
    return NULL;
}

static const SlipKit *start_kit(const SlipLevel *level, uint32_t placement)
{
    return slip_kit(level, slip_placement_plan(level, placement)->kit);
}

uint32_t slip_placement_kit(const SlipWorld *world, uint32_t placement)
{
    const SlipKit *start = start_kit(world->level, placement);
    const SlipAbsentee *absentee = slip_kit_has_states(start) ? find(world, placement) : NULL;
    return absentee ? start->states.first + absentee->state
                    : slip_placement_plan(world->level, placement)->kit;
}

void slip_absentee_leave(SlipWorld *world, const SlipBody *body)
{
    const SlipKit *kit = slip_body_kit(world, body);
    const SlipBodyState *own = slip_body_state(world, body);
    SlipAbsentee absentee = {
        .placement = body->source,
        .state =
            (uint32_t)slip_kit_find_state(world->level, kit, kit->state_name) - kit->states.first,
        .has_entered = true,
        .wounds = kit->hit_points - body->hit_points,
        .own_blocks = own->own_blocks,
        .state_blocks = own->state_blocks,
    };
    SLIP_ARRAY_ADD(world->absentees, absentee);
}

bool slip_absentee_return(SlipWorld *world, SlipBody *body)
{
    SlipAbsentee *found = find(world, body->source);
    if (!found)
        return false;
    SlipAbsentee absentee = *found;
    *found = world->absentees.items[--world->absentees.count];

    /* It was placed at the size that it starts with, and takes its state's from there. */
    SlipBodyState *own = slip_body_state(world, body);
    body->half = start_kit(world->level, body->source)->half;
    own->awaits_size = true;
    own->own_blocks = absentee.own_blocks;
    own->state_blocks = absentee.state_blocks;
    body->hit_points = MAX(body->hit_points - absentee.wounds, 1);
    return absentee.has_entered;
}

static SlipBody *find_body(const SlipWorld *world, uint32_t placement)
{
    for (SlipPass pass = slip_pass_begin(world); slip_pass_next(&pass);) {
        if (pass.body->maker == SLIP_MAKER_PLACEMENT && pass.body->source == placement &&
            !pass.body->gone)
            return pass.body;
    }
    return NULL;
}

bool slip_placement_enter_state(SlipWorld *world, uint32_t placement, const char *name)
{
    if (world->placements[placement] != SLIP_PLACEMENT_WAITING) {
        SlipBody *body = find_body(world, placement);
        return body && slip_body_enter_state(world, body, name);
    }

    const SlipKit *start = start_kit(world->level, placement);
    int kit = slip_kit_find_state(world->level, start, name);
    if (kit == SLIP_NONE)
        return false;
    if (!find(world, placement))
        SLIP_ARRAY_ADD(world->absentees, (SlipAbsentee){.placement = placement});
    SlipAbsentee *absentee = find(world, placement);
    absentee->state = (uint32_t)kit - start->states.first;
    absentee->has_entered = false;
    absentee->state_blocks = 0;
    return true;
}

void slip_absentees_carry_over(SlipWorld *world, const SlipWorld *run, const int *in_edited)
{
    for (uint32_t i = 0; i < run->absentees.count; i++) {
        const SlipAbsentee *from = &run->absentees.items[i];
        int placement = in_edited[from->placement];
        if (placement == SLIP_NONE)
            continue;
        const SlipKit *old = slip_kit(run->level, slip_placement_kit(run, from->placement));
        const SlipKit *start = start_kit(world->level, placement);
        int kit = slip_kit_find_state(world->level, start, old->state_name);
        if (kit == SLIP_NONE || start->name_hash != old->name_hash)
            continue;

        SlipAbsentee absentee = {.placement = placement, .state = kit - start->states.first};
        SlipAbsentee *to = &absentee;
        SLIP_ABSENTEE_FIELDS(SLIP_CARRY_FIELD)
        SLIP_ARRAY_ADD(world->absentees, absentee);
    }
}
