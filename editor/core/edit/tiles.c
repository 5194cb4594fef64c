#include "core/edit/tiles.h"

#include "core/document/swap.h"

#include <string.h>

typedef struct {
    int x, y;             /* in blocks */
    SlipTileBlock *block; /* NULL stands for an empty one */
} Slot;

/* A finished batch is its own swap. */
struct SlipTileBatch {
    SlipSwap swap;
    guint32 layer_id;
    GHashTable *slots; /* a set of Slot */
    SlipRect cells;    /* around all that differ */

    /* Until it is finished. */
    SlipDocument *document;
    const SlipLayer *layer;
    Slot *last_slot;
};

static guint hash_slot(const void *data)
{
    const Slot *slot = data;
    return (guint)slot->x * 8191U + (guint)slot->y;
}

static gboolean slots_equal(const void *a, const void *b)
{
    return ((const Slot *)a)->x == ((const Slot *)b)->x &&
           ((const Slot *)a)->y == ((const Slot *)b)->y;
}

static void free_slot(void *data)
{
    g_free(((Slot *)data)->block);
    g_free(data);
}

static void trade_slot(void *key, void *value, void *grid)
{
    Slot *slot = key;
    slot->block = slip_tile_grid_swap_block(grid, slot->x, slot->y, slot->block);
}

static void apply_tiles(SlipSwap *swap, SlipDocument *document, SlipChange *change)
{
    SlipTileBatch *self = (SlipTileBatch *)swap;
    SlipLayer *layer = slip_map_find_layer(slip_swap_map(document), self->layer_id);
    SlipTileChange touched = {self->layer_id, self->cells};

    g_hash_table_foreach(self->slots, trade_slot, layer->tiles);
    change->kinds |= SLIP_CHANGED_TILES;
    g_array_append_val(change->tiles, touched);
}

static void clear_tiles(SlipSwap *swap)
{
    g_hash_table_unref(((SlipTileBatch *)swap)->slots);
}

static gboolean adopt_slot(void *slot, void *value, void *slots)
{
    return !g_hash_table_contains(slots, slot) && g_hash_table_add(slots, slot);
}

/* However long a stroke is, it keeps one copy of each block. */
static bool absorb_tiles(SlipSwap *swap, SlipSwap *later)
{
    SlipTileBatch *self = (SlipTileBatch *)swap;
    SlipTileBatch *other = (SlipTileBatch *)later;
    if (self->layer_id != other->layer_id)
        return false;

    g_hash_table_foreach_steal(other->slots, adopt_slot, self->slots);
    self->cells = slip_rect_union(self->cells, other->cells);
    return true;
}

static const SlipSwapKind tile_swap = {apply_tiles, clear_tiles, absorb_tiles};

SlipTileBatch *slip_tile_batch_new(SlipDocument *document, guint32 layer_id)
{
    SlipTileBatch *batch = g_new0(SlipTileBatch, 1);

    batch->swap.kind = &tile_swap;
    batch->layer_id = layer_id;
    batch->document = document;
    batch->layer = slip_document_layer(document, layer_id);
    batch->slots = g_hash_table_new_full(hash_slot, slots_equal, free_slot, NULL);
    g_assert(batch->layer && batch->layer->kind == SLIP_LAYER_TILES);
    return batch;
}

static Slot *add_slot(SlipTileBatch *batch, Slot place)
{
    const SlipTileBlock *block = slip_tile_grid_block(batch->layer->tiles, place.x, place.y);
    Slot *slot = g_memdup2(&place, sizeof place);

    slot->block = block ? g_memdup2(block, sizeof *block) : g_new0(SlipTileBlock, 1);
    slot->block->x = place.x;
    slot->block->y = place.y;
    g_hash_table_add(batch->slots, slot);
    return slot;
}

/* The batch's own cells from (x, y) to the right edge of that block. */
static SlipGid *own_cells(SlipTileBatch *batch, int x, int y)
{
    Slot place = {slip_block_of(x), slip_block_of(y), NULL};
    Slot *slot = batch->last_slot;

    if (!slot || !slots_equal(slot, &place))
        slot = g_hash_table_lookup(batch->slots, &place);
    batch->last_slot = slot ? slot : add_slot(batch, place);
    return &batch->last_slot->block
                ->cells[slip_within_block(y) * SLIP_BLOCK_SIDE + slip_within_block(x)];
}

void slip_tile_batch_set(SlipTileBatch *batch, int x, int y, SlipGid gid)
{
    *own_cells(batch, x, y) = gid;
    batch->cells = slip_rect_union(batch->cells, (SlipRect){x, y, 1, 1});
}

void slip_tile_batch_lay(SlipTileBatch *batch, SlipRect run, const SlipGid *gids)
{
    for (int done = 0; done < run.width;) {
        int count = MIN(run.width - done, SLIP_BLOCK_SIDE - slip_within_block(run.x + done));
        SlipGid *cells = own_cells(batch, run.x + done, run.y);

        if (!gids)
            memset(cells, 0, sizeof *cells * count);
        for (int i = 0; gids && i < count; i++)
            cells[i] = gids[done + i] ? gids[done + i] : cells[i];
        done += count;
    }
    batch->cells = slip_rect_union(batch->cells, run);
}

void slip_tile_batch_erase(SlipTileBatch *batch, const SlipRegion *region)
{
    for (guint i = 0; i < region->len; i++)
        slip_tile_batch_lay(batch, g_array_index(region, SlipRect, i), NULL);
}

void slip_tile_batch_shift(SlipTileBatch *batch, const SlipRegion *region, SlipCell shift,
                           SlipRect area, bool keep_originals)
{
    if (!keep_originals)
        slip_tile_batch_erase(batch, region);

    for (guint i = 0; i < region->len; i++) {
        SlipRect from = g_array_index(region, SlipRect, i);
        SlipRect to = slip_rect_intersection(
            (SlipRect){from.x + shift.x, from.y + shift.y, from.width, 1}, area);
        g_autofree SlipGid *gids = g_new(SlipGid, to.width);

        slip_tile_grid_get_row(batch->layer->tiles, to.x - shift.x, from.y, to.width, gids);
        slip_tile_batch_lay(batch, to, gids);
    }
}

/* Lets go of a block that ended up empty, and tells whether the layer already has the same. */
static gboolean settle_slot(void *key, void *value, void *grid)
{
    static const SlipTileBlock empty;
    Slot *slot = key;
    const SlipTileBlock *before = slip_tile_grid_block(grid, slot->x, slot->y);

    if (memcmp(slot->block->cells, before ? before->cells : empty.cells, sizeof empty.cells) == 0)
        return TRUE;
    if (memcmp(slot->block->cells, empty.cells, sizeof empty.cells) == 0)
        g_clear_pointer(&slot->block, g_free);
    return FALSE;
}

void slip_tile_batch_finish(SlipTileBatch *batch)
{
    g_hash_table_foreach_remove(batch->slots, settle_slot, batch->layer->tiles);
    if (g_hash_table_size(batch->slots) > 0) {
        slip_document_swap(batch->document, &batch->swap);
        return;
    }
    g_hash_table_unref(batch->slots);
    g_free(batch);
}
