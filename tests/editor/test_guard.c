/* Recovery drafts, and files that change outside the editor. */
#include "studio.h"

#include "core/document/draft.h"
#include "core/document/guard.h"
#include "core/edit/tilesets.h"

#include <glib/gstdio.h>

#define LEVEL "levels/one.tmx"

typedef struct {
    Studio *studio;
    SlipGuard *guard;
    int event; /* the last SlipGuardEvent, or -1 */
    char *message;
    guint changes; /* SlipChangeKind */
} Watch;

static void note_event(SlipGuardEvent event, const char *message, void *data)
{
    Watch *watch = data;
    watch->event = event;
    g_free(watch->message);
    watch->message = g_strdup(message);
}

static void note_change(const SlipChange *change, void *watch)
{
    ((Watch *)watch)->changes |= change->kinds;
}

static Watch *watch_new(Studio *studio)
{
    Watch *watch = g_new(Watch, 1);
    *watch = (Watch){.studio = studio, .event = -1};
    watch->guard = slip_guard_new(studio->document, note_event, watch);
    slip_document_listen(studio->document, note_change, watch);
    return watch;
}

static void watch_free(Watch *watch)
{
    slip_guard_free(watch->guard);
    studio_free(watch->studio);
    g_free(watch->message);
    g_free(watch);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Watch, watch_free)

/* The limit only keeps a broken guard from hanging the tests. */
#define WAIT_UNTIL(condition)                                                                      \
    for (int waited = 0; !(condition); waited++) {                                                 \
        g_assert_cmpint(waited, <, 3000);                                                          \
        while (g_main_context_iteration(NULL, FALSE))                                              \
            continue;                                                                              \
        g_usleep(10000);                                                                           \
    }

static void expect_event(Watch *watch, SlipGuardEvent event, const char *file_name)
{
    WAIT_UNTIL(watch->event >= 0)
    g_assert_cmpint(watch->event, ==, event);
    slip_assert_contains(watch->message, file_name);
    watch->event = -1;
}

static bool has_draft(const Studio *studio)
{
    g_autofree char *path = slip_draft_path(slip_document_path(studio->document));
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

static void write_draft(const Studio *studio, const char *text)
{
    g_autofree char *path = slip_draft_path(slip_document_path(studio->document));
    g_autofree char *folder = g_path_get_dirname(path);

    g_mkdir_with_parents(folder, 0700);
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
}

/* As the next start of the editor would find the level, had this one been killed. */
static Studio *recover(const Studio *killed)
{
    Studio *studio = studio_open(killed, LEVEL, NULL);
    g_autoptr(GError) error = NULL;
    bool restored = slip_guard_restore(studio->document, &error);

    g_assert_no_error(error);
    g_assert_true(restored);
    return studio;
}

static void paint_outside(const Studio *studio, const char *picture)
{
    g_autoptr(Studio) other = studio_open(studio, LEVEL, NULL);
    paint(other, 0, 0, picture);
    save(other);
}

static void test_a_draft_follows_a_change_and_brings_all_the_work_back(void)
{
    g_autoptr(Watch) watch = watch_new(studio_new());
    Studio *studio = watch->studio;

    paint(studio, 0, 0, "123");
    place(studio, "Wave", 9, 9);
    slip_edit_rename_wang_set(studio->document, 1, 0, "Atolls");
    WAIT_UNTIL(has_draft(studio))
    g_assert_false(studio_has_file(studio, "waves"));

    g_autoptr(Studio) recovered = recover(studio);
    g_autofree char *expected = work_of(studio);
    g_autofree char *actual = work_of(recovered);
    g_assert_cmpstr(actual, ==, expected);
    save(recovered);
    g_assert_true(studio_has_file(studio, "waves/one.json"));
}

static void test_recovered_work_can_be_discarded(void)
{
    g_autoptr(Watch) watch = watch_new(studio_new());

    paint(watch->studio, 0, 0, "123");
    slip_guard_flush(watch->guard);
    g_autoptr(Watch) next = watch_new(recover(watch->studio));
    g_assert_true(slip_document_reload(next->studio->document, NULL));
    slip_guard_flush(next->guard);
    assert_tiles(next->studio, 0, 0, "...");
    g_assert_false(has_draft(next->studio));
}

static void test_the_draft_goes_with_a_save_an_undo_or_a_close(void)
{
    g_autoptr(Studio) studio = studio_new();

    for (int way = 0; way < 3; way++) {
        SlipGuard *guard = slip_guard_new(studio->document, note_event, NULL);
        paint(studio, way, 0, "1");
        slip_guard_flush(guard);
        g_assert_true(has_draft(studio));

        if (way == 0)
            save(studio);
        else if (way == 1)
            slip_document_undo(studio->document);
        else
            g_clear_pointer(&guard, slip_guard_free);
        WAIT_UNTIL(!has_draft(studio))
        slip_guard_free(guard);
    }
}

static void test_recovered_work_conflicts_with_a_level_that_changed_since(void)
{
    g_autoptr(Watch) watch = watch_new(studio_new());

    paint(watch->studio, 0, 0, "123");
    slip_guard_flush(watch->guard);
    paint_outside(watch->studio, "9");
    g_autoptr(Watch) next = watch_new(recover(watch->studio));
    expect_event(next, SLIP_GUARD_CONFLICT, "one.tmx");
    g_assert_false(slip_document_save(next->studio->document, NULL));
}

static void test_the_sample_of_version_1_is_still_read(void)
{
    g_autoptr(Studio) studio = studio_new();
    g_autofree char *sample_path = slip_test_source_path("tests/editor/samples/draft-1.json");
    g_autofree char *sample = slip_test_read(sample_path);
    g_autoptr(GString) text = g_string_new(sample);
    g_autofree char *uri = g_filename_to_uri(studio->scratch, NULL, NULL);

    g_string_replace(text, "file:///home/designer", uri, 0);
    write_draft(studio, text->str);
    g_autoptr(Studio) recovered = recover(studio);
    assert_tiles(recovered, 0, 0, "12 .3");
}

static void test_a_draft_that_cannot_be_read_is_reported_and_kept(void)
{
    static const char *const drafts[][2] = {
        {"{\"version\": 2, \"files\": []}", "later version"},
        {"{\"version\": 1, \"files\": [{\"uri\": 3}]}", "needs “uri”"},
        {"{\"version\": 1, \"fil", ".json:1"},
    };
    g_autoptr(Studio) studio = studio_new();
    g_autofree char *path = slip_draft_path(slip_document_path(studio->document));
    g_autofree char *aside = g_strconcat(path, ".unread", NULL);

    for (size_t i = 0; i < G_N_ELEMENTS(drafts); i++) {
        g_autoptr(GError) error = NULL;
        write_draft(studio, drafts[i][0]);
        g_assert_false(slip_guard_restore(studio->document, &error));
        slip_assert_contains(error->message, drafts[i][1]);
        g_autofree char *kept = slip_test_read(aside);
        g_assert_cmpstr(kept, ==, drafts[i][0]);
    }
}

static void test_a_draft_that_cannot_be_written_is_reported(void)
{
    g_autoptr(Watch) watch = watch_new(studio_new());
    g_autofree char *obstacle = slip_draft_path(slip_document_path(watch->studio->document));

    g_assert_no_errno(g_mkdir_with_parents(obstacle, 0700));
    paint(watch->studio, 0, 0, "1");
    slip_guard_flush(watch->guard);
    expect_event(watch, SLIP_GUARD_FAILED, "No recovery draft");
}

static void test_a_level_that_changes_outside_is_reloaded(void)
{
    g_autoptr(Watch) watch = watch_new(studio_new());

    paint_outside(watch->studio, "45");
    expect_event(watch, SLIP_GUARD_RELOADED, "one.tmx");
    assert_tiles(watch->studio, 0, 0, "45");
    paint_outside(watch->studio, "67");
    expect_event(watch, SLIP_GUARD_RELOADED, "one.tmx");
    assert_tiles(watch->studio, 0, 0, "67");
}

static void test_unsaved_work_makes_an_outside_change_a_question(void)
{
    g_autoptr(Watch) watch = watch_new(studio_new());

    paint(watch->studio, 0, 0, "1");
    paint_outside(watch->studio, "45");
    expect_event(watch, SLIP_GUARD_CONFLICT, "one.tmx");
    assert_tiles(watch->studio, 0, 0, "1.");
}

static void test_a_level_that_breaks_outside_stays_as_it_was(void)
{
    g_autoptr(Watch) watch = watch_new(studio_new());

    studio_write(watch->studio, LEVEL, "<<<<<<< HEAD");
    expect_event(watch, SLIP_GUARD_FAILED, "one.tmx");
    paint(watch->studio, 0, 0, "1");
    g_assert_false(slip_document_save(watch->studio->document, NULL));
}

static void test_tilesets_and_images_reload_under_unsaved_work_and_our_own_save_is_no_news(void)
{
    g_autoptr(Watch) watch = watch_new(studio_new());
    Studio *studio = watch->studio;
    g_autofree char *other_image = studio_path(studio, "art/sky.png");
    g_autofree char *image = studio_path(studio, "art/islands.png");

    paint(studio, 0, 0, "1");
    save(studio);
    paint(studio, 1, 0, "2");
    g_assert_no_errno(g_rename(other_image, image));
    expect_event(watch, SLIP_GUARD_RELOADED, "islands.png");
    g_assert_true(watch->changes & SLIP_CHANGED_IMAGES);

    g_autoptr(Studio) other = studio_open(studio, LEVEL, NULL);
    slip_edit_rename_wang_set(other->document, 0, 0, "Pier");
    save(other);
    expect_event(watch, SLIP_GUARD_RELOADED, "harbour.tsx");
    const SlipWangSet *set = slip_map_tile(map_of(studio), 1).tileset->wang_sets->pdata[0];
    g_assert_cmpstr(set->name, ==, "Pier");
    g_assert_cmpuint(steps_of(studio), ==, 2);
}

static void test_a_side_file_that_only_the_game_reads_is_watched_too(void)
{
    g_autoptr(Watch) watch = watch_new(studio_copy("tests/cases/boats", "level.tmx"));
    static const char *const files[] = {"layouts.xml", "pools.json"};

    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        watch->changes = 0;
        studio_write(watch->studio, files[i], "changed");
        WAIT_UNTIL(watch->changes & SLIP_CHANGED_FILES)
    }
}

void add_guard_tests(void)
{
    SLIP_ADD_TEST("/guard", a_draft_follows_a_change_and_brings_all_the_work_back);
    SLIP_ADD_TEST("/guard", recovered_work_can_be_discarded);
    SLIP_ADD_TEST("/guard", the_draft_goes_with_a_save_an_undo_or_a_close);
    SLIP_ADD_TEST("/guard", recovered_work_conflicts_with_a_level_that_changed_since);
    SLIP_ADD_TEST("/guard", the_sample_of_version_1_is_still_read);
    SLIP_ADD_TEST("/guard", a_draft_that_cannot_be_read_is_reported_and_kept);
    SLIP_ADD_TEST("/guard", a_draft_that_cannot_be_written_is_reported);
    SLIP_ADD_TEST("/guard", a_level_that_changes_outside_is_reloaded);
    SLIP_ADD_TEST("/guard", unsaved_work_makes_an_outside_change_a_question);
    SLIP_ADD_TEST("/guard", a_level_that_breaks_outside_stays_as_it_was);
    SLIP_ADD_TEST("/guard",
                  tilesets_and_images_reload_under_unsaved_work_and_our_own_save_is_no_news);
    SLIP_ADD_TEST("/guard", a_side_file_that_only_the_game_reads_is_watched_too);
}
