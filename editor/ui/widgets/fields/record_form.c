#include "ui/widgets/fields/record_form.h"

#include "ui/widgets/widgets.h"

struct _SlipRecordForm {
    GtkBox parent_instance;
    void *record;
};

G_DEFINE_FINAL_TYPE(SlipRecordForm, slip_record_form, GTK_TYPE_BOX)

static bool apply(SlipFieldRow *row, const char *text, void *data, GError **error)
{
    SlipRecordForm *self = data;
    if (!slip_field_set(slip_field_row_field(row), self->record, text, SLIP_NOWHERE, error))
        return false;
    slip_field_row_show_record(row, self->record);
    g_signal_emit_by_name(self, "changed");
    return true;
}

SlipRecordForm *slip_record_form_new(const SlipSchema *schema, void *record, const char *color_key)
{
    static const SlipFieldOwner owner = {.apply = apply};
    SlipRecordForm *self =
        g_object_new(SLIP_TYPE_RECORD_FORM, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    self->record = record;

    for (size_t i = 0; i < schema->field_count; i++) {
        /* A row resets to what the record held when the form opened. */
        SlipField field = schema->fields[i];
        g_autofree char *original = slip_field_get(&field, record);
        field.preset = original;

        bool is_color = g_strcmp0(field.key, color_key) == 0;
        SlipFieldRow *row = slip_field_row_new(
            &field, is_color ? SLIP_FIELD_STYLE_COLOR : SLIP_FIELD_STYLE_PLAIN, &owner, self);
        slip_field_row_set_activates_default(row);
        gtk_box_append(GTK_BOX(self), GTK_WIDGET(row));
    }
    return self;
}

bool slip_record_form_confirm(SlipRecordForm *self)
{
    for (GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(self)); row;
         row = gtk_widget_get_next_sibling(row)) {
        if (!slip_field_row_confirm(SLIP_FIELD_ROW(row))) {
            gtk_widget_grab_focus(row);
            return false;
        }
    }
    return true;
}

static void slip_record_form_class_init(SlipRecordFormClass *class)
{
    slip_signal_new(class, "changed", G_TYPE_NONE);
}

static void slip_record_form_init(SlipRecordForm *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "roomy");
}
