/* What the pointer and the keys do to the dive path in a wave's preview. */
#include "ui/waves/preview_private.h"

#include "base/i18n.h"
#include "ui/widgets/drag.h"

#define KEY_STEP 0.5 /* tiles */

static bool find_handle(SlipWavePreview *self, double x, double y, SlipWaveHandle *found)
{
    SlipWaveFigure figure = slip_wave_preview_figure(self);
    SlipPointer pointer = {.at = slip_camera_to_map(&self->camera, (SlipPoint){x, y}),
                           .zoom = self->camera.zoom};
    g_autoptr(GArray) handles = slip_wave_handles(figure.wave, true);
    const SlipWaveHandle *handle = slip_figure_handle_at(&figure, handles, &pointer);
    if (!handle || !self->run)
        return false;
    *found = *handle;
    return true;
}

static void remove_point(SlipWavePreview *self, guint index)
{
    slip_wave_remove_dive_point(self->buffer->wave, index);
    slip_wave_buffer_commit(self->buffer, _("Remove Dive Point"), NULL);
}

static void on_drag_update(void *data, const SlipDrag *drag)
{
    SlipWavePreview *self = data;
    if (!self->buffer->is_dragging)
        return;

    SlipPoint shift = slip_map_to_tiles(slip_panel_map(self->buffer->panel),
                                        slip_scale(drag->offset, 1 / self->camera.zoom));
    slip_wave_buffer_revert(self->buffer);
    slip_wave_drag_handle(self->buffer->wave, &self->handle, shift,
                          drag->modifiers & GDK_CONTROL_MASK);
    slip_wave_buffer_touch(self->buffer);
}

static void on_drag_begin(void *data, const SlipDrag *drag)
{
    SlipWavePreview *self = data;
    gtk_widget_grab_focus(GTK_WIDGET(self));
    self->buffer->is_dragging = find_handle(self, drag->start.x, drag->start.y, &self->handle);
    if (self->buffer->is_dragging)
        self->current_point = self->handle.index;
    on_drag_update(self, drag);
}

static void on_drag_end(void *data, const SlipDrag *drag)
{
    SlipWavePreview *self = data;
    if (self->buffer->is_dragging)
        slip_wave_buffer_commit(self->buffer, slip_wave_handle_step(&self->handle), NULL);
}

static void on_click(SlipWavePreview *self, int count, double x, double y, GtkGestureSingle *click)
{
    SlipWaveHandle handle;
    bool removes =
        count == 2 || gtk_gesture_single_get_current_button(click) == GDK_BUTTON_SECONDARY;
    if (removes && find_handle(self, x, y, &handle) && handle.kind == SLIP_WAVE_HANDLE_DIVE_POINT)
        remove_point(self, handle.index);
}

static void on_motion(SlipWavePreview *self, double x, double y)
{
    SlipWaveHandle handle;
    if (self->buffer->is_dragging)
        return;
    const SlipGrip *grip = find_handle(self, x, y, &handle) ? slip_wave_handle_grip(&handle) : NULL;
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), grip ? grip->cursor : NULL);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self), grip ? _(grip->hint) : NULL);
}

/* The first handle of a kind from `index` on, or else the last before it, or NULL. */
static const SlipWaveHandle *handle_from(const GArray *handles, SlipWaveHandleKind kind,
                                         guint index)
{
    const SlipWaveHandle *found = NULL;
    for (guint i = 0; i < handles->len && (!found || found->index < index); i++) {
        if (g_array_index(handles, SlipWaveHandle, i).kind == kind)
            found = &g_array_index(handles, SlipWaveHandle, i);
    }
    return found;
}

static bool take_key(SlipWavePreview *self, const GArray *handles, const SlipWaveHandle *point,
                     guint key)
{
    SlipPoint shift = {KEY_STEP * ((key == GDK_KEY_Right) - (key == GDK_KEY_Left)),
                       KEY_STEP * ((key == GDK_KEY_Down) - (key == GDK_KEY_Up))};
    const SlipWaveHandle *gap = handle_from(handles, SLIP_WAVE_HANDLE_NEW_POINT, point->index + 1);

    if (!slip_is_zero(shift)) {
        g_autofree char *merge_key = g_strdup_printf("point %u", point->index);
        slip_wave_drag_handle(self->buffer->wave, point, shift, false);
        slip_wave_buffer_commit(self->buffer, slip_wave_handle_step(point), merge_key);
    } else if (key == GDK_KEY_Insert && gap) {
        self->current_point = gap->index;
        slip_wave_drag_handle(self->buffer->wave, gap, shift, false);
        slip_wave_buffer_commit(self->buffer, slip_wave_handle_step(gap), NULL);
    } else if (slip_is_delete_key(key)) {
        remove_point(self, point->index);
    } else if (key == GDK_KEY_space) {
        self->current_point = (point->index + 1) % self->buffer->wave->dive.path->len;
    } else {
        return false;
    }
    return true;
}

/* Makes the current point one that has a handle, and gives that. */
static const SlipWaveHandle *settle_on_point(SlipWavePreview *self, const GArray *handles)
{
    const SlipWaveHandle *point =
        handle_from(handles, SLIP_WAVE_HANDLE_DIVE_POINT, self->current_point);
    if (point)
        self->current_point = point->index;
    return point;
}

static void show_current_point(SlipWavePreview *self)
{
    g_autoptr(GArray) handles = slip_wave_handles(self->buffer->wave, true);
    settle_on_point(self, handles);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static gboolean on_key(SlipWavePreview *self, guint key)
{
    if (self->buffer->is_dragging)
        return slip_wave_buffer_cancel_on_escape(self->buffer, key);

    /* With no point to remove, Delete must still not reach the objects on the canvas. */
    g_autoptr(GArray) handles = slip_wave_handles(self->buffer->wave, true);
    const SlipWaveHandle *point = settle_on_point(self, handles);
    if (!point || !take_key(self, handles, point, key))
        return slip_is_delete_key(key);
    show_current_point(self);
    return GDK_EVENT_STOP;
}

void slip_wave_preview_add_input(SlipWavePreview *self)
{
    static const SlipDragHandlers drag = {
        .begin = on_drag_begin, .update = on_drag_update, .end = on_drag_end};
    slip_drag_attach(self, &drag, self);
    void *click =
        slip_add_controller(self, gtk_gesture_click_new(), "released", G_CALLBACK(on_click), self);
    gtk_gesture_single_set_button(click, 0);
    slip_add_controller(self, gtk_event_controller_motion_new(), "motion", G_CALLBACK(on_motion),
                        self);
    slip_add_controller(self, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key),
                        self);
    slip_add_controller(self, gtk_event_controller_focus_new(), "enter",
                        G_CALLBACK(show_current_point), self);
}
