/* Lets the object tools take an object by a part that is drawn away from it, such as a member of a
 * wave. A part counts as an object one tile square. */
#pragma once

#include "core/editor.h"

/* The id of the object that has a part at a point, in map pixels, or 0. */
typedef guint32 (*SlipPartFinder)(SlipPoint at, void *data);

/* An editor has one finder, or with NULL none. */
void slip_editor_set_part_finder(SlipEditor *editor, SlipPartFinder find, void *data);
