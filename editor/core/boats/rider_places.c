#include "core/boats/riders.h"

#include "check/probe.h"
#include "check/riders.h"

#include <math.h>
#include <slipway/extend.h>

/* Tiles. */
#define GRID 0.5
#define DECK_PULL 0.4      /* on what does not walk */
#define TOE 0.1            /* how much of a box must be over the deck */
#define LARGEST_SEARCH 256 /* along either side of a hull */

SlipBox slip_rider_box(const SlipEntitySetup *rider, SlipPoint place)
{
    SlipPoint size =
        rider->type ? (SlipPoint){rider->stats.width, rider->stats.height} : (SlipPoint){1, 1};
    return (SlipBox){place.x - size.x / 2, place.y - size.y / 2, size.x, size.y};
}

static double orbit_field(const SlipEntitySetup *rider, const char *key)
{
    if (!slip_rider_behaves_as(rider, "orbit"))
        return 0;
    const SlipField *field = slip_schema_find(rider->type->behaviour, key);
    return G_STRUCT_MEMBER(double, rider->behaviour_fields, field->offset);
}

double slip_rider_orbit(const SlipEntitySetup *rider)
{
    return orbit_field(rider, "radius");
}

SlipPoint slip_rider_start(const SlipEntitySetup *rider, SlipPoint place)
{
    SlipPoint direction = slip_direction(orbit_field(rider, "angle") / 360);
    double radius = slip_rider_orbit(rider);
    return (SlipPoint){place.x + direction.x * radius, place.y + direction.y * radius};
}

/* Whether the hull has a deck at height `top`, at `x`. */
static bool has_deck(const SlipDesign *design, const SlipPlaced *hull, double x, int top)
{
    SlipRect cells = slip_box_cells(hull->box);
    SlipPoint below = {cells.x + x, cells.y + cells.height + top + 0.5};
    SlipPoint above = {below.x, below.y - 1};
    return slip_footing_at(design, hull, below) != SLIP_FOOTING_NONE &&
           slip_footing_at(design, hull, above) != SLIP_FOOTING_WALL;
}

/* The y at which a rider stands on the deck that is nearest to `place`, or INFINITY. */
static double standing_height(const SlipDesign *design, const SlipPlaced *hull,
                              const SlipEntitySetup *rider, SlipPoint place)
{
    SlipBox box = slip_rider_box(rider, place);
    double best = INFINITY;
    for (int top = -1; top >= -MIN(slip_box_cells(hull->box).height, LARGEST_SEARCH); top--) {
        SlipPoint standing = {place.x, top - box.height / 2};
        if (fabs(standing.y - place.y) < fabs(best - place.y) &&
            (has_deck(design, hull, box.x + TOE, top) ||
             has_deck(design, hull, box.x + box.width - TOE, top)) &&
            slip_rider_fault(design, hull, rider, standing) == SLIP_RIDER_SOUND)
            best = standing.y;
    }
    return best;
}

SlipPoint slip_rider_settle(const SlipDesign *design, const SlipPlaced *hull,
                            const SlipEntitySetup *rider, SlipPoint place)
{
    SlipPoint snapped = {round(place.x / GRID) * GRID, round(place.y / GRID) * GRID};
    if (!hull || slip_rider_behaves_as(rider, "orbit"))
        return snapped;

    double deck = standing_height(design, hull, rider, (SlipPoint){snapped.x, place.y});
    if (isfinite(deck) &&
        (slip_rider_behaves_as(rider, "walker") || fabs(deck - place.y) <= DECK_PULL))
        snapped.y = deck;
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

    /* From amidships outward, to either side in turn. */
    for (int i = 0; i < MIN(cells.width, LARGEST_SEARCH); i++) {
        int column = middle + (i % 2 ? -(i + 1) : i) / 2;
        SlipPoint place = {column + 0.5, 0};
        place.y = standing_height(design, plan->hull, rider, place) - slip_rider_orbit(rider);
        if (isfinite(place.y) && !is_taken(plan, slip_rider_box(rider, place)))
            return place;
    }
    return (SlipPoint){middle + 0.5, -cells.height - 0.5};
}
