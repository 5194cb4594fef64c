#include "core/boats/layout_edits.h"

#include "base/text.h"
#include "core/edit/boats.h"
#include "core/edit/hulls.h"
#include "core/edit/objects.h"
#include "core/edit/side_files.h"

static bool is_taken(SlipDocument *document, const char *name)
{
    g_autoptr(GPtrArray) files = slip_document_load_all_layouts(document);
    for (guint i = 0; i < files->len; i++) {
        if (slip_layouts_find(files->pdata[i], name))
            return true;
    }
    return false;
}

char *slip_document_free_layout_name(SlipDocument *document, const char *stem)
{
    char *name = g_strdup(stem);
    for (int number = 2; is_taken(document, name); number++) {
        g_free(name);
        name = g_strdup_printf("%s %d", stem, number);
    }
    return name;
}

static bool refuse_taken(const char *name, GError **error)
{
    return slip_refuse(error, _("There is already a layout named “%s”."), name);
}

static SlipLayout *require_layout(const SlipLayouts *layouts, const char *name, GError **error)
{
    SlipLayout *layout = layouts ? slip_layouts_find(layouts, name) : NULL;
    if (layouts && !layout)
        slip_refuse(error, _("The layout “%s” is gone."), name);
    return layout;
}

bool slip_edit_add_layout(SlipDocument *document, guint32 spawner_id, const char *name,
                          const char *model, const char *tag, GError **error)
{
    g_autoptr(SlipLayouts) layouts = slip_document_load_layouts(document, spawner_id, error);
    if (!layouts || (model && !require_layout(layouts, model, error)))
        return false;
    if (slip_layouts_find(layouts, name))
        return refuse_taken(name, error);

    if (model)
        slip_layouts_add_copy(layouts, slip_layouts_find(layouts, model), name);
    else
        slip_layouts_add(layouts, name, tag);
    slip_edit_store_layouts(document, spawner_id, layouts,
                            model ? _("Duplicate Layout") : _("Add Layout"));
    return true;
}

/* `ranges` are SlipObject. */
static void repoint_ranges(SlipDocument *document, const GPtrArray *ranges, const char *from,
                           const char *to)
{
    const SlipMap *map = slip_document_map(document);
    for (guint i = 0; i < ranges->len; i++) {
        if (slip_name_equal(slip_object_text(map, ranges->pdata[i], "Layout"), from))
            slip_edit_set_field(document, ranges->pdata[i], "Layout", to);
    }
}

bool slip_edit_rename_layout(SlipDocument *document, const char *name, const char *new_name,
                             GError **error)
{
    if (*new_name == '\0')
        return slip_refuse(error, _("A layout needs a name."));
    if (g_str_equal(name, new_name))
        return true;
    if (!slip_name_equal(name, new_name) && is_taken(document, new_name))
        return refuse_taken(new_name, error);

    g_autoptr(GPtrArray) files = slip_document_load_all_layouts(document);
    slip_document_begin(document, _("Rename Layout"));
    for (guint i = 0; i < files->len; i++) {
        SlipLayout *layout = slip_layouts_find(files->pdata[i], name);
        if (layout) {
            slip_replace_text(&layout->name, new_name);
            slip_edit_store_own_layouts(document, files->pdata[i]);
        }
    }
    g_autoptr(GPtrArray) ranges =
        slip_map_objects_of_class(slip_document_map(document), SLIP_CLASS_BOAT_LAYOUT_RANGE);
    repoint_ranges(document, ranges, name, new_name);
    slip_document_commit(document);
    return true;
}

/* Of SlipObject: the ranges that some spawner with this file heeds. */
static GPtrArray *ranges_of_file(const SlipBoats *boats, const char *path)
{
    GPtrArray *objects = g_ptr_array_new();
    const GPtrArray *ranges = boats->design->by_class[SLIP_CLASS_BOAT_LAYOUT_RANGE];
    for (guint i = 0; i < ranges->len; i++) {
        const SlipPlaced *range = ranges->pdata[i];
        const SlipPlaced *spawner = range->target;
        if (!spawner || (spawner->layouts && g_str_equal(spawner->layouts->path, path)))
            g_ptr_array_add(objects, (void *)range->object);
    }
    return objects;
}

bool slip_edit_delete_layout(SlipDocument *document, guint32 spawner_id, const char *name,
                             GError **error)
{
    g_autoptr(SlipLayouts) layouts = slip_document_load_layouts(document, spawner_id, error);
    SlipLayout *layout = require_layout(layouts, name, error);
    if (!layout)
        return false;
    if (layouts->layouts->len == 1)
        return slip_refuse(error, _("Boats need at least one layout."));

    g_autoptr(GPtrArray) ranges = ranges_of_file(slip_document_boats(document), layouts->path);
    g_ptr_array_remove(layouts->layouts, layout);
    slip_document_begin(document, _("Delete Layout"));
    repoint_ranges(document, ranges, name, ((const SlipLayout *)layouts->layouts->pdata[0])->name);
    slip_edit_store_own_layouts(document, layouts);
    slip_document_commit(document);
    return true;
}

bool slip_edit_set_layout_hull(SlipDocument *document, guint32 spawner_id, const char *name,
                               const char *tag, GError **error)
{
    g_autoptr(SlipLayouts) layouts = slip_document_load_layouts(document, spawner_id, error);
    SlipLayout *layout = require_layout(layouts, name, error);
    if (!layout)
        return false;
    if (*tag == '\0' || !slip_map_has_tag(slip_document_map(document), tag))
        return slip_refuse(error, _("No hull has the tag “%s”. Choose one from the list."), tag);

    slip_replace_text(&layout->tag, tag);
    slip_document_begin(document, _("Change Hull"));
    slip_edit_store_own_layouts(document, layouts);
    slip_document_commit(document);
    return true;
}
