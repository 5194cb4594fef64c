#include "ui/window/example_game.h"

#include <gio/gio.h>

static GFile *own_folder(void)
{
    return g_file_new_build_filename(g_get_user_data_dir(), "slipway", "example", NULL);
}

bool slip_example_game_exists(const char *original)
{
    g_autoptr(GFile) own = own_folder();
    return g_file_query_exists(own, NULL) || g_file_test(original, G_FILE_TEST_IS_DIR);
}

static bool copy_tree(GFile *from, GFile *to, GError **error)
{
    if (g_file_query_file_type(from, G_FILE_QUERY_INFO_NONE, NULL) != G_FILE_TYPE_DIRECTORY)
        return g_file_copy(from, to, G_FILE_COPY_OVERWRITE | G_FILE_COPY_TARGET_DEFAULT_PERMS, NULL,
                           NULL, NULL, error);
    if (!g_file_query_exists(to, NULL) && !g_file_make_directory_with_parents(to, NULL, error))
        return false;

    g_autoptr(GDir) folder = g_dir_open(g_file_peek_path(from), 0, error);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autoptr(GFile) child = g_file_get_child(from, name);
        g_autoptr(GFile) copy = g_file_get_child(to, name);
        if (!copy_tree(child, copy, error))
            return false;
    }
    return folder;
}

char *slip_example_game_copy(const char *original, GError **error)
{
    g_autoptr(GFile) own = own_folder();
    if (g_file_query_exists(own, NULL))
        return g_file_get_path(own);

    /* Under another name until it is whole. */
    g_autoptr(GFile) from = g_file_new_for_path(original);
    g_autoptr(GFile) partial = g_file_resolve_relative_path(own, "../example.new");
    bool copied = copy_tree(from, partial, error) &&
                  g_file_move(partial, own, G_FILE_COPY_NONE, NULL, NULL, NULL, error);
    return copied ? g_file_get_path(own) : NULL;
}
