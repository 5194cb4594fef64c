#include "sim/level/tile_shape.h"
#include "ui/canvas/painters.h"
#include "ui/canvas/tile_units.h"

#include <math.h>

#define OPACITY 0.55
#define LEDGE_THICKNESS 0.3 /* of a cell */

/* Widget pixels. Smaller cells are sampled and have no shape, so the cost follows the view. */
#define SMALLEST_CELL 4.0

static const SlipColor colors[] = {
    [SLIP_COLLISION_SOLID] = SLIP_RGB(0x2ef2a0),
    [SLIP_COLLISION_ONE_WAY] = SLIP_RGB(0xf6d32d),
    [SLIP_COLLISION_HAZARD] = SLIP_RGB(0xed333b),
    [SLIP_COLLISION_SLOPE_UP] = SLIP_RGB(0x2ef2a0),
    [SLIP_COLLISION_SLOPE_DOWN] = SLIP_RGB(0x2ef2a0),
};

typedef struct {
    const SlipCanvasFrame *frame;
    const SlipMap *map;
    const SlipLayer *layer;
    int step;           /* cells from one sample to the next */
    GHashTable *pieces; /* gid → GArray of SlipTerrainPiece */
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

/* `cells` is one cell, or a run of them that the piece stands for. */
static void paint_piece(const Survey *survey, const SlipTerrainPiece *piece, SlipRect cells)
{
    SlipEdges edges = piece->edges;
    if (piece->collision == SLIP_COLLISION_ONE_WAY && survey->step == 1)
        edges.bottom = fmin(edges.bottom, edges.top + LEDGE_THICKNESS);
    SlipBox in_tiles = {cells.x + edges.left, cells.y + edges.top,
                        cells.width - 1 + edges.right - edges.left,
                        cells.height - 1 + edges.bottom - edges.top};
    SlipBox box = slip_camera_box_to_widget(survey->frame->camera,
                                            slip_tile_box_to_map(survey->map, in_tiles));

    cairo_t *cr = survey->frame->cr;
    slip_set_color(cr, colors[piece->collision], OPACITY);
    if (!piece->corner_x || survey->step > 1) {
        slip_fill_box(cr, slip_frame_crop(survey->frame, box));
        return;
    }
    cairo_move_to(cr, box.x + (piece->corner_x > 0 ? box.width : 0),
                  box.y + (piece->corner_y > 0 ? box.height : 0));
    cairo_rel_line_to(cr, -piece->corner_x * box.width, 0);
    cairo_rel_line_to(cr, piece->corner_x * box.width, -piece->corner_y * box.height);
    cairo_fill(cr);
}

/* The piece of a tile that can join its neighbours in one box, or NULL. */
static const SlipTerrainPiece *plain_piece(Survey *survey, SlipGid gid)
{
    const GArray *pieces = gid ? pieces_of(survey, gid) : NULL;
    const SlipTerrainPiece *piece =
        pieces && pieces->len ? &g_array_index(pieces, SlipTerrainPiece, 0) : NULL;
    if (!piece || survey->step > 1)
        return piece;
    return pieces->len == 1 && !piece->corner_x && piece->edges.right - piece->edges.left >= 1
               ? piece
               : NULL;
}

static bool are_alike(const SlipTerrainPiece *a, const SlipTerrainPiece *b)
{
    return b && a->collision == b->collision && a->edges.left == b->edges.left &&
           a->edges.top == b->edges.top && a->edges.right == b->edges.right &&
           a->edges.bottom == b->edges.bottom;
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
        for (guint i = 0; i < (plain ? 1 : pieces->len); i++)
            paint_piece(survey, &g_array_index(pieces, SlipTerrainPiece, i), run);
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
}
