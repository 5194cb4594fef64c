/* The rows of a goal that say where it leads. What they offer is in other files, so it is looked up
 * only when it is asked for: see slip_inspector_list_names(). */
#pragma once

#include "core/inspector/row_source.h"

bool slip_row_source_is_destination(const SlipRowSource *source);

/* The project's levels, or the named starts of the level that the goal leads to. */
GStrv slip_row_source_list_destinations(const SlipRowSource *source);
