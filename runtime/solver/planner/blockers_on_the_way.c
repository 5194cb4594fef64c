/* What blocks one stretch of a plan. Each thing that might is taken away in turn, and the guide
 * says whether the way is then easier. */
#include "solver/planner/blockers.h"

/* So many patches are tried, the nearest first, and so many of the player's states. */
#define MOST_SUSPECTS 24

/* Is added to an ability, to see whether more of it would help. */
#define MUCH_MORE_ABLE 8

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

static float measure(const SlipStretch *stretch, SlipChart chart)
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

static Suspect suspect_of(const SlipStretch *stretch, const SlipPatch *patch)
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
        return slip_blame_requirement(situation, patch->needs, blocker);
    blocker->expression = slip_telling_part(situation, patch->needs.when);
    if (patch->needs.state != 0 && patch->needs.when == SLIP_ALWAYS) {
        blocker->kind = SLIP_BLOCKER_SHUT;
        blocker->expression =
            slip_awaited_rule(situation, slip_kit(situation->model->level, patch->needs.state));
    }
    return true;
}

/* One that may be there and may not is a door if the way is better without it. */
static bool is_hindrance(const SlipStretch *stretch, const SlipPatch *patch, float cost)
{
    SlipOutlook outlook = slip_patch_outlook(stretch->situation, patch);
    if (outlook != SLIP_MAY_DO_EITHER)
        return outlook == SLIP_MAY_HOLD;
    SlipChart chart = worst_chart(stretch->situation, patch);
    slip_chart_add_patch(&chart, patch, SLIP_GROUND_HINDERS);
    return measure(stretch, chart) > cost + SLIP_SURCHARGE / 2;
}

static bool is_eased_by(const SlipStretch *stretch, const SlipPilotTraits *pilot, float cost)
{
    SlipChart chart = worst_chart(stretch->situation, NULL);
    chart.pilot = *pilot;
    return measure(stretch, chart) < cost - SLIP_SURCHARGE / 2;
}

static bool blame_ability(const SlipStretch *stretch, float cost, SlipBlocker *blocker)
{
    const SlipSituation *situation = stretch->situation;
    const SlipLevel *level = situation->model->level;
    int kit = situation->facts[SLIP_PLAYER_SUBJECT].kit;
    for (SlipAbility ability = 0; ability < SLIP_ABILITY_COUNT; ability++) {
        SlipExpressionId expression = slip_ability_expression(slip_kit(level, kit), ability);
        SlipPilotTraits pilot = slip_situation_pilot(situation);
        slip_pilot_give(&pilot, ability,
                        slip_situation_evaluate(situation, expression) + MUCH_MORE_ABLE);
        uint32_t place = 0, variable = 0;
        if (slip_expression_next_variable(level, expression, &place, &variable) &&
            is_eased_by(stretch, &pilot, cost)) {
            *blocker =
                (SlipBlocker){SLIP_BLOCKER_ABILITY, {0}, kit, stretch->from, expression, ability};
            return true;
        }
    }
    return false;
}

static bool blame_state(const SlipStretch *stretch, float cost, SlipBlocker *blocker)
{
    const SlipLevel *level = stretch->situation->model->level;
    int kit = stretch->situation->facts[SLIP_PLAYER_SUBJECT].kit;
    SlipSpan family = slip_kit_family(level, kit);
    SlipSpan rules = slip_kit_rules(level, slip_kit(level, kit));
    g_autofree SlipSituation *changed = slip_situation_copy(stretch->situation);
    for (uint32_t state = 0; family.count > 1 && state < MIN(family.count, MOST_SUSPECTS);
         state++) {
        changed->facts[SLIP_PLAYER_SUBJECT].kit = (int)(family.first + state);
        SlipPilotTraits pilot = slip_situation_pilot(changed);
        if (!is_eased_by(stretch, &pilot, cost))
            continue;
        *blocker = (SlipBlocker){SLIP_BLOCKER_STATE, .kit = (int)(family.first + state),
                                 .place = stretch->from};
        for (uint32_t i = rules.first; i < rules.first + rules.count; i++) {
            if (level->rules.items[i].state == state)
                blocker->expression = level->rules.items[i].when;
        }
        return true;
    }
    return false;
}

/* Each is tried in turn, and the one whose help saves the most is blamed. */
bool slip_blame_the_way(const SlipStretch *stretch, SlipBlocker *blocker)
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
    return is_found || blame_ability(stretch, least, blocker) ||
           blame_state(stretch, least, blocker);
}
