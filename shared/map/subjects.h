/* Tells what in a map each problem is about.
 *
 * Readers, checks and the compiler all give a fault's place as the `line` of some part of the map.
 * An edited map has no text, so the parts of a private copy are numbered instead, and each number
 * stands for the ids of its part. */
#pragma once

#include "base/problems.h"
#include "map/map.h"

typedef GArray SlipSubjects;

/* Overwrites the `line` of everything that the map's own file would hold. */
SlipSubjects *slip_subjects_number(SlipMap *map);

/* Gives a problem its ids, and takes the number away. */
void slip_subjects_identify(const SlipSubjects *subjects, const SlipMap *map, SlipProblem *problem);
