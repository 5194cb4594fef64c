/* Wang sets, and the two older forms that are read as Wang sets: separate corner and edge colours
 * (before Tiled 1.5), and terrains. */

#include "tiled/elements/elements.h"

#include "base/i18n.h"

#include <string.h>

#define WANG_SETS_VERSION "1.5"
#define MOST_COLORS G_MAXUINT8

#define SET(...) SLIP_ATTRIBUTE(SlipWangSet, __VA_ARGS__)
#define COLOR(...) SLIP_ATTRIBUTE(SlipWangColor, __VA_ARGS__)

static const char *const kind_keywords[] = {"corner", "edge", "mixed", NULL};

static const SlipAttribute set_attributes[] = {
    {SET(name, "name", SLIP_AS_TEXT), .use = SLIP_ALWAYS},
    {SET(class_name, "class", SLIP_AS_TEXT)},
    {SET(kind, "type", SLIP_AS_KEYWORD), .use = SLIP_ALWAYS, .keywords = kind_keywords},
    {SET(tile_id, "tile", SLIP_AS_INT), .use = SLIP_ALWAYS},
    {0},
};

static const SlipAttribute color_attributes[] = {
    {COLOR(name, "name", SLIP_AS_TEXT), .use = SLIP_ALWAYS},
    {COLOR(class_name, "class", SLIP_AS_TEXT)},
    {COLOR(color, "color", SLIP_AS_COLOR), .use = SLIP_ALWAYS},
    {COLOR(tile_id, "tile", SLIP_AS_INT), .use = SLIP_ALWAYS},
    {COLOR(probability, "probability", SLIP_AS_NUMBER), .use = SLIP_ALWAYS},
    {0},
};

static const SlipAttribute tile_attributes[] = {
    {SLIP_ATTRIBUTE(SlipWangTile, tile_id, "tileid", SLIP_AS_ID), .use = SLIP_REQUIRED,
     .max = SLIP_HIGHEST_GID},
    {0},
};

static const SlipCollection set_collection = {"wangsets", "wangset", "wangsets"};
static const SlipCollection color_collection = {"colors", "wangcolor", NULL};
static const SlipCollection tile_collection = {"wangtiles", "wangtile", NULL};
static const SlipCollection corner_color_collection = {"cornercolors", "wangcornercolor", NULL};
static const SlipCollection edge_color_collection = {"edgecolors", "wangedgecolor", NULL};
static const SlipCollection terrain_collection = {"terrains", "terrain", "terraintypes"};

/* Terrains had no colours, and these are the ones that Tiled gives them. */
static const guint32 terrain_colors[] = {
    0xff0000, 0x00ff00, 0x0000ff, 0xff7700, 0x00e9ff, 0xff00d8, 0xffff00, 0xa000ff,
    0x00ffa1, 0xffa8a8, 0xb4a8ff, 0x96ffa7, 0x8e7848, 0x5a5a5a, 0x0e7a46,
};

/* Returns how many there were. */
static guint read_colors(SlipReader *reader, SlipNode *node, const SlipCollection *collection,
                         SlipWangSet *set)
{
    g_autoptr(GPtrArray) nodes = slip_take_items(reader, node, collection);

    if (set->colors->len + nodes->len > MOST_COLORS)
        slip_reader_fail(reader, node, SLIP_ERROR_LIMIT,
                         _("A terrain set has more than the limit of %d terrains."), MOST_COLORS);
    for (guint i = 0; i < nodes->len && !reader->error; i++) {
        guint32 rgb = terrain_colors[set->colors->len % G_N_ELEMENTS(terrain_colors)];
        SlipColor usual = {true, rgb >> 16, rgb >> 8 & 0xff, rgb & 0xff, 0xff};
        SlipWangColor *color = slip_wang_set_add_color(set, "", usual);

        slip_read_attributes(reader, nodes->pdata[i], color_attributes, color);
        slip_read_properties(reader, nodes->pdata[i], &color->properties);
        slip_keep_leftovers(reader, nodes->pdata[i], &color->extras);
    }
    return nodes->len;
}

/* Reads `count` numbers from a JSON list, or from text with commas. A blank one is `min`. */
static void read_numbers(SlipReader *reader, SlipNode *node, int count, int min, int max,
                         int *numbers)
{
    g_autoptr(GString) joined = g_string_new(node->text);

    SLIP_NODE_FOR_EACH (item, node)
        g_string_append_printf(joined, "%s%s", item->text ? item->text : "…",
                               item->next ? "," : "");
    node->finished = true;

    g_auto(GStrv) words = g_strsplit(joined->str, ",", count + 1);
    if (g_strv_length(words) != (guint)count) {
        slip_reader_fail(reader, node, SLIP_ERROR_VALUE, _("“%s” must list %d numbers."),
                         node->name, count);
        return;
    }
    for (int i = 0; i < count; i++) {
        SlipNode word = {.name = node->name, .text = words[i], .line = node->line};

        numbers[i] = *words[i] ? (int)slip_read_integer(reader, &word, min, max) : min;
    }
}

static void read_wang_id(SlipReader *reader, SlipNode *node, int spots[SLIP_WANG_SPOTS])
{
    SlipNode *id = slip_take(reader, node, "wangid");
    guint64 packed = 0;

    if (!id) {
        slip_fail_for_want_of(reader, node, "wangid");
    } else if (id->text && g_ascii_strncasecmp(id->text, "0x", 2) == 0 &&
               g_ascii_string_to_unsigned(id->text + 2, 16, 0, G_MAXUINT32, &packed, NULL)) {
        for (int spot = 0; spot < SLIP_WANG_SPOTS; spot++)
            spots[spot] = (int)(packed >> (4 * spot) & 0xf);
    } else {
        read_numbers(reader, id, SLIP_WANG_SPOTS, 0, MOST_COLORS, spots);
    }
}

/* The old form counts edge and corner colours apart. Its corner colours follow `corner_base`. */
static void read_wang_tiles(SlipReader *reader, SlipNode *node, guint corner_base, SlipWangSet *set)
{
    g_autoptr(GPtrArray) nodes = slip_take_items(reader, node, &tile_collection);

    for (guint i = 0; i < nodes->len; i++) {
        SlipWangTile tile = {0};
        int spots[SLIP_WANG_SPOTS] = {0};

        slip_read_attributes(reader, nodes->pdata[i], tile_attributes, &tile);
        read_wang_id(reader, nodes->pdata[i], spots);
        for (int spot = 0; spot < SLIP_WANG_SPOTS; spot++) {
            guint color = spots[spot] ? spots[spot] + (spot % 2 ? corner_base : 0) : 0;

            if (color > set->colors->len)
                slip_reader_fail(reader, nodes->pdata[i], SLIP_ERROR_VALUE,
                                 _("“wangid” names colour %d, which the set does not have."),
                                 spots[spot]);
            tile.colors[spot] = color;
        }
        g_array_append_val(set->tiles, tile);
    }
}

static void read_wang_set(SlipReader *reader, SlipNode *node, SlipWangSet *set)
{
    guint corner_base = 0;

    slip_read_attributes(reader, node, set_attributes, set);
    slip_read_properties(reader, node, &set->properties);
    if (read_colors(reader, node, &color_collection, set) == 0) {
        guint edge_count = read_colors(reader, node, &edge_color_collection, set);
        guint corner_count = read_colors(reader, node, &corner_color_collection, set);

        corner_base = edge_count;
        if ((edge_count == 0) != (corner_count == 0))
            set->kind = edge_count > 0 ? SLIP_WANG_EDGE : SLIP_WANG_CORNER;
    }
    read_wang_tiles(reader, node, corner_base, set);
    slip_keep_leftovers(reader, node, &set->extras);
    slip_reader_upgrade(reader, WANG_SETS_VERSION);
}

void slip_read_wang_sets(SlipReader *reader, SlipNode *node, SlipTileset *tileset)
{
    g_autoptr(GPtrArray) nodes = slip_take_items(reader, node, &set_collection);

    for (guint i = 0; i < nodes->len; i++)
        read_wang_set(reader, nodes->pdata[i],
                      slip_tileset_add_wang_set(tileset, "", SLIP_WANG_MIXED));
}

SlipWangSet *slip_read_terrains(SlipReader *reader, SlipNode *node, SlipTileset *tileset)
{
    SlipWangSet *set = slip_tileset_add_wang_set(tileset, "Terrains", SLIP_WANG_CORNER);

    if (read_colors(reader, node, &terrain_collection, set) == 0) {
        g_ptr_array_remove(tileset->wang_sets, set);
        return NULL;
    }
    slip_reader_upgrade(reader, WANG_SETS_VERSION);
    return set;
}

bool slip_read_tile_terrain(SlipReader *reader, SlipNode *node, guint32 tile_id,
                            SlipWangSet *terrains)
{
    /* Top left, top right, bottom left, bottom right. */
    static const int corner_spots[] = {7, 1, 5, 3};
    SlipNode *corners = terrains ? slip_take(reader, node, "terrain") : NULL;
    int indices[G_N_ELEMENTS(corner_spots)] = {0};
    SlipWangTile tile = {.tile_id = tile_id};

    if (!corners)
        return false;
    read_numbers(reader, corners, G_N_ELEMENTS(indices), -1, G_MAXINT, indices);
    for (size_t i = 0; i < G_N_ELEMENTS(indices); i++) {
        if (indices[i] < (int)terrains->colors->len)
            tile.colors[corner_spots[i]] = indices[i] + 1;
        else
            slip_reader_warn(reader, corners,
                             _("Tile %u names terrain %d, which the tileset does not have."),
                             tile_id, indices[i]);
    }
    if (memcmp(tile.colors, (guint8[SLIP_WANG_SPOTS]){0}, sizeof tile.colors) != 0)
        g_array_append_val(terrains->tiles, tile);
    return true;
}

static void write_wang_tile(SlipWriter *writer, SlipNode *node, const SlipWangTile *tile)
{
    bool is_xml = writer->format == SLIP_FORMAT_XML;
    g_autoptr(GString) numbers = g_string_new(NULL);

    for (int spot = 0; spot < SLIP_WANG_SPOTS; spot++) {
        if (spot > 0)
            g_string_append(numbers, is_xml ? "," : ", ");
        g_string_append_printf(numbers, "%d", tile->colors[spot]);
    }
    slip_write_attributes(writer, node, tile_attributes, tile);
    slip_tree_add(writer->tree, node, is_xml ? SLIP_NODE_STRING : SLIP_NODE_LIST, "wangid",
                  slip_tree_copy_text(writer->tree, numbers->str));
}

static void write_wang_set(SlipWriter *writer, SlipNode *node, const SlipWangSet *set)
{
    SlipNode *colors = slip_put_collection(writer, node, &color_collection);
    SlipNode *tiles = slip_put_collection(writer, node, &tile_collection);

    slip_write_attributes(writer, node, set_attributes, set);
    for (guint i = 0; i < set->colors->len; i++) {
        const SlipWangColor *color = set->colors->pdata[i];
        SlipNode *item = slip_put_record(writer, colors, color_collection.xml_item);

        slip_write_attributes(writer, item, color_attributes, color);
        slip_write_properties(writer, item, color->properties);
        slip_restore_leftovers(writer, item, color->extras);
    }
    for (guint i = 0; i < set->tiles->len; i++)
        write_wang_tile(writer, slip_put_record(writer, tiles, tile_collection.xml_item),
                        &g_array_index(set->tiles, SlipWangTile, i));
    slip_write_properties(writer, node, set->properties);
    slip_restore_leftovers(writer, node, set->extras);
}

void slip_write_wang_sets(SlipWriter *writer, SlipNode *node, const SlipTileset *tileset)
{
    if (tileset->wang_sets->len == 0)
        return;

    SlipNode *list = slip_put_collection(writer, node, &set_collection);
    for (guint i = 0; i < tileset->wang_sets->len; i++)
        write_wang_set(writer, slip_put_record(writer, list, set_collection.xml_item),
                       tileset->wang_sets->pdata[i]);
}
