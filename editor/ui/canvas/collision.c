/* The collision overlay. It draws the very pieces that the simulation is given. */
#include "sim/level/object_shapes.h"
#include "sim/level/tile_shape.h"
#include "ui/canvas/painters.h"
#include "ui/canvas/surface_marks.h"
#include "ui/canvas/tile_units.h"

#include <math.h>

#define OPACITY 0.55
#define LEDGE_THICKNESS 0.3 /* of a cell */
#define LINE_WIDTH 3.0      /* widget pixels: of a piece that has no thickness */

/* Widget pixels. Smaller cells are sampled and have no shape, so the cost follows the view. */
#define SMALLEST_CELL 4.0

typedef struct {
    const SlipCanvasFrame *frame;
    const SlipMap *map;
    const SlipLayer *layer;
    int step;           /* cells from one sample to the next */
    GHashTable *pieces; /* gid → GArray of SlipShapePiece */
} Survey;

static const GArray *pieces_of(Survey *survey, SlipGid gid)
{
    GArray *pieces = g_hash_table_lookup(survey->pieces, GUINT_TO_POINTER(gid));
    if (!pieces) {
        pieces = slip_tile_pieces(survey->map, survey->layer, gid);
        g_hash_table_insert(survey->pieces, GUINT_TO_POINTER(gid), pieces);
    }
    return pieces;
}

static bool is_line(const SlipTerrainPiece *piece)
{
    SlipEdges edges = piece->edges;
    double middle = (edges.left + edges.right) / 2;
    return edges.right - edges.left < SLIP_CONTACT ||
           slip_piece_bottom(piece, middle, middle) - slip_piece_top(piece, middle, middle) <
               SLIP_CONTACT;
}

static void add_corner(const SlipCanvasFrame *frame, const SlipMap *map, SlipPoint tiles)
{
    /* Cairo's coordinates wrap round at eight million. */
    SlipPoint point = slip_camera_to_widget(frame->camera, slip_tiles_to_map(map, tiles));
    cairo_line_to(frame->cr, point.x, CLAMP(point.y, -4e6, 4e6));
}

static SlipEdges visible_tiles(const SlipCanvasFrame *frame, const SlipMap *map)
{
    SlipEdges pixels = slip_edges_of(frame->visible);
    SlipPoint first = slip_map_to_tiles(map, (SlipPoint){pixels.left, pixels.top});
    SlipPoint last = slip_map_to_tiles(map, (SlipPoint){pixels.right, pixels.bottom});
    return slip_edges_grow((SlipEdges){first.x, first.y, last.x, last.y}, 1);
}

/* Of what is one-way, only the top counts. */
static void trace_piece(const SlipCanvasFrame *frame, const SlipMap *map,
                        const SlipTerrainPiece *piece)
{
    SlipEdges visible = visible_tiles(frame, map);
    if (!slip_edges_touch(piece->edges, visible))
        return;
    double left = MAX(piece->edges.left, visible.left);
    double right = MIN(piece->edges.right, visible.right);
    double depth = piece->collision == SLIP_COLLISION_ONE_WAY ? LEDGE_THICKNESS : INFINITY;
    const double sides[] = {left, right, right, left};
    cairo_new_sub_path(frame->cr);
    for (int i = 0; i < 4; i++) {
        double top = slip_piece_top(piece, sides[i], sides[i]);
        double bottom = fmin(slip_piece_bottom(piece, sides[i], sides[i]), top + depth);
        add_corner(frame, map, (SlipPoint){sides[i], i < 2 ? top : bottom});
    }
    cairo_close_path(frame->cr);
}

/* Neighbours of one kind are one path, or seams would show between them. */
static void paint_pieces(const SlipCanvasFrame *frame, const SlipMap *map, const GArray *list,
                         SlipPoint shift)
{
    const SlipShapePiece *pieces = (const SlipShapePiece *)list->data;
    cairo_save(frame->cr);
    cairo_set_line_width(frame->cr, LINE_WIDTH);
    cairo_set_line_join(frame->cr, CAIRO_LINE_JOIN_ROUND);
    for (guint i = 0; i < list->len; i++) {
        SlipTerrainPiece piece = slip_piece_shift(pieces[i].piece, shift);
        trace_piece(frame, map, &piece);
        if (i + 1 < list->len && pieces[i + 1].piece.collision == piece.collision &&
            is_line(&pieces[i + 1].piece) == is_line(&piece))
            continue;
        slip_set_color(frame->cr, slip_collision_color(piece.collision),
                       is_line(&piece) ? 1 : OPACITY);
        if (is_line(&piece))
            cairo_stroke(frame->cr);
        else
            cairo_fill(frame->cr);
    }
    cairo_restore(frame->cr);
}

/* What a run of pieces covers at `x`. It is inside out where they cover nothing. */
static SlipEdges column_at(const SlipShapePiece *pieces, guint count, double x)
{
    SlipEdges column = {x, INFINITY, x, -INFINITY};
    for (guint i = 0; i < count; i++) {
        const SlipTerrainPiece *piece = &pieces[i].piece;
        if (x >= piece->edges.left && x <= piece->edges.right) {
            column.top = MIN(column.top, slip_piece_top(piece, x, x));
            column.bottom = MAX(column.bottom, slip_piece_bottom(piece, x, x));
        }
    }
    return column;
}

/* A mark to each tile along their top, or all over a ladder or a floor that is seen from above. */
static void mark_shape(const SlipCanvasFrame *frame, const SlipMap *map,
                       const SlipShapePiece *pieces, guint count, SlipPoint shift)
{
    const SlipSurface *surface = &pieces->surface;
    bool is_all_over =
        surface->collision == SLIP_COLLISION_LADDER || surface->collision == SLIP_COLLISION_NONE;
    SlipEdges visible = slip_edges_shift(visible_tiles(frame, map), slip_scale(shift, -1));
    SlipEdges edges = pieces->piece.edges;
    for (guint i = 1; i < count; i++)
        edges = slip_edges_join(edges, pieces[i].piece.edges);

    double columns = MAX(round(edges.right - edges.left), 1);
    double left = (edges.left + edges.right - columns) / 2;
    for (int x = slip_cell_of(MAX(visible.left - left, 0)); x < columns && left + x < visible.right;
         x++) {
        SlipEdges column = column_at(pieces, count, left + x + 0.5);
        double height = column.bottom - column.top;
        if (height < 0)
            continue;
        double rows = is_all_over ? MAX(round(height), 1) : 1;
        double top = column.top + MIN((height - rows) / 2, 0);
        for (int y = slip_cell_of(MAX(visible.top - top, 0)); y < rows && top + y < visible.bottom;
             y++) {
            SlipBox cell =
                slip_tile_box_to_map(map, (SlipBox){shift.x + left + x, shift.y + top + y, 1, 1});
            slip_paint_surface_marks(frame->cr, surface,
                                     slip_camera_box_to_widget(frame->camera, cell));
        }
    }
}

/* The pieces that one shape was cut into are marked together. */
static void mark_pieces(const SlipCanvasFrame *frame, const SlipMap *map, const GArray *list,
                        SlipPoint shift)
{
    const SlipShapePiece *pieces = (const SlipShapePiece *)list->data;
    if (MIN(map->tile_width, map->tile_height) * frame->camera->zoom < SLIP_SMALLEST_MARKED_CELL)
        return;
    for (guint first = 0, end; first < list->len; first = end) {
        const SlipSurface *surface = &pieces[first].surface;
        end = first + 1;
        while (end < list->len && pieces[end].surface.collision == surface->collision &&
               slip_surfaces_equal(surface, &pieces[end].surface))
            end++;
        if (slip_surface_has_marks(surface))
            mark_shape(frame, map, &pieces[first], end - first, shift);
    }
}

/* One box stands for the piece in each of a run of cells. */
static void paint_run(const Survey *survey, const SlipTerrainPiece *piece, SlipRect cells)
{
    SlipEdges edges = piece->edges;
    if (piece->collision == SLIP_COLLISION_ONE_WAY && survey->step == 1)
        edges.bottom = fmin(edges.bottom, edges.top + LEDGE_THICKNESS);
    SlipBox in_tiles = {cells.x + edges.left, cells.y + edges.top,
                        cells.width - 1 + edges.right - edges.left,
                        cells.height - 1 + edges.bottom - edges.top};
    SlipBox box = slip_camera_box_to_widget(survey->frame->camera,
                                            slip_tile_box_to_map(survey->map, in_tiles));
    slip_set_color(survey->frame->cr, slip_collision_color(piece->collision), OPACITY);
    slip_fill_box(survey->frame->cr, slip_frame_crop(survey->frame, box));
}

/* The piece of a tile that can join its neighbours in one box, or NULL. */
static const SlipTerrainPiece *plain_piece(Survey *survey, SlipGid gid)
{
    const GArray *pieces = gid ? pieces_of(survey, gid) : NULL;
    const SlipTerrainPiece *piece =
        pieces && pieces->len ? &g_array_index(pieces, SlipShapePiece, 0).piece : NULL;
    if (!piece || survey->step > 1)
        return piece;
    return pieces->len == 1 && !slip_piece_is_slanted(piece) && !is_line(piece) &&
                   piece->edges.right - piece->edges.left >= 1
               ? piece
               : NULL;
}

static bool are_alike(const SlipTerrainPiece *a, const SlipTerrainPiece *b)
{
    return b && slip_pieces_equal(a, b);
}

static void paint_row(Survey *survey, const SlipGid *gids, SlipRect row)
{
    for (int start = 0, end; start < row.width; start = end) {
        const SlipTerrainPiece *plain = plain_piece(survey, gids[start]);
        end = start + survey->step;
        while (plain && end < row.width && are_alike(plain, plain_piece(survey, gids[end])))
            end += survey->step;
        if (!gids[start])
            continue;

        SlipRect run = {row.x + start, row.y, MIN(end, row.width) - start, row.height};
        const GArray *pieces = pieces_of(survey, gids[start]);
        if (plain)
            paint_run(survey, plain, run);
        else if (pieces->len > 0)
            paint_pieces(survey->frame, survey->map, pieces, (SlipPoint){run.x, run.y});
    }
    for (int x = 0; survey->step == 1 && x < row.width; x++) {
        if (gids[x])
            mark_pieces(survey->frame, survey->map, pieces_of(survey, gids[x]),
                        (SlipPoint){row.x + x, row.y});
    }
}

static void paint_layer(Survey *survey)
{
    SlipRect cells =
        slip_visible_cells(survey->frame, survey->map, slip_layer_effect(survey->layer).offset);
    if (cells.width <= 0)
        return;

    /* Samples keep to the same cells as the view pans, or they would shimmer. */
    int right = cells.x + cells.width;
    int bottom = cells.y + cells.height;
    int left = (int)floor((double)cells.x / survey->step) * survey->step;
    int top = (int)floor((double)cells.y / survey->step) * survey->step;
    g_autofree SlipGid *gids = g_new(SlipGid, right - left);
    for (int y = top; y < bottom; y += survey->step) {
        slip_tile_grid_get_row(survey->layer->tiles, left, y, right - left, gids);
        paint_row(survey, gids, (SlipRect){left, y, right - left, MIN(survey->step, bottom - y)});
    }
}

void slip_paint_collision(const SlipCanvasFrame *frame, const SlipMap *map)
{
    double cell_size = MIN(map->tile_width, map->tile_height) * frame->camera->zoom;
    /* A hidden layer still collides, so it is shown too. */
    for (SlipLayer *layer = slip_layer_next(map->root); layer; layer = slip_layer_next(layer)) {
        if (layer->kind != SLIP_LAYER_TILES)
            continue;
        g_autoptr(GHashTable) pieces =
            g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
        paint_layer(&(Survey){frame, map, layer, (int)ceil(SMALLEST_CELL / cell_size), pieces});
    }

    g_autoptr(GArray) shapes = slip_object_shapes(map, visible_tiles(frame, map));
    for (guint i = 0; i < shapes->len; i++) {
        const GArray *pieces = g_array_index(shapes, SlipObjectShape, i).pieces;
        paint_pieces(frame, map, pieces, (SlipPoint){0, 0});
        mark_pieces(frame, map, pieces, (SlipPoint){0, 0});
    }
}
