#include "ui/context/settings.h"

#include "core/editor.h"

#include <gtk/gtk.h>

#define FORMAT_VERSION 1
#define GROUP "Slipway"
#define MAX_RECENT 12
#define MAX_PIXELS 16384
#define BOTH_WAYS (G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE)
#define SAVE_DELAY 1000 /* milliseconds */

/* A setting whose greatest value is 1 is a boolean. */
static const struct {
    const char *key;
    int preset, max;
} table[] = {
    {"style", SLIP_STYLE_SYSTEM, SLIP_STYLE_DARK},
    {"right-click-erases", false, true},
    {"wheel-zooms", false, true},
    {"snap", SLIP_SNAP_HALF_TILES, SLIP_SNAP_TILES},
    {"grid", true, true},
    {"collision", false, true},
    {"labels", true, true},
    {"animate-tiles", true, true},
    {"highlight-layer", false, true},
    {"minimap", true, true},
    {"trail", true, true},
    {"jump-reach", false, true},
    {"invincible", false, true},
    {"play-place", SLIP_PLAY_FILLING, SLIP_PLAY_OWN_WINDOW},
    {"play-colliders", false, true},
    {"play-grid", false, true},
    {"play-battlefield", false, true},
    {"play-pools", false, true},
    {"play-states", true, true},
    {"play-tick-time", false, true},
    {"drawer", false, true},
    {"left-panels", true, true},
    {"right-panels", true, true},
    {"maximized", false, true},
    {"window-width", 1280, MAX_PIXELS},
    {"window-height", 720, MAX_PIXELS},
    {"left-width", 216, MAX_PIXELS},
    {"right-width", 296, MAX_PIXELS},
    {"levels-height", 220, MAX_PIXELS},
    {"palette-height", 320, MAX_PIXELS},
};

struct _SlipSettings {
    GObject parent_instance;
    char *path;
    GKeyFile *file; /* also holds the keys of a later Slipway */
    int values[G_N_ELEMENTS(table)];
    guint save_timeout;
};

G_DEFINE_FINAL_TYPE(SlipSettings, slip_settings, G_TYPE_OBJECT)

static bool is_boolean(size_t index)
{
    return table[index].max == 1;
}

static size_t index_of(const char *key)
{
    for (size_t i = 0; i < G_N_ELEMENTS(table); i++)
        if (g_str_equal(table[i].key, key))
            return i;
    g_assert_not_reached();
}

void slip_settings_flush(SlipSettings *self)
{
    if (!self->save_timeout)
        return;
    g_clear_handle_id(&self->save_timeout, g_source_remove);

    g_key_file_set_integer(self->file, GROUP, "version", FORMAT_VERSION);
    g_autofree char *folder = g_path_get_dirname(self->path);
    g_mkdir_with_parents(folder, 0700);
    /* Under a read-only home, settings last until the editor closes. */
    g_key_file_save_to_file(self->file, self->path, NULL);
}

static void queue_save(SlipSettings *self)
{
    if (!self->save_timeout)
        self->save_timeout =
            g_timeout_add_once(SAVE_DELAY, (GSourceOnceFunc)slip_settings_flush, self);
}

int slip_settings_get(SlipSettings *self, const char *key)
{
    return self->values[index_of(key)];
}

void slip_settings_set(SlipSettings *self, const char *key, int value)
{
    size_t index = index_of(key);
    value = CLAMP(value, 0, table[index].max);
    if (self->values[index] == value)
        return;

    self->values[index] = value;
    if (is_boolean(index))
        g_key_file_set_boolean(self->file, GROUP, key, value);
    else
        g_key_file_set_integer(self->file, GROUP, key, value);
    queue_save(self);
    g_object_notify(G_OBJECT(self), key);
}

/* Weston 10 gives a window that is maximized before its first frame a size of 0 × 0, and then ends
 * the program for drawing any other. So this waits for a frame to have been shown. */
static gboolean bind_maximized(GtkWidget *window, GdkFrameClock *clock, void *settings)
{
    GdkFrameTimings *last =
        gdk_frame_clock_get_timings(clock, gdk_frame_clock_get_frame_counter(clock) - 1);
    if (!last || gtk_widget_get_width(window) == 0)
        return G_SOURCE_CONTINUE;
    g_object_bind_property(settings, "maximized", window, "maximized", BOTH_WAYS);
    return G_SOURCE_REMOVE;
}

void slip_settings_bind(SlipSettings *self, const char *key, void *object, const char *property)
{
    if (g_str_equal(key, "maximized"))
        gtk_widget_add_tick_callback(object, bind_maximized, g_object_ref(self), g_object_unref);
    else
        g_object_bind_property(self, key, object, property, BOTH_WAYS);
}

/* The file holds URIs, because a path need not be UTF-8. */
GStrv slip_settings_recent(SlipSettings *self)
{
    g_auto(GStrv) uris = g_key_file_get_string_list(self->file, GROUP, "recent", NULL, NULL);
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    for (size_t i = 0; uris && uris[i] && i < MAX_RECENT; i++) {
        g_autofree char *path = g_filename_from_uri(uris[i], NULL, NULL);
        if (path)
            g_strv_builder_add(paths, path);
    }
    return g_strv_builder_end(paths);
}

void slip_settings_add_recent(SlipSettings *self, const char *path)
{
    g_auto(GStrv) before = slip_settings_recent(self);
    g_autoptr(GPtrArray) uris = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(uris, g_filename_to_uri(path, NULL, NULL));
    for (char **other = before; *other && uris->len < MAX_RECENT; other++)
        if (!g_str_equal(*other, path))
            g_ptr_array_add(uris, g_filename_to_uri(*other, NULL, NULL));

    g_key_file_set_string_list(self->file, GROUP, "recent", (const char **)uris->pdata, uris->len);
    queue_save(self);
}

static void slip_settings_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    int stored = SLIP_SETTINGS(object)->values[id - 1];
    if (is_boolean(id - 1))
        g_value_set_boolean(value, stored);
    else
        g_value_set_int(value, stored);
}

static void slip_settings_set_property(GObject *object, guint id, const GValue *value,
                                       GParamSpec *spec)
{
    slip_settings_set(SLIP_SETTINGS(object), spec->name,
                      is_boolean(id - 1) ? g_value_get_boolean(value) : g_value_get_int(value));
}

static void slip_settings_finalize(GObject *object)
{
    SlipSettings *self = SLIP_SETTINGS(object);
    slip_settings_flush(self);
    g_key_file_unref(self->file);
    g_free(self->path);
    G_OBJECT_CLASS(slip_settings_parent_class)->finalize(object);
}

static void slip_settings_class_init(SlipSettingsClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = slip_settings_get_property;
    object_class->set_property = slip_settings_set_property;
    object_class->finalize = slip_settings_finalize;

    GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;
    for (size_t i = 0; i < G_N_ELEMENTS(table); i++) {
        GParamSpec *spec =
            is_boolean(i) ? g_param_spec_boolean(table[i].key, NULL, NULL, table[i].preset, flags)
                          : g_param_spec_int(table[i].key, NULL, NULL, G_MININT, G_MAXINT,
                                             table[i].preset, flags);
        g_object_class_install_property(object_class, i + 1, spec);
    }
}

static void slip_settings_init(SlipSettings *self)
{
    self->path = g_build_filename(g_get_user_config_dir(), "slipway", "settings.ini", NULL);
    self->file = g_key_file_new();
}

SlipSettings *slip_settings_load(void)
{
    SlipSettings *self = g_object_new(SLIP_TYPE_SETTINGS, NULL);
    g_key_file_load_from_file(self->file, self->path, G_KEY_FILE_KEEP_COMMENTS, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(table); i++) {
        g_autoptr(GError) error = NULL;
        int value = is_boolean(i) ? g_key_file_get_boolean(self->file, GROUP, table[i].key, &error)
                                  : g_key_file_get_integer(self->file, GROUP, table[i].key, &error);
        self->values[i] = error || value < 0 || value > table[i].max ? table[i].preset : value;
    }
    return self;
}
