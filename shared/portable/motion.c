#include "portable/motion.h"

#include "portable/minmax.h"

#include <math.h>

/* It gives SLIP_SWAY_OVERSHOOT. */
#define BACK_EASE_PULL 1.70158

static int64_t round_down(double value)
{
    double bounded = CLAMP(value, -1e18, 1e18);
    int64_t whole = (int64_t)bounded;
    return whole - ((double)whole > bounded);
}

double slip_row_boat_x(const SlipBoatRow *row, int64_t number, double seconds)
{
    return row->x + (double)number * row->spacing + row->speed * seconds;
}

SlipBoatNumbers slip_row_boats_between(const SlipBoatRow *row, double left, double right,
                                       double seconds)
{
    if (row->has_banks) {
        left = MAX(left, row->left_bank);
        right = MIN(right, row->right_bank);
    }
    double spacing = row->spacing;
    double leader = slip_row_boat_x(row, 0, seconds);
    SlipBoatNumbers numbers = {
        .first = round_down((left - row->boat_width - leader) / spacing),
        .last = round_down((right - leader) / spacing) + 1,
    };
    /* A row that sails right would leave its water empty for ever, so it goes on behind. */
    if (!row->has_banks || row->speed <= 0)
        numbers.first = MAX(numbers.first, 0);

    /* The divisions reach one boat too far. The formula itself decides those at the edges. */
    while (numbers.first <= numbers.last &&
           slip_row_boat_x(row, numbers.first, seconds) + row->boat_width <= left)
        numbers.first++;
    while (numbers.last >= numbers.first && slip_row_boat_x(row, numbers.last, seconds) >= right)
        numbers.last--;
    return numbers;
}

double slip_row_share_afloat(const SlipBoatRow *row, double left, double right)
{
    if (!row->has_banks)
        return 1;
    double afloat = MIN(right, row->right_bank) - MAX(left, row->left_bank);
    return afloat <= 0 ? 0 : afloat / MIN(right - left, row->right_bank - row->left_bank);
}

/* Negative when the range holds x, so that it beats one whose right edge is exactly there. */
double slip_distance_to_range(double left, double right, double x)
{
    if (x < left)
        return left - x;
    return x < right ? -1 : x - right;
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
