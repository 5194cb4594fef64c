/* The Waves page: the grid of one wave to paint enemies into, the wave in play, and its numbers. */
#pragma once

#include "ui/context/context.h"

GtkWidget *slip_waves_panel_new(SlipContext *context);
