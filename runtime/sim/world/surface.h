/* What the tick knows of surfaces: a list of rules, each with the hooks that it needs. The rules
 * themselves are in ../surfaces. In a level that has no surfaces, only `harm` is called. */
#pragma once

#include "sim/world/mover.h"

typedef struct {
    /* Adds to the solids that were just gathered from `area`. */
    void (*gather)(SlipWorld *world, SlipNearSolids *solids, SlipEdges area);

    void (*begin)(SlipMover *mover); /* before a body moves by itself */
    void (*end)(SlipMover *mover);   /* after it has gone up or down, or kept its footing */

    /* The hit points that the player loses by being in this solid. */
    int (*harm)(const SlipWorld *world, const SlipSolid *solid);

    void (*tick)(SlipWorld *world); /* after the bodies have met one another */
} SlipSurfaceRule;

/* In the order in which they act. */
#define SLIP_SURFACES(SURFACE)                                                                     \
    SURFACE(ladder)                                                                                \
    SURFACE(water)                                                                                 \
    SURFACE(friction)                                                                              \
    SURFACE(conveyor)                                                                              \
    SURFACE(breaks)                                                                                \
    SURFACE(bounce)                                                                                \
    SURFACE(damage)

#define SLIP_DECLARE_SURFACE(name) extern const SlipSurfaceRule slip_##name##_surface;
SLIP_SURFACES(SLIP_DECLARE_SURFACE)

/* Each calls that hook of every rule. */
void slip_surfaces_gather(SlipWorld *world, SlipNearSolids *solids, SlipEdges area);
void slip_surfaces_begin(SlipMover *mover);
void slip_surfaces_end(SlipMover *mover);
int slip_surfaces_harm(const SlipWorld *world, const SlipSolid *solid);
void slip_surfaces_tick(SlipWorld *world);
