#include "core/edit/hulls.h"

#include "base/text.h"
#include "core/base/region.h"
#include "core/edit/objects.h"
#include "game/meaning.h"
#include "sim/plan/terrain_piece.h"

#include <math.h>

static void set_field(SlipObject *hull, const char *key, const char *text)
{
    slip_object_set_field(hull, SLIP_CLASS_CHUNK_BOAT, key, text);
}

bool slip_map_has_tag(const SlipMap *map, const char *tag)
{
    return slip_map_count_objects(map, SLIP_CLASS_CHUNK_BOAT, "Tag", tag) > 0 ||
           slip_map_count_objects(map, SLIP_CLASS_CHUNK, "Tag", tag) > 0;
}

static char *free_tag(const SlipMap *map)
{
    char *tag = g_strdup("Boat");
    for (int number = 2; slip_map_has_tag(map, tag); number++) {
        g_free(tag);
        tag = g_strdup_printf("Boat%d", number);
    }
    return tag;
}

/* How many copies of a hull can be in the battlefield at once. */
static int copies_needed(const SlipMap *map, double width, double spacing)
{
    SlipLevelSettings settings;
    slip_level_settings_read(&settings, map, NULL, NULL);
    double span = settings.view_width + 2 * settings.margin + width;
    slip_record_clear(&slip_level_schema, &settings);
    return (int)ceil(span / MAX(spacing, 1)) + 1;
}

/* Of the level's spawners, or of one that is yet to be placed. */
static double closest_spacing(const SlipMap *map, double width)
{
    g_autoptr(GPtrArray) spawners = slip_map_objects_of_class(map, SLIP_CLASS_BOAT_SPAWNER);
    double closest = width + SLIP_BOAT_GAP;

    for (guint i = 0; i < spawners->len; i++) {
        double spacing = closest;
        slip_parse_number(slip_object_text(map, spawners->pdata[i], "Spacing"), &spacing);
        closest = MIN(closest, spacing);
    }
    return closest;
}

/* The rectangle around a layer's selected tiles. `fills` says that no selected cell is empty. */
static SlipRect selected_tiles(const SlipLayer *layer, const SlipRegion *selected, bool *fills)
{
    g_autoptr(SlipRegion) tiles = slip_region_clip(selected, SLIP_RECT_BOUNDLESS, layer->tiles);
    SlipRect bounds = {0};
    gint64 empty_cells = 0;

    for (guint i = 0; i < selected->len; i++)
        empty_cells += g_array_index(selected, SlipRect, i).width;
    for (guint i = 0; i < tiles->len; i++) {
        empty_cells -= g_array_index(tiles, SlipRect, i).width;
        bounds = slip_rect_union(bounds, g_array_index(tiles, SlipRect, i));
    }
    *fills = empty_cells == 0;
    return bounds;
}

/* Picks the layers that hold the hull, and returns its cells. `names` is left empty when a chunk
 * would pick the same ones by itself. */
static SlipRect choose_layers(const SlipMap *map, const SlipRegion *selected,
                              const SlipLayer *current, GString *names)
{
    const SlipChunkFields by_default = {.layers = ""};
    SlipRect cells = {0};
    bool is_default = true;

    SLIP_FOR_EACH_LAYER (layer, map) {
        bool fills = false;
        SlipRect tiles = {0};
        if (layer->kind == SLIP_LAYER_TILES)
            tiles = selected_tiles(layer, selected, &fills);
        if (slip_rect_is_empty(tiles))
            continue;

        /* Scenery that fills the whole selection is a backdrop, and should not sail away. */
        bool is_backdrop = fills && slip_layer_collision(map, layer) == SLIP_COLLISION_NONE;
        bool cut_by_default = slip_chunk_cuts_layer(&by_default, map, layer);
        bool cut = layer == current || (cut_by_default && !is_backdrop);
        is_default &= cut == cut_by_default;
        if (cut) {
            g_string_append_printf(names, "%s%s", names->len > 0 ? ", " : "", layer->name);
            cells = slip_rect_union(cells, tiles);
        }
    }
    if (is_default)
        g_string_truncate(names, 0);
    return cells;
}

void slip_hull_fit_out(const SlipMap *map, SlipObject *hull)
{
    double width = hull->width / map->tile_width;
    g_autofree char *tag = free_tag(map);
    g_autofree char *copies =
        g_strdup_printf("%d", copies_needed(map, width, closest_spacing(map, width)));

    set_field(hull, "Tag", tag);
    set_field(hull, "Duplicate", copies);
    set_field(hull, "Active", "false");
    set_field(hull, "Content", "true");
}

SlipObject *slip_hull_new(const SlipMap *map, const SlipTileGrid *selection,
                          const SlipLayer *current)
{
    g_autoptr(SlipRegion) selected = slip_region_of_grid(selection);
    g_autoptr(GString) layers = g_string_new("");
    SlipRect cells = choose_layers(map, selected, current, layers);
    if (slip_rect_is_empty(cells))
        return NULL;

    SlipBox box = slip_map_pixels(map, (SlipBox){cells.x, cells.y, cells.width, cells.height});
    SlipObject *hull = slip_object_new_of_class("ChunkBoat", SLIP_SHAPE_RECTANGLE, box);
    slip_hull_fit_out(map, hull);
    if (layers->len > 0)
        set_field(hull, "Layers", layers->str);
    return hull;
}

static bool is_firm(const SlipMap *map, const SlipChunkFields *fields, int x, int y)
{
    SLIP_FOR_EACH_LAYER (layer, map) {
        if (layer->kind != SLIP_LAYER_TILES || !slip_chunk_cuts_layer(fields, map, layer))
            continue;

        SlipGid gid = slip_tile_grid_get(layer->tiles, x, y);
        SlipCollision collision = slip_cell_collision(map, layer, gid);
        if (gid != 0 && slip_collision_bears_weight(collision))
            return true;
    }
    return false;
}

/* The lowest deck in a column, since a higher one may be a mast's or a cabin's. */
static bool find_deck_in_column(const SlipMap *map, const SlipChunkFields *fields, SlipRect cells,
                                int column, SlipPoint *place)
{
    int x = cells.x + column;
    for (int y = cells.y + cells.height - 1; y >= cells.y; y--) {
        if (is_firm(map, fields, x, y) && (y == cells.y || !is_firm(map, fields, x, y - 1))) {
            *place = (SlipPoint){column + 0.5, y - (cells.y + cells.height) - 0.5};
            return true;
        }
    }
    return false;
}

bool slip_hull_find_deck(const SlipMap *map, const SlipObject *hull, double share, SlipPoint *place)
{
    const SlipSchema *schema = &slip_classes[SLIP_CLASS_CHUNK_BOAT].schema;
    SlipLayer *layer = NULL;
    slip_map_find_object(map, hull->id, &layer);
    SlipRect cells = slip_rect_intersection(slip_box_cells(slip_object_tile_box(map, layer, hull)),
                                            slip_map_bounds(map));
    SlipChunkFields fields = {0};
    bool found = false;

    slip_object_read(schema, &fields, map, hull, NULL, NULL);
    for (int i = 0; i < cells.width && !found; i++) {
        int column = ((int)(share * cells.width) + i) % cells.width;
        found = find_deck_in_column(map, &fields, cells, column, place);
    }
    slip_record_clear(schema, &fields);
    return found;
}
