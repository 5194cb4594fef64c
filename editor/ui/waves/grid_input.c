/* What the pointer and the keys do to a wave's grid. */
#include "ui/waves/grid_private.h"

#include "base/i18n.h"
#include "core/waves/edits.h"
#include "sim/maths.h"
#include "ui/widgets/drag.h"

/* Widget pixels between the places of a stroke that are painted; less than any cell. */
#define STROKE_STEP 4.0

/* A button on an edge: the line that it removes, or that it repeats. */
typedef struct {
    SlipWaveLine line;
    int index;
    bool adds;
} EdgeButton;

static const char *name_of(EdgeButton button)
{
    if (button.line == SLIP_WAVE_ROW)
        return button.adds ? _("Add Row") : _("Remove Row");
    return button.adds ? _("Add Column") : _("Remove Column");
}

static void press_button(SlipWaveGrid *self, EdgeButton button)
{
    SlipWaveFile *wave = self->buffer->wave;
    if (button.index >= (button.line == SLIP_WAVE_ROW ? wave->rows : wave->columns))
        return;
    if (button.adds)
        slip_wave_file_repeat_line(wave, button.line, button.index);
    else
        slip_wave_file_remove_line(wave, button.line, button.index);
    slip_wave_buffer_commit(self->buffer, name_of(button), NULL);
}

static bool find_button(SlipWaveGrid *self, SlipGridSpot spot, EdgeButton *button)
{
    const SlipWaveFile *wave = self->buffer->wave;
    bool in_a_row = spot.row >= 0 && spot.row < wave->rows;
    bool in_a_column = spot.column >= 0 && spot.column < wave->columns;
    if (in_a_row && spot.column == -1 && wave->rows > 1)
        *button = (EdgeButton){SLIP_WAVE_ROW, spot.row, false};
    else if (in_a_column && spot.row == -1 && wave->columns > 1)
        *button = (EdgeButton){SLIP_WAVE_COLUMN, spot.column, false};
    else if (in_a_column && spot.row == wave->rows)
        *button = (EdgeButton){SLIP_WAVE_ROW, wave->rows - 1, true};
    else if (in_a_row && spot.column == wave->columns)
        *button = (EdgeButton){SLIP_WAVE_COLUMN, wave->columns - 1, true};
    else
        return false;
    return true;
}

static void paint(SlipWaveGrid *self, SlipGridSpot spot, bool whole_row)
{
    SlipWaveFile *wave = self->buffer->wave;
    if (!slip_wave_grid_is_cell(self, spot))
        return;

    g_autofree char *type = self->is_erasing ? NULL : slip_wave_grid_brush(self);
    int last = whole_row ? wave->columns - 1 : spot.column;
    bool changed = false;
    for (int column = whole_row ? 0 : spot.column; column <= last; column++) {
        changed |= g_strcmp0(slip_wave_file_cell(wave, spot.row, column)->type, type) != 0;
        slip_wave_file_set_cell(wave, spot.row, column, type);
    }
    self->cursor = spot;
    gtk_widget_queue_draw(GTK_WIDGET(self));
    if (changed)
        slip_wave_buffer_touch(self->buffer);
}

static void finish_painting(SlipWaveGrid *self)
{
    g_autofree char *brush = slip_wave_grid_brush(self);
    bool erased = self->is_erasing || !brush;
    slip_wave_buffer_commit(self->buffer, erased ? _("Erase Enemies") : _("Paint Enemies"), NULL);
}

/* A gap, or a name that no type has, picks the eraser. */
static void pick(SlipWaveGrid *self, SlipGridSpot spot)
{
    const SlipEntityTypes *types = slip_context_types(slip_panel_context(self->buffer->panel));
    const char *name = slip_wave_file_cell(self->buffer->wave, spot.row, spot.column)->type;
    const SlipEntityType *type = name ? slip_entity_types_find(types, name) : NULL;
    g_action_change_state(self->brush, g_variant_new_string(type ? type->name : ""));
}

static void on_drag_begin(void *data, const SlipDrag *drag)
{
    SlipWaveGrid *self = data;
    gtk_widget_grab_focus(GTK_WIDGET(self));
    guint pressed = drag->button;
    SlipGridSpot spot = slip_wave_grid_spot_at(self, drag->start);

    EdgeButton button;
    if (find_button(self, spot, &button)) {
        if (pressed == GDK_BUTTON_PRIMARY)
            press_button(self, button);
    } else if (pressed == GDK_BUTTON_MIDDLE || (drag->modifiers & GDK_CONTROL_MASK)) {
        if (slip_wave_grid_is_cell(self, spot))
            pick(self, spot);
    } else {
        self->buffer->is_dragging = true;
        self->is_erasing = pressed == GDK_BUTTON_SECONDARY;
        self->last_at = drag->start;
        paint(self, spot, drag->modifiers & GDK_SHIFT_MASK);
    }
}

static void on_drag_update(void *data, const SlipDrag *drag)
{
    SlipWaveGrid *self = data;
    if (!self->buffer->is_dragging)
        return;
    SlipPoint at = drag->point;
    int steps = (int)(slip_length(slip_subtract(at, self->last_at)) / STROKE_STEP) + 1;
    for (int step = 1; step <= steps; step++)
        paint(self, slip_wave_grid_spot_at(self, slip_mix(self->last_at, at, (double)step / steps)),
              drag->modifiers & GDK_SHIFT_MASK);
    self->last_at = at;
}

static void on_drag_end(void *data, const SlipDrag *drag)
{
    SlipWaveGrid *self = data;
    if (self->buffer->is_dragging)
        finish_painting(self);
}

static void hover(SlipWaveGrid *self, SlipGridSpot spot)
{
    if (spot.row == self->hovered.row && spot.column == self->hovered.column)
        return;
    self->hovered = spot;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_motion(SlipWaveGrid *self, double x, double y)
{
    hover(self, slip_wave_grid_spot_at(self, (SlipPoint){x, y}));
}

static void on_leave(SlipWaveGrid *self)
{
    hover(self, (SlipGridSpot){SLIP_GRID_OUTSIDE, SLIP_GRID_OUTSIDE});
}

static gboolean on_query_tooltip(SlipWaveGrid *self, int x, int y, gboolean by_key,
                                 GtkTooltip *tooltip)
{
    SlipGridSpot spot = by_key ? self->cursor : slip_wave_grid_spot_at(self, (SlipPoint){x, y});
    EdgeButton button;
    bool is_on_cell = slip_wave_grid_is_cell(self, spot) && !self->buffer->is_dragging;
    const char *text = NULL;
    if (find_button(self, spot, &button))
        text = name_of(button);
    else if (is_on_cell)
        text = slip_wave_file_cell(self->buffer->wave, spot.row, spot.column)->type;
    if (!text && is_on_cell)
        text = _("Drag to paint. Shift fills the row, and the right button erases.");
    gtk_tooltip_set_text(tooltip, text);
    return text != NULL;
}

static void move_cursor(SlipWaveGrid *self, int down, int right)
{
    SlipGridSpot spot = {self->cursor.row + down, self->cursor.column + right};
    if (!slip_wave_grid_is_cell(self, spot))
        return;
    self->cursor = spot;
    gtk_widget_queue_draw(GTK_WIDGET(self));

    const char *type = slip_wave_file_cell(self->buffer->wave, spot.row, spot.column)->type;
    g_autofree char *description =
        g_strdup_printf(_("Row %d, column %d: %s"), spot.row + 1, spot.column + 1,
                        type ? type : C_("cell of a wave", "Empty"));
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   description, -1);
}

/* Ctrl and an arrow grow or shrink the grid at the cursor. */
static void take_arrow(SlipWaveGrid *self, int down, int right, bool control)
{
    SlipWaveLine line = down ? SLIP_WAVE_ROW : SLIP_WAVE_COLUMN;
    int index = down ? self->cursor.row : self->cursor.column;
    if (control)
        press_button(self, (EdgeButton){line, index, down + right > 0});
    else
        move_cursor(self, down, right);
}

static gboolean on_key(SlipWaveGrid *self, guint key, guint code, GdkModifierType modifiers)
{
    if (self->buffer->is_dragging)
        return slip_wave_buffer_cancel_on_escape(self->buffer, key);

    int down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
    int right = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
    bool erases = slip_is_delete_key(key);
    if (down || right) {
        take_arrow(self, down, right, modifiers & GDK_CONTROL_MASK);
    } else if (erases || key == GDK_KEY_space || key == GDK_KEY_Return) {
        self->is_erasing = erases;
        paint(self, self->cursor, modifiers & GDK_SHIFT_MASK);
        finish_painting(self);
    } else {
        return GDK_EVENT_PROPAGATE;
    }
    return GDK_EVENT_STOP;
}

void slip_wave_grid_add_input(SlipWaveGrid *self)
{
    static const SlipDragHandlers drag = {
        .begin = on_drag_begin, .update = on_drag_update, .end = on_drag_end, .any_button = true};
    slip_drag_attach(self, &drag, self);
    void *motion = slip_add_controller(self, gtk_event_controller_motion_new(), "motion",
                                       G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
    slip_add_controller(self, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key),
                        self);
    gtk_widget_set_has_tooltip(GTK_WIDGET(self), true);
    g_signal_connect(self, "query-tooltip", G_CALLBACK(on_query_tooltip), NULL);
}
