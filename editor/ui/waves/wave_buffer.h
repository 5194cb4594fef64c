/* The wave that the parts of the Waves page show and change together.
 *
 * A part changes `wave` and calls slip_wave_buffer_touch(), as often as it likes, and then commits
 * or reverts. So a stroke shows everywhere on the page at once, is one undo step, and holds no
 * transaction open in the document.
 *
 *     "changed"  ()  `wave` or `point` did */
#pragma once

#include "game/waves.h"
#include "ui/context/context.h"

#define SLIP_TYPE_WAVE_BUFFER (slip_wave_buffer_get_type())
G_DECLARE_FINAL_TYPE(SlipWaveBuffer, slip_wave_buffer, SLIP, WAVE_BUFFER, GObject)

struct _SlipWaveBuffer {
    GObject parent_instance;
    SlipContext *context;
    guint32 object_id;
    SlipPoint point;      /* the object's, in tiles */
    SlipWaveFile *wave;   /* never NULL, but replaced by each load and revert */
    SlipWaveFile *stored; /* as the document has it */
};

SlipWaveBuffer *slip_wave_buffer_new(SlipContext *context);

/* Reads a wave object of the current level. After a failure the buffer is of no object. */
bool slip_wave_buffer_load(SlipWaveBuffer *self, guint32 object_id, GError **error);

void slip_wave_buffer_touch(SlipWaveBuffer *self);
void slip_wave_buffer_revert(SlipWaveBuffer *self);

/* Stores it if it changed. Commits in a row with one `merge_key`, unless NULL, are one step. */
void slip_wave_buffer_commit(SlipWaveBuffer *self, const char *label, const char *merge_key);
