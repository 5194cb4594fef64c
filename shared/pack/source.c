#include "pack/source.h"

#include "game/design.h"
#include "pack/pack.h"

static bool is_project_file(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    return g_ascii_strcasecmp(name, SLIP_PROJECT_FILE_NAME) == 0;
}

SlipSource *slip_source_open_in(SlipFiles *files, const char *path, GError **error)
{
    g_autoptr(SlipSource) source = g_new0(SlipSource, 1);
    source->files = slip_files_ref(files);

    g_autofree char *resolved = slip_files_resolve(files, NULL, path);
    g_autofree char *inside = g_build_filename(resolved, SLIP_PROJECT_FILE_NAME, NULL);
    if (slip_files_exists(files, inside)) {
        g_autofree char *project_path = slip_files_resolve(files, NULL, inside);
        source->project = slip_project_load(files, project_path, error);
    } else if (is_project_file(resolved)) {
        source->project = slip_project_load(files, resolved, error);
    } else if (slip_files_exists(files, resolved)) {
        source->project = slip_project_load_for_level(files, resolved, error);
        source->level_path = g_steal_pointer(&resolved);
    } else {
        slip_fail(error, SLIP_ERROR_FILE, (SlipPlace){resolved, 0},
                  _("There is no level, project or pack here. A project is a folder with a "
                    "slipway.json."));
    }
    return source->project ? g_steal_pointer(&source) : NULL;
}

SlipSource *slip_source_open(const char *path, GError **error)
{
    g_autoptr(SlipFiles) disk = slip_files_new_disk();
    bool is_zip =
        slip_path_has_extension(path, SLIP_PACK_EXTENSION) || slip_path_has_extension(path, ".zip");
    if (!is_zip || g_file_test(path, G_FILE_TEST_IS_DIR))
        return slip_source_open_in(disk, path, error);

    g_autoptr(SlipSource) source = g_new0(SlipSource, 1);
    g_autofree char *resolved = slip_files_resolve(disk, NULL, path);
    source->is_pack = true;
    source->files = slip_pack_open(resolved, &source->project, error);
    return source->files ? g_steal_pointer(&source) : NULL;
}

void slip_source_free(SlipSource *source)
{
    if (!source)
        return;
    g_clear_pointer(&source->files, slip_files_unref);
    slip_project_free(source->project);
    g_free(source->level_path);
    g_free(source);
}

char *slip_source_level_path(const SlipSource *source, int number, GError **error)
{
    if (number == 0 && source->level_path)
        return g_strdup(source->level_path);

    const SlipProject *project = source->project;
    SlipPlace place = slip_project_place(project, "levels");
    guint count = project->levels->len;
    if (count == 0) {
        slip_fail(error, SLIP_ERROR_VALUE, place,
                  _("The project has no levels. Add a map to “levels”."));
        return NULL;
    }
    if (number < 0 || (guint)number > count) {
        slip_fail(error, SLIP_ERROR_VALUE, place,
                  g_dngettext(GETTEXT_PACKAGE, "There is no level %d: there is only %u level.",
                              "There is no level %d: there are only %u levels.", count),
                  number, count);
        return NULL;
    }

    g_autofree char *path = slip_project_level_path(project, source->files, MAX(number, 1) - 1);
    g_autoptr(SlipProblems) problems = slip_problems_new();
    slip_require_file(source->files, path, "levels", place, problems);
    return slip_problems_require_no_errors(problems, error) ? g_steal_pointer(&path) : NULL;
}

GPtrArray *slip_source_level_paths(const SlipSource *source, int number, SlipProblems *problems)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    int count = (int)source->project->levels->len;
    bool wants_all = number == 0 && !source->level_path && count > 0;
    for (int each = wants_all ? 1 : number; each <= (wants_all ? count : number); each++) {
        g_autoptr(GError) error = NULL;
        char *path = slip_source_level_path(source, each, &error);
        if (path)
            g_ptr_array_add(paths, path);
        else
            slip_problems_add_error(problems, error);
    }
    return paths;
}
