/* Goals whose Next or Entry names nothing. */
#include "check/checks.h"

#include "base/text.h"
#include "game/next_level.h"

static void warn_of_next(SlipCheck *check, const SlipPlaced *goal)
{
    const SlipDesign *design = check->design;
    SlipItemValue next = slip_object_value(design->map, goal->object, "Next");
    g_autofree char *wanted = slip_path_stem(next.property->value);
    g_autoptr(GPtrArray) paths = slip_project_level_paths(design->project, design->files);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    SlipNearest nearest = {.wanted = wanted};
    g_autofree char *reference = NULL;
    for (guint i = 0; i < paths->len; i++) {
        if (!slip_files_exists(design->files, paths->pdata[i]))
            continue;
        g_ptr_array_add(names, slip_path_stem(paths->pdata[i]));
        slip_nearest_offer(&nearest, names->pdata[names->len - 1]);
        if (nearest.best == names->pdata[names->len - 1]) {
            g_free(reference);
            reference = slip_path_reference(design->map->path, paths->pdata[i]);
        }
    }

    nearest.best = reference;
    g_autofree char *hint = slip_nearest_hint(&nearest);
    SlipProblem *problem =
        slip_check_warn(check, slip_check_place(check, goal, "Next"), goal,
                        _("“Next” names “%s”, but there is no such level, so this goal leads to "
                          "the next in the list.%s"),
                        next.property->value, hint);
    slip_problem_offer_name(problem, (SlipFix){.kind = SLIP_FIX_SET_PROPERTY,
                                               .id = goal->object->id,
                                               .key = "Next",
                                               .text = reference});
}

static GPtrArray *list_entries(const SlipDesign *design)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) starts = slip_design_list(design, SLIP_TRAIT_STARTS_PLAYER);
    for (guint i = 0; i < starts->len; i++) {
        const SlipObject *start = ((const SlipPlaced *)starts->pdata[i])->object;
        g_autofree char *name = g_strstrip(g_strdup(start->name));
        if (*name != '\0')
            g_ptr_array_add(names, g_steal_pointer(&name));
    }
    return names;
}

/* NULL for a level that cannot be read, which its own check reports. It reads the project again, so
 * that the cache sees a change to its aliases. */
static void *load_entries(SlipFiles *files, const char *path, void *data)
{
    const SlipDesign *from = data;
    g_autoptr(SlipProject) project = from->project->path && from->project->rules_version == 0
                                         ? slip_project_load(files, from->project->path, NULL)
                                         : NULL;
    g_autoptr(SlipDesign) design =
        slip_design_load(files, project ? project : from->project, path, from->behaviours, NULL);
    return design ? list_entries(design) : NULL;
}

static void warn_unless_among(SlipCheck *check, const SlipPlaced *goal, const char *entry,
                              const char *level, const GPtrArray *names)
{
    SlipNearest nearest = {.wanted = entry};
    for (guint i = 0; i < names->len; i++) {
        if (slip_name_equal(names->pdata[i], entry))
            return;
        slip_nearest_offer(&nearest, names->pdata[i]);
    }
    g_autofree char *file = g_filename_display_basename(level);
    g_autofree char *hint = slip_nearest_hint(&nearest);
    SlipProblem *problem =
        slip_check_warn(check, slip_check_place(check, goal, "Entry"), goal,
                        _("“Entry” names “%s”, but %s has no PlayerStart of that name, so the "
                          "player begins at its first.%s"),
                        entry, file, hint);
    slip_problem_offer_name(problem, (SlipFix){.kind = SLIP_FIX_SET_PROPERTY,
                                               .id = goal->object->id,
                                               .key = "Entry",
                                               .text = nearest.best});
}

static void check_entry(SlipCheck *check, const SlipPlaced *goal, const char *entry)
{
    static const SlipCacheKind kind = {load_entries, (GDestroyNotify)g_ptr_array_unref};
    const SlipDesign *design = check->design;
    g_autofree char *level = slip_goal_destination(design, goal);
    if (!level) {
        slip_check_warn(check, slip_check_place(check, goal, "Entry"), goal,
                        _("“Entry” names “%s”, but no level follows this one. Set “Next” too."),
                        entry);
    } else if (g_str_equal(level, design->map->path)) {
        g_autoptr(GPtrArray) own = list_entries(design);
        warn_unless_among(check, goal, entry, level, own);
    } else {
        g_autoptr(SlipCached) names =
            slip_file_cache_get(check->cache, design->files, &kind, level, (void *)design);
        if (slip_cached_value(names))
            warn_unless_among(check, goal, entry, level, slip_cached_value(names));
    }
}

void slip_check_goals(SlipCheck *check)
{
    g_autoptr(GPtrArray) goals = slip_design_list(check->design, SLIP_TRAIT_WINS);
    for (guint i = 0; i < goals->len; i++) {
        const SlipPlaced *goal = goals->pdata[i];
        g_autofree char *entry = g_strstrip(g_strdup(goal->fields.goal.entry));
        if (*goal->fields.goal.next != '\0' && !goal->next_level)
            warn_of_next(check, goal);
        else if (*entry != '\0')
            check_entry(check, goal, entry);
    }
}
