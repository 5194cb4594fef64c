/* The curve that a diver flies through the points of its path. The editor draws the same one. */
#pragma once

#include "sim/level/route.h"

typedef struct {
    SlipRoute *route; /* from the cell and back, for the caller to unref; NULL if it never leaves */
    double out;       /* how much of that comes before the way home */
    bool leans_left;  /* its deepest point is left of the cell */
} SlipDiveCurve;

/* `path` is of SlipPoint, from the diver's cell. */
SlipDiveCurve slip_dive_curve(const GArray *path);
