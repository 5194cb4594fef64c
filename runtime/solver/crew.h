/* The threads that fly a round of sorties. The caller's thread is one of them. */
#pragma once

#include "solver/sortie.h"

typedef struct SlipCrew SlipCrew;

/* It borrows the briefing. */
SlipCrew *slip_crew_new(guint threads, const SlipBriefing *briefing, const SlipWorld *start);
void slip_crew_free(SlipCrew *crew);

/* Returns when all have been flown, and what the threads saw has been added to the survey. */
void slip_crew_fly(SlipCrew *crew, SlipSortie *sorties, guint count, SlipSurvey *survey);
