#include "game/formulas.h"

#include "base/text.h"

#include <math.h>

/* The back ease-out passes its target by a tenth before it settles. */
#define BACK_EASE_PULL 1.70158
#define BACK_EASE_OVERSHOOT 0.1

static int64_t round_down(double value)
{
    return (int64_t)floor(CLAMP(value, -1e18, 1e18));
}

double slip_boat_x(const SlipPlaced *spawner, int64_t number, double seconds)
{
    const SlipBoatSpawnerFields *row = &spawner->fields.boat_spawner;
    return spawner->point.x + (double)number * row->spacing + row->speed * seconds;
}

SlipBoatNumbers slip_boats_between(const SlipPlaced *spawner, double left, double right,
                                   double seconds)
{
    double spacing = spawner->fields.boat_spawner.spacing;
    double leader = slip_boat_x(spawner, 0, seconds);
    SlipBoatNumbers numbers = {
        .first = round_down((left - spawner->boat_width - leader) / spacing),
        .last = round_down((right - leader) / spacing) + 1,
    };
    numbers.first = MAX(numbers.first, 0);

    /* The divisions reach one boat too far. The formula itself decides those at the edges. */
    while (numbers.first <= numbers.last &&
           slip_boat_x(spawner, numbers.first, seconds) + spawner->boat_width <= left)
        numbers.first++;
    while (numbers.last >= numbers.first && slip_boat_x(spawner, numbers.last, seconds) >= right)
        numbers.last--;
    return numbers;
}

/* Negative when the range holds x, so that it beats one whose right edge is exactly there. */
static double distance_to_range(const SlipPlaced *range, double x)
{
    double right = range->box.x + range->box.width;
    if (x < range->box.x)
        return range->box.x - x;
    return x < right ? -1 : x - right;
}

const SlipPlaced *slip_boat_range_at(const SlipPlaced *spawner, double x)
{
    const SlipPlaced *best = NULL;
    for (guint i = 0; i < spawner->ranges->len; i++) {
        const SlipPlaced *range = spawner->ranges->pdata[i];
        if (!best || distance_to_range(range, x) <= distance_to_range(best, x))
            best = range;
    }
    return best;
}

bool slip_rider_faces_left(const SlipEntitySetup *setup, const SlipProperties *settings)
{
    const SlipSchema *behaviour = setup->type ? setup->type->behaviour : NULL;
    const SlipField *field = behaviour ? slip_schema_find(behaviour, "left") : NULL;
    if (field && field->kind == SLIP_FIELD_BOOL)
        return G_STRUCT_MEMBER(bool, setup->behaviour_fields, field->offset);

    const SlipProperty *setting = slip_properties_find(settings, "left");
    bool left = true;
    if (setting)
        slip_parse_bool(setting->value, &left);
    return left;
}

static double back_ease_out(double share)
{
    double rest = share - 1;
    return 1 + (BACK_EASE_PULL + 1) * rest * rest * rest + BACK_EASE_PULL * rest * rest;
}

static SlipPoint sway_offset(const SlipWaveMotion *motion, double seconds)
{
    double legs = seconds / motion->period;
    int64_t leg = round_down(legs);
    double share = legs - (double)leg;
    double eased = share > 0 ? back_ease_out(share) : 0;
    if (leg % 2 == 0)
        return (SlipPoint){motion->width * eased, motion->drop * share};
    return (SlipPoint){motion->width * (1 - eased), motion->drop * (1 - share)};
}

SlipPoint slip_march_offset(const SlipWaveMotion *motion, double distance)
{
    double width = fabs(motion->width);
    double pass_length = width + fabs(motion->drop);
    if (pass_length == 0)
        return (SlipPoint){0, 0};

    int64_t pass = round_down(distance / pass_length);
    double along = distance - (double)pass * pass_length;
    double across = MIN(along, width);
    double x = pass % 2 == 0 ? across : width - across;
    double y = (double)pass * fabs(motion->drop) + (along - across);
    return (SlipPoint){motion->width < 0 ? -x : x, motion->drop < 0 ? -y : y};
}

SlipPoint slip_wave_offset(const SlipWaveMotion *motion, double seconds)
{
    switch (motion->kind) {
    case SLIP_MOTION_SWAY:
        return sway_offset(motion, seconds);
    case SLIP_MOTION_MARCH:
        return slip_march_offset(motion, motion->speed * seconds);
    default:
        return (SlipPoint){0, 0};
    }
}

static SlipBox shifted(SlipBox box, double x, double y)
{
    return (SlipBox){box.x + x, box.y + y, box.width, box.height};
}

SlipBox slip_wave_grid_box(const SlipWaveFile *wave)
{
    SlipBox first = {-0.5, -0.5, 1, 1};
    return slip_box_union(first, shifted(first, MAX(wave->columns - 1, 0) * wave->spacing.x,
                                         MAX(wave->rows - 1, 0) * wave->spacing.y));
}

SlipBox slip_wave_sweep_box(const SlipWaveFile *wave)
{
    const SlipWaveMotion *motion = &wave->motion;
    SlipBox grid = slip_wave_grid_box(wave);
    if (motion->kind == SLIP_MOTION_HOLD)
        return grid;

    double overshoot = motion->kind == SLIP_MOTION_SWAY ? BACK_EASE_OVERSHOOT * motion->width : 0;
    return slip_box_union(shifted(grid, -overshoot, 0),
                          shifted(grid, motion->width + overshoot, motion->drop));
}

/* Each beat is timed from the start, so an interval that is no whole number of ticks adds up. */
double slip_spawner_beat(const SlipSpawnerFields *spawner, uint32_t number)
{
    return spawner->delay + number * spawner->interval;
}
