#include "core/palette.h"

#include "core/document/level_files.h"
#include "core/edit/objects.h"
#include "core/edit/templates.h"
#include "core/kits/kit_file.h"
#include "game/keywords.h"

typedef struct {
    const char *id;
    SlipShape shape;
    const char *label, *help; /* N_() */
} PlainShape;

static const PlainShape plain_shapes[] = {
    {"ground:rectangle", SLIP_SHAPE_RECTANGLE, N_("Rectangle"),
     N_("A solid block that the game does not draw.")},
    {"ground:ellipse", SLIP_SHAPE_ELLIPSE, N_("Ellipse"),
     N_("A solid mound that the game does not draw.")},
    {"ground:capsule", SLIP_SHAPE_CAPSULE, N_("Capsule"),
     N_("A solid bar with round ends that the game does not draw.")},
    {"ground:polygon", SLIP_SHAPE_POLYGON, N_("Polygon"),
     N_("A solid outline of any form that the game does not draw.")},
    {"ground:polyline", SLIP_SHAPE_POLYLINE, N_("Polyline"),
     N_("A solid line through points that the game does not draw.")},
    {"shape:polyline", SLIP_SHAPE_POLYLINE, N_("Path"),
     N_("A line through points, which a chunk or a follower takes there and back.")},
    {"shape:polygon", SLIP_SHAPE_POLYGON, N_("Loop"),
     N_("A closed path, which a chunk or a follower takes round and round.")},
    {"shape:rectangle", SLIP_SHAPE_RECTANGLE, N_("Rectangle"), N_("A rectangle with no class.")},
    {"shape:ellipse", SLIP_SHAPE_ELLIPSE, N_("Ellipse"), N_("An ellipse with no class.")},
    {"shape:capsule", SLIP_SHAPE_CAPSULE, N_("Capsule"), N_("A capsule with no class.")},
    {"shape:point", SLIP_SHAPE_POINT, N_("Point"), N_("A point with no class.")},
    {"shape:text", SLIP_SHAPE_TEXT, N_("Text"),
     N_("Words that the player sees. Hide it to make it a note for yourself.")},
    {SLIP_PLACEABLE_TILE, SLIP_SHAPE_RECTANGLE, N_("Tile"),
     N_("The current tile, as an object that is free of the grid.")},
};

/* The categories that a designer places, in the order of the palette. */
static const struct {
    SlipCategory category;
    const char *heading; /* N_() */
} entity_groups[] = {
    {SLIP_CATEGORY_ENEMY, N_("Enemies")},   {SLIP_CATEGORY_HAZARD, N_("Hazards")},
    {SLIP_CATEGORY_PICKUP, N_("Pickups")},  {SLIP_CATEGORY_OBSTACLE, N_("Obstacles")},
    {SLIP_CATEGORY_SCENERY, N_("Scenery")},
};

#define PLAIN_SHAPE_SIDE 2 /* tiles */

static bool is_ground(const PlainShape *plain)
{
    return g_str_has_prefix(plain->id, "ground:");
}

static void free_placeable(void *data)
{
    SlipPlaceable *placeable = data;
    g_free(placeable->id);
    g_free(placeable->label);
    g_free(placeable->help);
    g_free(placeable);
}

static void add(GPtrArray *list, SlipPlaceableKind kind, const char *group, SlipShape shape,
                const char *id, const char *label, const char *help)
{
    SlipPlaceable placeable = {kind, g_strdup(id), g_strdup(label), g_strdup(help), group, shape};
    g_ptr_array_add(list, g_memdup2(&placeable, sizeof placeable));
}

static void add_entities(GPtrArray *list, const SlipEntityTypes *types)
{
    for (size_t group = 0; group < G_N_ELEMENTS(entity_groups); group++) {
        for (guint i = 0; i < types->types->len; i++) {
            const SlipEntityType *type = types->types->pdata[i];
            const char *help = type->behaviour ? type->behaviour->help : NULL;
            if (type->stats.category == entity_groups[group].category)
                add(list, SLIP_PLACEABLE_ENTITY, _(entity_groups[group].heading), SLIP_SHAPE_POINT,
                    type->name, type->name, help && *help ? _(help) : "");
        }
    }
}

static void add_kits(GPtrArray *list, const GPtrArray *kits)
{
    for (guint i = 0; i < kits->len; i++) {
        const SlipKitFile *kit = kits->pdata[i];
        add(list, SLIP_PLACEABLE_KIT, kit->is_built_in ? _("Kits") : _("My Kits"),
            SLIP_SHAPE_RECTANGLE, kit->path, kit->name, kit->problem ? kit->problem : kit->help);
    }
}

static void find_templates_in(GHashTable *paths, const char *holder, const char *folder_name)
{
    g_autoptr(SlipFiles) disk = slip_files_new_disk();
    g_autofree char *folder = slip_files_resolve(disk, holder, folder_name);
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);

    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        if (slip_path_has_extension(name, ".tx") || slip_path_has_extension(name, ".tj"))
            g_hash_table_add(paths, g_build_filename(folder, name, NULL));
    }
}

/* Those that the level uses, those beside it, and those in its project's templates folder. */
static void add_templates(GPtrArray *list, SlipDocument *document)
{
    const SlipMap *map = slip_document_map(document);
    g_autoptr(SlipProject) project = slip_document_project(document);
    g_autoptr(GHashTable) paths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    find_templates_in(paths, slip_document_path(document), ".");
    find_templates_in(paths, project->path ? project->path : map->path, "templates");
    SLIP_FOR_EACH_LAYER (layer, map) {
        for (guint i = 0; layer->kind == SLIP_LAYER_OBJECTS && i < layer->objects->len; i++) {
            const SlipTemplate *template = ((const SlipObject *)layer->objects->pdata[i])->template;
            if (template)
                g_hash_table_add(paths, g_strdup(template->path));
        }
    }

    g_autoptr(GList) sorted = g_list_sort(g_hash_table_get_keys(paths), (GCompareFunc)g_strcmp0);
    for (GList *path = sorted; path; path = path->next) {
        g_autoptr(SlipObject) object = slip_template_instantiate(document, path->data, NULL);
        g_autofree char *label = slip_path_stem(path->data);
        if (object)
            add(list, SLIP_PLACEABLE_TEMPLATE, _("Templates"), object->shape, path->data, label,
                slip_map_object_class(map, object));
    }
}

GPtrArray *slip_palette_list(SlipDocument *document)
{
    GPtrArray *list = g_ptr_array_new_with_free_func(free_placeable);

    for (int i = 0; i < SLIP_CLASS_COUNT; i++) {
        const SlipSchema *schema = &slip_classes[i].schema;
        if (slip_class_find_beside(slip_document_entity_types(document), schema->name))
            add(list, SLIP_PLACEABLE_CLASS, _("Level"), slip_classes[i].shape, schema->name,
                _(schema->label), _(schema->help));
    }
    add_kits(list, slip_document_kits(document));
    add_entities(list, slip_document_entity_types(document));
    add_templates(list, document);
    for (size_t i = 0; i < G_N_ELEMENTS(plain_shapes); i++) {
        const PlainShape *plain = &plain_shapes[i];
        add(list, SLIP_PLACEABLE_SHAPE, is_ground(plain) ? _("Ground") : _("Shapes"), plain->shape,
            plain->id, _(plain->label), _(plain->help));
    }
    return list;
}

bool slip_placeable_matches(const SlipPlaceable *placeable, const char *query)
{
    const char *id = g_path_is_absolute(placeable->id) ? "" : placeable->id;
    g_autofree char *words =
        g_strjoin(" ", id, placeable->label, placeable->group, placeable->help, NULL);
    return g_str_match_string(query, words, TRUE);
}

static SlipObject *new_object(const SlipMap *map, const char *class_name, SlipShape shape,
                              SlipPoint tiles)
{
    bool has_size =
        shape != SLIP_SHAPE_POINT && shape != SLIP_SHAPE_POLYGON && shape != SLIP_SHAPE_POLYLINE;
    SlipBox size = slip_map_pixels(map, (SlipBox){0, 0, tiles.x, tiles.y});
    return slip_object_new_of_class(class_name, shape, has_size ? size : (SlipBox){0});
}

static SlipObject *new_tile_object(const SlipMap *map, SlipGid tile, GError **error)
{
    if (tile == 0) {
        slip_refuse(error, _("Choose a tile to place first."));
        return NULL;
    }

    SlipObject *object = slip_object_new(SLIP_SHAPE_RECTANGLE);
    object->gid = tile & ~SLIP_GID_FLIP_DIAGONAL;
    SlipBox box = slip_map_object_box(map, object);
    slip_object_set_box(object, (SlipBox){0, 0, box.width, box.height});
    return object;
}

static SlipObject *new_plain_shape(const SlipMap *map, const PlainShape *plain)
{
    double aspect = plain->shape == SLIP_SHAPE_TEXT      ? 4
                    : plain->shape == SLIP_SHAPE_CAPSULE ? 2
                                                         : 1;
    SlipObject *object =
        new_object(map, "", plain->shape, (SlipPoint){aspect * PLAIN_SHAPE_SIDE, PLAIN_SHAPE_SIDE});

    if (is_ground(plain))
        slip_properties_set(&object->properties, slip_collision_schema.fields[0].key,
                            SLIP_PROPERTY_STRING,
                            slip_collision_choices[SLIP_COLLISION_SOLID].keyword);
    if (object->text) {
        slip_replace_text(&object->text->text, _("Text"));
        object->text->wrap = true;
    }
    return object;
}

SlipObject *slip_placeable_instantiate(SlipDocument *document, const char *id, SlipGid tile,
                                       GError **error)
{
    const SlipMap *map = slip_document_map(document);
    if (g_path_is_absolute(id) && !slip_path_has_extension(id, ".tmx"))
        return slip_template_instantiate(document, id, error);
    if (g_str_equal(id, SLIP_PLACEABLE_TILE))
        return new_tile_object(map, tile, error);

    for (size_t i = 0; i < G_N_ELEMENTS(plain_shapes); i++) {
        if (g_str_equal(id, plain_shapes[i].id))
            return new_plain_shape(map, &plain_shapes[i]);
    }

    const SlipClass *class = slip_class_find_beside(slip_document_entity_types(document), id);
    if (class)
        return new_object(map, class->schema.name, class->shape, class->size);

    const SlipEntityType *type = slip_entity_types_find(slip_document_entity_types(document), id);
    if (type)
        return new_object(map, type->name, SLIP_SHAPE_POINT, (SlipPoint){0, 0});

    slip_refuse(error, _("Choose what to place from the list of objects first."));
    return NULL;
}
