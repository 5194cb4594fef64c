#include "core/edit/boats.h"

#include "base/text.h"
#include "core/document/level_files.h"
#include "core/edit/hulls.h"
#include "core/edit/objects.h"
#include "core/edit/scripts.h"
#include "core/edit/side_files.h"
#include "game/next_level.h"

/* The paths that a map's spawners name, each once. */
static GPtrArray *layouts_paths(SlipFiles *files, const SlipMap *map)
{
    g_autoptr(GPtrArray) spawners = slip_map_objects_of_class(map, SLIP_CLASS_BOAT_SPAWNER);
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);

    for (guint i = 0; i < spawners->len; i++) {
        g_autofree char *path = slip_object_file(files, map, spawners->pdata[i], "Layouts");
        if (path && !g_ptr_array_find_with_equal_func(paths, path, g_str_equal, NULL))
            g_ptr_array_add(paths, g_steal_pointer(&path));
    }
    return paths;
}

GPtrArray *slip_document_load_all_layouts(SlipDocument *document)
{
    g_autoptr(SlipFiles) files = slip_document_files(document);
    g_autoptr(GPtrArray) paths = layouts_paths(files, slip_document_map(document));
    GPtrArray *loaded = g_ptr_array_new_with_free_func((GDestroyNotify)slip_layouts_free);

    for (guint i = 0; i < paths->len; i++) {
        SlipLayouts *layouts = slip_layouts_load(files, paths->pdata[i], NULL);
        if (layouts)
            g_ptr_array_add(loaded, layouts);
    }
    return loaded;
}

GPtrArray *slip_document_layout_names(SlipDocument *document)
{
    g_autoptr(GPtrArray) loaded = slip_document_load_all_layouts(document);
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);

    for (guint i = 0; i < loaded->len; i++) {
        const GPtrArray *layouts = ((const SlipLayouts *)loaded->pdata[i])->layouts;
        for (guint j = 0; j < layouts->len; j++) {
            const char *name = ((const SlipLayout *)layouts->pdata[j])->name;
            if (!g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL))
                g_ptr_array_add(names, g_strdup(name));
        }
    }
    return names;
}

static bool is_used_by_other_levels(SlipDocument *document, const char *path)
{
    g_autoptr(SlipFiles) disk = slip_files_new_disk();
    if (!slip_files_exists(disk, path))
        return false;

    g_autoptr(SlipDesign) design = slip_document_design(document);
    g_autoptr(GPtrArray) others = slip_design_load_others(design, disk, NULL);
    for (guint i = 0; i < others->len; i++) {
        g_autoptr(GPtrArray) paths =
            layouts_paths(disk, ((const SlipDesign *)others->pdata[i])->map);
        if (g_ptr_array_find_with_equal_func(paths, path, g_str_equal, NULL))
            return true;
    }
    return false;
}

/* Points the spawners that name `from`, or with NULL those that name nothing, at `to`. */
static void repoint_spawners(SlipDocument *document, const char *from, const char *to)
{
    const SlipMap *map = slip_document_map(document);
    g_autoptr(SlipFiles) files = slip_document_files(document);
    g_autoptr(GPtrArray) spawners = slip_map_objects_of_class(map, SLIP_CLASS_BOAT_SPAWNER);
    g_autofree char *reference = slip_document_reference(document, to);

    for (guint i = 0; i < spawners->len; i++) {
        g_autofree char *path = slip_object_file(files, map, spawners->pdata[i], "Layouts");
        if (g_strcmp0(path, from) == 0)
            slip_edit_set_field(document, spawners->pdata[i], "Layouts", reference);
    }
}

void slip_edit_store_own_layouts(SlipDocument *document, const SlipLayouts *layouts)
{
    bool is_shared = is_used_by_other_levels(document, layouts->path);
    g_autofree char *own_path =
        is_shared ? slip_document_free_path(document, "layouts", ".xml") : NULL;

    slip_edit_take_file(document, is_shared ? own_path : layouts->path,
                        slip_layouts_write(layouts));
    if (is_shared)
        repoint_spawners(document, layouts->path, own_path);
}

static bool has_layout_for(const SlipLayouts *layouts, const char *tag)
{
    for (guint i = 0; i < layouts->layouts->len; i++) {
        if (slip_name_equal(((const SlipLayout *)layouts->layouts->pdata[i])->tag, tag))
            return true;
    }
    return false;
}

static SlipLayout *add_layout(SlipLayouts *layouts, const char *kind, const char *tag)
{
    g_autofree char *name = g_strdup(kind);

    for (int number = 1; slip_layouts_find(layouts, name); number++) {
        g_free(name);
        name = number == 1 ? g_strdup_printf("%s %s", tag, kind)
                           : g_strdup_printf("%s %s %d", tag, kind, number);
    }
    return slip_layouts_add(layouts, name, tag);
}

/* An empty boat and one with enemies, to start from. */
static void add_starting_layouts(SlipLayouts *layouts, const SlipMap *map, const SlipObject *hull)
{
    const char *tag = slip_object_text(map, hull, "Tag");
    SlipPoint fore;
    SlipPoint aft;

    add_layout(layouts, "Empty", tag);
    if (slip_hull_find_deck(map, hull, 0.3, &fore) && slip_hull_find_deck(map, hull, 0.7, &aft)) {
        SlipLayout *drills = add_layout(layouts, "Drills", tag);
        slip_layout_add_rider(drills, "drill", fore.x, fore.y);
        if (aft.x != fore.x)
            slip_layout_add_rider(drills, "drill", aft.x, aft.y);
    }
}

/* True when it added any. Only hulls that none of the `known` files has are added. */
static bool add_missing_hulls(SlipLayouts *layouts, const SlipMap *map, const GPtrArray *known)
{
    g_autoptr(GPtrArray) hulls = slip_map_objects_of_class(map, SLIP_CLASS_CHUNK_BOAT);
    guint before = layouts->layouts->len;

    for (guint i = 0; i < hulls->len; i++) {
        const char *tag = slip_object_text(map, hulls->pdata[i], "Tag");
        bool is_known = *tag == '\0' || has_layout_for(layouts, tag);
        for (guint j = 0; j < known->len; j++)
            is_known |= has_layout_for(known->pdata[j], tag);
        if (!is_known)
            add_starting_layouts(layouts, map, hulls->pdata[i]);
    }
    return layouts->layouts->len > before;
}

static guint count_ranges_with(const SlipMap *map, const char *layout)
{
    return slip_map_count_objects(map, SLIP_CLASS_BOAT_LAYOUT_RANGE, "Layout", layout);
}

/* Each gets the first of the least used layouts, so that ranges in a row differ. */
static void complete_ranges(SlipDocument *document)
{
    const SlipMap *map = slip_document_map(document);
    g_autoptr(GPtrArray) ranges = slip_map_objects_of_class(map, SLIP_CLASS_BOAT_LAYOUT_RANGE);
    g_autoptr(GPtrArray) names = slip_document_layout_names(document);

    for (guint i = 0; i < ranges->len && names->len > 0; i++) {
        if (*slip_object_text(map, ranges->pdata[i], "Layout"))
            continue;

        const char *best = names->pdata[0];
        for (guint j = 1; j < names->len; j++) {
            if (count_ranges_with(map, names->pdata[j]) < count_ranges_with(map, best))
                best = names->pdata[j];
        }
        slip_edit_set_field(document, ranges->pdata[i], "Layout", best);
    }
}

/* Spaces the spawners that are getting their first layouts, unless the designer already has. */
static void space_new_spawners(SlipDocument *document)
{
    const SlipMap *map = slip_document_map(document);
    g_autoptr(GPtrArray) spawners = slip_map_objects_of_class(map, SLIP_CLASS_BOAT_SPAWNER);
    g_autoptr(GPtrArray) hulls = slip_map_objects_of_class(map, SLIP_CLASS_CHUNK_BOAT);
    double width = 0; /* of the widest */
    char spacing[SLIP_NUMBER_TEXT_SIZE];

    for (guint i = 0; i < hulls->len; i++)
        width = MAX(width, ((const SlipObject *)hulls->pdata[i])->width / map->tile_width);
    slip_format_number(spacing, MIN(width, map->width) + SLIP_BOAT_GAP);
    for (guint i = 0; i < spawners->len && width > 0; i++) {
        const SlipObject *spawner = spawners->pdata[i];
        if (!*slip_object_text(map, spawner, "Layouts") &&
            !*slip_object_text(map, spawner, "Spacing"))
            slip_edit_set_field(document, spawner, "Spacing", spacing);
    }
}

void slip_edit_complete_boats(SlipDocument *document)
{
    const SlipMap *map = slip_document_map(document);
    g_autoptr(GPtrArray) loaded = slip_document_load_all_layouts(document);

    if (loaded->len == 0 && slip_map_count_objects(map, SLIP_CLASS_BOAT_SPAWNER, "Layouts", "")) {
        g_autofree char *path = slip_document_free_path(document, "layouts", ".xml");
        g_ptr_array_add(loaded, slip_layouts_new(path));
    }
    if (loaded->len == 0)
        return;

    SlipLayouts *layouts = loaded->pdata[0];
    bool changed = add_missing_hulls(layouts, map, loaded);
    if (layouts->layouts->len == 0)
        return;

    space_new_spawners(document);
    repoint_spawners(document, NULL, layouts->path);
    if (changed)
        slip_edit_store_own_layouts(document, layouts);
    complete_ranges(document);
}

/* True when it changed any. */
static bool retag(SlipLayouts *layouts, const SlipMap *map, const char *old_tag,
                  const char *new_tag)
{
    bool changed = false;

    for (guint i = layouts->layouts->len; i > 0; i--) {
        SlipLayout *layout = layouts->layouts->pdata[i - 1];
        if (!slip_name_equal(layout->tag, old_tag))
            continue;

        if (new_tag) {
            slip_replace_text(&layout->tag, new_tag);
            changed = true;
        } else if (count_ranges_with(map, layout->name) == 0) {
            g_ptr_array_remove_index(layouts->layouts, i - 1);
            changed = true;
        }
    }
    /* With no other hull, the layouts wait for the one that will replace this. */
    return changed && layouts->layouts->len > 0;
}

void slip_edit_follow_tag(SlipDocument *document, const char *old_tag, const char *new_tag)
{
    const SlipMap *map = slip_document_map(document);
    if (*old_tag == '\0' || (new_tag && *new_tag == '\0') || slip_map_has_tag(map, old_tag))
        return;

    g_autoptr(GPtrArray) loaded = slip_document_load_all_layouts(document);
    for (guint i = 0; i < loaded->len; i++) {
        if (retag(loaded->pdata[i], map, old_tag, new_tag))
            slip_edit_store_own_layouts(document, loaded->pdata[i]);
    }
}
