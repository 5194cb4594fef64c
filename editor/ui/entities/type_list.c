#include "base/text.h"
#include "ui/context/subject_pictures.h"
#include "ui/entities/parts.h"
#include "ui/widgets/widgets.h"

#define PICTURE_SIDE 24

typedef struct {
    SlipTypeWork *work;
    GtkListBox *rows;
    GPtrArray *names; /* of the rows: the project's own types, and then the built-in ones */
    guint first_built_in;
} List;

static void list_free(void *data)
{
    g_ptr_array_unref(((List *)data)->names);
    g_free(data);
}

static void on_row_selected(List *list, GtkListBoxRow *row)
{
    if (row && !slip_panel_is_refreshing(list->work->panel))
        slip_type_work_choose(list->work, list->names->pdata[gtk_list_box_row_get_index(row)]);
}

static void set_header(GtkListBoxRow *row, GtkListBoxRow *before, void *data)
{
    guint index = gtk_list_box_row_get_index(row);
    guint first_built_in = ((List *)data)->first_built_in;
    GtkWidget *header = NULL;
    if (index == 0 || index == first_built_in) {
        header = slip_heading_new(index == first_built_in ? _("Built In") : _("This Project"));
        gtk_widget_set_margin_start(header, 12);
    }
    gtk_list_box_row_set_header(row, header);
}

static void add_row(List *list, const char *name)
{
    SlipContext *context = slip_panel_context(list->work->panel);
    GtkWidget *label = slip_label_new(name);
    gtk_widget_set_hexpand(label, true);
    GtkWidget *badge = gtk_image_new_from_icon_name("document-edit-symbolic");
    gtk_widget_add_css_class(badge, "row-badge");
    slip_widget_set_label_and_tooltip(badge, _("Changed in This Project"));

    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "spacing", 8, "margin-start", 4, NULL);
    gtk_box_append(GTK_BOX(box), slip_entity_picture_new(context, name, PICTURE_SIDE));
    gtk_box_append(GTK_BOX(box), label);
    gtk_box_append(GTK_BOX(box), badge);
    slip_list_box_add(list->rows, box, name);
}

static void append_names(GPtrArray *names, const SlipEntityTypes *types, bool built_in)
{
    for (guint i = 0; i < types->types->len; i++) {
        const SlipEntityType *type = types->types->pdata[i];
        if (type->built_in == built_in)
            g_ptr_array_add(names, g_strdup(type->name));
    }
}

static void fill(List *list)
{
    const SlipEntityTypes *types = slip_context_types(slip_panel_context(list->work->panel));
    g_autoptr(GPtrArray) before = list->names;
    list->names = g_ptr_array_new_with_free_func(g_free);
    append_names(list->names, types, false);
    list->first_built_in = list->names->len;
    append_names(list->names, types, true);

    guint same = 0;
    while (same < MIN(before->len, list->names->len) &&
           g_str_equal(before->pdata[same], list->names->pdata[same]))
        same++;
    slip_list_box_truncate(list->rows, same);
    for (guint i = same; i < list->names->len; i++)
        add_row(list, list->names->pdata[i]);
}

void slip_type_list_show(GtkWidget *widget)
{
    List *list = slip_part_state(widget);
    fill(list);
    for (guint i = 0; i < list->names->len; i++) {
        const char *name = list->names->pdata[i];
        GtkWidget *box = gtk_list_box_row_get_child(gtk_list_box_get_row_at_index(list->rows, i));
        gtk_widget_queue_draw(gtk_widget_get_first_child(box));
        gtk_widget_set_visible(gtk_widget_get_last_child(box),
                               i >= list->first_built_in &&
                                   slip_entity_file_find(list->work->file, name));
        if (slip_name_equal(name, list->work->name))
            slip_list_box_choose(list->rows, i);
    }
}

GtkWidget *slip_type_list_new(SlipTypeWork *work)
{
    List *list = g_new0(List, 1);
    list->work = work;
    list->names = g_ptr_array_new();
    list->rows = GTK_LIST_BOX(slip_list_box_new(_("Entity Types")));
    gtk_list_box_set_selection_mode(list->rows, GTK_SELECTION_BROWSE);
    gtk_list_box_set_header_func(list->rows, set_header, list, NULL);
    g_signal_connect_swapped(list->rows, "row-selected", G_CALLBACK(on_row_selected), list);

    GtkWidget *scroller = slip_scroller_new(GTK_WIDGET(list->rows));
    gtk_widget_set_vexpand(scroller, true);
    gtk_widget_set_name(scroller, "type-list");
    slip_part_keep(scroller, list, list_free);
    return scroller;
}
