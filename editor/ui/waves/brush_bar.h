/* The row of enemies from which a wave's grid gets its brush. */
#pragma once

#include "ui/waves/wave_buffer.h"

/* Fills `bar` with buttons for the action "brush.type", and keeps its state on one of them or on
 * the eraser. It starts on the first enemy. */
void slip_brush_bar_show(GtkBox *bar, const SlipWaveBuffer *buffer, GAction *brush);
