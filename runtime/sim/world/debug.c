#include "sim/debug.h"

#include "sim/world/grid.h"
#include "sim/world/states.h"

SlipGridCells slip_world_grid_cells(const SlipWorld *world)
{
    SlipGridCells cells = {0};
    cells.bounds = slip_grid_cells(world->grid, &cells.columns, &cells.rows);
    return cells;
}

SlipPlayerPlace slip_world_player_place(const SlipWorld *world)
{
    const SlipBody *body = slip_player_body(world);
    if (!body)
        return (SlipPlayerPlace){0};
    return (SlipPlayerPlace){slip_body_kit(world, body)->name, body->center, body->left,
                             slip_is_zero(body->velocity)};
}

void slip_world_set_invincible(SlipWorld *world, bool invincible)
{
    world->state->options.invincible = invincible;
}

const double *slip_world_variable_values(const SlipWorld *world)
{
    return world->variables;
}

void slip_world_read_states(const SlipWorld *world, const char **of_placement, const char **of_type)
{
    const SlipLevel *level = world->level;
    for (uint32_t i = 0; i < level->types.count; i++)
        of_type[i] = NULL;
    for (uint32_t i = 0; i < level->placements.count; i++) {
        bool is_waiting = world->placements[i] == SLIP_PLACEMENT_WAITING;
        of_placement[i] =
            is_waiting ? slip_kit(level, slip_placement_kit(world, i))->state_name : NULL;
    }
    for (SlipPass pass = slip_pass_begin(world); slip_pass_next(&pass);) {
        const SlipBody *body = pass.body;
        const SlipKit *kit = slip_body_kit(world, body);
        if (!slip_kit_has_states(kit) || !slip_body_interacts(body))
            continue;
        if (body->maker == SLIP_MAKER_PLACEMENT)
            of_placement[body->source] = kit->state_name;
        else if (!of_type[kit->type_index])
            of_type[kit->type_index] = kit->state_name;
    }
}
