/* Thousands of random edits are undone to the original bytes, and redone to the final ones.
 *
 * The seeds are fixed. SLIP_SEED=N in the environment tries others. */
#include "monkey.h"

#define STEPS 1500
#define STEPS_BETWEEN_MARKS 50

typedef struct {
    guint position;
    char *work;
} Mark;

static void clear_mark(void *mark)
{
    g_free(((Mark *)mark)->work);
}

static void add_mark(GArray *marks, Monkey *monkey)
{
    SlipDocument *document = monkey->studio->document;

    /* This also keeps the next edit from merging into the marked step. */
    if (slip_document_undo(document))
        slip_document_redo(document);

    Mark mark = {steps_of(monkey->studio), work_of(monkey->studio)};
    g_array_append_val(marks, mark);
    monkey->floor = mark.position;
}

static void expect_mark(Studio *studio, const GArray *marks, guint index)
{
    Mark mark = g_array_index(marks, Mark, index);

    slip_document_jump(studio->document, mark.position);
    g_autofree char *work = work_of(studio);
    g_assert_cmpstr(work, ==, mark.work);
}

static void expect_to_read_back(Studio *studio, const char *level)
{
    save(studio);
    g_autoptr(Studio) reopened = studio_open(studio, level, NULL);
    g_autofree char *saved = studio_read(studio, level);
    g_autofree char *read_back = work_of(reopened);
    g_assert_cmpstr(read_back, ==, saved);
}

static void edit_undo_and_redo(Studio *studio, const char *level, guint32 seed)
{
    const char *other_seed = g_getenv("SLIP_SEED");
    g_autoptr(GRand) random =
        g_rand_new_with_seed(seed + (other_seed ? g_ascii_strtoull(other_seed, NULL, 10) : 0));
    g_autoptr(GArray) marks = g_array_new(FALSE, FALSE, sizeof(Mark));
    Monkey monkey = {.studio = studio, .random = random};

    g_array_set_clear_func(marks, clear_mark);
    add_mark(marks, &monkey);
    while (monkey.floor < STEPS) {
        monkey_act(&monkey);
        if (steps_of(studio) >= monkey.floor + STEPS_BETWEEN_MARKS)
            add_mark(marks, &monkey);
    }
    g_bytes_unref(monkey.clipboard);

    for (guint i = marks->len; i > 0; i--)
        expect_mark(studio, marks, i - 1);
    g_assert_false(slip_document_is_modified(studio->document));
    for (guint i = 0; i < marks->len; i++)
        expect_mark(studio, marks, i);
    expect_to_read_back(studio, level);

    slip_document_jump(studio->document, 0);
    save(studio);
    g_autofree char *restored = studio_read(studio, level);
    g_assert_cmpstr(restored, ==, g_array_index(marks, Mark, 0).work);
}

static void test_an_empty_level_comes_back(void)
{
    g_autoptr(Studio) studio = studio_new();
    g_autofree char *original = studio_read(studio, "levels/one.tmx");

    edit_undo_and_redo(studio, "levels/one.tmx", 1000);
    g_autofree char *restored = studio_read(studio, "levels/one.tmx");
    g_assert_cmpstr(restored, ==, original);
}

static void test_a_level_of_the_example_game_comes_back(void)
{
    g_autoptr(Studio) studio = studio_copy("data/example", "levels/harbour.tmx");
    edit_undo_and_redo(studio, "levels/harbour.tmx", 2000);
}

static void test_an_infinite_map_in_json_comes_back(void)
{
    g_autoptr(Studio) studio = studio_new();
    g_autoptr(Studio) endless = studio_open(
        studio, "levels/endless.tmj",
        "{\"orientation\": \"orthogonal\", \"infinite\": true, \"width\": 30, \"height\": 20,"
        " \"tilewidth\": 16, \"tileheight\": 16, \"layers\": [],"
        " \"tilesets\": [{\"firstgid\": 1, \"source\": \"../art/harbour.tsx\"}]}");

    edit_undo_and_redo(endless, "levels/endless.tmj", 3000);
}

int main(int argc, char **argv)
{
    G_GNUC_UNUSED g_autoptr(SlipScratch) state = studio_isolate_drafts();

    g_test_init(&argc, &argv, NULL);
    SLIP_ADD_TEST("/random-edits", an_empty_level_comes_back);
    SLIP_ADD_TEST("/random-edits", a_level_of_the_example_game_comes_back);
    SLIP_ADD_TEST("/random-edits", an_infinite_map_in_json_comes_back);
    return g_test_run();
}
