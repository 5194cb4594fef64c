/* A level built from the model is the level that a save and a load would give. */

#include "core/analysis/analysis.h"
#include "core/edit/fixes.h"
#include "core/edit/objects.h"
#include "core/edit/tilesets.h"
#include "editor/monkey.h"
#include "publish/audit.h"
#include "publish/proof.h"

#include <glib/gstdio.h>

#define TICKS_COMPARED 300
#define RANDOM_ROUNDS 12
#define STEPS_A_ROUND 15

static const SlipProblems *problems_in(const Studio *studio)
{
    return slip_analysis_problems(slip_document_analysis(studio->document));
}

static SlipLevel *level_in(const Studio *studio)
{
    return slip_analysis_level(slip_document_analysis(studio->document), NULL);
}

static const SlipProblem *only_problem_with(const Studio *studio, const char *part)
{
    const SlipProblems *problems = problems_in(studio);
    const SlipProblem *found = NULL;
    for (guint i = 0; i < problems->len; i++) {
        const SlipProblem *problem = problems->pdata[i];
        if (!strstr(problem->message, part))
            continue;
        g_assert_null(found);
        found = problem;
    }
    return found;
}

static int compare_lines(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static char *sorted_messages(const SlipProblems *problems)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    for (guint i = 0; i < problems->len; i++)
        g_ptr_array_add(lines, ((SlipProblem *)problems->pdata[i])->message);
    g_ptr_array_sort(lines, compare_lines);
    g_ptr_array_add(lines, NULL);
    return g_strjoinv("\n", (char **)lines->pdata);
}

static void assert_play_alike(SlipLevel *a, SlipLevel *b)
{
    g_assert_cmphex(slip_level_hash(a), ==, slip_level_hash(b));
    g_autoptr(SlipWorld) one = slip_world_new(a, NULL);
    g_autoptr(SlipWorld) other = slip_world_new(b, NULL);
    for (int tick = 0; tick < TICKS_COMPARED; tick++) {
        SlipInput input =
            SLIP_INPUT_RIGHT | SLIP_INPUT_FIRE | (tick % 50 < 20 ? SLIP_INPUT_JUMP : 0);
        slip_world_step(one, input);
        slip_world_step(other, input);
        g_assert_cmphex(slip_world_hash(one), ==, slip_world_hash(other));
    }
}

/* Returns whether the level can be played. */
static bool assert_agrees_with_saved(Studio *studio)
{
    g_autoptr(SlipAnalysis) analysis = slip_analysis_ref(slip_document_analysis(studio->document));
    SlipLevel *built = slip_analysis_level(analysis, NULL);
    g_autofree char *found = sorted_messages(slip_analysis_problems(analysis));
    save(studio);

    const char *path = slip_document_path(studio->document);
    g_autoptr(SlipFiles) disk = slip_files_new_disk();
    g_autoptr(SlipProject) project = slip_project_load_for_level(disk, path, NULL);
    g_autoptr(SlipProblems) problems = slip_problems_new();
    g_autoptr(SlipLevel) loaded =
        slip_audit_level(disk, project, path, SLIP_AUDIT_DESIGN, problems);
    g_autofree char *expected = sorted_messages(problems);
    g_assert_cmpstr(found, ==, expected);
    g_assert_cmpint(built != NULL, ==, loaded != NULL);
    if (built)
        assert_play_alike(built, loaded);
    return built;
}

static void test_every_example_level_agrees_with_its_file_and_is_proven(void)
{
    g_autoptr(Studio) first = studio_copy("data/example", "levels/harbour.tmx");
    const SlipProject *project = slip_level_design(level_in(first))->project;
    g_assert_cmpuint(project->levels->len, >, 1);
    for (guint i = 0; i < project->levels->len; i++) {
        g_autoptr(Studio) studio = studio_open(first, project->levels->pdata[i], NULL);
        g_auto(SlipProof) proof = slip_proof_check(level_in(studio));
        g_assert_cmpint(proof.state, ==, SLIP_PROOF_PROVEN);
        g_assert_true(assert_agrees_with_saved(studio));
    }
}

/* A round that leaves the level unplayable is undone, so that later ones are played. */
static void edit_at_random(Studio *studio, guint32 seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    Monkey monkey = {.studio = studio, .random = random};
    int played = 0;
    for (int round = 0; round < RANDOM_ROUNDS; round++) {
        monkey.floor = steps_of(studio);
        while (steps_of(studio) < monkey.floor + STEPS_A_ROUND)
            monkey_act(&monkey);
        if (assert_agrees_with_saved(studio))
            played++;
        else
            slip_document_jump(studio->document, monkey.floor);
    }
    g_bytes_unref(monkey.clipboard);
    g_assert_cmpint(played, >=, RANDOM_ROUNDS / 4);
}

static void test_a_level_edited_at_random_agrees_with_its_file(void)
{
    const char *const levels[] = {"levels/harbour.tmx", "levels/night-crossing.tmx"};
    for (guint i = 0; i < G_N_ELEMENTS(levels); i++) {
        g_autoptr(Studio) studio = studio_copy("data/example", levels[i]);
        edit_at_random(studio, i + 1);
    }
    g_autoptr(Studio) empty = studio_new();
    edit_at_random(empty, 3);
}

static void test_a_level_saved_in_another_folder_agrees_with_its_file(void)
{
    g_autoptr(Studio) studio = studio_copy("data/example", "levels/harbour.tmx");
    g_assert_nonnull(level_in(studio));
    g_autofree char *path = studio_path(studio, "moved.tmx");
    g_assert_true(slip_document_save_as(studio->document, path, NULL));
    g_assert_cmpstr(slip_level_design(level_in(studio))->map->path, ==,
                    slip_document_path(studio->document));
    g_assert_true(assert_agrees_with_saved(studio));
}

static void test_an_analysis_lasts_until_an_edit_and_never_sees_it(void)
{
    g_autoptr(Studio) studio = studio_new();
    g_autoptr(SlipAnalysis) before = slip_analysis_ref(slip_document_analysis(studio->document));
    g_assert_true(slip_document_analysis(studio->document) == before);

    paint(studio, 5, 20, "9");
    g_assert_false(slip_document_has_analysis(studio->document, before));
    SlipPoint painted = {5.5, 20.5};
    g_assert_cmpint(slip_level_collision_at(slip_analysis_level(before, NULL), painted), ==,
                    SLIP_COLLISION_NONE);
    g_assert_cmpint(slip_level_collision_at(level_in(studio), painted), ==, SLIP_COLLISION_SOLID);
}

static void test_new_objects_with_the_same_flaw_each_have_their_problem(void)
{
    g_autoptr(Studio) studio = studio_new();
    guint32 ids[2];
    for (int i = 0; i < 2; i++) {
        ids[i] = place(studio, "Spawner", 10 + 5 * i, 10);
        set_row(studio, "field:Entity", "dril");
    }
    for (int i = 0; i < 2; i++) {
        const SlipProblem *problem = problems_in(studio)->pdata[i];
        slip_assert_contains(problem->message, "dril");
        g_assert_cmpuint(problem->object_id, ==, ids[i]);
        g_assert_cmpint(problem->line, ==, 0);
    }
}

/* All on one line, so that no line could tell its parts apart. */
static const char flawed_map[] =
    "<map orientation='orthogonal' width='2' height='1' tilewidth='16' tileheight='16'>"
    "<properties><property name='Music' value='gone.ogg'/></properties>"
    "<tileset firstgid='7' source='gone.tsx'/>"
    "<layer id='4' width='2' height='1'><properties><property name='Collision' value='slid'/>"
    "</properties><data encoding='csv'>0,0</data></layer><objectgroup id='5'>"
    "<object id='8' template='gone.tx'/>"
    "<object id='9'><properties><property name='n' type='int' value='many'/></properties></object>"
    "<object id='9' name='twin'/></objectgroup></map>";

static void test_a_problem_names_what_it_is_about_and_goes_when_that_is_mended(void)
{
    g_autoptr(Studio) first = studio_new();
    g_autoptr(Studio) studio = studio_open(first, "levels/flawed.tmx", flawed_map);
    g_assert_true(only_problem_with(studio, "gone.ogg")->in_map_properties);
    g_assert_cmpuint(only_problem_with(studio, "gone.tsx")->tileset_gid, ==, 7);
    g_assert_cmpuint(only_problem_with(studio, "slid")->layer_id, ==, 4);
    g_assert_cmpuint(only_problem_with(studio, "gone.tx")->object_id, ==, 8);
    g_assert_cmpuint(only_problem_with(studio, "“many”")->object_id, ==, 9);
    const SlipProblem *repeat = only_problem_with(studio, "already in use");
    g_assert_cmpstr(object_of(studio, repeat->object_id)->name, ==, "twin");

    g_autoptr(SlipFix) fix = slip_fix_copy(repeat->fix);
    g_assert_false(assert_agrees_with_saved(studio));
    g_assert_true(slip_edit_apply_fix(studio->document, fix, NULL));
    slip_edit_remove_tileset(studio->document, 0);
    g_assert_null(only_problem_with(studio, "already in use"));
    g_assert_null(only_problem_with(studio, "gone.tsx"));
}

static void test_an_image_that_went_after_opening_stops_play(void)
{
    g_autoptr(Studio) studio = studio_new();
    const SlipTilesetLink *link = &g_array_index(map_of(studio)->tilesets, SlipTilesetLink, 0);
    g_assert_cmpint(g_remove(link->tileset->image.path), ==, 0);
    g_assert_cmpuint(only_problem_with(studio, "cannot be loaded")->tileset_gid, ==,
                     link->first_gid);
    g_assert_null(level_in(studio));
}

static const SlipEntityTypes *types_in(const Studio *studio)
{
    return slip_analysis_design(slip_document_analysis(studio->document), NULL)->types;
}

static void test_entity_types_are_reused_only_while_their_files_are_the_same(void)
{
    g_autoptr(Studio) studio = studio_copy("data/example", "levels/harbour.tmx");
    g_autoptr(SlipLevel) before = slip_level_ref(level_in(studio));
    place(studio, "coin", 5, 5);
    g_assert_true(types_in(studio) == slip_level_design(before)->types);

    studio_write(studio, "new.png", "");
    studio_write(studio, "entities.json",
                 "{\"version\": 1, \"types\": {\"buoy\": {\"sprite\": {\"image\": \"new.png\"}}}}");
    slip_store_check_disk(studio->store);
    place(studio, "coin", 6, 5);
    g_assert_nonnull(slip_entity_types_find(types_in(studio), "buoy"));
    g_assert_null(only_problem_with(studio, "“new.png” does not exist"));

    g_autofree char *sprite = studio_path(studio, "new.png");
    g_assert_cmpint(g_remove(sprite), ==, 0);
    for (int x = 7; x < 9; x++) {
        place(studio, "coin", x, 5);
        g_assert_nonnull(only_problem_with(studio, "“new.png” does not exist"));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    SLIP_ADD_TEST("/analysis", every_example_level_agrees_with_its_file_and_is_proven);
    SLIP_ADD_TEST("/analysis", a_level_edited_at_random_agrees_with_its_file);
    SLIP_ADD_TEST("/analysis", a_level_saved_in_another_folder_agrees_with_its_file);
    SLIP_ADD_TEST("/analysis", an_analysis_lasts_until_an_edit_and_never_sees_it);
    SLIP_ADD_TEST("/analysis", new_objects_with_the_same_flaw_each_have_their_problem);
    SLIP_ADD_TEST("/analysis", a_problem_names_what_it_is_about_and_goes_when_that_is_mended);
    SLIP_ADD_TEST("/analysis", an_image_that_went_after_opening_stops_play);
    SLIP_ADD_TEST("/analysis", entity_types_are_reused_only_while_their_files_are_the_same);
    return g_test_run();
}
