#include "ui/waves/grid_private.h"

#include "base/i18n.h"
#include "game/classes.h"
#include "ui/canvas/marks.h"

#include <math.h>

/* Widget pixels. */
#define EDGE 16 /* the thickness of the buttons around the cells */
#define MARGIN 3
#define LEAST_SIDE 12
#define GREATEST_SIDE 50
#define SPRITE_STEP 24 /* pixel art is crisp at multiples of its size, which mostly is this */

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
        return SLIP_GRID_OUTSIDE;
    return distance < 0 ? -1 : MIN((int)(distance / side), count);
}

SlipGridSpot slip_wave_grid_spot_at(SlipWaveGrid *self, SlipPoint at)
{
    SlipBox first = first_cell(self);
    return (SlipGridSpot){line_at(at.y - first.y, first.height, self->buffer->wave->rows),
                          line_at(at.x - first.x, first.width, self->buffer->wave->columns)};
}

bool slip_wave_grid_is_cell(SlipWaveGrid *self, SlipGridSpot spot)
{
    const SlipWaveFile *wave = self->buffer->wave;
    return slip_rect_contains((SlipRect){0, 0, wave->columns, wave->rows}, spot.column, spot.row);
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
    SlipGridSpot hovered = self->hovered;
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
    g_autofree char *brush = is_hovered ? slip_wave_grid_brush(self) : NULL;
    if (name)
        draw_enemy(sheet, name, box, would_go ? 0.4 : 1);
    else if (brush && !self->buffer->is_dragging)
        draw_enemy(sheet, brush, box, 0.45);
}

static void draw_adder(const Sheet *sheet, SlipGridSpot first, SlipGridSpot last, bool is_hovered)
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
    SlipGridSpot hovered = sheet->grid->hovered;
    draw_adder(sheet, (SlipGridSpot){rows, 0}, (SlipGridSpot){rows, columns - 1},
               hovered.row == rows && hovered.column >= 0 && hovered.column < columns);
    draw_adder(sheet, (SlipGridSpot){0, columns}, (SlipGridSpot){rows - 1, columns},
               hovered.column == columns && hovered.row >= 0 && hovered.row < rows);

    if (hovered.row == SLIP_GRID_OUTSIDE || hovered.column == SLIP_GRID_OUTSIDE)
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

char *slip_wave_grid_brush(SlipWaveGrid *self)
{
    g_autoptr(GVariant) state = g_action_get_state(self->brush);
    return *g_variant_get_string(state, NULL) ? g_variant_dup_string(state, NULL) : NULL;
}

static void slip_wave_grid_class_init(SlipWaveGridClass *class)
{
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_GRID);
}

static void slip_wave_grid_init(SlipWaveGrid *self)
{
    self->hovered = (SlipGridSpot){SLIP_GRID_OUTSIDE, SLIP_GRID_OUTSIDE};
    gtk_widget_set_focusable(GTK_WIDGET(self), true);
    slip_widget_set_label(GTK_WIDGET(self), _("Enemies of the Wave"));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    g_signal_connect(self, "notify::has-focus", G_CALLBACK(gtk_widget_queue_draw), NULL);
    slip_wave_grid_add_input(self);
}
