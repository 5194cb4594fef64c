/* What the drawing and the input of a SlipWavePreview share. */
#pragma once

#include "core/waves/wave_run.h"
#include "ui/canvas/world_painter.h"
#include "ui/waves/figure.h"
#include "ui/waves/preview_view.h"

struct _SlipWavePreview {
    GtkDrawingArea parent_instance;
    SlipWaveBuffer *buffer;

    /* Made again for the next frame once the buffer has changed. */
    bool is_stale;
    SlipWaveRun *run;
    GError *error; /* in its place */
    SlipWorldPainter painter;

    SlipCamera camera;
    cairo_surface_t *backdrop; /* as that camera sees the level, or NULL */

    bool is_playing;
    uint32_t tick;
    guint clock;
    SlipPacer pacer;

    guint current_point;   /* of the dive's path: the one that keys move */
    SlipWaveHandle handle; /* that is being dragged */
};

SlipWaveFigure slip_wave_preview_figure(SlipWavePreview *self);
void slip_wave_preview_add_input(SlipWavePreview *self);
