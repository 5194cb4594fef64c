/* A wave's cells, to paint enemies into, with buttons on its edges that add and remove lines. */
#pragma once

#include "ui/waves/wave_buffer.h"

#define SLIP_TYPE_WAVE_GRID (slip_wave_grid_get_type())
G_DECLARE_FINAL_TYPE(SlipWaveGrid, slip_wave_grid, SLIP, WAVE_GRID, GtkDrawingArea)

/* Borrows both, and edits the buffer from then on. The state of `brush` names an entity type, or is
 * "" to erase. The grid sets it when an enemy is picked from a cell. */
void slip_wave_grid_show(SlipWaveGrid *self, SlipWaveBuffer *buffer, GAction *brush);

/* Where a cell is in the widget. Row and column -1 hold the buttons that remove lines, and those
 * just past the last are the buttons that add them. */
SlipBox slip_wave_grid_cell_box(SlipWaveGrid *self, int row, int column);
