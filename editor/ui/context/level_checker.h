/* Keeps the problems of a context's current level up to date, unsaved work included.
 *
 * They are those of `slipway-cli check`, found in another thread once the edits have paused. */
#pragma once

#include "ui/context/context.h"

typedef struct SlipLevelChecker SlipLevelChecker;

/* Where in the level a problem is, when its `object_id` is 0. */
typedef struct {
    guint32 layer_id; /* or 0 */
    bool in_map_properties;
} SlipProblemSpot;

typedef struct {
    SlipProblems *problems; /* errors first */
    GArray *spots;          /* SlipProblemSpot, one for each */
} SlipFindings;

/* `changed` is called whenever slip_level_checker_findings() would give something else. */
SlipLevelChecker *slip_level_checker_new(SlipContext *context, void (*changed)(void *data),
                                         void *data);
void slip_level_checker_free(SlipLevelChecker *checker);

/* Borrowed. NULL until the current level has been checked. */
const SlipFindings *slip_level_checker_findings(const SlipLevelChecker *checker);

/* False from an edit until the check that has seen it. */
bool slip_level_checker_is_current(const SlipLevelChecker *checker);
