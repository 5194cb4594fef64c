#include "solver/planner/blockers.h"

#define MOST_LEGS 32 /* of the plan, that are looked at */
#define MOST_BLOCKERS 4

SlipExpressionId slip_telling_part(const SlipSituation *situation, SlipConditionId condition)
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

bool slip_blame_requirement(const SlipSituation *situation, SlipRequirement needs,
                            SlipBlocker *blocker)
{
    SlipConditionId run_when = slip_gate_run_when(situation->model->level, needs.gate);
    bool is_absent = slip_condition_outlook(situation, needs.when) & SLIP_MAY_FAIL;
    if (!is_absent && !(slip_condition_outlook(situation, run_when) & SLIP_MAY_FAIL))
        return false;
    blocker->kind = is_absent ? SLIP_BLOCKER_ABSENT : SLIP_BLOCKER_STOPPED;
    blocker->expression = slip_telling_part(situation, is_absent ? needs.when : run_when);
    return true;
}

SlipExpressionId slip_awaited_rule(const SlipSituation *situation, const SlipKit *kit)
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

static SlipBlocker blame_subgoal(const SlipSituation *situation, SlipSubgoal subgoal)
{
    bool presses = subgoal.kind == SLIP_SUBGOAL_PRESS;
    uint32_t index = presses ? subgoal.detail : subgoal.subject;
    const SlipSubject *subject = slip_subject(situation->model, index);
    const SlipFacts *facts = &situation->facts[index];
    SlipBlocker blocker = {
        SLIP_BLOCKER_UNDONE, {subject->origin.id, true}, facts->kit, .place = facts->place};
    if (slip_blame_requirement(situation, subject->needs, &blocker))
        return blocker;
    if (presses || subgoal.kind == SLIP_SUBGOAL_AWAIT) {
        blocker.kind = SLIP_BLOCKER_PLATE;
    } else if (slip_subgoal_fights(subgoal)) {
        blocker.kind = SLIP_BLOCKER_FOE;
        if (facts->kit != SLIP_NONE &&
            slip_subgoal_find_state(situation, subgoal, false) == SLIP_NONE) {
            blocker.kind = SLIP_BLOCKER_INVULNERABLE;
            blocker.expression =
                slip_awaited_rule(situation, slip_kit(situation->model->level, facts->kit));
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
        SlipStretch stretch = {now, then->facts[SLIP_PLAYER_SUBJECT].place, leg};
        if (slip_blame_the_way(&stretch, blocker))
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
