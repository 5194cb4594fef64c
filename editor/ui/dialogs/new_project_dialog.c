#include "ui/dialogs/new_project_dialog.h"

#include "game/new_project.h"
#include "ui/context/subject_pictures.h"
#include "ui/dialogs/dialog.h"
#include "ui/dialogs/folder_picker.h"
#include "ui/widgets/widgets.h"

#define PICTURE_SIDE 48

static const struct {
    const char *label, *help;
    const char *cast[3]; /* the entity types on its card */
} templates[] = {
    [SLIP_MODE_PLATFORMER] = {N_("Platformer"),
                              N_("Run, jump and ride boats to the goal."),
                              {"player", "coin", "drill"}},
    [SLIP_MODE_SHOOTER] = {N_("Shooter"),
                           N_("Fly through waves of enemies as the view scrolls."),
                           {"scout", "ship", "brute"}},
};

G_DECLARE_FINAL_TYPE(SlipNewProjectDialog, slip_new_project_dialog, SLIP, NEW_PROJECT_DIALOG,
                     SlipDialog)

struct _SlipNewProjectDialog {
    SlipDialog parent_instance;
    GtkWidget *cards[G_N_ELEMENTS(templates)];
    SlipFolderPicker *picker;
};

G_DEFINE_FINAL_TYPE(SlipNewProjectDialog, slip_new_project_dialog, SLIP_TYPE_DIALOG)

static bool create(SlipDialog *dialog, GError **error)
{
    SlipNewProjectDialog *self = SLIP_NEW_PROJECT_DIALOG(dialog);
    bool shooter = gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->cards[SLIP_MODE_SHOOTER]));
    g_autofree char *title = slip_folder_picker_name(self->picker);
    g_autofree char *folder = slip_folder_picker_folder(self->picker);
    if (!slip_project_create(folder, shooter ? SLIP_MODE_SHOOTER : SLIP_MODE_PLATFORMER, title,
                             error))
        return false;
    slip_context_open(slip_dialog_context(self), folder);
    return true;
}

static GtkWidget *build_card(SlipNewProjectDialog *self, SlipMode mode)
{
    GtkWidget *cast = g_object_new(GTK_TYPE_BOX, "spacing", 6, "halign", GTK_ALIGN_CENTER, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(templates[mode].cast); i++)
        gtk_box_append(GTK_BOX(cast),
                       slip_entity_picture_new(slip_dialog_context(self), templates[mode].cast[i],
                                               PICTURE_SIDE));
    GtkWidget *label = gtk_label_new(_(templates[mode].label));
    gtk_widget_add_css_class(label, "heading");
    GtkWidget *help = slip_label_centre(slip_hint_new(_(templates[mode].help)));

    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    gtk_box_append(GTK_BOX(box), cast);
    gtk_box_append(GTK_BOX(box), label);
    gtk_box_append(GTK_BOX(box), help);

    GtkWidget *card = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", box, "group", self->cards[0],
                                   "active", mode == SLIP_MODE_PLATFORMER, NULL);
    gtk_widget_add_css_class(card, "card");
    gtk_widget_add_css_class(card, "template-card");
    slip_widget_set_label(card, _(templates[mode].label));
    self->cards[mode] = card;
    return card;
}

static void slip_new_project_dialog_class_init(SlipNewProjectDialogClass *class)
{
    SLIP_DIALOG_CLASS(class)->accept = create;
}

static void slip_new_project_dialog_init(SlipNewProjectDialog *self)
{
}

void slip_new_project_dialog_present(GtkWindow *parent, SlipContext *context)
{
    SlipNewProjectDialog *self = slip_dialog_new(slip_new_project_dialog_get_type(), parent,
                                                 context, _("New Project"), _("C_reate"));
    GtkWidget *cards = g_object_new(GTK_TYPE_BOX, "spacing", 12, "homogeneous", true, NULL);
    for (size_t mode = 0; mode < G_N_ELEMENTS(templates); mode++)
        gtk_box_append(GTK_BOX(cards), build_card(self, mode));

    const char *documents = g_get_user_special_dir(G_USER_DIRECTORY_DOCUMENTS);
    self->picker =
        slip_folder_picker_new(_("Title"), _("My Game"), documents ? documents : g_get_home_dir());

    GtkWidget *page = slip_dialog_page_new(18);
    gtk_box_append(GTK_BOX(page), cards);
    gtk_box_append(GTK_BOX(page), GTK_WIDGET(self->picker));
    gtk_window_set_default_size(GTK_WINDOW(self), 500, -1);
    slip_dialog_present(self, page);
    gtk_widget_grab_focus(GTK_WIDGET(self->picker));
}
