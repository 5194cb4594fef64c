#include "game/next_level.h"

#include "base/text.h"

/* A level with no slipway.json stands in for one. */
static const char *base_of(const SlipProject *project)
{
    return project->path || project->levels->len == 0 ? project->path : project->levels->pdata[0];
}

char *slip_level_reference(const SlipProject *project, const char *path)
{
    return slip_path_reference(base_of(project) ? base_of(project) : path, path);
}

char *slip_level_from_reference(const SlipProject *project, SlipFiles *files, const char *reference)
{
    return slip_files_resolve(files, base_of(project), reference);
}

GPtrArray *slip_project_level_paths(const SlipProject *project, SlipFiles *files)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < project->levels->len; i++)
        g_ptr_array_add(paths, slip_project_level_path(project, files, i));
    return paths;
}

static bool is_level(const SlipProject *project, SlipFiles *files, const char *path)
{
    return slip_files_exists(files, path) &&
           (slip_path_has_extension(path, ".tmx") || slip_path_has_extension(path, ".tmj") ||
            slip_project_find_level(project, files, path) >= 0);
}

static char *level_at(const SlipProject *project, SlipFiles *files, const char *holder,
                      const char *reference)
{
    static const char *const endings[] = {"", ".tmx", ".tmj"};
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++) {
        g_autofree char *whole = g_strconcat(reference, endings[i], NULL);
        g_autofree char *path = slip_files_resolve(files, holder, whole);
        if (is_level(project, files, path))
            return g_steal_pointer(&path);
    }
    return NULL;
}

/* NULL unless exactly one has the name. */
static char *level_named(const SlipProject *project, SlipFiles *files, const char *name)
{
    g_autoptr(GPtrArray) paths = slip_project_level_paths(project, files);
    const char *found = NULL;
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *file_name = g_filename_display_basename(paths->pdata[i]);
        g_autofree char *stem = slip_path_stem(paths->pdata[i]);
        if (!slip_name_equal(file_name, name) && !slip_name_equal(stem, name))
            continue;
        if (found && !g_str_equal(found, paths->pdata[i]))
            return NULL;
        found = paths->pdata[i];
    }
    return found && slip_files_exists(files, found) ? g_strdup(found) : NULL;
}

char *slip_next_resolve(const SlipProject *project, SlipFiles *files, const char *holder,
                        const char *written)
{
    g_autofree char *reference = g_strstrip(g_strdup(written));
    if (*reference == '\0')
        return NULL;
    char *path = level_at(project, files, holder, reference);
    if (!path && project->path)
        path = level_at(project, files, project->path, reference);
    return path ? path : level_named(project, files, reference);
}

char *slip_level_led_to(const SlipProject *project, SlipFiles *files, const char *path,
                        const char *next)
{
    if (*next != '\0')
        return slip_level_from_reference(project, files, next);
    int index = slip_project_find_level(project, files, path);
    bool has_one = index >= 0 && (guint)index + 1 < project->levels->len;
    return has_one ? slip_project_level_path(project, files, index + 1) : NULL;
}

char *slip_goal_destination(const SlipDesign *design, const SlipPlaced *goal)
{
    return goal->next_level
               ? g_strdup(goal->next_level)
               : slip_level_led_to(design->project, design->files, design->map->path, "");
}

void slip_design_add_next_levels(const SlipDesign *design, GPtrArray *paths)
{
    g_autoptr(GPtrArray) goals = slip_design_list(design, SLIP_TRAIT_WINS);
    for (guint i = 0; i < goals->len; i++) {
        const char *next = ((const SlipPlaced *)goals->pdata[i])->next_level;
        if (next && !g_ptr_array_find_with_equal_func(paths, next, g_str_equal, NULL))
            g_ptr_array_add(paths, g_strdup(next));
    }
}

GPtrArray *slip_design_load_others(const SlipDesign *design, SlipFiles *files, GError **failure)
{
    GPtrArray *others = g_ptr_array_new_with_free_func((GDestroyNotify)slip_design_free);
    g_autoptr(GPtrArray) paths = slip_project_level_paths(design->project, files);
    slip_design_add_next_levels(design, paths);
    for (guint i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        if (g_str_equal(path, design->map->path) || !slip_files_exists(files, path))
            continue;
        SlipDesign *other = slip_design_load(files, design->project, path, design->behaviours,
                                             failure && !*failure ? failure : NULL);
        if (!other)
            continue;
        g_ptr_array_add(others, other);
        slip_design_add_next_levels(other, paths);
    }
    return others;
}
