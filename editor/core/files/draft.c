#include "core/files/draft.h"

#include "base/i18n.h"
#include "base/json.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>

#define DRAFT_VERSION 2
#define LOCK_NAME "lock"

/* Paths are written as URIs, because a file's name need not be UTF-8. */
static const struct {
    const char *key;
    size_t offset;
    bool is_path;
} members[] = {
    {"uri", offsetof(SlipDraft, path), true},
    {"base", offsetof(SlipDraft, checksum), false},
    {"level", offsetof(SlipDraft, level), true},
    {"project", offsetof(SlipDraft, project), true},
    {"projectId", offsetof(SlipDraft, project_id), false},
};

SlipDraft *slip_draft_copy(const SlipDraft *draft)
{
    SlipDraft *copy = g_new0(SlipDraft, 1);

    for (size_t i = 0; i < G_N_ELEMENTS(members); i++)
        G_STRUCT_MEMBER(char *, copy, members[i].offset) =
            g_strdup(G_STRUCT_MEMBER(char *, draft, members[i].offset));
    copy->contents = slip_contents_ref(draft->contents);
    return copy;
}

void slip_draft_free(SlipDraft *draft)
{
    for (size_t i = 0; i < G_N_ELEMENTS(members); i++)
        g_free(G_STRUCT_MEMBER(char *, draft, members[i].offset));
    slip_contents_unref(draft->contents);
    g_free(draft->location);
    g_free(draft);
}

static GString *print_header(const SlipDraft *draft)
{
    GString *header = g_string_new("{\"version\": " G_STRINGIFY(DRAFT_VERSION));

    /* None of these can hold a character that JSON escapes. */
    for (size_t i = 0; i < G_N_ELEMENTS(members); i++) {
        const char *value = G_STRUCT_MEMBER(char *, draft, members[i].offset);
        g_autofree char *uri = members[i].is_path ? g_filename_to_uri(value, NULL, NULL) : NULL;
        g_string_append_printf(header, ", \"%s\": \"%s\"", members[i].key, uri ? uri : value);
    }
    return g_string_append(header, "}\n");
}

bool slip_draft_write(const SlipDraft *draft, const char *folder, GError **error)
{
    g_autofree char *location = slip_draft_location(folder, draft->path);
    GBytes *contents = slip_contents_bytes(draft->contents);
    GString *text = g_string_append_len(print_header(draft), g_bytes_get_data(contents, NULL),
                                        (gssize)g_bytes_get_size(contents));
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(text);

    return slip_file_save(location, bytes, error);
}

/* Mapped, and not read through SlipFiles: whatever can be edited can be recovered, at any size. */
static GBytes *read_part(const char *location, bool header, GError **error)
{
    g_autoptr(GMappedFile) file = g_mapped_file_new(location, FALSE, error);
    if (!file)
        return NULL;

    g_autoptr(GBytes) bytes = g_mapped_file_get_bytes(file);
    gsize size = 0;
    const char *text = g_bytes_get_data(bytes, &size);
    const char *end = size > 0 ? memchr(text, '\n', size) : NULL;
    gsize length = end ? (gsize)(end + 1 - text) : size;
    return header ? g_bytes_new(text, length) : g_bytes_new(text + length, size - length);
}

SlipDraft *slip_draft_read(const char *location, GError **error)
{
    g_autoptr(GBytes) header = read_part(location, true, error);
    g_autoptr(SlipJson) json = header ? slip_json_parse(header, location, error) : NULL;
    if (!json)
        return NULL;

    const cJSON *root = slip_json_root(json);
    SlipPlace place = slip_json_place(json, root);
    if (cJSON_GetNumberValue(cJSON_GetObjectItem(root, "version")) > DRAFT_VERSION) {
        slip_fail(error, SLIP_ERROR_VERSION, place,
                  _("This draft was written by a later version of Slipway."));
        return NULL;
    }

    g_autoptr(SlipDraft) draft = g_new0(SlipDraft, 1);
    for (size_t i = 0; i < G_N_ELEMENTS(members); i++) {
        const char *text = cJSON_GetStringValue(cJSON_GetObjectItem(root, members[i].key));
        char *value =
            text && members[i].is_path ? g_filename_from_uri(text, NULL, NULL) : g_strdup(text);
        if (!value) {
            slip_fail(error, SLIP_ERROR_VALUE, place, _("A draft needs “%s”."), members[i].key);
            return NULL;
        }
        G_STRUCT_MEMBER(char *, draft, members[i].offset) = value;
    }
    draft->location = g_strdup(location);
    return g_steal_pointer(&draft);
}

bool slip_draft_load(SlipDraft *draft, GError **error)
{
    g_autoptr(GBytes) bytes = read_part(draft->location, false, error);
    if (bytes)
        draft->contents = slip_contents_of_bytes(bytes);
    return bytes != NULL;
}

char *slip_drafts_root(void)
{
    return g_build_filename(g_get_user_state_dir(), "slipway", "drafts", NULL);
}

char *slip_draft_location(const char *folder, const char *path)
{
    g_autofree char *checksum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, path, -1);
    return g_strconcat(folder, "/", checksum, ".draft", NULL);
}

int slip_drafts_lock(const char *folder)
{
    g_autofree char *path = g_build_filename(folder, LOCK_NAME, NULL);

    g_mkdir_with_parents(folder, 0700);
    int lock = g_open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (lock < 0 || flock(lock, LOCK_EX | LOCK_NB) == 0)
        return lock;
    g_close(lock, NULL);
    return -1;
}

void slip_drafts_release(const char *folder, int lock)
{
    g_autofree char *path = g_build_filename(folder, LOCK_NAME, NULL);

    g_unlink(path);
    g_rmdir(folder);
    g_close(lock, NULL);
}

char *slip_folder_id(const char *folder)
{
    g_autoptr(GFile) file = g_file_new_for_path(folder);
    g_autoptr(GFileInfo) info =
        g_file_query_info(file, "unix::inode,time::*", G_FILE_QUERY_INFO_NONE, NULL, NULL);
    if (!info)
        return g_strdup("");

    /* An inode is used again once its folder is deleted, but not with the same time of birth. */
    return g_strdup_printf("%" G_GUINT64_FORMAT "-%" G_GUINT64_FORMAT ".%u",
                           g_file_info_get_attribute_uint64(info, G_FILE_ATTRIBUTE_UNIX_INODE),
                           g_file_info_get_attribute_uint64(info, G_FILE_ATTRIBUTE_TIME_CREATED),
                           g_file_info_get_attribute_uint32(info, "time::created-usec"));
}
