/* Layouts, waves, pools and entity types are undone, saved and played like tiles. */
#include "studio.h"

#include "core/document/level_files.h"
#include "core/edit/side_files.h"
#include "game/design.h"
#include "sim/sim.h"

#include <glib/gstdio.h>

#define SPAWNER 2 /* in the boats case */
#define WAVE 1    /* in the wave case */

/* The level as the play-test would get it. */
static SlipLevel *play(const Studio *studio)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(SlipFiles) files = slip_document_freeze(studio->document);
    g_autoptr(SlipProject) project = slip_document_project(studio->document);
    SlipDesign *design = slip_design_load(files, project, slip_document_path(studio->document),
                                          slip_behaviour_schemas(), &error);
    g_assert_no_error(error);
    SlipLevel *level = slip_level_new(design, &error);
    g_assert_no_error(error);
    return level;
}

static guint64 hash_of_play(const Studio *studio)
{
    g_autoptr(SlipLevel) level = play(studio);
    return slip_level_hash(level);
}

static void add_rider(Studio *studio, const char *type)
{
    g_autoptr(SlipLayouts) layouts = slip_document_load_layouts(studio->document, SPAWNER, NULL);
    slip_layout_add_rider(slip_layouts_find(layouts, "Drills"), type, 5, -3.5);
    slip_edit_store_layouts(studio->document, SPAWNER, layouts, "Edit Layouts");
}

static void edit_layouts(Studio *studio)
{
    add_rider(studio, "coin");
}

static void edit_wave(Studio *studio)
{
    g_autoptr(SlipWaveFile) wave = slip_document_load_wave(studio->document, WAVE, NULL);
    slip_wave_file_set_cell(wave, 0, 0, NULL);
    slip_edit_store_wave(studio->document, WAVE, wave);
}

static void edit_level_pools(Studio *studio)
{
    g_autoptr(SlipPoolsFile) pools = slip_document_load_pools(studio->document, NULL);
    slip_pools_file_ensure(pools, SLIP_POOL_OWNER_LEVEL, "scout")->size = 77;
    slip_pools_file_ensure(pools, SLIP_POOL_OWNER_BOATS, "drill")->size = 77;
    slip_edit_store_pools(studio->document, pools);
}

static void edit_entities(Studio *studio)
{
    g_autoptr(SlipEntityFile) file = slip_document_load_entity_file(studio->document, NULL);
    slip_type_entry_set(slip_entity_file_ensure(file, "scout"), "",
                        slip_schema_find(&slip_stats_schema, "hitPoints"), "77");
    slip_edit_store_entity_file(studio->document, file, NULL);
}

typedef struct {
    const char *name, *folder;
    void (*edit)(Studio *studio);
    const char *file;
    bool has_no_project;
} Case;

static const Case cases[] = {
    {"layouts", "tests/cases/boats", edit_layouts, "layouts.xml", false},
    {"wave", "tests/cases/wave", edit_wave, "wave.json", false},
    {"pools", "tests/cases/boats", edit_level_pools, "pools.json", false},
    {"new-level-pools", "tests/cases/wave", edit_level_pools, "pools/level.json", false},
    {"new-entities", "tests/cases/wave", edit_entities, "entities.json", false},
    {"entities-with-no-project", "tests/cases/wave", edit_entities, "entities.json", true},
};

static guint64 hash_on_disk(const Studio *studio)
{
    g_autoptr(Studio) reopened = studio_open(studio, "level.tmx", NULL);
    return hash_of_play(reopened);
}

static void test_an_edit_is_played_unsaved_undone_and_saved(const void *data)
{
    const Case *self = data;
    g_autoptr(Studio) studio = studio_copy(self->folder, "level.tmx");
    g_autofree char *project = studio_path(studio, "slipway.json");
    if (self->has_no_project)
        g_assert_no_errno(g_unlink(project));
    guint64 before = hash_of_play(studio);

    self->edit(studio);
    guint64 after = hash_of_play(studio);
    g_assert_cmpuint(after, !=, before);
    g_assert_cmpuint(steps_of(studio), ==, 1);
    g_assert_true(slip_document_is_modified(studio->document));
    g_assert_cmpuint(hash_on_disk(studio), ==, before);

    slip_document_undo(studio->document);
    g_assert_cmpuint(hash_of_play(studio), ==, before);
    g_assert_false(slip_document_is_modified(studio->document));

    slip_document_redo(studio->document);
    save(studio);
    g_assert_true(studio_has_file(studio, self->file));
    g_assert_cmpuint(hash_on_disk(studio), ==, after);

    slip_document_undo(studio->document);
    g_assert_cmpuint(hash_of_play(studio), ==, before);
    save(studio);
    g_assert_cmpuint(hash_on_disk(studio), ==, before);
}

static void test_the_checks_see_unsaved_layouts(void)
{
    g_autoptr(Studio) studio = studio_copy("tests/cases/boats", "level.tmx");

    add_rider(studio, "dril");
    g_autofree char *problems = problems_of(studio);
    slip_assert_contains(problems, "“dril”");
}

static void test_the_palette_sees_unsaved_entity_types(void)
{
    g_autoptr(Studio) studio = studio_new();
    g_autoptr(SlipEntityFile) file = slip_document_load_entity_file(studio->document, NULL);
    g_assert_null(slip_entity_types_find(slip_document_entity_types(studio->document), "crab"));

    slip_entity_file_ensure(file, "crab");
    slip_edit_store_entity_file(studio->document, file, NULL);
    g_assert_cmpstr(object_of(studio, place(studio, "crab", 3, 3))->class_name, ==, "crab");
}

static void test_storing_what_is_there_is_no_step(void)
{
    g_autoptr(Studio) studio = studio_copy("tests/cases/wave", "level.tmx");

    edit_wave(studio);
    edit_wave(studio);
    g_assert_cmpuint(steps_of(studio), ==, 1);
}

static void test_a_file_that_cannot_be_read_is_not_offered_for_editing(void)
{
    g_autoptr(Studio) studio = studio_copy("tests/cases/wave", "level.tmx");
    g_autoptr(GError) error = NULL;

    studio_write(studio, "wave.json", "{ \"cells\": [");
    slip_store_check_disk(studio->store);
    g_assert_null(slip_document_load_wave(studio->document, WAVE, &error));
    slip_assert_contains(error->message, "wave.json:1");
}

static void test_two_editors_cannot_silently_overwrite_a_shared_file(void)
{
    g_autoptr(Studio) studio = studio_copy("tests/cases/boats", "level.tmx");
    g_autofree char *map = studio_read(studio, "level.tmx");
    g_autoptr(Studio) other = studio_open(studio, "other.tmx", map);
    g_autoptr(GError) error = NULL;

    add_rider(studio, "coin");
    add_rider(other, "health");
    save(studio);
    g_assert_false(slip_document_save(other->document, &error));
    g_assert_error(error, SLIP_SAVE_ERROR, SLIP_SAVE_ERROR_CONFLICT);
}

static void test_a_snapshot_does_not_follow_later_edits(void)
{
    g_autoptr(Studio) studio = studio_new();

    paint(studio, 1, 1, "12");
    g_autofree char *then = work_of(studio);
    g_autoptr(SlipFiles) snapshot = slip_document_freeze(studio->document);
    paint(studio, 1, 1, "34");

    g_autoptr(GBytes) bytes = slip_files_read(snapshot, slip_document_path(studio->document), NULL);
    g_autofree char *text = slip_test_text(bytes);
    g_assert_cmpstr(text, ==, then);
}

void add_side_file_tests(void)
{
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *name = g_strconcat(
            "/side-files/an_edit_is_played_unsaved_undone_and_saved/", cases[i].name, NULL);
        g_test_add_data_func(name, &cases[i], test_an_edit_is_played_unsaved_undone_and_saved);
    }
    SLIP_ADD_TEST("/side-files", the_checks_see_unsaved_layouts);
    SLIP_ADD_TEST("/side-files", the_palette_sees_unsaved_entity_types);
    SLIP_ADD_TEST("/side-files", storing_what_is_there_is_no_step);
    SLIP_ADD_TEST("/side-files", a_file_that_cannot_be_read_is_not_offered_for_editing);
    SLIP_ADD_TEST("/side-files", two_editors_cannot_silently_overwrite_a_shared_file);
    SLIP_ADD_TEST("/side-files", a_snapshot_does_not_follow_later_edits);
}
