/* The bars around a level. A `page` may be NULL. */
#pragma once

#include "ui/window/level_page.h"

/* The level's name, the main buttons and the menu. It also sets the window's title. */
#define SLIP_TYPE_HEADER_BAR (slip_header_bar_get_type())
G_DECLARE_FINAL_TYPE(SlipHeaderBar, slip_header_bar, SLIP, HEADER_BAR, AdwBin)

void slip_header_bar_show(SlipHeaderBar *self, SlipLevelPage *page);

/* The tools, and the options of the one in hand. */
#define SLIP_TYPE_TOOL_BAR (slip_tool_bar_get_type())
G_DECLARE_FINAL_TYPE(SlipToolBar, slip_tool_bar, SLIP, TOOL_BAR, GtkBox)

void slip_tool_bar_show(SlipToolBar *self, SlipToolKind tool);

/* What the tool does, where the pointer is, the problems (NULL for none), and the zoom. */
#define SLIP_TYPE_STATUS_BAR (slip_status_bar_get_type())
G_DECLARE_FINAL_TYPE(SlipStatusBar, slip_status_bar, SLIP, STATUS_BAR, GtkBox)

void slip_status_bar_show(SlipStatusBar *self, SlipLevelPage *page);
void slip_status_bar_set_problems(SlipStatusBar *self, const SlipProblems *problems);
