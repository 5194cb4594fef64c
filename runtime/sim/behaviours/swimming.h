/* The runner in water. */
#pragma once

#include "sim/world/mover.h"

/* How high a press of Jump takes the player now: a stroke's worth, or `jump_height` at the surface.
 * 0 when it is not in water. */
double slip_stroke_height(const SlipMover *mover, double jump_height);
