/* The signs for a run's deaths, hits and pool overflows, alike on the timeline and the trail. */
#pragma once

#include "core/play/recording.h"
#include "map/image.h"

#include <cairo.h>

#define SLIP_MISHAP_RADIUS 5.0

SlipColor slip_mishap_color(SlipMishapKind kind);
void slip_paint_mishap(cairo_t *cr, SlipMishapKind kind, SlipPoint center);

/* What happened and when, for the caller to free. */
char *slip_mishap_describe(const SlipMishap *mishap);

/* "1:05.3", for the caller to free. */
char *slip_format_moment(uint32_t tick);
