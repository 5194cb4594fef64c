#include "game/project.h"

#include "game/bounds.h"
#include "game/classes.h"
#include "game/format.h"

static const SlipField project_fields[] = {
    {
        .key = "title",
        .kind = SLIP_FIELD_TEXT,
        .offset = offsetof(SlipProject, title),
        .label = N_("Title"),
        .help = N_("The name of the game"),
    },
    {
        .key = "author",
        .kind = SLIP_FIELD_TEXT,
        .offset = offsetof(SlipProject, author),
        .label = N_("Author"),
        .help = N_("Who made the game"),
    },
    {
        .key = "release",
        .kind = SLIP_FIELD_TEXT,
        .offset = offsetof(SlipProject, release),
        .label = N_("Version"),
        .help = N_("The game’s own version, such as 1.2"),
    },
    {
        .key = "license",
        .kind = SLIP_FIELD_TEXT,
        .offset = offsetof(SlipProject, license),
        .label = N_("Licence"),
        .help = N_("The terms on which others may use the game"),
    },
    {
        .key = "entities",
        .kind = SLIP_FIELD_FILE,
        .offset = offsetof(SlipProject, entities),
        .label = N_("Entity types"),
        .help = N_("Types that are added to the built-in ones, or override them"),
    },
    {
        .key = "pools",
        .kind = SLIP_FIELD_FILE,
        .offset = offsetof(SlipProject, pools),
        .label = N_("Pools"),
        .help = N_("Pool sizes for every level"),
    },
};

const SlipSchema slip_project_schema = {
    .name = "project",
    .label = N_("Project"),
    .help = N_("A game and the files that its levels share"),
    SLIP_SCHEMA_OF(SlipProject, project_fields),
};

static const SlipField rules_version_field = {
    .key = "rulesVersion",
    .kind = SLIP_FIELD_INTEGER,
    .offset = offsetof(SlipProject, rules_version),
    .min = 1,
    .max = G_MAXINT,
};

static const char *const other_keys[] = {"version", "levels",    "levelDefaults", "aliases",
                                         "starts",  "variables", "rulesVersion",  NULL};

bool slip_project_has_key(const char *key)
{
    return slip_format_check_key(key, &slip_project_schema, other_keys, SLIP_NOWHERE, NULL);
}

SlipProject *slip_project_new(const char *path)
{
    SlipProject *project = g_new0(SlipProject, 1);
    slip_record_init(&slip_project_schema, project);
    project->path = g_strdup(path);
    project->levels = g_ptr_array_new_with_free_func(g_free);
    project->aliases = slip_aliases_new();
    project->starts = slip_starts_new();
    project->variables = slip_variables_new();
    project->lines = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return project;
}

SlipProject *slip_project_copy(const SlipProject *project)
{
    SlipProject *copy = g_memdup2(project, sizeof *project);
    slip_record_copy(&slip_project_schema, copy, project);
    copy->path = g_strdup(project->path);
    copy->lines = g_hash_table_ref(project->lines); /* fixed once the file is read */
    copy->starts = slip_starts_copy(project->starts);
    copy->variables = slip_variables_copy(project->variables);
    copy->aliases = slip_aliases_copy(project->aliases);
    copy->level_defaults = slip_properties_copy(project->level_defaults);
    copy->levels = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < project->levels->len; i++)
        g_ptr_array_add(copy->levels, g_strdup(project->levels->pdata[i]));
    return copy;
}

void slip_project_free(SlipProject *project)
{
    if (!project)
        return;
    slip_record_clear(&slip_project_schema, project);
    g_ptr_array_unref(project->levels);
    g_ptr_array_unref(project->aliases);
    g_array_unref(project->starts);
    g_array_unref(project->variables);
    slip_properties_free(project->level_defaults);
    g_hash_table_unref(project->lines);
    g_free(project->path);
    g_free(project);
}

static bool read_levels(SlipProject *project, const SlipJson *json, GError **error)
{
    const cJSON *root = slip_json_root(json);
    const cJSON *levels = slip_member(root, "levels");
    if (!levels)
        return slip_fail(error, SLIP_ERROR_VALUE, slip_json_place(json, root),
                         _("“levels” is missing. List the project’s maps, as in "
                           "\"levels\": [\"levels/one.tmx\"]."));
    if (!slip_expect_list(json, levels, error))
        return false;
    if (cJSON_GetArraySize(levels) > SLIP_MAX_NAMES)
        return slip_fail(error, SLIP_ERROR_LIMIT, slip_json_place(json, levels),
                         _("This project has more than the limit of %d levels."), SLIP_MAX_NAMES);

    const cJSON *level;
    cJSON_ArrayForEach (level, levels) {
        if (!cJSON_IsString(level) || *level->valuestring == '\0')
            return slip_fail(error, SLIP_ERROR_VALUE, slip_json_place(json, level),
                             _("Each of “levels” must be the path of a map, in quotes."));
        g_ptr_array_add(project->levels, g_strdup(level->valuestring));
    }
    return true;
}

static bool read_level_defaults(SlipProject *project, const SlipJson *json, GError **error)
{
    const cJSON *object = slip_member(slip_json_root(json), "levelDefaults");
    SlipLevelSettings settings;
    slip_record_init(&slip_level_schema, &settings);
    bool is_right = slip_read_record(json, object, &slip_level_schema, NULL, &settings, error);
    slip_record_clear(&slip_level_schema, &settings);
    return is_right && slip_read_settings(json, object, &project->level_defaults, error);
}

SlipProject *slip_project_load(SlipFiles *files, const char *path, GError **error)
{
    g_autoptr(SlipJson) json =
        slip_format_load_json_up_to(files, path, SLIP_PROJECT_VERSION, error);
    if (!json)
        return NULL;

    const cJSON *root = slip_json_root(json);
    const cJSON *rules_version = slip_member(root, rules_version_field.key);
    g_autoptr(SlipProject) project = slip_project_new(path);
    if (!slip_read_record(json, root, &slip_project_schema, other_keys, project, error) ||
        !slip_read_field(json, rules_version, &rules_version_field, project, error) ||
        !read_levels(project, json, error) || !read_level_defaults(project, json, error) ||
        !slip_aliases_read(project->aliases, json, slip_member(root, "aliases"), error) ||
        !slip_starts_read(project->starts, json, slip_member(root, "starts"), error) ||
        !slip_variables_read(project->variables, json, slip_member(root, "variables"), error))
        return NULL;

    const cJSON *member;
    cJSON_ArrayForEach (member, root) {
        g_hash_table_insert(project->lines, g_ascii_strdown(member->string, -1),
                            GINT_TO_POINTER(slip_json_place(json, member).line));
    }
    return g_steal_pointer(&project);
}

SlipPlace slip_project_place(const SlipProject *project, const char *key)
{
    return (SlipPlace){project->path, GPOINTER_TO_INT(g_hash_table_lookup(project->lines, key))};
}

GBytes *slip_project_write(const SlipProject *project)
{
    g_autoptr(cJSON) root = slip_format_new_json();
    bool has_defaults = slip_properties_count(project->level_defaults) > 0;
    if (has_defaults || project->aliases->len > 0 || project->starts->len > 0 ||
        project->variables->len > 0)
        cJSON_ReplaceItemInObject(root, "version", slip_json_number(SLIP_PROJECT_VERSION));
    if (project->rules_version > 0)
        slip_write_field(root, &rules_version_field, project);
    slip_write_record(root, &slip_project_schema, project);

    cJSON *levels = cJSON_AddArrayToObject(root, "levels");
    for (guint i = 0; i < project->levels->len; i++)
        cJSON_AddItemToArray(levels, cJSON_CreateString(project->levels->pdata[i]));
    if (has_defaults)
        cJSON_AddItemToObject(root, "levelDefaults", slip_write_settings(project->level_defaults));
    if (project->aliases->len > 0)
        cJSON_AddItemToObject(root, "aliases", slip_aliases_write(project->aliases));
    if (project->starts->len > 0)
        cJSON_AddItemToObject(root, "starts", slip_starts_write(project->starts));
    if (project->variables->len > 0)
        cJSON_AddItemToObject(root, "variables", slip_variables_write(project->variables));
    return slip_json_print(root);
}

/* Nearest first. */
static GPtrArray *find_projects_above(SlipFiles *files, const char *level_path)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *below = g_strdup(level_path);
    while (true) {
        g_autofree char *folder = g_path_get_dirname(below);
        if (g_str_equal(folder, below))
            return paths;

        g_autofree char *path = g_build_filename(folder, SLIP_PROJECT_FILE_NAME, NULL);
        if (slip_files_exists(files, path))
            g_ptr_array_add(paths, g_steal_pointer(&path));
        g_free(below);
        below = g_steal_pointer(&folder);
    }
}

static bool lists_level(SlipFiles *files, const char *path, const char *level_path)
{
    g_autoptr(SlipProject) project = slip_project_load(files, path, NULL);
    return project && slip_project_find_level(project, files, level_path) >= 0;
}

char *slip_project_find(SlipFiles *files, const char *level_path)
{
    g_autoptr(GPtrArray) paths = find_projects_above(files, level_path);
    for (guint i = 0; paths->len > 1 && i < paths->len; i++) {
        if (lists_level(files, paths->pdata[i], level_path))
            return g_strdup(paths->pdata[i]);
    }
    return paths->len > 0 ? g_strdup(paths->pdata[0]) : NULL;
}

GPtrArray *slip_project_find_rivals(SlipFiles *files, const char *level_path)
{
    GPtrArray *paths = find_projects_above(files, level_path);
    for (guint i = paths->len; paths->len > 1 && i-- > 0;) {
        if (!lists_level(files, paths->pdata[i], level_path))
            g_ptr_array_remove_index(paths, i);
    }
    if (paths->len == 1)
        g_ptr_array_set_size(paths, 0);
    return paths;
}

SlipProject *slip_project_load_for_level(SlipFiles *files, const char *level_path, GError **error)
{
    g_autofree char *path = slip_project_find(files, level_path);
    if (path)
        return slip_project_load(files, path, error);

    SlipProject *stand_in = slip_project_new(NULL);
    g_ptr_array_add(stand_in->levels, g_strdup(level_path));
    return stand_in;
}

const SlipStart *slip_project_find_start(const SlipProject *project, SlipFiles *files,
                                         const char *path)
{
    return slip_starts_find(project->starts, files, project->path, path);
}

char *slip_project_level_path(const SlipProject *project, SlipFiles *files, guint index)
{
    g_assert(index < project->levels->len);
    return slip_files_resolve(files, project->path, project->levels->pdata[index]);
}

int slip_project_find_level(const SlipProject *project, SlipFiles *files, const char *path)
{
    for (guint i = 0; i < project->levels->len; i++) {
        g_autofree char *level_path = slip_project_level_path(project, files, i);
        if (g_str_equal(level_path, path))
            return (int)i;
    }
    return -1;
}

char *slip_proof_path(const char *level_path)
{
    return g_strconcat(level_path, ".slipreplay", NULL);
}
