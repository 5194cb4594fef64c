/* Builds a SlipPolyline out of lines and curves. */
#pragma once

#include "sim/plan/polyline.h"

#include <glib.h>

/* Of SlipWaypoint. */
typedef GArray SlipRoute;

SlipRoute *slip_route_new(SlipPoint start);
void slip_route_add_line(SlipRoute *route, SlipPoint to);

/* A Catmull-Rom curve from the route's end to `to`, which leaves as if it came from `before` and
 * arrives as if it went on to `after`. */
void slip_route_add_curve(SlipRoute *route, SlipPoint before, SlipPoint to, SlipPoint after);

/* The route of the centre of a box that follows a path of SlipPoint, or NULL without one. A path
 * that starts on the box carries it from where it is. Any other holds its centre. */
SlipRoute *slip_route_along(const GArray *path, bool loops, SlipBox box);

double slip_route_length(const SlipRoute *route);

/* Distances beyond either end give that end. */
SlipPoint slip_route_at(const SlipRoute *route, double distance);
