#include "support.h"

char *slip_test_find_draft(const char *path)
{
    g_autofree char *root = g_build_filename(g_get_user_state_dir(), "slipway", "drafts", NULL);
    g_autofree char *checksum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, path, -1);
    g_autoptr(GDir) listing = g_dir_open(root, 0, NULL);

    for (const char *folder; listing && (folder = g_dir_read_name(listing));) {
        g_autofree char *location = g_strconcat(root, "/", folder, "/", checksum, ".draft", NULL);
        if (g_file_test(location, G_FILE_TEST_EXISTS))
            return g_steal_pointer(&location);
    }
    return NULL;
}

bool slip_test_has_draft(const char *path)
{
    g_autofree char *location = slip_test_find_draft(path);
    return location != NULL;
}
