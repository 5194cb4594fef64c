#include "ui/entities/parts.h"
#include "ui/widgets/widgets.h"

/* What a new drop starts as. */
#define USUAL_DROP "coin"

/* The key under which a row or a button keeps the index of its drop. */
#define INDEX "slip-drop"

typedef struct {
    SlipTypeWork *work;
    GtkWidget *rows, *add_button, *reset_button;
    guint count;
} Form;

static guint index_of(void *widget)
{
    return GPOINTER_TO_UINT(g_object_get_data(widget, INDEX));
}

static GArray *copy_drops(const SlipTypeWork *work)
{
    const SlipEntityType *type = slip_type_work_type(work);
    return type ? slip_drops_copy(type->drops) : slip_drops_new();
}

static bool apply(SlipFieldRow *row, const char *text, void *data, GError **error)
{
    SlipTypeWork *work = data;
    if (!slip_type_work_begin(work, error))
        return false;

    g_autoptr(GArray) drops = copy_drops(work);
    bool applied =
        index_of(row) >= drops->len ||
        (slip_field_set(slip_field_row_field(row), &g_array_index(drops, SlipDrop, index_of(row)),
                        text, SLIP_NOWHERE, error) &&
         slip_edit_set_type_drops(work->document, work->name, drops, error));
    slip_type_work_commit(work, row);
    return applied;
}

/* The button that asked may be about to go. */
static void store(Form *form, const GArray *drops)
{
    SlipTypeWork *work = form->work;
    g_autoptr(GError) error = NULL;
    gtk_widget_grab_focus(form->add_button);
    if (slip_type_work_type(work))
        slip_edit_set_type_drops(work->document, work->name, drops, &error);
    slip_type_work_report(work, error);
}

static void on_add_clicked(Form *form)
{
    g_autoptr(GArray) drops = copy_drops(form->work);
    SlipDrop drop = {.type = g_strdup(USUAL_DROP), .chance = 1};
    g_array_append_val(drops, drop);
    store(form, drops);
}

static void on_remove_clicked(Form *form, GtkWidget *button)
{
    g_autoptr(GArray) drops = copy_drops(form->work);
    if (index_of(button) < drops->len)
        store(form, g_array_remove_index(drops, index_of(button)));
}

static void on_reset_clicked(Form *form)
{
    store(form, NULL);
}

static void add_rows(Form *form, guint index)
{
    static const SlipFieldOwner owner = {.apply = apply, .list_names = slip_type_work_list_names};
    for (size_t i = 0; i < slip_drop_schema.field_count; i++) {
        const SlipField *field = &slip_drop_schema.fields[i];
        SlipFieldRow *row = slip_field_row_new(field, SLIP_FIELD_STYLE_PLAIN, &owner, form->work);
        g_autofree char *name = g_strdup_printf("drops.%u.%s", index, field->key);
        gtk_widget_set_name(GTK_WIDGET(row), name);
        g_object_set_data(G_OBJECT(row), INDEX, GUINT_TO_POINTER(index));
        gtk_box_append(GTK_BOX(form->rows), GTK_WIDGET(row));
        if (i > 0)
            continue;

        GtkWidget *button = slip_icon_button_new("list-remove-symbolic", _("Remove Drop"));
        g_object_set_data(G_OBJECT(button), INDEX, GUINT_TO_POINTER(index));
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_remove_clicked), form);
        slip_field_row_set_suffix(row, button);
        gtk_widget_set_margin_top(GTK_WIDGET(row), index > 0 ? 8 : 0);
    }
}

void slip_drops_form_show(GtkWidget *widget)
{
    Form *form = slip_part_state(widget);
    const GArray *drops = slip_type_work_type(form->work)->drops;
    if (drops->len != form->count || form->work->is_another) {
        slip_box_empty(form->rows);
        for (form->count = 0; form->count < drops->len; form->count++)
            add_rows(form, form->count);
    }
    for (GtkWidget *row = gtk_widget_get_first_child(form->rows); row;
         row = gtk_widget_get_next_sibling(row))
        slip_field_row_show_record(SLIP_FIELD_ROW(row),
                                   &g_array_index(drops, SlipDrop, index_of(row)));

    const SlipTypeEntry *entry = slip_entity_file_find(form->work->file, form->work->name);
    gtk_widget_set_visible(form->reset_button, entry && entry->drops);
}

GtkWidget *slip_drops_form_new(SlipTypeWork *work)
{
    Form *form = g_new0(Form, 1);
    form->work = work;
    form->rows = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    form->add_button = slip_icon_button_new("list-add-symbolic", _("Add Drop"));
    form->reset_button = slip_icon_button_new("edit-undo-symbolic", _("Reset Drops"));
    g_signal_connect_swapped(form->add_button, "clicked", G_CALLBACK(on_add_clicked), form);
    g_signal_connect_swapped(form->reset_button, "clicked", G_CALLBACK(on_reset_clicked), form);

    GtkWidget *heading = slip_heading_new(_("Drops"));
    gtk_widget_set_hexpand(heading, true);
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
    gtk_widget_add_css_class(line, "type-buttons");
    gtk_box_append(GTK_BOX(line), heading);
    gtk_box_append(GTK_BOX(line), form->reset_button);
    gtk_box_append(GTK_BOX(line), form->add_button);

    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(box), line);
    gtk_box_append(GTK_BOX(box), form->rows);
    slip_part_keep(box, form, g_free);
    return box;
}
