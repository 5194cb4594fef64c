#include "core/edit/side_files.h"

#include "core/document/level_files.h"
#include "core/edit/map_settings.h"
#include "core/edit/objects.h"

/* The path in a property, or NULL when it names none. */
static char *named_path(SlipDocument *document, const SlipProperty *property, const char *holder)
{
    g_autoptr(SlipFiles) files = slip_document_files(document);
    return property && *property->value ? slip_files_resolve(files, holder, property->value) : NULL;
}

static char *object_file(SlipDocument *document, guint32 id, const char *key)
{
    const char *holder = NULL;
    const SlipObject *object = slip_document_object(document, id, NULL);
    const SlipProperty *property =
        slip_map_object_property(slip_document_map(document), object, key, &holder);
    return named_path(document, property, holder);
}

/* Takes `bytes`. */
static void store_for_object(SlipDocument *document, const char *label, guint32 id, const char *key,
                             const char *path, GBytes *bytes)
{
    g_autofree char *named = object_file(document, id, key);
    g_autofree char *reference = slip_document_reference(document, path);

    slip_document_begin(document, label);
    slip_edit_set_file(document, path, bytes);
    if (g_strcmp0(named, path) != 0)
        slip_edit_set_field(document, slip_document_object(document, id, NULL), key, reference);
    slip_document_commit(document);
    g_bytes_unref(bytes);
}

SlipLayouts *slip_document_load_layouts(SlipDocument *document, guint32 spawner_id, GError **error)
{
    g_autoptr(SlipFiles) files = slip_document_files(document);
    g_autofree char *path = object_file(document, spawner_id, "Layouts");

    if (!path)
        path = slip_document_free_path(document, "layouts", ".xml");
    return slip_files_exists(files, path) ? slip_layouts_load(files, path, error)
                                          : slip_layouts_new(path);
}

void slip_edit_store_layouts(SlipDocument *document, guint32 spawner_id, const SlipLayouts *layouts)
{
    store_for_object(document, _("Edit Layouts"), spawner_id, "Layouts", layouts->path,
                     slip_layouts_write(layouts));
}

SlipWaveFile *slip_document_load_wave(SlipDocument *document, guint32 wave_id, GError **error)
{
    g_autoptr(SlipFiles) files = slip_document_files(document);
    g_autofree char *path = object_file(document, wave_id, "File");

    if (!path)
        path = slip_document_free_path(document, "waves", ".json");
    return slip_files_exists(files, path) ? slip_wave_file_load(files, path, error)
                                          : slip_wave_file_new(path, 1, 1);
}

void slip_edit_store_wave(SlipDocument *document, guint32 wave_id, const SlipWaveFile *wave)
{
    store_for_object(document, _("Edit Wave"), wave_id, "File", wave->path,
                     slip_wave_file_write(wave));
}

/* For a level with none, a project that lists it and is not in any file yet. */
static SlipProject *load_project(SlipDocument *document, GError **error)
{
    g_autoptr(SlipFiles) files = slip_document_files(document);
    const char *level = slip_document_path(document);
    SlipProject *project = slip_project_load_for_level(files, level, error);

    if (project && !project->path) {
        project->path = slip_files_resolve(files, level, SLIP_PROJECT_FILE_NAME);
        g_ptr_array_set_size(project->levels, 0);
        g_ptr_array_add(project->levels, slip_path_reference(project->path, level));
    }
    return project;
}

/* The path that a key of the project names, or else a free one that is named after the key. */
static char *project_file(SlipDocument *document, const char *key, GError **error)
{
    g_autoptr(SlipFiles) files = slip_document_files(document);
    g_autoptr(SlipProject) project = load_project(document, error);
    if (!project)
        return NULL;

    g_autofree char *named = slip_field_get(slip_schema_find(&slip_project_schema, key), project);
    return *named ? slip_files_resolve(files, project->path, named)
                  : slip_files_free_path(files, project->path, key, ".json");
}

/* slipway.json is never unsaved work, since the list of levels in it changes on disk at any time.
 * An empty file changes nothing of the game, and gives undo something to go back to. */
static bool add_to_project(SlipDocument *document, const char *key, const char *path, GBytes *empty,
                           GError **error)
{
    g_autoptr(SlipProject) project = load_project(document, error);
    if (!project)
        return false;

    const SlipField *field = slip_schema_find(&slip_project_schema, key);
    g_autofree char *named = slip_field_get(field, project);
    g_autofree char *reference = slip_path_reference(project->path, path);
    if (*named)
        return true;

    slip_field_set(field, project, reference, SLIP_NOWHERE, NULL);
    g_autoptr(GBytes) bytes = slip_project_write(project);
    if (!slip_file_save(path, empty, error) || !slip_file_save(project->path, bytes, error))
        return false;

    slip_document_notice_file(document, path);
    slip_document_notice_file(document, project->path);
    return true;
}

static char *level_pools_file(SlipDocument *document)
{
    const SlipMap *map = slip_document_map(document);
    return named_path(document, slip_properties_find(map->properties, "Pools"), map->path);
}

static void name_in_map(SlipDocument *document, const char *path)
{
    g_autofree char *named = level_pools_file(document);
    if (g_strcmp0(named, path) == 0)
        return;

    g_autofree char *reference = slip_document_reference(document, path);
    SlipMap *settings = slip_map_copy_settings(slip_document_map(document));
    slip_properties_set(&settings->properties, "Pools", SLIP_PROPERTY_FILE, reference);
    slip_edit_replace_map_settings(document, settings);
}

SlipPoolsFile *slip_document_load_pools(SlipDocument *document, SlipPoolsScope scope,
                                        GError **error)
{
    g_autoptr(SlipFiles) files = slip_document_files(document);
    g_autofree char *path = scope == SLIP_POOLS_OF_LEVEL ? level_pools_file(document)
                                                         : project_file(document, "pools", error);
    if (!path && scope == SLIP_POOLS_OF_PROJECT)
        return NULL;

    if (!path)
        path = slip_document_free_path(document, "pools", ".json");
    return slip_files_exists(files, path) ? slip_pools_file_load(files, path, error)
                                          : slip_pools_file_new(path);
}

bool slip_edit_store_pools(SlipDocument *document, SlipPoolsScope scope, const SlipPoolsFile *pools,
                           GError **error)
{
    g_autoptr(SlipPoolsFile) none = slip_pools_file_new(pools->path);
    g_autoptr(GBytes) empty = slip_pools_file_write(none);
    if (scope == SLIP_POOLS_OF_PROJECT &&
        !add_to_project(document, "pools", pools->path, empty, error))
        return false;

    g_autoptr(GBytes) bytes = slip_pools_file_write(pools);
    slip_document_begin(document, _("Edit Pools"));
    slip_edit_set_file(document, pools->path, bytes);
    if (scope == SLIP_POOLS_OF_LEVEL)
        name_in_map(document, pools->path);
    slip_document_commit(document);
    return true;
}

SlipEntityFile *slip_document_load_entity_file(SlipDocument *document, GError **error)
{
    g_autoptr(SlipFiles) files = slip_document_files(document);
    g_autofree char *path = project_file(document, "entities", error);
    if (!path)
        return NULL;

    return slip_files_exists(files, path) ? slip_entity_file_load(files, path, error)
                                          : slip_entity_file_new(path);
}

bool slip_edit_store_entity_file(SlipDocument *document, const SlipEntityFile *file, GError **error)
{
    g_autoptr(SlipEntityFile) none = slip_entity_file_new(file->path);
    g_autoptr(GBytes) empty = slip_entity_file_write(none);
    if (!add_to_project(document, "entities", file->path, empty, error))
        return false;

    g_autoptr(GBytes) bytes = slip_entity_file_write(file);
    slip_document_begin(document, _("Edit Entity Types"));
    slip_edit_set_file(document, file->path, bytes);
    slip_document_commit(document);
    return true;
}
