/* What the window shows with no level open: New Project, Open, and the recent levels. */
#pragma once

#include "ui/context/context.h"

/* Borrows the context. */
GtkWidget *slip_start_page_new(SlipContext *context);
