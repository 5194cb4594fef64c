/* The table of pools of one open level, and its overflows on the canvas.
 *
 * It always takes note of play-tests and searches, but measures only while it is shown, on another
 * thread once edits pause.
 *
 *     "changed"  ()  the table did, or whether it is current */
#pragma once

#include "core/play/live_level.h"
#include "core/play/route_finder.h"
#include "core/pools/table.h"
#include "ui/canvas/canvas.h"

#define SLIP_TYPE_POOL_SURVEY (slip_pool_survey_get_type())
G_DECLARE_FINAL_TYPE(SlipPoolSurvey, slip_pool_survey, SLIP, POOL_SURVEY, GObject)

/* Borrows all three until it is disposed. */
SlipPoolSurvey *slip_pool_survey_new(SlipLiveLevel *live, SlipRouteFinder *finder,
                                     SlipCanvas *canvas);

void slip_pool_survey_set_shown(SlipPoolSurvey *self, bool shown);

/* NULL until the first is measured. Borrowed until "changed". */
const SlipPoolTable *slip_pool_survey_table(SlipPoolSurvey *self);

/* Whether the table's sizes and rules answer to the latest edit, and whether all of it does. */
bool slip_pool_survey_has_latest_sizes(SlipPoolSurvey *self);
bool slip_pool_survey_is_current(SlipPoolSurvey *self);

/* Why the level cannot be measured, or NULL. */
const GError *slip_pool_survey_error(SlipPoolSurvey *self);

/* Takes the canvas to the place and moment of an overflow. */
void slip_pool_survey_visit(SlipPoolSurvey *self, const SlipOverflowSpot *spot);
