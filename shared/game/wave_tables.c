/* The field tables of a wave file. */
#include "game/waves.h"

#include "game/bounds.h"

static const SlipField sway_fields[] = {
    {
        .key = "width",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipWaveMotion, width),
        .preset = "10",
        .min = -SLIP_MAX_DISTANCE,
        .max = SLIP_MAX_DISTANCE,
        .unit = SLIP_UNIT_TILES,
        .label = N_("Width"),
        .help = N_("How far right it swings"),
    },
    {
        .key = "drop",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipWaveMotion, drop),
        .preset = "1",
        .min = -SLIP_MAX_DISTANCE,
        .max = SLIP_MAX_DISTANCE,
        .unit = SLIP_UNIT_TILES,
        .label = N_("Drop"),
        .help = N_("How far it sinks on the way out"),
    },
    {
        .key = "period",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipWaveMotion, period),
        .preset = "5",
        .min = SLIP_MIN_INTERVAL,
        .max = SLIP_MAX_SECONDS,
        .unit = SLIP_UNIT_SECONDS,
        .label = N_("Period"),
        .help = N_("The time of one leg, out or back"),
    },
};

static const SlipField march_fields[] = {
    {
        .key = "width",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipWaveMotion, width),
        .preset = "10",
        .max = SLIP_MAX_DISTANCE,
        .unit = SLIP_UNIT_TILES,
        .label = N_("Width"),
        .help = N_("How far it marches before it turns"),
    },
    {
        .key = "drop",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipWaveMotion, drop),
        .preset = "1",
        .max = SLIP_MAX_DISTANCE,
        .unit = SLIP_UNIT_TILES,
        .label = N_("Drop"),
        .help = N_("How far it steps down at each turn"),
    },
    {
        .key = "speed",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipWaveMotion, speed),
        .preset = "2",
        .max = SLIP_MAX_SPEED,
        .unit = SLIP_UNIT_TILES_PER_SECOND,
        .label = N_("Speed"),
        .help = N_("How fast it marches while all its members live"),
    },
    {
        .key = "speedUp",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipWaveMotion, speed_up),
        .max = 100,
        .label = N_("Speed-up"),
        .help = N_("How much faster it gets as its members die. 1 doubles the speed by the end"),
    },
};

const SlipSchema slip_motion_schemas[SLIP_MOTION_COUNT] = {
    [SLIP_MOTION_HOLD] = {.name = "hold",
                          .label = N_("Hold"),
                          .help = N_("Stays where it is"),
                          .record_size = sizeof(SlipWaveMotion)},
    [SLIP_MOTION_SWAY] = {.name = "sway",
                          .label = N_("Sway"),
                          .help = N_("Swings out and back, a little past each end"),
                          SLIP_SCHEMA_OF(SlipWaveMotion, sway_fields)},
    [SLIP_MOTION_MARCH] = {.name = "march",
                           .label = N_("March"),
                           .help = N_("Goes right, down, left, down, and so on"),
                           SLIP_SCHEMA_OF(SlipWaveMotion, march_fields)},
};

static const SlipChoice motion_choices[] = {
    [SLIP_MOTION_HOLD] = {"hold", N_("Hold")},
    [SLIP_MOTION_SWAY] = {"sway", N_("Sway")},
    [SLIP_MOTION_MARCH] = {"march", N_("March")},
    [SLIP_MOTION_COUNT] = {NULL, NULL},
};

const SlipField slip_motion_kind_field = {
    .key = "kind",
    .kind = SLIP_FIELD_CHOICE,
    .offset = offsetof(SlipWaveMotion, kind),
    .preset = "hold",
    .choices = motion_choices,
    .label = N_("Motion"),
    .help = N_("How the whole grid moves"),
};

static const SlipField spacing_fields[] = {
    {
        .key = "x",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipPoint, x),
        .preset = "3",
        .min = -SLIP_MAX_SIZE,
        .max = SLIP_MAX_SIZE,
        .unit = SLIP_UNIT_TILES,
        .label = N_("Across"),
        .help = N_("From one column to the next"),
    },
    {
        .key = "y",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipPoint, y),
        .preset = "2",
        .min = -SLIP_MAX_SIZE,
        .max = SLIP_MAX_SIZE,
        .unit = SLIP_UNIT_TILES,
        .label = N_("Down"),
        .help = N_("From one row to the next"),
    },
};

const SlipSchema slip_wave_spacing_schema = {
    .name = "spacing",
    .label = N_("Spacing"),
    .help = N_("The distance between the centres of cells"),
    SLIP_SCHEMA_OF(SlipPoint, spacing_fields),
};

static const SlipField fire_fields[] = {
    {
        .key = "interval",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipWaveFire, interval),
        .preset = "1",
        .max = SLIP_MAX_SECONDS,
        .unit = SLIP_UNIT_SECONDS,
        .label = N_("Interval"),
        .help = N_("The least time from one shot to the next"),
    },
    {
        .key = "maxShots",
        .kind = SLIP_FIELD_INTEGER,
        .offset = offsetof(SlipWaveFire, max_shots),
        .preset = "1",
        .max = SLIP_MAX_COUNT,
        .label = N_("Most shots"),
        .help = N_("How many of the wave’s shots can be in flight"),
    },
};

const SlipSchema slip_wave_fire_schema = {
    .name = "fire",
    .label = N_("Fire"),
    .help = N_("A random member fires downward"),
    SLIP_SCHEMA_OF(SlipWaveFire, fire_fields),
};

static const SlipField dive_fields[] = {
    {
        .key = "interval",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipWaveDive, interval),
        .preset = "4",
        .min = SLIP_MIN_INTERVAL,
        .max = SLIP_MAX_SECONDS,
        .unit = SLIP_UNIT_SECONDS,
        .label = N_("Interval"),
        .help = N_("The time from one dive to the next"),
    },
    {
        .key = "speed",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipWaveDive, speed),
        .preset = "12",
        .min = 0.01,
        .max = SLIP_MAX_SPEED,
        .unit = SLIP_UNIT_TILES_PER_SECOND,
        .label = N_("Speed"),
        .help = N_("How fast a diver flies"),
    },
};

const SlipSchema slip_wave_dive_schema = {
    .name = "dive",
    .label = N_("Dive"),
    .help = N_("A random member leaves the grid, flies a path and returns"),
    SLIP_SCHEMA_OF(SlipWaveDive, dive_fields),
};
