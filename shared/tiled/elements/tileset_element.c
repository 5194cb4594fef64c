/* Tilesets and their tiles, in a file of their own or embedded in a map. */

#include "tiled/elements/elements.h"

#include "base/i18n.h"
#include "base/limit.h"
#include "tiled/tiled.h"
#include "tiled/version.h"

#include <string.h>

#define TILESET(...) SLIP_ATTRIBUTE(SlipTileset, __VA_ARGS__)
#define TILE(...) SLIP_ATTRIBUTE(SlipTile, __VA_ARGS__)
#define FRAME(...) SLIP_ATTRIBUTE(SlipFrame, __VA_ARGS__)
#define LINK(...) SLIP_ATTRIBUTE(SlipTilesetLink, __VA_ARGS__)
#define PIXELS .max = SLIP_LIMIT_IMAGE_SIDE

static const char *const alignment_keywords[] = {
    "unspecified", "topleft",    "top",    "topright",    "left", "center",
    "right",       "bottomleft", "bottom", "bottomright", NULL,
};
static const char *const render_size_keywords[] = {"tile", "grid", NULL};
static const char *const fill_mode_keywords[] = {"stretch", "preserve-aspect-fit", NULL};
static const char *const grid_keywords[] = {"orthogonal", "isometric", NULL};

static const SlipAttribute link_attributes[] = {
    {LINK(first_gid, "firstgid", SLIP_AS_ID), .use = SLIP_REQUIRED, .min = 1,
     .max = SLIP_HIGHEST_GID},
    {LINK(source, "source", SLIP_AS_REFERENCE)},
    {0},
};

static const SlipAttribute tileset_attributes[] = {
    {TILESET(name, "name", SLIP_AS_TEXT), .use = SLIP_ALWAYS},
    {TILESET(class_name, "class", SLIP_AS_TEXT)},
    {TILESET(tile_width, "tilewidth", SLIP_AS_INT), .use = SLIP_ALWAYS, PIXELS},
    {TILESET(tile_height, "tileheight", SLIP_AS_INT), .use = SLIP_ALWAYS, PIXELS},
    {TILESET(spacing, "spacing", SLIP_AS_INT), .use = SLIP_ALWAYS_IN_JSON, PIXELS},
    {TILESET(margin, "margin", SLIP_AS_INT), .use = SLIP_ALWAYS_IN_JSON, PIXELS},
    {TILESET(tile_count, "tilecount", SLIP_AS_INT), .use = SLIP_ALWAYS,
     .max = SLIP_HIGHEST_GID + 1.0},
    {TILESET(columns, "columns", SLIP_AS_INT), .use = SLIP_ALWAYS, .min = -1,
     .max = SLIP_HIGHEST_GID},
    {TILESET(background, "backgroundcolor", SLIP_AS_COLOR)},
    {TILESET(object_alignment, "objectalignment", SLIP_AS_KEYWORD), .keywords = alignment_keywords},
    {TILESET(render_size, "tilerendersize", SLIP_AS_KEYWORD), .keywords = render_size_keywords},
    {TILESET(fill_mode, "fillmode", SLIP_AS_KEYWORD), .keywords = fill_mode_keywords},
    {0},
};

static const SlipAttribute offset_attributes[] = {
    {TILESET(tile_offset.x, "x", SLIP_AS_NUMBER), .use = SLIP_ALWAYS},
    {TILESET(tile_offset.y, "y", SLIP_AS_NUMBER), .use = SLIP_ALWAYS},
    {0},
};

static const SlipAttribute grid_attributes[] = {
    {TILESET(grid.orientation, "orientation", SLIP_AS_KEYWORD), .use = SLIP_ALWAYS,
     .keywords = grid_keywords},
    {TILESET(grid.width, "width", SLIP_AS_INT), .use = SLIP_ALWAYS},
    {TILESET(grid.height, "height", SLIP_AS_INT), .use = SLIP_ALWAYS},
    {0},
};

static const SlipAttribute transformation_attributes[] = {
    {TILESET(transformations.flip_x, "hflip", SLIP_AS_BOOL), .use = SLIP_ALWAYS},
    {TILESET(transformations.flip_y, "vflip", SLIP_AS_BOOL), .use = SLIP_ALWAYS},
    {TILESET(transformations.rotate, "rotate", SLIP_AS_BOOL), .use = SLIP_ALWAYS},
    {TILESET(transformations.prefer_untransformed, "preferuntransformed", SLIP_AS_BOOL),
     SLIP_ALWAYS},
    {0},
};

static const struct {
    const char *name;
    const SlipAttribute *attributes;
} tileset_parts[] = {
    {"tileoffset", offset_attributes},
    {"grid", grid_attributes},
    {"transformations", transformation_attributes},
};

static const SlipAttribute tile_attributes[] = {
    {TILE(class_name, "type", SLIP_AS_TEXT)},
    {TILE(part.x, "x", SLIP_AS_INT), .use = SLIP_WITH_NEXT, PIXELS},
    {TILE(part.y, "y", SLIP_AS_INT), .use = SLIP_WITH_NEXT, PIXELS},
    {TILE(part.width, "width", SLIP_AS_INT), PIXELS},
    {TILE(part.height, "height", SLIP_AS_INT), PIXELS},
    {TILE(probability, "probability", SLIP_AS_NUMBER), .preset = 1},
    {0},
};

static const SlipAttribute frame_attributes[] = {
    {FRAME(tile_id, "tileid", SLIP_AS_ID), .use = SLIP_REQUIRED, .max = SLIP_HIGHEST_GID},
    {FRAME(duration, "duration", SLIP_AS_INT), .use = SLIP_ALWAYS, .max = G_MAXINT},
    {0},
};

static const SlipCollection tile_collection = {"tiles", "tile", NULL};
static const SlipCollection frame_collection = {"animation", "frame", "animation"};

static void read_frames(SlipReader *reader, SlipNode *node, SlipTile *tile)
{
    g_autoptr(GPtrArray) nodes = slip_take_items(reader, node, &frame_collection);

    if (nodes->len == 0)
        return;
    g_clear_pointer(&tile->frames, g_array_unref);
    tile->frames = g_array_sized_new(false, false, sizeof(SlipFrame), nodes->len);
    for (guint i = 0; i < nodes->len; i++) {
        SlipFrame frame = {0};

        slip_read_attributes(reader, nodes->pdata[i], frame_attributes, &frame);
        g_array_append_val(tile->frames, frame);
    }
}

static bool is_all_taken(const SlipNode *node)
{
    SLIP_NODE_FOR_EACH (child, node) {
        if (!child->taken)
            return false;
    }
    return true;
}

static void read_tile(SlipReader *reader, SlipNode *node, guint32 id, SlipTileset *tileset,
                      SlipWangSet *terrains)
{
    if (slip_read_tile_terrain(reader, node, id, terrains) && is_all_taken(node))
        return;
    if (slip_tileset_find_tile(tileset, id))
        slip_reader_warn(reader, node,
                         _("Tile %u is described twice. The two are joined, and where they differ "
                           "the later one counts."),
                         id);

    SlipTile *tile = slip_tileset_ensure_tile(tileset, id);
    tile->line = node->line;
    slip_read_attributes(reader, node, tile_attributes, tile);
    if (!*tile->class_name)
        slip_read_class_of_1_9(reader, node, &tile->class_name);
    slip_read_properties(reader, node, &tile->properties);
    if (slip_node_find(node, "image"))
        slip_image_clear(&tile->image);
    if (!slip_image_is_set(&tile->image))
        slip_read_image(reader, node, &tile->image);
    read_frames(reader, node, tile);

    SlipNode *shapes = slip_take_record(reader, node, "objectgroup");
    if (shapes) {
        g_clear_pointer(&tile->shapes, slip_layer_free);
        tile->shapes = slip_read_shapes(reader, shapes);
    }
    slip_keep_leftovers(reader, node, &tile->extras);
}

static guint32 id_in_key(SlipReader *reader, const SlipNode *item)
{
    SlipNode key = {.name = "id", .text = item->name, .line = item->line};

    return slip_read_integer(reader, &key, 0, SLIP_HIGHEST_GID);
}

/* JSON before Tiled 1.2 keeps the properties of all tiles together, by id. */
static void read_old_tile_properties(SlipReader *reader, SlipNode *node, SlipTileset *tileset)
{
    SlipNode *values = slip_take_record(reader, node, "tileproperties");
    SlipNode *types = slip_take_record(reader, node, "tilepropertytypes");
    g_autoptr(GHashTable) types_by_id = slip_take_index(types);

    if (!values)
        return;
    SLIP_NODE_FOR_EACH (item, values) {
        SlipTile *tile = slip_tileset_ensure_tile(tileset, id_in_key(reader, item));

        if (slip_take_item(reader, values, item))
            slip_read_old_properties(reader, item, g_hash_table_lookup(types_by_id, item->name),
                                     &tile->properties);
    }
}

static int compare_ids(const void *a, const void *b)
{
    return (int)(*(SlipTile *const *)a)->id - (int)(*(SlipTile *const *)b)->id;
}

static void read_tiles(SlipReader *reader, SlipNode *node, SlipTileset *tileset)
{
    SlipWangSet *terrains = slip_read_terrains(reader, node, tileset);
    SlipNode *by_id = reader->format == SLIP_FORMAT_JSON ? slip_node_find(node, "tiles") : NULL;

    if (by_id && by_id->kind == SLIP_NODE_RECORD) {
        by_id->taken = true;
        SLIP_NODE_FOR_EACH (item, by_id) {
            if (slip_take_item(reader, by_id, item))
                read_tile(reader, item, id_in_key(reader, item), tileset, terrains);
        }
        read_old_tile_properties(reader, node, tileset);
        g_ptr_array_sort(tileset->tiles, compare_ids);
        return;
    }

    g_autoptr(GPtrArray) items = slip_take_items(reader, node, &tile_collection);
    for (guint i = 0; i < items->len; i++) {
        const SlipNode *id = slip_take_value(reader, items->pdata[i], "id");

        if (id)
            read_tile(reader, items->pdata[i], slip_read_integer(reader, id, 0, SLIP_HIGHEST_GID),
                      tileset, terrains);
        else
            slip_fail_for_want_of(reader, items->pdata[i], "id");
    }
    if (reader->format == SLIP_FORMAT_JSON)
        read_old_tile_properties(reader, node, tileset);
}

/* As in Tiled, the image decides how many tiles there are, whatever the file says. */
static void count_tiles(SlipReader *reader, const SlipNode *node, SlipTileset *tileset)
{
    int stated_columns = tileset->columns;

    tileset->columns = MAX(stated_columns, 0);
    if (!slip_image_is_set(&tileset->image)) {
        tileset->tile_count = (int)tileset->tiles->len;
        return;
    }
    if (tileset->tile_width == 0 || tileset->tile_height == 0)
        slip_fail_for_want_of(reader, node, tileset->tile_width == 0 ? "tilewidth" : "tileheight");
    if (tileset->image.width == 0 || tileset->image.height == 0)
        return;

    slip_tileset_count_tiles(tileset);
    if (stated_columns > 0 && stated_columns != tileset->columns)
        slip_reader_warn(reader, node,
                         _("“columns” of the tileset “%s” is %d, but its image has room for %d. If "
                           "the image was resized, maps now show the wrong tiles."),
                         tileset->name, stated_columns, tileset->columns);
}

static void read_tileset(SlipReader *reader, SlipNode *node, SlipTileset *tileset)
{
    SlipNode *settings = slip_take_record(reader, node, "editorsettings");

    tileset->format = reader->format;
    tileset->line = node->line;
    slip_read_attributes(reader, node, tileset_attributes, tileset);
    if (settings)
        slip_read_part(reader, settings, "export", slip_export_attributes, &tileset->origin);
    for (size_t i = 0; i < G_N_ELEMENTS(tileset_parts); i++)
        slip_read_part(reader, node, tileset_parts[i].name, tileset_parts[i].attributes, tileset);
    slip_read_properties(reader, node, &tileset->properties);
    slip_read_image(reader, node, &tileset->image);
    read_tiles(reader, node, tileset);
    slip_read_wang_sets(reader, node, tileset);
    count_tiles(reader, node, tileset);
    slip_keep_leftovers(reader, node, &tileset->extras);
}

SlipTileset *slip_read_tileset_file(SlipLoad *load, const char *path, GError **error)
{
    SlipReader reader;

    if (!slip_reader_open(&reader, load, path, "tileset", error))
        return NULL;

    g_autoptr(SlipTileset) tileset = slip_tileset_new("");
    tileset->path = g_strdup(path);
    slip_read_version(&reader, &tileset->origin);
    read_tileset(&reader, reader.root, tileset);
    slip_settle_version(&reader, &tileset->origin);
    slip_keep_document_leftovers(&reader, &tileset->extras);
    return slip_reader_close(&reader, error) ? g_steal_pointer(&tileset) : NULL;
}

SlipTilesetLink slip_read_tileset_link(SlipReader *reader, SlipNode *node)
{
    SlipTilesetLink link = {.line = node->line};

    slip_read_attributes(reader, node, link_attributes, &link);
    if (link.source) {
        link.tileset = slip_follow_tileset(reader, node, link.source);
        slip_keep_leftovers(reader, node, &link.extras);
    } else {
        link.tileset = slip_tileset_new("");
        read_tileset(reader, node, link.tileset);
    }
    return link;
}

static void write_tile(SlipWriter *writer, SlipNode *node, const SlipTile *tile)
{
    slip_put_number(writer, node, "id", tile->id);
    slip_write_attributes(writer, node, tile_attributes, tile);
    slip_write_properties(writer, node, tile->properties);
    slip_write_image(writer, node, &tile->image);
    if (tile->shapes)
        slip_write_shapes(writer, slip_put_record(writer, node, "objectgroup"), tile->shapes);
    if (tile->frames && tile->frames->len > 0) {
        SlipNode *list = slip_put_collection(writer, node, &frame_collection);

        for (guint i = 0; i < tile->frames->len; i++)
            slip_write_attributes(writer, slip_put_record(writer, list, frame_collection.xml_item),
                                  frame_attributes, &g_array_index(tile->frames, SlipFrame, i));
    }
    slip_restore_leftovers(writer, node, tile->extras);
}

static void write_tileset(SlipWriter *writer, SlipNode *node, const SlipTileset *tileset)
{
    slip_write_attributes(writer, node, tileset_attributes, tileset);
    if (!slip_attributes_are_presets(slip_export_attributes, &tileset->origin))
        slip_write_part(writer, slip_put_record(writer, node, "editorsettings"), "export",
                        slip_export_attributes, &tileset->origin);
    for (size_t i = 0; i < G_N_ELEMENTS(tileset_parts); i++)
        slip_write_part(writer, node, tileset_parts[i].name, tileset_parts[i].attributes, tileset);
    slip_write_properties(writer, node, tileset->properties);
    slip_write_image(writer, node, &tileset->image);
    if (tileset->tiles->len > 0) {
        SlipNode *list = slip_put_collection(writer, node, &tile_collection);

        for (guint i = 0; i < tileset->tiles->len; i++)
            write_tile(writer, slip_put_record(writer, list, tile_collection.xml_item),
                       tileset->tiles->pdata[i]);
    }
    slip_write_wang_sets(writer, node, tileset);
    slip_restore_leftovers(writer, node, tileset->extras);
}

void slip_write_tileset_link(SlipWriter *writer, SlipNode *node, const SlipTilesetLink *link)
{
    slip_write_attributes(writer, node, link_attributes, link);
    if (link->source)
        slip_restore_leftovers(writer, node, link->extras);
    else
        write_tileset(writer, node, link->tileset);
}

GBytes *slip_tileset_write(const SlipTileset *tileset, const char *path, SlipFormat format)
{
    SlipWriter writer = slip_writer_open(format, "tileset", tileset->path, path);

    slip_write_version(&writer, &tileset->origin);
    write_tileset(&writer, writer.root, tileset);
    return slip_writer_close(&writer, tileset->extras, tileset->origin.crlf);
}
