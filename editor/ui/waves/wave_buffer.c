#include "ui/waves/wave_buffer.h"

#include "core/waves/edits.h"
#include "game/classes.h"

G_DEFINE_FINAL_TYPE(SlipWaveBuffer, slip_wave_buffer, G_TYPE_OBJECT)

static guint changed_signal;

void slip_wave_buffer_touch(SlipWaveBuffer *self)
{
    g_signal_emit(self, changed_signal, 0);
}

void slip_wave_buffer_revert(SlipWaveBuffer *self)
{
    slip_wave_file_free(self->wave);
    self->wave = slip_wave_file_copy(self->stored);
    slip_wave_buffer_touch(self);
}

bool slip_wave_buffer_load(SlipWaveBuffer *self, guint32 object_id, GError **error)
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
    slip_wave_buffer_revert(self);
    return true;
}

void slip_wave_buffer_commit(SlipWaveBuffer *self, const char *label, const char *merge_key)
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
    slip_wave_buffer_touch(self);
}

static void slip_wave_buffer_finalize(GObject *object)
{
    SlipWaveBuffer *self = SLIP_WAVE_BUFFER(object);
    slip_wave_file_free(self->wave);
    slip_wave_file_free(self->stored);
    g_object_unref(self->context);
    G_OBJECT_CLASS(slip_wave_buffer_parent_class)->finalize(object);
}

static void slip_wave_buffer_class_init(SlipWaveBufferClass *class)
{
    G_OBJECT_CLASS(class)->finalize = slip_wave_buffer_finalize;
    changed_signal = g_signal_new("changed", SLIP_TYPE_WAVE_BUFFER, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void slip_wave_buffer_init(SlipWaveBuffer *self)
{
    self->wave = slip_wave_file_new("", 1, 1);
    self->stored = slip_wave_file_copy(self->wave);
}

SlipWaveBuffer *slip_wave_buffer_new(SlipContext *context)
{
    SlipWaveBuffer *self = g_object_new(SLIP_TYPE_WAVE_BUFFER, NULL);
    self->context = g_object_ref(context);
    return self;
}
