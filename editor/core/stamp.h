/* A rectangle of tiles to paint with. Its empty cells leave the map alone. */
#pragma once

#include "map/tileset.h"

typedef struct {
    int width, height;
    SlipGid cells[]; /* row by row */
} SlipStamp;

typedef enum {
    SLIP_TURN_FLIP_X,
    SLIP_TURN_FLIP_Y,
    SLIP_TURN_CLOCKWISE,
    SLIP_TURN_ANTICLOCKWISE,
} SlipTurn;

SlipStamp *slip_stamp_new(int width, int height); /* all empty */
SlipStamp *slip_stamp_copy(const SlipStamp *stamp);
void slip_stamp_free(SlipStamp *stamp);

SlipStamp *slip_stamp_from_grid(const SlipTileGrid *grid, SlipRect cells);

/* A new stamp in which the arrangement and every tile are turned. */
SlipStamp *slip_stamp_turned(const SlipStamp *stamp, SlipTurn turn);

SlipGid slip_gid_turned(SlipGid gid, SlipTurn turn);

bool slip_stamp_is_empty(const SlipStamp *stamp);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipStamp, slip_stamp_free)
