/* Questions about a place in the compiled level, which several checks ask. Where the answer rests
 * on how someone plays, each gives the level the benefit of the doubt. */
#pragma once

#include "check/checks.h"

bool slip_collision_is_hazard(SlipCollision collision);
bool slip_kit_harms_on_touch(const SlipKit *kit);

/* Whether all of a box is wall, or beyond the sides of the map. What can break, or has a When, is
 * no wall here. */
bool slip_check_is_buried(const SlipCheck *check, SlipEdges box);

typedef struct {
    bool lands;        /* or else it falls out of the level */
    bool meets_hazard; /* on the way */
} SlipFall;

/* What becomes of a body that falls straight down. A boat or a chunk that moves across catches it
 * only `at_start`, which is the one moment at which its place is known. */
SlipFall slip_check_fall(const SlipCheck *check, SlipEdges box, bool at_start);

/* All that the view can ever show. */
SlipEdges slip_check_view_range(const SlipCheck *check);

/* Whether the view ever touches an area. It is stricter where the scroll is diagonal. */
bool slip_check_view_reaches(const SlipCheck *check, SlipEdges area);
