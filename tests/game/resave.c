#include "resave.h"

#include "game/design.h"
#include "support/support.h"

/* The original goes before the copy is written, so that anything shared shows under a sanitizer. */
#define DEFINE_RESAVE(Type, prefix)                                                                \
    static GBytes *resave_##prefix(SlipFiles *files, const char *path, GError **error)             \
    {                                                                                              \
        g_autoptr(Type) original = slip_##prefix##_load(files, path, error);                       \
        if (!original)                                                                             \
            return NULL;                                                                           \
        g_autoptr(Type) copy = slip_##prefix##_copy(original);                                     \
        g_clear_pointer(&original, slip_##prefix##_free);                                          \
        return slip_##prefix##_write(copy);                                                        \
    }

DEFINE_RESAVE(SlipProject, project)
DEFINE_RESAVE(SlipEntityFile, entity_file)
DEFINE_RESAVE(SlipPoolsFile, pools_file)
DEFINE_RESAVE(SlipWaveFile, wave_file)
DEFINE_RESAVE(SlipLayouts, layouts)

static const struct {
    const char *name;
    GBytes *(*resave)(SlipFiles *files, const char *path, GError **error);
} formats[] = {
    {"slipway.json", resave_project},  {"entities.json", resave_entity_file},
    {"pools.json", resave_pools_file}, {"wave.json", resave_wave_file},
    {"layouts.xml", resave_layouts},
};

char *resave(const char *name, GBytes *bytes, GError **error)
{
    g_autofree char *path = g_strconcat("/", name, NULL);
    g_autoptr(GHashTable) contents = slip_files_contents_new();
    g_hash_table_insert(contents, g_strdup(path), g_bytes_ref(bytes));
    g_autoptr(SlipFiles) files = slip_files_new_overlay(contents, NULL);

    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        if (!g_str_equal(name, formats[i].name))
            continue;
        g_autoptr(GBytes) written = formats[i].resave(files, path, error);
        return written ? slip_test_text(written) : NULL;
    }
    g_assert_not_reached();
}

char *resave_text(const char *name, const char *text, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return resave(name, bytes, error);
}
