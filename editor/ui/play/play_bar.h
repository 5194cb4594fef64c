/* The strip of controls for a running play-test, under the session's message. It is hidden while
 * there is none. */
#pragma once

#include "ui/play/session.h"

#define SLIP_TYPE_PLAY_BAR (slip_play_bar_get_type())
G_DECLARE_FINAL_TYPE(SlipPlayBar, slip_play_bar, SLIP, PLAY_BAR, GtkBox)

GtkWidget *slip_play_bar_new(SlipPlaySession *session);
