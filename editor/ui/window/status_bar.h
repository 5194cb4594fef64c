/* The line under the canvas: what the tool does, where the pointer is, problems, and the zoom. */
#pragma once

#include "ui/window/level_page.h"

#define SLIP_TYPE_STATUS_BAR (slip_status_bar_get_type())
G_DECLARE_FINAL_TYPE(SlipStatusBar, slip_status_bar, SLIP, STATUS_BAR, GtkBox)

/* `page` may be NULL. */
void slip_status_bar_show(SlipStatusBar *self, SlipLevelPage *page);
void slip_status_bar_set_problems(SlipStatusBar *self, guint errors, guint warnings);
