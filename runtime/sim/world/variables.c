#include "sim/world/variables.h"

#include "sim/plan/names.h"

void slip_variables_start(SlipWorld *world)
{
    for (uint32_t i = 0; i < world->level->variables.count; i++)
        world->variables[i] = world->level->variables.items[i].start;
}

void slip_variables_carry_over(SlipWorld *world, const SlipWorld *run)
{
    for (uint32_t i = 0; i < run->level->variables.count; i++) {
        const SlipVariablePlan *plan = &run->level->variables.items[i];
        for (uint32_t j = 0; run->variables[i] != plan->start && j < world->level->variables.count;
             j++) {
            if (world->level->variables.items[j].name_hash == plan->name_hash)
                world->variables[j] = run->variables[i];
        }
    }
}

void slip_variables_hash(SlipHash *hash, const SlipWorld *world)
{
    for (uint32_t i = 0; i < world->level->variables.count; i++) {
        const SlipVariablePlan *plan = &world->level->variables.items[i];
        SlipHash own = plan->name_hash;
        slip_hash_number(&own, world->variables[i]);
        *hash += world->variables[i] != plan->start ? own : 0;
    }
}

size_t slip_level_variable_count(const SlipLevel *level)
{
    return level->variables.count;
}

SlipVariableInfo slip_level_variable(const SlipLevel *level, size_t index)
{
    if (index >= level->variables.count)
        return (SlipVariableInfo){.name = ""};
    const SlipVariablePlan *plan = &level->variables.items[index];
    return (SlipVariableInfo){slip_level_text(level, plan->name), plan->start, plan->is_kept};
}

int slip_level_find_variable(const SlipLevel *level, const char *name)
{
    for (uint32_t i = 0; i < level->variables.count; i++) {
        if (slip_spellings_match(slip_level_text(level, level->variables.items[i].name), name))
            return (int)i;
    }
    return SLIP_NONE;
}

double slip_world_variable(const SlipWorld *world, const char *name)
{
    int index = slip_level_find_variable(world->level, name);
    return index == SLIP_NONE ? 0 : world->variables[index];
}

bool slip_world_set_variable(SlipWorld *world, const char *name, double value)
{
    int index = slip_level_find_variable(world->level, name);
    if (index != SLIP_NONE)
        slip_variable_set(world, (uint32_t)index, value);
    return index != SLIP_NONE;
}
