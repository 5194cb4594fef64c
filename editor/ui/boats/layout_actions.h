/* The actions of the Boats page, which act on its choice:
 *
 *     layout.add  layout.duplicate  layout.rename  layout.delete  layout.add-range
 *     rider.flip  rider.duplicate  rider.delete  boats.place-spawner */
#pragma once

#include "ui/boats/choice.h"

void slip_layout_actions_install(GtkWidgetClass *class);
void slip_layout_actions_update(const SlipLayoutChoice *choice);

/* The first chunk that a layout can be built on, or NULL. */
const SlipPlaced *slip_first_hull(const SlipBoats *boats);
