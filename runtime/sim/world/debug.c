#include "sim/debug.h"

#include "sim/world/grid.h"
#include "sim/world/world.h"

SlipGridCells slip_world_grid_cells(const SlipWorld *world)
{
    SlipGridCells cells = {0};
    cells.bounds = slip_grid_cells(world->grid, &cells.columns, &cells.rows);
    return cells;
}

void slip_world_set_invincible(SlipWorld *world, bool invincible)
{
    world->state->options.invincible = invincible;
}
