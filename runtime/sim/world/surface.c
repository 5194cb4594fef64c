#include "sim/world/surface.h"

#define ADDRESS_OF(name) &slip_##name##_surface,

static const SlipSurfaceRule *const RULES[] = {SLIP_SURFACES(ADDRESS_OF)};

#define CALL_EACH(hook, ...)                                                                       \
    for (size_t i = 0; i < SLIP_COUNT_OF(RULES); i++) {                                            \
        if (RULES[i]->hook)                                                                        \
            RULES[i]->hook(__VA_ARGS__);                                                           \
    }

void slip_surfaces_gather(SlipWorld *world, SlipNearSolids *solids, SlipEdges area)
{
    CALL_EACH(gather, world, solids, area)
}

void slip_surfaces_begin(SlipMover *mover)
{
    mover->floor = slip_mover_find_surface(mover);
    CALL_EACH(begin, mover)
}

void slip_surfaces_end(SlipMover *mover)
{
    mover->floor = slip_mover_find_surface(mover);
    CALL_EACH(end, mover)
}

int slip_surfaces_harm(const SlipWorld *world, const SlipSolid *solid)
{
    int harm = 0;
    for (size_t i = 0; i < SLIP_COUNT_OF(RULES); i++)
        harm += RULES[i]->harm ? RULES[i]->harm(world, solid) : 0;
    return harm;
}

void slip_surfaces_tick(SlipWorld *world)
{
    CALL_EACH(tick, world)
}
