/* How files spell the enums of <slipway/types.h>. Each table is indexed by its enum. */
#pragma once

#include "schema/fields.h"

#include <slipway/types.h>

extern const SlipChoice slip_mode_choices[];
extern const SlipChoice slip_collision_choices[];
extern const SlipChoice slip_breaks_choices[];
extern const SlipChoice slip_pose_choices[];
extern const SlipChoice slip_overflow_choices[];
extern const SlipChoice slip_event_choices[];

/* But not this one, which goes with its values. A chunk has no choice, and gives NULL. */
extern const SlipChoice slip_category_choices[];
extern const int slip_category_values[];
const SlipChoice *slip_category_choice(SlipCategory category);

/* The index of `keyword` in any letter case, or -1. */
int slip_choice_find(const SlipChoice *choices, const char *keyword);
