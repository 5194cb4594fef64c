#include "ui/waves/wave_buffer.h"

#include "core/waves/edits.h"
#include "game/classes.h"

void slip_wave_buffer_touch(SlipWaveBuffer *self)
{
    self->is_touched = true;
    if (!slip_panel_is_refreshing(self->panel))
        slip_panel_queue_refresh(self->panel);
}

void slip_wave_buffer_revert(SlipWaveBuffer *self)
{
    slip_wave_file_free(self->wave);
    self->wave = slip_wave_file_copy(self->stored);
    slip_wave_buffer_touch(self);
}

typedef enum {
    FILE_UNREADABLE,
    FILE_UNCHANGED,
    FILE_CHANGED,
} FileState;

static FileState read_stored(SlipWaveBuffer *self, GError **error)
{
    SlipDocument *document = slip_panel_document(self->panel);
    const SlipLayer *layer = NULL;
    const SlipObject *object =
        document ? slip_document_object(document, self->object_id, &layer) : NULL;
    SlipWaveFile *wave = object ? slip_document_open_wave(document, self->object_id, error) : NULL;
    if (!wave)
        return FILE_UNREADABLE;

    g_autoptr(SlipWaveFile) before = self->stored;
    self->stored = wave;
    self->point = slip_box_center(slip_object_tile_box(slip_document_map(document), layer, object));
    bool is_same = g_str_equal(wave->path, before->path) && slip_wave_file_equal(wave, before);
    return is_same ? FILE_UNCHANGED : FILE_CHANGED;
}

bool slip_wave_buffer_load(SlipWaveBuffer *self, GError **error)
{
    FileState state = read_stored(self, error);
    self->is_dragging &= state == FILE_UNCHANGED;
    if (!self->is_dragging)
        slip_wave_buffer_revert(self);
    return state != FILE_UNREADABLE;
}

void slip_wave_buffer_commit(SlipWaveBuffer *self, const char *label, const char *merge_key)
{
    self->is_dragging = false;
    if (read_stored(self, NULL) == FILE_UNCHANGED &&
        !slip_wave_file_equal(self->wave, self->stored)) {
        g_autofree char *key =
            merge_key ? g_strdup_printf("wave %u %s", self->object_id, merge_key) : NULL;
        slip_edit_change_wave(slip_panel_document(self->panel), self->object_id, self->wave, label,
                              key);
    }
    slip_wave_buffer_load(self, NULL);
}

bool slip_wave_buffer_cancel_on_escape(SlipWaveBuffer *self, guint key)
{
    if (key != GDK_KEY_Escape)
        return false;
    self->is_dragging = false;
    slip_wave_buffer_revert(self);
    return true;
}
