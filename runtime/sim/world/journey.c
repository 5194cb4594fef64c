/* Where a run comes in, and where it leads. */
#include "sim/plan/names.h"
#include "sim/world/arrival.h"
#include "sim/world/variables.h"

size_t slip_level_entry_count(const SlipLevel *level)
{
    return level->entries.count;
}

const char *slip_level_entry_name(const SlipLevel *level, size_t index)
{
    return index < level->entries.count ? slip_level_text(level, level->entries.items[index].name)
                                        : NULL;
}

int slip_level_find_entry(const SlipLevel *level, const char *name)
{
    for (uint32_t i = 0; name && *name && i < level->entries.count; i++) {
        if (slip_spellings_match(slip_level_entry_name(level, i), name))
            return (int)i;
    }
    return SLIP_NONE;
}

/* The first start is 0 whether or not it is asked for by name, so that the runs are the same. */
static uint32_t number_of(const SlipLevel *level, int entry)
{
    bool is_first = entry == SLIP_NONE || level->entries.items[entry].origin.id == level->start.id;
    return is_first ? 0 : (uint32_t)entry + 1;
}

uint32_t slip_entry_number(const SlipLevel *level, const char *name)
{
    return number_of(level, slip_level_find_entry(level, name));
}

double slip_arrival_value_in(const SlipArrival *arrival, const SlipLevel *level, uint32_t variable)
{
    SlipVariableInfo info = slip_level_variable(level, variable);
    for (size_t i = slip_arrival_variable_count(arrival); i-- > 0;) {
        if (slip_spellings_match(info.name, slip_arrival_variable_name(arrival, i)))
            return slip_arrival_variable_value(arrival, i);
    }
    return info.start;
}

/* No truth has been worked out yet, since the player's place goes into them. */
static bool is_there(const SlipWorld *world, const SlipEntryPlan *entry)
{
    for (SlipConditionId id = entry->when; id != SLIP_ALWAYS;) {
        const SlipConditionPlan *condition = slip_condition_plan(world->level, id);
        if (!slip_condition_holds(world, condition->expression, NULL))
            return false;
        id = condition->parent;
    }
    return true;
}

/* A start whose When fails gives way to the first that is there, if any is. */
static void pass_over_absent_start(SlipWorld *world)
{
    const SlipLevel *level = world->level;
    bool is_absent = false;
    for (uint32_t i = 0; i < level->entries.count; i++) {
        const SlipEntryPlan *entry = &level->entries.items[i];
        is_absent |= entry->origin.id == slip_world_start(world).id && !is_there(world, entry);
    }
    for (uint32_t i = 0; is_absent && i < level->entries.count; i++) {
        is_absent = !is_there(world, &level->entries.items[i]);
        if (!is_absent)
            world->state->entry = number_of(level, (int)i);
    }
}

void slip_world_arrive(SlipWorld *world, const SlipArrival *arrival)
{
    world->arrival = slip_arrival_copy(arrival);
    world->state->entry = slip_entry_number(world->level, slip_arrival_entry(arrival));
    for (size_t i = 0; i < slip_arrival_variable_count(arrival); i++)
        slip_world_set_variable(world, slip_arrival_variable_name(arrival, i),
                                slip_arrival_variable_value(arrival, i));
    pass_over_absent_start(world);
}

static const SlipZonePlan *goal_of(const SlipWorld *world)
{
    return world->state->goal == 0 ? NULL : slip_zone_plan(world->level, world->state->goal - 1);
}

void slip_journey_carry_over(SlipWorld *world, const SlipWorld *run)
{
    const SlipLevel *level = world->level;
    world->arrival = slip_arrival_copy(run->arrival);
    for (uint32_t i = 0; run->state->entry != 0 && i < level->entries.count; i++) {
        if (level->entries.items[i].origin.id == slip_world_start(run).id)
            world->state->entry = number_of(level, (int)i);
    }
    const SlipZonePlan *goal = goal_of(run);
    for (uint32_t i = 0; goal && i < level->zones.count; i++) {
        if (slip_zone_plan(level, i)->origin.id == goal->origin.id)
            world->state->goal = i + 1;
    }
}

const SlipArrival *slip_world_arrival(const SlipWorld *world)
{
    return world->arrival;
}

const char *slip_world_next(const SlipWorld *world)
{
    const SlipZonePlan *goal = goal_of(world);
    return goal ? slip_level_text(world->level, goal->next) : "";
}

SlipArrival *slip_world_departure(const SlipWorld *world)
{
    const SlipLevel *level = world->level;
    const SlipZonePlan *goal = goal_of(world);
    SlipArrival *departure = slip_arrival_new(goal ? slip_level_text(level, goal->entry) : NULL);
    for (uint32_t i = 0; i < level->variables.count; i++) {
        SlipVariableInfo variable = slip_level_variable(level, i);
        if (variable.is_kept)
            slip_arrival_set(departure, variable.name, world->variables[i]);
    }
    return departure;
}
