/* The wave that the parts of the Waves page show and change together.
 *
 * A part changes `wave` and calls slip_wave_draft_touch(), as often as it likes, and then commits
 * or reverts. So a stroke shows everywhere on the page at once, is one undo step, and holds no
 * transaction open in the document.
 *
 *     "changed"  ()  `wave` or `point` did */
#pragma once

#include "game/waves.h"
#include "ui/context.h"

#define SLIP_TYPE_WAVE_DRAFT (slip_wave_draft_get_type())
G_DECLARE_FINAL_TYPE(SlipWaveDraft, slip_wave_draft, SLIP, WAVE_DRAFT, GObject)

struct _SlipWaveDraft {
    GObject parent_instance;
    SlipContext *context;
    guint32 object_id;
    SlipPoint point;      /* the object's, in tiles */
    SlipWaveFile *wave;   /* never NULL, but replaced by each load and revert */
    SlipWaveFile *stored; /* as the document has it */
};

SlipWaveDraft *slip_wave_draft_new(SlipContext *context);

/* Reads a wave object of the current level. After a failure the draft is of no object. */
bool slip_wave_draft_load(SlipWaveDraft *self, guint32 object_id, GError **error);

void slip_wave_draft_touch(SlipWaveDraft *self);
void slip_wave_draft_revert(SlipWaveDraft *self);

/* Stores it if it changed. Commits in a row with one `merge_key`, unless NULL, are one step. */
void slip_wave_draft_commit(SlipWaveDraft *self, const char *label, const char *merge_key);
