/* A sortie is one thread's piece of work: a few short runs of made-up moves from one moment, and a
 * report of the moments along them that are worth keeping.
 *
 * It reads what the search shares and changes none of it, so its report depends on its orders
 * alone and not on which thread flies it, or when. */
#pragma once

#include "solver/archive.h"
#include "solver/survey.h"

/* What all sorties share. It changes only between rounds. */
typedef struct {
    const SlipChart *chart;
    const SlipArchive *archive;
    const SlipSurvey *survey;
    gint64 deadline; /* monotonic time */
    GCancellable *cancellable;
} SlipBriefing;

/* A moment that a run came to. `start` and `end` are places in the sortie's inputs. */
typedef struct {
    guint start, end;
    SlipOutlook outlook;
    SlipPoint place; /* of the player, unless it wins */
    bool wins;
} SlipFinding;

typedef struct {
    /* Orders. */
    SlipPick pick;
    SlipDice dice;
    const SlipReplay *script; /* to play in place of made-up moves, or NULL */

    /* Report. */
    GByteArray *inputs;     /* of its runs, one after another */
    GArray *findings;       /* SlipFinding, in order */
    SlipSnapshot *snapshot; /* of the picked moment, if it was a long way from any other */
    guint steps;
} SlipSortie;

/* What a thread flies its sorties with. */
typedef struct {
    const SlipBriefing *briefing;
    SlipWorld *world;
    SlipSnapshot *start;
    GByteArray *approach, *inputs;
    SlipNotebook notebook;

    /* The run in hand. Moves read the first three. */
    SlipSortie *sortie;
    const SlipBody *player; /* NULL between lives */
    SlipInput weapons;      /* held along with whatever the moves press */
    guint run_start;
    SlipOutlook outlook; /* when it was last looked at */
    bool is_over, is_interrupted;
} SlipTester;

void slip_tester_init(SlipTester *tester, const SlipBriefing *briefing, const SlipWorld *start);
void slip_tester_clear(SlipTester *tester);
void slip_tester_fly(SlipTester *tester, SlipSortie *sortie);

/* Whether the time is up or the search is cancelled. */
bool slip_briefing_is_recalled(const SlipBriefing *briefing);

/* For moves: plays one tick. False when the move cannot go on, because the player is gone or the
 * run is over. */
bool slip_tester_press(SlipTester *tester, SlipInput buttons);

/* For moves: holds the buttons for a while. */
bool slip_tester_hold(SlipTester *tester, SlipInput buttons, int ticks);

/* Each makes up and plays a second or two of moves. */
void slip_play_runner_moves(SlipTester *tester, int ticks);
void slip_play_ship_moves(SlipTester *tester, int ticks);
