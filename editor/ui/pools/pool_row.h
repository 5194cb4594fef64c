/* One line of the table of pools, and the headings that its cells line up under. */
#pragma once

#include "ui/context/context.h"
#include "ui/pools/pool_survey.h"

#define SLIP_TYPE_POOL_ROW (slip_pool_row_get_type())
G_DECLARE_FINAL_TYPE(SlipPoolRow, slip_pool_row, SLIP, POOL_ROW, GtkBox)

GtkWidget *slip_pool_headings_new(void);

/* It edits the context's document. The survey's table must have a line with this key. */
SlipPoolRow *slip_pool_row_new(GtkWidget *headings, SlipContext *context, SlipPoolSurvey *survey,
                               SlipPoolKey key);
SlipPoolKey slip_pool_row_key(SlipPoolRow *self);
void slip_pool_row_refresh(SlipPoolRow *self);
