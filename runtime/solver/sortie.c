#include "solver/sortie.h"

#include "sim/world/tick.h"

/* All in ticks. */
#define SORTIE_LENGTH 240
#define SHORTEST_RUN 20
#define LONGEST_RUN 150
#define LOOK_INTERVAL 8
#define RECALL_INTERVAL 32
#define APPROACH_WORTH_CACHING 60

void slip_tester_init(SlipTester *tester, const SlipBriefing *briefing, const SlipWorld *start)
{
    *tester = (SlipTester){
        .briefing = briefing,
        .world = slip_world_copy(start),
        .start = slip_snapshot_new(start),
        .approach = g_byte_array_new(),
        .inputs = g_byte_array_new(),
    };
    slip_notebook_init(&tester->notebook, briefing->survey);
}

void slip_tester_clear(SlipTester *tester)
{
    slip_world_free(tester->world);
    slip_snapshot_free(tester->start);
    g_byte_array_unref(tester->approach);
    g_byte_array_unref(tester->inputs);
    slip_notebook_clear(&tester->notebook);
}

bool slip_briefing_is_recalled(const SlipBriefing *briefing)
{
    return g_get_monotonic_time() >= briefing->deadline ||
           g_cancellable_is_cancelled(briefing->cancellable);
}

static void step(SlipTester *tester, SlipInput input)
{
    slip_world_step(tester->world, input);
    if (++tester->sortie->steps % RECALL_INTERVAL == 0)
        tester->is_interrupted = slip_briefing_is_recalled(tester->briefing);
}

static void report(SlipTester *tester, bool wins)
{
    SlipSortie *sortie = tester->sortie;
    SlipFinding finding = {tester->run_start, tester->inputs->len, tester->outlook, .wins = wins};
    if (!wins)
        finding.place = tester->player->center;
    g_array_append_val(sortie->findings, finding);
}

static void look(SlipTester *tester)
{
    const SlipBriefing *briefing = tester->briefing;
    tester->outlook =
        slip_outlook_of(briefing->chart, tester->world, tester->player, &tester->outlook);
    if (slip_archive_wants(briefing->archive, &tester->outlook))
        report(tester, false);
}

static void report_win(SlipTester *tester)
{
    tester->outlook.tick = tester->world->state->tick;
    tester->outlook.wounds = slip_wounds_of(tester->briefing->chart, tester->world, tester->player);
    report(tester, true);
}

/* A landing or a bounce may last a single tick, and is what the next leap starts from. */
static bool is_worth_a_look(const SlipTester *tester, bool was_grounded, uint32_t stomp_until)
{
    const SlipState *state = tester->world->state;
    return state->tick - tester->outlook.tick >= LOOK_INTERVAL ||
           (tester->player->grounded && !was_grounded) || state->player.stomp_until != stomp_until;
}

bool slip_tester_press(SlipTester *tester, SlipInput buttons)
{
    if (tester->is_over)
        return false;

    SlipWorld *world = tester->world;
    bool was_grounded = tester->player && tester->player->grounded;
    uint32_t stomp_until = world->state->player.stomp_until;
    SlipInput input = buttons | tester->weapons;
    g_byte_array_append(tester->inputs, &input, 1);
    step(tester, input);
    tester->player = slip_player_body(world);
    slip_notebook_watch(&tester->notebook, world, tester->player);

    if (world->state->outcome == SLIP_OUTCOME_WON)
        report_win(tester);
    else if (tester->player && is_worth_a_look(tester, was_grounded, stomp_until))
        look(tester);
    tester->is_over = world->state->outcome != SLIP_OUTCOME_PLAYING || tester->is_interrupted;
    return tester->player && !tester->is_over;
}

bool slip_tester_hold(SlipTester *tester, SlipInput buttons, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        if (!slip_tester_press(tester, buttons))
            return false;
    }
    return true;
}

static void go_to_pick(SlipTester *tester)
{
    SlipSortie *sortie = tester->sortie;
    GByteArray *inputs = tester->approach;
    slip_world_restore(tester->world, slip_moment_approach(sortie->pick.moment, inputs));
    for (guint i = 0; i < inputs->len && !tester->is_interrupted; i++)
        step(tester, inputs->data[i]);

    slip_snapshot_update(tester->start, tester->world);
    if (inputs->len >= APPROACH_WORTH_CACHING && !tester->is_interrupted)
        sortie->snapshot = slip_snapshot_new(tester->world);
}

static void begin_run(SlipTester *tester)
{
    tester->run_start = tester->inputs->len;
    if (tester->run_start > 0)
        slip_world_restore(tester->world, tester->start);
    tester->player = slip_player_body(tester->world);
    tester->outlook = tester->sortie->pick.outlook;
    tester->outlook.tick = tester->world->state->tick;
    tester->weapons = 0;
    tester->is_over = tester->is_interrupted;
}

/* Now and then a life is worth giving: for the way back to a checkpoint, or for full health. */
static void live_again(SlipTester *tester)
{
    while (!tester->player && !tester->is_over)
        slip_tester_press(tester, 0);
}

static void run_at_random(SlipTester *tester)
{
    SlipDice *dice = &tester->sortie->dice;
    int ticks = slip_dice_between(dice, SHORTEST_RUN, LONGEST_RUN);
    if (tester->briefing->chart->pilot.flies)
        slip_play_ship_moves(tester, ticks);
    else
        slip_play_runner_moves(tester, ticks);
    if (slip_dice_one_in(dice, 8))
        live_again(tester);
}

static void run_script(SlipTester *tester, const SlipReplay *script)
{
    for (uint32_t i = 0; i < slip_replay_length(script) && !tester->is_over; i++)
        slip_tester_press(tester, slip_replay_input(script, i));
}

static void make_runs(SlipTester *tester)
{
    const SlipReplay *script = tester->sortie->script;
    do {
        begin_run(tester);
        if (script)
            run_script(tester, script);
        else
            run_at_random(tester);
        slip_notebook_count_pools(&tester->notebook, tester->world);
    } while (!script && tester->inputs->len < SORTIE_LENGTH && !tester->is_interrupted);
}

/* It works on copies. The sorties of a round lie side by side, and threads that wrote to them in
 * every tick would fight over cache lines. */
void slip_tester_fly(SlipTester *tester, SlipSortie *sortie)
{
    SlipSortie own = *sortie;
    own.steps = 0;
    tester->sortie = &own;
    g_byte_array_set_size(tester->inputs, 0);
    g_array_set_size(own.findings, 0);
    if (!tester->is_interrupted)
        go_to_pick(tester);
    if (!tester->is_interrupted)
        make_runs(tester);

    g_byte_array_set_size(own.inputs, 0);
    g_byte_array_append(own.inputs, tester->inputs->data, tester->inputs->len);
    tester->sortie = NULL;
    *sortie = own;
}
