/* The player of a shooter. */
#include "sim/behaviours/pilot.h"
#include "sim/world/mover.h"
#include "sim/world/solids.h"
#include "sim/world/tick.h"

typedef struct {
    SlipPilotFields pilot;
    double speed;
} Ship;

static const SlipField FIELDS[] = {
    SLIP_SPEED_FIELD(Ship, "14"),
    SLIP_PILOT_FIELDS,
};

/* The nearest centre to `center` at which the body is in view. */
static SlipPoint within_view(const SlipWorld *world, const SlipBody *body, SlipPoint center)
{
    SlipEdges view = slip_view_edges(world);
    return (SlipPoint){
        MAX(MIN(center.x, view.right - body->half.x), view.left + body->half.x),
        MAX(MIN(center.y, view.bottom - body->half.y), view.top + body->half.y),
    };
}

static void step(SlipWorld *world, SlipBody *body, const void *fields)
{
    const Ship *ship = fields;
    if (body->maker != SLIP_MAKER_PLAYER)
        return;

    body->velocity = slip_with_length(slip_pilot_steering(body), ship->speed);
    SlipPoint flown = slip_add(slip_scale(body->velocity, SLIP_TICK_SECONDS), world->state->drift);
    SlipPoint target = within_view(world, body, slip_add(body->center, flown));
    SlipPoint shift = slip_subtract(target, body->center);

    SlipMover mover =
        slip_mover_begin(world, body, 2 * (fabs(shift.x) + fabs(shift.y)), SLIP_DEFAULT_MAX_SLOPE);
    mover.drops_through = true;
    if (body->in_water)
        shift = slip_mix(world->state->drift, shift, mover.pace);
    slip_mover_go_across(&mover, shift.x);
    slip_mover_go_down(&mover, shift.y);
    body->grounded = false;
    body->carrier = SLIP_NO_SLOT;

    /* The view's edge pushes it on, into a wall if it has let one hold it back. */
    SlipPoint pushed = within_view(world, body, body->center);
    bool is_squeezed = slip_length(slip_subtract(pushed, body->center)) > SLIP_CONTACT &&
                       !slip_solids_leave_room(mover.solids, slip_edges_around(pushed, body->half));
    body->center = pushed;
    if (mover.crushed || is_squeezed)
        slip_body_hurt(world, body, SLIP_CRUSH_DAMAGE);

    SlipPoint scroll = slip_scroll_heading(world);
    slip_pilot_use_weapons(world, body,
                           slip_is_zero(scroll) ? (SlipPoint){0, -1} : slip_with_length(scroll, 1));
}

const SlipBehaviour slip_ship_behaviour = {
    .schema =
        {
            .name = "ship",
            .label = N_("Ship"),
            .help =
                N_("The player of a shooter: flies inside the view, and fires along the scroll"),
            SLIP_SCHEMA_OF(Ship, FIELDS),
        },
    .step = step,
    .is_piloted = true,
    .flies = true,
};
