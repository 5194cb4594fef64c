/* The signs for a run's deaths, hits and pool overflows, alike on the timeline and the trail. */
#pragma once

#include "core/play/recording.h"
#include "map/image.h"

#include <cairo.h>

#define SLIP_MISHAP_RADIUS 5.0

/* Of variables and states, wherever a run shows them. */
extern const SlipColor slip_state_color;

SlipColor slip_mishap_color(SlipMishapKind kind);
void slip_paint_mishap(cairo_t *cr, SlipMishapKind kind, SlipPoint center);

/* What happened and when, for the caller to free. */
char *slip_mishap_describe(const SlipMishap *mishap);
char *slip_value_change_describe(const SlipValueChange *change);

/* "1:05.3", for the caller to free. */
char *slip_format_moment(uint32_t tick);
