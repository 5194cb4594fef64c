/* Keeps the problems of a context's current level up to date, unsaved work included.
 *
 * The checks run in another thread, on a snapshot, once the edits have paused. */
#pragma once

#include "ui/context.h"

typedef struct SlipLevelChecker SlipLevelChecker;

/* `problems` is borrowed. It is NULL when the last ones no longer apply, as after a switch. */
typedef void (*SlipProblemsListener)(SlipProblems *problems, void *data);

SlipLevelChecker *slip_level_checker_new(SlipContext *context, SlipProblemsListener listener,
                                         void *data);
void slip_level_checker_free(SlipLevelChecker *checker);
