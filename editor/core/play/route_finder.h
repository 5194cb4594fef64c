/* Find a Route: the solver at work on one level in the background, and what it last found.
 *
 * All but the search itself belongs to the main thread. */
#pragma once

#include "publish/chain.h"
#include "solver/solver.h"

/* The longest that it searches for. */
#define SLIP_ROUTE_SECONDS 30

typedef struct SlipRouteFinder SlipRouteFinder;

typedef enum {
    SLIP_ROUTE_PROGRESS = 1 << 0, /* a search began, moved on or ended */
    SLIP_ROUTE_SOLUTION = 1 << 1, /* another solution, or none */
} SlipRouteChange;

typedef void (*SlipRouteListener)(guint changes, void *data);

SlipRouteFinder *slip_route_finder_new(void);
void slip_route_finder_free(SlipRouteFinder *finder);

void slip_route_finder_listen(SlipRouteFinder *finder, SlipRouteListener listener, void *data);
void slip_route_finder_unlisten(SlipRouteFinder *finder, SlipRouteListener listener, void *data);

/* Takes the place of any search that is going on. It mends the level's proof if there is one, and
 * otherwise the route that it found last. It takes `chain`, which says how the level is entered. */
void slip_route_finder_start(SlipRouteFinder *finder, SlipLevel *level, SlipChain *chain);

/* Ends the search soon, with what it has found so far as the solution. */
void slip_route_finder_stop(SlipRouteFinder *finder);

/* Ends the search at once, and drops the solution. */
void slip_route_finder_clear(SlipRouteFinder *finder);

/* False when no search is going on. */
bool slip_route_finder_progress(SlipRouteFinder *finder, SlipSolveProgress *progress);

/* Of the last search that ended, or NULL. Borrowed until SLIP_ROUTE_SOLUTION. */
const SlipSolution *slip_route_finder_solution(const SlipRouteFinder *finder);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipRouteFinder, slip_route_finder_free)
