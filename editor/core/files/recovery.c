#include "core/files/recovery.h"

#include "base/i18n.h"
#include "base/json.h"

#include <glib/gstdio.h>
#include <string.h>

char *slip_path_move(const char *path, const char *from, const char *to)
{
    size_t length = strlen(from);
    bool is_inside = strncmp(path, from, length) == 0 && (path[length] == '/' || !path[length]);
    return is_inside ? g_strconcat(to, path + length, NULL) : NULL;
}

void slip_draft_set_aside(const char *location)
{
    g_autofree char *aside = g_strconcat(location, ".unread", NULL);
    g_rename(location, aside);
}

/* Takes `error`. A draft of a later version stays where that version will look for it. */
static void note_failure(SlipRecovery *recovery, const char *location, GError *error)
{
    if (!g_error_matches(error, SLIP_ERROR, SLIP_ERROR_VERSION))
        slip_draft_set_aside(location);
    g_propagate_error(recovery->error ? NULL : &recovery->error, error);
}

static bool migrate_file(const SlipJson *json, const cJSON *item, const char *level,
                         const char *project, const char *folder, GError **error)
{
    const char *uri = cJSON_GetStringValue(cJSON_GetObjectItem(item, "uri"));
    const char *base = cJSON_GetStringValue(cJSON_GetObjectItem(item, "base"));
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItem(item, "contents"));
    g_autofree char *path = uri ? g_filename_from_uri(uri, NULL, NULL) : NULL;
    if (!path || !base || !text)
        return slip_fail(error, SLIP_ERROR_VALUE, slip_json_place(json, item),
                         _("A draft needs “%s”."), !path ? "uri" : (!base ? "base" : "contents"));

    gsize size = 0;
    guchar *data = g_base64_decode(text, &size);
    g_autoptr(GBytes) bytes = g_bytes_new_take(data, size);
    g_autoptr(SlipContents) contents = slip_contents_of_bytes(bytes);
    SlipDraft draft = {path, (char *)base,        (char *)level, (char *)project,
                       "",   .contents = contents};
    g_mkdir_with_parents(folder, 0700);
    return slip_draft_write(&draft, folder, error);
}

/* Version 1 kept all of a level's files in one JSON file, named after the level. It becomes a
 * folder of the same name, as if an editor had left that. */
static bool migrate(const char *location, const char *folder, const char *level,
                    const char *project, GError **error)
{
    g_autoptr(GMappedFile) file = g_mapped_file_new(location, FALSE, error);
    g_autoptr(GBytes) bytes = file ? g_mapped_file_get_bytes(file) : NULL;
    g_autoptr(SlipJson) json = bytes ? slip_json_parse(bytes, location, error) : NULL;
    if (!json)
        return false;

    const cJSON *list = cJSON_GetObjectItem(slip_json_root(json), "files");
    if (!cJSON_IsArray(list))
        return slip_fail(error, SLIP_ERROR_VALUE, slip_json_place(json, slip_json_root(json)),
                         _("A draft needs “%s”."), "files");

    const cJSON *item = NULL;
    cJSON_ArrayForEach (item, list) {
        if (!migrate_file(json, item, level, project, folder, error))
            return false;
    }
    g_unlink(location);
    return true;
}

static void migrate_level(SlipRecovery *recovery, const char *root, const char *level,
                          const char *project)
{
    g_autofree char *name = g_compute_checksum_for_string(G_CHECKSUM_SHA256, level, -1);
    g_autofree char *folder = g_build_filename(root, name, NULL);
    g_autofree char *location = g_strconcat(folder, ".json", NULL);
    GError *error = NULL;

    if (g_file_test(location, G_FILE_TEST_EXISTS) &&
        !migrate(location, folder, level, project, &error))
        note_failure(recovery, location, error);
}

static void move_path(char **path, const char *from, const char *to)
{
    char *moved = slip_path_move(*path, from, to);
    if (moved) {
        g_free(*path);
        *path = moved;
    }
}

/* Whether the draft is of this project, as it is named now or as it once was. */
static bool claim(SlipDraft *draft, const char *project, const char *project_id, GPtrArray *levels)
{
    if (*project_id && g_str_equal(draft->project_id, project_id) &&
        !g_file_test(draft->project, G_FILE_TEST_EXISTS)) {
        move_path(&draft->path, draft->project, project);
        move_path(&draft->level, draft->project, project);
        return true;
    }
    return g_str_equal(draft->project, project) ||
           g_ptr_array_find_with_equal_func(levels, draft->level, g_str_equal, NULL);
}

static void read_folder(SlipRecovery *recovery, const char *folder, const char *project,
                        const GPtrArray *levels)
{
    g_autofree char *project_id = slip_folder_id(project);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);

    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        if (!g_str_has_suffix(name, ".draft"))
            continue;
        g_autofree char *location = g_build_filename(folder, name, NULL);
        GError *error = NULL;
        g_autoptr(SlipDraft) draft = slip_draft_read(location, &error);
        if (!draft)
            note_failure(recovery, location, error);
        else if (claim(draft, project, project_id, (GPtrArray *)levels))
            g_ptr_array_add(recovery->drafts, g_steal_pointer(&draft));
    }
}

static gint64 time_of(const SlipDraft *draft)
{
    GStatBuf status = {0};
    g_stat(draft->location, &status);
    return status.st_mtim.tv_sec * G_USEC_PER_SEC + status.st_mtim.tv_nsec / 1000;
}

static int compare_ages(const void *a, const void *b)
{
    gint64 first = time_of(*(SlipDraft *const *)a);
    gint64 second = time_of(*(SlipDraft *const *)b);
    return (first < second) - (first > second);
}

SlipRecovery *slip_recovery_new(const char *project, const GPtrArray *levels)
{
    SlipRecovery *recovery = g_new0(SlipRecovery, 1);
    g_autofree char *root = slip_drafts_root();

    recovery->drafts = g_ptr_array_new_with_free_func((GDestroyNotify)slip_draft_free);
    recovery->locks = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < levels->len; i++)
        migrate_level(recovery, root, levels->pdata[i], project);

    g_autoptr(GDir) listing = g_dir_open(root, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *folder = g_build_filename(root, name, NULL);
        int lock = g_file_test(folder, G_FILE_TEST_IS_DIR) ? slip_drafts_lock(folder) : -1;
        if (lock < 0)
            continue;
        read_folder(recovery, folder, project, levels);
        g_hash_table_insert(recovery->locks, g_steal_pointer(&folder), GINT_TO_POINTER(lock));
    }
    g_ptr_array_sort(recovery->drafts, compare_ages);
    return recovery;
}

static void release(void *folder, void *lock, void *unused)
{
    slip_drafts_release(folder, GPOINTER_TO_INT(lock));
}

void slip_recovery_free(SlipRecovery *recovery)
{
    g_hash_table_foreach(recovery->locks, release, NULL);
    g_hash_table_unref(recovery->locks);
    g_ptr_array_unref(recovery->drafts);
    g_clear_error(&recovery->error);
    g_free(recovery);
}
