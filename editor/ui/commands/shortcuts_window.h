/* The list of every key and gesture. */
#pragma once

#include "ui/context/context.h"

void slip_shortcuts_window_present(GtkWindow *parent, SlipContext *context);
