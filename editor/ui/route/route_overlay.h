/* Paints what Find a Route saw: where runs got to and died, what none of them reached, and where
 * the best one was stuck. The route itself is the canvas's trail. */
#pragma once

#include "ui/canvas/overlay.h"

/* Its data is a SlipRouteFinder. */
extern const SlipOverlayKind slip_route_overlay;

extern const SlipColor slip_reached_color, slip_death_color, slip_missed_color;
