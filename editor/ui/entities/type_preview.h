/* An entity type at work, playing round and round over a chart of its scale, or of its states.
 * The signal "entered" gives the name of each state that it comes into, or NULL. */
#pragma once

#include "ui/context/context.h"

#define SLIP_TYPE_TYPE_PREVIEW (slip_type_preview_get_type())
G_DECLARE_FINAL_TYPE(SlipTypePreview, slip_type_preview, SLIP, TYPE_PREVIEW, GtkBox)

/* Plays a copy of a type of the current level, or starts it in a state. It borrows the context's
 * pictures. */
void slip_type_preview_show(SlipTypePreview *self, SlipContext *context,
                            const SlipEntityType *type);
void slip_type_preview_play_sound(SlipTypePreview *self, SlipEventKind kind);
