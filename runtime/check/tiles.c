/* Cells, tile objects and tile animations that name a tile which no tileset has, and painted tiles
 * with a `When`. */
#include "check/checks.h"

static bool exists(SlipTileRef tile)
{
    SlipRect part;
    return tile.tileset && slip_tileset_picture(tile.tileset, tile.id, &part);
}

/* The level lists the gids that its cells hold, which spares a look at each cell of a sound map. */
static GHashTable *find_missing_gids(const SlipCheck *check)
{
    GHashTable *missing = g_hash_table_new(NULL, NULL);
    for (uint32_t i = 0; i < check->level->gids.count; i++) {
        SlipGid gid = check->level->gids.items[i].gid;
        if (!exists(slip_map_tile(check->design->map, gid)))
            g_hash_table_add(missing, GUINT_TO_POINTER(gid));
    }
    return missing;
}

static void check_cells(SlipCheck *check, const SlipLayer *layer, GHashTable *missing)
{
    g_autoptr(GPtrArray) blocks = slip_tile_grid_blocks(layer->tiles);
    guint count = 0;
    SlipGid first = 0;
    int x = 0, y = 0;
    for (guint b = 0; b < blocks->len; b++) {
        const SlipTileBlock *block = blocks->pdata[b];
        for (int i = 0; i < SLIP_BLOCK_SIDE * SLIP_BLOCK_SIDE; i++) {
            SlipGid gid = block->cells[i] & ~SLIP_GID_FLAGS;
            if (gid == 0 || !g_hash_table_contains(missing, GUINT_TO_POINTER(gid)) || count++ > 0)
                continue;
            first = gid;
            x = block->x * SLIP_BLOCK_SIDE + i % SLIP_BLOCK_SIDE;
            y = block->y * SLIP_BLOCK_SIDE + i / SLIP_BLOCK_SIDE;
        }
    }
    if (count == 0)
        return;
    slip_check_warn(
        check, (SlipPlace){check->design->map->path, layer->line}, NULL,
        g_dngettext(GETTEXT_PACKAGE,
                    "%u cell of the layer “%s” has a tile that no tileset has: the gid "
                    "%u, at %d, %d. Paint over it, or put back the tileset’s full image.",
                    "%u cells of the layer “%s” have tiles that no tileset has, such as "
                    "the gid %u, at %d, %d. Paint over them, or put back the tileset’s "
                    "full image.",
                    count),
        count, layer->name, first, x, y);
}

static void check_object(SlipCheck *check, const SlipObject *object)
{
    const SlipMap *map = check->design->map;
    SlipGid gid = object->gid || !object->template ? object->gid : object->template->object->gid;
    gid &= ~SLIP_GID_FLAGS;
    if (gid == 0 || exists(slip_map_object_tile(map, object)))
        return;
    SlipProblem *problem = slip_check_warn_once(
        check, (SlipPlace){map->path, object->line}, NULL,
        _("This object has the gid %u, which no tileset has. Give it another tile."), gid);
    if (problem)
        problem->object_id = object->id;
}

static void check_animations(SlipCheck *check, const SlipTileset *tileset)
{
    const char *file = tileset->path ? tileset->path : check->design->map->path;
    for (guint t = 0; t < tileset->tiles->len; t++) {
        const SlipTile *tile = tileset->tiles->pdata[t];
        for (guint i = 0; tile->frames && i < tile->frames->len; i++) {
            guint32 id = g_array_index(tile->frames, SlipFrame, i).tile_id;
            if (exists((SlipTileRef){.tileset = tileset, .id = id}))
                continue;
            slip_check_warn(check, (SlipPlace){file, tile->line}, NULL,
                            _("A frame of the animation of tile %u shows tile %u, which the "
                              "tileset does not have. Change or remove that frame."),
                            tile->id, id);
            break;
        }
    }
}

/* A tile hands its `When` to a tile object, but a cell has only its layer's. */
static void check_painted_conditions(SlipCheck *check)
{
    const SlipMap *map = check->design->map;
    const char *key = slip_presence_schema.fields->key;
    for (uint32_t i = 0; i < check->level->gids.count; i++) {
        SlipGid gid = check->level->gids.items[i].gid;
        SlipTileRef ref = slip_map_tile(map, gid);
        const SlipTile *tile = ref.tileset ? slip_tileset_find_tile(ref.tileset, ref.id) : NULL;
        const SlipProperty *when = tile ? slip_properties_find(tile->properties, key) : NULL;
        if (when && !slip_item_ignores(slip_tile_item(map, map->root, gid), key))
            slip_check_warn_once(
                check, (SlipPlace){ref.tileset->path ? ref.tileset->path : map->path, when->line},
                NULL,
                _("A tile’s “%s” does nothing where the tile is painted. Paint it on a layer that "
                  "has the condition, or place it as an object."),
                key);
    }
}

void slip_check_tiles(SlipCheck *check)
{
    const SlipMap *map = check->design->map;
    g_autoptr(GHashTable) missing = find_missing_gids(check);
    SLIP_FOR_EACH_LAYER (layer, map) {
        if (layer->kind == SLIP_LAYER_TILES && g_hash_table_size(missing) > 0)
            check_cells(check, layer, missing);
        for (guint i = 0; layer->kind == SLIP_LAYER_OBJECTS && i < layer->objects->len; i++)
            check_object(check, layer->objects->pdata[i]);
    }
    check_painted_conditions(check);
    for (guint i = 0; i < map->tilesets->len; i++) {
        const SlipTileset *tileset = g_array_index(map->tilesets, SlipTilesetLink, i).tileset;
        if (tileset)
            check_animations(check, tileset);
    }
}
