#include "ui/widgets/tile_sheet_private.h"

#include "map/rect.h"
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
    int column, row;
    guint32 id;
    SlipBox box; /* in the widget */
} Tile;

static bool tile_at(const View *view, int column, int row, guint32 *id)
{
    return slip_sheet_tile_at(&view->sheet->layout, view->tileset, column, row, id);
}

static void for_each_tile(const View *view, cairo_t *cairo,
                          void (*draw)(Tile *tile, cairo_t *cairo))
{
    for (int row = view->first.y; row <= view->last.y; row++) {
        for (int column = view->first.x; column <= view->last.x; column++) {
            Tile tile = {view, column, row, 0,
                         slip_sheet_cell_box(&view->sheet->layout, column, row)};
            tile.box.x -= view->scroll.x;
            tile.box.y -= view->scroll.y;
            if (tile_at(view, column, row, &tile.id))
                draw(&tile, cairo);
        }
    }
}

static void paint_tile(SlipPixels target, void *data)
{
    const Tile *tile = data;
    const SlipTileSheet *sheet = tile->view->sheet;
    slip_thumbnail_tile(sheet->find_source(sheet->owner).pictures, tile->view->tileset, tile->id, 0,
                        0, target);
}

static void draw_tile(Tile *tile, cairo_t *cairo)
{
    cairo_set_source_rgba(cairo, 0.5, 0.5, 0.5, 0.18);
    slip_fill_box(cairo, tile->box);
    slip_pixels_draw(GTK_WIDGET(tile->view->sheet), cairo, tile->box, paint_tile, tile);
}

static void decorate(Tile *tile, cairo_t *cairo)
{
    const SlipTileSheet *sheet = tile->view->sheet;
    sheet->mode.decorate(sheet->mode_data, cairo, tile->id, tile->box);
}

/* Of the tile that is so many cells from this one. */
static bool is_selected(const Tile *tile, int right, int down)
{
    guint32 id;
    return tile_at(tile->view, tile->column + right, tile->row + down, &id) &&
           g_hash_table_contains(tile->view->sheet->selected, GUINT_TO_POINTER(id));
}

static void add_edge(cairo_t *cairo, bool wanted, double x, double y, double right, double down)
{
    if (!wanted)
        return;
    cairo_move_to(cairo, x, y);
    cairo_rel_line_to(cairo, right, down);
}

/* Together, these make one outline around each patch of selected tiles. */
static void trace_selection(Tile *tile, cairo_t *cairo)
{
    if (!is_selected(tile, 0, 0))
        return;
    SlipBox box = slip_box_grown(tile->box, SLIP_SHEET_GAP);
    add_edge(cairo, !is_selected(tile, 0, -1), box.x, box.y, box.width, 0);
    add_edge(cairo, !is_selected(tile, 0, 1), box.x, box.y + box.height, box.width, 0);
    add_edge(cairo, !is_selected(tile, -1, 0), box.x, box.y, 0, box.height);
    add_edge(cairo, !is_selected(tile, 1, 0), box.x + box.width, box.y, 0, box.height);
}

static void draw_hover(const View *view, cairo_t *cairo)
{
    SlipSheetStroke hover = slip_tile_sheet_hit(view->sheet, view->sheet->pointer);
    SlipBox box;
    if (!hover.on_tile || !slip_tile_sheet_tile_box(view->sheet, hover.tile_id, &box))
        return;
    cairo_set_source_rgba(cairo, SLIP_ACCENT_RGB, 0.25);
    slip_fill_box(cairo, box);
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
    if (!self->tiles) {
        self->tiles = slip_surface_new(width, height, gtk_widget_get_scale_factor(widget));
        cairo_t *pen = cairo_create(self->tiles);
        for_each_tile(&view, pen, draw_tile);
        cairo_destroy(pen);
    }

    cairo_t *cairo = gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, width, height));
    cairo_set_source_surface(cairo, self->tiles, 0, 0);
    cairo_paint(cairo);
    if (self->mode.decorate)
        for_each_tile(&view, cairo, decorate);
    if (!self->mode.stroke)
        draw_hover(&view, cairo);
    for_each_tile(&view, cairo, trace_selection);
    slip_draw_selection(cairo);
    cairo_destroy(cairo);
}
