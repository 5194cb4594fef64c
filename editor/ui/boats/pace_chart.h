/* Place against time for three players: the boats around each, and those that each meets.
 *
 * Place runs to the right, as in the level, over the bands of the ranges. Time runs up. */
#pragma once

#include "core/boats/pace.h"

#include <gtk/gtk.h>

#define SLIP_PACE_COUNT 3

#define SLIP_TYPE_PACE_CHART (slip_pace_chart_get_type())
G_DECLARE_FINAL_TYPE(SlipPaceChart, slip_pace_chart, SLIP, PACE_CHART, GtkDrawingArea)

extern const char *const slip_pace_players[SLIP_PACE_COUNT]; /* N_(): their names */

/* Takes the runs, which are of its panel's level. NULL shows none. */
void slip_pace_chart_set_runs(SlipPaceChart *self, SlipPaceRun *runs[SLIP_PACE_COUNT]);
const SlipPaceRun *slip_pace_chart_run(SlipPaceChart *self, int player); /* or NULL */

SlipPoint slip_pace_chart_to_widget(SlipPaceChart *self, SlipPaceSpot spot);

/* In lines, for the caller to free: how the boat under the pointer came by its layout, or "". */
char *slip_pace_chart_account(SlipPaceChart *self);
