/* Collision = water: a body whose middle is in it lives at a slower pace, and sinks gently. Its
 * velocity stays what it would be on land, so whatever throws it up throws it just as high.
 * behaviours/swimming.c has the player's strokes. */
#include "sim/world/surface.h"

/* As on land: tiles a second, and tiles a second squared. */
#define SINKING_SPEED 4.5
#define BRAKING 150.0

static void begin(SlipMover *mover)
{
    SlipBody *body = mover->body;
    body->in_water = slip_solids_at(mover->solids, body->center, SLIP_COLLISION_WATER);
    if (!body->in_water)
        return;
    mover->pace = SLIP_WATER_PACE;
    if (body->velocity.y > SINKING_SPEED && mover->world->level->traits->has_gravity)
        body->velocity.y =
            slip_approach(body->velocity.y, SINKING_SPEED, BRAKING * SLIP_TICK_SECONDS);
}

const SlipSurfaceRule slip_water_surface = {.begin = begin};
