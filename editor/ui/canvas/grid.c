#include "ui/canvas/painters.h"
#include "ui/canvas/tile_units.h"

#include <math.h>

/* Widget pixels across a cell, between which the lines fade in. */
#define FAINTEST_CELL 7.0
#define CLEAREST_CELL 24.0

#define VEIL_OPACITY 0.8
#define FARTHEST_CELL 1e9

static const SlipColor line_color = SLIP_RGB(0x707884);

static int cell_at(double pixel, int tile_size)
{
    return (int)CLAMP(floor(pixel / tile_size), -FARTHEST_CELL, FARTHEST_CELL);
}

SlipRect slip_visible_cells(const SlipCanvasFrame *frame, const SlipMap *map, SlipPoint offset)
{
    SlipBox visible = frame->visible;
    int left = cell_at(visible.x - offset.x, map->tile_width);
    int top = cell_at(visible.y - offset.y, map->tile_height);
    int right = cell_at(visible.x + visible.width - offset.x, map->tile_width) + 1;
    int bottom = cell_at(visible.y + visible.height - offset.y, map->tile_height) + 1;
    if (!map->infinite) {
        left = CLAMP(left, 0, map->width);
        top = CLAMP(top, 0, map->height);
        right = CLAMP(right, 0, map->width);
        bottom = CLAMP(bottom, 0, map->height);
    }
    return (SlipRect){left, top, right - left, bottom - top};
}

static SlipBox cells_in_widget(const SlipCanvasFrame *frame, const SlipMap *map, SlipPoint offset,
                               SlipBox cells)
{
    SlipBox box = slip_tile_box_to_map(map, cells);
    box.x += offset.x;
    box.y += offset.y;
    return slip_camera_box_to_widget(frame->camera, box);
}

void slip_paint_grid(const SlipCanvasFrame *frame, const SlipMap *map, SlipPoint offset)
{
    double cell_size = MIN(map->tile_width, map->tile_height) * frame->camera->zoom;
    if (cell_size < FAINTEST_CELL)
        return;

    cairo_t *cr = frame->cr;
    double hairline = 1.0 / frame->camera->scale;
    SlipRect cells = slip_visible_cells(frame, map, offset);
    slip_set_color(cr, line_color, 0.3 * fmin(cell_size / CLEAREST_CELL, 1));

    /* Two fills, because cairo is much slower on boxes that cross. */
    for (int x = cells.x; x < cells.x + cells.width; x++) {
        SlipBox box = cells_in_widget(frame, map, offset, (SlipBox){x, cells.y, 1, cells.height});
        cairo_rectangle(cr, box.x, box.y, hairline, box.height);
    }
    cairo_fill(cr);
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        SlipBox box = cells_in_widget(frame, map, offset, (SlipBox){cells.x, y, cells.width, 1});
        cairo_rectangle(cr, box.x, box.y, box.width, hairline);
    }
    cairo_fill(cr);
}

void slip_paint_map_edge(const SlipCanvasFrame *frame, const SlipMap *map, SlipColor surround)
{
    if (map->infinite)
        return;
    SlipBox box = slip_camera_box_to_widget(frame->camera, slip_map_pixel_bounds(map));
    SlipBox inside = slip_frame_crop(frame, box);
    SlipBox all = slip_frame_crop(frame, (SlipBox){-G_MAXINT, -G_MAXINT, G_MAXUINT, G_MAXUINT});
    cairo_rectangle(frame->cr, all.x, all.y, all.width, all.height);
    /* Traced the other way round, it makes a hole. */
    cairo_rectangle(frame->cr, inside.x + inside.width, inside.y, -inside.width, inside.height);
    slip_set_color(frame->cr, surround, VEIL_OPACITY);
    cairo_fill(frame->cr);

    slip_set_color(frame->cr, line_color, 0.6);
    slip_outline_box(frame->cr, slip_frame_crop(frame, slip_box_grown(box, 1)));
}
