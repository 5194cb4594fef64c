#include "core/document/fingerprints.h"

typedef struct {
    SlipFiles *disk;
    GHashTable *fingerprints;
} Source;

GHashTable *slip_fingerprints_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

void slip_fingerprints_move(GHashTable *from, GHashTable *to)
{
    GHashTableIter iterator;
    void *path = NULL;
    void *checksum = NULL;

    g_hash_table_remove_all(to);
    g_hash_table_iter_init(&iterator, from);
    while (g_hash_table_iter_next(&iterator, &path, &checksum)) {
        g_hash_table_iter_steal(&iterator);
        g_hash_table_insert(to, path, checksum);
    }
}

char *slip_fingerprint_of_bytes(GBytes *bytes)
{
    return bytes ? g_compute_checksum_for_bytes(G_CHECKSUM_MD5, bytes) : g_strdup("");
}

char *slip_fingerprint_of_file(const char *path)
{
    g_autoptr(SlipFiles) disk = slip_files_new_disk();
    g_autoptr(GBytes) bytes = slip_files_read(disk, path, NULL);
    return slip_fingerprint_of_bytes(bytes);
}

bool slip_fingerprint_is_stale(GHashTable *fingerprints, const char *path)
{
    g_autofree char *now = slip_fingerprint_of_file(path);
    return *now && g_strcmp0(now, g_hash_table_lookup(fingerprints, path)) != 0;
}

void slip_fingerprint_renew(GHashTable *fingerprints, const char *path)
{
    g_hash_table_insert(fingerprints, g_strdup(path), slip_fingerprint_of_file(path));
}

static GBytes *read_file(void *data, const char *path, GError **error)
{
    Source *source = data;
    GBytes *bytes = slip_files_read(source->disk, path, error);

    if (!g_hash_table_contains(source->fingerprints, path))
        g_hash_table_insert(source->fingerprints, g_strdup(path), slip_fingerprint_of_bytes(bytes));
    return bytes;
}

static bool file_exists(void *data, const char *path)
{
    return slip_files_exists(((Source *)data)->disk, path);
}

static char *canonicalize(void *data, const char *path)
{
    return slip_files_resolve(((Source *)data)->disk, NULL, path);
}

static void free_source(void *data)
{
    Source *source = data;
    slip_files_unref(source->disk);
    g_hash_table_unref(source->fingerprints);
    g_free(source);
}

SlipFiles *slip_files_new_fingerprinting(GHashTable *fingerprints)
{
    static const SlipFilesMethods methods = {read_file, file_exists, canonicalize, free_source};
    Source *source = g_new(Source, 1);

    *source = (Source){slip_files_new_disk(), g_hash_table_ref(fingerprints)};
    return slip_files_new(&methods, source);
}
