#include "core/edit/templates.h"

#include "core/document/level_files.h"
#include "core/edit/objects.h"
#include "core/files/open_file.h"
#include "tiled/tiled.h"

SlipObject *slip_template_instantiate(SlipDocument *document, const char *path, GError **error)
{
    g_autoptr(SlipFiles) files = slip_document_files(document);
    g_autoptr(SlipProblems) problems = slip_problems_new();
    SlipTemplate *template = slip_template_load(files, path, problems, error);
    if (!template)
        return NULL;

    SlipObject *object = slip_object_copy(template->object);
    g_clear_pointer(&object->properties, slip_properties_free);
    g_clear_pointer(&object->extras, slip_extras_unref);
    object->id = object->gid = 0;
    object->x = object->y = 0;
    object->template = template;
    object->template_source = slip_document_reference(document, path);
    return object;
}

/* Gives an instance's copy the properties that it inherited, and no template. */
static void detach(const SlipMap *map, SlipObject *object)
{
    g_autoptr(SlipTemplate) template = g_steal_pointer(&object->template);
    const SlipProperties *inherited = template ? template->object->properties : NULL;

    g_clear_pointer(&object->template_source, g_free);
    object->overrides = 0;
    for (guint i = 0; i < slip_properties_count(inherited); i++) {
        const SlipProperty *property = inherited->pdata[i];
        if (!slip_properties_find(object->properties, property->name))
            slip_properties_append(&object->properties,
                                   slip_property_copy_to(property, template->path, map->path));
    }
}

/* Its references are relative to the map until it is written. */
static SlipTemplate *make_template(SlipDocument *document, const SlipObject *object, GError **error)
{
    const SlipMap *map = slip_document_map(document);
    SlipTileRef tile = slip_map_object_tile(map, object);
    if (tile.link && !(tile.tileset && tile.tileset->path)) {
        slip_fail(error, SLIP_ERROR_UNSUPPORTED, SLIP_NOWHERE,
                  _("A template can only show a tile whose tileset has a file of its own."));
        return NULL;
    }

    SlipTemplate *template = slip_template_new();
    template->path = g_strdup(map->path);
    template->format = map->format;
    template->object = slip_object_copy(object);
    template->object->id = 0;
    template->object->x = template->object->y = 0;
    detach(map, template->object);
    if (tile.link) {
        template->link.first_gid = 1;
        template->link.source = slip_document_reference(document, tile.tileset->path);
        template->link.tileset = slip_tileset_ref(tile.link->tileset);
        template->object->gid = (1 + tile.id) | tile.flips;
    }
    return template;
}

bool slip_edit_save_template(SlipDocument *document, guint32 object_id, const char *path,
                             GError **error)
{
    g_autoptr(SlipFiles) files = slip_document_files(document);
    g_autofree char *resolved = slip_files_resolve(files, NULL, path);
    SlipFormat format = SLIP_FORMAT_XML;
    bool is_template = slip_path_has_extension(path, ".tx") || slip_path_has_extension(path, ".tj");
    if (!is_template || !slip_format_for_path(resolved, &format))
        return slip_fail(error, SLIP_ERROR_VALUE, (SlipPlace){resolved, 0},
                         _("The name of a template must end in .tx or .tj."));

    const SlipObject *object = slip_document_object(document, object_id, NULL);
    g_autoptr(SlipTemplate) template = make_template(document, object, error);
    g_autoptr(GBytes) bytes = template ? slip_template_write(template, resolved, format) : NULL;
    if (!bytes || !slip_file_save_with_folder(resolved, bytes, error))
        return false;

    slip_document_notice_file(document, resolved);
    object = slip_document_object(document, object_id, NULL);
    SlipObject *instance = slip_template_instantiate(document, resolved, error);
    if (!instance)
        return false;

    instance->id = object->id;
    slip_object_shift(instance, (SlipPoint){object->x, object->y});
    slip_document_begin(document, _("Save as Template"));
    slip_edit_substitute_object(document, instance);
    slip_document_commit(document);
    return true;
}
