#include "ui/dialogs/folder_picker.h"

#include "base/i18n.h"
#include "ui/widgets/file_chooser.h"
#include "ui/widgets/widgets.h"

#include <string.h>

struct _SlipFolderPicker {
    AdwBin parent_instance;
    char *location;
    GtkWidget *name, *folder_row;
};

G_DEFINE_FINAL_TYPE(SlipFolderPicker, slip_folder_picker, ADW_TYPE_BIN)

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

    GtkRoot *dialog = gtk_widget_get_root(GTK_WIDGET(self));
    if (dialog)
        gtk_widget_action_set_enabled(GTK_WIDGET(dialog), "dialog.accept", *name != '\0');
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

SlipFolderPicker *slip_folder_picker_new(const char *label, const char *name, const char *location)
{
    SlipFolderPicker *self = g_object_new(SLIP_TYPE_FOLDER_PICKER, NULL);
    self->location = g_strdup(location);
    self->name = g_object_new(ADW_TYPE_ENTRY_ROW, "title", label, "text", name, "activates-default",
                              true, NULL);
    slip_widget_set_label(self->name, label);
    g_signal_connect_swapped(self->name, "changed", G_CALLBACK(show_folder), self);

    GtkWidget *button = slip_icon_button_new("folder-open-symbolic", _("Choose Another Place"));
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_location_clicked), self);
    self->folder_row = g_object_new(ADW_TYPE_ACTION_ROW, "title", _("Folder"), "subtitle-lines", 2,
                                    "activatable-widget", button, NULL);
    adw_action_row_add_suffix(ADW_ACTION_ROW(self->folder_row), button);

    GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    gtk_widget_add_css_class(list, "boxed-list");
    slip_widget_set_label(list, _("Project"));
    gtk_list_box_append(GTK_LIST_BOX(list), self->name);
    gtk_list_box_append(GTK_LIST_BOX(list), self->folder_row);
    adw_bin_set_child(ADW_BIN(self), list);
    show_folder(self);
    return self;
}

static gboolean slip_folder_picker_grab_focus(GtkWidget *widget)
{
    GtkWidget *name = SLIP_FOLDER_PICKER(widget)->name;
    bool grabbed = gtk_widget_grab_focus(name);
    gtk_editable_select_region(GTK_EDITABLE(name), 0, -1);
    return grabbed;
}

static void slip_folder_picker_finalize(GObject *object)
{
    g_free(SLIP_FOLDER_PICKER(object)->location);
    G_OBJECT_CLASS(slip_folder_picker_parent_class)->finalize(object);
}

static void slip_folder_picker_class_init(SlipFolderPickerClass *class)
{
    G_OBJECT_CLASS(class)->finalize = slip_folder_picker_finalize;
    GTK_WIDGET_CLASS(class)->grab_focus = slip_folder_picker_grab_focus;
}

static void slip_folder_picker_init(SlipFolderPicker *self)
{
}
