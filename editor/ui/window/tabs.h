/* The levels that a window has open: opening them, switching between them and closing them.
 *
 *     "changed"  ()  another page is current, or the current one emitted its own "changed" */
#pragma once

#include "ui/window/level_page.h"

#define SLIP_TYPE_TABS (slip_tabs_get_type())
G_DECLARE_FINAL_TYPE(SlipTabs, slip_tabs, SLIP, TABS, GObject)

SlipTabs *slip_tabs_new(SlipContext *context);

/* The widget that holds the pages, for the window to place. */
AdwTabView *slip_tabs_view(SlipTabs *self);

SlipLevelPage *slip_tabs_current(SlipTabs *self); /* or NULL */
GPtrArray *slip_tabs_list(SlipTabs *self);        /* of borrowed SlipLevelPage */

/* `path` is a level, or a project, which stands for its first level. Failure is reported. */
void slip_tabs_open(SlipTabs *self, const char *path);

/* The first asks about unsaved work. The second does not. */
void slip_tabs_close_current(SlipTabs *self);
void slip_tabs_drop_all(SlipTabs *self);
