/* A map's text objects, as the core draws them. */
#pragma once

#include "map/object.h"
#include "sim/plan/looks.h"

/* Of a text object that shows: its text as the font spells it, which the caller frees, and a plan
 * with all but that text. NULL for any other object. */
char *slip_label_of(const SlipObject *object, SlipLabelPlan *plan);
