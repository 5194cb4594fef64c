#include "ui/dialogs/new_project_dialog.h"

#include "game/new_project.h"
#include "ui/context/subject_pictures.h"
#include "ui/dialogs/dialog.h"
#include "ui/dialogs/folder_picker.h"

#define PICTURE_SIDE 48

/* The entity types on each template's card. */
static const char *const platformer_cast[] = {"player", "coin", "drill", NULL};
static const char *const shooter_cast[] = {"scout", "ship", "brute", NULL};

G_DECLARE_FINAL_TYPE(SlipNewProjectDialog, slip_new_project_dialog, SLIP, NEW_PROJECT_DIALOG,
                     SlipDialog)

struct _SlipNewProjectDialog {
    SlipDialog parent_instance;
    GtkToggleButton *shooter;
    GtkBox *platformer_pictures, *shooter_pictures;
    SlipFolderPicker *picker;
};

G_DEFINE_FINAL_TYPE(SlipNewProjectDialog, slip_new_project_dialog, SLIP_TYPE_DIALOG)

static bool create(SlipDialog *dialog, GError **error)
{
    SlipNewProjectDialog *self = SLIP_NEW_PROJECT_DIALOG(dialog);
    bool shooter = gtk_toggle_button_get_active(self->shooter);
    g_autofree char *title = slip_folder_picker_name(self->picker);
    g_autofree char *folder = slip_folder_picker_folder(self->picker);
    if (!slip_project_create(folder, shooter ? SLIP_MODE_SHOOTER : SLIP_MODE_PLATFORMER, title,
                             error))
        return false;
    slip_context_open(slip_dialog_context(self), folder);
    return true;
}

static void slip_new_project_dialog_class_init(SlipNewProjectDialogClass *class)
{
    SLIP_DIALOG_CLASS(class)->accept = create;
    g_type_ensure(SLIP_TYPE_FOLDER_PICKER);
    slip_template_set(class, "dialogs/new_project_dialog.ui");
    SLIP_BIND_CHILDREN(class, SlipNewProjectDialog, shooter, platformer_pictures, shooter_pictures,
                       picker);
}

static void slip_new_project_dialog_init(SlipNewProjectDialog *self)
{
    slip_template_init(self);
}

static void add_pictures(GtkBox *box, SlipContext *context, const char *const *types)
{
    for (; *types; types++)
        gtk_box_append(box, slip_entity_picture_new(context, *types, PICTURE_SIDE));
}

void slip_new_project_dialog_present(GtkWindow *parent, SlipContext *context)
{
    SlipNewProjectDialog *self = slip_dialog_new(slip_new_project_dialog_get_type(), parent,
                                                 context, _("New Project"), _("C_reate"));
    add_pictures(self->platformer_pictures, context, platformer_cast);
    add_pictures(self->shooter_pictures, context, shooter_cast);
    slip_dialog_present(self, NULL);

    const char *documents = g_get_user_special_dir(G_USER_DIRECTORY_DOCUMENTS);
    slip_folder_picker_ask(self->picker, _("Title"), _("My Game"),
                           documents ? documents : g_get_home_dir());
}
