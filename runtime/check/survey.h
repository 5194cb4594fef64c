/* What the levels of a project make of the files that they share.
 *
 * It takes loading every level, so it is done once for all of them, and kept in the check's cache.
 * Ask only about what the level in hand leaves open. */
#pragma once

#include "check/checks.h"

typedef struct SlipSurvey SlipSurvey;

SlipSurvey *slip_survey_new(const SlipCheck *check);
void slip_survey_free(SlipSurvey *survey);

/* Whether this level, or any that its project lists or a goal leads to, does so. */
bool slip_survey_uses_layout(SlipSurvey *survey, const SlipLayouts *file, const SlipLayout *layout);
bool slip_survey_fires(SlipSurvey *survey, const SlipEntityType *type);
bool slip_survey_sets_variable(SlipSurvey *survey, const char *name); /* or any type does */

/* The same for any fact, such as those of alias_facts.h. */
bool slip_survey_holds(SlipSurvey *survey, const char *fact);

/* What follows `prefix` in each fact that starts with it, borrowed and sorted. Ask it only after
 * slip_survey_holds() has said no, which makes it the whole project's. */
GPtrArray *slip_survey_list(const SlipSurvey *survey, const char *prefix);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipSurvey, slip_survey_free)
