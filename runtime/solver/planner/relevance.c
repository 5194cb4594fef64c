#include "solver/planner/relevance.h"

/* A count goes on being told apart this far past the largest number that it is compared with, since
 * it may be spent again. */
#define BOUND_MARGIN 4

typedef struct {
    SlipRelevance *relevance;
    const SlipLevel *level;
    bool has_grown; /* in this sweep */
} Sweep;

static SlipSpan instructions_of(const SlipLevel *level, SlipExpressionId expression)
{
    return expression == SLIP_NO_EXPRESSION ? (SlipSpan){0}
                                            : level->expressions.items[expression - 1].instructions;
}

bool slip_expression_next_variable(const SlipLevel *level, SlipExpressionId expression,
                                   uint32_t *place, uint32_t *variable)
{
    SlipSpan span = instructions_of(level, expression);
    while (*place < span.count) {
        const SlipInstruction *instruction = &level->instructions.items[span.first + (*place)++];
        *variable = instruction->index;
        if (instruction->operand == SLIP_OPERAND_VARIABLE)
            return true;
    }
    return false;
}

bool slip_expression_has_cycle(const SlipLevel *level, SlipExpressionId expression)
{
    SlipSpan span = instructions_of(level, expression);
    for (uint32_t i = span.first; i < span.first + span.count; i++) {
        if (level->instructions.items[i].operation == SLIP_OPERATOR_REMAINDER)
            return true;
    }
    return false;
}

bool slip_expression_reads_stamp(const SlipRelevance *relevance, const SlipLevel *level,
                                 SlipExpressionId expression)
{
    for (uint32_t place = 0, variable = 0;
         slip_expression_next_variable(level, expression, &place, &variable);) {
        if (relevance->variables[variable].is_stamp)
            return true;
    }
    return false;
}

static void mark(Sweep *sweep, bool *flag)
{
    sweep->has_grown |= !*flag;
    *flag = true;
}

static void mark_value(Sweep *sweep, SlipVariableUse *use, double largest)
{
    mark(sweep, &use->matters);
    use->bound = MAX(use->bound, largest + BOUND_MARGIN);
}

/* The largest number in it, or that one of its variables starts with. */
static double largest_in(const SlipLevel *level, SlipExpressionId expression)
{
    SlipSpan span = instructions_of(level, expression);
    double largest = 0;
    for (uint32_t i = span.first; i < span.first + span.count; i++) {
        const SlipInstruction *instruction = &level->instructions.items[i];
        if (instruction->operand == SLIP_OPERAND_NUMBER)
            largest = MAX(largest, fabs(instruction->number));
        else if (instruction->operand == SLIP_OPERAND_VARIABLE)
            largest = MAX(largest, fabs(level->variables.items[instruction->index].start));
    }
    return largest;
}

static void mark_expression(Sweep *sweep, SlipExpressionId expression)
{
    double largest = largest_in(sweep->level, expression);
    for (uint32_t place = 0, variable = 0;
         slip_expression_next_variable(sweep->level, expression, &place, &variable);)
        mark_value(sweep, &sweep->relevance->variables[variable], largest);
    if (slip_expression_reads(sweep->level, expression, SLIP_READING_SCORE))
        mark_value(sweep, &sweep->relevance->score, largest);
}

static void mark_condition(Sweep *sweep, SlipConditionId condition)
{
    while (condition != SLIP_ALWAYS && !sweep->relevance->conditions[condition]) {
        const SlipConditionPlan *plan = slip_condition_plan(sweep->level, condition);
        mark(sweep, &sweep->relevance->conditions[condition]);
        mark_expression(sweep, plan->expression);
        condition = plan->parent;
    }
}

static void mark_requirement(Sweep *sweep, SlipRequirement needs)
{
    mark_condition(sweep, needs.when);
    if (needs.gate == SLIP_OPEN_GATE)
        return;
    mark(sweep, &sweep->relevance->gates[needs.gate]);
    mark_condition(sweep, slip_gate_run_when(sweep->level, needs.gate));
}

static bool sweep_assignment(Sweep *sweep, const SlipActionPlan *action)
{
    SlipVariableUse *use = &sweep->relevance->variables[action->arguments[0]];
    if (!use->matters || action->arguments[1] == SLIP_NONE)
        return use->matters;
    SlipExpressionId value = (SlipExpressionId)action->arguments[1];
    mark_expression(sweep, value);
    if (slip_expression_reads(sweep->level, value, SLIP_READING_TIME) ||
        slip_expression_reads_stamp(sweep->relevance, sweep->level, value))
        mark(sweep, &use->is_stamp);
    return true;
}

/* Any change of state may make something solid, harmless or open to harm. */
static bool sweep_action(Sweep *sweep, const SlipActionPlan *action)
{
    if (slip_verb_sets_variable(action->verb))
        return sweep_assignment(sweep, action);
    if (action->verb == SLIP_VERB_SPAWN)
        return sweep->relevance->kits[action->arguments[0]];
    if (action->verb == SLIP_VERB_STATE && action->arguments[1] != SLIP_NONE) {
        const SlipTargetPlan *target = &sweep->level->targets.items[action->arguments[1]];
        if (target->placement != SLIP_NONE)
            mark(sweep, &sweep->relevance->placements[target->placement]);
        return true;
    }
    return action->verb == SLIP_VERB_WIN || action->verb == SLIP_VERB_WARP ||
           action->verb == SLIP_VERB_SCROLL;
}

static void sweep_scripts(Sweep *sweep)
{
    const SlipLevel *level = sweep->level;
    for (SlipScriptId script = 1; script <= level->scripts.count; script++) {
        SlipSpan actions = slip_script_actions(level, script);
        for (uint32_t i = actions.first; i < actions.first + actions.count; i++) {
            if (sweep_action(sweep, &level->actions.items[i]))
                mark(sweep, &sweep->relevance->scripts[script]);
        }
    }
}

bool slip_end_matters(const SlipRelevance *relevance, const SlipLevel *level, const SlipKit *kit)
{
    bool is_pickup = kit->category == SLIP_CATEGORY_PICKUP;
    if (!is_pickup && kit->category != SLIP_CATEGORY_ENEMY)
        return false;
    if (relevance
            ->scripts[kit->reactions[is_pickup ? SLIP_REACTION_COLLECT : SLIP_REACTION_DESTROY]] ||
        (relevance->score.matters && kit->score > 0))
        return true;
    SlipSpan drops = slip_kit_form(level, kit)->drops;
    for (uint32_t i = 0; !is_pickup && i < drops.count; i++) {
        if (relevance->kits[level->drops.items[drops.first + i].type])
            return true;
    }
    return !is_pickup && kit->companion != SLIP_NONE && relevance->kits[kit->companion];
}

static void mark_family(Sweep *sweep, uint32_t index)
{
    const SlipLevel *level = sweep->level;
    SlipSpan family = slip_kit_family(level, index);
    mark(sweep, &sweep->relevance->kits[index]);
    for (uint32_t i = family.first; i < family.first + family.count; i++) {
        SlipSpan rules = slip_kit_rules(level, slip_kit(level, i));
        mark(sweep, &sweep->relevance->kits[i]);
        for (uint32_t rule = rules.first; rule < rules.first + rules.count; rule++)
            mark_expression(sweep, level->rules.items[rule].when);
    }
}

static void sweep_kits(Sweep *sweep)
{
    const SlipLevel *level = sweep->level;
    const SlipRelevance *relevance = sweep->relevance;
    for (uint32_t i = 0; i < level->kits.count; i++) {
        const SlipKit *kit = slip_kit(level, i);
        if (kit->type_index == SLIP_NONE)
            continue;
        if (slip_kit_is_crate(kit) || slip_end_matters(relevance, level, kit) ||
            relevance->scripts[kit->reactions[SLIP_REACTION_HIT]] ||
            relevance->scripts[slip_kit_on_enter(level, kit)] ||
            relevance->kits[slip_kit_in_family(level, i)])
            mark_family(sweep, i);
    }
}

static bool is_dangerous(const SlipKit *kit)
{
    return kit->category == SLIP_CATEGORY_ENEMY || kit->category == SLIP_CATEGORY_HAZARD ||
           kit->category == SLIP_CATEGORY_OBSTACLE;
}

static void sweep_makers(Sweep *sweep)
{
    const SlipLevel *level = sweep->level;
    SlipRelevance *relevance = sweep->relevance;
    for (uint32_t i = 0; i < level->placements.count; i++) {
        const SlipPlacementPlan *plan = slip_placement_plan(level, i);
        if (relevance->kits[plan->kit])
            mark(sweep, &relevance->placements[i]);
        if (relevance->placements[i] || is_dangerous(slip_kit(level, plan->kit)))
            mark_condition(sweep, plan->when);
    }
    for (uint32_t i = 0; i < level->spawners.count; i++) {
        const SlipSpawnerPlan *plan = slip_spawner_plan(level, i);
        if (relevance->kits[plan->kit])
            mark_requirement(sweep, (SlipRequirement){.gate = plan->gate});
    }
    for (uint32_t i = 0; i < level->members.count; i++) {
        if (relevance->kits[slip_member_plan(level, i)->kit])
            mark(sweep, &relevance->waves[slip_member_plan(level, i)->wave]);
    }
    for (uint32_t i = 0; i < level->waves.count; i++) {
        const SlipWavePlan *plan = slip_wave_plan(level, i);
        if (slip_level_is_won_by_waves(level) || relevance->scripts[plan->on_clear])
            mark(sweep, &relevance->waves[i]);
        if (!relevance->waves[i])
            continue;
        mark_requirement(sweep, (SlipRequirement){.when = plan->when, .gate = plan->gate});
        if (plan->after != SLIP_NONE)
            mark(sweep, &relevance->waves[plan->after]);
    }
}

static void sweep_zones(Sweep *sweep)
{
    const SlipLevel *level = sweep->level;
    for (uint32_t i = 0; i < level->zones.count; i++) {
        const SlipZonePlan *zone = slip_zone_plan(level, i);
        bool matters = zone->traits.wins || sweep->relevance->gates[zone->gate];
        for (int event = 0; zone->trigger != SLIP_NONE && event < SLIP_TRIGGER_EVENT_COUNT; event++)
            matters |=
                sweep->relevance->scripts[slip_trigger_plan(level, zone->trigger)->scripts[event]];
        if (matters)
            mark_condition(sweep, zone->when);
    }
}

static void mark_player(Sweep *sweep)
{
    const SlipLevel *level = sweep->level;
    SlipSpan family = slip_kit_family(level, level->player.kit);
    mark_family(sweep, level->player.kit);
    for (uint32_t i = family.first; i < family.first + family.count; i++) {
        for (SlipAbility ability = 0; ability < SLIP_ABILITY_COUNT; ability++)
            mark_expression(sweep, slip_ability_expression(slip_kit(level, i), ability));
    }
}

void slip_relevance_init(SlipRelevance *relevance, const SlipLevel *level, const SlipGround *ground)
{
    *relevance = (SlipRelevance){
        .variables = g_new0(SlipVariableUse, level->variables.count),
        .conditions = g_new0(bool, level->conditions.count + 1),
        .scripts = g_new0(bool, level->scripts.count + 1),
        .gates = g_new0(bool, level->gates.count + 1),
        .kits = g_new0(bool, level->kits.count),
        .placements = g_new0(bool, level->placements.count),
        .waves = g_new0(bool, level->waves.count),
    };
    Sweep sweep = {relevance, level, .has_grown = true};
    mark_player(&sweep);
    for (guint i = 0; i < ground->patches->len; i++) {
        const SlipPatch *patch = ground->patches->pdata[i];
        mark_requirement(&sweep, patch->needs);
        if (patch->needs.state != 0) {
            relevance->placements[patch->needs.placement] = true;
            mark_family(&sweep, patch->needs.state);
        }
    }
    while (sweep.has_grown) {
        sweep.has_grown = false;
        sweep_scripts(&sweep);
        sweep_kits(&sweep);
        sweep_makers(&sweep);
        sweep_zones(&sweep);
    }
}

void slip_relevance_clear(SlipRelevance *relevance)
{
    g_free(relevance->variables);
    g_free(relevance->conditions);
    g_free(relevance->scripts);
    g_free(relevance->gates);
    g_free(relevance->kits);
    g_free(relevance->placements);
    g_free(relevance->waves);
}
