/* The truth of a level's conditions, and the clocks that they stop. */
#include "sim/world/conditions.h"

#include "sim/world/variables.h"

static void note_self(SlipWorld *world, const SlipBody *body)
{
    if (body->maker == SLIP_MAKER_PLACEMENT && !body->gone)
        world->judged.selves[slip_body_condition(world, body)] = body;
}

static void find_selves(SlipWorld *world)
{
    for (uint32_t i = 0; i <= world->level->conditions.count; i++)
        world->judged.selves[i] = NULL;
    for (SlipPass pass = slip_pass_begin(world); slip_pass_next(&pass);)
        note_self(world, pass.body);
    for (uint32_t i = 0; i < world->hidden.count; i++)
        note_self(world, &world->hidden.items[i]);
}

static double evaluate_own(const SlipWorld *world, SlipConditionId condition)
{
    const SlipConditionPlan *plan = slip_condition_plan(world->level, condition);
    if (world->judged.selves[condition])
        return slip_evaluate(world, plan->expression, world->judged.selves[condition]);

    double readings[SLIP_READING_COUNT];
    memcpy(readings, world->judged.readings, sizeof readings);
    readings[SLIP_READING_SELF_HIT_POINTS] = plan->hit_points;
    readings[SLIP_READING_SELF_DISTANCE] =
        slip_read_value(world, SLIP_READING_SELF_DISTANCE, &(SlipBody){.center = plan->place});
    return slip_evaluate_with(world->level, plan->expression, world->variables, readings);
}

/* Returns what has changed since it was last called, in the bits of a condition's `inputs`. */
static uint64_t take_inputs(SlipWorld *world)
{
    SlipJudged *judged = &world->judged;
    uint32_t count = world->level->variables.count;
    uint64_t changed = SLIP_INPUTS_OWN | (judged->is_current ? 0 : SLIP_INPUTS_ANY);
    bool differs = memcmp(judged->variables, world->variables, count * sizeof(double)) != 0;
    for (uint32_t i = 0; differs && i < count; i++) {
        if (judged->variables[i] != world->variables[i])
            changed |= slip_variable_input(i);
        judged->variables[i] = world->variables[i];
    }
    for (SlipReading reading = 0; !slip_reading_is_own(reading); reading++) {
        double value = slip_read_value(world, reading, NULL);
        changed |= (uint64_t)(value != judged->readings[reading]) << reading;
        judged->readings[reading] = value;
    }
    judged->is_current = true;
    return changed;
}

bool slip_conditions_update(SlipWorld *world)
{
    const SlipLevel *level = world->level;
    uint8_t *truths = world->truths;
    uint64_t changed = take_inputs(world);
    unsigned turns = 0;
    if (level->has_own_conditions)
        find_selves(world);

    for (SlipConditionId id = 1; id <= level->conditions.count; id++) {
        const SlipConditionPlan *plan = slip_condition_plan(level, id);
        bool is_met = truths[id] & SLIP_TRUTH_MET;
        if (plan->inputs & changed)
            is_met = (plan->is_own ? evaluate_own(world, id)
                                   : slip_evaluate_with(level, plan->expression, world->variables,
                                                        world->judged.readings)) != 0;
        unsigned holds = is_met & truths[plan->parent];
        unsigned turned = (holds ^ truths[id]) & SLIP_TRUTH_HOLDS;
        truths[id] = (uint8_t)(holds | turned * SLIP_TRUTH_TURNED | is_met * SLIP_TRUTH_MET);
        turns |= turned;
    }
    return turns != 0;
}

static bool is_stopped(const SlipWorld *world, uint32_t gate)
{
    return !slip_clock_runs(world, gate) && slip_gate_is_open(world, gate);
}

void slip_clocks_start(SlipWorld *world)
{
    for (uint32_t gate = 1; gate <= world->level->gates.count; gate++) {
        if (is_stopped(world, gate))
            slip_gate_set_tick(world, gate, world->state->tick);
    }
}

/* A clock is the age of its gate, so a gate that opened a tick later has lost that tick. */
void slip_clocks_hold(SlipWorld *world)
{
    for (uint32_t gate = 1; gate <= world->level->gates.count; gate++) {
        if (is_stopped(world, gate))
            slip_gate_set_tick(world, gate, slip_gate_tick(world, gate) + 1);
    }
}
