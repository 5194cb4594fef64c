/* The row of enemies from which a wave's grid gets its brush, and an eraser. */
#pragma once

#include "ui/waves/grid_view.h"

/* It sets the grid's brush, and follows what is picked there. */
GtkWidget *slip_brush_bar_new(SlipWaveBuffer *buffer, SlipWaveGrid *grid);
