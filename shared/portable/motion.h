/* Where boats and waves are, and when spawners act. The tick and the editor share these. */
#pragma once

#include <slipway/types.h>

/* The endless row of a boat spawner. */
typedef struct {
    double x; /* the left side of its first boat, at the start */
    double spacing, speed, boat_width;

    /* With banks, it has only the boats that overlap the water between them. */
    bool has_banks;
    double left_bank, right_bank;
} SlipBoatRow;

/* The left side of boat `number`, `seconds` after the row started. */
double slip_row_boat_x(const SlipBoatRow *row, int64_t number, double seconds);

/* The boats that overlap a stretch of x. There are none when `first` is past `last`. */
typedef struct {
    int64_t first, last;
} SlipBoatNumbers;

SlipBoatNumbers slip_row_boats_between(const SlipBoatRow *row, double left, double right,
                                       double seconds);

/* How much of something from `left` to `right` lies between the banks, from 0 to 1. */
double slip_row_share_afloat(const SlipBoatRow *row, double left, double right);

/* A boat takes the layout of the range to which this is least, and of equals the last. */
double slip_distance_to_range(double left, double right, double x);

typedef enum {
    SLIP_MOTION_HOLD,
    SLIP_MOTION_SWAY,
    SLIP_MOTION_MARCH,
    SLIP_MOTION_COUNT,
} SlipMotionKind;

/* The record of every motion. Each motion's schema lists the members that it uses. */
typedef struct {
    SlipMotionKind kind;
    double width, drop;
    double period;   /* sway: of one leg */
    double speed;    /* march */
    double speed_up; /* march: speed is multiplied by 1 + speed_up * the share that has died */
} SlipWaveMotion;

/* A formation's offset at wave time `seconds`, if no member has died. */
SlipPoint slip_wave_offset(const SlipWaveMotion *motion, double seconds);

/* The same for a march that has covered `distance`, at whatever speeds. */
SlipPoint slip_march_offset(const SlipWaveMotion *motion, double distance);

/* The back ease-out of a sway passes its target by this share before it settles. */
#define SLIP_SWAY_OVERSHOOT 0.1

/* When beat `number` of a spawner falls, in seconds from its start. Each is timed from the start,
 * so an interval that is no whole number of ticks adds up. */
static inline double slip_beat_time(double delay, double interval, uint32_t number)
{
    return delay + number * interval;
}
