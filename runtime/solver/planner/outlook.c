/* What holds in a situation, and the chart that follows from that. A situation has no clock and no
 * wounds, so an expression that reads those is tried with several values of them. */
#include "solver/planner/situation.h"

#include "sim/world/variables.h"

/* The times that are tried grow by this factor, which keeps them out of step with any cycle. */
#define TIME_SAMPLES 24
#define TIME_GROWTH 1.38
#define LONG_AFTER 10000.0

double slip_situation_evaluate(const SlipSituation *situation, SlipExpressionId expression)
{
    return slip_evaluate_with(situation->model->level, expression, situation->variables,
                              situation->readings);
}

typedef struct {
    const SlipSituation *situation;
    SlipExpressionId expression;
    double readings[SLIP_READING_COUNT];
    SlipOutlook outlook;
} Trial;

static Trial trial_of(const SlipSituation *situation, SlipExpressionId expression)
{
    Trial trial = {situation, expression, .outlook = 0};
    memcpy(trial.readings, situation->readings, sizeof trial.readings);
    return trial;
}

static void try_once(Trial *trial)
{
    const SlipSituation *situation = trial->situation;
    bool holds = slip_evaluate_with(situation->model->level, trial->expression,
                                    situation->variables, trial->readings) != 0;
    trial->outlook |= holds ? SLIP_MAY_HOLD : SLIP_MAY_FAIL;
}

/* A timer is as it is now, or has run out. Any other clock may be anywhere. */
static void try_times(Trial *trial)
{
    const SlipModel *model = trial->situation->model;
    double *time = &trial->readings[SLIP_READING_TIME];
    *time = trial->situation->readings[SLIP_READING_TIME];
    try_once(trial);
    if (!slip_expression_reads(model->level, trial->expression, SLIP_READING_TIME))
        return;
    if (slip_expression_reads_stamp(&model->relevance, model->level, trial->expression)) {
        *time += LONG_AFTER;
        try_once(trial);
        return;
    }
    *time = 0;
    for (int i = 0; i < TIME_SAMPLES && trial->outlook != SLIP_MAY_DO_EITHER; i++) {
        try_once(trial);
        *time = *time * TIME_GROWTH + 0.13;
    }
}

SlipOutlook slip_expression_outlook(const SlipSituation *situation, SlipExpressionId expression,
                                    int hit_points)
{
    if (expression == SLIP_NO_EXPRESSION)
        return SLIP_MAY_HOLD;
    Trial trial = trial_of(situation, expression);
    uint32_t readings = situation->model->level->expressions.items[expression - 1].readings;
    int count = readings >> SLIP_READING_SELF_HIT_POINTS ? 3 * 3 * 3 : 1;
    for (int i = 0; i < count && trial.outlook != SLIP_MAY_DO_EITHER; i++) {
        static const double distances[] = {0.5, 6, 100};
        static const double times[] = {0, 3.6, LONG_AFTER};
        trial.readings[SLIP_READING_SELF_HIT_POINTS] = MAX(hit_points / 2.0 * (i % 3), 1);
        trial.readings[SLIP_READING_SELF_DISTANCE] = distances[i / 3 % 3];
        trial.readings[SLIP_READING_SELF_TIME] = times[i / 9];
        try_times(&trial);
    }
    return trial.outlook;
}

static SlipOutlook both(SlipOutlook a, SlipOutlook b)
{
    return (a & b & SLIP_MAY_HOLD) | ((a | b) & SLIP_MAY_FAIL);
}

SlipOutlook slip_condition_outlook(const SlipSituation *situation, SlipConditionId condition)
{
    SlipOutlook outlook = SLIP_MAY_HOLD;
    while (condition != SLIP_ALWAYS) {
        const SlipConditionPlan *plan = slip_condition_plan(situation->model->level, condition);
        outlook =
            both(outlook, slip_expression_outlook(situation, plan->expression, plan->hit_points));
        condition = plan->parent;
    }
    return outlook;
}

static SlipOutlook clock_outlook(const SlipSituation *situation, uint32_t gate)
{
    if (!situation->gates[gate])
        return SLIP_MAY_FAIL;
    return slip_condition_outlook(situation, slip_gate_run_when(situation->model->level, gate));
}

static bool is_in_state(const SlipSituation *situation, SlipRequirement needs)
{
    const SlipFacts *facts = &situation->facts[situation->model->of_placement[needs.placement]];
    return facts->count > 0 && facts->kit == (int)needs.state;
}

SlipOutlook slip_requirement_outlook(const SlipSituation *situation, SlipRequirement needs)
{
    if (needs.state != 0 && !is_in_state(situation, needs))
        return SLIP_MAY_FAIL;
    return both(slip_condition_outlook(situation, needs.when),
                clock_outlook(situation, needs.gate));
}

SlipOutlook slip_patch_outlook(const SlipSituation *situation, const SlipPatch *patch)
{
    if (!patch->is_at_rest)
        return slip_requirement_outlook(situation, patch->needs);
    SlipOutlook runs = clock_outlook(situation, patch->needs.gate);
    return both(slip_condition_outlook(situation, patch->needs.when),
                runs == SLIP_MAY_DO_EITHER ? runs : runs ^ SLIP_MAY_DO_EITHER);
}

double slip_situation_timer(const SlipSituation *situation)
{
    const SlipModel *model = situation->model;
    double latest = NAN;
    for (uint32_t i = 0; i < model->conditions.count; i++) {
        SlipExpressionId expression =
            slip_condition_plan(model->level, model->conditions.items[i])->expression;
        if (!slip_expression_reads(model->level, expression, SLIP_READING_TIME))
            continue;
        for (uint32_t place = 0, variable = 0;
             slip_expression_next_variable(model->level, expression, &place, &variable);) {
            if (model->relevance.variables[variable].is_stamp &&
                slip_expression_outlook(situation, expression, 1) == SLIP_MAY_DO_EITHER)
                latest = fmax(latest, situation->variables[variable]);
        }
    }
    return latest;
}

bool slip_situation_has_deadline(const SlipSituation *situation)
{
    const SlipModel *model = situation->model;
    for (uint32_t i = 0; i < model->conditions.count; i++) {
        SlipExpressionId expression =
            slip_condition_plan(model->level, model->conditions.items[i])->expression;
        if (!slip_expression_reads(model->level, expression, SLIP_READING_TIME) ||
            slip_expression_has_cycle(model->level, expression))
            continue;
        Trial trial = trial_of(situation, expression);
        try_once(&trial);
        trial.readings[SLIP_READING_TIME] += LONG_AFTER;
        try_once(&trial);
        if (trial.outlook == SLIP_MAY_DO_EITHER)
            return true;
    }
    return false;
}

SlipPilotTraits slip_situation_pilot(const SlipSituation *situation)
{
    const SlipModel *model = situation->model;
    uint32_t kit = (uint32_t)situation->facts[SLIP_PLAYER_SUBJECT].kit;
    SlipPilotTraits pilot = model->pilots[kit - slip_kit_family(model->level, kit).first];
    pilot.line_of_fire = situation->line_of_fire;
    for (SlipAbility ability = 0; ability < SLIP_ABILITY_COUNT; ability++) {
        SlipExpressionId expression = slip_ability_expression(slip_kit(model->level, kit), ability);
        slip_pilot_give(&pilot, ability, slip_situation_evaluate(situation, expression));
    }
    return pilot;
}

bool slip_situation_has_crate(const SlipSituation *situation, uint32_t subject)
{
    const SlipSubject *crate = slip_subject(situation->model, subject);
    return crate->is_crate && situation->facts[subject].count > 0 &&
           slip_requirement_outlook(situation, crate->needs) & SLIP_MAY_HOLD;
}

/* In a plain level the search finds the triggers by itself, and the guide counts on them. */
static SlipGroundFlags patch_mask(const SlipSituation *situation, const SlipPatch *patch)
{
    SlipOutlook outlook =
        situation->model->is_plain ? SLIP_MAY_DO_EITHER : slip_patch_outlook(situation, patch);
    return (outlook & SLIP_MAY_HOLD ? SLIP_GROUND_HELPS : 0) |
           (outlook & SLIP_MAY_FAIL ? 0 : SLIP_GROUND_HINDERS);
}

SlipChart slip_situation_chart(const SlipSituation *situation)
{
    const SlipModel *model = situation->model;
    const SlipGround *ground = &model->ground;
    SlipPilotTraits pilot = slip_situation_pilot(situation);
    SlipChart chart = slip_chart_new(ground, &pilot);
    for (guint i = 0; i < ground->patches->len; i++)
        slip_chart_add_patch(&chart, ground->patches->pdata[i],
                             patch_mask(situation, ground->patches->pdata[i]));
    for (uint32_t i = 0; i < model->subjects.count; i++) {
        if (slip_situation_has_crate(situation, i))
            slip_chart_add_crate(&chart, slip_ground_cell_at(ground, situation->facts[i].place));
    }
    if (situation->is_halted)
        slip_chart_confine(&chart, situation->view);
    return chart;
}

SlipHash slip_situation_chart_key(const SlipSituation *situation)
{
    const SlipModel *model = situation->model;
    const SlipGround *ground = &model->ground;
    SlipPilotTraits pilot = slip_situation_pilot(situation);
    SlipHash key = (SlipHash)situation->facts[SLIP_PLAYER_SUBJECT].kit;
    slip_hash_integer(&key, 2 * pilot.air_jumps + pilot.jumps_off_walls);
    slip_hash_number(&key, pilot.dash);
    if (situation->is_halted)
        slip_hash_number(&key, situation->view.left + G_MAXUINT16 * situation->view.top);
    for (guint i = 0; i < ground->patches->len; i++)
        slip_hash_integer(&key, patch_mask(situation, ground->patches->pdata[i]));
    for (uint32_t i = 0; i < model->subjects.count; i++) {
        if (slip_situation_has_crate(situation, i))
            slip_hash_integer(&key, slip_ground_cell_at(ground, situation->facts[i].place));
    }
    return key;
}
