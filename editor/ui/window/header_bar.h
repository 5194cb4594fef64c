/* The top of the window: the level's name, the main buttons and the menu. */
#pragma once

#include "ui/window/level_page.h"

#define SLIP_TYPE_HEADER_BAR (slip_header_bar_get_type())
G_DECLARE_FINAL_TYPE(SlipHeaderBar, slip_header_bar, SLIP, HEADER_BAR, AdwBin)

/* `page` may be NULL. Also sets the window's title. */
void slip_header_bar_show(SlipHeaderBar *self, SlipLevelPage *page);
