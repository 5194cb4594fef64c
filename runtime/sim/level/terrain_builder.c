#include "sim/level/terrain_builder.h"

#define LARGE_PIECE 16     /* square tiles */
#define MOST_CROWDING 8192 /* the area of a piece, times the pieces in the cell at its middle */

/* A shape with one more piece. */
typedef struct {
    guint shape;
    SlipTerrainPiece piece;
    guint result;
} Addition;

struct SlipTerrainBuilder {
    const SlipMap *map;
    SlipTerrain *terrain;
    SlipSurfaceTable *surfaces;
    SlipTileGrid *cells; /* until they are the terrain's */
    SlipEdges clip;
    GHashTable *additions; /* a set of Addition */
    Addition latest;       /* neighbouring cells are mostly alike */

    const SlipLayer *layer;
    GHashTable *pieces_by_gid; /* in that layer: GArray of SlipShapePiece */
    SlipGid latest_gid;
    GArray *latest_pieces; /* of that gid, or NULL */
};

static int sign_of(double number)
{
    return (number > 0) - (number < 0);
}

/* This is part of a level's identity, so a rectangle and a slope tile must keep their hashes. */
static void hash_piece(SlipHash *hash, const SlipTerrainPiece *piece)
{
    double top = piece->top_slope;
    double bottom = piece->bottom_slope;
    slip_hash_edges(hash, piece->edges);
    slip_hash_integer(hash, piece->collision);
    slip_hash_integer(hash, top != 0 ? 1 - 3 * sign_of(top) : 3 * sign_of(bottom) - (bottom != 0));
    if ((top != 0 && bottom != 0) || (top + bottom != 0 && fabs(top + bottom) != 1))
        slip_hash_point(hash, (SlipPoint){top, bottom});
}

static guint hash_addition(const void *key)
{
    const Addition *addition = key;
    SlipHash hash = (SlipHash)addition->piece.surface << 32 | addition->shape;
    hash_piece(&hash, &addition->piece);
    return (guint)hash;
}

static gboolean additions_equal(const void *a, const void *b)
{
    const Addition *first = a;
    const Addition *second = b;
    return first->shape == second->shape && slip_pieces_equal(&first->piece, &second->piece);
}

static const SlipTerrainPiece *piece_at(const SlipTerrain *terrain, guint index)
{
    return &terrain->pieces.items[index];
}

SlipCells slip_cells_of_grid(const SlipTileGrid *grid)
{
    G_STATIC_ASSERT(SLIP_CELL_BLOCK_SIDE == SLIP_BLOCK_SIDE);
    g_autoptr(GPtrArray) blocks = slip_tile_grid_blocks(grid);
    SlipCells cells = {0};
    SLIP_ARRAY_RESIZE(cells, blocks->len);
    for (guint i = 0; i < cells.count; i++) {
        const SlipTileBlock *block = blocks->pdata[i];
        cells.items[i].x = block->x;
        cells.items[i].y = block->y;
        memcpy(cells.items[i].cells, block->cells, sizeof block->cells);
    }
    return cells;
}

SlipTerrainBuilder *slip_terrain_builder_new(const SlipMap *map, SlipConditionFinder conditions)
{
    SlipTerrain *terrain = slip_allocate(1, sizeof *terrain);
    SLIP_ARRAY_ADD(terrain->shapes, (SlipCellShape){0});

    SlipTerrainBuilder *builder = g_new0(SlipTerrainBuilder, 1);
    builder->map = map;
    builder->terrain = terrain;
    builder->surfaces = slip_surface_table_new(terrain, conditions);
    builder->cells = slip_tile_grid_new();
    builder->clip = SLIP_EVERYWHERE;
    builder->additions = g_hash_table_new_full(hash_addition, additions_equal, g_free, NULL);
    builder->pieces_by_gid = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
    return builder;
}

void slip_terrain_builder_clip(SlipTerrainBuilder *builder, SlipEdges area)
{
    builder->clip = area;
}

static guint make_shape(SlipTerrain *terrain, guint base, const SlipTerrainPiece *added)
{
    SlipCellShape old = terrain->shapes.items[base];
    for (guint i = 0; i < old.count; i++) {
        if (slip_pieces_equal(piece_at(terrain, old.first + i), added))
            return base;
    }

    /* Shapes may share pieces, so the latest one grows without being copied. */
    SlipCellShape shape = {old.first, old.count + 1};
    if (old.first + old.count != terrain->pieces.count) {
        shape.first = terrain->pieces.count;
        for (guint i = 0; i < old.count; i++) {
            SlipTerrainPiece piece = *piece_at(terrain, old.first + i);
            SLIP_ARRAY_ADD(terrain->pieces, piece);
        }
    }
    SLIP_ARRAY_ADD(terrain->pieces, *added);
    SLIP_ARRAY_ADD(terrain->shapes, shape);
    return terrain->shapes.count - 1;
}

static void add_to_cell(SlipTerrainBuilder *builder, int x, int y, SlipTerrainPiece piece)
{
    SlipTerrain *terrain = builder->terrain;
    Addition addition = {slip_tile_grid_get(builder->cells, x, y), piece, 0};
    if (!additions_equal(&addition, &builder->latest)) {
        const Addition *known = g_hash_table_lookup(builder->additions, &addition);
        addition.result = known ? known->result : make_shape(terrain, addition.shape, &piece);
        if (!known)
            g_hash_table_add(builder->additions, g_memdup2(&addition, sizeof addition));
        builder->latest = addition;
    }
    slip_tile_grid_set(builder->cells, x, y, builder->latest.result);
}

/* Large tiles that are painted close together would pile thousands of pieces into each cell. */
static bool would_crowd_cells(const SlipTerrainBuilder *builder, SlipEdges edges)
{
    SlipBox box = slip_box_of(edges);
    if (box.width * box.height <= LARGE_PIECE)
        return false;
    SlipPoint middle = slip_box_middle(box);
    guint shape =
        slip_tile_grid_get(builder->cells, slip_cell_of(middle.x), slip_cell_of(middle.y));
    return builder->terrain->shapes.items[shape].count * box.width * box.height >= MOST_CROWDING;
}

/* A piece that is offset or oversized goes whole into every cell that it reaches. A line along the
 * side of a cell is in that cell. */
static void add_piece(SlipTerrainBuilder *builder, int x, int y, const SlipTerrainPiece *piece)
{
    const SlipEdges *edges = &piece->edges;
    SlipTerrainPiece placed = slip_piece_shift(*piece, (SlipPoint){x, y});
    if (!slip_edges_touch(placed.edges, builder->clip))
        return;
    if (would_crowd_cells(builder, placed.edges)) {
        SLIP_ARRAY_ADD(builder->terrain->object_pieces, placed);
        return;
    }

    int top = slip_cell_of(edges->top);
    int left = slip_cell_of(edges->left);
    for (int row = top; row == top || row < edges->bottom; row++) {
        for (int column = left; column == left || column < edges->right; column++)
            add_to_cell(builder, x + column, y + row,
                        slip_piece_shift(*piece, (SlipPoint){-column, -row}));
    }
}

static void add_shape(SlipTerrainBuilder *builder, const SlipObjectShape *shape, SlipPoint origin)
{
    SlipItem source = slip_object_item(builder->map, shape->layer, shape->object);
    slip_surface_table_add(builder->surfaces, source, shape->pieces);
    for (guint i = 0; i < shape->pieces->len; i++) {
        SlipTerrainPiece piece = slip_piece_shift(
            g_array_index(shape->pieces, SlipShapePiece, i).piece, slip_scale(origin, -1));
        if (slip_edges_touch(piece.edges, builder->clip))
            SLIP_ARRAY_ADD(builder->terrain->object_pieces, piece);
    }
}

void slip_terrain_builder_add_shapes(SlipTerrainBuilder *builder, const GArray *shapes,
                                     const SlipDesign *design, const SlipPlaced *chunk,
                                     SlipPoint origin)
{
    for (guint i = 0; i < shapes->len; i++) {
        const SlipObjectShape *shape = &g_array_index(shapes, SlipObjectShape, i);
        if (slip_shape_belongs_to(shape, design, chunk))
            add_shape(builder, shape, origin);
    }
}

void slip_terrain_builder_add(SlipTerrainBuilder *builder, const SlipLayer *layer, int x, int y,
                              SlipGid gid)
{
    if (layer != builder->layer) {
        builder->layer = layer;
        builder->latest_pieces = NULL;
        g_hash_table_remove_all(builder->pieces_by_gid);
    }
    GArray *pieces = builder->latest_pieces;
    if (!pieces || gid != builder->latest_gid)
        pieces = g_hash_table_lookup(builder->pieces_by_gid, GUINT_TO_POINTER(gid));
    if (!pieces) {
        pieces = slip_tile_pieces(builder->map, layer, gid);
        slip_surface_table_add(builder->surfaces, slip_layer_item(builder->map, layer), pieces);
        g_hash_table_insert(builder->pieces_by_gid, GUINT_TO_POINTER(gid), pieces);
    }
    builder->latest_gid = gid;
    builder->latest_pieces = pieces;
    for (guint i = 0; i < pieces->len; i++)
        add_piece(builder, x, y, &g_array_index(pieces, SlipShapePiece, i).piece);
}

SlipTerrain *slip_terrain_builder_finish(SlipTerrainBuilder *builder)
{
    SlipTerrain *terrain = builder->terrain;
    terrain->cells = slip_cells_of_grid(builder->cells);
    slip_terrain_index(terrain);
    slip_surface_table_free(builder->surfaces);
    slip_tile_grid_free(builder->cells);
    g_hash_table_unref(builder->additions);
    g_hash_table_unref(builder->pieces_by_gid);
    g_free(builder);
    return terrain;
}

static void hash_with_surface(SlipHash *hash, const SlipTerrain *terrain,
                              const SlipTerrainPiece *piece)
{
    hash_piece(hash, piece);
    if (piece->surface != 0)
        slip_hash_integer(hash, slip_surface_hash(slip_piece_surface(terrain, piece)));
}

SlipHash slip_terrain_hash(const SlipTerrain *terrain)
{
    g_autofree SlipHash *shape_hashes = g_new0(SlipHash, terrain->shapes.count);
    for (guint i = 0; i < terrain->shapes.count; i++) {
        SlipCellShape shape = terrain->shapes.items[i];
        for (guint j = 0; j < shape.count; j++)
            hash_with_surface(&shape_hashes[i], terrain, piece_at(terrain, shape.first + j));
    }

    SlipHash hash = 0;
    for (guint i = 0; i < terrain->cells.count; i++) {
        const SlipCellBlock *block = &terrain->cells.items[i];
        slip_hash_point(&hash, (SlipPoint){block->x, block->y});
        for (size_t cell = 0; cell < G_N_ELEMENTS(block->cells); cell++) {
            if (block->cells[cell])
                slip_hash_integer(&hash, shape_hashes[block->cells[cell]] + cell);
        }
    }
    for (guint i = 0; i < terrain->object_pieces.count; i++)
        hash_with_surface(&hash, terrain, &terrain->object_pieces.items[i]);
    return hash;
}
