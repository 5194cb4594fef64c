/* What the editor's play-test does to a world that no game may. */
#pragma once

#include <slipway/world.h>

typedef struct {
    SlipBox bounds;
    int columns, rows; /* 0 when nothing looked for collisions */
} SlipGridCells;

/* The collision grid as the latest tick cut it. */
SlipGridCells slip_world_grid_cells(const SlipWorld *world);

/* Changes an option in mid-run, which no replay can follow. */
void slip_world_set_invincible(SlipWorld *world, bool invincible);
