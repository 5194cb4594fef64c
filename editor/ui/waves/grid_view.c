#include "ui/waves/grid_view.h"

#include "base/i18n.h"
#include "core/waves/edits.h"
#include "game/classes.h"
#include "sim/maths.h"
#include "ui/canvas/marks.h"
#include "ui/widgets/drawing_area.h"

#include <math.h>

/* Widget pixels. */
#define EDGE 16 /* the thickness of the buttons around the cells */
#define MARGIN 3
#define LEAST_SIDE 12
#define GREATEST_SIDE 50
#define STROKE_STEP 4.0 /* between the places of a stroke that are painted; less than any cell */
#define SPRITE_STEP 24  /* pixel art is crisp at multiples of its size, which mostly is this */

typedef struct {
    int row, column;
} Spot;

/* Stands for a row or column beyond the buttons. */
#define OUTSIDE (-2)

struct _SlipWaveGrid {
    GtkDrawingArea parent_instance;
    SlipWaveBuffer *buffer;
    GAction *brush;
    Spot hovered;
    Spot cursor; /* a cell, once the grid has been shown */

    /* During a stroke. */
    bool is_erasing;
    SlipPoint last_at;
};

G_DEFINE_FINAL_TYPE(SlipWaveGrid, slip_wave_grid, GTK_TYPE_DRAWING_AREA)

/* The box of the first cell. */
static SlipBox first_cell(SlipWaveGrid *self)
{
    const SlipWaveFile *wave = self->buffer->wave;
    int width = gtk_widget_get_width(GTK_WIDGET(self));
    int height = gtk_widget_get_height(GTK_WIDGET(self));
    int fitting = MIN((width - 2 * (EDGE + MARGIN)) / wave->columns,
                      (height - 2 * (EDGE + MARGIN)) / wave->rows);
    int side = CLAMP(fitting, LEAST_SIDE, GREATEST_SIDE);
    return (SlipBox){floor((width - side * wave->columns) / 2.0),
                     floor((height - side * wave->rows) / 2.0), side, side};
}

SlipBox slip_wave_grid_cell_box(SlipWaveGrid *self, int row, int column)
{
    const SlipWaveFile *wave = self->buffer->wave;
    SlipBox first = first_cell(self);
    return (SlipBox){first.x + (column < 0 ? -EDGE : column * first.width),
                     first.y + (row < 0 ? -EDGE : row * first.height),
                     column < 0 || column == wave->columns ? EDGE : first.width,
                     row < 0 || row == wave->rows ? EDGE : first.height};
}

static int line_at(double distance, double side, int count)
{
    if (distance < -EDGE || distance >= count * side + EDGE)
        return OUTSIDE;
    return distance < 0 ? -1 : MIN((int)(distance / side), count);
}

static Spot spot_at(SlipWaveGrid *self, SlipPoint at)
{
    SlipBox first = first_cell(self);
    return (Spot){line_at(at.y - first.y, first.height, self->buffer->wave->rows),
                  line_at(at.x - first.x, first.width, self->buffer->wave->columns)};
}

static bool is_cell(SlipWaveGrid *self, Spot spot)
{
    const SlipWaveFile *wave = self->buffer->wave;
    return slip_rect_contains((SlipRect){0, 0, wave->columns, wave->rows}, spot.column, spot.row);
}

/* For the caller to free; NULL for the eraser. */
static char *brush_of(SlipWaveGrid *self)
{
    g_autoptr(GVariant) state = g_action_get_state(self->brush);
    return *g_variant_get_string(state, NULL) ? g_variant_dup_string(state, NULL) : NULL;
}

/* One picture of the grid as it is being drawn. */
typedef struct {
    SlipWaveGrid *grid;
    SlipContext *context;
    cairo_t *cr;
    GdkRGBA ink;
    GHashTable *sprites;        /* SlipEntityType → cairo_surface_t */
    const SlipEntityType *type; /* whose sprite is being made */
} Sheet;

static void use_ink(const Sheet *sheet, double alpha)
{
    cairo_set_source_rgba(sheet->cr, sheet->ink.red, sheet->ink.green, sheet->ink.blue, alpha);
}

static void fill_rounded(const Sheet *sheet, SlipBox box)
{
    slip_trace_rounded_box(sheet->cr, slip_box_grown(box, -1), 3);
    cairo_fill(sheet->cr);
}

/* A plus, or turned by an eighth, a cross. */
static void draw_sign(const Sheet *sheet, SlipBox box, double angle)
{
    SlipPoint center = slip_box_center(box);
    cairo_save(sheet->cr);
    cairo_translate(sheet->cr, round(center.x), round(center.y));
    cairo_rotate(sheet->cr, angle);
    cairo_rectangle(sheet->cr, -4, -1, 8, 2);
    cairo_rectangle(sheet->cr, -1, -4, 2, 8);
    cairo_fill(sheet->cr);
    cairo_restore(sheet->cr);
}

static void paint_sprite(SlipPixels target, void *data)
{
    const Sheet *sheet = data;
    slip_thumbnail_entity(slip_context_pictures(sheet->context), sheet->type, false, target);
}

/* A name that no type has is a red cross. */
static void draw_enemy(Sheet *sheet, const char *name, SlipBox box, double opacity)
{
    sheet->type = slip_entity_types_find(slip_context_types(sheet->context), name);
    if (!sheet->type) {
        slip_set_color(sheet->cr, slip_classes[SLIP_CLASS_WAVE].color, opacity);
        draw_sign(sheet, box, G_PI_4);
        return;
    }

    int side = (int)box.width - 2;
    if (side > SPRITE_STEP)
        side -= side % SPRITE_STEP;
    cairo_surface_t *sprite = g_hash_table_lookup(sheet->sprites, sheet->type);
    if (!sprite) {
        sprite = slip_pixels_paint(GTK_WIDGET(sheet->grid), side, side, paint_sprite, sheet);
        g_hash_table_insert(sheet->sprites, (void *)sheet->type, sprite);
    }
    double inset = floor((box.width - side) / 2);
    cairo_set_source_surface(sheet->cr, sprite, box.x + inset, box.y + inset);
    cairo_paint_with_alpha(sheet->cr, opacity);
}

static void draw_cell(Sheet *sheet, int row, int column)
{
    SlipWaveGrid *self = sheet->grid;
    Spot hovered = self->hovered;
    SlipBox box = slip_wave_grid_cell_box(self, row, column);
    const char *name = slip_wave_file_cell(self->buffer->wave, row, column)->type;
    bool is_hovered = hovered.row == row && hovered.column == column;
    bool would_go = (hovered.row == row && hovered.column == -1) ||
                    (hovered.column == column && hovered.row == -1);

    if (would_go)
        slip_set_color(sheet->cr, slip_classes[SLIP_CLASS_WAVE].color, 0.25);
    else
        use_ink(sheet, is_hovered ? 0.2 : name ? 0.12 : 0.05);
    fill_rounded(sheet, box);
    g_autofree char *brush = is_hovered ? brush_of(self) : NULL;
    if (name)
        draw_enemy(sheet, name, box, would_go ? 0.4 : 1);
    else if (brush && !self->buffer->is_dragging)
        draw_enemy(sheet, brush, box, 0.45);
}

static void draw_adder(const Sheet *sheet, Spot first, Spot last, bool is_hovered)
{
    SlipBox box = slip_box_union(slip_wave_grid_cell_box(sheet->grid, first.row, first.column),
                                 slip_wave_grid_cell_box(sheet->grid, last.row, last.column));
    use_ink(sheet, is_hovered ? 0.15 : 0);
    fill_rounded(sheet, box);
    use_ink(sheet, is_hovered ? 0.9 : 0.55);
    draw_sign(sheet, box, 0);
}

/* Those of the line under the pointer stand out. */
static void draw_remover(const Sheet *sheet, int row, int column, bool is_near)
{
    use_ink(sheet, is_near ? 0.75 : 0.14);
    draw_sign(sheet, slip_wave_grid_cell_box(sheet->grid, row, column), G_PI_4);
}

static void draw_edges(const Sheet *sheet)
{
    int rows = sheet->grid->buffer->wave->rows;
    int columns = sheet->grid->buffer->wave->columns;
    Spot hovered = sheet->grid->hovered;
    draw_adder(sheet, (Spot){rows, 0}, (Spot){rows, columns - 1},
               hovered.row == rows && hovered.column >= 0 && hovered.column < columns);
    draw_adder(sheet, (Spot){0, columns}, (Spot){rows - 1, columns},
               hovered.column == columns && hovered.row >= 0 && hovered.row < rows);

    if (hovered.row == OUTSIDE || hovered.column == OUTSIDE)
        return;
    for (int row = 0; rows > 1 && row < rows; row++)
        draw_remover(sheet, row, -1, hovered.row == row);
    for (int column = 0; columns > 1 && column < columns; column++)
        draw_remover(sheet, -1, column, hovered.column == column);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    SlipWaveGrid *self = SLIP_WAVE_GRID(area);
    g_autoptr(GHashTable) sprites =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)cairo_surface_destroy);
    Sheet sheet = {.grid = self,
                   .context = slip_panel_context(self->buffer->panel),
                   .cr = cr,
                   .sprites = sprites};
    gtk_style_context_get_color(gtk_widget_get_style_context(GTK_WIDGET(area)), &sheet.ink);

    for (int row = 0; row < self->buffer->wave->rows; row++)
        for (int column = 0; column < self->buffer->wave->columns; column++)
            draw_cell(&sheet, row, column);
    draw_edges(&sheet);

    if (gtk_widget_has_focus(GTK_WIDGET(area))) {
        SlipBox box = slip_wave_grid_cell_box(self, self->cursor.row, self->cursor.column);
        slip_trace_rounded_box(cr, slip_box_grown(box, -1), 3);
        cairo_set_source_rgb(cr, SLIP_ACCENT_RGB);
        cairo_set_line_width(cr, 2);
        cairo_stroke(cr);
    }
}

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

static bool find_button(SlipWaveGrid *self, Spot spot, EdgeButton *button)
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

static void paint(SlipWaveGrid *self, Spot spot, bool whole_row)
{
    SlipWaveFile *wave = self->buffer->wave;
    if (!is_cell(self, spot))
        return;

    g_autofree char *type = self->is_erasing ? NULL : brush_of(self);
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
    g_autofree char *brush = brush_of(self);
    bool erased = self->is_erasing || !brush;
    slip_wave_buffer_commit(self->buffer, erased ? _("Erase Enemies") : _("Paint Enemies"), NULL);
}

/* A gap, or a name that no type has, picks the eraser. */
static void pick(SlipWaveGrid *self, Spot spot)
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
    Spot spot = spot_at(self, drag->start);

    EdgeButton button;
    if (find_button(self, spot, &button)) {
        if (drag->button == GDK_BUTTON_PRIMARY)
            press_button(self, button);
    } else if (drag->button == GDK_BUTTON_MIDDLE || (drag->modifiers & GDK_CONTROL_MASK)) {
        if (is_cell(self, spot))
            pick(self, spot);
    } else {
        self->buffer->is_dragging = true;
        self->is_erasing = drag->button == GDK_BUTTON_SECONDARY;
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
        paint(self, spot_at(self, slip_mix(self->last_at, at, (double)step / steps)),
              drag->modifiers & GDK_SHIFT_MASK);
    self->last_at = at;
}

static void on_drag_end(void *data, const SlipDrag *drag)
{
    SlipWaveGrid *self = data;
    if (self->buffer->is_dragging)
        finish_painting(self);
}

static void hover(void *data, SlipPoint at)
{
    SlipWaveGrid *self = data;
    Spot spot = spot_at(self, at);
    if (spot.row == self->hovered.row && spot.column == self->hovered.column)
        return;
    self->hovered = spot;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static gboolean on_query_tooltip(SlipWaveGrid *self, int x, int y, gboolean by_key,
                                 GtkTooltip *tooltip)
{
    Spot spot = by_key ? self->cursor : spot_at(self, (SlipPoint){x, y});
    EdgeButton button;
    bool is_on_cell = is_cell(self, spot) && !self->buffer->is_dragging;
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
    Spot spot = {self->cursor.row + down, self->cursor.column + right};
    if (!is_cell(self, spot))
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
static gboolean on_key(SlipWaveGrid *self, guint key, guint code, GdkModifierType modifiers)
{
    if (self->buffer->is_dragging)
        return slip_wave_buffer_cancel_on_escape(self->buffer, key);

    int down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
    int right = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
    bool erases = slip_is_delete_key(key);
    if ((down || right) && (modifiers & GDK_CONTROL_MASK)) {
        press_button(self, down ? (EdgeButton){SLIP_WAVE_ROW, self->cursor.row, down > 0}
                                : (EdgeButton){SLIP_WAVE_COLUMN, self->cursor.column, right > 0});
    } else if (down || right) {
        move_cursor(self, down, right);
    } else if (erases || key == GDK_KEY_space || key == GDK_KEY_Return) {
        self->is_erasing = erases;
        paint(self, self->cursor, modifiers & GDK_SHIFT_MASK);
        finish_painting(self);
    } else {
        return GDK_EVENT_PROPAGATE;
    }
    return GDK_EVENT_STOP;
}

void slip_wave_grid_show(SlipWaveGrid *self, SlipWaveBuffer *buffer, GAction *brush)
{
    const SlipWaveFile *wave = buffer->wave;
    GtkDrawingArea *area = GTK_DRAWING_AREA(self);
    self->buffer = buffer;
    self->brush = brush;
    self->cursor.row = MIN(self->cursor.row, wave->rows - 1);
    self->cursor.column = MIN(self->cursor.column, wave->columns - 1);
    gtk_drawing_area_set_content_width(area, wave->columns * LEAST_SIDE + 2 * (EDGE + MARGIN));
    gtk_drawing_area_set_content_height(area, wave->rows * LEAST_SIDE + 2 * (EDGE + MARGIN));
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void slip_wave_grid_class_init(SlipWaveGridClass *class)
{
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_GRID);
}

static void slip_wave_grid_init(SlipWaveGrid *self)
{
    static const SlipDragHandlers drag = {
        .begin = on_drag_begin, .update = on_drag_update, .end = on_drag_end, .any_button = true};
    static const SlipAreaHandlers handlers = {N_("Enemies of the Wave"), draw, G_CALLBACK(on_key),
                                              hover, &drag};
    self->hovered = (Spot){OUTSIDE, OUTSIDE};
    slip_drawing_area_set_up(self, &handlers);
    gtk_widget_set_has_tooltip(GTK_WIDGET(self), true);
    g_signal_connect(self, "query-tooltip", G_CALLBACK(on_query_tooltip), NULL);
}
