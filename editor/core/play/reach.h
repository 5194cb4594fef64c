/* How far a jump reaches, found by jumping in the real simulation. It takes in the air jumps, wall
 * jumps and dash that the player has as the level starts. */
#pragma once

#include "sim/sim.h"

typedef enum {
    SLIP_JUMP_STANDING, /* straight up */
    SLIP_JUMP_RUNNING,  /* at full speed: off the ledge's edge if that is near */
    SLIP_JUMP_LATE,     /* the same, in the last tick of grace after the edge */
} SlipJumpKind;

typedef struct {
    SlipJumpKind kind;
    GArray *path;    /* SlipPoint: the middle of the player's feet, tick by tick */
    double height;   /* tiles */
    double distance; /* along x, until it lands or falls below where it left the ground */
} SlipJump;

/* The jumps (SlipJump) of a player who is dropped at `point` at `tick`. There are none
 * without gravity, or with nothing to stand on below. The array owns the paths. */
GArray *slip_reach_find(SlipLevel *level, SlipPoint point, uint32_t tick);
