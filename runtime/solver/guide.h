/* The guide: for every cell of a level, the likeliest way to a Goal and how long it is.
 *
 * It knows roughly how high and far the player jumps, and nothing of time or enemies. What seems
 * impossible to it is only very costly, so there is a way from everywhere, and the search is free
 * to prove it wrong. It never changes, and threads share it. */
#pragma once

#include "solver/pilot_traits.h"

typedef struct SlipGuide SlipGuide;

/* In a level with no Goal, every distance is 0 and every way ends where it starts. */
SlipGuide *slip_guide_new(const SlipLevel *level, const SlipPilotTraits *pilot);
void slip_guide_free(SlipGuide *guide);
size_t slip_guide_size(const SlipGuide *guide); /* bytes */

/* In tiles, with the surcharges for whatever is in the way. */
double slip_guide_cost(const SlipGuide *guide, SlipPoint from);

/* In plain tiles. It walks the whole way. */
double slip_guide_length(const SlipGuide *guide, SlipPoint from);

/* The place that is some cells farther along the way. */
SlipPoint slip_guide_ahead(const SlipGuide *guide, SlipPoint from, int cells);

bool slip_guide_is_hazard(const SlipGuide *guide, SlipPoint point);

/* If the way soon meets something that seems impossible, gives the first place past it. */
bool slip_guide_find_obstacle(const SlipGuide *guide, SlipPoint from, SlipPoint *beyond);
