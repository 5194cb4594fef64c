#include "map/layer.h"

static GPtrArray *object_list_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)slip_object_free);
}

static GPtrArray *layer_list_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)slip_layer_free);
}

SlipLayer *slip_layer_new(SlipLayerKind kind, const char *name)
{
    SlipLayer *layer = g_new(SlipLayer, 1);
    *layer = (SlipLayer){
        .kind = kind,
        .name = g_strdup(name),
        .class_name = g_strdup(""),
        .visible = true,
        .opacity = 1,
        .parallax = {1, 1},
        .tiles = kind == SLIP_LAYER_TILES ? slip_tile_grid_new() : NULL,
        .objects = kind == SLIP_LAYER_OBJECTS ? object_list_new() : NULL,
        .children = kind == SLIP_LAYER_GROUP ? layer_list_new() : NULL,
    };
    return layer;
}

SlipLayer *slip_layer_copy(const SlipLayer *layer)
{
    SlipLayer *copy = g_memdup2(layer, sizeof *layer);
    copy->parent = NULL;
    copy->name = g_strdup(layer->name);
    copy->class_name = g_strdup(layer->class_name);
    copy->blend_mode = g_strdup(layer->blend_mode);
    copy->properties = slip_properties_copy(layer->properties);
    copy->extras = slip_extras_ref(layer->extras);
    copy->image = slip_image_copy(&layer->image);
    if (layer->tiles)
        copy->tiles = slip_tile_grid_copy(layer->tiles);
    if (layer->objects) {
        copy->objects = object_list_new();
        for (guint i = 0; i < layer->objects->len; i++)
            g_ptr_array_add(copy->objects, slip_object_copy(g_ptr_array_index(layer->objects, i)));
    }
    if (layer->children) {
        copy->children = layer_list_new();
        for (guint i = 0; i < layer->children->len; i++)
            slip_layer_insert(copy, -1, slip_layer_copy(g_ptr_array_index(layer->children, i)));
    }
    return copy;
}

void slip_layer_free(SlipLayer *layer)
{
    g_free(layer->name);
    g_free(layer->class_name);
    g_free(layer->blend_mode);
    slip_properties_free(layer->properties);
    slip_extras_unref(layer->extras);
    slip_image_clear(&layer->image);
    g_clear_pointer(&layer->tiles, slip_tile_grid_free);
    g_clear_pointer(&layer->objects, g_ptr_array_unref);
    g_clear_pointer(&layer->children, g_ptr_array_unref);
    g_free(layer);
}

static void renumber_from(SlipLayer *group, guint first)
{
    for (guint i = first; i < group->children->len; i++)
        ((SlipLayer *)g_ptr_array_index(group->children, i))->index_hint = i;
}

void slip_layer_insert(SlipLayer *group, int index, SlipLayer *child)
{
    g_assert(group->kind == SLIP_LAYER_GROUP && !child->parent);
    child->parent = group;
    g_ptr_array_insert(group->children, index, child);
    renumber_from(group, index < 0 ? group->children->len - 1 : (guint)index);
}

SlipLayer *slip_layer_detach(SlipLayer *layer)
{
    guint index = slip_layer_index(layer);
    g_ptr_array_steal_index(layer->parent->children, index);
    renumber_from(layer->parent, index);
    layer->parent = NULL;
    return layer;
}

guint slip_layer_index(const SlipLayer *layer)
{
    GPtrArray *siblings = layer->parent->children;
    guint index = layer->index_hint;
    if (index < siblings->len && g_ptr_array_index(siblings, index) == layer)
        return index;
    if (!g_ptr_array_find(siblings, layer, &index))
        g_assert_not_reached();
    return index;
}

SlipLayer *slip_layer_next(const SlipLayer *layer)
{
    if (layer->children && layer->children->len > 0)
        return g_ptr_array_index(layer->children, 0);
    for (; layer->parent; layer = layer->parent) {
        guint next = slip_layer_index(layer) + 1;
        if (next < layer->parent->children->len)
            return g_ptr_array_index(layer->parent->children, next);
    }
    return NULL;
}

static guint8 multiply_channel(guint8 a, guint8 b)
{
    return (guint8)((a * b + 127) / 255);
}

static SlipColor multiply_tints(SlipColor a, SlipColor b)
{
    if (!a.is_set || !b.is_set)
        return a.is_set ? a : b;
    return (SlipColor){
        .is_set = true,
        .red = multiply_channel(a.red, b.red),
        .green = multiply_channel(a.green, b.green),
        .blue = multiply_channel(a.blue, b.blue),
        .alpha = multiply_channel(a.alpha, b.alpha),
    };
}

SlipLayerEffect slip_layer_effect(const SlipLayer *layer)
{
    SlipLayerEffect effect = {.visible = true, .opacity = 1, .parallax = {1, 1}};
    for (; layer; layer = layer->parent) {
        effect.visible = effect.visible && layer->visible;
        effect.locked = effect.locked || layer->locked;
        effect.opacity *= layer->opacity;
        effect.tint = multiply_tints(effect.tint, layer->tint);
        effect.offset.x += layer->offset.x;
        effect.offset.y += layer->offset.y;
        effect.parallax.x *= layer->parallax.x;
        effect.parallax.y *= layer->parallax.y;
    }
    return effect;
}
