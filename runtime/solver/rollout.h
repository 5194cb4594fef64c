/* A rollout is one thread's piece of work: a few short runs of made-up moves from one moment, and a
 * report of the moments along them that are worth keeping.
 *
 * It reads what the search shares and changes none of it, so its report depends on its inputs
 * alone and not on which thread runs it, or when. */
#pragma once

#include "solver/archive.h"
#include "solver/coverage.h"
#include "solver/planner/plan.h"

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
    SlipSighting sighting; /* of a win, only the tick and the wounds */
    bool wins;
} SlipFinding;

typedef struct {
    /* What to play. */
    SlipPick pick;
    SlipGuide *guide;     /* of the pick's region; NULL in a tour of the waves */
    const SlipPlan *plan; /* the same, and NULL in any plain level */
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
    SlipSituation *situation; /* when it was last looked at */

    /* The run in hand. Moves read the first five. */
    SlipRollout *rollout;
    const SlipBody *player; /* NULL between lives */
    SlipInput weapons;      /* held along with whatever the moves press */
    SlipEdges use_area;     /* it uses the first trigger that it can in here */
    const SlipPilotTraits *pilot;
    guint run_start;
    SlipSighting sighting; /* when it was last looked at */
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

/* For moves: where the player had best head for now. `cells` is how far to look along the way. */
SlipPoint slip_worker_heading(const SlipWorker *worker, int cells);

/* For moves: what the plan has the player do next. NULL once the situation has changed. */
const SlipLeg *slip_worker_aim(const SlipWorker *worker);

/* For moves: the nearest body of what the aim is done to, or NULL. */
const SlipBody *slip_worker_find_subject(const SlipWorker *worker, const SlipLeg *aim);

/* For moves: whether to make another, in a run that is to end at this tick. */
bool slip_worker_goes_on(SlipWorker *worker, uint32_t end);

/* The arrow keys that lead along `way`. */
static inline SlipInput slip_keys_for(SlipPoint way, double slack)
{
    return (way.x < -slack ? SLIP_INPUT_LEFT : 0) | (way.x > slack ? SLIP_INPUT_RIGHT : 0) |
           (way.y < -slack ? SLIP_INPUT_UP : 0) | (way.y > slack ? SLIP_INPUT_DOWN : 0);
}

/* push_move.c: makes the aim's first push, if the player is behind the crate. */
bool slip_worker_can_push(const SlipWorker *worker, const SlipLeg *aim);
bool slip_worker_push(SlipWorker *worker, const SlipLeg *aim);

/* Each makes up and plays a second or two of moves. */
void slip_play_runner_moves(SlipWorker *worker, int ticks);
void slip_play_ship_moves(SlipWorker *worker, int ticks);
void slip_play_explorer_moves(SlipWorker *worker, int ticks);
