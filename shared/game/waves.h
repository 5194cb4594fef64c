/* A wave file: a grid of enemies, and how it moves, fires and dives. */
#pragma once

#include "base/files.h"
#include "portable/motion.h"
#include "schema/fields.h"

#include <slipway/types.h>

#define SLIP_WAVE_MAX_ROWS 256
#define SLIP_WAVE_MAX_COLUMNS 256
#define SLIP_WAVE_MAX_DIVE_POINTS 256

typedef struct {
    double interval;
    int max_shots;
} SlipWaveFire;

typedef struct {
    double interval, speed;
    GArray *path; /* SlipPoint, from the diver's cell; never NULL */
} SlipWaveDive;

typedef struct {
    char *type; /* NULL for a gap */
    int line;
} SlipWaveCell;

typedef struct {
    char *path;
    int rows, columns;
    SlipWaveCell *cells; /* row by row; see slip_wave_file_cell() */
    SlipPoint spacing;
    SlipWaveMotion motion;
    bool fires, dives; /* when false, the record holds its defaults or its last values */
    SlipWaveFire fire;
    SlipWaveDive dive;
} SlipWaveFile;

extern const SlipSchema slip_motion_schemas[SLIP_MOTION_COUNT]; /* SlipWaveMotion */
extern const SlipField slip_motion_kind_field;                  /* SlipWaveMotion */
extern const SlipSchema slip_wave_spacing_schema;               /* SlipPoint */
extern const SlipSchema slip_wave_fire_schema;                  /* SlipWaveFire */
extern const SlipSchema slip_wave_dive_schema;                  /* SlipWaveDive */

/* A grid of gaps that holds still. */
SlipWaveFile *slip_wave_file_new(const char *path, int rows, int columns);
SlipWaveFile *slip_wave_file_load(SlipFiles *files, const char *path, GError **error);
SlipWaveFile *slip_wave_file_copy(const SlipWaveFile *wave);
GBytes *slip_wave_file_write(const SlipWaveFile *wave);
void slip_wave_file_free(SlipWaveFile *wave);

SlipWaveCell *slip_wave_file_cell(const SlipWaveFile *wave, int row, int column);
void slip_wave_file_set_cell(SlipWaveFile *wave, int row, int column, const char *type);
bool slip_wave_file_has_type(const SlipWaveFile *wave, const char *type);

/* Keeps the top-left of the grid, and fills new cells with gaps. */
void slip_wave_file_resize(SlipWaveFile *wave, int rows, int columns);

/* Changes the kind of motion. Fields that both kinds have keep their values. */
void slip_wave_file_set_motion(SlipWaveFile *wave, SlipMotionKind kind);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipWaveFile, slip_wave_file_free)
