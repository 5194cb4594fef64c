#include "game/vocabulary.h"

#include "base/text.h"
#include "game/classes.h"
#include "game/tiled_project.h"

/* Class defaults */

/* Whether "slipway-cli tiled-project" writes a class of this name. */
static bool is_ours(const SlipEntityTypes *types, const char *name)
{
    return *name == '\0' || slip_class_find(name) || slip_entity_types_find(types, name) ||
           g_str_equal(name, slip_level_schema.name) ||
           g_str_equal(name, slip_collision_schema.name);
}

static bool has_only_our_classes(const SlipMap *map, const SlipEntityTypes *types)
{
    bool are_ours = is_ours(types, map->class_name);
    SLIP_FOR_EACH_LAYER (layer, map) {
        are_ours = are_ours && is_ours(types, layer->class_name);
        for (guint i = 0; are_ours && layer->objects && i < layer->objects->len; i++)
            are_ours = is_ours(types, slip_map_object_class(map, layer->objects->pdata[i]));
    }
    for (guint i = 0; i < map->tilesets->len; i++) {
        const SlipTileset *tileset = g_array_index(map->tilesets, SlipTilesetLink, i).tileset;
        for (guint t = 0; are_ours && tileset && t < tileset->tiles->len; t++)
            are_ours = is_ours(types, ((const SlipTile *)tileset->tiles->pdata[t])->class_name);
    }
    return are_ours;
}

/* In the file that we write, our own classes only mirror the field tables and entities.json, and
 * may be out of date. Returns what its owner has added. */
static bool read_our_file(SlipClassDefaults *defaults, SlipFiles *files, const char *path,
                          const SlipEntityTypes *types, GError **error)
{
    if (!slip_class_defaults_read(defaults, files, path, error))
        return false;

    GHashTableIter iterator;
    void *value;
    g_hash_table_iter_init(&iterator, defaults);
    while (g_hash_table_iter_next(&iterator, NULL, &value)) {
        const SlipClassDefault *class = value;
        if (g_str_equal(class->path, path) && is_ours(types, class->name))
            g_hash_table_iter_remove(&iterator);
    }
    return true;
}

SlipClassDefaults *slip_class_defaults_load(SlipFiles *files, const SlipProject *project,
                                            const SlipEntityTypes *types, const char *level_path,
                                            const SlipMap *map, SlipProblems *problems)
{
    g_autoptr(SlipClassDefaults) defaults = slip_class_defaults_new();
    g_autoptr(GPtrArray) paths = slip_tiled_projects_find(files, project, level_path);

    for (guint i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        g_autoptr(GError) error = NULL;
        if (!g_str_has_suffix(path, G_DIR_SEPARATOR_S SLIP_TILED_PROJECT_FILE_NAME))
            slip_class_defaults_read(defaults, files, path, &error);
        else if (!map || !has_only_our_classes(map, types))
            read_our_file(defaults, files, path, types, &error);
        if (error && problems)
            slip_problems_add(problems, SLIP_SEVERITY_WARNING, slip_error_place(error),
                              _("The defaults of this Tiled project’s classes are not used. %s"),
                              slip_error_reason(error));
    }
    return g_hash_table_size(defaults) > 0 ? g_steal_pointer(&defaults) : NULL;
}

/* Aliases */

static void add_schema(GPtrArray *schemas, const SlipSchema *schema)
{
    if (schema && !g_ptr_array_find(schemas, schema, NULL))
        g_ptr_array_add(schemas, (void *)schema);
}

/* Those whose fields an alias could set: all of them, unless it says what its objects are. */
static GPtrArray *list_schemas(const SlipAlias *alias, const SlipEntityTypes *types)
{
    const SlipClass *class = slip_class_find_beside(types, alias->is);
    const SlipEntityType *type = slip_entity_types_find(types, alias->is);
    GPtrArray *schemas = g_ptr_array_new();

    add_schema(schemas, &slip_collision_schema);
    add_schema(schemas, &slip_presence_schema);
    add_schema(schemas, class ? &class->schema : type ? type->behaviour : &slip_level_schema);
    for (size_t i = 0; !class && !type && i < SLIP_CLASS_COUNT; i++)
        add_schema(schemas, &slip_classes[i].schema);
    if (class && !slip_class_has(class->id, SLIP_TRAIT_SPAWNS))
        return schemas;

    add_schema(schemas, &slip_instance_stats_schema);
    for (guint i = 0; !type && i < types->types->len; i++)
        add_schema(schemas, ((const SlipEntityType *)types->types->pdata[i])->behaviour);
    return schemas;
}

static void check_setting(const SlipProperty *setting, const GPtrArray *schemas, const char *path,
                          SlipProblems *problems)
{
    SlipPlace place = {path, setting->line};
    g_autoptr(GError) first_error = NULL;
    for (guint i = 0; i < schemas->len; i++) {
        const SlipField *field = slip_schema_find(schemas->pdata[i], setting->name);
        g_autofree char *clean = field ? slip_field_normalize(field, setting->value, place,
                                                              first_error ? NULL : &first_error)
                                       : NULL;
        if (clean)
            return;
    }
    if (first_error) {
        slip_problems_add_error(problems, first_error);
        return;
    }

    SlipNearest nearest = {.wanted = setting->name};
    for (guint i = 0; i < schemas->len; i++) {
        const SlipSchema *schema = schemas->pdata[i];
        for (size_t f = 0; f < schema->field_count; f++)
            slip_nearest_offer(&nearest, schema->fields[f].key);
    }
    g_autofree char *hint = slip_nearest_hint(&nearest);
    slip_problems_add(problems, SLIP_SEVERITY_ERROR, place,
                      _("This alias sets “%s”, which Slipway does not read there.%s"),
                      setting->name, hint);
}

static void check_is(const SlipAlias *alias, const SlipEntityTypes *types, const char *path,
                     SlipProblems *problems)
{
    if (!*alias->is || slip_name_equal(alias->is, SLIP_ALIAS_IS_NONE) ||
        slip_class_find(alias->is) || slip_entity_types_find(types, alias->is))
        return;

    SlipNearest nearest = {.wanted = alias->is};
    for (size_t i = 0; i < SLIP_CLASS_COUNT; i++)
        slip_nearest_offer(&nearest, slip_classes[i].schema.name);
    for (guint i = 0; i < types->types->len; i++)
        slip_nearest_offer(&nearest, ((const SlipEntityType *)types->types->pdata[i])->name);
    slip_nearest_offer(&nearest, SLIP_ALIAS_IS_NONE);
    g_autofree char *hint = slip_nearest_hint(&nearest);
    slip_problems_add(problems, SLIP_SEVERITY_ERROR, (SlipPlace){path, alias->line},
                      _("This alias names “%s”, which is no class or entity type.%s"), alias->is,
                      hint);
}

void slip_report_wrong_aliases(const SlipProject *project, const SlipEntityTypes *types,
                               SlipProblems *problems)
{
    for (guint i = 0; !types->lacks_file && i < project->aliases->len; i++) {
        const SlipAlias *alias = project->aliases->pdata[i];
        check_is(alias, types, project->path, problems);
        g_autoptr(GPtrArray) schemas = alias->set ? list_schemas(alias, types) : NULL;
        for (guint s = 0; s < slip_properties_count(alias->set); s++)
            check_setting(alias->set->pdata[s], schemas, project->path, problems);
    }
}
