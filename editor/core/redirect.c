#include "core/redirect.h"

#include "core/document/level_files.h"
#include "core/document/saving.h"
#include "core/document/store.h"
#include "core/edit/objects.h"
#include "game/next_level.h"
#include "sim/sim.h"
#include "tiled/tiled.h"

#define NEXT_KEY "Next"

struct SlipRedirect {
    SlipStore *store;
    char *level;
    GHashTable *goals; /* a level's path → GArray of the ids of its goals */
    guint count;
};

static void note_goals(SlipRedirect *redirect, const SlipDesign *design)
{
    g_autoptr(GPtrArray) goals = slip_design_list(design, SLIP_TRAIT_WINS);
    g_autoptr(GArray) ids = g_array_new(false, false, sizeof(guint32));
    for (guint i = 0; i < goals->len; i++) {
        const SlipPlaced *goal = goals->pdata[i];
        if (g_strcmp0(goal->next_level, redirect->level) == 0)
            g_array_append_val(ids, goal->object->id);
    }
    redirect->count += ids->len;
    if (ids->len > 0)
        g_hash_table_insert(redirect->goals, g_strdup(design->map->path), g_steal_pointer(&ids));
}

SlipRedirect *slip_redirect_new(SlipDocument *document, const char *level)
{
    SlipRedirect *redirect = g_new(SlipRedirect, 1);
    *redirect = (SlipRedirect){
        .store = slip_document_store(document),
        .level = g_strdup(level),
        .goals =
            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref),
    };

    g_autoptr(SlipFiles) files = slip_document_freeze(document);
    g_autoptr(SlipProject) project = slip_document_project(document);
    g_autoptr(SlipFileCache) cache = slip_file_cache_new();
    g_autoptr(GPtrArray) paths = slip_project_level_paths(project, files);
    if (slip_project_find_level(project, files, slip_document_path(document)) < 0)
        g_ptr_array_add(paths, g_strdup(slip_document_path(document)));
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(SlipDesign) design = slip_design_load_cached(
            files, project, paths->pdata[i], slip_behaviour_schemas(), cache, NULL);
        if (!design || g_hash_table_contains(redirect->goals, paths->pdata[i]))
            continue;
        note_goals(redirect, design);
        slip_design_add_next_levels(design, paths);
    }
    return redirect;
}

void slip_redirect_free(SlipRedirect *redirect)
{
    if (!redirect)
        return;
    g_hash_table_unref(redirect->goals);
    g_free(redirect->level);
    g_free(redirect);
}

guint slip_redirect_count(const SlipRedirect *redirect)
{
    return redirect->count;
}

/* A goal that an alias makes of a tile has no object to set. */
static bool refuse_tile(const char *path, GError **error)
{
    return slip_fail(error, SLIP_ERROR_VALUE, (SlipPlace){path, 0},
                     _("A tile here is a goal that still names the old level. Change its “Next”."));
}

static bool redirect_open(SlipDocument *document, const GArray *ids, const char *reference,
                          GError **error)
{
    bool was_saved = !slip_document_is_modified(document);
    bool has_all = true;
    slip_document_begin(document, _("Follow a Renamed Level"));
    for (guint i = 0; i < ids->len; i++) {
        const SlipObject *goal =
            slip_document_object(document, g_array_index(ids, guint32, i), NULL);
        has_all &= goal != NULL;
        if (goal)
            slip_edit_set_field(document, goal, NEXT_KEY, reference);
    }
    slip_document_commit(document);
    return (!was_saved || slip_document_save(document, error)) &&
           (has_all || refuse_tile(slip_document_path(document), error));
}

static bool redirect_closed(const char *path, const GArray *ids, const char *reference,
                            GError **error)
{
    g_autoptr(SlipFiles) disk = slip_files_new_disk();
    g_autoptr(SlipMap) map = slip_map_load(disk, path, NULL, error);
    if (!map)
        return false;

    bool has_all = true;
    for (guint i = 0; i < ids->len; i++) {
        SlipObject *goal = slip_map_find_object(map, g_array_index(ids, guint32, i), NULL);
        has_all &= goal != NULL;
        if (goal)
            slip_object_set_field(goal, slip_class_with(SLIP_TRAIT_WINS)->id, NEXT_KEY, reference);
    }
    g_autoptr(GBytes) bytes = slip_map_write(map, path, map->format);
    return slip_file_save(path, bytes, error) && (has_all || refuse_tile(path, error));
}

bool slip_redirect_apply(const SlipRedirect *redirect, const char *renamed, GError **error)
{
    bool is_done = true;
    GHashTableIter levels;
    g_hash_table_iter_init(&levels, redirect->goals);
    for (void *level, *ids; g_hash_table_iter_next(&levels, &level, &ids);) {
        const char *path = g_str_equal(level, redirect->level) ? renamed : level;
        g_autofree char *reference = slip_path_reference(path, renamed);
        SlipDocument *open = slip_store_find(redirect->store, path);
        GError **first_error = is_done ? error : NULL;
        is_done &= open ? redirect_open(open, ids, reference, first_error)
                        : redirect_closed(path, ids, reference, first_error);
    }
    return is_done;
}
