/* Place against time for three players: the boats around each, and those that each meets.
 *
 * Place runs to the right, as in the level, over the bands of the ranges. Time runs up. */
#pragma once

#include "core/boats/pace.h"
#include "ui/context/context.h"

#define SLIP_PACE_COUNT 3

#define SLIP_TYPE_PACE_CHART (slip_pace_chart_get_type())
G_DECLARE_FINAL_TYPE(SlipPaceChart, slip_pace_chart, SLIP, PACE_CHART, GtkDrawingArea)

/* Borrows the context. `names` are the players', to be translated, and must last for ever. */
SlipPaceChart *slip_pace_chart_new(SlipContext *context, const char *const names[SLIP_PACE_COUNT]);

/* Takes the runs. NULL shows none. */
void slip_pace_chart_set_runs(SlipPaceChart *self, SlipPaceRun *runs[SLIP_PACE_COUNT]);
const SlipPaceRun *slip_pace_chart_run(SlipPaceChart *self, int player); /* or NULL */

SlipPoint slip_pace_chart_to_widget(SlipPaceChart *self, SlipPaceSpot spot);
