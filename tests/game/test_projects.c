/* Finding, starting and sharing projects. */
#include "suites.h"

#include "base/json.h"
#include "game/new_project.h"
#include "game/tiled_project.h"
#include "pack/source.h"
#include "sim/sim.h"
#include "sketch.h"

static void test_a_level_belongs_to_the_nearest_project_above_it(void)
{
    g_autoptr(SlipFiles) files =
        slip_test_files("/a/slipway.json", "{\"title\": \"far\", \"levels\": []}",
                        "/a/b/slipway.json", "{\"title\": \"near\", \"levels\": [\"c/1.tmx\"]}",
                        "/a/b/c/1.tmx", "", "/lone.tmx", "", NULL);

    g_autoptr(SlipSource) level = slip_source_open_in(files, "/a/b/c/1.tmx", NULL);
    g_assert_cmpstr(level->project->title, ==, "near");
    g_assert_cmpint(slip_project_find_level(level->project, files, level->level_path), ==, 0);

    g_autoptr(SlipSource) lone = slip_source_open_in(files, "/lone.tmx", NULL);
    g_autofree char *path = slip_source_level_path(lone, 1, NULL);
    g_assert_null(lone->project->path);
    g_assert_cmpstr(path, ==, "/lone.tmx");
}

static void test_a_missing_level_is_blamed_on_the_project(void)
{
    g_autoptr(SlipFiles) files =
        slip_test_files("/a/slipway.json", "{\n\"levels\": [\"gone.tmx\"]}", NULL);
    g_autoptr(SlipSource) source = slip_source_open_in(files, "/a", NULL);

    g_autoptr(GError) error = NULL;
    g_assert_null(slip_source_level_path(source, 1, &error));
    slip_assert_contains(error->message, "/a/slipway.json:2: The file “gone.tmx”");
}

static void test_a_new_project_overwrites_nothing(void)
{
    g_autoptr(SlipScratch) scratch = slip_scratch_new();
    g_autofree char *level = slip_scratch_write(scratch, "levels/level-1.tmx", "mine");
    g_autofree char *project = g_build_filename(scratch, SLIP_PROJECT_FILE_NAME, NULL);

    g_autoptr(GError) error = NULL;
    g_assert_false(slip_project_create(scratch, SLIP_MODE_PLATFORMER, NULL, &error));
    slip_assert_contains(error->message, "level-1.tmx: This file already exists");

    g_autofree char *text = slip_test_read(level);
    g_assert_cmpstr(text, ==, "mine");
    g_assert_false(g_file_test(project, G_FILE_TEST_EXISTS));
}

static const cJSON *find_named(const cJSON *list, const char *name)
{
    const cJSON *item;
    cJSON_ArrayForEach (item, list) {
        if (g_str_equal(cJSON_GetObjectItem(item, "name")->valuestring, name))
            return item;
    }
    g_error("Nothing is named %s", name);
}

static const cJSON *member_of(const cJSON *types, const char *class, const char *name,
                              const char *key)
{
    const cJSON *members = cJSON_GetObjectItem(find_named(types, class), "members");
    return cJSON_GetObjectItem(find_named(members, name), key);
}

static char *save_tiled_project(const char *folder)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(SlipSource) source = slip_source_open(folder, NULL);
    slip_tiled_project_save(source->project, source->files, slip_behaviour_schemas(), &error);
    g_assert_no_error(error);
    g_autofree char *path = g_build_filename(folder, SLIP_TILED_PROJECT_FILE_NAME, NULL);
    return slip_test_read(path);
}

static void test_a_tiled_project_has_our_classes_and_keeps_its_own(void)
{
    g_autoptr(SlipScratch) scratch = slip_scratch_new();
    g_autofree char *sample = slip_test_source_path("tests/game/samples/version-1");
    g_autofree char *folder = slip_scratch_copy(scratch, "project", sample);
    g_free(slip_scratch_write(folder, SLIP_TILED_PROJECT_FILE_NAME,
                              "{\"extensionsPath\": \"tools\", \"propertyTypes\": "
                              "[{\"id\": 7, \"name\": \"Door\", \"type\": \"class\"}]}"));

    g_autofree char *once = save_tiled_project(folder);
    g_autofree char *twice = save_tiled_project(folder);
    g_assert_cmpstr(twice, ==, once);

    g_autoptr(cJSON) root = cJSON_Parse(once);
    const cJSON *types = cJSON_GetObjectItem(root, "propertyTypes");
    g_assert_cmpstr(cJSON_GetObjectItem(root, "extensionsPath")->valuestring, ==, "tools");
    g_assert_cmpfloat(cJSON_GetObjectItem(find_named(types, "Door"), "id")->valuedouble, ==, 7);
    g_assert_cmpfloat(member_of(types, "BoatSpawner", "Spacing", "value")->valuedouble, ==, 18);
    g_assert_cmpstr(member_of(types, "BoatSpawner", "Layouts", "type")->valuestring, ==, "file");
    g_assert_cmpfloat(member_of(types, "crab", "Speed", "value")->valuedouble, ==, 3);
    find_named(types, member_of(types, "Map", "Mode", "propertyType")->valuestring);
}

/* Saves over a file with these property types, in which ' stands for ". Their ids must be unique.
 */
static cJSON *update_tiled_project(const char *types)
{
    g_autoptr(SlipScratch) scratch = slip_scratch_new();
    g_free(slip_scratch_write(scratch, "slipway.json", "{\"levels\": []}"));
    g_autofree char *before = g_strconcat("{'propertyTypes': [", types, "]}", NULL);
    g_free(
        slip_scratch_write(scratch, SLIP_TILED_PROJECT_FILE_NAME, g_strdelimit(before, "'", '"')));

    g_autofree char *after = save_tiled_project(scratch);
    g_autoptr(cJSON) root = cJSON_Parse(after);
    cJSON *list = cJSON_DetachItemFromObject(root, "propertyTypes");
    g_autoptr(GHashTable) ids = g_hash_table_new(NULL, NULL);
    const cJSON *type;
    cJSON_ArrayForEach (type, list) {
        int id = (int)cJSON_GetObjectItem(type, "id")->valuedouble;
        g_assert_cmpint(id, >, 0);
        g_assert_true(g_hash_table_add(ids, GINT_TO_POINTER(id)));
    }
    return list;
}

static void test_the_types_of_a_tiled_project_are_told_apart(void)
{
    g_autoptr(cJSON) fresh = update_tiled_project("");
    g_autoptr(cJSON) mended =
        update_tiled_project("{'id': 1, 'name': 'Map', 'type': 'class'},"
                             "{'id': 1, 'name': 'shot.Direction', 'type': 'enum'},"
                             "{'id': 1, 'name': 'shot.Direction', 'type': 'enum'},"
                             "{'id': 1, 'name': 'Door', 'type': 'class'},"
                             "{'id': 2, 'name': 'Goal', 'type': 'enum', 'values': ['near']}");
    g_assert_cmpint(cJSON_GetArraySize(mended), ==, cJSON_GetArraySize(fresh) + 2);
    g_assert_cmpfloat(cJSON_GetObjectItem(find_named(mended, "Goal"), "id")->valuedouble, ==, 2);
}

static void test_what_the_owner_added_to_our_tiled_types_stays(void)
{
    g_autoptr(cJSON) types = update_tiled_project(
        "{'id': 8, 'name': 'BoatSpawner', 'type': 'class', 'color': '#ff123456', 'drawFill': false,"
        " 'useAs': ['tile'], 'members': [{'name': 'Medal', 'type': 'int', 'value': 2},"
        " {'name': 'Spacing', 'type': 'int', 'value': 1, 'description': 'Mine'}]},"
        "{'id': 9, 'name': 'Map.Mode', 'type': 'enum', 'values': ['racing']}");
    const cJSON *class = find_named(types, "BoatSpawner");
    g_autofree char *uses = cJSON_PrintUnformatted(cJSON_GetObjectItem(class, "useAs"));
    g_autofree char *modes =
        cJSON_PrintUnformatted(cJSON_GetObjectItem(find_named(types, "Map.Mode"), "values"));

    g_assert_cmpstr(cJSON_GetObjectItem(class, "color")->valuestring, ==, "#ff123456");
    g_assert_true(cJSON_IsFalse(cJSON_GetObjectItem(class, "drawFill")));
    g_assert_cmpstr(uses, ==, "[\"tile\",\"object\"]");
    g_assert_cmpstr(modes, ==, "[\"racing\",\"platformer\",\"shooter\",\"top-down\"]");
    g_assert_cmpfloat(member_of(types, "BoatSpawner", "Medal", "value")->valuedouble, ==, 2);
    g_assert_cmpfloat(member_of(types, "BoatSpawner", "Spacing", "value")->valuedouble, ==, 18);
    g_assert_cmpstr(member_of(types, "BoatSpawner", "Spacing", "description")->valuestring, ==,
                    "Mine");
}

void add_project_tests(void)
{
    SLIP_ADD_TEST("/project", a_level_belongs_to_the_nearest_project_above_it);
    SLIP_ADD_TEST("/project", a_missing_level_is_blamed_on_the_project);
    SLIP_ADD_TEST("/project", a_new_project_overwrites_nothing);
    SLIP_ADD_TEST("/project", a_tiled_project_has_our_classes_and_keeps_its_own);
    SLIP_ADD_TEST("/project", the_types_of_a_tiled_project_are_told_apart);
    SLIP_ADD_TEST("/project", what_the_owner_added_to_our_tiled_types_stays);
}
