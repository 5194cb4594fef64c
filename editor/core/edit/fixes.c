#include "core/edit/fixes.h"

#include "core/document/level_files.h"
#include "core/document/swap.h"
#include "core/edit/file_fixes.h"
#include "core/edit/layers.h"
#include "core/edit/map_settings.h"
#include "core/edit/objects.h"

/* Each function here that returns a bool says whether the fix still fits. */

static bool rename_property(SlipProperties *properties, const SlipFix *fix)
{
    SlipProperty *property = slip_properties_find(properties, fix->key);
    if (!property)
        return false;
    g_free(property->name);
    property->name = g_strdup(fix->text);
    return true;
}

/* Objects */

static void set_property(const SlipMap *map, SlipObject *object, const SlipFix *fix)
{
    const SlipClass *class = slip_object_class(map, object);
    const SlipField *field = class ? slip_schema_find(&class->schema, fix->key) : NULL;
    slip_properties_set(&object->properties, fix->key,
                        field ? slip_field_property_type(field) : SLIP_PROPERTY_STRING, fix->text);
}

static void set_class(SlipObject *object, const char *name)
{
    if (*object->class_name == '\0' && slip_properties_find(object->properties, "Type")) {
        slip_properties_set(&object->properties, "Type", SLIP_PROPERTY_STRING, name);
        return;
    }
    g_free(object->class_name);
    object->class_name = g_strdup(name);
}

static void adjust_box(const SlipMap *map, SlipObject *object, SlipBox tiles)
{
    object->x += tiles.x * map->tile_width;
    object->y += tiles.y * map->tile_height;
    object->width += tiles.width * map->tile_width;
    object->height += tiles.height * map->tile_height;
}

static bool change_object(SlipDocument *document, const SlipFix *fix)
{
    const SlipMap *map = slip_document_map(document);
    const SlipObject *original = slip_document_object(document, fix->id, NULL);
    if (!original)
        return false;

    g_autoptr(SlipObject) object = slip_object_copy(original);
    if (fix->kind == SLIP_FIX_SET_PROPERTY)
        set_property(map, object, fix);
    else if (fix->kind == SLIP_FIX_SET_CLASS)
        set_class(object, fix->text);
    else if (fix->kind == SLIP_FIX_ADJUST_BOX)
        adjust_box(map, object, fix->box);
    else if (!rename_property(object->properties, fix))
        return false;
    slip_edit_replace_object(document, g_steal_pointer(&object));
    return true;
}

static bool renumber_object(SlipDocument *document, guint32 id)
{
    const SlipLayer *layer;
    const SlipObject *original = slip_document_object(document, id, &layer);
    guint index;
    if (!original || !g_ptr_array_find(layer->objects, original, &index))
        return false;

    SlipObject *object = slip_object_copy(original);
    object->id = object->shared_id = 0;
    g_autoptr(GArray) ids = g_array_append_val(g_array_new(false, false, sizeof id), id);
    slip_edit_remove_objects(document, ids);
    slip_edit_reorder_object(document, slip_edit_add_object(document, layer->id, object), layer->id,
                             (int)index);
    return true;
}

static guint32 top_object_layer(SlipDocument *document)
{
    guint32 id = 0;
    for (SlipLayer *layer = slip_document_map(document)->root; layer;
         layer = slip_layer_next(layer)) {
        if (layer->kind == SLIP_LAYER_OBJECTS)
            id = layer->id;
    }
    return id != 0 ? id : slip_edit_add_layer(document, SLIP_LAYER_OBJECTS, NULL, 0);
}

static bool add_object(SlipDocument *document, const SlipFix *fix)
{
    guint32 layer_id = top_object_layer(document);
    SlipPoint offset = slip_layer_effect(slip_document_layer(document, layer_id)).offset;
    SlipObject *object = slip_object_new(slip_class_find(fix->text)->shape);
    object->x = -offset.x;
    object->y = -offset.y;
    set_class(object, fix->text);
    adjust_box(slip_document_map(document), object, fix->box);
    slip_edit_add_object(document, layer_id, object);
    return true;
}

/* Layers and the map */

static bool change_layer(SlipDocument *document, const SlipFix *fix)
{
    const SlipLayer *layer = slip_document_layer(document, fix->id);
    if (!layer)
        return false;

    g_autoptr(SlipLayer) settings = slip_layer_copy_settings(layer);
    if (fix->kind == SLIP_FIX_MAKE_SOLID)
        slip_properties_set(&settings->properties, "Collision", SLIP_PROPERTY_STRING, "solid");
    else if (!rename_property(settings->properties, fix))
        return false;
    slip_edit_replace_layer_settings(document, g_steal_pointer(&settings));
    return true;
}

/* Holds the ids that a layer does not have now. */
typedef struct {
    SlipSwap swap;
    guint32 present_id, id, shared_id;
} LayerIdSwap;

static void apply_layer_id(SlipSwap *swap, SlipDocument *document, SlipChange *change)
{
    LayerIdSwap *self = (LayerIdSwap *)swap;
    SlipLayer *layer = slip_map_find_layer(slip_swap_map(document), self->present_id);

    SLIP_TRADE(guint32, layer->id, self->id);
    SLIP_TRADE(guint32, layer->shared_id, self->shared_id);
    self->present_id = layer->id;
    change->kinds |= SLIP_CHANGED_LAYERS;
}

static bool renumber_layer(SlipDocument *document, guint32 stand_in)
{
    static const SlipSwapKind kind = {.apply = apply_layer_id};
    if (stand_in < SLIP_FIRST_STAND_IN_ID || !slip_document_layer(document, stand_in))
        return false;

    LayerIdSwap *swap = g_new(LayerIdSwap, 1);
    *swap = (LayerIdSwap){{.kind = &kind}, stand_in, slip_edit_take_layer_id(document), 0};
    slip_document_swap(document, &swap->swap);
    return true;
}

static bool rename_map_property(SlipDocument *document, const SlipFix *fix)
{
    g_autoptr(SlipMap) settings = slip_map_copy_settings(slip_document_map(document));
    if (!rename_property(settings->properties, fix))
        return false;
    slip_edit_replace_map_settings(document, g_steal_pointer(&settings));
    return true;
}

/* Files */

/* Takes `contents`, which may be NULL. */
static bool set_file(SlipDocument *document, const char *path, GBytes *contents)
{
    if (!contents)
        return false;
    slip_edit_set_file(document, path, contents);
    g_bytes_unref(contents);
    return true;
}

static bool size_pool(SlipDocument *document, SlipFiles *files, const SlipFix *fix)
{
    if (fix->path)
        return set_file(document, fix->path, slip_fix_pools(files, fix, fix->path));

    g_autofree char *path = slip_document_free_path(document, "pools", ".json");
    g_autofree char *reference = slip_document_reference(document, path);
    SlipMap *settings = slip_map_copy_settings(slip_document_map(document));
    slip_properties_set(&settings->properties, "Pools", SLIP_PROPERTY_FILE, reference);
    slip_edit_replace_map_settings(document, settings);
    return set_file(document, path, slip_fix_pools(files, fix, path));
}

static bool apply(SlipDocument *document, const SlipFix *fix)
{
    g_autoptr(SlipFiles) files = slip_document_files(document);
    switch (fix->kind) {
    case SLIP_FIX_SET_PROPERTY:
    case SLIP_FIX_RENAME_PROPERTY:
    case SLIP_FIX_SET_CLASS:
    case SLIP_FIX_ADJUST_BOX:
        return change_object(document, fix);
    case SLIP_FIX_RENUMBER:
        return renumber_object(document, fix->id) || renumber_layer(document, fix->id);
    case SLIP_FIX_ADD_OBJECT:
        return add_object(document, fix);
    case SLIP_FIX_MAKE_SOLID:
    case SLIP_FIX_RENAME_LAYER_PROPERTY:
        return fix->id != 0 ? change_layer(document, fix) : rename_map_property(document, fix);
    case SLIP_FIX_RESPELL:
        return set_file(document, fix->path, slip_fix_spelling(files, fix));
    case SLIP_FIX_SET_TAG:
    case SLIP_FIX_MOVE_RIDER:
    case SLIP_FIX_REMOVE_LAYOUT:
        return set_file(document, fix->path, slip_fix_layouts(files, fix));
    case SLIP_FIX_SIZE_POOL:
        return size_pool(document, files, fix);
    }
    g_assert_not_reached();
}

bool slip_edit_apply_fix(SlipDocument *document, const SlipFix *fix, GError **error)
{
    slip_document_begin(document, fix->label);
    if (apply(document, fix)) {
        slip_document_commit(document);
        return true;
    }
    slip_document_roll_back(document);
    return slip_fail(error, SLIP_ERROR_VALUE, SLIP_NOWHERE,
                     _("This fix no longer fits the level. Make the change by hand."));
}
