/* A line through some points, followed by distance: a chunk's path, or a dive. */
#pragma once

#include "sim/maths.h"

typedef struct {
    SlipPoint point;
    double distance; /* along it, from its start */
} SlipWaypoint;

/* It borrows its waypoints. With none, there is no line. */
typedef struct {
    const SlipWaypoint *points;
    uint32_t count;
} SlipPolyline;

static inline double slip_polyline_length(SlipPolyline line)
{
    return line.count > 0 ? line.points[line.count - 1].distance : 0;
}

/* Distances beyond either end give that end. The line has a point. */
SlipPoint slip_polyline_at(SlipPolyline line, double distance);
