/* What the window shows with no level open: New Project, Open, and the recent levels. */
#pragma once

#include "ui/context/context.h"
#include "ui/context/settings.h"

#define SLIP_TYPE_START_PAGE (slip_start_page_get_type())
G_DECLARE_FINAL_TYPE(SlipStartPage, slip_start_page, SLIP, START_PAGE, AdwBin)

GtkWidget *slip_start_page_new(SlipContext *context, SlipSettings *settings);
