/* The wave that the parts of the Waves page show and change together. The page owns it.
 *
 * A part changes `wave` and calls slip_wave_buffer_touch(), as often as it likes, and then commits
 * or reverts. So a stroke shows everywhere on the page at once, is one undo step, and holds no
 * transaction open in the document. A file that changes elsewhere meanwhile wins over it. */
#pragma once

#include "game/waves.h"
#include "ui/context/panel.h"

typedef struct {
    SlipPanel *panel;
    guint32 object_id;
    SlipPoint point;      /* the object's, in tiles */
    SlipWaveFile *wave;   /* never NULL, but replaced by each load, commit and revert */
    SlipWaveFile *stored; /* as the document had it at the last load */
    bool is_dragging;     /* set by a part for a drag, which ends early if the file changes */
    bool is_touched;      /* since the parts last showed it */
} SlipWaveBuffer;

/* Reads the file of the wave object as it is now. */
bool slip_wave_buffer_load(SlipWaveBuffer *self, GError **error);

void slip_wave_buffer_touch(SlipWaveBuffer *self);
void slip_wave_buffer_revert(SlipWaveBuffer *self);

/* Ends a drag, and stores the wave if it changed. Commits in a row with one `merge_key`, unless
 * NULL, are one step. */
void slip_wave_buffer_commit(SlipWaveBuffer *self, const char *label, const char *merge_key);

/* For a key during a drag: Escape takes the drag back. Returns whether the key was that. */
bool slip_wave_buffer_cancel_on_escape(SlipWaveBuffer *self, guint key);
