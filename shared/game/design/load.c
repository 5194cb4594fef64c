/* Loads a design: the project's files, and then the map's objects. objects.c finds those, and
 * links.c ties them to each other and to the files that they name. */
#include "game/design.h"

#include "base/text.h"
#include "game/design/links.h"
#include "game/design/objects.h"
#include "game/design/painted.h"
#include "game/design/pool_rules.h"
#include "game/design/script_links.h"
#include "tiled/tiled.h"

bool slip_require_file(SlipFiles *files, const char *path, const char *key, SlipPlace place,
                       SlipProblems *problems)
{
    if (slip_files_exists(files, path))
        return true;

    g_autofree char *reference = slip_path_reference(place.file, path);
    g_autoptr(GError) cause = NULL;
    g_bytes_unref(slip_files_read(files, path, &cause));
    if (g_error_matches(cause, SLIP_ERROR, SLIP_ERROR_VALUE))
        slip_problems_add(problems, SLIP_SEVERITY_ERROR, place,
                          _("The file “%s” cannot be used. %s"), reference,
                          slip_error_reason(cause));
    else
        slip_problems_add(problems, SLIP_SEVERITY_ERROR, place,
                          _("The file “%s” does not exist. Put it back, or change “%s”."),
                          reference, key);
    return false;
}

/* Entity types */

typedef struct {
    const SlipEntityTypes *types;
    const SlipEntityType *type;
    const SlipTypeEntry *entry;
    SlipFiles *files;
    SlipProblems *problems;
} TypeReferences;

/* What a type inherits is reported with the type that it comes from. */
static void require_reference(const char *name, const SlipField *field, void *record, void *data)
{
    const TypeReferences *references = data;
    const SlipProperty *setting = slip_properties_find(references->entry->settings, name);
    if (!setting || *setting->value == '\0')
        return;

    SlipPlace place = {references->type->place.file, setting->line};
    g_autofree char *text = slip_field_get(field, record);
    if (field->kind == SLIP_FIELD_ENTITY_TYPE)
        slip_entity_types_require(references->types, text, place, references->problems);
    else if (field->kind == SLIP_FIELD_FILE)
        slip_require_file(references->files, text, name, place, references->problems);
}

static void require_entry_references(TypeReferences references)
{
    SlipEntityType *type = (SlipEntityType *)references.type;
    const SlipTypeEntry *entry = references.entry;
    slip_entity_type_visit(type, require_reference, &references);
    slip_entity_type_visit_behaviour(type, require_reference, &references);
    for (guint i = 0; entry->drops && i < entry->drops->len; i++) {
        const SlipDrop *drop = &g_array_index(entry->drops, SlipDrop, i);
        slip_entity_types_require(references.types, drop->type,
                                  (SlipPlace){type->place.file, drop->line}, references.problems);
    }

    const SlipProperty *start = slip_properties_find(entry->settings, "startState");
    if (start && *start->value != '\0')
        slip_entity_type_require_state(
            type, start->value, (SlipPlace){type->place.file, start->line}, references.problems);
    for (guint i = 0; entry->next && i < entry->next->len; i++) {
        const SlipStateRule *rule = &g_array_index(entry->next, SlipStateRule, i);
        slip_entity_type_require_state(type->owner, rule->state,
                                       (SlipPlace){type->place.file, rule->line},
                                       references.problems);
    }
    for (guint i = 0; entry->states && i < entry->states->len; i++) {
        references.entry = entry->states->pdata[i];
        references.type = slip_entity_type_in_state(type, references.entry->name);
        if (references.type != type)
            require_entry_references(references);
    }
}

static void require_type_references(const SlipEntityTypes *types, const SlipEntityFile *file,
                                    SlipFiles *files, SlipProblems *problems)
{
    for (guint i = 0; i < file->types->len; i++) {
        const SlipTypeEntry *entry = file->types->pdata[i];
        const SlipEntityType *type = slip_entity_types_find(types, entry->name);
        require_entry_references((TypeReferences){types, type, entry, files, problems});
        if (slip_class_find_beside(types, entry->name))
            slip_problems_add(problems, SLIP_SEVERITY_ERROR, type->place,
                              _("“%s” is the name of an object class. Give this entity type "
                                "another."),
                              entry->name);
    }
}

static SlipEntityFile *load_entity_file(const SlipProject *project, SlipFiles *files,
                                        SlipProblems *problems)
{
    g_autofree char *path = slip_files_resolve(files, project->path, project->entities);
    if (!slip_require_file(files, path, "entities", slip_project_place(project, "entities"),
                           problems))
        return NULL;

    g_autoptr(GError) error = NULL;
    SlipEntityFile *file = slip_entity_file_load(files, path, &error);
    if (!file)
        slip_problems_add_error(problems, error);
    return file;
}

SlipEntityTypes *slip_project_load_types(const SlipProject *project, SlipFiles *files,
                                         SlipBehaviourSchemas behaviours, SlipProblems *problems)
{
    bool has_file = *project->entities != '\0';
    g_autoptr(SlipEntityFile) file = has_file ? load_entity_file(project, files, problems) : NULL;
    bool complete = file && project->rules_version > 0;

    SlipEntityTypes *types = slip_entity_types_new(files, file, complete, behaviours, problems);
    types->lacks_file = has_file && !file;
    if (file) {
        require_type_references(types, file, files, problems);
        slip_types_link_scripts(types, files, problems);
    }
    return types;
}

typedef struct {
    SlipEntityTypes *types;
    SlipProblems *problems;
} LoadedTypes;

static void *make_types(SlipFiles *files, const char *key, void *data)
{
    const SlipDesign *design = data;
    LoadedTypes *loaded = g_new(LoadedTypes, 1);
    loaded->problems = slip_problems_new();
    loaded->types =
        slip_project_load_types(design->project, files, design->behaviours, loaded->problems);
    return loaded;
}

static void free_types(void *data)
{
    LoadedTypes *loaded = data;
    slip_entity_types_free(loaded->types);
    g_ptr_array_unref(loaded->problems);
    g_free(loaded);
}

static void load_types(SlipDesign *design, SlipFileCache *cache)
{
    static const SlipCacheKind kind = {make_types, free_types};
    const SlipProject *project = design->project;
    SlipPlace place = slip_project_place(project, "entities");
    g_autofree char *key =
        g_strdup_printf("%d\n%s:%d\n%s", project->rules_version, place.file ? place.file : "",
                        place.line, project->entities);
    design->types_owner = slip_file_cache_get(cache, design->files, &kind, key, design);

    const LoadedTypes *loaded = slip_cached_value(design->types_owner);
    design->types = loaded->types;
    slip_problems_merge(design->problems, loaded->problems);
}

/* Pools */

static void require_pool_type(SlipDesign *design, const SlipPoolsFile *pools, SlipPoolOwner owner,
                              const SlipPoolEntry *entry)
{
    SlipProblems *problems = design->problems;
    guint known = problems->len;
    slip_entity_types_require(design->types, entry->type, (SlipPlace){pools->path, entry->line},
                              problems);

    /* A file that lists one type twice cannot be read. */
    SlipProblem *problem = problems->len > known ? problems->pdata[known] : NULL;
    if (problem && problem->fix && slip_pools_file_find(pools, owner, problem->fix->text))
        g_clear_pointer(&problem->fix, slip_fix_free);
}

static SlipPoolsFile *load_pools(SlipDesign *design, const char *path, const char *key,
                                 SlipPlace place)
{
    if (!slip_require_file(design->files, path, key, place, design->problems))
        return NULL;

    g_autoptr(GError) error = NULL;
    SlipPoolsFile *pools = slip_pools_file_load(design->files, path, &error);
    if (!pools) {
        slip_problems_add_error(design->problems, error);
        return NULL;
    }

    for (SlipPoolOwner owner = 0; owner < SLIP_POOL_OWNER_COUNT; owner++) {
        for (guint i = 0; i < pools->entries[owner]->len; i++)
            require_pool_type(design, pools, owner, pools->entries[owner]->pdata[i]);
    }
    return pools;
}

static void load_shared_files(SlipDesign *design)
{
    const SlipProject *project = design->project;
    const SlipLevelSettings *settings = &design->settings;

    if (*project->pools != '\0') {
        g_autofree char *path = slip_files_resolve(design->files, project->path, project->pools);
        design->project_pools =
            load_pools(design, path, "pools", slip_project_place(project, "pools"));
    }
    if (*settings->pools != '\0')
        design->level_pools =
            load_pools(design, settings->pools, "Pools", slip_map_place(design->map, "Pools"));
    if (*settings->music != '\0')
        slip_require_file(design->files, settings->music, "Music",
                          slip_map_place(design->map, "Music"), design->problems);
}

/* The design */

static const SlipLayer *find_layer(const void *design, guint32 object_id)
{
    return g_hash_table_lookup(((const SlipDesign *)design)->layers_by_object,
                               GUINT_TO_POINTER(object_id));
}

static void load_vocabulary(SlipDesign *design)
{
    const SlipMap *map = design->map;
    design->layers_by_object = g_hash_table_new(NULL, NULL);
    design->vocabulary = (SlipVocabulary){
        .project = design->project,
        .types = design->types,
        .class_defaults = slip_class_defaults_load(design->files, design->project, design->types,
                                                   map->path, map, design->problems),
        .find_layer = find_layer,
        .owner = design,
    };
    slip_report_wrong_aliases(design->project, design->types, design->problems);

    design->own_root = slip_lift_painted_objects(map, design->problems);
    if (design->own_root)
        design->map_view.root = design->own_root;
    SLIP_FOR_EACH_LAYER (layer, map) {
        for (guint i = 0; layer->objects && i < layer->objects->len; i++) {
            const SlipObject *object = layer->objects->pdata[i];
            g_hash_table_insert(design->layers_by_object, GUINT_TO_POINTER(object->id), layer);
        }
    }
}

/* Takes `problems`. */
static SlipDesign *build_design(SlipFiles *files, const SlipProject *project, const SlipMap *map,
                                SlipBehaviourSchemas behaviours, SlipFileCache *cache,
                                SlipProblems *problems)
{
    SlipDesign *design = g_atomic_rc_box_new0(SlipDesign);
    design->files = slip_files_ref(files);
    design->project = slip_project_copy(project);
    design->map_view = *map;
    design->map_view.vocabulary = &design->vocabulary;
    design->map = &design->map_view;
    design->behaviours = behaviours;
    design->problems = problems;
    design->layouts_by_path =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)slip_layouts_free);
    design->waves_by_path =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)slip_wave_file_free);

    load_types(design, cache);
    load_vocabulary(design);
    slip_level_settings_read(&design->settings, design->map, files, problems);
    slip_report_wrong_collisions(design->map, problems);
    load_shared_files(design);
    slip_design_size_pools(design);
    slip_design_place_objects(design);
    slip_design_link(design);
    slip_design_link_scripts(design);
    return design;
}

SlipDesign *slip_design_new(SlipFiles *files, const SlipProject *project, const SlipMap *map,
                            SlipBehaviourSchemas behaviours)
{
    return build_design(files, project, map, behaviours, NULL, slip_problems_new());
}

SlipDesign *slip_design_new_take(SlipFiles *files, const SlipProject *project, SlipMap *map,
                                 SlipBehaviourSchemas behaviours, SlipFileCache *cache)
{
    SlipProblems *problems = slip_problems_new();
    slip_map_find_faults(map, files, problems);
    SlipDesign *design = build_design(files, project, map, behaviours, cache, problems);
    design->owned_map = map;
    return design;
}

SlipDesign *slip_design_load(SlipFiles *files, const SlipProject *project, const char *path,
                             SlipBehaviourSchemas behaviours, GError **error)
{
    return slip_design_load_cached(files, project, path, behaviours, NULL, error);
}

SlipDesign *slip_design_load_cached(SlipFiles *files, const SlipProject *project, const char *path,
                                    SlipBehaviourSchemas behaviours, SlipFileCache *cache,
                                    GError **error)
{
    g_autoptr(SlipProblems) problems = slip_problems_new();
    SlipMap *map = slip_map_load(files, path, problems, error);
    if (!map)
        return NULL;

    SlipDesign *design =
        build_design(files, project, map, behaviours, cache, g_steal_pointer(&problems));
    design->owned_map = map;
    return design;
}

SlipDesign *slip_design_ref(SlipDesign *design)
{
    return g_atomic_rc_box_acquire(design);
}

static void design_clear(void *data)
{
    SlipDesign *design = data;
    for (size_t i = 0; i < G_N_ELEMENTS(design->by_class); i++)
        g_ptr_array_unref(design->by_class[i]);
    g_hash_table_unref(design->placed_by_id);
    g_hash_table_unref(design->objects_by_name);
    g_array_unref(design->scripts);
    g_hash_table_unref(design->layers_by_object);
    g_clear_pointer(&design->vocabulary.class_defaults, g_hash_table_unref);
    g_ptr_array_unref(design->chunks);
    g_ptr_array_unref(design->placed);
    g_hash_table_unref(design->layouts_by_path);
    g_hash_table_unref(design->waves_by_path);
    g_free(design->pool_rules);
    slip_pools_file_free(design->project_pools);
    slip_pools_file_free(design->level_pools);
    slip_cached_release(design->types_owner);
    slip_record_clear(&slip_level_schema, &design->settings);
    g_clear_pointer(&design->own_root, slip_layer_free);
    g_clear_pointer(&design->owned_map, slip_map_free);
    g_ptr_array_unref(design->problems);
    slip_project_free(design->project);
    slip_files_unref(design->files);
}

void slip_design_free(SlipDesign *design)
{
    if (design)
        g_atomic_rc_box_release_full(design, design_clear);
}
