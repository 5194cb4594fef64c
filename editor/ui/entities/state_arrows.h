/* Draws the lines of a state diagram, in the graph's own pixels and with cairo's present colour. */
#pragma once

#include "core/entities/state_graph.h"

#include <cairo.h>

void slip_draw_state_arrow(cairo_t *cairo, const SlipStateArrow *arrow);

/* The dot and short arrow that lead into the first state. */
void slip_draw_start_mark(cairo_t *cairo, SlipBox box);

/* One that is being dragged. */
void slip_draw_loose_arrow(cairo_t *cairo, SlipPoint tail, SlipPoint tip);
