#include "ui/window/preferences.h"

#include "base/i18n.h"

struct _SlipPreferences {
    AdwPreferencesWindow parent_instance;
    GtkSwitch *right_click_erases, *wheel_zooms, *animate_tiles;
    AdwComboRow *style;
};

G_DEFINE_FINAL_TYPE(SlipPreferences, slip_preferences, ADW_TYPE_PREFERENCES_WINDOW)

static void slip_preferences_class_init(SlipPreferencesClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/slipway/Slipway/window/preferences.ui");
    gtk_widget_class_bind_template_child(widget_class, SlipPreferences, right_click_erases);
    gtk_widget_class_bind_template_child(widget_class, SlipPreferences, wheel_zooms);
    gtk_widget_class_bind_template_child(widget_class, SlipPreferences, animate_tiles);
    gtk_widget_class_bind_template_child(widget_class, SlipPreferences, style);
}

static void slip_preferences_init(SlipPreferences *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    const char *styles[] = {
        [SLIP_STYLE_SYSTEM] = _("Follow the Desktop"),
        [SLIP_STYLE_LIGHT] = _("Light"),
        [SLIP_STYLE_DARK] = _("Dark"),
        NULL,
    };
    g_autoptr(GtkStringList) model = gtk_string_list_new(styles);
    adw_combo_row_set_model(self->style, G_LIST_MODEL(model));
}

void slip_preferences_present(GtkWindow *parent, SlipSettings *settings)
{
    SlipPreferences *self = g_object_new(SLIP_TYPE_PREFERENCES, "transient-for", parent, NULL);
    slip_settings_bind(settings, "right-click-erases", self->right_click_erases, "active");
    slip_settings_bind(settings, "wheel-zooms", self->wheel_zooms, "active");
    slip_settings_bind(settings, "animate-tiles", self->animate_tiles, "active");
    slip_settings_bind(settings, "style", self->style, "selected");
    gtk_window_present(GTK_WINDOW(self));
}
