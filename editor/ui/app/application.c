#include "ui/app/application.h"

#include "core/document/store.h"
#include "ui/commands/commands.h"

struct _SlipApplication {
    AdwApplication parent_instance;
    SlipSettings *settings;
};

G_DEFINE_FINAL_TYPE(SlipApplication, slip_application, ADW_TYPE_APPLICATION)

static SlipWindow *find_window(SlipApplication *self)
{
    for (GList *window = gtk_application_get_windows(GTK_APPLICATION(self)); window;
         window = window->next)
        if (SLIP_IS_WINDOW(window->data))
            return window->data;
    return NULL;
}

SlipWindow *slip_application_present(SlipApplication *self)
{
    SlipWindow *window = find_window(self);
    if (!window) {
        window = slip_window_new(GTK_APPLICATION(self), self->settings);
        slip_actions_install(window);
    }
    gtk_window_present(GTK_WINDOW(window));
    return window;
}

void slip_application_quit_now(SlipApplication *self)
{
    SlipWindow *window = find_window(self);
    if (window) {
        SlipStore *store = slip_context_store(slip_window_context(window));
        slip_window_finish_editing(window);
        slip_store_flush_drafts(store);
        slip_store_leave_drafts(store);
    }
    g_application_quit(G_APPLICATION(self));
}

/* For the desktop's own Quit item. */
static void on_quit(GSimpleAction *action, GVariant *parameter, void *data)
{
    SlipWindow *window = find_window(data);
    if (window)
        gtk_window_close(GTK_WINDOW(window));
}

static void apply_style(SlipApplication *self)
{
    static const AdwColorScheme schemes[] = {
        [SLIP_STYLE_SYSTEM] = ADW_COLOR_SCHEME_DEFAULT,
        [SLIP_STYLE_LIGHT] = ADW_COLOR_SCHEME_FORCE_LIGHT,
        [SLIP_STYLE_DARK] = ADW_COLOR_SCHEME_FORCE_DARK,
    };
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                       schemes[slip_settings_get(self->settings, "style")]);
}

static void slip_application_startup(GApplication *application)
{
    SlipApplication *self = SLIP_APPLICATION(application);
    G_APPLICATION_CLASS(slip_application_parent_class)->startup(application);
    slip_commands_register(slip_command_groups);
    gtk_window_set_default_icon_name(SLIP_APPLICATION_ID);

    self->settings = slip_settings_load();
    slip_follow(self, self->settings, "notify::style", apply_style);
    apply_style(self);
}

static void slip_application_shutdown(GApplication *application)
{
    slip_settings_flush(SLIP_APPLICATION(application)->settings);
    G_APPLICATION_CLASS(slip_application_parent_class)->shutdown(application);
}

static void slip_application_activate(GApplication *application)
{
    slip_application_present(SLIP_APPLICATION(application));
}

static void slip_application_open(GApplication *application, GFile **files, int count,
                                  const char *hint)
{
    SlipWindow *window = slip_application_present(SLIP_APPLICATION(application));
    for (int i = 0; i < count; i++)
        slip_window_take_file(window, files[i]);
}

static void slip_application_finalize(GObject *object)
{
    g_clear_object(&SLIP_APPLICATION(object)->settings);
    G_OBJECT_CLASS(slip_application_parent_class)->finalize(object);
}

static void slip_application_class_init(SlipApplicationClass *class)
{
    GApplicationClass *application_class = G_APPLICATION_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = slip_application_finalize;
    application_class->startup = slip_application_startup;
    application_class->shutdown = slip_application_shutdown;
    application_class->activate = slip_application_activate;
    application_class->open = slip_application_open;
}

static void slip_application_init(SlipApplication *self)
{
    static const GActionEntry actions[] = {{.name = "quit", .activate = on_quit}};
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
}

SlipApplication *slip_application_new(GApplicationFlags flags)
{
    return g_object_new(SLIP_TYPE_APPLICATION, "application-id", SLIP_APPLICATION_ID, "flags",
                        flags | G_APPLICATION_HANDLES_OPEN, NULL);
}
