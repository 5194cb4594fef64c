/* Following a folder that was moved outside the editor. */
#include "base/i18n.h"
#include "core/document/document_private.h"
#include "core/document/saving.h"
#include "core/files/recovery.h"

/* The open files in `from`, with the levels last. */
static GPtrArray *list_files_in(const SlipStore *store, const char *from)
{
    GPtrArray *inside = g_ptr_array_new();
    g_autoptr(GList) files = slip_store_list(store);

    for (const GList *file = files; file; file = file->next) {
        g_autofree char *moved = slip_path_move(((SlipOpenFile *)file->data)->path, from, from);
        if (moved)
            g_ptr_array_add(inside, file->data);
    }
    return inside;
}

static bool check_destination(const SlipStore *store, const GPtrArray *files, const char *from,
                              const char *to, GError **error)
{
    bool holds_any = false;

    for (guint i = 0; i < files->len; i++) {
        g_autofree char *path = slip_path_move(((SlipOpenFile *)files->pdata[i])->path, from, to);
        if (g_hash_table_contains(store->files, path) || slip_store_find(store, path))
            return slip_fail(error, SLIP_ERROR_FILE, (SlipPlace){path, 0},
                             _("This file is open already. Close the levels that were opened from "
                               "that folder, and try again."));
        holds_any = holds_any || g_file_test(path, G_FILE_TEST_EXISTS);
    }
    return holds_any || slip_fail(error, SLIP_ERROR_FILE, (SlipPlace){to, 0},
                                  _("This folder holds none of the open files. Choose the folder "
                                    "that was moved, under its new name."));
}

/* A model holds whole paths, so each goes by way of its text. */
static void move_file(SlipStore *store, SlipOpenFile *file, const char *path)
{
    SlipDocument *level = slip_store_level_of(store, file);
    SlipContents *contents = level ? slip_document_contents(level) : file->contents;
    g_autoptr(GBytes) bytes = contents ? g_bytes_ref(slip_contents_bytes(contents)) : NULL;

    g_hash_table_steal(store->files, file->path);
    slip_open_file_move(file, path);
    g_clear_pointer(&store->frozen, slip_files_unref);
    if (level) {
        slip_document_find_project_folder(level);
        slip_document_load(level, path, bytes, NULL);
        slip_document_forget_history(level);
    } else {
        slip_open_file_set_contents(file, bytes ? slip_contents_of_bytes(bytes) : NULL);
        g_hash_table_insert(store->files, file->path, file);
    }
}

bool slip_store_follow_folder(SlipStore *store, const char *from, const char *to, GError **error)
{
    g_autofree char *folder = g_strconcat(to, "/", NULL);
    g_autofree char *resolved = slip_files_resolve(store->disk, NULL, folder);
    g_autoptr(GPtrArray) files = list_files_in(store, from);
    if (!check_destination(store, files, from, resolved, error))
        return false;

    for (guint i = 0; i < files->len; i++) {
        SlipOpenFile *file = files->pdata[i];
        g_autofree char *path = slip_path_move(file->path, from, resolved);
        move_file(store, file, path);
    }
    slip_store_check_disk(store);
    return true;
}
