/* The moves that are made up for the player of a top-down level. */
#include "solver/rollout.h"

/* All in ticks. */
#define LONGEST_DASH 24
#define LONGEST_WALK 120
#define LONGEST_FIGHT 60
#define SHORT_WAIT 20
#define LONG_WAIT 360

/* In tiles. Farther than this from the middle of its lane, it would catch a crate's corner. */
#define OFF_LANE 0.3
#define FIGHTING_RANGE 20.0    /* that it starts a fight from */
#define FIGHTING_DISTANCE 10.0 /* the most that it keeps from a foe */

static double slack_of(const SlipWorker *worker)
{
    return worker->pilot->speed * SLIP_TICK_SECONDS;
}

static bool dash(SlipWorker *worker, SlipRandom *random)
{
    SlipPoint way = {0};
    way.x = slip_random_between(random, -1, 1);
    way.y = slip_random_between(random, -1, 1);
    guint longest = slip_is_zero(way) ? MIN(SHORT_WAIT + 2 * worker->rollout->pick.tries, LONG_WAIT)
                                      : LONGEST_DASH;
    return slip_worker_hold(worker, slip_keys_for(way, 0),
                            slip_random_between(random, 1, (int)longest));
}

/* Where the guide's way ends, it goes for the thing itself. With foresight it cuts corners. */
static SlipPoint way_on(const SlipWorker *worker, const SlipLeg *aim, int foresight)
{
    const SlipGuide *guide = worker->rollout->guide;
    SlipPoint here = worker->player->center;
    guint cell = slip_chart_cell_for(&guide->chart, here);
    SlipWay way = guide->ways[cell];
    if (way == SLIP_WAY_NONE && aim && !slip_subgoal_pushes(aim->subgoal)) {
        const SlipBody *body = slip_worker_find_subject(worker, aim);
        SlipEdges area = slip_subject_area(worker->rollout->plan->situation, aim->subgoal.subject);
        return slip_subtract(body ? body->center : slip_box_middle(slip_box_of(area)), here);
    }

    if (foresight > 1)
        return slip_subtract(slip_guide_ahead(guide, here, foresight), here);

    SlipPoint offset =
        slip_subtract(slip_ground_center(guide->chart.ground, slip_guide_next(guide, cell)), here);
    if (slip_way_x(way) != 0 && fabs(offset.y) > OFF_LANE)
        offset.x = 0;
    if (slip_way_y(way) != 0 && fabs(offset.x) > OFF_LANE)
        offset.y = 0;
    return offset;
}

static bool follow(SlipWorker *worker, SlipRandom *random)
{
    const SlipLeg *first = slip_worker_aim(worker);
    int foresight = slip_random_one_in(random, 2) ? 1 : slip_random_between(random, 2, 4);
    for (int ticks = slip_random_between(random, 1, LONGEST_WALK); ticks > 0; ticks--) {
        const SlipLeg *aim = slip_worker_aim(worker);
        if (aim != first)
            break;
        if (slip_worker_can_push(worker, aim))
            return slip_worker_push(worker, aim);
        if (!slip_worker_press(worker,
                               slip_keys_for(way_on(worker, aim, foresight), slack_of(worker))))
            return false;
    }
    return true;
}

/* Lines up along one axis, keeps its distance, and faces the foe. */
static SlipInput keys_to_fight(const SlipWorker *worker, const SlipBody *foe, double range)
{
    SlipPoint offset = slip_subtract(foe->center, worker->player->center);
    bool is_beside = fabs(offset.x) > fabs(offset.y);
    SlipPoint along = {is_beside ? offset.x : 0, is_beside ? 0 : offset.y};
    SlipPoint miss = slip_subtract(offset, along);
    if (slip_length(miss) > (is_beside ? foe->half.y : foe->half.x))
        return slip_keys_for(miss, 0);
    if (slip_length(along) < range / 2)
        return slip_keys_for(slip_scale(along, -1), 0);
    bool faces = slip_dot(worker->world->state->player.facing, along) > 0.9 * slip_length(along);
    return faces && slip_length(along) <= range ? 0 : slip_keys_for(along, 0);
}

static bool fight(SlipWorker *worker, SlipRandom *random, const SlipLeg *aim)
{
    double range =
        slip_random_between(random, 1, (int)CLAMP(worker->pilot->range, 1, FIGHTING_DISTANCE));
    worker->weapons = SLIP_INPUT_FIRE;
    for (int ticks = slip_random_between(random, 1, LONGEST_FIGHT); ticks > 0; ticks--) {
        const SlipBody *foe = slip_worker_find_subject(worker, aim);
        if (!foe)
            break;
        if (!slip_worker_press(worker, keys_to_fight(worker, foe, range)))
            return false;
    }
    return true;
}

static bool make_move(SlipWorker *worker, SlipRandom *random, bool is_led)
{
    const SlipPlayer *life = &worker->world->state->player;
    if ((life->missiles > 0 || life->item != SLIP_NONE) && slip_random_one_in(random, 10))
        return slip_worker_press(worker, SLIP_INPUT_ITEM);
    if (!is_led || slip_random_one_in(random, 4))
        return dash(worker, random);

    const SlipLeg *aim = slip_worker_aim(worker);
    const SlipBody *foe =
        aim && slip_subgoal_fights(aim->subgoal) ? slip_worker_find_subject(worker, aim) : NULL;
    if (foe && slip_length(slip_subtract(foe->center, worker->player->center)) < FIGHTING_RANGE &&
        !slip_random_one_in(random, 4))
        return fight(worker, random, aim);
    return follow(worker, random);
}

void slip_play_explorer_moves(SlipWorker *worker, int ticks)
{
    SlipRandom *random = &worker->rollout->random;
    bool is_led = !slip_random_one_in(random, 3);
    worker->weapons = slip_random_one_in(random, 3) ? 0 : SLIP_INPUT_FIRE;
    uint32_t end = worker->world->state->tick + ticks;
    while (slip_worker_goes_on(worker, end) && make_move(worker, random, is_led))
        continue;
}
