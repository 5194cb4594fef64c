/* Where the editor puts a rider that is dropped or added. The simulation says where it can stand.
 */
#include "core/boats/riders.h"

#include <math.h>

/* Tiles. */
#define GRID 0.5
#define DECK_PULL 0.4 /* on what does not walk */

SlipPoint slip_rider_settle(const SlipDesign *design, const SlipPlaced *hull,
                            const SlipEntitySetup *rider, SlipPoint place)
{
    SlipPoint snapped = {round(place.x / GRID) * GRID, round(place.y / GRID) * GRID};
    if (!hull || slip_rider_roams(rider))
        return snapped;

    g_autoptr(SlipDeck) deck = slip_deck_new(design, hull, place);
    double y = slip_deck_standing_height(deck, rider, (SlipPoint){snapped.x, place.y});
    if (isfinite(y) && (slip_rider_walks(rider) || fabs(y - place.y) <= DECK_PULL))
        snapped.y = y;
    return snapped;
}

static bool is_taken(const SlipBoatPlan *plan, SlipBox box)
{
    for (guint i = 0; i < plan->layout->riders->len; i++) {
        const SlipRider *other = plan->layout->riders->pdata[i];
        SlipBox taken = slip_rider_box(&plan->riders[i], (SlipPoint){other->x, other->y});
        if (slip_box_overlaps(slip_box_grown(taken, GRID), box))
            return true;
    }
    return false;
}

SlipPoint slip_rider_find_room(const SlipDesign *design, const SlipBoatPlan *plan,
                               const SlipEntitySetup *rider)
{
    SlipRect cells = plan->hull ? slip_box_cells(plan->hull->box) : (SlipRect){0};
    int middle = cells.width / 2;
    g_autoptr(SlipDeck) deck =
        plan->hull ? slip_deck_new(design, plan->hull, (SlipPoint){middle, 0}) : NULL;

    /* From amidships outward, to either side in turn. */
    for (int i = 0; i < MIN(cells.width, 2 * SLIP_DECK_REACH); i++) {
        int column = middle + (i % 2 ? -(i + 1) : i) / 2;
        SlipPoint place = {column + 0.5, 0};
        place.y = slip_deck_standing_height(deck, rider, place) - slip_rider_orbit(rider);
        if (isfinite(place.y) && !is_taken(plan, slip_rider_box(rider, place)))
            return place;
    }
    return (SlipPoint){middle + 0.5, -cells.height - 0.5};
}
