#include "ui/dialogs/unpack_dialog.h"

#include "core/document/level_files.h"
#include "pack/pack.h"
#include "sim/sim.h"
#include "ui/dialogs/dialog.h"
#include "ui/dialogs/folder_picker.h"

G_DECLARE_FINAL_TYPE(SlipUnpackDialog, slip_unpack_dialog, SLIP, UNPACK_DIALOG, SlipDialog)

struct _SlipUnpackDialog {
    SlipDialog parent_instance;
    SlipFolderPicker *picker;
    GtkBox *summary;
    char *pack, *folder;
    GError *error; /* of the last attempt */
};

G_DEFINE_FINAL_TYPE(SlipUnpackDialog, slip_unpack_dialog, SLIP_TYPE_DIALOG)

static void unpack(void *dialog, GCancellable *cancellable)
{
    SlipUnpackDialog *self = dialog;
    slip_pack_unpack(self->pack, self->folder, slip_behaviour_schemas(), &self->error);
}

static void on_unpacked(void *dialog)
{
    SlipUnpackDialog *self = dialog;
    if (self->error) {
        slip_dialog_show_error(self, self->error);
        g_clear_error(&self->error);
        return;
    }
    gtk_window_destroy(GTK_WINDOW(self));
    slip_context_open(slip_dialog_context(self), self->folder);
}

static bool start(SlipDialog *dialog, GError **error)
{
    SlipUnpackDialog *self = SLIP_UNPACK_DIALOG(dialog);
    g_free(self->folder);
    self->folder = slip_folder_picker_folder(self->picker);
    slip_dialog_work(self, unpack, on_unpacked);
    return false;
}

static void add_credit(GtkBox *summary, char *text)
{
    gtk_box_append(summary, slip_label_limit_lines(slip_hint_new(text), 3));
    g_free(text);
}

static void summarise(GtkBox *summary, const SlipProject *project, const char *name)
{
    guint count = project->levels->len;
    g_autofree char *text = g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, "This pack has %u level. Unpack it into a project to edit it.",
                    "This pack has %u levels. Unpack it into a project to edit them.", count),
        count);
    GtkWidget *title = slip_title_new(*project->title ? project->title : name);
    gtk_label_set_max_width_chars(GTK_LABEL(title), 1);
    gtk_box_append(summary, title);
    gtk_box_append(summary, slip_wrapping_label_new(text));
    if (*project->author)
        add_credit(summary, g_strdup_printf(_("Author: %s"), project->author));
    if (*project->license)
        add_credit(summary, g_strdup_printf(_("Licence: %s"), project->license));
}

static void slip_unpack_dialog_finalize(GObject *object)
{
    SlipUnpackDialog *self = SLIP_UNPACK_DIALOG(object);
    g_clear_error(&self->error);
    g_free(self->folder);
    g_free(self->pack);
    G_OBJECT_CLASS(slip_unpack_dialog_parent_class)->finalize(object);
}

static void slip_unpack_dialog_class_init(SlipUnpackDialogClass *class)
{
    G_OBJECT_CLASS(class)->finalize = slip_unpack_dialog_finalize;
    SLIP_DIALOG_CLASS(class)->accept = start;
    g_type_ensure(SLIP_TYPE_FOLDER_PICKER);
    slip_template_set(class, "dialogs/unpack_dialog.ui");
    SLIP_BIND_CHILDREN(class, SlipUnpackDialog, picker, summary);
}

static void slip_unpack_dialog_init(SlipUnpackDialog *self)
{
    slip_template_init(self);
}

void slip_unpack_dialog_present(GtkWindow *parent, SlipContext *context, const char *pack)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(SlipProject) project = NULL;
    g_autoptr(SlipFiles) files = slip_pack_open(pack, &project, &error);
    if (!files) {
        slip_context_report(context, _("Could Not Open the Pack"), error);
        return;
    }

    SlipUnpackDialog *self = slip_dialog_new(slip_unpack_dialog_get_type(), parent, context,
                                             _("Unpack Level Pack"), _("_Unpack"));
    g_autofree char *name = slip_path_stem(pack);
    g_autofree char *location = g_path_get_dirname(pack);
    self->pack = g_strdup(pack);
    summarise(self->summary, project, name);
    slip_dialog_present(self, NULL);
    slip_folder_picker_ask(self->picker, _("Name of the Folder"), name, location);
}
