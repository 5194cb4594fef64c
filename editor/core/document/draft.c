#include "core/document/draft.h"

#include "base/json.h"
#include "base/text.h"
#include "core/document/document_private.h"
#include "core/document/fingerprints.h"
#include "core/document/guard.h"
#include "core/document/unsaved.h"

#include <glib/gstdio.h>

#define DRAFT_VERSION 1

char *slip_draft_path(const char *level_path)
{
    g_autofree char *checksum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, level_path, -1);
    g_autofree char *name = g_strconcat(checksum, ".json", NULL);
    return g_build_filename(g_get_user_state_dir(), "slipway", "drafts", name, NULL);
}

static cJSON *print_file(const SlipUnsavedFile *file)
{
    g_autoptr(GBytes) bytes = slip_unsaved_file_write(file);
    g_autofree char *uri = g_filename_to_uri(file->path, NULL, NULL);
    g_autofree char *contents =
        g_base64_encode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    cJSON *item = cJSON_CreateObject();

    cJSON_AddStringToObject(item, "uri", uri);
    cJSON_AddStringToObject(item, "base", file->fingerprint);
    cJSON_AddStringToObject(item, "contents", contents);
    return item;
}

bool slip_draft_write(const char *level_path, const GPtrArray *files, GError **error)
{
    g_autoptr(cJSON) root = cJSON_CreateObject();
    cJSON_AddItemToObject(root, "version", slip_json_number(DRAFT_VERSION));
    cJSON *list = cJSON_AddArrayToObject(root, "files");
    for (guint i = 0; i < files->len; i++)
        cJSON_AddItemToArray(list, print_file(files->pdata[i]));

    g_autoptr(GBytes) bytes = slip_json_print(root);
    g_autofree char *path = slip_draft_path(level_path);
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0700);
    return slip_file_save(path, bytes, error);
}

static bool read_file(const SlipJson *json, const cJSON *item, GHashTable *contents,
                      GHashTable *bases, GError **error)
{
    const char *uri = cJSON_GetStringValue(cJSON_GetObjectItem(item, "uri"));
    const char *base = cJSON_GetStringValue(cJSON_GetObjectItem(item, "base"));
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItem(item, "contents"));
    g_autofree char *path = uri ? g_filename_from_uri(uri, NULL, NULL) : NULL;
    if (!path || !base || !text)
        return slip_fail(error, SLIP_ERROR_VALUE, slip_json_place(json, item),
                         _("Each file in a draft needs “uri”, “base” and “contents”."));

    gsize size = 0;
    guchar *data = g_base64_decode(text, &size);
    g_autoptr(GBytes) bytes = g_bytes_new_take(data, size);

    /* The editor may have stopped between saving a file and deleting the draft. */
    g_autofree char *drafted = slip_fingerprint_of_bytes(bytes);
    g_autofree char *on_disk = slip_fingerprint_of_file(path);
    if (!g_str_equal(drafted, on_disk)) {
        g_hash_table_insert(contents, g_strdup(path), g_steal_pointer(&bytes));
        g_hash_table_insert(bases, g_strdup(path), g_strdup(base));
    }
    return true;
}

static bool read_draft(const char *path, GHashTable *contents, GHashTable *bases, GError **error)
{
    g_autoptr(SlipFiles) disk = slip_files_new_disk();
    g_autoptr(GBytes) bytes = slip_files_read(disk, path, error);
    g_autoptr(SlipJson) json = bytes ? slip_json_parse(bytes, path, error) : NULL;
    if (!json)
        return false;

    const cJSON *root = slip_json_root(json);
    if (cJSON_GetNumberValue(cJSON_GetObjectItem(root, "version")) > DRAFT_VERSION)
        return slip_fail(error, SLIP_ERROR_VERSION, slip_json_place(json, root),
                         _("This draft was written by a later version of Slipway."));

    const cJSON *list = cJSON_GetObjectItem(root, "files");
    if (!cJSON_IsArray(list))
        return slip_fail(error, SLIP_ERROR_VALUE, slip_json_place(json, root),
                         _("A draft needs a list of “files”."));

    const cJSON *item = NULL;
    cJSON_ArrayForEach (item, list) {
        if (!read_file(json, item, contents, bases, error))
            return false;
    }
    return true;
}

static void mark_unsaved(SlipDocument *document, const char *path, GBytes *bytes, const char *base)
{
    if (g_str_equal(path, document->path)) {
        document->saved_edition = SLIP_EDITION_NONE;
    } else if (!g_hash_table_remove(document->saved_tilesets, path)) {
        SlipSideFile *side = g_new0(SlipSideFile, 1);
        side->bytes = g_bytes_ref(bytes);
        g_hash_table_insert(document->side_files, g_strdup(path), side);
    }
    /* If the file changed since the draft was written, that is a conflict like any other. */
    g_hash_table_insert(document->fingerprints, g_strdup(path), g_strdup(base));
}

static bool load_contents(SlipDocument *document, GHashTable *contents, GHashTable *bases,
                          GError **error)
{
    g_autoptr(SlipFiles) files = slip_files_new_overlay(contents, document->disk);
    if (!slip_document_load(document, files, error))
        return false;

    GHashTableIter iterator;
    void *path = NULL;
    void *bytes = NULL;
    g_hash_table_iter_init(&iterator, contents);
    while (g_hash_table_iter_next(&iterator, &path, &bytes))
        mark_unsaved(document, path, bytes, g_hash_table_lookup(bases, path));
    slip_document_announce(document, SLIP_CHANGED_STATUS | SLIP_CHANGED_FILES);
    return true;
}

bool slip_guard_restore(SlipDocument *document, GError **error)
{
    g_autofree char *path = slip_draft_path(document->path);
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return false;

    g_autoptr(GHashTable) contents = slip_files_contents_new();
    g_autoptr(GHashTable) bases = slip_fingerprints_new();
    if (read_draft(path, contents, bases, error)) {
        if (g_hash_table_size(contents) == 0)
            return false;
        if (load_contents(document, contents, bases, error))
            return true;
    }

    /* Out of the next draft's way, for whoever can still read it. */
    g_autofree char *aside = g_strconcat(path, ".unread", NULL);
    g_rename(path, aside);
    return false;
}
