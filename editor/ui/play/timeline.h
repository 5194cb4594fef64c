/* A slider over the whole of a session's run, with its deaths, hits and pool overflows marked.
 * Moving it pauses the run at that moment. */
#pragma once

#include "ui/play/session.h"

#define SLIP_TYPE_TIMELINE (slip_timeline_get_type())
G_DECLARE_FINAL_TYPE(SlipTimeline, slip_timeline, SLIP, TIMELINE, GtkWidget)

GtkWidget *slip_timeline_new(SlipPlaySession *session);

/* Where a tick lies along the widget. */
double slip_timeline_position(SlipTimeline *self, uint32_t tick);
