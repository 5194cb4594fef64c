/* A wave's cells, to paint enemies into, with buttons on its edges that add and remove lines.
 *
 *     "picked"  (const char *type)  the enemy in a cell was asked for as the brush */
#pragma once

#include "ui/waves/wave_buffer.h"

#define SLIP_TYPE_WAVE_GRID (slip_wave_grid_get_type())
G_DECLARE_FINAL_TYPE(SlipWaveGrid, slip_wave_grid, SLIP, WAVE_GRID, GtkDrawingArea)

SlipWaveGrid *slip_wave_grid_new(SlipWaveBuffer *buffer);

/* An entity type, or NULL to erase. */
void slip_wave_grid_set_brush(SlipWaveGrid *self, const char *type);

/* Where a cell is in the widget. Row and column -1 hold the buttons that remove lines, and those
 * just past the last are the buttons that add them. */
SlipBox slip_wave_grid_cell_box(SlipWaveGrid *self, int row, int column);
