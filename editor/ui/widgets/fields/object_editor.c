/* A reference to an object: its id can be typed, and it can be picked by clicking the object. */
#include "ui/widgets/fields/field_editor.h"

#include "base/text.h"
#include "ui/widgets/widgets.h"

static void on_pick_clicked(SlipFieldRow *row)
{
    row->owner->pick_object(row, row->data);
}

static GtkWidget *build(SlipFieldRow *row)
{
    GtkWidget *frame = slip_entry_editor_build(row);
    row->detail = slip_caption_new("");
    gtk_label_set_max_width_chars(GTK_LABEL(row->detail), 12);
    gtk_box_append(GTK_BOX(frame), row->detail);
    if (!row->owner->pick_object)
        return frame;

    g_autofree char *name = g_strdup_printf(_("Pick %s on the Map"), row->field.label);
    GtkWidget *button = slip_field_frame_button_new("find-location-symbolic", name);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_pick_clicked), row);
    gtk_box_append(GTK_BOX(frame), button);
    return frame;
}

static void show(SlipFieldRow *row)
{
    gint64 id = 0;
    bool is_id = slip_parse_integer(row->text, &id);
    slip_entry_editor_show(row);
    if (is_id && id == 0)
        gtk_editable_set_text(GTK_EDITABLE(row->control), "");
    if (!row->mixed)
        gtk_entry_set_placeholder_text(GTK_ENTRY(row->control), C_("object", "None"));

    bool described = id > 0 && row->owner->describe_object;
    g_autofree char *name = described ? row->owner->describe_object((guint32)id, row->data) : NULL;
    gtk_label_set_text(GTK_LABEL(row->detail), name ? name : _("Missing"));
    slip_widget_set_class(row->detail, "error", !name);
    gtk_widget_set_visible(row->detail, described);
}

const SlipFieldEditor slip_object_editor = {.build = build, .show = show};
