/* The tools, and the options of the one in hand. */
#pragma once

#include "ui/context/context.h"

#define SLIP_TYPE_TOOL_BAR (slip_tool_bar_get_type())
G_DECLARE_FINAL_TYPE(SlipToolBar, slip_tool_bar, SLIP, TOOL_BAR, GtkBox)

GtkWidget *slip_tool_bar_new(SlipContext *context);
