/* The runner on a ladder. */
#pragma once

#include "sim/world/mover.h"

/* Takes hold of a ladder or lets go of it, and returns whether the player has hold. If so it has
 * made the whole of this tick's move, at `speed`. Letting go by Jump leaves the player as if it
 * stood on something, so the press is a jump. With Down held it only drops. */
bool slip_climb(SlipMover *mover, double speed);
