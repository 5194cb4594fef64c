/* The automatic play-tester: a search of the real simulation, through a player's inputs.
 *
 * It knows the rules and nothing of any one level. Not finding a winning run never shows that
 * there is none. The same level, options and budget of steps give the same solution, however many
 * threads share the work. docs/solver.md explains the search. */
#pragma once

#include "map/tile_grid.h"
#include "sim/sim.h"
#include "solver/planner/blocker_kind.h"

#include <gio/gio.h>

#define SLIP_SOLVE_DEFAULT_SECONDS 60
#define SLIP_SOLVE_DEFAULT_MEBIBYTES 512

typedef struct {
    uint64_t steps; /* ticks simulated, by all threads together */
    double seconds;
    size_t bytes; /* that the search holds */
    double share; /* of the way to a win that its best run has come, from 0 to 1 */
    bool won;     /* it has a winning run, and is looking for a cleaner one or exploring */
} SlipSolveProgress;

/* All zero searches on every core until it wins or fills the default memory. */
typedef struct {
    double seconds; /* of wall time; 0 is no limit */
    uint64_t steps; /* 0 is no limit. The round that passes it is finished */
    guint threads;
    guint mebibytes;
    uint64_t seed; /* of the search's own choices */

    /* Goes on after a win until it stops finding new places, so that `reached`, `missed` and
     * `pools` cover the whole level and not only the way through it. */
    bool explores;

    const SlipArrival *arrival; /* how the level is entered, or NULL */
    const GArray *shunned;      /* guint32: the ids of goals that do not count as a win; or NULL */

    /* A run that won an earlier version of the level. The search starts from what still works. */
    const SlipReplay *mend;

    GCancellable *cancellable;

    /* Called many times a second, on the thread that called slip_solve(). */
    void (*on_progress)(const SlipSolveProgress *progress, void *data);
    void *data;
} SlipSolveOptions;

typedef enum {
    SLIP_SOLVE_FINISHED,
    SLIP_SOLVE_OUT_OF_BUDGET,
    SLIP_SOLVE_OUT_OF_MEMORY,
    SLIP_SOLVE_CANCELLED,
    SLIP_SOLVE_NOTHING_TO_WIN, /* the level has no player, or no Goal, wave or `win` */
} SlipSolveEnding;

/* A placed pickup or a checkpoint that no run touched. */
typedef struct {
    guint32 object_id;
    const char *type; /* the entity type, or "Checkpoint" */
    SlipPoint place;
} SlipMissed;

/* Something that stood in the way of the run that came nearest. */
typedef struct {
    SlipBlockerKind kind;
    guint32 object_id, layer_id; /* 0 for what it is not */
    const char
        *name; /* of the object or layer, or else its class or type; or of the ability or state */
    const char *condition; /* NULL if it has none */
    SlipPoint place;
} SlipInTheWay;

/* It owns all that it points to. Strings are borrowed from `level`. */
typedef struct {
    SlipLevel *level;
    SlipSolveEnding ending;
    SlipSolveProgress progress; /* at the end */

    /* The winning run, or else the one that came nearest. It was recorded in a new world, and
     * `won` and `status` are what that world said. */
    SlipReplay *replay;
    bool won;
    SlipStatus status;
    uint32_t kept_steps; /* how many of its first inputs are those of `mend` */

    /* Where the player is when that run ends. If it does not win and something such as a gap or a
     * wall seems to be in the way, `beyond` is the first place to stand on the other side. */
    SlipPoint farthest;
    bool has_obstacle;
    SlipPoint beyond;

    /* SlipInTheWay: a door or a condition, and then in turn what would change the one before. */
    GArray *in_the_way;

    /* What all the runs together saw. */
    bool is_partial;       /* it was still finding new places when it had to stop */
    SlipTileGrid *reached; /* 1 in each cell that the player's centre was in */
    SlipTileGrid *deaths;  /* how many died in each cell. A fall counts in the map's last row */
    GArray *missed;        /* SlipMissed: the pickups, and then the checkpoints */
    GArray *pools;         /* SlipPoolInfo, with the highest `peak` and `overflows` of any run */
} SlipSolution;

/* Blocks until the search ends, and never fails. Any thread may call it. */
SlipSolution *slip_solve(SlipLevel *level, const SlipSolveOptions *options);
void slip_solution_free(SlipSolution *solution);

/* What was found, or how far the search got, as sentences in the user's language. */
char *slip_solution_describe(const SlipSolution *solution);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipSolution, slip_solution_free)
