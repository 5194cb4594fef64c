#include "core/edit/objects.h"

#include "base/text.h"
#include "core/edit/map_settings.h"
#include "core/edit/trade.h"
#include "game/vocabulary.h"
#include "tiled/references.h"

#include <math.h>
#include <string.h>

#define STEPS_PER_PIXEL 1e6
#define ROUNDING_ERROR 1e-9 /* pixels; more than a few sums lose anywhere on a map */

/* The object itself stays where it is. */
static void trade_contents(SlipTrade *trade, SlipDocument *document)
{
    SlipObject *object = (SlipObject *)slip_document_object(document, trade->id, NULL);
    SLIP_TRADE(SlipObject, *object, *(SlipObject *)trade->value);
}

static void trade_presence(SlipTrade *trade, SlipDocument *document)
{
    SlipLayer *layer = slip_map_find_layer(slip_swap_map(document), trade->layer_id);

    if (trade->value) {
        slip_document_index(document, layer, trade->value);
        g_ptr_array_insert(layer->objects, trade->index, g_steal_pointer(&trade->value));
    } else {
        trade->value = g_ptr_array_steal_index(layer->objects, trade->index);
        slip_document_unindex(document, trade->value);
    }
}

/* Inserts `object`, or with NULL removes the one at `index`. */
static void swap_presence(SlipDocument *document, const SlipLayer *layer, guint index,
                          SlipObject *object)
{
    static const SlipTradeKind kind = {trade_presence, SLIP_CHANGED_OBJECTS,
                                       (GDestroyNotify)slip_object_free, false};
    const SlipObject *named = object ? object : layer->objects->pdata[index];
    slip_edit_trade(document, &kind, (SlipTrade){named->id, layer->id, index, object});
}

static double rounded(double value)
{
    /* Adding zero turns -0 into 0. */
    return round(value * STEPS_PER_PIXEL) / STEPS_PER_PIXEL + 0.0;
}

double slip_round_coordinate(double value, double before)
{
    return fabs(value - before) < ROUNDING_ERROR ? before : rounded(value);
}

static void round_changes(SlipObject *object, const SlipObject *before)
{
    object->x = slip_round_coordinate(object->x, before->x);
    object->y = slip_round_coordinate(object->y, before->y);
    object->width = slip_round_coordinate(object->width, before->width);
    object->height = slip_round_coordinate(object->height, before->height);
    object->rotation = slip_round_coordinate(object->rotation, before->rotation);
}

/* A new object may be a copy, whose long numbers are as a file had them. */
static void drop_rounding_errors(SlipObject *object)
{
    double *const values[] = {&object->x, &object->y, &object->width, &object->height};
    for (size_t i = 0; i < G_N_ELEMENTS(values); i++) {
        if (fabs(*values[i] - rounded(*values[i])) < ROUNDING_ERROR)
            *values[i] = rounded(*values[i]);
    }
}

guint32 slip_edit_add_object(SlipDocument *document, guint32 layer_id, SlipObject *object)
{
    drop_rounding_errors(object);
    if (object->id == 0)
        object->id = slip_edit_take_object_id(document);
    const SlipLayer *layer = slip_document_layer(document, layer_id);
    swap_presence(document, layer, layer->objects->len, object);
    return object->id;
}

static bool same_points(const GArray *a, const GArray *b)
{
    if (!a || !b || a->len != b->len)
        return a == b;

    for (guint i = 0; i < a->len; i++) {
        SlipPoint first = g_array_index(a, SlipPoint, i);
        SlipPoint second = g_array_index(b, SlipPoint, i);
        if (first.x != second.x || first.y != second.y)
            return false;
    }
    return true;
}

static bool same_text(const SlipText *a, const SlipText *b)
{
    if (!a || !b)
        return a == b;
    return g_str_equal(a->text, b->text) && a->pixel_size == b->pixel_size && a->wrap == b->wrap &&
           a->bold == b->bold && memcmp(&a->color, &b->color, sizeof a->color) == 0;
}

guint slip_object_differences(const SlipObject *a, const SlipObject *b)
{
    return (g_str_equal(a->name, b->name) ? 0 : SLIP_OVERRIDE_NAME) |
           (g_str_equal(a->class_name, b->class_name) ? 0 : SLIP_OVERRIDE_CLASS) |
           (a->width == b->width && a->height == b->height ? 0 : SLIP_OVERRIDE_SIZE) |
           (a->rotation == b->rotation ? 0 : SLIP_OVERRIDE_ROTATION) |
           (a->gid == b->gid ? 0 : SLIP_OVERRIDE_GID) |
           (a->visible == b->visible ? 0 : SLIP_OVERRIDE_VISIBLE) |
           (a->opacity == b->opacity ? 0 : SLIP_OVERRIDE_OPACITY) |
           (same_points(a->points, b->points) && same_text(a->text, b->text) ? 0
                                                                             : SLIP_OVERRIDE_SHAPE);
}

void slip_edit_replace_object(SlipDocument *document, SlipObject *object)
{
    const SlipObject *before = slip_document_object(document, object->id, NULL);
    round_changes(object, before);
    if (object->template_source)
        object->overrides |= slip_object_differences(before, object);
    slip_edit_substitute_object(document, object);
}

void slip_edit_substitute_object(SlipDocument *document, SlipObject *object)
{
    static const SlipTradeKind kind = {trade_contents, SLIP_CHANGED_OBJECTS,
                                       (GDestroyNotify)slip_object_free, true};
    slip_edit_trade(document, &kind, (SlipTrade){.id = object->id, .value = object});
}

/* Each id maps to 0, which is no object. */
static GHashTable *id_set(const GArray *ids)
{
    GHashTable *set = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < ids->len; i++)
        g_hash_table_insert(set, GUINT_TO_POINTER(g_array_index(ids, guint32, i)), NULL);
    return set;
}

void slip_edit_remove_objects(SlipDocument *document, const GArray *ids)
{
    g_autoptr(GHashTable) doomed = id_set(ids);

    SLIP_FOR_EACH_LAYER (layer, slip_document_map(document)) {
        for (guint i = layer->kind == SLIP_LAYER_OBJECTS ? layer->objects->len : 0; i > 0; i--) {
            const SlipObject *object = layer->objects->pdata[i - 1];
            if (g_hash_table_contains(doomed, GUINT_TO_POINTER(object->id)))
                swap_presence(document, layer, i - 1, NULL);
        }
    }
}

void slip_edit_shift_object(SlipDocument *document, const SlipObject *object, SlipPoint pixels)
{
    if (object && (pixels.x != 0 || pixels.y != 0))
        slip_edit_replace_object(document, slip_object_shift(slip_object_copy(object), pixels));
}

void slip_edit_shift_objects(SlipDocument *document, const GArray *ids, SlipPoint pixels)
{
    for (guint i = 0; i < ids->len; i++)
        slip_edit_shift_object(
            document, slip_document_object(document, g_array_index(ids, guint32, i), NULL), pixels);
}

void slip_edit_reorder_object(SlipDocument *document, guint32 id, guint32 layer_id, int index)
{
    const SlipLayer *from = NULL;
    const SlipLayer *to = slip_document_layer(document, layer_id);
    const SlipObject *object = slip_document_object(document, id, &from);
    guint old_index = 0;
    g_ptr_array_find(from->objects, object, &old_index);

    guint top = to->objects->len - (to == from ? 1 : 0);
    guint new_index = index < 0 ? top : MIN((guint)index, top);
    if (to == from && new_index == old_index)
        return;

    SlipObject *copy = slip_object_copy(object);
    swap_presence(document, from, old_index, NULL);
    swap_presence(document, to, new_index, copy);
}

SlipObject *slip_object_new_of_class(const char *name, SlipShape shape, SlipBox box)
{
    SlipObject *object = slip_object_new(shape);
    slip_object_set_class(object, name);
    slip_object_set_box(object, box);
    return object;
}

void slip_object_set_class(SlipObject *object, const char *name)
{
    /* A map that keeps classes in a property goes on doing so. */
    if (*object->class_name == '\0' && slip_properties_find(object->properties, "Type"))
        slip_properties_set(&object->properties, "Type", SLIP_PROPERTY_STRING, name);
    else
        slip_replace_text(&object->class_name, name);
}

void slip_object_set_box(SlipObject *object, SlipBox box)
{
    object->x = box.x;
    object->y = box.y;
    object->width = box.width;
    object->height = box.height;
}

SlipObject *slip_object_shift(SlipObject *object, SlipPoint pixels)
{
    object->x += pixels.x;
    object->y += pixels.y;
    return object;
}

SlipBox slip_map_pixels(const SlipMap *map, SlipBox tiles)
{
    return (SlipBox){tiles.x * map->tile_width, tiles.y * map->tile_height,
                     tiles.width * map->tile_width, tiles.height * map->tile_height};
}

void slip_object_set_field(SlipObject *object, SlipClassId class_id, const char *key,
                           const char *text)
{
    const SlipField *field = slip_schema_find(&slip_classes[class_id].schema, key);
    g_assert(field);
    slip_properties_set(&object->properties, field->key, slip_field_property_type(field), text);
}

void slip_edit_set_field(SlipDocument *document, const SlipObject *object, const char *key,
                         const char *text)
{
    SlipObject *copy = slip_object_copy(object);
    slip_object_set_field(copy, slip_object_class(slip_document_map(document), object)->id, key,
                          text);
    slip_edit_replace_object(document, copy);
}

GPtrArray *slip_map_objects_of_class(const SlipMap *map, SlipClassId class_id)
{
    const char *name = slip_classes[class_id].schema.name;
    GPtrArray *objects = g_ptr_array_new();

    SLIP_FOR_EACH_LAYER (layer, map) {
        for (guint i = 0; layer->kind == SLIP_LAYER_OBJECTS && i < layer->objects->len; i++) {
            if (slip_name_equal(slip_object_class_name(map, layer->objects->pdata[i]), name))
                g_ptr_array_add(objects, layer->objects->pdata[i]);
        }
    }
    return objects;
}

GPtrArray *slip_map_objects_with(const SlipMap *map, SlipClassTrait trait)
{
    GPtrArray *objects = g_ptr_array_new();
    for (SlipClassId id = 0; id < SLIP_CLASS_COUNT; id++) {
        if (slip_class_has(id, trait))
            g_ptr_array_extend_and_steal(objects, slip_map_objects_of_class(map, id));
    }
    return objects;
}

const char *slip_object_text(const SlipMap *map, const SlipObject *object, const char *name)
{
    const SlipProperty *property = slip_object_value(map, object, name).property;
    return property ? property->value : "";
}

guint slip_map_count_objects(const SlipMap *map, SlipClassId class_id, const char *name,
                             const char *text)
{
    g_autoptr(GPtrArray) objects = slip_map_objects_of_class(map, class_id);
    guint count = 0;

    for (guint i = 0; i < objects->len; i++)
        count += slip_name_equal(slip_object_text(map, objects->pdata[i], name), text);
    return count;
}

static SlipProperty *move_files(SlipProperty *property, const char *from, const char *to)
{
    g_autofree char *moved = slip_property_move(property, from, to);
    if (moved)
        slip_replace_text(&property->value, moved);
    for (guint i = 0; i < slip_properties_count(property->members); i++)
        move_files(property->members->pdata[i], from, to);
    return property;
}

SlipProperty *slip_property_copy_to(const SlipProperty *property, const char *from, const char *to)
{
    return move_files(slip_property_copy(property), from, to);
}

char *slip_object_file(SlipFiles *files, const SlipMap *map, const SlipObject *object,
                       const char *name)
{
    SlipItemValue value = slip_object_value(map, object, name);
    return value.property && *value.property->value
               ? slip_files_resolve(files, value.file, value.property->value)
               : NULL;
}

const SlipLayer *slip_document_layer_of(const SlipDocument *document, guint32 object_id)
{
    const SlipLayer *layer = NULL;
    return slip_document_object(document, object_id, &layer) ? layer : NULL;
}

/* The id that a property refers to, or 0. `schema`, which may be NULL, tells the references that
 * are typed as plain numbers or text. */
static guint32 referred_id(const SlipProperty *property, const SlipSchema *schema)
{
    const SlipField *field = schema ? slip_schema_find(schema, property->name) : NULL;
    gint64 id = 0;

    if (property->type == SLIP_PROPERTY_OBJECT || (field && field->kind == SLIP_FIELD_OBJECT))
        slip_parse_integer(property->value, &id);
    return id;
}

static bool refers_to_any(const SlipProperties *properties, const SlipSchema *schema,
                          GHashTable *ids)
{
    for (guint i = 0; i < slip_properties_count(properties); i++) {
        const SlipProperty *property = properties->pdata[i];
        if (g_hash_table_contains(ids, GUINT_TO_POINTER(referred_id(property, schema))) ||
            refers_to_any(property->members, NULL, ids))
            return true;
    }
    return false;
}

static void redirect(SlipProperties *properties, const SlipSchema *schema, GHashTable *new_ids,
                     bool keep_others)
{
    for (guint i = 0; i < slip_properties_count(properties); i++) {
        SlipProperty *property = properties->pdata[i];
        guint32 id = referred_id(property, schema);
        void *new_id = NULL;
        bool is_listed = g_hash_table_lookup_extended(new_ids, GUINT_TO_POINTER(id), NULL, &new_id);

        redirect(property->members, NULL, new_ids, keep_others);
        if (id != 0 && (is_listed || !keep_others)) {
            g_free(property->value);
            property->value = g_strdup_printf("%u", GPOINTER_TO_UINT(new_id));
        }
    }
}

static const SlipSchema *schema_of(const SlipMap *map, const SlipObject *object)
{
    const SlipClass *class = slip_object_class(map, object);
    const SlipEntityType *type = slip_item_entity_type(slip_object_item(map, NULL, object));
    return type ? type->behaviour : class ? &class->schema : NULL;
}

void slip_edit_renumber_objects(SlipDocument *document, GPtrArray *objects, bool keep_others)
{
    g_autoptr(GHashTable) new_ids = g_hash_table_new(NULL, NULL);

    for (guint i = 0; i < objects->len; i++) {
        SlipObject *object = objects->pdata[i];
        guint32 id = slip_edit_take_object_id(document);
        g_hash_table_insert(new_ids, GUINT_TO_POINTER(object->id), GUINT_TO_POINTER(id));
        object->id = id;
        object->shared_id = 0;
    }
    for (guint i = 0; i < objects->len; i++) {
        SlipObject *object = objects->pdata[i];
        redirect(object->properties, schema_of(slip_document_map(document), object), new_ids,
                 keep_others);
    }
}

void slip_edit_clear_references(SlipDocument *document, const GArray *ids)
{
    const SlipMap *map = slip_document_map(document);
    g_autoptr(GHashTable) gone = id_set(ids);

    SLIP_FOR_EACH_LAYER (layer, map) {
        for (guint i = 0; layer->kind == SLIP_LAYER_OBJECTS && i < layer->objects->len; i++) {
            const SlipObject *object = layer->objects->pdata[i];
            if (!refers_to_any(object->properties, schema_of(map, object), gone))
                continue;

            SlipObject *copy = slip_object_copy(object);
            redirect(copy->properties, schema_of(map, object), gone, true);
            slip_edit_replace_object(document, copy);
        }
    }
}
