/* A strip of a level's variables and states, each a button that sets it by hand. It hides while
 * there is nothing to show.
 *
 *     "asking"   (gboolean is_open)            a value's popover has opened, or closed
 *     "set"      (const SlipRunOverride *)        with no step
 *     "cleared"  ()                            the designer takes back all that was set */
#pragma once

#include "core/play/watch.h"

#include <gtk/gtk.h>

#define SLIP_TYPE_WATCH_BAR (slip_watch_bar_get_type())
G_DECLARE_FINAL_TYPE(SlipWatchBar, slip_watch_bar, SLIP, WATCH_BAR, GtkBox)

typedef struct {
    const SlipWatch *watch;   /* may be NULL */
    const SlipReplay *script; /* whose overrides are what was set by hand */
    uint32_t step;            /* those up to this one count */
    bool is_ahead;            /* they are for a run to come, so it shows them and can clear them */
} SlipWatchView;

/* Cheap when nothing has changed. It keeps none of the view's pointers. */
void slip_watch_bar_show(SlipWatchBar *self, SlipWatchView view);
