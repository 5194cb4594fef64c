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

void add_project_tests(void)
{
    SLIP_ADD_TEST("/project", a_level_belongs_to_the_nearest_project_above_it);
    SLIP_ADD_TEST("/project", a_missing_level_is_blamed_on_the_project);
    SLIP_ADD_TEST("/project", a_new_project_overwrites_nothing);
    SLIP_ADD_TEST("/project", a_tiled_project_has_our_classes_and_keeps_its_own);
}
