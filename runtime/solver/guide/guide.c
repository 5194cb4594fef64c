/* Reading a guide. flood.c makes one. */
#include "solver/guide/guide.h"

/* An obstacle is what stopped a run only if it starts within this many steps. */
#define OBSTACLE_RANGE 24

/* A step that costs this much more than its length is past an obstacle. */
#define HARD_STEP 8.0F

SlipGuide *slip_guide_ref(SlipGuide *guide)
{
    return g_rc_box_acquire(guide);
}

static void clear_guide(void *data)
{
    SlipGuide *guide = data;
    slip_chart_clear(&guide->chart);
    g_free(guide->costs);
    g_free(guide->ways);
}

void slip_guide_unref(SlipGuide *guide)
{
    g_rc_box_release_full(guide, clear_guide);
}

size_t slip_guide_size(const SlipGuide *guide)
{
    size_t per_cell = sizeof *guide->costs + sizeof *guide->ways + sizeof *guide->chart.cells;
    return per_cell * slip_ground_count(guide->chart.ground);
}

float slip_guide_cost(const SlipGuide *guide, SlipPoint from)
{
    return guide->costs[slip_chart_cell_for(&guide->chart, from)];
}

double slip_guide_length(const SlipGuide *guide, SlipPoint from)
{
    guint steps = 0;
    for (guint cell = slip_chart_cell_for(&guide->chart, from); guide->ways[cell];
         cell = slip_guide_next(guide, cell))
        steps++;
    return (double)steps * guide->chart.ground->stride;
}

SlipPoint slip_guide_ahead(const SlipGuide *guide, SlipPoint from, int cells)
{
    guint cell = slip_chart_cell_for(&guide->chart, from);
    for (int i = 0; i < cells; i++)
        cell = slip_guide_next(guide, cell);
    return slip_ground_center(guide->chart.ground, cell);
}

static bool is_resting_place(const SlipChart *chart, guint cell)
{
    return slip_chart_has_gravity(chart)
               ? slip_chart_has_footing(chart, cell)
               : !(chart->cells[cell] & (SLIP_GROUND_WALL | SLIP_GROUND_HAZARD));
}

static bool starts_hard_step(const SlipGuide *guide, guint cell)
{
    float step = guide->costs[cell] - guide->costs[slip_guide_next(guide, cell)];
    return step - (float)guide->chart.ground->stride >= HARD_STEP;
}

bool slip_guide_find_obstacle(const SlipGuide *guide, SlipPoint from, SlipPoint *beyond)
{
    guint cell = slip_chart_cell_for(&guide->chart, from);
    for (int steps = 0; !starts_hard_step(guide, cell); steps++) {
        if (steps == OBSTACLE_RANGE)
            return false;
        cell = slip_guide_next(guide, cell);
    }
    do {
        cell = slip_guide_next(guide, cell);
    } while (guide->ways[cell] &&
             (starts_hard_step(guide, cell) || !is_resting_place(&guide->chart, cell)));
    *beyond = slip_ground_center(guide->chart.ground, cell);
    return true;
}
