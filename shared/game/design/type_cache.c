#include "game/design/type_cache.h"

struct SlipTypeCacheEntry {
    SlipEntityTypes *types;
    GHashTable *contents; /* path → GBytes, of each file that was read for them */
    GHashTable *present;  /* the paths of those that only had to exist */
};

struct SlipTypeCache {
    GMutex lock;
    SlipTypeCacheEntry *entry; /* or NULL */
    char *key;                 /* what the entry took from its project */
};

/* Files that note in an entry what is asked of them. */
typedef struct {
    SlipFiles *below;
    SlipTypeCacheEntry *entry;
} Recorder;

static GBytes *record_read(void *data, const char *path, GError **error)
{
    Recorder *recorder = data;
    GBytes *bytes = slip_files_read(recorder->below, path, error);
    if (bytes)
        g_hash_table_insert(recorder->entry->contents, g_strdup(path), g_bytes_ref(bytes));
    return bytes;
}

static bool record_exists(void *data, const char *path)
{
    Recorder *recorder = data;
    g_hash_table_add(recorder->entry->present, g_strdup(path));
    return slip_files_exists(recorder->below, path);
}

static char *canonicalize(void *data, const char *path)
{
    return slip_files_resolve(((Recorder *)data)->below, NULL, path);
}

static SlipTypeCacheEntry *load_entry(const SlipDesign *design)
{
    static const SlipFilesMethods methods = {record_read, record_exists, canonicalize, NULL};
    SlipTypeCacheEntry *entry = g_atomic_rc_box_new(SlipTypeCacheEntry);
    entry->contents = slip_files_contents_new();
    entry->present = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    Recorder recorder = {design->files, entry};
    g_autoptr(SlipFiles) files = slip_files_new(&methods, &recorder);
    entry->types =
        slip_project_load_types(design->project, files, design->behaviours, design->problems);
    return entry;
}

static void entry_clear(void *data)
{
    SlipTypeCacheEntry *entry = data;
    slip_entity_types_free(entry->types);
    g_hash_table_unref(entry->contents);
    g_hash_table_unref(entry->present);
}

void slip_type_cache_release(SlipTypeCacheEntry *entry)
{
    g_atomic_rc_box_release_full(entry, entry_clear);
}

static gboolean has_changed(void *path, void *before, void *files)
{
    g_autoptr(GBytes) now = slip_files_read(files, path, NULL);
    return !now || !g_bytes_equal(now, before);
}

static gboolean has_gone(void *path, void *unused, void *files)
{
    return !slip_files_exists(files, path);
}

static SlipTypeCacheEntry *find_entry(SlipTypeCache *cache, const char *key, SlipFiles *files)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&cache->lock);
    SlipTypeCacheEntry *entry = cache->entry;
    bool is_valid = entry && g_str_equal(cache->key, key) &&
                    !g_hash_table_find(entry->contents, has_changed, files) &&
                    !g_hash_table_find(entry->present, has_gone, files);
    return is_valid ? g_atomic_rc_box_acquire(entry) : NULL;
}

static void keep_entry(SlipTypeCache *cache, const char *key, SlipTypeCacheEntry *entry)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&cache->lock);
    g_clear_pointer(&cache->entry, slip_type_cache_release);
    g_free(cache->key);
    cache->entry = g_atomic_rc_box_acquire(entry);
    cache->key = g_strdup(key);
}

SlipEntityTypes *slip_type_cache_load(SlipTypeCache *cache, const SlipDesign *design,
                                      SlipTypeCacheEntry **entry)
{
    const SlipProject *project = design->project;
    g_autofree char *key = g_strdup_printf("%d\n%s\n%s", project->rules_version,
                                           project->path ? project->path : "", project->entities);
    *entry = cache ? find_entry(cache, key, design->files) : NULL;
    if (*entry)
        return (*entry)->types;

    /* Types with problems are loaded every time, so that every design lists those. */
    guint known = design->problems->len;
    *entry = load_entry(design);
    if (cache && design->problems->len == known)
        keep_entry(cache, key, *entry);
    return (*entry)->types;
}

SlipTypeCache *slip_type_cache_new(void)
{
    SlipTypeCache *cache = g_atomic_rc_box_new0(SlipTypeCache);
    g_mutex_init(&cache->lock);
    return cache;
}

SlipTypeCache *slip_type_cache_ref(SlipTypeCache *cache)
{
    return g_atomic_rc_box_acquire(cache);
}

static void cache_clear(void *data)
{
    SlipTypeCache *cache = data;
    g_clear_pointer(&cache->entry, slip_type_cache_release);
    g_free(cache->key);
    g_mutex_clear(&cache->lock);
}

void slip_type_cache_unref(SlipTypeCache *cache)
{
    g_atomic_rc_box_release_full(cache, cache_clear);
}
