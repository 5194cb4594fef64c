/* The inside of a pace chart, for its input and its drawing. */
#pragma once

#include "ui/boats/pace_chart.h"

struct _SlipPaceChart {
    GtkDrawingArea parent_instance;
    SlipContext *context;
    const char *const *names;
    SlipPaceRun *runs[SLIP_PACE_COUNT];
    double left, right, duration; /* of the plot: tiles, and seconds */
    const SlipSighting *hovered;  /* by the pointer or the keys, or NULL */
    char *account;                /* of that boat, in lines */
    SlipPoint pointer;
};

void slip_pace_chart_draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data);
