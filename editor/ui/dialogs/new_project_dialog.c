#include "ui/dialogs/new_project_dialog.h"

#include "game/new_project.h"
#include "ui/dialogs/dialog.h"
#include "ui/file_chooser.h"
#include "ui/panels/parts/subject_pictures.h"
#include "ui/panels/parts/widgets.h"

#include <string.h>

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
    char *location; /* the folder that the project's folder goes in */
    GtkWidget *cards[G_N_ELEMENTS(templates)];
    GtkWidget *title, *location_row;
};

G_DEFINE_FINAL_TYPE(SlipNewProjectDialog, slip_new_project_dialog, SLIP_TYPE_DIALOG)

static char *typed_title(SlipNewProjectDialog *self)
{
    return g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->title))));
}

/* Named after the title, but never hidden, and never outside the location. */
static char *project_folder(SlipNewProjectDialog *self)
{
    g_autofree char *name = g_strdelimit(typed_title(self), "/\\:", '-');
    memset(name, '-', strspn(name, "."));
    return g_build_filename(self->location, name, NULL);
}

static void show_folder(SlipNewProjectDialog *self)
{
    g_autofree char *title = typed_title(self);
    g_autofree char *folder = project_folder(self);
    g_autofree char *name = g_filename_display_name(folder);
    g_autofree char *markup = g_markup_escape_text(name, -1);
    adw_action_row_set_subtitle(ADW_ACTION_ROW(self->location_row), markup);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "dialog.accept", *title != '\0');
}

static void on_location_chosen(const char *path, void *data)
{
    SlipNewProjectDialog *self = data;
    g_free(self->location);
    self->location = g_strdup(path);
    show_folder(self);
}

static void on_location_clicked(SlipNewProjectDialog *self)
{
    SlipFileRequest request = {
        .action = GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
        .title = _("Choose Where the Project Goes"),
        .accept_label = _("_Choose"),
        .folder = self->location,
    };
    slip_choose_file(self, &request, on_location_chosen);
}

static bool create(SlipDialog *dialog, GError **error)
{
    SlipNewProjectDialog *self = SLIP_NEW_PROJECT_DIALOG(dialog);
    bool shooter = gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->cards[SLIP_MODE_SHOOTER]));
    g_autofree char *title = typed_title(self);
    g_autofree char *folder = project_folder(self);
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
    GtkWidget *help = slip_hint_new(_(templates[mode].help));
    g_object_set(help, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);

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

static GtkWidget *build_settings(SlipNewProjectDialog *self)
{
    self->title = g_object_new(ADW_TYPE_ENTRY_ROW, "title", _("Title"), "text", _("My Game"),
                               "activates-default", true, NULL);
    slip_widget_set_label(self->title, _("Title"));
    g_signal_connect_swapped(self->title, "changed", G_CALLBACK(show_folder), self);

    GtkWidget *button = slip_icon_button_new("folder-open-symbolic", _("Choose Another Place"));
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_location_clicked), self);
    self->location_row = g_object_new(ADW_TYPE_ACTION_ROW, "title", _("Folder"), "subtitle-lines",
                                      2, "activatable-widget", button, NULL);
    adw_action_row_add_suffix(ADW_ACTION_ROW(self->location_row), button);

    GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    gtk_widget_add_css_class(list, "boxed-list");
    slip_widget_set_label(list, _("Project"));
    gtk_list_box_append(GTK_LIST_BOX(list), self->title);
    gtk_list_box_append(GTK_LIST_BOX(list), self->location_row);
    return list;
}

static void slip_new_project_dialog_finalize(GObject *object)
{
    g_free(SLIP_NEW_PROJECT_DIALOG(object)->location);
    G_OBJECT_CLASS(slip_new_project_dialog_parent_class)->finalize(object);
}

static void slip_new_project_dialog_class_init(SlipNewProjectDialogClass *class)
{
    G_OBJECT_CLASS(class)->finalize = slip_new_project_dialog_finalize;
    SLIP_DIALOG_CLASS(class)->accept = create;
}

static void slip_new_project_dialog_init(SlipNewProjectDialog *self)
{
    const char *documents = g_get_user_special_dir(G_USER_DIRECTORY_DOCUMENTS);
    self->location = g_strdup(documents ? documents : g_get_home_dir());
}

void slip_new_project_dialog_present(GtkWindow *parent, SlipContext *context)
{
    SlipNewProjectDialog *self = slip_dialog_new(slip_new_project_dialog_get_type(), parent,
                                                 context, _("New Project"), _("C_reate"));
    GtkWidget *cards = g_object_new(GTK_TYPE_BOX, "spacing", 12, "homogeneous", true, NULL);
    for (size_t mode = 0; mode < G_N_ELEMENTS(templates); mode++)
        gtk_box_append(GTK_BOX(cards), build_card(self, mode));

    GtkWidget *page = gtk_box_new(GTK_ORIENTATION_VERTICAL, 18);
    gtk_widget_add_css_class(page, "dialog-page");
    gtk_box_append(GTK_BOX(page), cards);
    gtk_box_append(GTK_BOX(page), build_settings(self));
    show_folder(self);
    gtk_window_set_default_size(GTK_WINDOW(self), 500, -1);
    slip_dialog_present(self, page);
    gtk_widget_grab_focus(self->title);
    gtk_editable_select_region(GTK_EDITABLE(self->title), 0, -1);
}
