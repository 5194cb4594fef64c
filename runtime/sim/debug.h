/* What the editor's play-test does to a world that no game may. */
#pragma once

#include <slipway/world.h>

typedef struct {
    SlipBox bounds;
    int columns, rows; /* 0 when nothing looked for collisions */
} SlipGridCells;

/* The collision grid as the latest tick cut it. */
SlipGridCells slip_world_grid_cells(const SlipWorld *world);

typedef struct {
    const char *type; /* NULL unless the player lives */
    SlipPoint center;
    bool left, is_at_rest;
} SlipPlayerPlace;

/* Far quicker than slip_world_find(), for a trail, which asks in every tick. */
SlipPlayerPlace slip_world_player_place(const SlipWorld *world);

/* Changes an option in mid-run, which no replay can follow. */
void slip_world_set_invincible(SlipWorld *world, bool invincible);

/* By their indexes in the level. */
const double *slip_world_variable_values(const SlipWorld *world);

/* Gives each of the level's placements the name of its entity's state, also off the battlefield,
 * and each type that of its oldest entity that was not placed. NULL where there is none. */
void slip_world_read_states(const SlipWorld *world, const char **of_placement,
                            const char **of_type);
