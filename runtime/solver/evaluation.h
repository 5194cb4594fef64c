/* How a state of the world looks to the search: what kind of situation it is, and how good.
 *
 * States of one kind share a *niche*: about the same place, footing and progress. The search
 * spreads its effort over niches, so what goes into their key is what it thinks worth trying
 * separately. */
#pragma once

#include "solver/guide.h"
#include "solver/wave_tour.h"

/* All that the search knows of a level before it starts. It never changes. */
typedef struct {
    const SlipLevel *level;
    SlipPilotTraits pilot;
    SlipGuide *guide;
    SlipWaveTour *tour; /* NULL when the level has a Goal */
    bool *opens_way;    /* for each gate: whether a chunk or boats wait behind it */
    guint gate_count;
} SlipHeuristic;

void slip_heuristic_init(SlipHeuristic *heuristic, const SlipLevel *level);
void slip_heuristic_clear(SlipHeuristic *heuristic);

/* Where the player had best head for now. `cells` is how far to look along the guide's way. */
SlipPoint slip_heuristic_heading(const SlipHeuristic *heuristic, const SlipWorld *world,
                                 SlipPoint player, int cells);

typedef struct {
    uint64_t niche;
    float cost; /* of the rest of the way, in tiles */
    uint32_t tick;
    uint32_t lateness; /* ticks. Within a niche, the least late is the best */
    uint16_t wounds;   /* thirds of the hit points lost; a life is four */
    uint8_t ways_opened;
    bool is_airborne; /* a runner that has nothing under it, and may be doomed */
} SlipEvaluation;

/* A state with no footing is only as good as the one that it leapt from, which is `before`. That
 * may be NULL. */
SlipEvaluation slip_evaluation_of(const SlipHeuristic *heuristic, const SlipWorld *world,
                                  const SlipBody *player, const SlipEvaluation *before);

/* `player` is NULL between lives. */
uint16_t slip_wounds_of(const SlipHeuristic *heuristic, const SlipWorld *world,
                        const SlipBody *player);
