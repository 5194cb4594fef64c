#include "ui/canvas/collision.h"

#include "game/classes.h"
#include "ui/canvas/grid.h"

#include <math.h>

#define OPACITY 0.55
#define LEDGE_THICKNESS 0.3 /* of a cell */

/* Widget pixels. Smaller cells are sampled and have no shape, so the cost follows the view. */
#define SMALLEST_CELL 4.0

static const SlipColor colors[] = {
    [SLIP_COLLISION_SOLID] = SLIP_RGB(0x9141ac),
    [SLIP_COLLISION_ONE_WAY] = SLIP_RGB(0xf6d32d),
    [SLIP_COLLISION_HAZARD] = SLIP_RGB(0xed333b),
    [SLIP_COLLISION_SLOPE_UP] = SLIP_RGB(0xc061cb),
    [SLIP_COLLISION_SLOPE_DOWN] = SLIP_RGB(0xc061cb),
};

typedef struct {
    SlipCollision collision;
    SlipTileRef tile;
    bool has_shape; /* it is not the whole cell */
} Footprint;

typedef struct {
    const SlipCanvasFrame *frame;
    const SlipMap *map;
    const SlipLayer *layer;
    SlipPoint offset;
    int step;               /* cells from one sample to the next */
    GHashTable *footprints; /* gid → Footprint */
} Survey;

static bool is_collision_box(const SlipObject *shape)
{
    return shape->shape == SLIP_SHAPE_RECTANGLE && shape->width > 0 && shape->height > 0;
}

static bool has_boxes(const SlipTile *tile)
{
    for (guint i = 0; tile && tile->shapes && i < tile->shapes->objects->len; i++)
        if (is_collision_box(tile->shapes->objects->pdata[i]))
            return true;
    return false;
}

static bool is_slope(SlipCollision collision)
{
    return collision == SLIP_COLLISION_SLOPE_UP || collision == SLIP_COLLISION_SLOPE_DOWN;
}

static const Footprint *footprint_of(Survey *survey, SlipGid gid)
{
    static const Footprint empty = {.collision = SLIP_COLLISION_NONE};
    if (!gid)
        return &empty;
    Footprint *footprint = g_hash_table_lookup(survey->footprints, GUINT_TO_POINTER(gid));
    if (footprint)
        return footprint;

    footprint = g_new(Footprint, 1);
    footprint->tile = slip_map_tile(survey->map, gid);
    footprint->collision =
        slip_tile_collision(footprint->tile.tile, slip_layer_collision(survey->layer));
    footprint->has_shape = survey->step == 1 && footprint->collision != SLIP_COLLISION_NONE &&
                           (is_slope(footprint->collision) || has_boxes(footprint->tile.tile));
    g_hash_table_insert(survey->footprints, GUINT_TO_POINTER(gid), footprint);
    return footprint;
}

/* Makes cairo's unit square stand for a tile that is drawn in `box` with these flips. */
static void enter_tile(cairo_t *cr, SlipBox box, SlipGid flips)
{
    static const cairo_matrix_t diagonal = {.yx = 1, .xy = 1};
    cairo_translate(cr, box.x + box.width / 2, box.y + box.height / 2);
    cairo_scale(cr, flips & SLIP_GID_FLIP_X ? -box.width : box.width,
                flips & SLIP_GID_FLIP_Y ? -box.height : box.height);
    if (flips & SLIP_GID_FLIP_DIAGONAL)
        cairo_transform(cr, &diagonal);
    cairo_translate(cr, -0.5, -0.5);
}

static void trace_boxes(const Survey *survey, const SlipTileRef *tile, SlipBox cell)
{
    SlipRect part = {0, 0, survey->map->tile_width, survey->map->tile_height};
    slip_tileset_picture(tile->tileset, tile->id, &part);
    double width = MAX(part.width, 1);
    double height = MAX(part.height, 1);
    bool turned = tile->flips & SLIP_GID_FLIP_DIAGONAL;

    /* A tile of another size stands on the bottom-left corner of its cell. */
    double zoom = survey->frame->camera->zoom;
    SlipBox box = {.width = (turned ? height : width) * zoom,
                   .height = (turned ? width : height) * zoom};
    box.x = cell.x + tile->tileset->tile_offset.x * zoom;
    box.y = cell.y + cell.height - box.height + tile->tileset->tile_offset.y * zoom;
    enter_tile(survey->frame->cr, box, tile->flips);

    for (guint i = 0; i < tile->tile->shapes->objects->len; i++) {
        const SlipObject *shape = tile->tile->shapes->objects->pdata[i];
        if (is_collision_box(shape))
            cairo_rectangle(survey->frame->cr, shape->x / width, shape->y / height,
                            shape->width / width, shape->height / height);
    }
}

static void paint_cells(const Survey *survey, const Footprint *footprint, SlipRect cells)
{
    cairo_t *cr = survey->frame->cr;
    SlipBox box = slip_cells_in_widget(survey->frame, survey->map, survey->offset, cells);
    cairo_save(cr);
    if (!footprint->has_shape) {
        bool is_ledge = footprint->collision == SLIP_COLLISION_ONE_WAY && survey->step == 1;
        cairo_rectangle(cr, box.x, box.y, box.width,
                        is_ledge ? ceil(box.height * LEDGE_THICKNESS) : box.height);
    } else if (is_slope(footprint->collision)) {
        enter_tile(cr, box, footprint->tile.flips);
        cairo_move_to(cr, 0, 1);
        cairo_line_to(cr, footprint->collision == SLIP_COLLISION_SLOPE_UP ? 1 : 0, 0);
        cairo_line_to(cr, 1, 1);
    } else {
        trace_boxes(survey, &footprint->tile, box);
    }
    cairo_restore(cr);
    slip_set_color(cr, colors[footprint->collision], OPACITY);
    cairo_fill(cr);
}

/* Neighbours that fill their cells alike are painted as one run. */
static void paint_row(Survey *survey, const SlipGid *gids, SlipRect row)
{
    int start = 0;
    while (start < row.width) {
        const Footprint *first = footprint_of(survey, gids[start]);
        int end = start + survey->step;
        for (; !first->has_shape && end < row.width; end += survey->step) {
            const Footprint *next = footprint_of(survey, gids[end]);
            if (next->has_shape || next->collision != first->collision)
                break;
        }
        end = MIN(end, row.width);
        if (first->collision != SLIP_COLLISION_NONE)
            paint_cells(survey, first, (SlipRect){row.x + start, row.y, end - start, row.height});
        start = end;
    }
}

static void paint_layer(Survey *survey)
{
    SlipRect cells = slip_visible_cells(survey->frame, survey->map, survey->offset);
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
        g_autoptr(GHashTable) footprints = g_hash_table_new_full(NULL, NULL, NULL, g_free);
        Survey survey = {
            .frame = frame,
            .map = map,
            .layer = layer,
            .offset = slip_layer_effect(layer).offset,
            .step = (int)ceil(SMALLEST_CELL / cell_size),
            .footprints = footprints,
        };
        paint_layer(&survey);
    }
}
