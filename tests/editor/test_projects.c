/* The list of a project's levels. */
#include "studio.h"

#include "core/document/level_files.h"
#include "core/edit/side_files.h"
#include "core/project_levels.h"
#include "core/redirect.h"
#include "support/rooms.h"

typedef struct {
    Studio *studio;
    char *project, *level;
} Project;

static Project project_new(void)
{
    Studio *studio = studio_new();
    return (Project){studio, studio_path(studio, "slipway.json"),
                     studio_path(studio, "levels/one.tmx")};
}

static void project_clear(Project *self)
{
    studio_free(self->studio);
    g_free(self->project);
    g_free(self->level);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Project, project_clear)

static void assert_levels(const Project *self, const char *expected)
{
    g_autoptr(SlipProject) project = slip_document_project(self->studio->document);
    g_ptr_array_add(project->levels, NULL);
    g_autofree char *actual = g_strjoinv(" ", (char **)project->levels->pdata);
    g_assert_cmpstr(actual, ==, expected);
}

static void test_goals_follow_a_level_that_is_renamed(void)
{
    g_auto(Project) self = project_new();
    const char *room =
        ROOM(GOAL_AT(2, 100, WITH("Next", "one")) GOAL_AT(3, 200, WITH("Next", "closed")));
    studio_write(self.studio, "slipway.json", "{\"levels\": [\"levels/one.tmx\", \"open.tmx\"]}");
    studio_write(self.studio, "closed.tmx", room);
    Studio *tab = studio_open_tab(self.studio, "open.tmx", room);

    g_autoptr(SlipRedirect) redirect = slip_redirect_new(self.studio->document, self.level);
    g_assert_cmpuint(slip_redirect_count(redirect), ==, 2);
    g_autofree char *renamed =
        slip_project_rename_level(self.project, self.level, "first", self.studio->document, NULL);
    g_assert_true(slip_redirect_apply(redirect, renamed, NULL));

    const char *const levels[] = {"open.tmx", "closed.tmx"};
    for (size_t i = 0; i < G_N_ELEMENTS(levels); i++) {
        g_autofree char *text = studio_read(self.studio, levels[i]);
        slip_assert_contains(text, "value=\"levels/first.tmx\"");
        slip_assert_contains(text, "value=\"closed\"");
    }
    g_assert_false(slip_document_is_modified(tab->document));
    studio_free(tab);
}

static void test_a_new_level_is_empty_but_for_a_player_start(void)
{
    g_auto(Project) self = project_new();

    paint(self.studio, 0, 0, "12");
    place(self.studio, "coin", 3, 3);
    save(self.studio);
    g_free(slip_project_add_level(self.project, " Côte d’or ", self.level, NULL));
    assert_levels(&self, "levels/one.tmx levels/Côte d’or.tmx");

    g_autoptr(Studio) added = studio_open(self.studio, "levels/Côte d’or.tmx", NULL);
    g_assert_cmpint(count_cells(tiles_of(added)), ==, 0);
    g_assert_cmpuint(map_of(added)->tilesets->len, ==, 2);
    g_assert_cmpuint(slip_document_layer(added->document, OBJECTS)->objects->len, ==, 1);
    g_assert_cmpstr(object_of(added, 1)->class_name, ==, "PlayerStart");
}

static void test_levels_are_duplicated_reordered_and_removed(void)
{
    g_auto(Project) self = project_new();
    g_autofree char *last = slip_project_add_level(self.project, "last", self.level, NULL);
    g_autofree char *copy =
        slip_project_duplicate_level(self.project, self.level, "copy.tmx", NULL);

    assert_levels(&self, "levels/one.tmx levels/copy.tmx levels/last.tmx");
    slip_project_move_level(self.project, last, 0, NULL);
    slip_project_remove_level(self.project, copy, NULL);
    assert_levels(&self, "levels/last.tmx levels/one.tmx");
    g_assert_true(studio_has_file(self.studio, "levels/copy.tmx"));

    g_assert_true(slip_project_remove_level(self.project, last, NULL));
    g_assert_false(slip_project_remove_level(self.project, self.level, NULL));
    assert_levels(&self, "levels/one.tmx");
}

static void test_a_renamed_level_keeps_its_unsaved_work_and_its_proof(void)
{
    g_auto(Project) self = project_new();

    studio_write(self.studio, "levels/one.tmx.slipreplay", "proof");
    paint(self.studio, 0, 0, "12");
    g_autofree char *path =
        slip_project_rename_level(self.project, self.level, "two", self.studio->document, NULL);
    g_assert_cmpstr(slip_document_path(self.studio->document), ==, path);
    save(self.studio);

    g_autoptr(Studio) reopened = studio_open(self.studio, "levels/two.tmx", NULL);
    assert_tiles(reopened, 0, 0, "12");
    assert_levels(&self, "levels/two.tmx");
    g_assert_false(studio_has_file(self.studio, "levels/one.tmx"));
    g_assert_true(studio_has_file(self.studio, "levels/two.tmx.slipreplay"));
}

static void test_a_level_s_own_start_and_aliases_follow_a_copy_and_a_rename(void)
{
    g_auto(Project) self = project_new();
    studio_write(self.studio, "slipway.json",
                 "{\"version\": 2, \"levels\": [\"levels/one.tmx\"],"
                 " \"starts\": {\"levels/one.tmx\": [3, 4]},"
                 " \"aliases\": [{\"map\": \"one.tmx\", \"name\": \"gem\", \"is\": \"coin\"}]}");
    g_autofree char *copy = slip_project_duplicate_level(self.project, self.level, "copy", NULL);
    g_autofree char *renamed =
        slip_project_rename_level(self.project, self.level, "two", self.studio->document, NULL);

    g_autoptr(SlipFiles) disk = slip_files_new_disk();
    g_autoptr(SlipProject) project = slip_project_load(disk, self.project, NULL);
    g_assert_cmpuint(project->starts->len, ==, 2);
    g_assert_cmpfloat(slip_project_find_start(project, disk, copy)->point.y, ==, 4);
    g_assert_cmpfloat(slip_project_find_start(project, disk, renamed)->point.y, ==, 4);
    g_assert_cmpuint(project->aliases->len, ==, 2);
    g_assert_cmpstr(((SlipAlias *)project->aliases->pdata[0])->map, ==, "levels/two.tmx");
    g_assert_cmpstr(((SlipAlias *)project->aliases->pdata[1])->map, ==, "levels/copy.tmx");
}

static void test_a_name_that_is_taken_or_is_a_path_is_refused(void)
{
    static const char *const names[] = {"one", "", "  ", "../up", ".hidden", "a\\b"};
    g_auto(Project) self = project_new();

    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_assert_null(slip_project_add_level(self.project, names[i], self.level, NULL));
        g_assert_null(slip_project_duplicate_level(self.project, self.level, names[i], NULL));
        g_assert_null(slip_project_rename_level(self.project, self.level, names[i], NULL, NULL));
    }
    assert_levels(&self, "levels/one.tmx");
}

static void test_a_project_that_cannot_be_read_leaves_the_levels_as_they_were(void)
{
    g_auto(Project) self = project_new();

    studio_write(self.studio, "slipway.json", "{");
    g_assert_null(slip_project_add_level(self.project, "two", self.level, NULL));
    g_assert_null(slip_project_rename_level(self.project, self.level, "two", NULL, NULL));
    g_assert_false(studio_has_file(self.studio, "levels/two.tmx"));
    g_assert_true(studio_has_file(self.studio, "levels/one.tmx"));
}

static void test_the_list_changes_under_a_level_with_unsaved_entity_types(void)
{
    g_auto(Project) self = project_new();
    SlipDocument *document = self.studio->document;
    g_autoptr(SlipEntityFile) file = slip_document_load_entity_file(document, NULL);

    slip_entity_file_ensure(file, "crab");
    slip_edit_store_entity_file(document, file, NULL);
    g_free(slip_project_add_level(self.project, "two", self.level, NULL));
    assert_levels(&self, "levels/one.tmx levels/two.tmx");
    g_assert_nonnull(slip_entity_types_find(slip_document_entity_types(document), "crab"));

    save(self.studio);
    slip_document_undo(document);
    save(self.studio);
    assert_levels(&self, "levels/one.tmx levels/two.tmx");
    g_assert_null(slip_entity_types_find(slip_document_entity_types(document), "crab"));
}

void add_project_tests(void)
{
    SLIP_ADD_TEST("/projects", goals_follow_a_level_that_is_renamed);
    SLIP_ADD_TEST("/projects", a_new_level_is_empty_but_for_a_player_start);
    SLIP_ADD_TEST("/projects", levels_are_duplicated_reordered_and_removed);
    SLIP_ADD_TEST("/projects", a_renamed_level_keeps_its_unsaved_work_and_its_proof);
    SLIP_ADD_TEST("/projects", a_level_s_own_start_and_aliases_follow_a_copy_and_a_rename);
    SLIP_ADD_TEST("/projects", a_name_that_is_taken_or_is_a_path_is_refused);
    SLIP_ADD_TEST("/projects", a_project_that_cannot_be_read_leaves_the_levels_as_they_were);
    SLIP_ADD_TEST("/projects", the_list_changes_under_a_level_with_unsaved_entity_types);
}
