#include "player/user_file.h"

#include <errno.h>

bool player_user_file_load(const char *path, int newest, SlipJson **json, GError **error)
{
    g_autoptr(SlipFiles) files = slip_files_new_disk();
    if (!slip_files_exists(files, path))
        return true;
    *json = slip_format_load_json_up_to(files, path, newest, error);
    return *json != NULL;
}

bool player_user_file_save(const char *path, const cJSON *root, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    if (g_mkdir_with_parents(folder, 0700) != 0)
        return slip_fail(error, SLIP_ERROR_FILE, (SlipPlace){folder, 0}, "%s", g_strerror(errno));
    g_autoptr(GBytes) bytes = slip_json_print(root);
    return slip_file_save(path, bytes, error);
}
