/* Which files a level needs. */
#include "core/document/document_private.h"

#include "core/document/level_files.h"
#include "game/class_defaults.h"
#include "game/scripts.h"
#include "tiled/tiled.h"

static GHashTable *paths_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

static void add_path(GHashTable *paths, const char *path)
{
    if (path && *path && !g_str_has_prefix(path, SLIP_BUILTIN_FOLDER) &&
        !g_hash_table_contains(paths, path))
        g_hash_table_add(paths, g_strdup(path));
}

static void add_reference(GHashTable *paths, SlipFiles *files, const char *holder,
                          const char *reference)
{
    g_autofree char *path =
        reference && *reference ? slip_files_resolve(files, holder, reference) : NULL;
    add_path(paths, path);
}

static void add_value(GHashTable *paths, SlipFiles *files, SlipItemValue value)
{
    add_reference(paths, files, value.file, value.property ? value.property->value : NULL);
}

static void add_tileset(GHashTable *paths, GHashTable *images, SlipFiles *files, const char *holder,
                        const SlipTilesetLink *link)
{
    add_reference(paths, files, holder, link->source);
    if (!link->tileset)
        return;
    add_path(images, link->tileset->image.path);
    for (guint i = 0; i < link->tileset->tiles->len; i++)
        add_path(images, ((const SlipTile *)link->tileset->tiles->pdata[i])->image.path);
}

/* What is read with the map itself, or would be if it were there. */
static void add_map_sources(GHashTable *paths, GHashTable *images, SlipFiles *files,
                            const SlipMap *map)
{
    g_autoptr(GHashTable) templates = g_hash_table_new(g_str_hash, g_str_equal);

    for (guint i = 0; i < map->tilesets->len; i++)
        add_tileset(paths, images, files, map->path,
                    &g_array_index(map->tilesets, SlipTilesetLink, i));
    SLIP_FOR_EACH_LAYER (layer, map) {
        add_path(images, layer->image.path);
        for (guint i = 0; layer->kind == SLIP_LAYER_OBJECTS && i < layer->objects->len; i++) {
            const SlipObject *object = layer->objects->pdata[i];
            if (!object->template_source || !g_hash_table_add(templates, object->template_source))
                continue;
            add_reference(paths, files, map->path, object->template_source);
            if (object->template)
                add_tileset(paths, images, files, object->template->path, &object->template->link);
        }
    }
}

static void add_side_files(GHashTable *paths, SlipFiles *files, const SlipMap *map)
{
    add_value(paths, files, slip_item_value(slip_map_item(map), "Pools"));
    SLIP_FOR_EACH_LAYER (layer, map) {
        for (guint i = 0; layer->kind == SLIP_LAYER_OBJECTS && i < layer->objects->len; i++) {
            const SlipObject *object = layer->objects->pdata[i];
            const SlipClass *class = slip_object_class(map, object);
            for (size_t j = 0; class && j < class->schema.field_count; j++) {
                const SlipField *field = &class->schema.fields[j];
                if (field->kind == SLIP_FIELD_FILE)
                    add_value(paths, files, slip_object_value(map, object, field->key));
            }
        }
    }
}

static void hold_all(SlipDocument *document, GHashTable *paths, SlipFileRole role)
{
    g_autofree char **list = (char **)g_hash_table_get_keys_as_array(paths, NULL);
    for (char **path = list; *path; path++)
        slip_document_hold(document, *path, role);
}

static void *list_shared_files(SlipDocument *document)
{
    GHashTable *paths = paths_new();
    g_autoptr(GHashTable) images = paths_new();
    g_autoptr(SlipProject) project = slip_document_project(document);
    SlipFiles *disk = document->store->disk;

    add_map_sources(paths, images, disk, document->map);
    add_side_files(paths, disk, document->map);
    add_reference(paths, disk, project->path, project->entities);
    add_reference(paths, disk, project->path, project->pools);
    /* By its name, so that one that cannot be read is watched until it can. */
    g_autofree char *project_file =
        g_build_filename(document->project_folder, SLIP_PROJECT_FILE_NAME, NULL);
    add_path(paths, project->path ? project->path : project_file);
    g_autoptr(GPtrArray) tiled_projects =
        slip_tiled_projects_find(disk, project, document->file->path);
    for (guint i = 0; i < tiled_projects->len; i++)
        add_path(paths, tiled_projects->pdata[i]);
    hold_all(document, paths, SLIP_FILE_SHARED);
    return paths;
}

static const SlipDerivedKind shared_files = {list_shared_files,
                                             SLIP_CHANGED_CONTENTS & ~SLIP_CHANGED_TILES, NULL,
                                             (GDestroyNotify)g_hash_table_unref};

typedef struct {
    GHashTable *paths;
    SlipFiles *files;
} SoundList;

static void add_sounds(const SlipScriptUse *use, void *data)
{
    const SoundList *list = data;
    g_autoptr(SlipScript) script = slip_script_use_parse(use);

    for (guint i = 0; script && i < script->mentions->len; i++) {
        const SlipMention *mention = &g_array_index(script->mentions, SlipMention, i);
        if (mention->kind == SLIP_ARGUMENT_SOUND)
            add_reference(list->paths, list->files, use->place.file, mention->name);
    }
}

static void *list_media(SlipDocument *document)
{
    GHashTable *media = paths_new();
    g_autoptr(GHashTable) sources = paths_new();
    SlipFiles *disk = document->store->disk;
    const GPtrArray *types = slip_document_entity_types(document)->forms;

    add_map_sources(sources, media, disk, document->map);
    add_value(media, disk, slip_item_value(slip_map_item(document->map), "Music"));
    slip_map_visit_scripts(document->map, add_sounds, &(SoundList){media, disk});
    slip_types_visit_scripts(slip_document_entity_types(document), add_sounds,
                             &(SoundList){media, disk});
    for (guint i = 0; i < types->len; i++) {
        const SlipEntityType *type = types->pdata[i];
        add_path(media, type->sprite.image);
        for (size_t j = 0; j < G_N_ELEMENTS(type->sounds); j++)
            add_path(media, type->sounds[j]);
    }
    return media;
}

static const SlipDerivedKind media_files = {list_media, SLIP_CHANGED_CONTENTS & ~SLIP_CHANGED_TILES,
                                            NULL, (GDestroyNotify)g_hash_table_unref};

bool slip_document_uses(SlipDocument *document, const SlipOpenFile *file)
{
    const SlipDerivedKind *kind = file->role == SLIP_FILE_MEDIA ? &media_files : &shared_files;
    return g_hash_table_contains(slip_document_derive(document, kind), file->path);
}

bool slip_document_is_built_from(SlipDocument *document, const SlipOpenFile *file)
{
    g_autoptr(GHashTable) paths = paths_new();

    add_map_sources(paths, paths, document->store->disk, document->map);
    return g_hash_table_contains(paths, file->path);
}

void slip_document_watch(SlipDocument *document)
{
    slip_document_derive(document, &shared_files);
    hold_all(document, slip_document_derive(document, &media_files), SLIP_FILE_MEDIA);
}

bool slip_other_level_names(SlipDocument *document, const SlipOpenFile *file)
{
    g_autoptr(SlipFiles) unsaved = slip_document_freeze(document);
    g_autoptr(SlipProject) project = slip_document_project(document);
    SlipFiles *versions[] = {document->store->disk, unsaved};
    g_autoptr(GHashTable) paths = paths_new();

    for (guint i = 0; i < project->levels->len; i++) {
        g_autofree char *path = slip_project_level_path(project, unsaved, i);
        for (size_t j = 0; !g_str_equal(path, document->file->path) && j < 2; j++) {
            g_autoptr(SlipMap) map = slip_map_load(versions[j], path, NULL, NULL);
            if (map)
                add_side_files(paths, unsaved, map);
        }
    }
    return g_hash_table_contains(paths, file->path);
}
