#include "solver/planner/plan.h"

/* What is left after a plan that does not win: with no way on, and for each subject that is left.
 */
#define COST_STUCK (20 * SLIP_SURCHARGE)
#define COST_SUBJECT 100.0F

/* A plan that does not win but gets this far is followed all the same, as in a level with more
 * coins than one search takes in. */
#define LEGS_WORTH_FOLLOWING 24

/* A longer plan keeps the legs that it may not need. */
#define MOST_LEGS_TO_PRUNE 24

static GArray *new_legs(void)
{
    return g_array_new(FALSE, FALSE, sizeof(SlipLeg));
}

static float cost_of(const GArray *legs, guint first)
{
    float cost = 0;
    for (guint i = first; i < legs->len; i++)
        cost += g_array_index(legs, SlipLeg, i).approach + g_array_index(legs, SlipLeg, i).cost;
    return cost;
}

static float rest_after(const SlipSituation *situation)
{
    if (situation->outcome == SLIP_OUTCOME_WON)
        return 0;
    float rest = SLIP_SURCHARGE;
    for (uint32_t i = 0; i < situation->model->subjects.count; i++)
        rest += situation->facts[i].count > 0 ? COST_SUBJECT : 0;
    return rest;
}

/* Does the subgoals of `legs` that can be done, but for those in `omitted`, and makes them the plan
 * if that is no worse. */
static void retrace(SlipLegFinder *finder, SlipPlan *plan, const GArray *legs, SlipSpan omitted)
{
    g_autoptr(GArray) followed = new_legs();
    g_autofree SlipSituation *situation = slip_situation_copy(plan->situation);
    for (guint i = 0; i < legs->len && situation->outcome == SLIP_OUTCOME_PLAYING; i++) {
        SlipLeg leg = g_array_index(legs, SlipLeg, i);
        if (i - omitted.first < omitted.count || !slip_leg_renew(finder, situation, &leg))
            continue;
        g_array_append_val(followed, leg);
        SlipSituation *after = slip_leg_follow(situation, &leg);
        g_free(situation);
        situation = after;
    }

    float rest = rest_after(situation);
    bool is_better = (rest == 0) != (plan->rest == 0)
                         ? rest == 0
                         : cost_of(followed, 0) + rest <= cost_of(plan->legs, 0) + plan->rest;
    if (is_better && (rest == 0 || followed->len >= LEGS_WORTH_FOLLOWING)) {
        g_array_unref(plan->legs);
        plan->legs = g_steal_pointer(&followed);
        plan->rest = rest;
    }
}

static void search(SlipLegFinder *finder, SlipPlan *plan)
{
    g_autoptr(GArray) legs = new_legs();
    if (slip_legs_search(finder, plan->situation, plan->legs))
        plan->rest = 0;
    else
        retrace(finder, plan, plan->legs, (SlipSpan){0, 0});

    finder->pays_surcharges = plan->rest == COST_STUCK;
    if (finder->pays_surcharges && slip_legs_search(finder, plan->situation, legs))
        retrace(finder, plan, legs, (SlipSpan){0, 0});
    for (guint i = plan->legs->len - 1; plan->rest == 0 && i > 0 && i < MOST_LEGS_TO_PRUNE; i--)
        retrace(finder, plan, plan->legs, (SlipSpan){i - 1, 1});
    finder->pays_surcharges = false;
}

/* Leaving a trigger is no place to head for. */
static void find_aims(SlipPlan *plan)
{
    while (plan->first_aim < plan->legs->len &&
           slip_plan_leg(plan, plan->first_aim)->subgoal.kind == SLIP_SUBGOAL_LEAVE)
        plan->first_aim++;

    SlipHash key = slip_situation_key(plan->situation);
    while (plan->first_aim + plan->aim_count < plan->legs->len) {
        g_autofree SlipSituation *after = slip_leg_follow(
            plan->situation, slip_plan_leg(plan, plan->first_aim + plan->aim_count++));
        if (slip_situation_key(after) != key)
            break;
    }
}

SlipPlan *slip_plan_new(SlipLegFinder *finder, SlipSituation *situation, const SlipPlan *earlier)
{
    SlipPlan *plan = g_new(SlipPlan, 1);
    *plan = (SlipPlan){situation, new_legs(), .rest = COST_STUCK};
    for (guint done = 0; earlier && done <= earlier->first_aim + earlier->aim_count; done++)
        retrace(finder, plan, earlier->legs, (SlipSpan){0, done});
    if (plan->rest == COST_STUCK)
        search(finder, plan);
    find_aims(plan);
    return plan;
}

void slip_plan_free(SlipPlan *plan)
{
    g_free(plan->situation);
    g_array_unref(plan->legs);
    g_free(plan);
}

size_t slip_plan_size(const SlipPlan *plan)
{
    return sizeof *plan + slip_situation_size(plan->situation->model) +
           2 * sizeof(SlipLeg) * plan->legs->len;
}

SlipGuide *slip_plan_guide(const SlipPlan *plan)
{
    SlipChart chart = slip_situation_chart(plan->situation);
    g_autoptr(GArray) destinations = g_array_new(FALSE, FALSE, sizeof(SlipDestination));
    for (guint aim = plan->first_aim; aim < plan->first_aim + plan->aim_count; aim++) {
        const SlipLeg *leg = slip_plan_leg(plan, aim);
        g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(guint));
        if (slip_subgoal_pushes(leg->subgoal))
            g_array_append_val(cells, leg->push.stand);
        else
            slip_subgoal_list_cells(plan->situation, leg->subgoal, &chart, cells);
        float rest = leg->cost + cost_of(plan->legs, aim + 1) + plan->rest;
        for (guint i = 0; i < cells->len; i++) {
            SlipDestination destination = {g_array_index(cells, guint, i), rest};
            g_array_append_val(destinations, destination);
        }
    }
    SlipPoint player = plan->situation->facts[SLIP_PLAYER_SUBJECT].place;
    guint entry = slip_chart_land(&chart, slip_chart_cell_for(&chart, player));
    return slip_guide_new_strict(chart, destinations, entry);
}

const SlipLeg *slip_plan_aim(const SlipPlan *plan, SlipPoint near)
{
    const SlipLeg *nearest = NULL;
    double least = INFINITY;
    for (guint aim = plan->first_aim; aim < plan->first_aim + plan->aim_count; aim++) {
        const SlipLeg *leg = slip_plan_leg(plan, aim);
        SlipPoint end = slip_ground_center(&plan->situation->model->ground, leg->end);
        double distance = slip_length(slip_subtract(end, near));
        if (distance < least) {
            least = distance;
            nearest = leg;
        }
    }
    return nearest;
}
