/* A rough picture of a level for the guide: a grid that says where there is room, and where a
 * player could stand at some time or other. */
#pragma once

#include "sim/plan/level.h"

#include <glib.h>

enum {
    SLIP_GROUND_SOLID = 1 << 0,
    SLIP_GROUND_HAZARD = 1 << 1,
    SLIP_GROUND_FOOTING = 1 << 2, /* on tiles, or on a chunk or boat that passes here */
};

typedef struct {
    SlipPoint origin;
    int stride; /* tiles along a cell's side: 1, unless the map is very large */
    int width, height;
    guint8 *cells; /* row by row */
} SlipGround;

/* It covers the map, and `headroom` tiles above it. */
void slip_ground_init(SlipGround *ground, const SlipLevel *level, double headroom);
void slip_ground_clear(SlipGround *ground);

/* The cell that holds a point, or the nearest one. */
guint slip_ground_cell_at(const SlipGround *ground, SlipPoint point);
SlipPoint slip_ground_center(const SlipGround *ground, guint cell);

/* Beyond the grid there is nothing. */
static inline guint8 slip_ground_flags(const SlipGround *ground, int x, int y)
{
    bool is_inside = x >= 0 && x < ground->width && y >= 0 && y < ground->height;
    return is_inside ? ground->cells[y * ground->width + x] : 0;
}
