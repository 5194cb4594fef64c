/* A slider over a stretch of ticks, with marks for a run's deaths, hits and pool overflows, and for
 * where its variables and states change.
 *
 *     "moved"  (guint tick)  the designer asks for another moment */
#pragma once

#include "core/play/recording.h"

#include <gtk/gtk.h>

#define SLIP_TYPE_TIMELINE (slip_timeline_get_type())
G_DECLARE_FINAL_TYPE(SlipTimeline, slip_timeline, SLIP, TIMELINE, GtkWidget)

typedef struct {
    uint32_t start, now, end;
    const GArray *mishaps; /* SlipMishap, or NULL. The timeline keeps a reference */
    const GArray *changes; /* SlipValueChange, likewise */
} SlipTimelineSpan;

void slip_timeline_show(SlipTimeline *self, const SlipTimelineSpan *span);

/* Where a tick lies along the widget. */
double slip_timeline_position(SlipTimeline *self, uint32_t tick);

/* What the marks at a place stand for, a line each, for the caller to free. */
char *slip_timeline_describe(SlipTimeline *self, double x);
