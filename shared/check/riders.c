/* A rider that starts inside its hull, or a walker with no deck under it. */
#include "check/riders.h"

#include "base/text.h"
#include "check/checks.h"
#include "check/probe.h"

#define LONGEST_DROP 3 /* tiles that a walker may fall onto the deck */
#define SKIN 0.1       /* how deep a box may dip into a tile */
#define PROBE_STEP 0.5
#define FARTHEST_FIX 32 /* tiles that the search for a place on deck covers */

bool slip_rider_behaves_as(const SlipEntitySetup *rider, const char *kind)
{
    return rider->type && rider->type->behaviour &&
           slip_name_equal(rider->type->behaviour->name, kind);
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

/* Puts `box` on the top of the hull in one column, if it has room there. */
static bool stand_in_column(const SlipDesign *design, const SlipPlaced *hull, double x,
                            SlipBox *box)
{
    SlipRect cells = slip_box_cells(hull->box);
    for (int row = 0; row < MIN(cells.height, FARTHEST_FIX); row++) {
        if (slip_footing_at(design, hull, (SlipPoint){x, cells.y + row + 0.5}) == SLIP_FOOTING_NONE)
            continue;
        box->x = x - box->width / 2;
        box->y = cells.y + row - box->height;
        return !is_inside(design, hull, *box);
    }
    return false;
}

/* Tries the rider's own column first, and then those to either side. */
static bool find_deck(const SlipDesign *design, const SlipPlaced *hull, SlipBox *box)
{
    SlipRect cells = slip_box_cells(hull->box);
    double x = CLAMP(slip_box_center(*box).x, cells.x + 0.5, cells.x + cells.width - 0.5);
    for (int away = 0; away < MIN(cells.width, FARTHEST_FIX); away++) {
        if (stand_in_column(design, hull, x - away, box) ||
            stand_in_column(design, hull, x + away, box))
            return true;
    }
    return false;
}

static SlipPoint corner_of(const SlipPlaced *hull)
{
    SlipRect cells = slip_box_cells(hull->box);
    return (SlipPoint){cells.x, cells.y + cells.height};
}

static SlipBox box_on_map(const SlipPlaced *hull, const SlipEntitySetup *rider, SlipPoint place)
{
    SlipPoint corner = corner_of(hull);
    return (SlipBox){corner.x + place.x - rider->stats.width / 2,
                     corner.y + place.y - rider->stats.height / 2, rider->stats.width,
                     rider->stats.height};
}

SlipRiderFault slip_rider_fault(const SlipDesign *design, const SlipPlaced *hull,
                                const SlipEntitySetup *rider, SlipPoint place)
{
    /* What orbits is placed by the hub of its circle, which may be anywhere. */
    if (!rider->type || slip_rider_behaves_as(rider, "orbit"))
        return SLIP_RIDER_SOUND;

    SlipBox box = box_on_map(hull, rider, place);
    if (is_inside(design, hull, box))
        return SLIP_RIDER_INSIDE;
    bool falls = slip_rider_behaves_as(rider, "walker") && !is_over_deck(design, hull, box);
    return falls ? SLIP_RIDER_OFF_DECK : SLIP_RIDER_SOUND;
}

static void check_rider(SlipCheck *check, const SlipPlaced *spawner, const SlipBoatPlan *plan,
                        guint index)
{
    const SlipDesign *design = check->design;
    const SlipRider *rider = plan->layout->riders->pdata[index];
    const SlipEntitySetup *setup = &plan->riders[index];
    SlipPoint at = {rider->x, rider->y};
    SlipRiderFault fault = slip_rider_fault(design, plan->hull, setup, at);
    SlipPoint origin = corner_of(plan->hull);
    SlipBox box = box_on_map(plan->hull, setup, at);
    SlipPlace place = {spawner->layouts->path, rider->line};
    SlipProblem *problem = NULL;
    if (fault == SLIP_RIDER_INSIDE)
        problem = slip_check_warn(
            check, place, spawner,
            _("The rider “%s” of the layout “%s” is inside the hull. Change its “x” "
              "or “y”, which place its centre."),
            rider->type, plan->layout->name);
    else if (fault == SLIP_RIDER_OFF_DECK)
        problem = slip_check_warn(
            check, place, spawner,
            _("The rider “%s” of the layout “%s” is off the deck. Change its “x” or "
              "“y”, which count from the boat’s bottom-left corner."),
            rider->type, plan->layout->name);
    if (!problem || !find_deck(design, plan->hull, &box))
        return;

    SlipPoint center = slip_box_center(box);
    SlipFix fix = {.kind = SLIP_FIX_MOVE_RIDER,
                   .path = place.file,
                   .key = plan->layout->name,
                   .number = (int)index,
                   .box = {.x = center.x - origin.x, .y = center.y - origin.y}};
    slip_problem_offer(problem, fix, _("Put It on Deck"));
}

void slip_check_riders(SlipCheck *check)
{
    const GPtrArray *spawners = check->design->by_class[SLIP_CLASS_BOAT_SPAWNER];
    for (guint i = 0; i < spawners->len; i++) {
        const SlipPlaced *spawner = spawners->pdata[i];
        for (guint p = 0; p < spawner->plans->len; p++) {
            const SlipBoatPlan *plan = &g_array_index(spawner->plans, SlipBoatPlan, p);
            for (guint r = 0; plan->is_used && plan->hull && r < plan->layout->riders->len; r++)
                check_rider(check, spawner, plan, r);
        }
    }
}
