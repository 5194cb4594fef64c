/* The wave in play, over the part of the level where it is, with its dive path to drag.
 *
 * It runs only while it is on screen, and not paused. */
#pragma once

#include "ui/waves/wave_buffer.h"

#include <slipway/world.h>

#define SLIP_TYPE_WAVE_PREVIEW (slip_wave_preview_get_type())
G_DECLARE_FINAL_TYPE(SlipWavePreview, slip_wave_preview, SLIP, WAVE_PREVIEW, GtkDrawingArea)

/* Borrows the buffer, and edits it from then on. It plays on from the moment that it was at. */
void slip_wave_preview_show(SlipWavePreview *self, SlipWaveBuffer *buffer);

/* It plays at first. Returns whether it does now. */
bool slip_wave_preview_toggle_playing(SlipWavePreview *self);
void slip_wave_preview_restart(SlipWavePreview *self);

/* For when the level behind the wave looks different. */
void slip_wave_preview_forget_backdrop(SlipWavePreview *self);

/* What it last showed, borrowed; NULL when the wave cannot be played. */
const SlipWorld *slip_wave_preview_world(SlipWavePreview *self);

/* Where a place is in the widget, from tiles that are counted from the wave's point. */
SlipPoint slip_wave_preview_locate(SlipWavePreview *self, SlipPoint tiles);
