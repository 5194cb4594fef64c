#include "core/document/level_files.h"
#include "core/tool.h"
#include "ui/canvas/marks.h"
#include "ui/canvas/painters.h"

#include <math.h>

#define GHOST_OPACITY 0.7

/* Widget pixels. */
#define HANDLE_RADIUS 4.0
#define PLUG_RADIUS 7.0

static const SlipColor erase_color = SLIP_RGB(0xed333b);

static void paint_ghost_tile(const SlipCanvasFrame *frame, const SlipMap *map, SlipMapView *view,
                             const SlipGhostTile *ghost)
{
    /* A ghost between cells is drawn in the nearest one, through a shifted viewport. */
    SlipRect cell = {(int)round(ghost->at.x / map->tile_width),
                     (int)round(ghost->at.y / map->tile_height), 1, 1};
    SlipViewport viewport = slip_camera_viewport(frame->camera);
    viewport.x -= (int)round((ghost->at.x - (double)cell.x * map->tile_width) * viewport.zoom);
    viewport.y -= (int)round((ghost->at.y - (double)cell.y * map->tile_height) * viewport.zoom);
    slip_map_view_paint_stamp(view, viewport, map->root, cell, &ghost->gid, GHOST_OPACITY,
                              frame->pixels);
}

static void paint_area(const SlipCanvasFrame *frame, SlipBox box, SlipColor color, double opacity)
{
    slip_set_color(frame->cr, color, opacity);
    slip_fill_box(frame->cr, slip_frame_crop(frame, box));
}

static void paint_handle(cairo_t *cr, SlipBox at, bool is_round)
{
    if (is_round)
        cairo_arc(cr, at.x, at.y, HANDLE_RADIUS, 0, 2 * G_PI);
    else
        cairo_rectangle(cr, at.x - HANDLE_RADIUS + 0.5, at.y - HANDLE_RADIUS + 0.5,
                        2 * HANDLE_RADIUS - 1, 2 * HANDLE_RADIUS - 1);
    slip_set_color(cr, slip_white, 1);
    cairo_fill_preserve(cr);
    slip_set_color(cr, slip_selection_color, 1);
    cairo_set_line_width(cr, is_round ? 1.5 : 1);
    cairo_stroke(cr);
}

static void paint_line(const SlipCanvasFrame *frame, SlipBox line, SlipColor color, double width,
                       double opacity)
{
    if (line.width == 0 || line.height == 0)
        line = slip_frame_crop(frame, line);
    cairo_move_to(frame->cr, line.x, line.y);
    cairo_rel_line_to(frame->cr, line.width, line.height);
    slip_set_color(frame->cr, color, opacity);
    cairo_set_line_width(frame->cr, width);
    cairo_stroke(frame->cr);
}

static void paint_plug(cairo_t *cr, SlipBox line)
{
    SlipPoint end = {line.x + line.width, line.y + line.height};
    cairo_move_to(cr, line.x, line.y);
    cairo_line_to(cr, end.x, end.y);
    slip_stroke_wire(cr, slip_wire_color);

    cairo_arc(cr, end.x, end.y, PLUG_RADIUS, 0, 2 * G_PI);
    slip_set_color(cr, slip_wire_color, 1);
    cairo_fill_preserve(cr);
    slip_stroke_wire(cr, slip_wire_color);

    cairo_rectangle(cr, end.x - 4, end.y - 1, 8, 2);
    cairo_rectangle(cr, end.x - 1, end.y - 4, 2, 8);
    slip_set_color(cr, slip_ink_on(slip_wire_color), 1);
    cairo_fill(cr);
}

static void paint_mark(const SlipCanvasFrame *frame, const SlipMark *mark)
{
    SlipBox box = slip_camera_box_to_widget(frame->camera, mark->box);
    switch (mark->kind) {
    case SLIP_MARK_CELLS:
        paint_area(frame, box, slip_selection_color, 0.22);
        break;
    case SLIP_MARK_ERASE:
        paint_area(frame, box, erase_color, 0.4);
        break;
    case SLIP_MARK_SELECTION:
        paint_area(frame, box, slip_selection_color, 0.35);
        break;
    case SLIP_MARK_BAND:
        paint_area(frame, box, slip_selection_color, 0.2);
        slip_set_color(frame->cr, slip_white, 0.8);
        slip_outline_box(frame->cr, slip_frame_crop(frame, slip_box_grown(box, 1)));
        slip_set_color(frame->cr, slip_selection_color, 1);
        slip_outline_box(frame->cr, slip_frame_crop(frame, box));
        break;
    case SLIP_MARK_LINE:
        paint_line(frame, box, slip_selection_color, 2, 1);
        break;
    case SLIP_MARK_HOVER:
        paint_line(frame, box, slip_white, 2, 0.7);
        break;
    case SLIP_MARK_HANDLE:
    case SLIP_MARK_POINT:
        paint_handle(frame->cr, box, mark->kind == SLIP_MARK_POINT);
        break;
    case SLIP_MARK_PLUG:
        paint_plug(frame->cr, box);
        break;
    }
}

void slip_paint_tool_marks(const SlipCanvasFrame *frame, const SlipObjectKit *kit,
                           SlipEditor *editor, SlipMapView *view)
{
    SlipDocument *document = kit->document;
    const SlipMap *map = slip_document_map(document);
    const SlipOverlay *overlay = slip_editor_overlay(editor, frame->visible);

    for (guint i = 0; i < overlay->tiles->len; i++)
        paint_ghost_tile(frame, map, view, &g_array_index(overlay->tiles, SlipGhostTile, i));

    const SlipEntityType *type =
        overlay->entity_type
            ? slip_entity_types_find(slip_document_entity_types(document), overlay->entity_type)
            : NULL;
    if (type) {
        SlipBox box = slip_sprite_in_map(map, type, slip_box_center(overlay->entity_box), false);
        slip_sprites_paint(kit->sprites, frame, type, false, box, GHOST_OPACITY);
    }

    if (overlay->kit) {
        SlipPainter painter = slip_frame_begin_painter(frame, kit->sprites);
        painter.corner.x -= round(overlay->kit_corner.x * painter.zoom);
        painter.corner.y -= round(overlay->kit_corner.y * painter.zoom);
        slip_painter_draw_kit(&painter, overlay->kit, slip_document_entity_types(document),
                              GHOST_OPACITY);
        slip_frame_end_painter(frame);
    }

    cairo_set_line_cap(frame->cr, CAIRO_LINE_CAP_SQUARE);
    /* The rims go under all the outlines at once, so that none cuts across a corner. */
    for (guint i = 0; i < overlay->marks->len; i++) {
        const SlipMark *mark = &g_array_index(overlay->marks, SlipMark, i);
        if (mark->kind == SLIP_MARK_LINE)
            paint_line(frame, slip_camera_box_to_widget(frame->camera, mark->box), slip_white, 4,
                       1);
    }
    for (guint i = 0; i < overlay->marks->len; i++)
        paint_mark(frame, &g_array_index(overlay->marks, SlipMark, i));
}
