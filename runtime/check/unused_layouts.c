/* A layout that no range uses, in this level or in another that shares the file. */
#include "check/checks.h"

typedef struct {
    const SlipLayouts *file;
    GHashTable *unused; /* SlipLayout */
} Usage;

static void note_level(Usage *usage, const SlipDesign *design)
{
    const GPtrArray *spawners = design->by_class[SLIP_CLASS_BOAT_SPAWNER];
    for (guint i = 0; i < spawners->len; i++) {
        const SlipPlaced *spawner = spawners->pdata[i];
        if (!spawner->layouts || !g_str_equal(spawner->layouts->path, usage->file->path))
            continue;
        for (guint p = 0; p < spawner->plans->len; p++) {
            const SlipBoatPlan *plan = &g_array_index(spawner->plans, SlipBoatPlan, p);
            if (plan->is_used)
                g_hash_table_remove(usage->unused,
                                    slip_layouts_find(usage->file, plan->layout->name));
        }
    }
}

/* Searching a level's text is much quicker than loading it. */
static bool mentions(SlipFiles *files, const char *level_path, const char *layouts_path)
{
    g_autofree char *name = g_path_get_basename(layouts_path);
    g_autoptr(GBytes) bytes = slip_files_read(files, level_path, NULL);
    return bytes && g_bytes_get_size(bytes) > 0 &&
           g_strstr_len(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), name);
}

static void note_other_levels(Usage *usage, const SlipDesign *design)
{
    const SlipProject *project = design->project;
    for (guint i = 0; i < project->levels->len && g_hash_table_size(usage->unused) > 0; i++) {
        g_autofree char *path = slip_project_level_path(project, design->files, i);
        if (g_strcmp0(path, design->map->path) == 0 ||
            !mentions(design->files, path, usage->file->path))
            continue;
        g_autoptr(SlipDesign) other =
            slip_design_load(design->files, project, path, design->behaviours, NULL);
        if (other)
            note_level(usage, other);
    }
}

static void check_file(SlipCheck *check, const SlipPlaced *spawner)
{
    const GPtrArray *layouts = spawner->layouts->layouts;
    g_autoptr(GHashTable) unused = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < layouts->len; i++)
        g_hash_table_add(unused, layouts->pdata[i]);

    Usage usage = {spawner->layouts, unused};
    note_level(&usage, check->design);
    note_other_levels(&usage, check->design);

    for (guint i = 0; i < layouts->len; i++) {
        const SlipLayout *layout = layouts->pdata[i];
        if (!g_hash_table_contains(unused, layout))
            continue;
        SlipProblem *problem =
            slip_check_warn(check, (SlipPlace){spawner->layouts->path, layout->line}, spawner,
                            _("No range uses the layout “%s”. Add a BoatLayoutRange for it, or "
                              "remove it."),
                            layout->name);
        SlipFix fix = {
            .kind = SLIP_FIX_REMOVE_LAYOUT, .path = spawner->layouts->path, .key = layout->name};
        slip_problem_offer(problem, fix, _("Remove the Layout"));
    }
}

void slip_check_unused_layouts(SlipCheck *check)
{
    const GPtrArray *spawners = check->design->by_class[SLIP_CLASS_BOAT_SPAWNER];
    g_autoptr(GHashTable) checked = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < spawners->len; i++) {
        const SlipPlaced *spawner = spawners->pdata[i];
        if (spawner->layouts && g_hash_table_add(checked, (void *)spawner->layouts))
            check_file(check, spawner);
    }
}
