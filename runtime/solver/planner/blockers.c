#include "solver/planner/blockers.h"

/* So many patches are tried, the nearest first, and so many legs of the plan. */
#define MOST_SUSPECTS 24
#define MOST_LEGS 32
#define MOST_BLOCKERS 4

/* The innermost part of a condition that may fail. Of one that holds, the innermost of all. */
static SlipExpressionId telling_part(const SlipSituation *situation, SlipConditionId condition)
{
    SlipExpressionId innermost = SLIP_NO_EXPRESSION;
    while (condition != SLIP_ALWAYS) {
        const SlipConditionPlan *plan = slip_condition_plan(situation->model->level, condition);
        if (slip_expression_outlook(situation, plan->expression, plan->hit_points) & SLIP_MAY_FAIL)
            return plan->expression;
        innermost = innermost ? innermost : plan->expression;
        condition = plan->parent;
    }
    return innermost;
}

/* Fills in the kind and the expression, if a condition of the requirement may fail. */
static bool blame_requirement(const SlipSituation *situation, SlipRequirement needs,
                              SlipBlocker *blocker)
{
    SlipConditionId run_when = slip_gate_run_when(situation->model->level, needs.gate);
    bool is_absent = slip_condition_outlook(situation, needs.when) & SLIP_MAY_FAIL;
    if (!is_absent && !(slip_condition_outlook(situation, run_when) & SLIP_MAY_FAIL))
        return false;
    blocker->kind = is_absent ? SLIP_BLOCKER_ABSENT : SLIP_BLOCKER_STOPPED;
    blocker->expression = telling_part(situation, is_absent ? needs.when : run_when);
    return true;
}

/* The first rule of its state that cannot hold. */
static SlipExpressionId awaited_rule(const SlipSituation *situation, const SlipKit *kit)
{
    const SlipLevel *level = situation->model->level;
    SlipSpan rules = slip_kit_rules(level, kit);
    for (uint32_t i = rules.first; i < rules.first + rules.count; i++) {
        SlipExpressionId when = level->rules.items[i].when;
        if (slip_expression_outlook(situation, when, kit->hit_points) == SLIP_MAY_FAIL)
            return when;
    }
    return SLIP_NO_EXPRESSION;
}

/* On the way */

typedef struct {
    const SlipSituation *situation;
    SlipPoint from;
    const SlipLeg *leg;
} Stretch;

/* With everything that may be in the way, and no help that may be missing, but for one patch. */
static SlipChart worst_chart(const SlipSituation *situation, const SlipPatch *excepted)
{
    const SlipGround *ground = &situation->model->ground;
    SlipPilotTraits pilot = slip_situation_pilot(situation);
    SlipChart chart = slip_chart_new(ground, &pilot);
    for (guint i = 0; i < ground->patches->len; i++) {
        const SlipPatch *patch = ground->patches->pdata[i];
        SlipOutlook outlook = slip_patch_outlook(situation, patch);
        if (excepted && patch->source.id == excepted->source.id &&
            patch->source.is_object == excepted->source.is_object)
            slip_chart_add_patch(&chart, patch, SLIP_GROUND_HELPS);
        else
            slip_chart_add_patch(&chart, patch,
                                 (outlook & SLIP_MAY_HOLD ? SLIP_GROUND_HINDERS : 0) |
                                     (outlook & SLIP_MAY_FAIL ? 0 : SLIP_GROUND_HELPS));
    }
    return chart;
}

static float measure(const Stretch *stretch, SlipChart chart)
{
    const SlipLeg *leg = stretch->leg;
    guint start = slip_chart_land(&chart, slip_chart_cell_for(&chart, stretch->from));
    SlipDestination end = {slip_subgoal_pushes(leg->subgoal) ? leg->push.stand : leg->end, 0};
    g_autoptr(GArray) ends = g_array_new(FALSE, FALSE, sizeof end);
    g_array_append_val(ends, end);
    g_autoptr(SlipGuide) guide = slip_guide_new_strict(chart, ends, start);
    return guide->costs[start];
}

typedef struct {
    const SlipPatch *patch;
    SlipPoint place; /* of its nearest cell, and if it has walls of those */
    double distance;
} Suspect;

static Suspect suspect_of(const Stretch *stretch, const SlipPatch *patch)
{
    Suspect suspect = {patch, .distance = INFINITY};
    for (guint i = 0; i < patch->marks->len; i++) {
        const SlipMark *mark = &g_array_index(patch->marks, SlipMark, i);
        SlipPoint place = slip_ground_center(&stretch->situation->model->ground, mark->cell);
        double distance = slip_length(slip_subtract(place, stretch->from)) +
                          (mark->flags & SLIP_GROUND_HINDERS ? 0 : 2);
        if (distance < suspect.distance)
            suspect = (Suspect){patch, place, distance};
    }
    return suspect;
}

static int compare_suspects(const void *a, const void *b)
{
    double difference = ((const Suspect *)a)->distance - ((const Suspect *)b)->distance;
    return (difference > 0) - (difference < 0);
}

static bool blame_patch(const SlipSituation *situation, const Suspect *suspect, bool hinders,
                        SlipBlocker *blocker)
{
    const SlipPatch *patch = suspect->patch;
    *blocker = (SlipBlocker){SLIP_BLOCKER_DOOR, patch->source, SLIP_NONE, .place = suspect->place};
    if (!hinders || patch->is_at_rest)
        return blame_requirement(situation, patch->needs, blocker);
    blocker->expression = telling_part(situation, patch->needs.when);
    if (patch->needs.state != 0 && patch->needs.when == SLIP_ALWAYS) {
        blocker->kind = SLIP_BLOCKER_SHUT;
        blocker->expression =
            awaited_rule(situation, slip_kit(situation->model->level, patch->needs.state));
    }
    return true;
}

/* One that may be there and may not is a door if the way is better without it. */
static bool is_hindrance(const Stretch *stretch, const SlipPatch *patch, float cost)
{
    SlipOutlook outlook = slip_patch_outlook(stretch->situation, patch);
    if (outlook != SLIP_MAY_DO_EITHER)
        return outlook == SLIP_MAY_HOLD;
    SlipChart chart = worst_chart(stretch->situation, patch);
    slip_chart_add_patch(&chart, patch, SLIP_GROUND_HINDERS);
    return measure(stretch, chart) > cost + SLIP_SURCHARGE / 2;
}

/* Each is tried in turn, and the one whose help saves the most is blamed. */
static bool blame_the_way(const Stretch *stretch, SlipBlocker *blocker)
{
    const SlipSituation *situation = stretch->situation;
    const SlipModel *model = situation->model;
    float least = measure(stretch, worst_chart(situation, NULL));
    if (least < SLIP_SURCHARGE)
        return false;

    g_autoptr(GArray) suspects = g_array_new(FALSE, FALSE, sizeof(Suspect));
    for (guint i = 0; i < model->ground.patches->len; i++) {
        Suspect suspect = suspect_of(stretch, model->ground.patches->pdata[i]);
        g_array_append_val(suspects, suspect);
    }
    g_array_sort(suspects, compare_suspects);

    bool is_found = false;
    for (guint i = 0; i < MIN(suspects->len, MOST_SUSPECTS) && least >= SLIP_SURCHARGE; i++) {
        const Suspect *suspect = &g_array_index(suspects, Suspect, i);
        float cost = measure(stretch, worst_chart(situation, suspect->patch));
        SlipBlocker blamed;
        if (cost < least - SLIP_SURCHARGE / 2 &&
            blame_patch(situation, suspect, is_hindrance(stretch, suspect->patch, cost), &blamed)) {
            *blocker = blamed;
            least = cost;
            is_found = true;
        }
    }

    const SlipFacts *player = &situation->facts[SLIP_PLAYER_SUBJECT];
    for (SlipAbility ability = 0; !is_found && ability < SLIP_ABILITY_COUNT; ability++) {
        SlipExpressionId expression =
            slip_ability_expression(slip_kit(model->level, player->kit), ability);
        uint32_t place = 0, variable = 0;
        if (!slip_expression_next_variable(model->level, expression, &place, &variable))
            continue;
        SlipChart chart = worst_chart(situation, NULL);
        slip_pilot_give(&chart.pilot, ability, slip_situation_evaluate(situation, expression) + 8);
        is_found = measure(stretch, chart) < least - SLIP_SURCHARGE / 2;
        *blocker = (SlipBlocker){SLIP_BLOCKER_ABILITY, {0},        player->kit,
                                 stretch->from,        expression, ability};
    }
    return is_found;
}

/* At the subject */

static SlipBlocker blame_subgoal(const SlipSituation *situation, SlipSubgoal subgoal)
{
    bool presses = subgoal.kind == SLIP_SUBGOAL_PRESS;
    uint32_t index = presses ? subgoal.detail : subgoal.subject;
    const SlipSubject *subject = slip_subject(situation->model, index);
    const SlipFacts *facts = &situation->facts[index];
    SlipBlocker blocker = {
        SLIP_BLOCKER_UNDONE, {subject->origin.id, true}, facts->kit, .place = facts->place};
    if (blame_requirement(situation, subject->needs, &blocker))
        return blocker;
    if (presses || subgoal.kind == SLIP_SUBGOAL_AWAIT) {
        blocker.kind = SLIP_BLOCKER_PLATE;
    } else if (slip_subgoal_fights(subgoal)) {
        blocker.kind = SLIP_BLOCKER_FOE;
        if (facts->kit != SLIP_NONE &&
            slip_subgoal_find_state(situation, subgoal, false) == SLIP_NONE) {
            blocker.kind = SLIP_BLOCKER_INVULNERABLE;
            blocker.expression =
                awaited_rule(situation, slip_kit(situation->model->level, facts->kit));
        }
    }
    return blocker;
}

/* The first thing along the plan that the situation as it is does not allow. A plan that has none
 * fails at its last leg. */
static bool find_first(const SlipPlan *plan, SlipBlocker *blocker)
{
    const SlipSituation *now = plan->situation;
    g_autofree SlipSituation *then = slip_situation_copy(now);
    for (guint i = 0; i < MIN(plan->legs->len, MOST_LEGS); i++) {
        const SlipLeg *leg = slip_plan_leg(plan, i);
        Stretch stretch = {now, then->facts[SLIP_PLAYER_SUBJECT].place, leg};
        if (blame_the_way(&stretch, blocker))
            return true;
        if (now->facts[leg->subgoal.subject].count > 0) {
            *blocker = blame_subgoal(now, leg->subgoal);
            if (blocker->expression != SLIP_NO_EXPRESSION ||
                (i + 1 == plan->legs->len && blocker->kind != SLIP_BLOCKER_UNDONE))
                return true;
        }
        SlipSituation *after = slip_leg_follow(then, leg);
        g_free(then);
        then = after;
    }
    return false;
}

/* Whether doing it changes a variable that an expression reads. */
static bool bears_on(const SlipSituation *situation, SlipSubgoal subgoal,
                     SlipExpressionId expression)
{
    g_autofree SlipSituation *after = slip_situation_copy(situation);
    if (subgoal.kind == SLIP_SUBGOAL_PRESS)
        after->facts[subgoal.subject].place = situation->facts[subgoal.detail].place;
    slip_subgoal_apply(after, subgoal);
    for (uint32_t place = 0, variable = 0;
         slip_expression_next_variable(situation->model->level, expression, &place, &variable);) {
        if (after->variables[variable] != situation->variables[variable])
            return true;
    }
    return false;
}

/* Those of the plan come first, in its order. */
static bool find_remedy(const SlipPlan *plan, SlipExpressionId expression, SlipBlocker *blocker)
{
    g_autoptr(GArray) subgoals = g_array_new(FALSE, FALSE, sizeof(SlipSubgoal));
    for (guint i = 0; i < plan->legs->len; i++)
        g_array_append_val(subgoals, slip_plan_leg(plan, i)->subgoal);
    slip_subgoals_list(plan->situation, subgoals);
    for (guint i = 0; i < subgoals->len; i++) {
        SlipSubgoal subgoal = g_array_index(subgoals, SlipSubgoal, i);
        if (slip_subgoal_readiness(plan->situation, subgoal) != SLIP_SUBGOAL_GONE &&
            bears_on(plan->situation, subgoal, expression)) {
            *blocker = blame_subgoal(plan->situation, subgoal);
            return true;
        }
    }
    return false;
}

static bool is_listed(const GArray *blockers, const SlipBlocker *blocker)
{
    for (guint i = 0; i < blockers->len; i++) {
        const SlipBlocker *other = &g_array_index(blockers, SlipBlocker, i);
        if (other->source.id == blocker->source.id && other->kind == blocker->kind)
            return true;
    }
    return false;
}

GArray *slip_blockers_find(const SlipPlan *plan)
{
    GArray *blockers = g_array_new(FALSE, FALSE, sizeof(SlipBlocker));
    SlipBlocker blocker;
    bool is_found = find_first(plan, &blocker);
    while (is_found && blockers->len < MOST_BLOCKERS && !is_listed(blockers, &blocker)) {
        g_array_append_val(blockers, blocker);
        is_found = find_remedy(plan, blocker.expression, &blocker);
    }
    return blockers;
}
