/* The name of an entity type, layout, tag or class: typed, or chosen from those that exist. */
#include "ui/widgets/fields/field_editor.h"

#include "base/text.h"
#include "ui/widgets/list.h"
#include "ui/widgets/widgets.h"

#define LIST_HEIGHT 320

static void on_name_activated(SlipList *list, guint index, SlipFieldRow *row)
{
    g_autofree char *name = g_strdup(slip_list_key(list, index));
    gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_ancestor(GTK_WIDGET(list), GTK_TYPE_POPOVER)));
    slip_field_row_enter(row, name);
}

/* The names are asked for each time, because they change as the level is edited. */
static void create_popup(GtkMenuButton *button, void *data)
{
    SlipFieldRow *row = data;
    SlipList *list = g_object_new(SLIP_TYPE_LIST, "label", row->field.label, NULL);
    g_object_set(adw_bin_get_child(ADW_BIN(list)), "max-content-height", LIST_HEIGHT,
                 "propagate-natural-height", true, "propagate-natural-width", true, NULL);
    g_signal_connect(list, "activated", G_CALLBACK(on_name_activated), row);

    GtkWidget *placeholder = gtk_label_new(_("There are none yet. Type a name."));
    gtk_widget_set_css_classes(placeholder,
                               (const char *[]){"caption", "dim-label", "padded", NULL});
    gtk_list_box_set_placeholder(slip_list_box(list), placeholder);

    int current = -1;
    g_auto(GStrv) names = row->owner->list_names(row, row->data);
    for (int i = 0; names && names[i]; i++) {
        slip_list_add(list, (SlipListEntry){.text = names[i]});
        if (slip_name_equal(names[i], row->text))
            current = i;
    }
    slip_list_finish(list);
    gtk_list_box_select_row(slip_list_box(list), slip_list_row(list, current));

    GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", list, NULL);
    gtk_widget_add_css_class(popover, "menu");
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
