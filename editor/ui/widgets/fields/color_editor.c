/* A colour: typed as Tiled spells it, or chosen from a popover behind its swatch. */
#include "ui/widgets/fields/field_editor.h"

#include "map/image.h"
#include "ui/widgets/widgets.h"

#include <math.h>

static SlipColor shown_color(SlipFieldRow *row)
{
    SlipColor color = {0};
    slip_color_parse(row->text, &color);
    return color;
}

static void on_choose_clicked(SlipFieldRow *row, GtkWidget *button)
{
    GdkRGBA rgba;
    gtk_color_chooser_get_rgba(GTK_COLOR_CHOOSER(gtk_widget_get_prev_sibling(button)), &rgba);
    gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_ancestor(button, GTK_TYPE_POPOVER)));

    SlipColor color = {true, lroundf(rgba.red * 255), lroundf(rgba.green * 255),
                       lroundf(rgba.blue * 255), lroundf(rgba.alpha * 255)};
    char buffer[SLIP_COLOR_TEXT_SIZE];
    slip_field_row_enter(row, slip_color_format(buffer, color));
}

static void create_popup(GtkMenuButton *menu_button, void *data)
{
    SlipFieldRow *row = data;
    SlipColor color = shown_color(row);
    GdkRGBA rgba = color.is_set ? slip_color_to_rgba(color) : (GdkRGBA){0.2F, 0.5F, 0.9F, 1};
    GtkWidget *chooser = g_object_new(GTK_TYPE_COLOR_CHOOSER_WIDGET, "use-alpha", true, "rgba",
                                      &rgba, "show-editor", true, NULL);

    GtkWidget *button = gtk_button_new_with_mnemonic(_("_Use This Colour"));
    gtk_widget_add_css_class(button, "suggested-action");
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_choose_clicked), row);

    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    gtk_box_append(GTK_BOX(box), chooser);
    gtk_box_append(GTK_BOX(box), button);
    GtkWidget *popover = gtk_popover_new();
    gtk_popover_set_child(GTK_POPOVER(popover), box);
    gtk_menu_button_set_popover(menu_button, popover);
}

static GtkWidget *build(SlipFieldRow *row)
{
    g_autofree char *name = g_strdup_printf(_("Choose %s"), row->field.label);
    GtkWidget *button = slip_menu_button_new(NULL, name, NULL);
    row->detail = slip_swatch_new();
    gtk_menu_button_set_child(GTK_MENU_BUTTON(button), row->detail);
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), create_popup, row, NULL);

    GtkWidget *frame = slip_entry_editor_build(row);
    gtk_box_append(GTK_BOX(frame), button);
    return frame;
}

static void show(SlipFieldRow *row)
{
    slip_entry_editor_show(row);
    if (!row->mixed)
        gtk_entry_set_placeholder_text(GTK_ENTRY(row->control), C_("colour", "None"));
    slip_swatch_set_color(row->detail, shown_color(row));
}

static char *normalize(const char *text, GError **error)
{
    g_autofree char *trimmed = g_strstrip(g_strdup(text));
    SlipColor color;
    char buffer[SLIP_COLOR_TEXT_SIZE];
    if (slip_color_parse(trimmed, &color))
        return g_strdup(color.is_set ? slip_color_format(buffer, color) : "");
    slip_fail(error, SLIP_ERROR_VALUE, SLIP_NOWHERE,
              _("“%s” is not a colour. Write it as #rrggbb or #aarrggbb."), text);
    return NULL;
}

const SlipFieldEditor slip_color_editor = {build, show, normalize};
