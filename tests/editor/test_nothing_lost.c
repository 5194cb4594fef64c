/* Random edits, undos, saves, closes, outside edits and kills across tabs lose nothing.
 *
 * Every edit adds a mark with a number of its own to a file: a layer to a level, a terrain set to a
 * tileset, a type to entities.json. The test keeps the set of marks that must exist, and takes one
 * out only when its designer undoes or discards it, or overwrites it when asked. Each mark must be
 * on disk or in what the editor shows, and after a kill in what the editor recovers. */
#include "studio.h"

#include "core/document/level_files.h"
#include "core/edit/layers.h"
#include "core/edit/tilesets.h"
#include "core/entities/type_list.h"

#include <glib/gstdio.h>

#define LEVELS 3
#define SEEDS 12
#define STEPS 150

static const char *const names[] = {"levels/a.tmx", "levels/b.tmx", "levels/c.tmx",
                                    "art/islands.tsx", "entities.json"};
#define FILES G_N_ELEMENTS(names)

typedef struct {
    GRand *random;
    SlipStore *store;
    SlipDocument *tabs[LEVELS];
    char *paths[FILES];
    GHashTable *marks; /* the number of each that must exist */
    guint last_mark;
} Trial;

static guint pick(const Trial *trial, guint count)
{
    return g_rand_int_range(trial->random, 0, (int)count);
}

static char *mark_name(guint mark)
{
    return g_strdup_printf("mark%04u", mark);
}

static char *text_in(SlipFiles *files, const char *path)
{
    g_autoptr(GBytes) bytes = slip_files_read(files, path, NULL);
    return bytes ? slip_test_text(bytes) : g_strdup("");
}

static char *text_on_disk(const Trial *trial, guint file)
{
    g_autoptr(SlipFiles) disk = slip_files_new_disk();
    return text_in(disk, trial->paths[file]);
}

/* What play and export would read, which must be the same from every tab. */
static char *text_shown(const Trial *trial, guint file)
{
    char *first = NULL;
    for (guint i = 0; i < LEVELS; i++) {
        g_autoptr(SlipFiles) files = trial->tabs[i] ? slip_document_freeze(trial->tabs[i]) : NULL;
        g_autofree char *text = files ? text_in(files, trial->paths[file]) : NULL;
        if (first && text)
            g_assert_cmpstr(text, ==, first);
        else if (text)
            first = g_steal_pointer(&text);
    }
    return first ? first : g_strdup("");
}

/* Checks that every mark exists but for those that `may_go` names, which it forgets if they have
 * gone. That is a mark's name, or the text of a version that the designer agreed to lose. */
static void account(Trial *trial, const char *may_go)
{
    g_autoptr(GString) everywhere = g_string_new(NULL);
    for (guint i = 0; i < FILES; i++) {
        g_autofree char *shown = text_shown(trial, i);
        g_autofree char *saved = text_on_disk(trial, i);
        g_string_append_printf(everywhere, "%s%s", shown, saved);
    }

    g_autoptr(GList) marks = g_hash_table_get_keys(trial->marks);
    for (const GList *mark = marks; mark; mark = mark->next) {
        g_autofree char *name = mark_name(GPOINTER_TO_UINT(mark->data));
        if (strstr(everywhere->str, name))
            continue;
        if (!strstr(may_go, name))
            g_error("%s is lost", name);
        g_hash_table_remove(trial->marks, mark->data);
    }
}

static void put_mark(Trial *trial, SlipDocument *document, guint file)
{
    g_autofree char *name = mark_name(++trial->last_mark);

    slip_document_begin(document, name);
    if (file < LEVELS)
        slip_edit_add_layer(document, SLIP_LAYER_OBJECTS, name, 0);
    else if (file == LEVELS)
        slip_edit_add_wang_set(document, 1, name, SLIP_WANG_CORNER);
    else
        g_assert_true(slip_edit_add_type(document, name, "", NULL));
    slip_document_commit(document);
    g_hash_table_add(trial->marks, GUINT_TO_POINTER(trial->last_mark));
}

static guint pick_file(const Trial *trial, guint level)
{
    guint file = pick(trial, FILES);
    return file < LEVELS ? level : file;
}

static void open_tab(Trial *trial, guint level)
{
    if (trial->tabs[level])
        return;
    trial->tabs[level] = slip_document_open(trial->store, trial->paths[level], NULL);
    const GPtrArray *others =
        trial->tabs[level] ? slip_document_other_drafts(trial->tabs[level]) : NULL;
    for (guint i = 0; others && i < others->len * LEVELS; i++) {
        if (g_str_equal(others->pdata[i / LEVELS], trial->paths[i % LEVELS]))
            open_tab(trial, i % LEVELS);
    }
}

static void edit(Trial *trial, guint level)
{
    put_mark(trial, trial->tabs[level], pick_file(trial, level));
}

/* A step is named after its mark, which is all that undoing it may take. */
static void undo(Trial *trial, guint level)
{
    SlipDocument *document = trial->tabs[level];
    guint position = slip_document_position(document);
    if (position == 0)
        return;

    const char *label = slip_document_step_label(document, position - 1);
    void *mark = GUINT_TO_POINTER(g_ascii_strtoull(label + strlen("mark"), NULL, 10));
    if (slip_document_undo(document))
        g_hash_table_remove(trial->marks, mark);
    else
        slip_document_pass_obstacle(document, true);
}

static void redo(Trial *trial, guint level)
{
    SlipDocument *document = trial->tabs[level];
    if (!slip_document_redo(document))
        return;

    const char *label = slip_document_step_label(document, slip_document_position(document) - 1);
    g_hash_table_add(trial->marks,
                     GUINT_TO_POINTER(g_ascii_strtoull(label + strlen("mark"), NULL, 10)));
}

static guint index_of(const Trial *trial, const SlipOpenFile *file)
{
    guint index = 0;
    while (!g_str_equal(trial->paths[index], file->path))
        index++;
    return index;
}

static void save_level(Trial *trial, guint level)
{
    SlipDocument *document = trial->tabs[level];
    g_autoptr(GString) given_up = g_string_new(NULL);
    g_autoptr(GError) error = NULL;

    while (!slip_document_save(document, &error)) {
        g_assert_error(error, SLIP_SAVE_ERROR, SLIP_SAVE_ERROR_CONFLICT);
        g_clear_error(&error);
        guint file = index_of(trial, slip_document_troubled_file(document));
        bool overwrites = pick(trial, 2);
        g_autofree char *text = overwrites ? text_on_disk(trial, file) : text_shown(trial, file);
        g_string_append(given_up, text);
        if (overwrites)
            slip_document_keep_mine(document);
        else
            g_assert_true(slip_document_take_theirs(document, NULL));
    }
    g_assert_false(slip_document_is_modified(document));
    account(trial, given_up->str);
}

/* Without saving, so what the question would list may go. */
static void close_tab(Trial *trial, guint level)
{
    slip_store_check_disk(trial->store);
    g_autoptr(GPtrArray) files = slip_documents_work_at_stake(&trial->tabs[level], 1);
    g_autoptr(GString) given_up = g_string_new(NULL);

    for (guint i = 0; i < files->len; i++) {
        g_autofree char *text = text_shown(trial, index_of(trial, files->pdata[i]));
        g_string_append(given_up, text);
    }
    g_clear_pointer(&trial->tabs[level], slip_document_free);
    account(trial, given_up->str);
}

/* Another editor stands for any other program. It sees only the disk. */
static void edit_outside(Trial *trial, guint level)
{
    guint file = pick_file(trial, level);
    if (!g_file_test(trial->paths[level], G_FILE_TEST_EXISTS) ||
        !g_file_test(trial->paths[file], G_FILE_TEST_EXISTS))
        return;

    g_autoptr(SlipStore) store = slip_store_new(NULL, NULL);
    g_autoptr(SlipDocument) document = slip_document_open(store, trial->paths[level], NULL);
    put_mark(trial, document, file);
    g_assert_true(slip_document_save(document, NULL));
}

/* What the editor never saw goes with the file. What it shows must stay. */
static void delete_outside(Trial *trial, guint level)
{
    guint file = pick(trial, 2) ? level : FILES - 1;
    slip_store_check_disk(trial->store);
    g_autofree char *shown = text_shown(trial, file);
    g_autofree char *saved = text_on_disk(trial, file);

    g_unlink(trial->paths[file]);
    slip_store_check_disk(trial->store);
    g_autofree char *still_shown = text_shown(trial, file);
    for (const char *name = shown; (name = strstr(name, "mark0")); name++) {
        g_autofree char *mark = g_strndup(name, strlen("mark0000"));
        slip_assert_contains(still_shown, mark);
    }
    account(trial, saved);
}

static void stop_editor(Trial *trial)
{
    for (guint i = 0; i < LEVELS; i++)
        g_clear_pointer(&trial->tabs[i], slip_document_free);
    g_clear_pointer(&trial->store, slip_store_free);
}

static void kill_editor(Trial *trial, guint level)
{
    slip_store_flush_drafts(trial->store);
    slip_store_leave_drafts(trial->store);
    stop_editor(trial);
    trial->store = slip_store_new(NULL, NULL);
    open_tab(trial, level);
}

static void notice(Trial *trial, guint level)
{
    slip_store_check_disk(trial->store);
}

static void run_trial(const void *seed)
{
    static void (*const acts[])(Trial * trial, guint level) = {
        edit,         edit,         edit,   edit,           edit,        undo,
        undo,         undo,         redo,   save_level,     save_level,  close_tab,
        edit_outside, edit_outside, notice, delete_outside, kill_editor,
    };
    g_autoptr(Studio) home = studio_new();
    g_autofree char *map = studio_read(home, "levels/one.tmx");
    Trial trial = {g_rand_new_with_seed(GPOINTER_TO_UINT(seed)), slip_store_new(NULL, NULL),
                   .marks = g_hash_table_new(NULL, NULL)};

    slip_store_leave_drafts(home->store);
    studio_write(home, "slipway.json",
                 "{\"levels\": [\"levels/a.tmx\"], \"entities\": \"entities.json\"}");
    studio_write(home, "entities.json", "{}");
    for (guint i = 0; i < FILES; i++)
        trial.paths[i] = studio_path(home, names[i]);

    for (int step = 0; step < STEPS; step++) {
        guint level = pick(&trial, LEVELS);
        open_tab(&trial, level);
        if (!trial.tabs[level]) {
            studio_write(home, names[level], map);
            open_tab(&trial, level);
        }
        acts[pick(&trial, G_N_ELEMENTS(acts))](&trial, level);
        account(&trial, "");
    }
    g_assert_cmpuint(g_hash_table_size(trial.marks), >, 0);

    stop_editor(&trial);
    for (guint i = 0; i < FILES; i++)
        g_free(trial.paths[i]);
    g_hash_table_unref(trial.marks);
    g_rand_free(trial.random);
}

int main(int argc, char **argv)
{
    G_GNUC_UNUSED g_autoptr(SlipScratch) state = studio_isolate_drafts();

    g_test_init(&argc, &argv, NULL);
    for (guint seed = 1; seed <= (g_test_thorough() ? 25 * SEEDS : SEEDS); seed++) {
        g_autofree char *name = g_strdup_printf("/nothing-lost/seed-%u", seed);
        g_test_add_data_func(name, GUINT_TO_POINTER(seed), run_trial);
    }
    return g_test_run();
}
