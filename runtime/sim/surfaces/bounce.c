/* Bounce: it throws up whatever has a foot on it. */
#include "sim/world/surface.h"

/* The speed at which the highest tick of a flight is at just that height. */
static double launch_speed(double height, double gravity, double tick)
{
    double ticks = MAX(floor(sqrt(2 * height / gravity) / tick), 1);
    double sooner = ticks * tick, later = sooner + tick;
    return MIN(height / sooner + gravity * sooner / 2, height / later + gravity * later / 2);
}

static void end(SlipMover *mover)
{
    double height = 0;
    for (uint32_t i = 0; i < mover->solids.count; i++) {
        const SlipSolid *solid = &mover->solids.items[i];
        if (solid->piece.surface != 0 && slip_mover_stands_on(mover, solid))
            height = MAX(height, slip_solid_surface(mover->world, solid)->values.bounce);
    }
    if (height == 0 || mover->rising_gravity == 0)
        return;

    SlipBody *body = mover->body;
    body->velocity.y =
        -launch_speed(height, mover->rising_gravity, mover->pace * SLIP_TICK_SECONDS);
    mover->bounced = true;
    mover->bounce_drift = slip_mover_floor_velocity(mover).x;
    body->grounded = false;
    body->carrier = SLIP_NO_SLOT;
}

const SlipSurfaceRule slip_bounce_surface = {.end = end};
