/* Pushing a crate where the plan wants it, on foot or seen from above. */
#include "solver/rollout.h"

/* In tiles: how far behind the crate and how far to its side a push may begin. */
#define FARTHEST_BEHIND 1.6
#define FARTHEST_ASIDE 0.7
#define SQUARE_ENOUGH 0.12

/* In ticks. */
#define LONGEST_PUSH 900
#define LONGEST_STALL 30

static SlipPoint direction_of(const SlipLeg *aim)
{
    return (SlipPoint){slip_way_x(aim->push.way), slip_way_y(aim->push.way)};
}

/* The part of an offset that is not along a direction. */
static SlipPoint aside(SlipPoint offset, SlipPoint direction)
{
    return slip_subtract(offset, slip_scale(direction, slip_dot(offset, direction)));
}

bool slip_worker_can_push(const SlipWorker *worker, const SlipLeg *aim)
{
    const SlipBody *crate =
        aim && slip_subgoal_pushes(aim->subgoal) ? slip_worker_find_subject(worker, aim) : NULL;
    if (!crate)
        return false;
    SlipPoint direction = direction_of(aim);
    SlipPoint offset = slip_subtract(crate->center, worker->player->center);
    double gap = slip_dot(offset, direction) - fabs(slip_dot(crate->half, direction));
    return gap > 0 && gap < FARTHEST_BEHIND &&
           slip_length(aside(offset, direction)) < FARTHEST_ASIDE;
}

bool slip_worker_push(SlipWorker *worker, const SlipLeg *aim)
{
    SlipPoint direction = direction_of(aim);
    SlipPoint end = slip_ground_center(&worker->context->heuristic->model.ground, aim->push.turn);
    double least = INFINITY;
    for (int tick = 0, stall = 0; tick < LONGEST_PUSH && stall < LONGEST_STALL; tick++) {
        const SlipBody *crate = slip_worker_find_subject(worker, aim);
        if (!crate)
            break;
        double left = slip_dot(slip_subtract(end, crate->center), direction);
        if (left <= slip_dot(crate->velocity, direction) * SLIP_TICK_SECONDS / 2)
            break;
        stall = left < least ? 0 : stall + 1;
        least = MIN(least, left);

        SlipPoint miss = aside(slip_subtract(crate->center, worker->player->center), direction);
        SlipInput keys = worker->pilot->falls ? 0 : slip_keys_for(miss, SQUARE_ENOUGH);
        if (!slip_worker_press(worker, keys ? keys : slip_keys_for(direction, 0)))
            return false;
    }
    return slip_worker_hold(worker, 0, SLIP_TICKS_PER_SECOND / 8 + 1);
}
