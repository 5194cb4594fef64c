/* Layers of every kind. XML tells the kind by the element's name, and JSON by a "type" key. */

#include "tiled/elements/elements.h"

#include "base/i18n.h"
#include "base/limit.h"
#include "tiled/ids.h"

#define LAYER(...) SLIP_ATTRIBUTE(SlipLayer, __VA_ARGS__)

static const SlipAttribute name_attributes[] = {
    {LAYER(name, "name", SLIP_AS_TEXT), .use = SLIP_ALWAYS_IN_JSON},
    {LAYER(class_name, "class", SLIP_AS_TEXT)},
    {0},
};

static const SlipAttribute look_attributes[] = {
    {LAYER(visible, "visible", SLIP_AS_BOOL), .use = SLIP_ALWAYS_IN_JSON, .preset = true},
    {LAYER(locked, "locked", SLIP_AS_BOOL)},
    {LAYER(opacity, "opacity", SLIP_AS_FRACTION), .use = SLIP_ALWAYS_IN_JSON, .preset = 1},
    {LAYER(tint, "tintcolor", SLIP_AS_COLOR)},
    {LAYER(offset.x, "offsetx", SLIP_AS_NUMBER), .use = SLIP_WITH_NEXT},
    {LAYER(offset.y, "offsety", SLIP_AS_NUMBER), .use = SLIP_WITH_PREVIOUS},
    {LAYER(parallax.x, "parallaxx", SLIP_AS_NUMBER), .preset = 1},
    {LAYER(parallax.y, "parallaxy", SLIP_AS_NUMBER), .preset = 1},
    {LAYER(blend_mode, "mode", SLIP_AS_TEXT)},
    {0},
};

static const char *const draw_order_keywords[] = {"topdown", "index", NULL};

static const SlipAttribute object_layer_attributes[] = {
    {LAYER(color, "color", SLIP_AS_COLOR)},
    {LAYER(draw_order, "draworder", SLIP_AS_KEYWORD), .use = SLIP_ALWAYS_IN_JSON,
     .keywords = draw_order_keywords},
    {0},
};

static const SlipAttribute image_layer_attributes[] = {
    {LAYER(repeat_x, "repeatx", SLIP_AS_BOOL)},
    {LAYER(repeat_y, "repeaty", SLIP_AS_BOOL)},
    {0},
};

/* A tile layer has these in its area. */
static const SlipAttribute position_attributes[] = {
    {LAYER(position.x, "x", SLIP_AS_NUMBER), .use = SLIP_ALWAYS_IN_JSON},
    {LAYER(position.y, "y", SLIP_AS_NUMBER), .use = SLIP_ALWAYS_IN_JSON},
    {0},
};

/* Both by SlipLayerKind. */
static const char *const xml_kinds[] = {"layer", "objectgroup", "imagelayer", "group", NULL};
static const char *const json_kinds[] = {"tilelayer", "objectgroup", "imagelayer", "group", NULL};

static const SlipCollection layer_collection = {"layers", NULL, NULL};

typedef struct {
    SlipReader *reader;
    const SlipMap *map;
    SlipCellPlan *plan;
} LayerReader;

static void read_children(const LayerReader *layers, SlipNode *node, SlipLayer *group, int depth);

static void read_image_layer(SlipReader *reader, SlipNode *node, SlipLayer *layer)
{
    slip_read_attributes(reader, node, image_layer_attributes, layer);
    /* Before Tiled 0.15, x and y were the offset. */
    if (!slip_node_find(node, "offsetx") && !slip_node_find(node, "offsety")) {
        layer->offset = layer->position;
        layer->position = (SlipPoint){0};
    }
    slip_read_image(reader, node, &layer->image);
}

static SlipLayer *read_layer(const LayerReader *layers, SlipNode *node, SlipLayerKind kind,
                             int depth)
{
    SlipReader *reader = layers->reader;
    SlipLayer *layer = slip_layer_new(kind, "");

    layer->line = node->line;
    layer->id = slip_read_id(reader, node);
    slip_read_attributes(reader, node, name_attributes, layer);
    slip_read_attributes(reader, node, look_attributes, layer);
    if (kind != SLIP_LAYER_TILES)
        slip_read_attributes(reader, node, position_attributes, layer);
    slip_read_properties(reader, node, &layer->properties);
    if (kind == SLIP_LAYER_TILES) {
        slip_plan_cells(reader, node, layers->map, layer, layers->plan);
    } else if (kind == SLIP_LAYER_IMAGE) {
        read_image_layer(reader, node, layer);
    } else if (kind == SLIP_LAYER_OBJECTS) {
        slip_read_attributes(reader, node, object_layer_attributes, layer);
        slip_read_objects(reader, node, layer->objects);
    } else {
        read_children(layers, node, layer, depth + 1);
    }
    slip_keep_leftovers(reader, node, &layer->extras);
    return layer;
}

static void add_layer(const LayerReader *layers, SlipNode *node, SlipLayerKind kind,
                      SlipLayer *group, int depth)
{
    if (kind == SLIP_LAYER_GROUP && depth > SLIP_LIMIT_NESTING)
        slip_reader_fail(layers->reader, node, SLIP_ERROR_LIMIT,
                         _("The nesting is deeper than the limit of %d."), SLIP_LIMIT_NESTING);
    node->taken = true;
    if (!layers->reader->error)
        slip_layer_insert(group, -1, read_layer(layers, node, kind, depth));
}

static void read_children(const LayerReader *layers, SlipNode *node, SlipLayer *group, int depth)
{
    SlipReader *reader = layers->reader;

    if (reader->format == SLIP_FORMAT_XML) {
        for (int kind = 0; xml_kinds[kind]; kind++)
            slip_reader_expect(reader, xml_kinds[kind]);
        SLIP_NODE_FOR_EACH (child, node) {
            int kind = slip_find_keyword(xml_kinds, child->name);

            if (child->kind == SLIP_NODE_RECORD && kind >= 0)
                add_layer(layers, child, kind, group, depth);
        }
        return;
    }

    g_autoptr(GPtrArray) children = slip_take_items(reader, node, &layer_collection);
    for (guint i = 0; i < children->len; i++) {
        SlipNode *child = children->pdata[i];
        const SlipNode *type = slip_take_value(reader, child, "type");

        if (type)
            add_layer(layers, child, slip_read_keyword(reader, type, json_kinds), group, depth);
        else
            slip_fail_for_want_of(reader, child, "type");
    }
}

void slip_read_layers(SlipReader *reader, SlipNode *owner, SlipMap *map)
{
    g_autoptr(SlipCellPlan) plan = slip_cell_plan_new(map->infinite);

    read_children(&(LayerReader){reader, map, plan}, owner, map->root, 1);
    slip_read_cells(reader, plan);
}

SlipLayer *slip_read_shapes(SlipReader *reader, SlipNode *node)
{
    if (reader->format == SLIP_FORMAT_JSON)
        slip_take_value(reader, node, "type");
    return read_layer(&(LayerReader){.reader = reader}, node, SLIP_LAYER_OBJECTS, 1);
}

static void write_children(SlipWriter *writer, SlipNode *node, const SlipMap *map,
                           const SlipLayer *group);

static void write_position(SlipWriter *writer, SlipNode *node, const SlipLayer *layer)
{
    static const SlipLayer unplaced;
    bool would_become_offset =
        layer->kind == SLIP_LAYER_IMAGE && layer->offset.x == 0 && layer->offset.y == 0;

    slip_write_attributes(writer, node, position_attributes,
                          would_become_offset ? &unplaced : layer);
}

static void write_attributes(SlipWriter *writer, SlipNode *node, const SlipMap *map,
                             const SlipLayer *layer)
{
    if (writer->format == SLIP_FORMAT_JSON)
        slip_put_string(writer, node, "type", json_kinds[layer->kind]);
    if (layer->kind == SLIP_LAYER_OBJECTS)
        slip_write_attributes(writer, node, object_layer_attributes, layer);
    slip_write_id(writer, node, layer->id, layer->shared_id);
    slip_write_attributes(writer, node, name_attributes, layer);
    if (layer->kind == SLIP_LAYER_TILES)
        slip_write_tile_area(writer, node, map, layer);
    else
        write_position(writer, node, layer);
    slip_write_attributes(writer, node, look_attributes, layer);
    if (layer->kind == SLIP_LAYER_IMAGE)
        slip_write_attributes(writer, node, image_layer_attributes, layer);
}

static void write_layer(SlipWriter *writer, SlipNode *node, const SlipMap *map,
                        const SlipLayer *layer)
{
    write_attributes(writer, node, map, layer);
    if (layer->kind == SLIP_LAYER_IMAGE) {
        slip_write_image(writer, node, &layer->image);
        if (writer->format == SLIP_FORMAT_JSON && !slip_image_is_set(&layer->image))
            slip_put_string(writer, node, "image", "");
    }
    slip_write_properties(writer, node, layer->properties);
    if (layer->kind == SLIP_LAYER_TILES)
        slip_write_cells(writer, node, map, layer);
    else if (layer->kind == SLIP_LAYER_OBJECTS)
        slip_write_objects(writer, node, layer->objects);
    else if (layer->kind == SLIP_LAYER_GROUP)
        write_children(writer, node, map, layer);
    slip_restore_leftovers(writer, node, layer->extras);
}

static void write_children(SlipWriter *writer, SlipNode *node, const SlipMap *map,
                           const SlipLayer *group)
{
    SlipNode *list = slip_put_collection(writer, node, &layer_collection);

    for (guint i = 0; i < group->children->len; i++) {
        const SlipLayer *layer = group->children->pdata[i];

        write_layer(writer, slip_put_record(writer, list, xml_kinds[layer->kind]), map, layer);
    }
}

void slip_write_layers(SlipWriter *writer, SlipNode *owner, const SlipMap *map)
{
    write_children(writer, owner, map, map->root);
}

void slip_write_shapes(SlipWriter *writer, SlipNode *node, const SlipLayer *shapes)
{
    write_layer(writer, node, NULL, shapes);
}
