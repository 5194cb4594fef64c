/* Tile layers: which cells a shot visits, in which order, and what each shows. */
#include "scene/scene_private.h"

#include <math.h>

/* Keeps cell coordinates, and the differences between them, inside an int. */
#define FARTHEST_CELL 1e9

static SlipBox tile_reach(const SlipMap *map, const SlipTileset *tileset, guint32 id)
{
    SlipTileLook look = {0};
    look.image = slip_tileset_picture(tileset, id, &look.part);
    SlipPoint size = slip_tile_size(tileset, &look, (SlipPoint){map->tile_width, map->tile_height});
    SlipBox box = {0, map->tile_height - size.y, size.x, size.y};
    return slip_area_union(slip_tile_piece(tileset, &look, 0, box).box,
                           slip_tile_piece(tileset, &look, SLIP_GID_FLIP_DIAGONAL, box).box);
}

SlipBox slip_scene_measure_cell_reach(const SlipMap *map)
{
    SlipBox reach = {0, 0, map->tile_width, map->tile_height};
    reach = slip_area_union(
        reach, (SlipBox){0, map->tile_height - map->tile_width, map->tile_height, map->tile_width});
    for (guint i = 0; i < map->tilesets->len; i++) {
        const SlipTileset *tileset = g_array_index(map->tilesets, SlipTilesetLink, i).tileset;
        if (!tileset)
            continue;
        reach = slip_area_union(reach, tile_reach(map, tileset, 0));
        for (guint j = 0; j < tileset->tiles->len; j++) {
            const SlipTile *tile = g_ptr_array_index(tileset->tiles, j);
            reach = slip_area_union(reach, tile_reach(map, tileset, tile->id));
        }
    }
    return reach;
}

SlipBox slip_scene_cells_reach(const SlipScene *scene, SlipRect cells)
{
    double width = scene->map->tile_width;
    double height = scene->map->tile_height;
    SlipBox reach = scene->cell_reach;
    return (SlipBox){cells.x * width + reach.x, cells.y * height + reach.y,
                     (cells.width - 1) * width + reach.width,
                     (cells.height - 1) * height + reach.height};
}

static const SlipKnownTile *know_tile(SlipScene *scene, SlipGid gid, double time)
{
    guint slot = (gid + (gid >> 29) * 389) & (SLIP_SCENE_KNOWN_TILES - 1);
    SlipKnownTile *known = &scene->known[slot];
    if (known->gid == gid && time >= known->since && time < known->until)
        return known;

    SlipTileRef tile = slip_map_tile(scene->map, gid);
    SlipTileLook look = slip_tile_look(tile.tileset, tile.id, time);
    SlipPoint cell = {scene->map->tile_width, scene->map->tile_height};
    SlipPoint size = slip_tile_size(tile.tileset, &look, cell);
    SlipBox box = {0, cell.y - size.y, size.x, size.y};
    *known = (SlipKnownTile){gid, look.since, look.until,
                             slip_tile_piece(tile.tileset, &look, gid & SLIP_GID_FLAGS, box)};
    return known;
}

/* One axis of a shot of a layer. */
typedef struct {
    double from, to;  /* where a cell must start for its tile to be seen */
    double shift;     /* where cell 0 starts */
    double cell_size; /* like the above, in the map's pixels */
    bool backwards;
} Axis;

static int cell_at(const Axis *axis, double position)
{
    double cell = floor((position - axis->shift) / axis->cell_size);
    return (int)fmin(fmax(cell, -FARTHEST_CELL), FARTHEST_CELL);
}

/* The columns or rows to visit, as ints in drawing order. Zoomed far out, that is one for each
 * pixel, which is why the cost of a shot does not grow with the map. */
static GArray *list_cells(const Axis *axis, double zoom)
{
    GArray *cells = g_array_new(false, false, sizeof(int));
    int last = cell_at(axis, axis->to);
    for (int cell = cell_at(axis, axis->from); cell <= last; cell++) {
        if (axis->cell_size * zoom < 1) {
            double next_pixel = floor((cell * axis->cell_size + axis->shift) * zoom + 0.5);
            /* A centre on the very edge of two cells is painted by the earlier. */
            int covering = cell_at(axis, (next_pixel + 0.5 - 1e-6) / zoom);
            cell = MAX(cell, covering);
        }
        g_array_append_val(cells, cell);
    }

    int *list = (int *)cells->data;
    for (guint i = 0; axis->backwards && i < cells->len / 2; i++) {
        int swapped = list[i];
        list[i] = list[cells->len - 1 - i];
        list[cells->len - 1 - i] = swapped;
    }
    return cells;
}

static void draw_row(SlipScene *scene, const SlipTileGrid *tiles, int row, const GArray *columns,
                     SlipPlacement placement, SlipShot *shot)
{
    double top = (double)row * scene->map->tile_height + placement.shift.y;
    const SlipTileBlock *block = NULL;
    int block_x = G_MININT;

    for (guint i = 0; i < columns->len; i++) {
        int column = g_array_index(columns, int, i);
        if (slip_block_of(column) != block_x) {
            block_x = slip_block_of(column);
            block = slip_tile_grid_block(tiles, block_x, slip_block_of(row));
        }
        if (!block)
            continue;
        SlipGid gid =
            block->cells[slip_within_block(row) * SLIP_BLOCK_SIDE + slip_within_block(column)];
        if ((gid & ~SLIP_GID_FLAGS) == 0)
            continue;

        const SlipKnownTile *known = know_tile(scene, gid, shot->time);
        SlipPiece piece = known->piece;
        piece.box.x += (double)column * scene->map->tile_width + placement.shift.x;
        piece.box.y += top;
        piece.tint = placement.tint;
        piece.blend = placement.blend;
        if (known->until < shot->next_change && slip_box_overlaps(piece.box, shot->area))
            shot->next_change = known->until;
        shot->draw(&piece, shot->data);
    }
}

void slip_scene_draw_tiles(SlipScene *scene, const SlipTileGrid *tiles, SlipPlacement placement,
                           SlipShot *shot)
{
    const SlipMap *map = scene->map;
    SlipRenderOrder order = map->render_order;
    SlipBox area = shot->area;
    SlipBox reach = scene->cell_reach;
    Axis across = {
        .from = area.x - (reach.x + reach.width - map->tile_width),
        .to = area.x + area.width - reach.x,
        .shift = placement.shift.x,
        .cell_size = map->tile_width,
        .backwards = order == SLIP_RENDER_LEFT_DOWN || order == SLIP_RENDER_LEFT_UP,
    };
    Axis down = {
        .from = area.y - (reach.y + reach.height - map->tile_height),
        .to = area.y + area.height - reach.y,
        .shift = placement.shift.y,
        .cell_size = map->tile_height,
        .backwards = order == SLIP_RENDER_RIGHT_UP || order == SLIP_RENDER_LEFT_UP,
    };

    g_autoptr(GArray) columns = list_cells(&across, shot->zoom);
    g_autoptr(GArray) rows = list_cells(&down, shot->zoom);
    for (guint i = 0; i < rows->len; i++)
        draw_row(scene, tiles, g_array_index(rows, int, i), columns, placement, shot);
}

void slip_scene_draw_stamp(SlipScene *scene, SlipRect cells, const SlipGid *gids,
                           SlipPlacement placement, SlipShot *shot)
{
    g_autoptr(SlipTileGrid) tiles = slip_tile_grid_new();
    for (int row = 0; row < cells.height; row++)
        slip_tile_grid_set_row(tiles, cells.x, cells.y + row, cells.width,
                               gids + (size_t)row * cells.width);
    slip_scene_draw_tiles(scene, tiles, placement, shot);
}
