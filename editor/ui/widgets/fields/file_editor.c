/* A reference to a file: typed, or chosen and then made relative to the file that holds it. */
#include "ui/widgets/fields/field_editor.h"

#include "base/files.h"
#include "ui/widgets/file_chooser.h"

static const char *holder_of(SlipFieldRow *row)
{
    return row->owner->holder ? row->owner->holder(row, row->data) : NULL;
}

static void on_file_chosen(const char *path, void *data)
{
    SlipFieldRow *row = data;
    const char *holder = holder_of(row);
    g_autofree char *reference = holder ? slip_path_reference(holder, path) : g_strdup(path);
    slip_field_row_enter(row, reference);
}

static void on_browse_clicked(SlipFieldRow *row)
{
    const char *holder = holder_of(row);
    g_autofree char *folder = holder ? g_path_get_dirname(holder) : NULL;
    SlipFileRequest request = {
        .action = GTK_FILE_CHOOSER_ACTION_OPEN,
        .title = row->field.label,
        .accept_label = _("_Choose"),
        .folder = folder,
    };
    slip_choose_file(row, &request, on_file_chosen);
}

static GtkWidget *build(SlipFieldRow *row)
{
    g_autofree char *name = g_strdup_printf(_("Browse for %s"), row->field.label);
    GtkWidget *button = slip_field_frame_button_new("document-open-symbolic", name);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_browse_clicked), row);

    GtkWidget *frame = slip_entry_editor_build(row);
    gtk_box_append(GTK_BOX(frame), button);
    return frame;
}

/* The end of a long path says more than its start, and the tooltip has all of it. */
static void show(SlipFieldRow *row)
{
    slip_entry_editor_show(row);
    gtk_editable_set_position(GTK_EDITABLE(row->control), -1);
    gtk_widget_set_tooltip_text(row->control, *row->text ? row->text : NULL);
}

const SlipFieldEditor slip_file_editor = {.build = build, .show = show};
