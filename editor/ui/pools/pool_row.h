/* One line of the table of pools, and the headings that its cells line up under. */
#pragma once

#include "ui/context/context.h"
#include "ui/pools/pool_survey.h"

#define SLIP_TYPE_POOL_ROW (slip_pool_row_get_type())
G_DECLARE_FINAL_TYPE(SlipPoolRow, slip_pool_row, SLIP, POOL_ROW, GtkBox)

void slip_pool_headings_fill(GtkBox *headings);

/* It edits the context's document. `line` is of the survey's table, and is not kept. */
SlipPoolRow *slip_pool_row_new(GtkBox *headings, SlipContext *context, SlipPoolSurvey *survey,
                               const SlipPoolLine *line);
void slip_pool_row_show(SlipPoolRow *self, const SlipPoolLine *line);
