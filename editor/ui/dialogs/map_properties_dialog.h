/* The current map's settings and custom properties, in a window of their own. */
#pragma once

#include "ui/context/context.h"

void slip_map_properties_dialog_present(GtkWindow *parent, SlipContext *context);
