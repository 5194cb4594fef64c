/* A hull with fewer copies than there can be boats near the view. */
#include "check/checks.h"

#include "check/needs.h"

static bool sends_hull(const SlipPlaced *spawner, const SlipPlaced *hull)
{
    for (guint i = 0; i < spawner->plans->len; i++) {
        const SlipBoatPlan *plan = &g_array_index(spawner->plans, SlipBoatPlan, i);
        if (plan->is_used && plan->hull == hull)
            return true;
    }
    return false;
}

void slip_check_boat_copies(SlipCheck *check)
{
    const SlipDesign *design = check->design;
    const GPtrArray *spawners = design->by_class[SLIP_CLASS_BOAT_SPAWNER];
    for (guint c = 0; c < design->chunks->len; c++) {
        const SlipPlaced *hull = design->chunks->pdata[c];
        double need = 0;
        for (guint i = 0; i < spawners->len; i++) {
            if (sends_hull(spawners->pdata[i], hull))
                need += slip_boats_at_once(design, spawners->pdata[i]);
        }

        double missing = need > 0 ? need - slip_hull_spare_copies(design, hull) : 0;
        if (missing <= 0)
            continue;
        const SlipChunkFields *fields = &hull->fields.chunk;
        double enough = MAX(fields->duplicate, fields->active ? 1 : 0) + missing;
        SlipProblem *problem =
            slip_check_warn(check, slip_check_place(check, hull, "Duplicate"), hull,
                            _("“Duplicate” of the hull “%s” is %d, too few for the boats that are "
                              "near the view at once, so some come late. Raise it to %s."),
                            fields->tag, fields->duplicate, slip_figure(enough).text);
        slip_check_offer_number(problem, hull, "Duplicate", enough);
    }
}
