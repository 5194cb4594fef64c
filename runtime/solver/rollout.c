#include "solver/rollout.h"

#include "sim/world/events.h"
#include "sim/world/tick.h"

/* All in ticks. */
#define ROLLOUT_LENGTH 240
#define SHORTEST_RUN 20
#define LONGEST_RUN 150
#define LOOK_INTERVAL 8
#define STOP_CHECK_INTERVAL 32
#define APPROACH_WORTH_CACHING 60

static const SlipEdges NOWHERE = {INFINITY, INFINITY, INFINITY, INFINITY};
static const SlipEdges EVERYWHERE = {-INFINITY, -INFINITY, INFINITY, INFINITY};

void slip_worker_init(SlipWorker *worker, const SlipSearchContext *context, const SlipWorld *start)
{
    *worker = (SlipWorker){
        .context = context,
        .world = slip_world_copy(start),
        .start = slip_snapshot_new(start),
        .approach = g_byte_array_new(),
        .inputs = g_byte_array_new(),
        .situation = slip_situation_new(&context->heuristic->model),
    };
    slip_coverage_log_init(&worker->log, context->coverage);
}

void slip_worker_clear(SlipWorker *worker)
{
    slip_world_free(worker->world);
    slip_snapshot_free(worker->start);
    g_byte_array_unref(worker->approach);
    g_byte_array_unref(worker->inputs);
    slip_coverage_log_clear(&worker->log);
    g_free(worker->situation);
}

bool slip_search_must_stop(const SlipSearchContext *context)
{
    return g_get_monotonic_time() >= context->deadline ||
           g_cancellable_is_cancelled(context->cancellable);
}

static void step(SlipWorker *worker, SlipInput input)
{
    slip_world_step(worker->world, input);
    if (++worker->rollout->steps % STOP_CHECK_INTERVAL == 0)
        worker->is_interrupted = slip_search_must_stop(worker->context);
}

static void report(SlipWorker *worker, bool wins)
{
    SlipFinding finding = {worker->run_start, worker->inputs->len, worker->sighting, wins};
    g_array_append_val(worker->rollout->findings, finding);
}

static void look(SlipWorker *worker)
{
    const SlipSearchContext *context = worker->context;
    SlipEvaluation *evaluation = &worker->sighting.evaluation;
    worker->sighting =
        slip_sighting_of(context->heuristic, worker->world, worker->situation, evaluation);
    if (slip_archive_wants(context->archive, evaluation))
        report(worker, false);
}

static bool is_shunned(const SlipWorker *worker)
{
    const SlipWorld *world = worker->world;
    return world->state->goal != 0 &&
           !slip_model_is_goal(&worker->context->heuristic->model,
                               slip_zone_plan(world->level, world->state->goal - 1));
}

static void report_win(SlipWorker *worker)
{
    SlipEvaluation *evaluation = &worker->sighting.evaluation;
    evaluation->tick = worker->world->state->tick;
    evaluation->wounds = slip_wounds_of(worker->context->heuristic, worker->world, worker->player);
    report(worker, true);
}

/* A landing or a bounce may last a single tick, and is what the next leap starts from. */
static bool is_worth_a_look(const SlipWorker *worker, bool was_grounded, uint32_t stomp_until)
{
    const SlipState *state = worker->world->state;
    return state->tick - worker->sighting.evaluation.tick >= LOOK_INTERVAL ||
           (worker->player->grounded && !was_grounded) || state->player.stomp_until != stomp_until;
}

static SlipInput press_to_use(SlipWorker *worker)
{
    SlipInput button = 0;
    if (!worker->world->level->has_use_triggers || !worker->player ||
        worker->world->state->holds_use ||
        !slip_edges_touch(worker->use_area, slip_body_edges(worker->player)) ||
        !slip_world_can_use(worker->world, &button))
        return 0;
    worker->use_area = NOWHERE;
    return button;
}

bool slip_worker_press(SlipWorker *worker, SlipInput buttons)
{
    if (worker->is_over)
        return false;

    SlipWorld *world = worker->world;
    bool was_grounded = worker->player && worker->player->grounded;
    uint32_t stomp_until = world->state->player.stomp_until;
    SlipInput input = buttons | worker->weapons | press_to_use(worker);
    g_byte_array_append(worker->inputs, &input, 1);
    step(worker, input);
    worker->player = slip_player_body(world);
    slip_coverage_log_watch(&worker->log, world, worker->player);

    if (world->state->outcome == SLIP_OUTCOME_WON && !is_shunned(worker))
        report_win(worker);
    else if (world->state->outcome == SLIP_OUTCOME_PLAYING && worker->player &&
             is_worth_a_look(worker, was_grounded, stomp_until))
        look(worker);
    worker->is_over = world->state->outcome != SLIP_OUTCOME_PLAYING || worker->is_interrupted;
    return worker->player && !worker->is_over;
}

bool slip_worker_hold(SlipWorker *worker, SlipInput buttons, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        if (!slip_worker_press(worker, buttons))
            return false;
    }
    return true;
}

SlipPoint slip_worker_heading(const SlipWorker *worker, int cells)
{
    const SlipWaveTour *tour = worker->context->heuristic->tour;
    SlipPoint player = worker->player->center;
    return tour ? slip_wave_tour_estimate(tour, worker->world, player).target
                : slip_guide_ahead(worker->rollout->guide, player, cells);
}

static bool has_moved_on(const SlipWorker *worker)
{
    return worker->sighting.evaluation.situation != worker->rollout->pick.evaluation.situation;
}

const SlipLeg *slip_worker_aim(const SlipWorker *worker)
{
    const SlipPlan *plan = worker->rollout->plan;
    return plan && !has_moved_on(worker) ? slip_plan_aim(plan, worker->player->center) : NULL;
}

const SlipBody *slip_worker_find_subject(const SlipWorker *worker, const SlipLeg *aim)
{
    return slip_subject_find_body(&worker->context->heuristic->model, worker->world,
                                  aim->subgoal.subject, worker->player->center);
}

/* In another situation its guide is out of date. */
bool slip_worker_goes_on(SlipWorker *worker, uint32_t end)
{
    return worker->world->state->tick < end &&
           !(has_moved_on(worker) && slip_random_one_in(&worker->rollout->random, 2));
}

static void go_to_pick(SlipWorker *worker)
{
    SlipRollout *rollout = worker->rollout;
    GByteArray *inputs = worker->approach;
    slip_world_restore(worker->world, slip_moment_approach(rollout->pick.moment, inputs));
    for (guint i = 0; i < inputs->len && !worker->is_interrupted; i++)
        step(worker, inputs->data[i]);

    slip_snapshot_update(worker->start, worker->world);
    if (inputs->len >= APPROACH_WORTH_CACHING && !worker->is_interrupted)
        rollout->snapshot = slip_snapshot_new(worker->world);
}

static void begin_run(SlipWorker *worker)
{
    worker->run_start = worker->inputs->len;
    if (worker->run_start > 0)
        slip_world_restore(worker->world, worker->start);
    worker->player = slip_player_body(worker->world);
    worker->sighting.evaluation = worker->rollout->pick.evaluation;
    worker->sighting.evaluation.tick = worker->world->state->tick;
    worker->pilot = worker->rollout->guide ? &worker->rollout->guide->chart.pilot
                                           : &worker->context->heuristic->pilot;
    worker->use_area = NOWHERE;
    worker->weapons = 0;
    worker->is_over = worker->is_interrupted;
}

/* Now and then a life is worth giving: for the way back to a checkpoint, or for full health. A
 * plan may count on that, so the new life gets time to land, and is then judged by where it is. */
static void live_again(SlipWorker *worker)
{
    if (worker->player)
        return;
    while (!worker->player && !worker->is_over)
        slip_worker_press(worker, 0);
    if (worker->rollout->plan)
        slip_worker_hold(worker, 0, SHORTEST_RUN);
}

/* Mostly the trigger that the plan wants used, and now and then any. */
static void choose_use_area(SlipWorker *worker)
{
    const SlipLeg *aim = slip_worker_aim(worker);
    if (slip_random_one_in(&worker->rollout->random, 4))
        worker->use_area = EVERYWHERE;
    else if (aim && aim->subgoal.kind == SLIP_SUBGOAL_USE)
        worker->use_area =
            slip_subject_area(worker->rollout->plan->situation, aim->subgoal.subject);
}

static void run_at_random(SlipWorker *worker)
{
    SlipRandom *random = &worker->rollout->random;
    int ticks = slip_random_between(random, SHORTEST_RUN, LONGEST_RUN);
    if (worker->world->level->has_use_triggers)
        choose_use_area(worker);
    if (worker->pilot->flies)
        slip_play_ship_moves(worker, ticks);
    else if (worker->pilot->walks_freely)
        slip_play_explorer_moves(worker, ticks);
    else
        slip_play_runner_moves(worker, ticks);
    if (slip_random_one_in(random, 8))
        live_again(worker);
}

static void run_script(SlipWorker *worker, const SlipReplay *script)
{
    for (uint32_t i = 0; i < slip_replay_length(script) && !worker->is_over; i++)
        slip_worker_press(worker, slip_replay_input(script, i));
}

static void make_runs(SlipWorker *worker)
{
    const SlipReplay *script = worker->rollout->script;
    do {
        begin_run(worker);
        if (script)
            run_script(worker, script);
        else
            run_at_random(worker);
        slip_coverage_log_count_pools(&worker->log, worker->world);
    } while (!script && worker->inputs->len < ROLLOUT_LENGTH && !worker->is_interrupted);
}

/* It works on copies. The rollouts of a round lie side by side, and threads that wrote to them in
 * every tick would fight over cache lines. */
void slip_worker_run(SlipWorker *worker, SlipRollout *rollout)
{
    SlipRollout own = *rollout;
    own.steps = 0;
    worker->rollout = &own;
    g_byte_array_set_size(worker->inputs, 0);
    g_array_set_size(own.findings, 0);
    if (!worker->is_interrupted)
        go_to_pick(worker);
    if (!worker->is_interrupted)
        make_runs(worker);

    g_byte_array_set_size(own.inputs, 0);
    g_byte_array_append(own.inputs, worker->inputs->data, worker->inputs->len);
    worker->rollout = NULL;
    *rollout = own;
}
