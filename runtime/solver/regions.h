/* A *region* is a situation, with the part of the level in which one plan for it is good. Each has
 * a guide, and a group in the archive. A plain level has only one.
 *
 * Planning is held to a share of the search's work, so a region may have to wait for its plan, and
 * its moments with it. Only the thread that leads the search uses them. */
#pragma once

#include "solver/archive.h"
#include "solver/planner/plan.h"

typedef struct SlipRegions SlipRegions;

/* Called for each moment as it gets its place in a region. The sighting's cost is then whole. */
typedef void (*SlipRegionListener)(const SlipSighting *sighting, guint group, SlipMoment *moment,
                                   void *data);

typedef struct {
    const SlipHeuristic *heuristic;
    SlipMoments *moments;
    SlipArchive *archive;
    size_t guide_bytes; /* about the most that its guides are to take */
    SlipRegionListener on_placed;
    void *data;
} SlipRegionsSetup;

/* It borrows all that the setup has, and places the start in the region of group 0. */
SlipRegions *slip_regions_new(const SlipRegionsSetup *setup, const SlipWorld *start);
void slip_regions_free(SlipRegions *regions);
size_t slip_regions_size(const SlipRegions *regions); /* bytes */

/* For a moment of a run that set out from the group `origin`. If its region has to wait, only its
 * first few moments are kept, unless this one `is_scripted`. */
void slip_regions_offer(SlipRegions *regions, const SlipSighting *sighting, SlipMoment *moment,
                        guint origin, bool is_scripted);

/* Plans for the next region that waits, if so many simulated ticks have earned that. */
bool slip_regions_plan_next(SlipRegions *regions, uint64_t steps);

/* Of a group. The guide is a new reference. Either may be NULL, as SlipRollout says. */
SlipGuide *slip_regions_guide(SlipRegions *regions, guint group);
const SlipPlan *slip_regions_plan(const SlipRegions *regions, guint group);
