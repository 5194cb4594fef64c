#include "ui/dialogs/dialog.h"

#include "core/base/job.h"
#include "ui/widgets/fields/field_row.h"
#include "ui/widgets/widgets.h"

typedef struct {
    SlipContext *context;
    GtkWidget *box, *header, *error_label, *cancel_button, *accept_button;
    SlipJob *job; /* whose task is the dialog itself */
    void (*work)(void *dialog, GCancellable *cancellable);
    void (*done)(void *dialog);
} SlipDialogPrivate;

G_DEFINE_TYPE_WITH_PRIVATE(SlipDialog, slip_dialog, ADW_TYPE_WINDOW)

static SlipDialogPrivate *private_of(void *dialog)
{
    return slip_dialog_get_instance_private(SLIP_DIALOG(dialog));
}

void slip_dialog_show_error(void *dialog, const GError *error)
{
    GtkWidget *label = private_of(dialog)->error_label;
    gtk_label_set_text(GTK_LABEL(label), error ? error->message : "");
    gtk_widget_set_visible(label, error != NULL);
}

static void accept_dialog(GtkWidget *widget, const char *action, GVariant *parameter)
{
    /* Accepting may open a level, which closes the dialog. */
    g_autoptr(SlipDialog) dialog = g_object_ref(SLIP_DIALOG(widget));
    g_autoptr(GError) error = NULL;
    if (SLIP_DIALOG_GET_CLASS(dialog)->accept(dialog, &error))
        gtk_window_destroy(GTK_WINDOW(dialog));
    else
        slip_dialog_show_error(dialog, error);
}

static void set_busy(void *dialog, bool busy)
{
    gtk_widget_action_set_enabled(dialog, "dialog.accept", !busy);
    gtk_widget_set_cursor_from_name(dialog, busy ? "progress" : NULL);
}

static void run_work(void *dialog, GCancellable *cancellable)
{
    private_of(dialog)->work(dialog, cancellable);
}

static void finish_work(void *dialog, void *task)
{
    set_busy(dialog, false);
    private_of(dialog)->done(dialog);
}

void slip_dialog_work(void *dialog, void (*work)(void *dialog, GCancellable *cancellable),
                      void (*done)(void *dialog))
{
    SlipDialogPrivate *self = private_of(dialog);
    self->work = work;
    self->done = done;
    set_busy(dialog, true);
    slip_job_start(self->job);
}

void slip_dialog_conclude(void *dialog)
{
    SlipDialogPrivate *self = private_of(dialog);
    gtk_widget_set_visible(self->cancel_button, false);
    gtk_button_set_label(GTK_BUTTON(self->accept_button), _("_Close"));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(self->accept_button), "window.close");
    gtk_widget_grab_focus(self->accept_button);
}

GtkWidget *slip_dialog_page_new(int spacing)
{
    GtkWidget *page = gtk_box_new(GTK_ORIENTATION_VERTICAL, spacing);
    gtk_widget_add_css_class(page, "dialog-page");
    return page;
}

static void undo(GtkWidget *dialog, const char *action, GVariant *parameter)
{
    slip_document_undo(slip_context_document(slip_dialog_context(dialog)));
}

static void redo(GtkWidget *dialog, const char *action, GVariant *parameter)
{
    slip_document_redo(slip_context_document(slip_dialog_context(dialog)));
}

static gboolean on_close_request(GtkWindow *window)
{
    slip_field_row_confirm_focused(window);
    return GDK_EVENT_PROPAGATE;
}

static void add_buttons(SlipDialog *dialog, const char *accept_label)
{
    AdwHeaderBar *header = slip_dialog_header(dialog);
    GtkWidget *cancel = gtk_button_new_with_mnemonic(_("_Cancel"));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(cancel), "window.close");
    GtkWidget *button = gtk_button_new_with_mnemonic(accept_label);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "dialog.accept");
    gtk_widget_add_css_class(button, "suggested-action");

    adw_header_bar_set_show_start_title_buttons(header, false);
    adw_header_bar_set_show_end_title_buttons(header, false);
    adw_header_bar_pack_start(header, cancel);
    adw_header_bar_pack_end(header, button);
    gtk_window_set_default_widget(GTK_WINDOW(dialog), button);
    gtk_window_set_resizable(GTK_WINDOW(dialog), false);
    private_of(dialog)->cancel_button = cancel;
    private_of(dialog)->accept_button = button;
}

void *slip_dialog_new(GType type, GtkWindow *parent, SlipContext *context, const char *title,
                      const char *accept_label)
{
    SlipDialog *dialog = g_object_new(type, "transient-for", parent, "modal", true,
                                      "destroy-with-parent", true, "title", title, NULL);
    private_of(dialog)->context = g_object_ref(context);
    g_signal_connect_object(context, "switched", G_CALLBACK(gtk_window_destroy), dialog,
                            G_CONNECT_SWAPPED);
    if (accept_label)
        add_buttons(dialog, accept_label);
    gtk_widget_action_set_enabled(GTK_WIDGET(dialog), "dialog.undo", !accept_label);
    gtk_widget_action_set_enabled(GTK_WIDGET(dialog), "dialog.redo", !accept_label);
    return dialog;
}

SlipContext *slip_dialog_context(void *dialog)
{
    return private_of(dialog)->context;
}

AdwHeaderBar *slip_dialog_header(void *dialog)
{
    return ADW_HEADER_BAR(private_of(dialog)->header);
}

static void follow_history(void *dialog)
{
    SlipDocument *document = slip_context_document(slip_dialog_context(dialog));
    guint position = slip_document_position(document);
    gtk_widget_action_set_enabled(dialog, "dialog.undo", position > 0);
    gtk_widget_action_set_enabled(dialog, "dialog.redo",
                                  position < slip_document_step_count(document));
}

void slip_dialog_offer_undo(void *dialog)
{
    g_signal_connect_object(slip_dialog_context(dialog), "document-changed",
                            G_CALLBACK(follow_history), dialog, G_CONNECT_SWAPPED);
    follow_history(dialog);
    AdwHeaderBar *header = slip_dialog_header(dialog);
    adw_header_bar_pack_start(
        header, slip_action_button_new("edit-undo-symbolic", _("Undo"), "dialog.undo"));
    adw_header_bar_pack_start(
        header, slip_action_button_new("edit-redo-symbolic", _("Redo"), "dialog.redo"));
}

void slip_dialog_present(void *dialog, GtkWidget *content)
{
    SlipDialogPrivate *self = private_of(dialog);
    gtk_widget_set_vexpand(content, true);
    gtk_box_insert_child_after(GTK_BOX(self->box), content, self->header);
    gtk_window_present(dialog);
    if (!slip_widget_holds_focus(content))
        gtk_widget_child_focus(content, GTK_DIR_TAB_FORWARD);
}

static void slip_dialog_finalize(GObject *object)
{
    slip_job_free(private_of(object)->job);
    g_object_unref(private_of(object)->context);
    G_OBJECT_CLASS(slip_dialog_parent_class)->finalize(object);
}

static void slip_dialog_class_init(SlipDialogClass *class)
{
    G_OBJECT_CLASS(class)->finalize = slip_dialog_finalize;
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_DIALOG);
    gtk_widget_class_install_action(widget, "dialog.accept", NULL, accept_dialog);
    gtk_widget_class_install_action(widget, "dialog.undo", NULL, undo);
    gtk_widget_class_install_action(widget, "dialog.redo", NULL, redo);

    gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_z, GDK_CONTROL_MASK, "dialog.undo", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_y, GDK_CONTROL_MASK, "dialog.redo", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK,
                                        "dialog.redo", NULL);
}

static void slip_dialog_init(SlipDialog *dialog)
{
    SlipDialogPrivate *self = private_of(dialog);
    self->header = adw_header_bar_new();
    self->error_label = slip_wrapping_label_new("");
    g_object_set(self->error_label, "visible", false, "margin-start", 18, "margin-end", 18,
                 "margin-top", 10, "margin-bottom", 12, NULL);
    gtk_widget_add_css_class(self->error_label, "error");
    gtk_widget_set_name(self->error_label, "dialog-error");

    self->box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(self->box), self->header);
    gtk_box_append(GTK_BOX(self->box), self->error_label);
    adw_window_set_content(ADW_WINDOW(dialog), self->box);
    g_signal_connect(dialog, "close-request", G_CALLBACK(on_close_request), NULL);

    static const SlipJobSteps steps = {g_object_ref, run_work, finish_work, g_object_unref};
    self->job = slip_job_new(&steps, dialog);
    g_signal_connect_swapped(dialog, "unrealize", G_CALLBACK(slip_job_cancel), self->job);
}
