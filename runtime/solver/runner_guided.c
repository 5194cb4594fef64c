/* A runner that knows where it is going: along the guide's way, and for what the plan aims at. */
#include "solver/runner.h"

/* In cells and tiles. */
#define LONGEST_LEAP 48
#define FIGHTING_RANGE 20.0    /* that it starts a fight from */
#define FIGHTING_DISTANCE 10.0 /* the most that it keeps from a foe */

/* In ticks. */
#define LONGEST_STROLL 150
#define LONGEST_RUN_UP 12
#define LONGEST_FIGHT 70

static bool is_updraft(const SlipChart *chart, guint cell)
{
    return slip_chart_flags(chart, cell) & SLIP_GROUND_UPDRAFT;
}

/* From a cell of its updraft. */
static guint find_spring(const SlipChart *chart, guint cell)
{
    while (true) {
        guint below = slip_ground_step(chart->ground, cell, SLIP_WAY_DOWN);
        guint next = below;
        for (SlipWay way = SLIP_WAY_LEFT; way <= SLIP_WAY_RIGHT && !is_updraft(chart, next); way++)
            next = slip_ground_step(chart->ground, below, way);
        if (!is_updraft(chart, next))
            return cell;
        cell = next;
    }
}

/* One who is on the way up from a spring looks beyond its updraft. */
static guint find_landing(const SlipRunner *runner)
{
    const SlipGuide *guide = runner->worker->rollout->guide;
    const SlipChart *chart = &guide->chart;
    const SlipBody *player = runner->worker->player;
    guint cell = slip_chart_cell_for(chart, player->center);
    bool is_thrown = player->velocity.y < 0;
    for (int steps = 0; steps < LONGEST_LEAP && guide->ways[cell]; steps++) {
        cell = slip_guide_next(guide, cell);
        is_thrown &= is_updraft(chart, cell);
        if (is_updraft(chart, cell) && !is_thrown)
            return find_spring(chart, cell);
        if (chart->cells[cell] & SLIP_GROUND_HELPS & ~SLIP_GROUND_UPDRAFT &&
            !(chart->cells[cell] & SLIP_GROUND_HINDERS))
            break;
    }
    return cell;
}

double slip_runner_next_landing(const SlipRunner *runner)
{
    const SlipGround *ground = runner->worker->rollout->guide->chart.ground;
    return slip_ground_center(ground, find_landing(runner)).x +
           0.4 * slip_random_spread(runner->random);
}

static void face(SlipRunner *runner, double x)
{
    runner->way = x < runner->worker->player->center.x ? -1 : 1;
}

static bool leap(SlipRunner *runner, SlipWay way)
{
    SlipWorker *worker = runner->worker;
    SlipPoint here = worker->player->center;
    SlipPoint landing =
        slip_ground_center(worker->rollout->guide->chart.ground, find_landing(runner));
    double x = slip_runner_next_landing(runner);
    face(runner, x);
    if (slip_way_y(way) != 0 && slip_runner_is_at_ladder(runner))
        return slip_runner_climb(runner);
    if (way == SLIP_WAY_DOWN)
        return slip_random_one_in(runner->random, 2)
                   ? slip_runner_drop_through(runner)
                   : slip_worker_hold(worker, 0, LONGEST_STROLL / 4);

    bool is_near = fabs(landing.x - here.x) < runner->pilot->jump_length / 2;
    if (is_near && landing.y > here.y + 0.5 && slip_way_x(way) != 0) {
        for (int tick = 0; tick < 2 * LONGEST_RUN_UP && worker->player->grounded; tick++) {
            if (!slip_worker_press(worker, slip_key_for(slip_way_x(way))))
                return false;
        }
        return slip_runner_fly(runner, 0, x);
    }
    if (!is_near &&
        !slip_runner_run(runner, slip_random_between(runner->random, 0, 2 * LONGEST_RUN_UP), x))
        return false;
    bool has_leapt = fabs(worker->player->center.x - landing.x) < 1 && !is_near;
    return has_leapt || !worker->player->grounded || slip_runner_jump(runner, x);
}

/* Walks up to it, and jumps for it if it is overhead. */
static bool close_in(SlipRunner *runner, const SlipLeg *aim)
{
    SlipWorker *worker = runner->worker;
    const SlipBody *body = slip_worker_find_subject(worker, aim);
    SlipEdges area =
        body ? slip_body_edges(body)
             : slip_subject_area(worker->rollout->plan->situation, aim->subgoal.subject);
    double x = CLAMP(worker->player->center.x, area.left, area.right);
    face(runner, x);
    if (area.bottom < slip_body_edges(worker->player).top)
        return slip_runner_jump(runner, x);
    for (int tick = 0; tick < LONGEST_RUN_UP; tick++) {
        if (!slip_worker_press(worker, slip_runner_steer(runner, x)))
            return false;
    }
    return true;
}

static bool can_walk_into(const SlipChart *chart, guint cell)
{
    return chart->cells[cell] & (SLIP_GROUND_FOOTING | SLIP_GROUND_WATER) &&
           !(chart->cells[cell] & (SLIP_GROUND_WALL | SLIP_GROUND_HAZARD | SLIP_GROUND_TRAP));
}

bool slip_runner_follow(SlipRunner *runner)
{
    SlipWorker *worker = runner->worker;
    const SlipGuide *guide = worker->rollout->guide;
    const SlipLeg *aim = slip_worker_aim(worker);
    for (int ticks = slip_random_between(runner->random, 1, LONGEST_STROLL);
         ticks > 0 && worker->player->grounded && slip_worker_aim(worker) == aim; ticks--) {
        if (slip_worker_can_push(worker, aim))
            return slip_worker_push(worker, aim);
        guint cell = slip_chart_cell_for(&guide->chart, worker->player->center);
        guint next = slip_guide_next(guide, cell);
        SlipWay way = guide->ways[cell];
        if (way == SLIP_WAY_NONE)
            return aim ? close_in(runner, aim) : slip_runner_jump(runner, NAN);
        if (slip_way_x(way) == 0 || !can_walk_into(&guide->chart, next))
            return leap(runner, way);

        runner->way = slip_way_x(way);
        if (guide->chart.cells[next] & SLIP_GROUND_SHOT)
            worker->weapons = SLIP_INPUT_FIRE;
        bool was_still = worker->player->velocity.x == 0;
        if (!slip_worker_press(worker, slip_key_for(runner->way)))
            return false;
        if (was_still && worker->player->velocity.x == 0)
            return slip_runner_jump(runner, NAN);
    }
    return true;
}

const SlipBody *slip_runner_find_foe(const SlipRunner *runner)
{
    const SlipWorker *worker = runner->worker;
    const SlipLeg *aim = slip_worker_aim(worker);
    const SlipBody *foe =
        aim && slip_subgoal_fights(aim->subgoal) ? slip_worker_find_subject(worker, aim) : NULL;
    return foe && slip_length(slip_subtract(foe->center, worker->player->center)) < FIGHTING_RANGE
               ? foe
               : NULL;
}

/* Keeps its distance, and faces the foe. At no distance it comes down on its head. */
static SlipInput keys_to_fight(const SlipRunner *runner, const SlipBody *foe, double range)
{
    const SlipBody *player = runner->worker->player;
    if (range == 0)
        return slip_runner_steer(runner, foe->center.x);
    int toward = foe->center.x < player->center.x ? -1 : 1;
    double gap = fabs(foe->center.x - player->center.x) - foe->half.x;
    if (gap < range / 2)
        return slip_key_for(-toward);
    return gap > range || player->left != (toward < 0) ? slip_key_for(toward) : 0;
}

bool slip_runner_fight(SlipRunner *runner)
{
    SlipWorker *worker = runner->worker;
    SlipRandom *random = runner->random;
    bool stomps = runner->pilot->range == 0 || slip_random_one_in(random, 5);
    double range =
        stomps ? 0
               : slip_random_between(random, 1, (int)MIN(runner->pilot->range, FIGHTING_DISTANCE));
    bool hops = stomps || slip_random_one_in(random, 4);
    worker->weapons = SLIP_INPUT_FIRE;

    for (int ticks = slip_random_between(random, 1, LONGEST_FIGHT); ticks > 0; ticks--) {
        const SlipBody *foe = slip_runner_find_foe(runner);
        const SlipBody *player = worker->player;
        if (!foe)
            break;
        bool is_held = worker->world->state->player.held & SLIP_INPUT_JUMP;
        bool is_below = player->center.y > slip_body_edges(foe).bottom;
        bool jumps =
            player->grounded ? !is_held && (hops || is_below) : is_held && (hops || is_below);
        if (!slip_worker_press(worker,
                               keys_to_fight(runner, foe, range) | (jumps ? SLIP_INPUT_JUMP : 0)))
            return false;
    }
    return true;
}
