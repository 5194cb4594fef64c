/* Where a crate would make a step. This pretends that it is everywhere that it can be pushed to,
 * and sees what that brings within reach, and by way of which place. */
#include "solver/planner/legs.h"

static bool has_subgoal(const GArray *subgoals, SlipSubgoal subgoal)
{
    for (guint i = 0; i < subgoals->len; i++) {
        if (memcmp(&g_array_index(subgoals, SlipSubgoal, i), &subgoal, sizeof subgoal) == 0)
            return true;
    }
    return false;
}

/* The cell under the last step that a way needs, or SLIP_NO_CELL. */
static guint find_last_step(const SlipGuide *reach, const SlipGuide *stepped, guint cell)
{
    for (; stepped->ways[cell]; cell = slip_guide_next(stepped, cell)) {
        if (stepped->chart.cells[cell] != reach->chart.cells[cell] &&
            reach->costs[cell] < stepped->costs[cell] + SLIP_SURCHARGE / 2)
            return slip_ground_step(reach->chart.ground, cell, SLIP_WAY_DOWN);
    }
    return SLIP_NO_CELL;
}

static void list_steps(SlipLegFinder *finder, const SlipSituation *situation,
                       const SlipGuide *reach, uint32_t crate, GArray *subgoals)
{
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(guint));
    guint start = slip_ground_cell_at(reach->chart.ground, situation->facts[crate].place);
    slip_push_list_places(reach, start, places, &finder->work);
    if (places->len == 0)
        return;
    SlipChart chart = slip_situation_chart(situation);
    for (guint i = 0; i < places->len; i++) {
        guint top = slip_ground_step(chart.ground, g_array_index(places, guint, i), SLIP_WAY_UP);
        if (top != SLIP_NO_CELL)
            chart.cells[top] |= SLIP_GROUND_FOOTING;
    }
    g_autoptr(SlipGuide) stepped =
        slip_leg_finder_flood(finder, chart, situation->facts[SLIP_PLAYER_SUBJECT].place);

    for (guint i = 0; i < subgoals->len; i++) {
        SlipSubgoal aim = g_array_index(subgoals, SlipSubgoal, i);
        guint cell = aim.kind == SLIP_SUBGOAL_PLACE
                         ? SLIP_NO_CELL
                         : slip_leg_finder_arrival(finder, situation, stepped, aim);
        if (cell == SLIP_NO_CELL || reach->costs[cell] < stepped->costs[cell] + SLIP_SURCHARGE / 2)
            continue;
        SlipSubgoal step = {SLIP_SUBGOAL_PLACE, crate, find_last_step(reach, stepped, cell)};
        if (step.detail != SLIP_NO_CELL && !has_subgoal(subgoals, step))
            g_array_append_val(subgoals, step);
    }
}

static void list_cells_around(const SlipSituation *situation, const SlipChart *chart,
                              uint32_t crate, GArray *subgoals)
{
    guint cell = slip_ground_cell_at(chart->ground, situation->facts[crate].place);
    for (SlipWay way = SLIP_WAY_LEFT; way < SLIP_WAY_COUNT; way++) {
        SlipSubgoal aside = {SLIP_SUBGOAL_PLACE, crate, slip_ground_step(chart->ground, cell, way)};
        SlipGroundFlags both_sides = slip_chart_beside(chart, cell, way) |
                                     slip_chart_beside(chart, cell, slip_way_back(way));
        if (aside.detail != SLIP_NO_CELL && !(both_sides & SLIP_GROUND_FILLED))
            g_array_append_val(subgoals, aside);
    }
}

void slip_crate_list_steps(SlipLegFinder *finder, const SlipSituation *situation,
                           const SlipGuide *reach, uint32_t crate, GArray *subgoals)
{
    if (slip_chart_has_gravity(&reach->chart))
        list_steps(finder, situation, reach, crate, subgoals);
    else if (reach->chart.pilot.walks_freely && !finder->pays_surcharges)
        list_cells_around(situation, &reach->chart, crate, subgoals);
}
