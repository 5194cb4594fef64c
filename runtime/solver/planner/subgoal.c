#include "solver/planner/subgoal.h"

/* In tiles. The planner cannot tell how an entity is got into a trigger, so that is a last resort.
 */
#define COST_ANY 2.0F
#define COST_PROVOKING 10.0F
#define COST_AWAITING 500.0F

/* Only this many states of an entity are looked at. */
#define MOST_STATES 64

static void add(GArray *subgoals, SlipSubgoalKind kind, uint32_t subject, uint32_t detail)
{
    SlipSubgoal subgoal = {kind, subject, detail};
    g_array_append_val(subgoals, subgoal);
}

static void list_for_plate(const SlipSituation *situation, uint32_t plate, GArray *subgoals)
{
    const SlipModel *model = situation->model;
    int type = slip_subject(model, plate)->trigger->by;
    bool has_crates = false;
    for (uint32_t i = 0; i < model->subjects.count; i++) {
        const SlipSubject *subject = slip_subject(model, i);
        if (subject->is_crate && slip_kit(model->level, subject->kit)->type_index == type) {
            add(subgoals, SLIP_SUBGOAL_PRESS, i, plate);
            has_crates = true;
        }
    }
    if (!has_crates)
        add(subgoals, SLIP_SUBGOAL_AWAIT, plate, 0);
}

/* For what it runs on the way in, or because the entity is a door in some of its states. */
static bool is_worth_provoking(const SlipModel *model, uint32_t subject, uint32_t state)
{
    return slip_subject(model, subject)->is_fixture ||
           model->relevance.scripts[slip_kit_on_enter(model->level, slip_kit(model->level, state))];
}

static void list_for_entity(const SlipSituation *situation, uint32_t index, GArray *subgoals)
{
    const SlipModel *model = situation->model;
    SlipSpan family = slip_kit_family(model->level, slip_subject(model, index)->kit);
    add(subgoals, SLIP_SUBGOAL_COLLECT, index, 0);
    add(subgoals, SLIP_SUBGOAL_HIT, index, 0);
    add(subgoals, SLIP_SUBGOAL_DESTROY, index, 0);
    for (uint32_t kit = family.first; kit < family.first + family.count; kit++) {
        if (is_worth_provoking(model, index, kit))
            add(subgoals, SLIP_SUBGOAL_PROVOKE, index, kit);
    }
}

void slip_subgoals_list(const SlipSituation *situation, GArray *subgoals)
{
    const SlipModel *model = situation->model;
    guint first = subgoals->len;
    for (uint32_t i = SLIP_PLAYER_SUBJECT + 1; i < model->subjects.count; i++) {
        const SlipSubject *subject = slip_subject(model, i);
        if (situation->facts[i].count == 0)
            continue;
        if (subject->kind == SLIP_SUBJECT_WAVE) {
            add(subgoals, SLIP_SUBGOAL_DESTROY, i, 0);
        } else if (subject->kind != SLIP_SUBJECT_ZONE) {
            list_for_entity(situation, i, subgoals);
        } else if (subject->trigger && subject->trigger->by != SLIP_NONE) {
            list_for_plate(situation, i, subgoals);
            add(subgoals, SLIP_SUBGOAL_USE, i, 0);
        } else {
            add(subgoals, situation->facts[i].is_held ? SLIP_SUBGOAL_LEAVE : SLIP_SUBGOAL_ENTER, i,
                0);
            add(subgoals, SLIP_SUBGOAL_USE, i, 0);
        }
    }

    SlipSubgoal *all = (void *)subgoals->data;
    guint kept = first;
    for (guint i = first; i < subgoals->len; i++) {
        if (slip_subgoal_readiness(situation, all[i]) != SLIP_SUBGOAL_GONE)
            all[kept++] = all[i];
    }
    g_array_set_size(subgoals, kept);
}

/* A bit for each state that an entity's rules may take it to, with the one that it is in. */
static uint64_t states_ahead(const SlipSituation *situation, uint32_t kit)
{
    const SlipLevel *level = situation->model->level;
    SlipSpan family = slip_kit_family(level, kit);
    uint64_t found = (uint64_t)1 << MIN(kit - family.first, MOST_STATES - 1);
    for (uint64_t followed = 0; followed != found;) {
        int state = __builtin_ctzll(found & ~followed);
        const SlipKit *from = slip_kit(level, family.first + state);
        SlipSpan rules = slip_kit_rules(level, from);
        followed |= (uint64_t)1 << state;
        for (uint32_t i = 0; i < rules.count; i++) {
            const SlipRulePlan *rule = &level->rules.items[rules.first + i];
            if (rule->state < MOST_STATES &&
                slip_expression_outlook(situation, rule->when, from->hit_points) & SLIP_MAY_HOLD)
                found |= (uint64_t)1 << rule->state;
        }
    }
    return found;
}

static bool suits(const SlipModel *model, SlipSubgoal subgoal, uint32_t index, bool whatever_holds)
{
    const SlipKit *kit = slip_kit(model->level, index);
    bool can_be_hurt =
        kit->category == SLIP_CATEGORY_ENEMY && (!kit->invulnerable || whatever_holds);
    switch (subgoal.kind) {
    case SLIP_SUBGOAL_HIT:
        return can_be_hurt && model->relevance.scripts[kit->reactions[SLIP_REACTION_HIT]];
    case SLIP_SUBGOAL_DESTROY:
        return can_be_hurt && slip_end_matters(&model->relevance, model->level, kit);
    case SLIP_SUBGOAL_COLLECT:
        return kit->category == SLIP_CATEGORY_PICKUP &&
               slip_end_matters(&model->relevance, model->level, kit);
    default:
        return index == subgoal.detail;
    }
}

int slip_subgoal_find_state(const SlipSituation *situation, SlipSubgoal subgoal,
                            bool whatever_holds)
{
    uint32_t kit = (uint32_t)situation->facts[subgoal.subject].kit;
    if (suits(situation->model, subgoal, kit, whatever_holds))
        return (int)kit;
    SlipSpan family = slip_kit_family(situation->model->level, kit);
    uint64_t ahead =
        whatever_holds || family.count == 1 ? UINT64_MAX : states_ahead(situation, kit);
    for (uint32_t i = 0; i < MIN(family.count, MOST_STATES); i++) {
        if (ahead >> i & 1 && suits(situation->model, subgoal, family.first + i, whatever_holds))
            return (int)(family.first + i);
    }
    return SLIP_NONE;
}

static bool can_fire(const SlipSituation *situation, uint32_t zone, SlipTriggerEvent event)
{
    const SlipModel *model = situation->model;
    return slip_subject_script(model, slip_subject(model, zone), event) != SLIP_NO_SCRIPT &&
           !(situation->facts[zone].spent & 1U << event);
}

static bool is_worth_entering(const SlipSituation *situation, uint32_t subject)
{
    const SlipModel *model = situation->model;
    const SlipZonePlan *zone = slip_zone_plan(model->level, slip_subject(model, subject)->index);
    return !situation->facts[subject].is_held &&
           (slip_model_is_goal(model, zone) || !situation->gates[zone->gate] ||
            can_fire(situation, subject, SLIP_TRIGGER_ENTER) ||
            can_fire(situation, subject, SLIP_TRIGGER_EXIT));
}

static SlipReadiness ready_if(bool is_left, bool is_ready)
{
    return !is_left ? SLIP_SUBGOAL_GONE : is_ready ? SLIP_SUBGOAL_READY : SLIP_SUBGOAL_WAITS;
}

static bool is_present(const SlipSituation *situation, uint32_t subject)
{
    return slip_requirement_outlook(situation, slip_subject(situation->model, subject)->needs) &
           SLIP_MAY_HOLD;
}

SlipReadiness slip_subgoal_readiness(const SlipSituation *situation, SlipSubgoal subgoal)
{
    const SlipModel *model = situation->model;
    const SlipSubject *subject = slip_subject(model, subgoal.subject);
    const SlipFacts *facts = &situation->facts[subgoal.subject];
    if (facts->count == 0)
        return SLIP_SUBGOAL_GONE;
    bool is_there = is_present(situation, subgoal.subject);
    if (subject->kind == SLIP_SUBJECT_WAVE) {
        int after = slip_wave_plan(model->level, subject->index)->after;
        return ready_if(true, is_there && (after == SLIP_NONE ||
                                           situation->facts[model->of_wave[after]].count == 0));
    }

    switch (subgoal.kind) {
    case SLIP_SUBGOAL_ENTER:
    case SLIP_SUBGOAL_AWAIT:
        return ready_if(is_worth_entering(situation, subgoal.subject), is_there);
    case SLIP_SUBGOAL_LEAVE:
        return ready_if(facts->is_held, true);
    case SLIP_SUBGOAL_USE:
        return ready_if(can_fire(situation, subgoal.subject, SLIP_TRIGGER_USE), is_there);
    case SLIP_SUBGOAL_PRESS:
        return ready_if(is_worth_entering(situation, subgoal.detail),
                        is_there && is_present(situation, subgoal.detail));
    case SLIP_SUBGOAL_PLACE:
        return ready_if(slip_ground_cell_at(&model->ground, facts->place) != subgoal.detail,
                        is_there);
    default:
        return ready_if(
            slip_subgoal_find_state(situation, subgoal, true) != SLIP_NONE &&
                (subgoal.kind != SLIP_SUBGOAL_PROVOKE || facts->kit != (int)subgoal.detail),
            is_there && slip_subgoal_find_state(situation, subgoal, false) != SLIP_NONE);
    }
}

SlipEdges slip_subject_area(const SlipSituation *situation, uint32_t subject)
{
    const SlipLevel *level = situation->model->level;
    const SlipSubject *own = slip_subject(situation->model, subject);
    const SlipFacts *facts = &situation->facts[subject];
    if (own->kind == SLIP_SUBJECT_ZONE)
        return slip_zone_plan(level, own->index)->area;
    if (own->kind == SLIP_SUBJECT_WAVE)
        return slip_edges_shift(slip_wave_plan(level, own->index)->grid, facts->place);
    return slip_edges_around(facts->place, slip_kit(level, facts->kit)->half);
}

void slip_subgoal_list_cells(const SlipSituation *situation, SlipSubgoal subgoal,
                             const SlipChart *chart, GArray *cells)
{
    SlipEdges area = slip_subject_area(situation, subgoal.subject);
    if (slip_subgoal_fights(subgoal) || subgoal.kind == SLIP_SUBGOAL_AWAIT)
        slip_chart_list_in_range(chart, area, cells);
    else
        slip_chart_list_touching(chart, area, cells);
}

float slip_subgoal_cost(const SlipSituation *situation, SlipSubgoal subgoal)
{
    float toughness = slip_subject(situation->model, subgoal.subject)->toughness;
    switch (subgoal.kind) {
    case SLIP_SUBGOAL_DESTROY:
        return COST_ANY + toughness;
    case SLIP_SUBGOAL_PROVOKE:
        return COST_PROVOKING + toughness;
    case SLIP_SUBGOAL_AWAIT:
        return COST_AWAITING;
    default:
        return COST_ANY;
    }
}

bool slip_plate_holds(SlipEdges plate, SlipEdges crate)
{
    bool is_flat = plate.left == plate.right || plate.top == plate.bottom;
    return slip_edges_touch(plate, is_flat ? crate : slip_edges_grow(crate, -SLIP_CONTACT));
}
