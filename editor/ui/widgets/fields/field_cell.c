#include "ui/widgets/fields/field_cell.h"

#include "ui/widgets/fields/field_editor.h"

SlipFieldRow *slip_field_cell_new(const SlipField *field, const SlipFieldOwner *owner, void *data,
                                  GtkBox *errors)
{
    SlipFieldRow *row = slip_field_row_new(field, SLIP_FIELD_STYLE_PLAIN, owner, data);
    gtk_widget_set_visible(gtk_widget_get_first_child(row->line), false);
    gtk_widget_set_visible(row->reset_button, false);

    /* The row may outlive `errors`. */
    g_object_set_data_full(G_OBJECT(row), "error-label", g_object_ref(row->error_label),
                           g_object_unref);
    gtk_widget_unparent(row->error_label);
    gtk_box_append(errors, row->error_label);
    return row;
}
