/* The handles of the one selected object: the sides and corners of a box, or a path's points. */
#pragma once

#include "core/tools/tools.h"

/* Whether a press here would grab a handle, or add a point to a path. */
bool slip_handles_take(SlipEditor *editor, const SlipPointer *pointer);

/* Adds them to the overlay, with the cursor for the one under the pointer. */
void slip_overlay_add_handles(SlipEditor *editor);
