#include "game/design/objects.h"

static void free_placed(void *data)
{
    SlipPlaced *placed = data;
    if (placed->class_id != SLIP_CLASS_ENTITY)
        slip_record_clear(&slip_classes[placed->class_id].schema, &placed->fields);
    slip_entity_setup_clear(&placed->entity);
    g_clear_pointer(&placed->path, g_array_unref);
    g_clear_pointer(&placed->plans, g_array_unref);
    g_clear_pointer(&placed->plans_by_name, g_hash_table_unref);
    g_clear_pointer(&placed->ranges, g_ptr_array_unref);
    g_free(placed->next_level);
    g_free(placed);
}

static void set_up_entity(SlipDesign *design, SlipPlaced *placed, const SlipEntityType *type)
{
    SlipEntitySetup *setup = &placed->entity;
    SlipEntityStats stats = slip_object_stats(design->map, placed->object, type);

    slip_entity_setup_init(setup, type);
    slip_entity_setup_resize(setup, stats.width, stats.height);
    slip_entity_setup_apply_object(setup, design->map, placed->object, NULL, design->problems);
}

static void place_object(SlipDesign *design, const SlipLayer *layer, const SlipObject *object)
{
    const SlipMap *map = design->map;
    const char *class_name = slip_object_class_name(map, object);
    const SlipClass *class = slip_class_find_beside(design->types, class_name);
    const SlipEntityType *type = class ? NULL : slip_entity_types_find(design->types, class_name);
    if (!class && !type)
        return;

    SlipPlaced *placed = g_new0(SlipPlaced, 1);
    placed->class_id = class ? class->id : SLIP_CLASS_ENTITY;
    placed->object = object;
    placed->layer = layer;
    placed->box = slip_object_tile_box(map, layer, object);
    placed->point = slip_box_center(placed->box);
    if (class) {
        slip_object_read(&class->schema, &placed->fields, map, object, design->files,
                         design->problems);
    }
    if (slip_class_has(placed->class_id, SLIP_TRAIT_STARTS_PLAYER))
        type = slip_object_player_type(map, object);
    if (type)
        set_up_entity(design, placed, type);

    g_ptr_array_add(design->placed, placed);
    g_ptr_array_add(design->by_class[placed->class_id], placed);
    if (slip_class_has(placed->class_id, SLIP_TRAIT_CUTS_TILES))
        g_ptr_array_add(design->chunks, placed);
    g_hash_table_insert(design->placed_by_id, GUINT_TO_POINTER(object->id), placed);
}

static void place_objects(SlipDesign *design)
{
    design->placed = g_ptr_array_new_with_free_func(free_placed);
    design->chunks = g_ptr_array_new();
    design->placed_by_id = g_hash_table_new(NULL, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(design->by_class); i++)
        design->by_class[i] = g_ptr_array_new();

    for (SlipLayer *layer = design->map->root; layer; layer = slip_layer_next(layer)) {
        for (guint i = 0; layer->kind == SLIP_LAYER_OBJECTS && i < layer->objects->len; i++)
            place_object(design, layer, layer->objects->pdata[i]);
    }
}

static void find_player_object(SlipDesign *design)
{
    g_autoptr(GPtrArray) starts = slip_design_list(design, SLIP_TRAIT_STARTS_PLAYER);
    for (guint i = 0; i < starts->len; i++) {
        const SlipPlaced *placed = starts->pdata[i];
        const SlipAlias *alias;
        slip_item_class(slip_object_item(design->map, placed->layer, placed->object), &alias);
        if (placed->entity.type || (alias && !design->player_object))
            design->player_object = placed;
        if (placed->entity.type)
            return;
    }
}

static void find_start(SlipDesign *design)
{
    const SlipStart *listed =
        slip_project_find_start(design->project, design->files, design->map->path);
    g_autoptr(GPtrArray) starts = slip_design_list(design, SLIP_TRAIT_STARTS_PLAYER);
    for (guint i = 0; i < starts->len && !design->start_object; i++) {
        const SlipPlaced *placed = starts->pdata[i];
        SlipItem item = slip_object_item(design->map, placed->layer, placed->object);
        const SlipAlias *alias;
        slip_item_class(item, &alias);
        if (!alias && slip_class_find(slip_item_written_class(item)))
            design->start_object = placed;
    }
    if (!design->start_object && !listed && starts->len > 0)
        design->start_object = starts->pdata[0];

    design->has_start = design->start_object || listed;
    if (design->has_start)
        design->start = design->start_object ? design->start_object->point : listed->point;
}

static void index_names(SlipDesign *design)
{
    design->objects_by_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    SLIP_FOR_EACH_LAYER (layer, design->map) {
        for (guint i = 0; layer->objects && i < layer->objects->len; i++) {
            const SlipObject *object = layer->objects->pdata[i];
            if (*object->name == '\0')
                continue;
            g_autofree char *key = g_utf8_casefold(object->name, -1);
            SlipNamedObject *named = g_hash_table_lookup(design->objects_by_name, key);
            if (named)
                named->count++;
            else
                g_hash_table_insert(design->objects_by_name, g_steal_pointer(&key),
                                    g_memdup2(&(SlipNamedObject){1, object, layer}, sizeof *named));
        }
    }
}

SlipNamedObject slip_design_find_named(const SlipDesign *design, const char *name)
{
    g_autofree char *key = g_utf8_casefold(name, -1);
    const SlipNamedObject *named = g_hash_table_lookup(design->objects_by_name, key);
    return named ? *named : (SlipNamedObject){0};
}

void slip_design_place_objects(SlipDesign *design)
{
    index_names(design);
    place_objects(design);
    find_start(design);
    find_player_object(design);
}

const SlipPlaced *slip_design_find(const SlipDesign *design, guint32 object_id)
{
    return g_hash_table_lookup(design->placed_by_id, GUINT_TO_POINTER(object_id));
}

GPtrArray *slip_design_list(const SlipDesign *design, SlipClassTrait trait)
{
    GPtrArray *objects = g_ptr_array_new();
    for (SlipClassId id = 0; id < SLIP_CLASS_COUNT; id++) {
        if (slip_class_has(id, trait))
            g_ptr_array_extend(objects, design->by_class[id], NULL, NULL);
    }
    return objects;
}
