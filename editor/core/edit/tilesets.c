#include "core/edit/tilesets.h"

#include "core/document/level_files.h"
#include "core/edit/layers.h"
#include "core/edit/objects.h"
#include "core/edit/tiles.h"
#include "core/edit/trade.h"
#include "tiled/tiled.h"

#include <string.h>

/* The two lists of links share the tilesets that are the same. */
static void trade_links(SlipTrade *trade, SlipDocument *document)
{
    SLIP_TRADE(GArray *, slip_swap_map(document)->tilesets, trade->value);
    slip_document_share_tilesets(document);
}

static const SlipTilesetLink *link_at(const SlipDocument *document, guint index)
{
    g_assert(index < slip_document_map(document)->tilesets->len);
    return &g_array_index(slip_document_map(document)->tilesets, SlipTilesetLink, index);
}

static GArray *copy_links(const SlipDocument *document)
{
    GArray *links = g_array_new(FALSE, FALSE, sizeof(SlipTilesetLink));

    g_array_set_clear_func(links, (GDestroyNotify)slip_tileset_link_clear);
    for (guint i = 0; i < slip_document_map(document)->tilesets->len; i++) {
        SlipTilesetLink link = slip_tileset_link_copy(link_at(document, i));
        g_array_append_val(links, link);
    }
    return links;
}

static void swap_links(SlipDocument *document, GArray *links)
{
    static const SlipTradeKind kind = {trade_links, SLIP_CHANGED_TILESETS,
                                       (GDestroyNotify)g_array_unref, true};
    slip_edit_trade(document, &kind, (SlipTrade){.value = links});
}

/* Takes `added`, which is embedded if it has no path, and returns its first gid. */
static SlipGid link_tileset(SlipDocument *document, SlipTileset *added)
{
    GArray *links = copy_links(document);
    SlipTilesetLink link = {.first_gid = slip_map_next_gid(slip_document_map(document)),
                            .tileset = added};

    if (added->path)
        link.source = slip_document_reference(document, added->path);
    g_array_append_val(links, link);
    swap_links(document, links);
    return link.first_gid;
}

static bool same_image(const SlipImage *a, const SlipImage *b)
{
    if (a->embedded && b->embedded)
        return g_bytes_equal(a->embedded, b->embedded);
    return !a->embedded && !b->embedded && g_strcmp0(a->path, b->path) == 0;
}

static bool same_pictures(const SlipTileset *a, const SlipTileset *b)
{
    if (slip_image_is_set(&a->image))
        return same_image(&a->image, &b->image) && a->tile_width == b->tile_width &&
               a->tile_height == b->tile_height && a->margin == b->margin &&
               a->spacing == b->spacing;

    for (guint i = 0; i < a->tiles->len; i++) {
        const SlipTile *tile = a->tiles->pdata[i];
        const SlipTile *other = slip_tileset_find_tile(b, tile->id);
        if (!other || !same_image(&tile->image, &other->image) ||
            memcmp(&tile->part, &other->part, sizeof tile->part) != 0)
            return false;
    }
    return true;
}

/* 0 when it will not do. Of two cuts of one image, the name tells which is meant. */
static int likeness(const SlipTileset *wanted, const SlipTileset *candidate)
{
    if (candidate && wanted->path && g_strcmp0(wanted->path, candidate->path) == 0)
        return 3;
    if (!candidate || !same_pictures(wanted, candidate))
        return 0;
    return g_str_equal(wanted->name, candidate->name) ? 2 : 1;
}

SlipGid slip_edit_adopt_tile(SlipDocument *document, SlipTileRef tile)
{
    SlipGid first_gid = 0;
    int best = 0;

    for (guint i = 0; i < slip_document_map(document)->tilesets->len; i++) {
        int score = likeness(tile.tileset, link_at(document, i)->tileset);
        if (score > best) {
            best = score;
            first_gid = link_at(document, i)->first_gid;
        }
    }
    if (first_gid == 0)
        first_gid = link_tileset(document, slip_tileset_copy(tile.tileset));
    return (first_gid + tile.id) | tile.flips;
}

void slip_edit_replace_tileset(SlipDocument *document, guint tileset, SlipTileset *copy)
{
    if (copy->path) {
        slip_edit_set_tileset_file(document, copy);
        return;
    }

    GArray *links = copy_links(document);
    SlipTilesetLink *link = &g_array_index(links, SlipTilesetLink, tileset);
    slip_tileset_unref(link->tileset);
    link->tileset = copy;
    swap_links(document, links);
}

static void add_tileset(SlipDocument *document, SlipTileset *tileset)
{
    slip_document_begin(document, _("Add Tileset"));
    link_tileset(document, tileset);
    slip_document_commit(document);
}

bool slip_edit_add_tileset_image(SlipDocument *document, const char *path, SlipTilesetCut cut,
                                 GError **error)
{
    if (cut.tile_width < 1 || cut.tile_height < 1 || cut.margin < 0 || cut.spacing < 0)
        return slip_refuse(error,
                           _("A tile must be at least one pixel wide and high, and the margin and "
                             "spacing cannot be negative."));

    g_autofree char *stem = slip_path_stem(path);
    g_autoptr(SlipTileset) tileset = slip_tileset_new(cut.name && *cut.name ? cut.name : stem);
    if (!slip_image_choose(&tileset->image, document, path, error))
        return false;

    tileset->format = slip_document_map(document)->format;
    tileset->tile_width = cut.tile_width;
    tileset->tile_height = cut.tile_height;
    tileset->margin = cut.margin;
    tileset->spacing = cut.spacing;
    tileset->image.transparent = cut.transparent;
    slip_tileset_count_tiles(tileset);
    if (tileset->tile_count < 1)
        return slip_fail(error, SLIP_ERROR_VALUE, (SlipPlace){path, 0},
                         _("The image is %d × %d pixels, which is too small for one tile."),
                         tileset->image.width, tileset->image.height);

    add_tileset(document, g_steal_pointer(&tileset));
    return true;
}

bool slip_edit_add_tileset_file(SlipDocument *document, const char *path, GError **error)
{
    g_autoptr(SlipFiles) files = slip_document_files(document);
    g_autofree char *resolved = slip_files_resolve(files, NULL, path);
    for (guint i = 0; i < slip_document_map(document)->tilesets->len; i++) {
        const SlipTileset *linked = link_at(document, i)->tileset;
        if (linked && g_strcmp0(linked->path, resolved) == 0)
            return slip_fail(error, SLIP_ERROR_VALUE, (SlipPlace){resolved, 0},
                             _("The level already has this tileset."));
    }

    g_autoptr(SlipProblems) problems = slip_problems_new();
    g_autoptr(SlipTileset) tileset = slip_tileset_load(files, resolved, problems, error);
    if (!tileset || !slip_problems_require_no_errors(problems, error))
        return false;

    add_tileset(document, g_steal_pointer(&tileset));
    return true;
}

static void erase_cells_of(SlipDocument *document, const SlipLayer *layer,
                           const SlipTilesetLink *link)
{
    const SlipMap *map = slip_document_map(document);
    g_autoptr(SlipRegion) tiles = slip_region_of_grid(layer->tiles);
    SlipTileBatch *batch = slip_tile_batch_new(document, layer->id);

    for (guint i = 0; i < tiles->len; i++) {
        SlipRect run = g_array_index(tiles, SlipRect, i);
        for (int x = run.x; x < run.x + run.width; x++) {
            if (slip_map_tile(map, slip_tile_grid_get(layer->tiles, x, run.y)).link == link)
                slip_tile_batch_set(batch, x, run.y, 0);
        }
    }
    slip_tile_batch_finish(batch);
}

void slip_edit_remove_tileset(SlipDocument *document, guint tileset)
{
    const SlipMap *map = slip_document_map(document);
    const SlipTilesetLink *link = link_at(document, tileset);
    g_autoptr(GArray) doomed = g_array_new(FALSE, FALSE, sizeof(guint32));

    slip_document_begin(document, _("Remove Tileset"));
    SLIP_FOR_EACH_LAYER (layer, map) {
        if (layer->kind == SLIP_LAYER_TILES)
            erase_cells_of(document, layer, link);
        for (guint i = 0; layer->kind == SLIP_LAYER_OBJECTS && i < layer->objects->len; i++) {
            const SlipObject *object = layer->objects->pdata[i];
            if (slip_map_tile(map, object->gid).link == link)
                g_array_append_val(doomed, object->id);
        }
    }
    slip_edit_remove_objects(document, doomed);
    swap_links(document, g_array_remove_index(copy_links(document), tileset));
    slip_document_commit(document);
}

static SlipTileset *begin_edit(SlipDocument *document, guint tileset, const char *label)
{
    slip_document_begin(document, label);
    return slip_tileset_copy(link_at(document, tileset)->tileset);
}

static void commit_edit(SlipDocument *document, guint tileset, SlipTileset *copy)
{
    slip_edit_replace_tileset(document, tileset, copy);
    slip_document_commit(document);
}

void slip_edit_set_tile_surface(SlipDocument *document, guint tileset, const guint32 *tile_ids,
                                size_t count, const char *key, const char *text)
{
    const SlipField *field = slip_schema_find(&slip_collision_schema, key);
    SlipTileset *copy = begin_edit(document, tileset,
                                   field == slip_collision_schema.fields ? _("Set Tile Collision")
                                                                         : _("Set Tile Surface"));

    for (size_t i = 0; i < count; i++) {
        if (text)
            slip_properties_set(&slip_tileset_ensure_tile(copy, tile_ids[i])->properties, key,
                                slip_field_property_type(field), text);
        else if (slip_tileset_find_tile(copy, tile_ids[i]))
            slip_properties_remove(slip_tileset_find_tile(copy, tile_ids[i])->properties, key);
    }
    commit_edit(document, tileset, copy);
}

SlipLayer *slip_tile_shapes_new(void)
{
    SlipLayer *shapes = slip_layer_new(SLIP_LAYER_OBJECTS, "");
    shapes->draw_order = SLIP_DRAW_BY_INDEX;
    return shapes;
}

void slip_edit_set_tile_shapes(SlipDocument *document, guint tileset, guint32 tile_id,
                               SlipLayer *shapes)
{
    SlipTileset *copy = begin_edit(document, tileset, _("Set Tile Shape"));
    SlipTile *tile = slip_tileset_ensure_tile(copy, tile_id);

    g_clear_pointer(&tile->shapes, slip_layer_free);
    tile->shapes = shapes;
    if (shapes->objects->len == 0 && slip_properties_count(shapes->properties) == 0)
        g_clear_pointer(&tile->shapes, slip_layer_free);
    commit_edit(document, tileset, copy);
}

void slip_edit_set_tile_frames(SlipDocument *document, guint tileset, guint32 tile_id,
                               const SlipFrame *frames, size_t count)
{
    SlipTileset *copy = begin_edit(document, tileset, _("Set Tile Animation"));
    SlipTile *tile = slip_tileset_ensure_tile(copy, tile_id);

    g_clear_pointer(&tile->frames, g_array_unref);
    if (count > 0)
        tile->frames =
            g_array_append_vals(g_array_new(FALSE, FALSE, sizeof *frames), frames, count);
    commit_edit(document, tileset, copy);
}

void slip_edit_add_wang_set(SlipDocument *document, guint tileset, const char *name,
                            SlipWangKind kind)
{
    SlipTileset *copy = begin_edit(document, tileset, _("Add Terrain Set"));
    slip_tileset_add_wang_set(copy, name, kind);
    commit_edit(document, tileset, copy);
}

void slip_edit_rename_wang_set(SlipDocument *document, guint tileset, guint wang_set,
                               const char *name)
{
    SlipTileset *copy = begin_edit(document, tileset, _("Rename Terrain Set"));
    SlipWangSet *set = copy->wang_sets->pdata[wang_set];

    slip_replace_text(&set->name, name);
    commit_edit(document, tileset, copy);
}

void slip_edit_remove_wang_set(SlipDocument *document, guint tileset, guint wang_set)
{
    SlipTileset *copy = begin_edit(document, tileset, _("Remove Terrain Set"));
    g_ptr_array_remove_index(copy->wang_sets, wang_set);
    commit_edit(document, tileset, copy);
}

void slip_edit_add_wang_color(SlipDocument *document, guint tileset, guint wang_set,
                              const char *name, SlipColor color)
{
    const SlipWangSet *set = link_at(document, tileset)->tileset->wang_sets->pdata[wang_set];
    if (set->colors->len >= G_MAXUINT8 - 1)
        return; /* Tiled reads no more */

    SlipTileset *copy = begin_edit(document, tileset, _("Add Terrain"));
    slip_wang_set_add_color(copy->wang_sets->pdata[wang_set], name, color);
    commit_edit(document, tileset, copy);
}

void slip_edit_change_wang_color(SlipDocument *document, guint tileset, guint wang_set, guint index,
                                 const char *name, SlipColor color)
{
    SlipTileset *copy = begin_edit(document, tileset, _("Change Terrain"));
    SlipWangColor *changed =
        ((SlipWangSet *)copy->wang_sets->pdata[wang_set])->colors->pdata[index - 1];

    slip_replace_text(&changed->name, name);
    changed->color = color;
    commit_edit(document, tileset, copy);
}

static bool is_blank(const SlipWangTile *tile)
{
    static const guint8 blank[SLIP_WANG_SPOTS];
    return memcmp(tile->colors, blank, sizeof blank) == 0;
}

void slip_edit_remove_wang_color(SlipDocument *document, guint tileset, guint wang_set, guint index)
{
    SlipTileset *copy = begin_edit(document, tileset, _("Remove Terrain"));
    SlipWangSet *set = copy->wang_sets->pdata[wang_set];

    g_ptr_array_remove_index(set->colors, index - 1);
    for (guint i = set->tiles->len; i > 0; i--) {
        SlipWangTile *tile = &g_array_index(set->tiles, SlipWangTile, i - 1);
        bool was_blank = is_blank(tile);
        for (int spot = 0; spot < SLIP_WANG_SPOTS; spot++) {
            if (tile->colors[spot] >= index)
                tile->colors[spot] = tile->colors[spot] == index ? 0 : tile->colors[spot] - 1;
        }
        if (is_blank(tile) && !was_blank)
            g_array_remove_index(set->tiles, i - 1);
    }
    commit_edit(document, tileset, copy);
}

void slip_edit_set_wang_tile(SlipDocument *document, guint tileset, guint wang_set,
                             SlipWangTile tile)
{
    SlipTileset *copy = begin_edit(document, tileset, _("Mark Terrain"));
    GArray *tiles = ((SlipWangSet *)copy->wang_sets->pdata[wang_set])->tiles;
    guint index = 0;

    for (guint i = tiles->len; i > 0; i--) {
        if (g_array_index(tiles, SlipWangTile, i - 1).tile_id == tile.tile_id)
            g_array_remove_index(tiles, i - 1);
    }
    while (index < tiles->len && g_array_index(tiles, SlipWangTile, index).tile_id < tile.tile_id)
        index++;
    if (!is_blank(&tile))
        g_array_insert_val(tiles, index, tile);
    commit_edit(document, tileset, copy);
}
