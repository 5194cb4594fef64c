/* What the drawing and the input of a SlipWaveGrid share. */
#pragma once

#include "ui/waves/grid_view.h"

typedef struct {
    int row, column;
} SlipGridSpot;

/* Stands for a row or column beyond the buttons. */
#define SLIP_GRID_OUTSIDE (-2)

struct _SlipWaveGrid {
    GtkDrawingArea parent_instance;
    SlipWaveBuffer *buffer;
    GAction *brush;
    SlipGridSpot hovered;
    SlipGridSpot cursor; /* a cell, once the grid has been shown */

    /* During a stroke. */
    bool is_erasing;
    SlipPoint last_at;
};

SlipGridSpot slip_wave_grid_spot_at(SlipWaveGrid *self, SlipPoint at);
bool slip_wave_grid_is_cell(SlipWaveGrid *self, SlipGridSpot spot);
char *slip_wave_grid_brush(SlipWaveGrid *self); /* for the caller to free; NULL for the eraser */
void slip_wave_grid_add_input(SlipWaveGrid *self);
