/* The fields of the selected objects, the current layer, the stamp's tiles or the map. */
#pragma once

#include "ui/context/context.h"

GtkWidget *slip_inspector_panel_new(SlipContext *context);

/* One that shows the map, whatever is selected. */
GtkWidget *slip_inspector_panel_new_for_map(SlipContext *context);
