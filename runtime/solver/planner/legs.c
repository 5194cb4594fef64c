#include "solver/planner/legs.h"

/* For a subgoal whose condition does not hold. */
#define COST_NOT_READY (6 * SLIP_SURCHARGE)

/* For counting on a trigger's effect after leaving it. That works on a lift, and not at a door. */
#define COST_STAYING 2000.0F

/* For passing through a trigger as if it did nothing. Most cannot be got round, as the one that
 * shuts an arena cannot, so a plan had better reckon with them. */
#define COST_CROSSING 1000.0F

#define MOST_ALIKE 2

static GHashTable *new_guide_table(void)
{
    return g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free,
                                 (GDestroyNotify)slip_guide_unref);
}

void slip_leg_finder_init(SlipLegFinder *finder, const SlipModel *model, size_t most_bytes)
{
    *finder = (SlipLegFinder){
        .model = model,
        .guides = new_guide_table(),
        .most_bytes = most_bytes,
        .cells = g_array_new(FALSE, FALSE, sizeof(guint)),
    };
}

void slip_leg_finder_clear(SlipLegFinder *finder)
{
    g_hash_table_unref(finder->guides);
    g_array_unref(finder->cells);
}

SlipGuide *slip_leg_finder_flood(SlipLegFinder *finder, SlipChart chart, SlipPoint player)
{
    guint start = slip_chart_land(&chart, slip_chart_cell_for(&chart, player));
    SlipGuide *guide = slip_guide_new_outward(
        chart, start, finder->pays_surcharges ? SLIP_UNREACHED : SLIP_SURCHARGE);
    finder->work += guide->work;
    return guide;
}

static guint cell_of(const SlipSituation *situation, uint32_t subject)
{
    return slip_ground_cell_at(&situation->model->ground, situation->facts[subject].place);
}

static SlipHash reach_key(const SlipLegFinder *finder, const SlipSituation *situation)
{
    SlipHash key = slip_situation_chart_key(situation);
    slip_hash_integer(&key, 2 * (uint64_t)cell_of(situation, SLIP_PLAYER_SUBJECT) +
                                finder->pays_surcharges);
    return key;
}

/* It is good until the next call. */
static const SlipGuide *find_reach(SlipLegFinder *finder, const SlipSituation *situation)
{
    SlipPoint player = situation->facts[SLIP_PLAYER_SUBJECT].place;
    SlipHash key = reach_key(finder, situation);
    SlipGuide *guide = g_hash_table_lookup(finder->guides, &key);
    if (guide)
        return guide;

    if (finder->guide_bytes > finder->most_bytes) {
        g_hash_table_remove_all(finder->guides);
        finder->guide_bytes = 0;
    }
    guide = slip_leg_finder_flood(finder, slip_situation_chart(situation), player);
    finder->guide_bytes += slip_guide_size(guide);
    g_hash_table_insert(finder->guides, g_memdup2(&key, sizeof key), guide);
    return guide;
}

/* SLIP_NO_CELL if the guide reaches none of them. */
static guint cheapest_of(const SlipGuide *guide, const GArray *cells)
{
    guint cheapest = SLIP_NO_CELL;
    float least = SLIP_UNREACHED;
    for (guint i = 0; i < cells->len; i++) {
        guint cell = g_array_index(cells, guint, i);
        if (guide->costs[cell] < least) {
            least = guide->costs[cell];
            cheapest = cell;
        }
    }
    return cheapest;
}

guint slip_leg_finder_arrival(SlipLegFinder *finder, const SlipSituation *situation,
                              const SlipGuide *reach, SlipSubgoal subgoal)
{
    g_array_set_size(finder->cells, 0);
    slip_subgoal_list_cells(situation, subgoal, &reach->chart, finder->cells);
    finder->work += 2 + finder->cells->len / 8;
    return cheapest_of(reach, finder->cells);
}

static SlipEdges push_area(const SlipSituation *situation, SlipSubgoal subgoal)
{
    if (subgoal.kind == SLIP_SUBGOAL_PRESS)
        return slip_subject_area(situation, subgoal.detail);
    SlipPoint center = slip_ground_center(&situation->model->ground, subgoal.detail);
    return slip_edges_around(center, (SlipPoint){0.1, 0.1});
}

static bool add_push(SlipLegFinder *finder, const SlipSituation *situation, const SlipGuide *reach,
                     SlipLeg *leg)
{
    if (!slip_push_find(reach, cell_of(situation, leg->subgoal.subject),
                        push_area(situation, leg->subgoal), &leg->push, &finder->work))
        return false;
    leg->approach = leg->push.approach;
    leg->cost += leg->push.cost;
    leg->end = leg->push.player;
    return true;
}

static float cost_beside(SlipLegFinder *finder, const SlipGuide *reach, SlipEdges area)
{
    g_array_set_size(finder->cells, 0);
    slip_ground_list_cells(&finder->model->ground, slip_edges_grow(area, 1), finder->cells);
    guint cell = cheapest_of(reach, finder->cells);
    return cell == SLIP_NO_CELL ? SLIP_UNREACHED : reach->costs[cell];
}

/* Seen from above, a crate goes nowhere that the player cannot. */
static bool guess_push(SlipLegFinder *finder, const SlipSituation *situation,
                       const SlipGuide *reach, SlipSubgoal subgoal, SlipLeg *leg)
{
    SlipEdges area = push_area(situation, subgoal);
    *leg = (SlipLeg){
        .subgoal = subgoal,
        .approach = cost_beside(finder, reach, slip_subject_area(situation, subgoal.subject)),
        .cost = slip_push_least_cost(&reach->chart, cell_of(situation, subgoal.subject), area),
        .is_guess = true,
    };
    return leg->approach != SLIP_UNREACHED &&
           (reach->chart.pilot.falls || cost_beside(finder, reach, area) != SLIP_UNREACHED);
}

/* Whether the player is in a trigger that does something when it is left, and the leg ends outside.
 */
static bool leaves(const SlipSituation *situation, uint32_t subject, const SlipLeg *leg)
{
    const SlipModel *model = situation->model;
    if (!situation->facts[subject].is_held ||
        slip_subject(model, subject)->trigger->by != SLIP_NONE ||
        leg->subgoal.kind == SLIP_SUBGOAL_LEAVE)
        return false;
    SlipEdges cell =
        slip_edges_around(slip_ground_center(&model->ground, leg->end), (SlipPoint){1, 1});
    return !slip_edges_touch(slip_subject_area(situation, subject), cell);
}

/* Whether the way to a cell goes into an area and out again. */
static bool passes_through(const SlipGuide *reach, guint cell, SlipEdges area)
{
    bool was_in = false;
    area = slip_edges_grow(area, 0.5 - SLIP_CONTACT);
    if (slip_edges_hold(area, slip_ground_center(reach->chart.ground, cell)))
        return false;
    for (; reach->ways[cell]; cell = slip_guide_next(reach, cell))
        was_in |= slip_edges_hold(area, slip_ground_center(reach->chart.ground, cell));
    return was_in && !slip_edges_hold(area, slip_ground_center(reach->chart.ground, cell));
}

static bool sets_off(const SlipSituation *situation, const SlipGuide *reach, uint32_t subject,
                     const SlipLeg *leg)
{
    const SlipSubject *zone = slip_subject(situation->model, subject);
    SlipSubgoal entering = {SLIP_SUBGOAL_ENTER, subject, 0};
    guint end = slip_subgoal_pushes(leg->subgoal) ? leg->push.stand : leg->end;
    if (!zone->trigger || zone->trigger->by != SLIP_NONE || subject == leg->subgoal.subject ||
        slip_subgoal_readiness(situation, entering) != SLIP_SUBGOAL_READY ||
        !passes_through(reach, end, slip_subject_area(situation, subject)))
        return false;

    g_autofree SlipSituation *after = slip_situation_copy(situation);
    slip_subgoal_apply(after, entering);
    if (after->facts[subject].is_held)
        slip_subgoal_apply(after, (SlipSubgoal){SLIP_SUBGOAL_LEAVE, subject, 0});
    return slip_situation_key(after) != slip_situation_key(situation);
}

static bool find_leg(SlipLegFinder *finder, const SlipSituation *situation, const SlipGuide *reach,
                     SlipSubgoal subgoal, SlipLeg *leg)
{
    SlipReadiness readiness = slip_subgoal_readiness(situation, subgoal);
    if (readiness < (finder->pays_surcharges ? SLIP_SUBGOAL_WAITS : SLIP_SUBGOAL_READY))
        return false;

    *leg = (SlipLeg){subgoal, .cost = slip_subgoal_cost(situation, subgoal),
                     .end = cell_of(situation, SLIP_PLAYER_SUBJECT)};
    if (slip_subgoal_pushes(subgoal)) {
        if (!add_push(finder, situation, reach, leg))
            return false;
    } else if (subgoal.kind != SLIP_SUBGOAL_LEAVE) {
        leg->end = slip_leg_finder_arrival(finder, situation, reach, subgoal);
        if (leg->end == SLIP_NO_CELL)
            return false;
        leg->approach = reach->costs[leg->end];
    }
    leg->cost += readiness == SLIP_SUBGOAL_WAITS ? COST_NOT_READY : 0;
    for (uint32_t i = 0; subgoal.kind != SLIP_SUBGOAL_LEAVE && i < finder->model->zones_end; i++) {
        leg->cost += leaves(situation, i, leg) ? COST_STAYING : 0;
        leg->approach += sets_off(situation, reach, i, leg) ? COST_CROSSING : 0;
    }
    return true;
}

static SlipHash basis_of(const SlipSituation *situation, SlipHash reach, SlipSubgoal subgoal)
{
    slip_hash_integer(&reach, cell_of(situation, subgoal.subject));
    slip_hash_integer(&reach, slip_subgoal_readiness(situation, subgoal));
    for (uint32_t i = 0; i < situation->model->zones_end; i++)
        slip_hash_integer(&reach, 2 * situation->facts[i].spent + situation->facts[i].is_held);
    return reach;
}

/* Most of a long plan is as it was, and needs no new guide. */
bool slip_leg_renew(SlipLegFinder *finder, const SlipSituation *situation, SlipLeg *leg)
{
    if (slip_subgoal_readiness(situation, leg->subgoal) == SLIP_SUBGOAL_GONE)
        return false;
    SlipHash basis = basis_of(situation, reach_key(finder, situation), leg->subgoal);
    finder->work += 4 + finder->model->subjects.count / 16;
    if (basis != leg->basis &&
        !find_leg(finder, situation, find_reach(finder, situation), leg->subgoal, leg))
        return false;
    leg->basis = basis;
    return true;
}

SlipSituation *slip_leg_follow(const SlipSituation *situation, const SlipLeg *leg)
{
    const SlipGround *ground = &situation->model->ground;
    SlipSituation *after = slip_situation_copy(situation);
    for (uint32_t i = 0; i < situation->model->zones_end; i++)
        after->facts[i].is_held &= !leaves(situation, i, leg);
    after->facts[SLIP_PLAYER_SUBJECT].place = slip_ground_center(ground, leg->end);
    if (slip_subgoal_pushes(leg->subgoal))
        after->facts[leg->subgoal.subject].place = slip_ground_center(ground, leg->push.crate);
    slip_subgoal_apply(after, leg->subgoal);
    return after;
}

static int compare_legs(const void *a, const void *b)
{
    const SlipLeg *first = a, *second = b;
    float difference = (first->approach + first->cost) - (second->approach + second->cost);
    return (difference > 0) - (difference < 0);
}

static bool are_alike(const SlipSituation *situation, SlipSubgoal a, SlipSubgoal b)
{
    const SlipLevel *level = situation->model->level;
    int first = situation->facts[a.subject].kit, second = situation->facts[b.subject].kit;
    return a.kind == b.kind && !slip_subgoal_pushes(a) && a.kind != SLIP_SUBGOAL_PROVOKE &&
           first != SLIP_NONE && second != SLIP_NONE &&
           slip_kit(level, first)->hash == slip_kit(level, second)->hash;
}

static void drop_the_alike(const SlipSituation *situation, GArray *legs)
{
    SlipLeg *all = (void *)legs->data;
    guint kept = 0;
    for (guint i = 0; i < legs->len; i++) {
        int alike = 0;
        for (guint j = 0; j < kept; j++)
            alike += are_alike(situation, all[i].subgoal, all[j].subgoal);
        if (alike < MOST_ALIKE)
            all[kept++] = all[i];
    }
    g_array_set_size(legs, kept);
}

GArray *slip_legs_list(SlipLegFinder *finder, const SlipSituation *situation)
{
    const SlipGuide *reach = find_reach(finder, situation);
    g_autoptr(GArray) subgoals = g_array_new(FALSE, FALSE, sizeof(SlipSubgoal));
    slip_subgoals_list(situation, subgoals);
    for (uint32_t i = 0; i < finder->model->subjects.count; i++) {
        if (slip_situation_has_crate(situation, i))
            slip_crate_list_steps(finder, situation, reach, i, subgoals);
    }

    GArray *legs = g_array_new(FALSE, FALSE, sizeof(SlipLeg));
    for (guint i = 0; i < subgoals->len; i++) {
        SlipLeg leg;
        SlipSubgoal subgoal = g_array_index(subgoals, SlipSubgoal, i);
        if ((slip_subgoal_pushes(subgoal) ? guess_push : find_leg)(finder, situation, reach,
                                                                   subgoal, &leg))
            g_array_append_val(legs, leg);
    }
    g_array_sort(legs, compare_legs);
    drop_the_alike(situation, legs);
    SlipHash key = reach_key(finder, situation);
    for (guint i = 0; i < legs->len; i++) {
        SlipLeg *leg = &g_array_index(legs, SlipLeg, i);
        leg->basis = leg->is_guess ? 0 : basis_of(situation, key, leg->subgoal);
    }
    return legs;
}
