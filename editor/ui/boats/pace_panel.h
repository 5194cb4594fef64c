/* The Pace page: the chart, and beside it each player's speed and the boats that they meet. */
#pragma once

#include "ui/context/context.h"

GtkWidget *slip_pace_panel_new(SlipContext *context);
