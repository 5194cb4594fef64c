/* A rider that starts inside its hull, or a walker with no deck under it. */
#include "check/checks.h"

#include "base/text.h"
#include "check/probe.h"

#define LONGEST_DROP 3 /* tiles that a walker may fall onto the deck */
#define SKIN 0.1       /* how deep a box may dip into a tile */
#define PROBE_STEP 0.5

static bool behaves_as(const SlipEntitySetup *rider, const char *kind)
{
    return rider->type->behaviour && slip_name_equal(rider->type->behaviour->name, kind);
}

static bool is_inside(const SlipDesign *design, const SlipPlaced *hull, SlipBox box)
{
    SlipBox core = slip_box_grown(box, -MIN(SKIN, MIN(box.width, box.height) / 2));
    const SlipPoint probes[] = {
        slip_box_center(core),
        {core.x, core.y},
        {core.x + core.width, core.y},
        {core.x, core.y + core.height},
        {core.x + core.width, core.y + core.height},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(probes); i++) {
        if (slip_footing_at(design, hull, probes[i]) == SLIP_FOOTING_WALL)
            return true;
    }
    return false;
}

static bool is_over_deck(const SlipDesign *design, const SlipPlaced *hull, SlipBox box)
{
    for (int step = 0; step * PROBE_STEP <= LONGEST_DROP; step++) {
        double y = box.y + box.height + SKIN + step * PROBE_STEP;
        for (int side = 0; side <= 2; side++) {
            SlipPoint probe = {box.x + SKIN + (box.width - 2 * SKIN) * side / 2, y};
            if (slip_footing_at(design, hull, probe) != SLIP_FOOTING_NONE)
                return true;
        }
    }
    return false;
}

static void check_plan(SlipCheck *check, const SlipPlaced *spawner, const SlipBoatPlan *plan)
{
    const SlipDesign *design = check->design;
    SlipRect cells = slip_box_cells(plan->hull->box);

    for (guint i = 0; i < plan->layout->riders->len; i++) {
        const SlipRider *rider = plan->layout->riders->pdata[i];
        const SlipEntitySetup *setup = &plan->riders[i];
        /* What orbits is placed by the hub of its circle, which may be anywhere. */
        if (!setup->type || behaves_as(setup, "orbit"))
            continue;

        SlipBox box = {
            cells.x + rider->x - setup->stats.width / 2,
            cells.y + cells.height + rider->y - setup->stats.height / 2,
            setup->stats.width,
            setup->stats.height,
        };
        SlipPlace place = {spawner->layouts->path, rider->line};
        if (is_inside(design, plan->hull, box))
            slip_check_warn(
                check, place, spawner,
                _("The rider “%s” of the layout “%s” is inside the hull. Change its “x” "
                  "or “y”, which place its centre."),
                rider->type, plan->layout->name);
        else if (behaves_as(setup, "walker") && !is_over_deck(design, plan->hull, box))
            slip_check_warn(
                check, place, spawner,
                _("The rider “%s” of the layout “%s” is off the deck. Change its “x” or "
                  "“y”, which count from the boat’s bottom-left corner."),
                rider->type, plan->layout->name);
    }
}

void slip_check_riders(SlipCheck *check)
{
    const GPtrArray *spawners = check->design->by_class[SLIP_CLASS_BOAT_SPAWNER];
    for (guint i = 0; i < spawners->len; i++) {
        const SlipPlaced *spawner = spawners->pdata[i];
        for (guint p = 0; p < spawner->plans->len; p++) {
            const SlipBoatPlan *plan = &g_array_index(spawner->plans, SlipBoatPlan, p);
            if (plan->is_used && plan->hull)
                check_plan(check, spawner, plan);
        }
    }
}
