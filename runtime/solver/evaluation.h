/* How a state of the world looks to the search: what kind of situation it is, and how good.
 *
 * States of one kind share a *niche*: about the same place, footing and progress. The search
 * spreads its effort over niches, so what goes into their key is what it thinks worth trying
 * separately. */
#pragma once

#include "solver/planner/situation.h"
#include "solver/wave_tour.h"

/* All that the search knows of a level before it starts. It never changes. */
typedef struct {
    const SlipLevel *level;
    SlipModel model;
    SlipPilotTraits pilot; /* as it starts, with no abilities */
    SlipWaveTour *tour;    /* NULL unless the level is plain, and won by clearing its waves */
    bool *opens_way;       /* for each gate: whether a chunk or boats wait behind it */
    guint gate_count;
} SlipHeuristic;

void slip_heuristic_init(SlipHeuristic *heuristic, const SlipLevel *level, const GArray *shunned);
void slip_heuristic_clear(SlipHeuristic *heuristic);

typedef struct {
    uint64_t niche;
    float cost; /* of the rest of the way, in tiles. The guide's part is added by regions.h */
    uint32_t tick;
    uint32_t lateness; /* ticks. Within a niche, the least late is the best */
    uint16_t wounds;   /* thirds of the hit points lost; a life is four */
    uint8_t ways_opened;
    bool is_airborne; /* a runner that has nothing under it, and may be doomed */

    /* A state with no footing is only as good as the place that it leapt from. */
    SlipPoint footing;
    SlipHash situation; /* its key */
} SlipEvaluation;

/* How far a fight has got. It counts only for a plan that needs that fight. */
typedef struct {
    uint32_t subject;
    float worth; /* in tiles; 0 for none */
} SlipHarm;

#define SLIP_MOST_HARMS 4

typedef struct {
    SlipEvaluation evaluation;
    SlipPoint place; /* of the player */
    SlipHarm harms[SLIP_MOST_HARMS];
} SlipSighting;

/* It reads the world into `situation`, unless the level is plain. `before` is the last evaluation
 * of the same run, or NULL. */
SlipSighting slip_sighting_of(const SlipHeuristic *heuristic, const SlipWorld *world,
                              SlipSituation *situation, const SlipEvaluation *before);

/* `player` is NULL between lives. */
uint16_t slip_wounds_of(const SlipHeuristic *heuristic, const SlipWorld *world,
                        const SlipBody *player);

/* evaluation_logic.c: adds the situation, fights, timers and crates to a sighting and its niche. */
void slip_sighting_add_logic(SlipSighting *sighting, const SlipWorld *world,
                             const SlipSituation *situation);

static inline void slip_key_by(SlipHash *key, double value, double step)
{
    slip_hash_integer(key, (uint64_t)slip_floor(value / step));
}

/* -1 or 1 for a wall that the player is against, and otherwise 0. */
int slip_wall_beside(const SlipWorld *world, const SlipBody *player);
