/* A rollout is one thread's piece of work: a few short runs of made-up moves from one moment, and a
 * report of the moments along them that are worth keeping.
 *
 * It reads what the search shares and changes none of it, so its report depends on its inputs
 * alone and not on which thread runs it, or when. */
#pragma once

#include "solver/archive.h"
#include "solver/coverage.h"

/* What all rollouts share. It changes only between rounds. */
typedef struct {
    const SlipHeuristic *heuristic;
    const SlipArchive *archive;
    const SlipCoverage *coverage;
    gint64 deadline; /* monotonic time */
    GCancellable *cancellable;
} SlipSearchContext;

/* A moment that a run came to. `start` and `end` are places in the rollout's inputs. */
typedef struct {
    guint start, end;
    SlipEvaluation evaluation;
    SlipPoint place; /* of the player, unless it wins */
    bool wins;
} SlipFinding;

typedef struct {
    /* What to play. */
    SlipPick pick;
    SlipRandom random;
    const SlipReplay *script; /* to play in place of made-up moves, or NULL */

    /* What came of it. */
    GByteArray *inputs;     /* of its runs, one after another */
    GArray *findings;       /* SlipFinding, in order */
    SlipSnapshot *snapshot; /* of the picked moment, if it was a long way from any other */
    guint steps;
} SlipRollout;

/* One thread, and what it plays its rollouts with. */
typedef struct {
    const SlipSearchContext *context;
    SlipWorld *world;
    SlipSnapshot *start;
    GByteArray *approach, *inputs;
    SlipCoverageLog log;

    /* The run in hand. Moves read the first three. */
    SlipRollout *rollout;
    const SlipBody *player; /* NULL between lives */
    SlipInput weapons;      /* held along with whatever the moves press */
    guint run_start;
    SlipEvaluation evaluation; /* when it was last looked at */
    bool is_over, is_interrupted;
} SlipWorker;

void slip_worker_init(SlipWorker *worker, const SlipSearchContext *context, const SlipWorld *start);
void slip_worker_clear(SlipWorker *worker);
void slip_worker_run(SlipWorker *worker, SlipRollout *rollout);

/* Whether the time is up or the search is cancelled. */
bool slip_search_must_stop(const SlipSearchContext *context);

/* For moves: plays one tick. False when the move cannot go on, because the player is gone or the
 * run is over. */
bool slip_worker_press(SlipWorker *worker, SlipInput buttons);

/* For moves: holds the buttons for a while. */
bool slip_worker_hold(SlipWorker *worker, SlipInput buttons, int ticks);

/* Each makes up and plays a second or two of moves. */
void slip_play_runner_moves(SlipWorker *worker, int ticks);
void slip_play_ship_moves(SlipWorker *worker, int ticks);
