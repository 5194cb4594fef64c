#include "tiled/chunks.h"

#define SMALLEST_CHUNK_SIDE 4
#define LARGEST_CHUNK_SIDE 256

static int floor_to(int number, int step)
{
    return number - ((number % step) + step) % step;
}

static int compare_chunks(const void *a, const void *b)
{
    const SlipRect *first = a, *second = b;

    return first->y != second->y ? first->y - second->y : first->x - second->x;
}

GArray *slip_list_chunks(const SlipMap *map, const SlipTileGrid *grid)
{
    int width = CLAMP(map->chunk_width, SMALLEST_CHUNK_SIDE, LARGEST_CHUNK_SIDE);
    int height = CLAMP(map->chunk_height, SMALLEST_CHUNK_SIDE, LARGEST_CHUNK_SIDE);
    g_autoptr(GPtrArray) blocks = slip_tile_grid_blocks(grid);
    g_autoptr(GArray) found = g_array_new(false, false, sizeof(SlipRect));
    GArray *chunks = g_array_new(false, false, sizeof(SlipRect));

    for (guint i = 0; i < blocks->len; i++) {
        const SlipTileBlock *block = blocks->pdata[i];

        for (int cell = 0; cell < (int)G_N_ELEMENTS(block->cells); cell++) {
            if (!block->cells[cell])
                continue;

            int x = block->x * SLIP_BLOCK_SIDE + cell % SLIP_BLOCK_SIDE;
            int y = block->y * SLIP_BLOCK_SIDE + cell / SLIP_BLOCK_SIDE;
            SlipRect chunk = {floor_to(x, width), floor_to(y, height), width, height};
            g_array_append_val(found, chunk);
            /* The rest of this chunk's row has nothing new to say. */
            cell += MIN(chunk.x + width - x, SLIP_BLOCK_SIDE - slip_within_block(x)) - 1;
        }
    }

    g_array_sort(found, compare_chunks);
    for (guint i = 0; i < found->len; i++) {
        const SlipRect *chunk = &g_array_index(found, SlipRect, i);

        if (i == 0 || compare_chunks(chunk, chunk - 1) != 0)
            g_array_append_vals(chunks, chunk, 1);
    }
    return chunks;
}
