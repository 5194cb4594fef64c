#include "ui/waves/draft.h"

#include "core/waves/edits.h"
#include "game/classes.h"

G_DEFINE_FINAL_TYPE(SlipWaveDraft, slip_wave_draft, G_TYPE_OBJECT)

static guint changed_signal;

void slip_wave_draft_touch(SlipWaveDraft *self)
{
    g_signal_emit(self, changed_signal, 0);
}

void slip_wave_draft_revert(SlipWaveDraft *self)
{
    slip_wave_file_free(self->wave);
    self->wave = slip_wave_file_copy(self->stored);
    slip_wave_draft_touch(self);
}

bool slip_wave_draft_load(SlipWaveDraft *self, guint32 object_id, GError **error)
{
    SlipDocument *document = slip_context_document(self->context);
    SlipWaveFile *wave = slip_document_open_wave(document, object_id, error);
    self->object_id = wave ? object_id : 0;
    if (!wave)
        return false;

    const SlipLayer *layer = NULL;
    const SlipObject *object = slip_document_object(document, object_id, &layer);
    self->point = slip_box_center(slip_object_tile_box(slip_document_map(document), layer, object));
    slip_wave_file_free(self->stored);
    self->stored = wave;
    slip_wave_draft_revert(self);
    return true;
}

void slip_wave_draft_commit(SlipWaveDraft *self, const char *label, const char *merge_key)
{
    SlipDocument *document = slip_context_document(self->context);
    if (!document || !slip_document_object(document, self->object_id, NULL) ||
        slip_wave_file_equal(self->wave, self->stored))
        return;

    slip_wave_file_free(self->stored);
    self->stored = slip_wave_file_copy(self->wave);
    g_autofree char *key =
        merge_key ? g_strdup_printf("wave %u %s", self->object_id, merge_key) : NULL;
    slip_edit_change_wave(document, self->object_id, self->wave, label, key);
    slip_wave_draft_touch(self);
}

static void slip_wave_draft_finalize(GObject *object)
{
    SlipWaveDraft *self = SLIP_WAVE_DRAFT(object);
    slip_wave_file_free(self->wave);
    slip_wave_file_free(self->stored);
    g_object_unref(self->context);
    G_OBJECT_CLASS(slip_wave_draft_parent_class)->finalize(object);
}

static void slip_wave_draft_class_init(SlipWaveDraftClass *class)
{
    G_OBJECT_CLASS(class)->finalize = slip_wave_draft_finalize;
    changed_signal = g_signal_new("changed", SLIP_TYPE_WAVE_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void slip_wave_draft_init(SlipWaveDraft *self)
{
    self->wave = slip_wave_file_new("", 1, 1);
    self->stored = slip_wave_file_copy(self->wave);
}

SlipWaveDraft *slip_wave_draft_new(SlipContext *context)
{
    SlipWaveDraft *self = g_object_new(SLIP_TYPE_WAVE_DRAFT, NULL);
    self->context = g_object_ref(context);
    return self;
}
