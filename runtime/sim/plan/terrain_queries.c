/* Questions about the pieces of a terrain in some area. */
#include "sim/plan/terrain.h"

/* A question that is put to each piece in an area. */
typedef struct Query Query;
struct Query {
    const SlipTerrain *terrain;
    SlipEdges area;
    void (*ask)(Query *query, const SlipTerrainPiece *piece);
    double lowest; /* an answer may raise this y, below which no cell is asked */

    SlipCollisionTest counts;
    SlipCollision found;
    SlipPieceVisit visit;
    void *data;
};

static void ask_cell(Query *query, int column, int row)
{
    const SlipTerrain *terrain = query->terrain;
    const SlipTerrainBlock *block =
        slip_terrain_block(terrain, slip_cell_block_of(column), slip_cell_block_of(row));
    if (!block->cells)
        return;
    SlipCellShape shape = terrain->shapes.items[block->cells[slip_cell_place(column, row)]];
    for (uint32_t i = 0; i < shape.count; i++) {
        SlipTerrainPiece piece =
            slip_piece_shift(terrain->pieces.items[shape.first + i], (SlipPoint){column, row});
        query->ask(query, &piece);
    }
}

static void ask_object_piece(uint32_t number, void *data)
{
    Query *query = data;
    query->ask(query, &query->terrain->object_pieces.items[number]);
}

static Query run_query(Query query)
{
    SlipEdges bounds = query.terrain->cell_bounds;
    SlipEdges area = query.area;
    int left = slip_cell_of(MAX(area.left, bounds.left));
    int right = slip_cell_of(MIN(area.right, bounds.right - 1));
    int bottom = slip_cell_of(MIN(area.bottom, bounds.bottom - 1));
    query.lowest = INFINITY;
    for (int row = slip_cell_of(MAX(area.top, bounds.top)); row <= bottom && row <= query.lowest;
         row++) {
        for (int column = left; column <= right; column++)
            ask_cell(&query, column, row);
    }
    if (query.terrain->object_areas)
        slip_area_index_visit(query.terrain->object_areas, area, ask_object_piece, &query);
    return query;
}

static void ask_visitor(Query *query, const SlipTerrainPiece *piece)
{
    query->visit(piece, query->data);
}

void slip_terrain_visit(const SlipTerrain *terrain, SlipEdges area, SlipPieceVisit visit,
                        void *data)
{
    run_query((Query){
        .terrain = terrain, .area = area, .ask = ask_visitor, .visit = visit, .data = data});
}

static void ask_at(Query *query, const SlipTerrainPiece *piece)
{
    if (piece->collision != SLIP_COLLISION_NONE &&
        slip_piece_holds(piece, (SlipPoint){query->area.left, query->area.top}))
        query->found = piece->collision;
}

SlipCollision slip_terrain_at(const SlipTerrain *terrain, SlipPoint point)
{
    SlipEdges area = {point.x, point.y, point.x, point.y};
    return run_query((Query){.terrain = terrain, .area = area, .ask = ask_at}).found;
}

static void ask_overlap(Query *query, const SlipTerrainPiece *piece)
{
    if (query->counts(piece->collision) && slip_piece_overlaps(piece, query->area)) {
        query->found = piece->collision;
        query->lowest = -INFINITY;
    }
}

bool slip_terrain_overlaps(const SlipTerrain *terrain, SlipEdges box, SlipCollisionTest counts)
{
    Query query = {.terrain = terrain, .area = box, .ask = ask_overlap, .counts = counts};
    return run_query(query).found != SLIP_COLLISION_NONE;
}

static void ask_lasting_overlap(Query *query, const SlipTerrainPiece *piece)
{
    if (slip_piece_surface(query->terrain, piece)->source == SLIP_NONE)
        ask_overlap(query, piece);
}

bool slip_terrain_always_overlaps(const SlipTerrain *terrain, SlipEdges box,
                                  SlipCollisionTest counts)
{
    Query query = {.terrain = terrain, .area = box, .ask = ask_lasting_overlap, .counts = counts};
    return run_query(query).found != SLIP_COLLISION_NONE;
}

static void ask_ladder(Query *query, const SlipTerrainPiece *piece)
{
    if (piece->collision == SLIP_COLLISION_LADDER)
        ask_at(query, piece);
}

static bool is_ladder_top(const Query *query, const SlipTerrainPiece *piece)
{
    if (piece->collision != SLIP_COLLISION_LADDER)
        return false;
    SlipEdges rung = slip_edges_around(slip_ladder_next_rung(piece, query->area), (SlipPoint){0});
    Query above = {.terrain = query->terrain, .area = rung, .ask = ask_ladder};
    return run_query(above).found == SLIP_COLLISION_NONE;
}

static void ask_floor(Query *query, const SlipTerrainPiece *piece)
{
    SlipEdges area = query->area;
    double top = slip_piece_top(piece, area.left, area.right);
    if (slip_piece_spans(piece, area) && top >= area.top && top <= area.bottom &&
        (slip_collision_bears_weight(piece->collision) || is_ladder_top(query, piece)))
        query->lowest = MIN(query->lowest, top);
}

double slip_terrain_floor(const SlipTerrain *terrain, SlipEdges area)
{
    return run_query((Query){.terrain = terrain, .area = area, .ask = ask_floor}).lowest;
}
