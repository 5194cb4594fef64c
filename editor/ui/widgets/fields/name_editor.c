/* The name of an entity type, layout, tag or class: typed, or chosen from those that exist. */
#include "ui/widgets/fields/field_editor.h"

#include "base/text.h"
#include "ui/widgets/widgets.h"

#define LIST_HEIGHT 320

static void on_name_activated(SlipFieldRow *row, GtkListBoxRow *item, GtkWidget *list)
{
    g_autofree char *name =
        g_strdup(gtk_label_get_text(GTK_LABEL(gtk_list_box_row_get_child(item))));
    gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_ancestor(list, GTK_TYPE_POPOVER)));
    slip_field_row_enter(row, name);
}

static GtkWidget *build_list(SlipFieldRow *row)
{
    GtkWidget *list = slip_list_box_new(row->field.label);
    GtkWidget *placeholder = slip_caption_new(_("There are none yet. Type a name."));
    gtk_label_set_ellipsize(GTK_LABEL(placeholder), PANGO_ELLIPSIZE_NONE);
    gtk_widget_add_css_class(placeholder, "padded");
    gtk_list_box_set_placeholder(GTK_LIST_BOX(list), placeholder);
    g_signal_connect_swapped(list, "row-activated", G_CALLBACK(on_name_activated), row);

    g_auto(GStrv) names = row->owner->list_names(row, row->data);
    for (char **name = names; name && *name; name++) {
        GtkWidget *label = slip_label_new(*name);
        gtk_label_set_max_width_chars(GTK_LABEL(label), 32);
        GtkWidget *item = slip_list_box_add(GTK_LIST_BOX(list), label, *name);
        if (slip_name_equal(*name, row->text))
            gtk_list_box_select_row(GTK_LIST_BOX(list), GTK_LIST_BOX_ROW(item));
    }
    return list;
}

/* The names are asked for each time, because they change as the level is edited. */
static void create_popup(GtkMenuButton *button, void *data)
{
    GtkWidget *scroller = slip_scroller_new(build_list(data));
    gtk_scrolled_window_set_max_content_height(GTK_SCROLLED_WINDOW(scroller), LIST_HEIGHT);
    gtk_scrolled_window_set_propagate_natural_height(GTK_SCROLLED_WINDOW(scroller), true);
    gtk_scrolled_window_set_propagate_natural_width(GTK_SCROLLED_WINDOW(scroller), true);

    GtkWidget *popover = gtk_popover_new();
    gtk_widget_add_css_class(popover, "menu");
    gtk_popover_set_child(GTK_POPOVER(popover), scroller);
    gtk_menu_button_set_popover(button, popover);
}

static GtkWidget *build(SlipFieldRow *row)
{
    GtkWidget *frame = slip_entry_editor_build(row);
    if (!row->owner->list_names)
        return frame;

    g_autofree char *name = g_strdup_printf(_("Choose %s"), row->field.label);
    GtkWidget *button = slip_menu_button_new("pan-down-symbolic", name, NULL);
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), create_popup, row, NULL);
    gtk_box_append(GTK_BOX(frame), button);
    return frame;
}

const SlipFieldEditor slip_name_editor = {.build = build, .show = slip_entry_editor_show};
