/* Loads the levels that a command is given. */
#include "cli/cli.h"

#include "game/next_level.h"
#include "publish/audit.h"

SlipLevel *slip_cli_open_level(const char *path, int number)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(SlipSource) source = slip_source_open(path, &error);
    g_autofree char *level_path = source ? slip_source_level_path(source, number, &error) : NULL;
    if (!level_path) {
        slip_cli_fail(error);
        return NULL;
    }

    g_autoptr(SlipProblems) problems = slip_problems_new();
    SlipLevel *level =
        slip_audit_level(source->files, source->project, level_path, SLIP_AUDIT_LOADING, problems);
    slip_cli_print_problems(stderr, problems);
    return level;
}

/* A level that nested projects both list gets one verdict, whichever of the three is named. */
static void check_in_other_projects(const SlipSource *source, const char *path,
                                    SlipFileCache *cache, SlipProblems *problems)
{
    g_autoptr(GPtrArray) rivals = slip_project_find_rivals(source->files, path);
    for (guint i = 0; i < rivals->len; i++) {
        if (g_strcmp0(rivals->pdata[i], source->project->path) == 0)
            continue;
        g_autoptr(SlipProject) project = slip_project_load(source->files, rivals->pdata[i], NULL);
        if (project)
            slip_level_unref(
                slip_audit_level_cached(source->files, project, path, cache, problems));
    }
}

/* The levels that its goals name join `paths`, unless that is NULL. */
static void check_level(const SlipSource *source, const char *path, GPtrArray *paths,
                        SlipFileCache *cache, SlipProblems *problems)
{
    g_autoptr(SlipProblems) found = slip_problems_new();
    g_autoptr(SlipLevel) level =
        slip_audit_level_cached(source->files, source->project, path, cache, found);
    check_in_other_projects(source, path, cache, found);
    if (level && paths)
        slip_design_add_next_levels(slip_level_design(level), paths);
    if (level && found->len == 0)
        slip_audit_way_through(level, found);
    g_ptr_array_extend_and_steal(problems, g_steal_pointer(&found));
}

SlipProblems *slip_cli_check(const SlipSource *source, int number)
{
    SlipProblems *problems = slip_problems_new();
    g_autoptr(GPtrArray) paths = slip_source_level_paths(source, number, problems);
    g_autoptr(SlipFileCache) cache = slip_file_cache_new();
    for (guint i = 0; i < paths->len; i++) {
        slip_cli_show_progress(_("Checking"), (double)i / paths->len);
        check_level(source, paths->pdata[i], slip_cli_takes_all(source, number) ? paths : NULL,
                    cache, problems);
    }
    slip_problems_drop_repeats(problems);
    slip_cli_end_progress();
    return problems;
}
