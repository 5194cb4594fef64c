#include "core/edit/side_files.h"

#include "core/document/level_files.h"
#include "core/edit/map_settings.h"
#include "core/edit/objects.h"

void slip_edit_take_file(SlipDocument *document, const char *path, GBytes *bytes)
{
    slip_edit_set_file(document, path, bytes);
    g_bytes_unref(bytes);
}

SlipFiles *slip_document_files_with(SlipDocument *document, const char *path, GBytes *bytes)
{
    g_autoptr(SlipFiles) below = slip_document_files(document);
    g_autoptr(GHashTable) contents = slip_files_contents_new();
    g_hash_table_insert(contents, g_strdup(path), bytes);
    return slip_files_new_overlay(contents, below);
}

static char *object_file(SlipDocument *document, guint32 id, const char *key)
{
    g_autoptr(SlipFiles) files = slip_document_files(document);
    return slip_object_file(files, slip_document_map(document),
                            slip_document_object(document, id, NULL), key);
}

/* Takes `bytes`. */
static void store_for_object(SlipDocument *document, const char *label, guint32 id, const char *key,
                             const char *path, GBytes *bytes)
{
    g_autofree char *named = object_file(document, id, key);
    g_autofree char *reference = slip_document_reference(document, path);

    slip_document_begin(document, label);
    slip_edit_take_file(document, path, bytes);
    if (g_strcmp0(named, path) != 0)
        slip_edit_set_field(document, slip_document_object(document, id, NULL), key, reference);
    slip_document_commit(document);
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

void slip_edit_store_layouts(SlipDocument *document, guint32 spawner_id, const SlipLayouts *layouts,
                             const char *label)
{
    store_for_object(document, label, spawner_id, "Layouts", layouts->path,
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

static char *level_pools_file(SlipDocument *document)
{
    g_autoptr(SlipFiles) files = slip_document_files(document);
    SlipItemValue named = slip_item_value(slip_map_item(slip_document_map(document)), "Pools");
    return named.property && *named.property->value
               ? slip_files_resolve(files, named.file, named.property->value)
               : NULL;
}

SlipPoolsFile *slip_document_load_pools(SlipDocument *document, GError **error)
{
    g_autoptr(SlipFiles) files = slip_document_files(document);
    g_autofree char *path = level_pools_file(document);

    if (!path)
        path = slip_document_free_path(document, "pools", ".json");
    return slip_files_exists(files, path) ? slip_pools_file_load(files, path, error)
                                          : slip_pools_file_new(path);
}

void slip_edit_store_pools(SlipDocument *document, const SlipPoolsFile *pools)
{
    g_autofree char *named = level_pools_file(document);

    slip_document_begin(document, _("Edit Pools"));
    slip_edit_take_file(document, pools->path, slip_pools_file_write(pools));
    if (g_strcmp0(named, pools->path) != 0) {
        g_autofree char *reference = slip_document_reference(document, pools->path);
        SlipMap *settings = slip_map_copy_settings(slip_document_map(document));
        slip_properties_set(&settings->properties, "Pools", SLIP_PROPERTY_FILE, reference);
        slip_edit_replace_map_settings(document, settings);
    }
    slip_document_commit(document);
}

SlipEntityFile *slip_document_load_entity_file(SlipDocument *document, GError **error)
{
    g_autoptr(SlipFiles) files = slip_document_files(document);
    g_autoptr(SlipProject) project = load_project(document, error);
    if (!project)
        return NULL;

    g_autofree char *path = *project->entities
                                ? slip_files_resolve(files, project->path, project->entities)
                                : slip_files_free_path(files, project->path, "entities", ".json");
    return slip_files_exists(files, path) ? slip_entity_file_load(files, path, error)
                                          : slip_entity_file_new(path);
}

bool slip_document_store_project(SlipDocument *document, const SlipProject *project, GError **error)
{
    g_autoptr(GBytes) bytes = slip_project_write(project);
    if (!slip_document_may_write_project(document, NULL)) {
        slip_edit_set_file(document, project->path, bytes);
        return true;
    }
    if (!slip_file_save(project->path, bytes, error))
        return false;
    slip_document_notice_file(document, project->path);
    return true;
}

/* An empty file changes nothing of the game, and gives undo something to go back to. */
static bool add_to_project(SlipDocument *document, SlipProject *project, const char *path,
                           GError **error)
{
    g_autoptr(SlipEntityFile) none = slip_entity_file_new(path);
    g_autoptr(GBytes) empty = slip_entity_file_write(none);
    if (!slip_file_save(path, empty, error))
        return false;

    slip_document_notice_file(document, path);
    g_free(project->entities);
    project->entities = slip_path_reference(project->path, path);
    return slip_document_store_project(document, project, error);
}

bool slip_edit_store_entity_file(SlipDocument *document, const SlipEntityFile *file, GError **error)
{
    g_autoptr(SlipProject) project = load_project(document, error);
    if (!project || (!*project->entities && !add_to_project(document, project, file->path, error)))
        return false;

    slip_document_begin(document, _("Edit Entity Types"));
    slip_edit_take_file(document, file->path, slip_entity_file_write(file));
    slip_document_commit(document);
    return true;
}

bool slip_document_declare_variable(SlipDocument *document, const char *name,
                                    const SlipField *field, const char *text, GError **error)
{
    g_autoptr(SlipProject) project = load_project(document, error);
    SlipVariable *variable = project ? slip_variables_ensure(project->variables, name) : NULL;
    if (!variable || !slip_field_set(field, variable, text, SLIP_NOWHERE, error))
        return false;
    if (variable->start == 0 && !variable->keep)
        g_array_remove_index(project->variables,
                             variable - (SlipVariable *)project->variables->data);

    return slip_document_store_project(document, project, error);
}
