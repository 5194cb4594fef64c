#include "ui/widgets/keyboard.h"

#include <linux/input-event-codes.h>
#include <stdbool.h>

/* X11 and Wayland both number keys as the kernel does, plus this. */
#define CODE_OFFSET 8

static const struct {
    guint first;
    const char *keys;
} us_rows[] = {
    {KEY_1, "1234567890"},
    {KEY_Q, "qwertyuiop"},
    {KEY_A, "asdfghjkl"},
    {KEY_Z, "zxcvbnm"},
};

guint slip_key_at_position(guint code)
{
    for (size_t i = 0; i < G_N_ELEMENTS(us_rows); i++) {
        guint first = us_rows[i].first + CODE_OFFSET;
        if (code >= first && code < first + strlen(us_rows[i].keys))
            return gdk_unicode_to_keyval(us_rows[i].keys[code - first]);
    }
    return 0;
}

guint slip_key_for_shortcuts(guint key, guint code, GdkModifierType modifiers)
{
    guint us_key = slip_key_at_position(code);
    if (us_key >= GDK_KEY_0 && us_key <= GDK_KEY_9)
        return modifiers & GDK_SHIFT_MASK ? key : us_key;
    /* AZERTY has its minus on the 6, so the key in the US position stands in for it. */
    if (code == KEY_MINUS + CODE_OFFSET && key == GDK_KEY_parenright)
        return GDK_KEY_minus;

    gunichar character = gdk_keyval_to_unicode(key);
    bool is_other_script =
        g_unichar_isalpha(character) && g_unichar_get_script(character) != G_UNICODE_SCRIPT_LATIN;
    return us_key && is_other_script ? us_key : key;
}

static bool run_shortcut_in(GListModel *shortcuts, GtkWidget *widget, GtkShortcutTrigger *pressed)
{
    for (guint i = 0; i < g_list_model_get_n_items(shortcuts); i++) {
        g_autoptr(GtkShortcut) shortcut = g_list_model_get_item(shortcuts, i);
        if (gtk_shortcut_trigger_equal(gtk_shortcut_get_trigger(shortcut), pressed) &&
            gtk_shortcut_action_activate(gtk_shortcut_get_action(shortcut),
                                         GTK_SHORTCUT_ACTION_EXCLUSIVE, widget,
                                         gtk_shortcut_get_arguments(shortcut)))
            return true;
    }
    return false;
}

static bool run_shortcut_of(GtkWidget *widget, GtkShortcutTrigger *pressed)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_SHORTCUT_CONTROLLER(controller) &&
            run_shortcut_in(G_LIST_MODEL(controller), widget, pressed))
            return true;
    }
    return false;
}

/* No widget wanted the key as it is, so each is asked again, from the focus outwards. GTK does the
 * like by itself only for letters, and only when a Latin layout is set up beside the other. */
static gboolean on_key_pressed(GtkWidget *window, guint key, guint code, GdkModifierType modifiers)
{
    guint meant = slip_key_for_shortcuts(key, code, modifiers);
    if (meant == key)
        return GDK_EVENT_PROPAGATE;

    g_autoptr(GtkShortcutTrigger) pressed =
        gtk_keyval_trigger_new(meant, modifiers & gtk_accelerator_get_default_mod_mask());
    GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(window));
    for (GtkWidget *widget = focus ? focus : window; widget; widget = gtk_widget_get_parent(widget))
        if (run_shortcut_of(widget, pressed))
            return GDK_EVENT_STOP;
    return GDK_EVENT_PROPAGATE;
}

static void add_controller(GtkWindow *window)
{
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), window);
    gtk_widget_add_controller(GTK_WIDGET(window), keys);
}

static void on_windows_changed(GListModel *windows, guint position, guint removed, guint added)
{
    for (guint i = position; i < position + added; i++) {
        g_autoptr(GtkWindow) window = g_list_model_get_item(windows, i);
        add_controller(window);
    }
}

void slip_keyboard_install(GtkWindow *window)
{
    static gulong watcher;
    /* The controller that is added last has the first go. */
    add_controller(window);
    if (!watcher)
        watcher = g_signal_connect(gtk_window_get_toplevels(), "items-changed",
                                   G_CALLBACK(on_windows_changed), NULL);
}
