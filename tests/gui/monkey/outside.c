/* What other programs do to the project while it is open. */

#include "gui/monkey/monkey.h"

#include <glib/gstdio.h>

static void add_files(GPtrArray *files, const char *project, const char *relative)
{
    g_autofree char *path = g_build_filename(project, relative, NULL);
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    if (!folder)
        g_ptr_array_add(files, g_strdup(relative));
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *inner = g_build_filename(relative, name, NULL);
        add_files(files, project, inner);
    }
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* Sorted, so that a seed picks the same files on any file system. */
GPtrArray *slip_monkey_list_files(const char *project)
{
    GPtrArray *files = g_ptr_array_new_with_free_func(g_free);
    add_files(files, project, "");
    g_ptr_array_sort(files, compare_paths);
    return files;
}

static char *pick_file_of_kind(SlipMonkey *monkey, const char *ending)
{
    const char *relative;
    do
        relative = monkey->files->pdata[SLIP_MONKEY_ROLL(monkey, monkey->files->len)];
    while (!g_str_has_suffix(relative, ending));
    g_test_message("  %s", relative);
    return g_build_filename(monkey->desk->project, relative, NULL);
}

static char *pick_file(SlipMonkey *monkey)
{
    static const char *const endings[] = {".tmx", ".tmx", ".tsx", ".json", "entities.json", ""};
    return pick_file_of_kind(monkey, SLIP_MONKEY_PICK(monkey, endings));
}

void slip_monkey_open_level(SlipMonkey *monkey)
{
    g_autofree char *path = pick_file_of_kind(monkey, ".tmx");
    slip_desk_open(monkey->desk, path);
}

/* Half of a file is what a program leaves that is still writing it. */
void slip_monkey_change_file(SlipMonkey *monkey)
{
    g_autofree char *path = pick_file(monkey);
    bool breaks = SLIP_MONKEY_ROLL(monkey, 3) == 0;
    g_autofree char *text = NULL;
    gsize length;
    if (!g_file_get_contents(path, &text, &length, NULL))
        return;
    g_autoptr(GString) changed = g_string_new_len(text, (gssize)(breaks ? length / 2 : length));
    g_string_replace(changed, "16", "17", 1);
    g_string_append_c(changed, '\n');
    g_assert_true(g_file_set_contents(path, changed->str, (gssize)changed->len, NULL));
}

/* An earlier move may have taken the file away, so these may fail. */
void slip_monkey_move_file(SlipMonkey *monkey)
{
    g_autofree char *path = pick_file(monkey);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *moved = g_strdup_printf("%s/moved-%s", folder, name);
    g_rename(path, moved);
}

void slip_monkey_delete_file(SlipMonkey *monkey)
{
    g_autofree char *path = pick_file(monkey);
    g_remove(path);
}

static char *moved_project(SlipMonkey *monkey)
{
    return g_strconcat(monkey->desk->project, "-moved", NULL);
}

void slip_monkey_move_project(SlipMonkey *monkey)
{
    g_autofree char *moved = moved_project(monkey);
    g_rename(monkey->desk->project, moved);
}

/* As a checkout would, and so that the project does not only decay. */
void slip_monkey_restore_files(SlipMonkey *monkey)
{
    g_autofree char *moved = moved_project(monkey);
    g_rename(moved, monkey->desk->project);
    g_autofree char *example = slip_test_source_path("data/example/.");
    g_autoptr(SlipRun) copy =
        slip_test_run("cp", "-rL", "--no-preserve=mode", example, monkey->desk->project, NULL);
    g_assert_cmpint(copy->status, ==, 0);
}
