/* Tiles, in cells and as objects. */
#include "sim/draw/drawing.h"

#include <limits.h>

#define RECENT_TILES 64

static const SlipTileFramePlan *frame_at(const SlipLevel *level, const SlipTilePlan *tile,
                                         double time)
{
    const SlipTileFramePlan *frame = &level->tile_frames.items[tile->frames.first];
    uint64_t cycle = frame[tile->frames.count - 1].end;
    if (cycle == 0)
        return frame;
    for (uint64_t now = (uint64_t)slip_tile_clock(time) % cycle; now >= frame->end;)
        frame++;
    return frame;
}

/* With NULL `room`, as it lies in the cell at (0, 0). */
static SlipDrawItem tile_item(const SlipLevel *level, uint32_t index, uint32_t flips,
                              const SlipBox *room, double time)
{
    const SlipTilePlan *tile = &level->tiles.items[index];
    const SlipTileFramePlan *frame = frame_at(level, tile, time);
    SlipPoint picture = {frame->part.width, frame->part.height};
    SlipBox box = room ? *room : slip_tile_room(tile->fit, picture, level->scenery.grid.cell);
    return (SlipDrawItem){
        .asset = frame->asset,
        .part = frame->part,
        .flips = flips,
        .box = slip_tile_box(tile->fit, picture, flips & SLIP_FLIP_DIAGONAL, box),
        .tint = SLIP_WHITE,
    };
}

SlipDrawItem slip_prop_item(const SlipLevel *level, const SlipPropPlan *prop, double time)
{
    SlipDrawItem item = tile_item(level, prop->tile, prop->flips, &prop->box, time);
    item.rotation = prop->rotation;
    item.pivot = prop->pivot;
    return item;
}

/* One pass over a grid of cells. Most repeat a tile that was drawn lately. */
typedef struct {
    const SlipDrawing *drawing;
    SlipLayerStyle style;
    SlipCellList columns, rows;

    /* Where its tiles may have gaps: the layer as a source, and the first cell of its chunk. */
    SlipHandle chunk;
    SlipPart corner;

    uint32_t recent_gids[RECENT_TILES];
    SlipDrawItem recent_items[RECENT_TILES];
} Pass;

static void begin_pass(Pass *pass, const SlipDrawing *drawing, SlipLayerStyle style,
                       SlipCellLimits limits)
{
    SlipBox area = drawing->request->area;
    const SlipGridLayout *grid = &drawing->level->scenery.grid;
    pass->drawing = drawing;
    pass->style = style;
    pass->columns = slip_columns_in(grid, limits, style.shift, area, drawing->request->zoom);
    pass->rows = slip_rows_in(grid, limits, style.shift, area, drawing->request->zoom);
    pass->chunk = (SlipHandle){0};
    pass->corner = (SlipPart){.source = SLIP_NONE};
    memset(pass->recent_gids, 0, sizeof pass->recent_gids);
}

static void heed_gaps(Pass *pass, const SlipTerrain *terrain, SlipPoint corner)
{
    if (pass->drawing->world->gaps.count == 0)
        return;
    int source = slip_terrain_find_source(terrain, (SlipPartSource){.id = pass->style.layer_id});
    pass->corner = (SlipPart){source, slip_cell_of(corner.x), slip_cell_of(corner.y)};
}

static void end_pass(Pass *pass)
{
    free(pass->columns.items);
    free(pass->rows.items);
}

static int compare_gids(const void *a, const void *b)
{
    uint32_t first = ((const SlipGidPlan *)a)->gid;
    uint32_t second = ((const SlipGidPlan *)b)->gid;
    return (first > second) - (first < second);
}

/* NULL for a cell that shows nothing. */
static const SlipDrawItem *find_item(Pass *pass, uint32_t gid)
{
    const SlipLevel *level = pass->drawing->level;
    SlipGidPlan wanted = {.gid = gid & ~SLIP_FLIP_BITS};
    if (wanted.gid == 0 || level->gids.count == 0)
        return NULL;
    SlipDrawItem *item = &pass->recent_items[gid % RECENT_TILES];
    if (pass->recent_gids[gid % RECENT_TILES] == gid)
        return item;

    const SlipGidPlan *plan =
        bsearch(&wanted, level->gids.items, level->gids.count, sizeof wanted, compare_gids);
    if (!plan)
        return NULL;
    pass->recent_gids[gid % RECENT_TILES] = gid;
    *item = tile_item(level, plan->tile, gid & SLIP_FLIP_BITS, NULL, pass->drawing->time);
    item->tint = pass->style.tint;
    item->blend = pass->style.blend;
    item->layer_id = pass->style.layer_id;
    return item;
}

static void draw_cell(Pass *pass, int column, int row, uint32_t gid)
{
    const SlipDrawItem *at_origin = find_item(pass, gid);
    if (!at_origin)
        return;
    SlipPoint cell = pass->drawing->level->scenery.grid.cell;
    SlipDrawItem item = *at_origin;
    item.box.x += column * cell.x + pass->style.shift.x;
    item.box.y += row * cell.y + pass->style.shift.y;
    SlipPart part = {pass->corner.source, column - pass->corner.x, row - pass->corner.y};
    if (part.source == SLIP_NONE || slip_restyle_part(pass->drawing, pass->chunk, part, &item))
        slip_drawing_add(pass->drawing, &item);
}

static void draw_row(Pass *pass, const SlipCells *cells, int row)
{
    const SlipCellBlock *block = NULL;
    for (uint32_t i = 0; i < pass->columns.count; i++) {
        int column = pass->columns.items[i];
        if (i == 0 || slip_cell_block_of(column) != slip_cell_block_of(pass->columns.items[i - 1]))
            block = slip_cells_block(cells, column, row);
        if (block)
            draw_cell(pass, column, row, block->cells[slip_cell_place(column, row)]);
    }
}

#define NO_CELLS ((SlipCellLimits){INT_MAX, INT_MAX, INT_MIN, INT_MIN})

/* Widened to hold the square of `side` cells from (x, y). */
static SlipCellLimits widened(SlipCellLimits limits, int x, int y, int side)
{
    return (SlipCellLimits){MIN(limits.left, x), MIN(limits.top, y),
                            MAX(limits.right, x + (side - 1)), MAX(limits.bottom, y + (side - 1))};
}

static SlipCellLimits limits_of(const SlipCells *cells)
{
    const int side = SLIP_CELL_BLOCK_SIDE;
    SlipCellLimits limits = NO_CELLS;
    for (uint32_t i = 0; i < cells->count; i++)
        limits = widened(limits, cells->items[i].x * side, cells->items[i].y * side, side);
    return limits;
}

void slip_draw_cells(const SlipDrawing *drawing, const SlipCells *cells, SlipLayerStyle style)
{
    bool reaches_far = slip_grid_reaches_far(&drawing->level->scenery.grid);
    Pass pass;
    begin_pass(&pass, drawing, style, reaches_far ? limits_of(cells) : SLIP_ANY_CELLS);
    heed_gaps(&pass, drawing->level->terrain, (SlipPoint){0, 0});
    for (uint32_t i = 0; i < pass.rows.count; i++)
        draw_row(&pass, cells, pass.rows.items[i]);
    end_pass(&pass);
}

static int compare_cells(const void *a, const void *b)
{
    const SlipChunkTile *first = a;
    const SlipChunkTile *second = b;
    if (first->y != second->y)
        return first->y < second->y ? -1 : 1;
    return (first->x > second->x) - (first->x < second->x);
}

/* They lie together among the chunk's tiles, row by row. */
static SlipSpan tiles_of_layer(const SlipChunkTiles *chunk, uint32_t layer_id)
{
    uint32_t first = 0;
    while (first < chunk->tile_count && chunk->tiles[first].layer_id != layer_id)
        first++;
    uint32_t end = first;
    while (end < chunk->tile_count && chunk->tiles[end].layer_id == layer_id)
        end++;
    return (SlipSpan){first, end - first};
}

void slip_draw_chunk_tiles(const SlipDrawing *drawing, const SlipActor *actor, SlipLayerStyle style)
{
    const SlipChunkTiles *chunk = slip_level_chunk(drawing->level, actor->entity.chunk);
    SlipSpan taken = tiles_of_layer(chunk, style.layer_id);
    if (taken.count == 0)
        return;

    SlipCellLimits limits = NO_CELLS;
    for (uint32_t i = taken.first; i < taken.first + taken.count; i++)
        limits = widened(limits, chunk->tiles[i].x, chunk->tiles[i].y, 1);

    Pass pass;
    begin_pass(&pass, drawing, style, limits);
    pass.chunk = actor->entity.handle;
    if (pass.chunk.id != 0)
        heed_gaps(&pass, slip_chunk_plan(drawing->level, actor->entity.chunk)->terrain,
                  (SlipPoint){chunk->source.x, chunk->source.y});
    for (uint32_t row = 0; row < pass.rows.count; row++) {
        SlipChunkTile wanted = {.y = pass.rows.items[row]};
        for (uint32_t column = 0; column < pass.columns.count; column++) {
            wanted.x = pass.columns.items[column];
            const SlipChunkTile *tile = bsearch(&wanted, chunk->tiles + taken.first, taken.count,
                                                sizeof wanted, compare_cells);
            if (tile)
                draw_cell(&pass, tile->x, tile->y, tile->gid);
        }
    }
    end_pass(&pass);
}
