/* The widget that shows a session's game and gives it the keys. A click on an entity, while the
 * game is paused, inspects it. */
#pragma once

#include "ui/play/session.h"

#define SLIP_TYPE_PLAY_VIEW (slip_play_view_get_type())
G_DECLARE_FINAL_TYPE(SlipPlayView, slip_play_view, SLIP, PLAY_VIEW, GtkWidget)

GtkWidget *slip_play_view_new(SlipPlaySession *session);

/* The size that it asks for. It can always be given less. */
void slip_play_view_set_natural_size(SlipPlayView *self, int width, int height);

/* Where the world's view was last drawn in the widget. */
SlipBox slip_play_view_area(SlipPlayView *self);
