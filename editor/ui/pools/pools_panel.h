/* The table of the current level's pools, with Fit Sizes. */
#pragma once

#include "ui/context/context.h"

GtkWidget *slip_pools_panel_new(SlipContext *context);
