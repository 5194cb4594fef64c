#include "check/survey.h"

#include "check/alias_facts.h"
#include "check/state_uses.h"
#include "game/next_level.h"
#include "sim/level/type_traits.h"

/* Starts the fact that a goal names a level, whose path follows. */
#define LEADS_TO "leads\n"

/* What levels do is kept as sets of *facts*, each a string. */
struct SlipSurvey {
    const SlipCheck *check;
    GHashTable *own;     /* of the level in hand */
    SlipCached *project; /* of all the levels; NULL until it is needed */
};

static GHashTable *new_facts(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

static char *layout_fact(const SlipLayouts *file, const SlipLayout *layout)
{
    return g_strconcat("uses\n", file->path, "\n", layout->name, NULL);
}

static char *firing_fact(const SlipEntityType *type)
{
    return g_strconcat("fires\n", type->name, NULL);
}

static void note_setup(GHashTable *facts, const SlipEntitySetup *setup)
{
    if (setup->type && setup->is_overridden && slip_setup_fires(setup))
        g_hash_table_add(facts, firing_fact(setup->type));
}

static void note_boats(GHashTable *facts, const SlipPlaced *spawner)
{
    for (guint p = 0; p < spawner->plans->len; p++) {
        const SlipBoatPlan *plan = &g_array_index(spawner->plans, SlipBoatPlan, p);
        if (!plan->is_used)
            continue;
        g_hash_table_add(facts, layout_fact(spawner->layouts, plan->layout));
        for (guint r = 0; r < plan->layout->riders->len; r++)
            note_setup(facts, &plan->riders[r]);
    }
}

static void note_wave(GHashTable *facts, const SlipEntityTypes *types, const SlipWaveFile *wave)
{
    for (int i = 0; wave->fires && i < wave->rows * wave->columns; i++) {
        const SlipEntityType *type = slip_entity_types_find(types, wave->cells[i].type);
        if (type)
            g_hash_table_add(facts, firing_fact(type));
    }
}

static char *setting_fact(const char *variable)
{
    g_autofree char *folded = g_utf8_casefold(variable, -1);
    return g_strconcat("sets\n", folded, NULL);
}

static void note_variables(const SlipScriptUse *use, void *facts)
{
    g_autoptr(SlipScript) script =
        use->kind == SLIP_SCRIPT_ACTIONS ? slip_script_use_parse(use) : NULL;
    for (guint i = 0; script && i < script->mentions->len; i++) {
        const SlipMention *mention = &g_array_index(script->mentions, SlipMention, i);
        if (mention->is_set)
            g_hash_table_add(facts, setting_fact(mention->name));
    }
}

static GHashTable *facts_of(const SlipDesign *design)
{
    GHashTable *facts = new_facts();
    slip_note_alias_facts(facts, design);
    slip_note_state_facts(facts, design);
    slip_design_visit_scripts(design, note_variables, facts);
    for (guint i = 0; i < design->placed->len; i++) {
        const SlipPlaced *placed = design->placed->pdata[i];
        note_setup(facts, &placed->entity);
        if (placed->plans)
            note_boats(facts, placed);
        if (placed->next_level)
            g_hash_table_add(facts, g_strconcat(LEADS_TO, placed->next_level, NULL));
        if (placed->wave)
            note_wave(facts, design->types, placed->wave);
    }
    return facts;
}

/* The project is in memory already. Reading its file tells the cache that facts rest on it. */
static void rest_on_project(SlipFiles *files, const SlipProject *project)
{
    g_bytes_unref(slip_files_read(files, project->path, NULL));
}

/* The key is the paths of the project and of the level, with a line feed between. */
static void *survey_level(SlipFiles *files, const char *key, void *data)
{
    const SlipCheck *check = data;
    const SlipDesign *asker = check->design;
    const char *path = key + strlen(asker->project->path) + 1;
    rest_on_project(files, asker->project);
    g_autoptr(SlipDesign) design =
        slip_design_load_cached(files, asker->project, path, asker->behaviours, check->cache, NULL);
    return design ? facts_of(design) : new_facts();
}

static void follow_goal(GPtrArray *paths, const char *fact)
{
    const char *next = g_str_has_prefix(fact, LEADS_TO) ? fact + strlen(LEADS_TO) : NULL;
    if (next && !g_ptr_array_find_with_equal_func(paths, next, g_str_equal, NULL))
        g_ptr_array_add(paths, g_strdup(next));
}

/* Gives each fact the path of its level, or "" when several have it. Each level's facts are kept
 * too, so after an edit only that level is loaded again. */
static void *survey_project(SlipFiles *files, const char *project_path, void *data)
{
    static const SlipCacheKind kind = {survey_level, (GDestroyNotify)g_hash_table_unref};
    const SlipCheck *check = data;
    const SlipProject *project = check->design->project;
    rest_on_project(files, project);

    GHashTable *facts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GPtrArray) paths = slip_project_level_paths(project, files);
    for (guint i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        g_autofree char *key = g_strconcat(project_path, "\n", path, NULL);
        g_autoptr(SlipCached) level = slip_file_cache_get(check->cache, files, &kind, key, data);
        g_autoptr(GList) found = g_hash_table_get_keys(slip_cached_value(level));
        for (const GList *fact = found; fact; fact = fact->next) {
            const char *holder = g_hash_table_contains(facts, fact->data) ? "" : path;
            g_hash_table_insert(facts, g_strdup(fact->data), g_strdup(holder));
            follow_goal(paths, fact->data);
        }
    }
    return facts;
}

static bool has_other_levels(const SlipDesign *design)
{
    const SlipProject *project = design->project;
    if (!project->path)
        return false;
    if (project->levels->len > 1 ||
        slip_project_find_level(project, design->files, design->map->path) < 0)
        return true;
    g_autoptr(GPtrArray) next_levels = g_ptr_array_new_with_free_func(g_free);
    slip_design_add_next_levels(design, next_levels);
    return next_levels->len > 0;
}

bool slip_survey_holds(SlipSurvey *survey, const char *fact)
{
    static const SlipCacheKind kind = {survey_project, (GDestroyNotify)g_hash_table_unref};
    const SlipDesign *design = survey->check->design;
    if (!survey->own)
        survey->own = facts_of(design);
    if (g_hash_table_contains(survey->own, fact))
        return true;

    if (!survey->project && has_other_levels(design))
        survey->project = slip_file_cache_get(survey->check->cache, design->files, &kind,
                                              design->project->path, (void *)survey->check);

    /* The file of the level in hand may be older than the level. */
    const char *holder =
        survey->project ? g_hash_table_lookup(slip_cached_value(survey->project), fact) : NULL;
    return holder && !g_str_equal(holder, design->map->path);
}

static int compare_texts(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

GPtrArray *slip_survey_list(const SlipSurvey *survey, const char *prefix)
{
    GHashTable *sets[] = {survey->own, survey->project ? slip_cached_value(survey->project) : NULL};
    GPtrArray *found = g_ptr_array_new();
    for (size_t i = 0; i < G_N_ELEMENTS(sets) && sets[i]; i++) {
        g_autoptr(GList) facts = g_hash_table_get_keys(sets[i]);
        for (const GList *fact = facts; fact; fact = fact->next) {
            if (g_str_has_prefix(fact->data, prefix))
                g_ptr_array_add(found, (char *)fact->data + strlen(prefix));
        }
    }
    g_ptr_array_sort(found, compare_texts);
    return found;
}

bool slip_survey_uses_layout(SlipSurvey *survey, const SlipLayouts *file, const SlipLayout *layout)
{
    g_autofree char *fact = layout_fact(file, layout);
    return slip_survey_holds(survey, fact);
}

bool slip_survey_fires(SlipSurvey *survey, const SlipEntityType *type)
{
    g_autofree char *fact = firing_fact(type);
    for (guint i = 0; i < type->states->len; i++) {
        const SlipEntityType *state = type->states->pdata[i];
        if (slip_type_fires(state, state->behaviour_fields))
            return true;
    }
    return slip_type_fires(type, type->behaviour_fields) || slip_survey_holds(survey, fact);
}

bool slip_survey_sets_variable(SlipSurvey *survey, const char *name)
{
    g_autofree char *fact = setting_fact(name);
    return slip_survey_holds(survey, fact);
}

SlipSurvey *slip_survey_new(const SlipCheck *check)
{
    return g_memdup2(&(SlipSurvey){.check = check}, sizeof(SlipSurvey));
}

void slip_survey_free(SlipSurvey *survey)
{
    g_clear_pointer(&survey->own, g_hash_table_unref);
    g_clear_pointer(&survey->project, slip_cached_release);
    g_free(survey);
}
