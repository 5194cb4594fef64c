/* The layout of a window that has a level open: the tabs, with the panels and bars around them.
 *
 *     "panel-chosen"  ()  another panel came to the front of its dock */
#pragma once

#include "ui/window/tabs.h"

#define SLIP_TYPE_WORKSPACE (slip_workspace_get_type())
G_DECLARE_FINAL_TYPE(SlipWorkspace, slip_workspace, SLIP, WORKSPACE, AdwBin)

GtkWidget *slip_workspace_new(SlipContext *context, SlipTabs *tabs);

/* `name` is from the list in workspace.c. Hiding a panel hides its whole dock. */
bool slip_workspace_shows_panel(SlipWorkspace *self, const char *name);
void slip_workspace_toggle_panel(SlipWorkspace *self, const char *name);
