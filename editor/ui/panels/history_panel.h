/* The steps that can be undone and redone. Choosing one goes back or forward to it. */
#pragma once

#include "ui/context/context.h"

GtkWidget *slip_history_panel_new(SlipContext *context);
