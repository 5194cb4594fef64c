#include "ui/dialogs/folder_picker.h"

#include "base/i18n.h"
#include "ui/widgets/file_chooser.h"
#include "ui/widgets/template.h"
#include "ui/widgets/widgets.h"

#include <string.h>

struct _SlipFolderPicker {
    AdwPreferencesGroup parent_instance;
    char *location;
    GtkWidget *name, *folder_row;
};

G_DEFINE_FINAL_TYPE(SlipFolderPicker, slip_folder_picker, ADW_TYPE_PREFERENCES_GROUP)

char *slip_folder_picker_name(SlipFolderPicker *self)
{
    return g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->name))));
}

/* Never hidden, and never outside the location. */
char *slip_folder_picker_folder(SlipFolderPicker *self)
{
    g_autofree char *name = g_strdelimit(slip_folder_picker_name(self), "/\\:\n\r\t", '-');
    memset(name, '-', strspn(name, "."));
    return g_build_filename(self->location, name, NULL);
}

static void show_folder(SlipFolderPicker *self)
{
    g_autofree char *name = slip_folder_picker_name(self);
    g_autofree char *folder = slip_folder_picker_folder(self);
    g_autofree char *shown = g_filename_display_name(folder);
    g_autofree char *markup = g_markup_escape_text(shown, -1);
    adw_action_row_set_subtitle(ADW_ACTION_ROW(self->folder_row), markup);
    gtk_widget_action_set_enabled(GTK_WIDGET(gtk_widget_get_root(self->name)), "dialog.accept",
                                  *name != '\0');
}

static void on_location_chosen(const char *path, void *data)
{
    SlipFolderPicker *self = data;
    g_free(self->location);
    self->location = g_strdup(path);
    show_folder(self);
}

static void on_location_clicked(SlipFolderPicker *self)
{
    SlipFileRequest request = {
        .action = GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
        .title = _("Choose Where the Project Goes"),
        .accept_label = _("_Choose"),
        .folder = self->location,
    };
    slip_choose_file(self, &request, on_location_chosen);
}

void slip_folder_picker_ask(SlipFolderPicker *self, const char *label, const char *name,
                            const char *location)
{
    self->location = g_strdup(location);
    g_object_set(self->name, "title", label, "text", name, NULL);
    slip_widget_set_label(self->name, label);
    gtk_widget_grab_focus(self->name);
    gtk_editable_select_region(GTK_EDITABLE(self->name), 0, -1);
    show_folder(self);
}

static void slip_folder_picker_finalize(GObject *object)
{
    g_free(SLIP_FOLDER_PICKER(object)->location);
    G_OBJECT_CLASS(slip_folder_picker_parent_class)->finalize(object);
}

static void slip_folder_picker_class_init(SlipFolderPickerClass *class)
{
    G_OBJECT_CLASS(class)->finalize = slip_folder_picker_finalize;
    slip_template_set(class, "dialogs/folder_picker.ui");
    SLIP_BIND_CHILDREN(class, SlipFolderPicker, name, folder_row);
    SLIP_BIND_CALLBACKS(class, show_folder, on_location_clicked);
}

static void slip_folder_picker_init(SlipFolderPicker *self)
{
    slip_template_init(self);
}
