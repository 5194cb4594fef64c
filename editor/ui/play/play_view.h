/* The widget that shows a play-test, runs its clock and gives it the keys.
 *
 *     "advanced"  ()  the run started, moved on, paused or resumed */
#pragma once

#include "ui/play/play_test.h"

#include <gtk/gtk.h>

#define SLIP_TYPE_PLAY_VIEW (slip_play_view_get_type())
G_DECLARE_FINAL_TYPE(SlipPlayView, slip_play_view, SLIP, PLAY_VIEW, GtkWidget)

SlipPlayView *slip_play_view_new(void);

/* Takes `test`, and ends the one before. NULL leaves the view idle. */
void slip_play_view_set_test(SlipPlayView *self, SlipPlayTest *test);
SlipPlayTest *slip_play_view_test(SlipPlayView *self);

void slip_play_view_set_paused(SlipPlayView *self, bool paused);
void slip_play_view_step(SlipPlayView *self);
