#include "ui/widgets/tile_sheet_private.h"

#include "ui/widgets/pixel_view.h"

/* The cells that show, and the part of the sheet that the widget covers. */
typedef struct {
    SlipTileSheet *sheet;
    const SlipTileset *tileset;
    SlipRect first, last;
    SlipPoint scroll;
} View;

typedef struct {
    const View *view;
    guint32 id;
} Tile;

static SlipBox box_in_widget(const View *view, int column, int row)
{
    SlipBox box = slip_sheet_cell_box(&view->sheet->layout, column, row);
    box.x -= view->scroll.x;
    box.y -= view->scroll.y;
    return box;
}

static bool tile_at(const View *view, int column, int row, guint32 *id)
{
    return slip_sheet_tile_at(&view->sheet->layout, view->tileset, column, row, id);
}

static void paint_tile(SlipPixels target, void *data)
{
    const Tile *tile = data;
    const SlipTileSheet *sheet = tile->view->sheet;
    slip_thumbnail_tile(sheet->find_source(sheet->owner).pictures, tile->view->tileset, tile->id, 0,
                        0, target);
}

static void draw_tiles(const View *view, cairo_t *cairo)
{
    for (int row = view->first.y; row <= view->last.y; row++) {
        for (int column = view->first.x; column <= view->last.x; column++) {
            Tile tile = {view, 0};
            if (!tile_at(view, column, row, &tile.id))
                continue;
            SlipBox box = box_in_widget(view, column, row);
            cairo_set_source_rgba(cairo, 0.5, 0.5, 0.5, 0.18);
            cairo_rectangle(cairo, box.x, box.y, box.width, box.height);
            cairo_fill(cairo);
            slip_pixels_draw(GTK_WIDGET(view->sheet), cairo, box, paint_tile, &tile);
        }
    }
}

static cairo_surface_t *paint_tiles(const View *view, int width, int height)
{
    int scale = gtk_widget_get_scale_factor(GTK_WIDGET(view->sheet));
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width * scale, height * scale);
    cairo_surface_set_device_scale(surface, scale, scale);
    cairo_t *cairo = cairo_create(surface);
    draw_tiles(view, cairo);
    cairo_destroy(cairo);
    return surface;
}

static void draw_decorations(const View *view, cairo_t *cairo)
{
    for (int row = view->first.y; row <= view->last.y; row++) {
        for (int column = view->first.x; column <= view->last.x; column++) {
            guint32 id;
            if (tile_at(view, column, row, &id))
                view->sheet->mode.decorate(view->sheet->mode_data, cairo, id,
                                           box_in_widget(view, column, row));
        }
    }
}

static bool is_selected(const View *view, int column, int row)
{
    guint32 id;
    return tile_at(view, column, row, &id) &&
           g_hash_table_contains(view->sheet->selected, GUINT_TO_POINTER(id));
}

static void add_edge(cairo_t *cairo, bool wanted, double x, double y, double right, double down)
{
    if (!wanted)
        return;
    cairo_move_to(cairo, x, y);
    cairo_rel_line_to(cairo, right, down);
}

/* One outline around each patch of selected tiles. */
static void draw_selection(const View *view, cairo_t *cairo)
{
    for (int row = view->first.y; row <= view->last.y; row++) {
        for (int column = view->first.x; column <= view->last.x; column++) {
            if (!is_selected(view, column, row))
                continue;
            SlipBox box = box_in_widget(view, column, row);
            double x = box.x - SLIP_SHEET_GAP, width = box.width + 2 * SLIP_SHEET_GAP;
            double y = box.y - SLIP_SHEET_GAP, height = box.height + 2 * SLIP_SHEET_GAP;
            add_edge(cairo, !is_selected(view, column, row - 1), x, y, width, 0);
            add_edge(cairo, !is_selected(view, column, row + 1), x, y + height, width, 0);
            add_edge(cairo, !is_selected(view, column - 1, row), x, y, 0, height);
            add_edge(cairo, !is_selected(view, column + 1, row), x + width, y, 0, height);
        }
    }
    slip_draw_selection(cairo);
}

static void draw_hover(const View *view, cairo_t *cairo)
{
    SlipSheetStroke hover = slip_tile_sheet_hit(view->sheet, view->sheet->pointer);
    SlipBox box;
    if (!hover.on_tile || !slip_tile_sheet_tile_box(view->sheet, hover.tile_id, &box))
        return;
    cairo_set_source_rgba(cairo, SLIP_ACCENT_RGB, 0.25);
    cairo_rectangle(cairo, box.x, box.y, box.width, box.height);
    cairo_fill(cairo);
}

void slip_tile_sheet_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    SlipTileSheet *self = SLIP_TILE_SHEET(widget);
    const SlipTilesetLink *link = slip_tile_sheet_link(self);
    int width = gtk_widget_get_width(widget);
    int height = gtk_widget_get_height(widget);
    if (!link || width <= 0 || height <= 0)
        return;

    SlipPoint scroll = slip_tile_sheet_scroll(self);
    View view = {self, link->tileset, slip_sheet_cell_near(&self->layout, scroll.x, scroll.y),
                 slip_sheet_cell_near(&self->layout, scroll.x + width, scroll.y + height), scroll};
    if (!self->tiles)
        self->tiles = paint_tiles(&view, width, height);

    cairo_t *cairo = gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, width, height));
    cairo_set_source_surface(cairo, self->tiles, 0, 0);
    cairo_paint(cairo);
    if (self->mode.decorate)
        draw_decorations(&view, cairo);
    if (!self->mode.stroke)
        draw_hover(&view, cairo);
    draw_selection(&view, cairo);
    cairo_destroy(cairo);
}
