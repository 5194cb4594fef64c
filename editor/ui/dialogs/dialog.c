#include "ui/dialogs/dialog.h"

#include "core/base/job.h"
#include "ui/widgets/fields/field_row.h"

typedef struct {
    SlipContext *context;
    GtkWidget *header, *history_buttons, *cancel_button, *accept_button, *error_label;
    AdwBin *body;
    GtkWidget *form; /* or NULL */
    void *record;    /* that the form edits */
    SlipJob *job;    /* whose task is the dialog itself */
    void (*work)(void *dialog, GCancellable *cancellable);
    void (*done)(void *dialog);
} SlipDialogPrivate;

static void buildable_init(GtkBuildableIface *buildable);

G_DEFINE_TYPE_WITH_CODE(SlipDialog, slip_dialog, ADW_TYPE_WINDOW,
                        G_ADD_PRIVATE(SlipDialog)
                            G_IMPLEMENT_INTERFACE(GTK_TYPE_BUILDABLE, buildable_init))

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

static bool apply(SlipFieldRow *row, const char *text, void *dialog, GError **error)
{
    void *record = private_of(dialog)->record;
    if (!slip_field_set(slip_field_row_field(row), record, text, SLIP_NOWHERE, error))
        return false;
    slip_field_row_show_record(row, record);
    if (SLIP_DIALOG_GET_CLASS(dialog)->form_changed)
        SLIP_DIALOG_GET_CLASS(dialog)->form_changed(dialog);
    return true;
}

void slip_dialog_set_form(void *dialog, GtkWidget *box, const SlipSchema *schema, void *record,
                          const char *color_key)
{
    static const SlipFieldOwner owner = {.apply = apply};
    private_of(dialog)->form = box;
    private_of(dialog)->record = record;
    gtk_widget_add_css_class(box, "roomy");
    for (size_t i = 0; i < schema->field_count; i++) {
        /* A row resets to what the record held when the form opened. */
        SlipField field = schema->fields[i];
        g_autofree char *original = slip_field_get(&field, record);
        field.preset = original;

        bool is_color = g_strcmp0(field.key, color_key) == 0;
        SlipFieldRow *row = slip_field_row_new(
            &field, is_color ? SLIP_FIELD_STYLE_COLOR : SLIP_FIELD_STYLE_PLAIN, &owner, dialog);
        slip_field_row_set_activates_default(row);
        gtk_box_append(GTK_BOX(box), GTK_WIDGET(row));
    }
}

static bool confirm_form(GtkWidget *form)
{
    for (void *row = gtk_widget_get_first_child(form); row;
         row = gtk_widget_get_next_sibling(row)) {
        if (!slip_field_row_confirm(row)) {
            gtk_widget_grab_focus(row);
            return false;
        }
    }
    return true;
}

static void accept_dialog(GtkWidget *widget, const char *action, GVariant *parameter)
{
    /* Accepting may open a level, which closes the dialog. */
    g_autoptr(SlipDialog) dialog = g_object_ref(SLIP_DIALOG(widget));
    g_autoptr(GError) error = NULL;
    GtkWidget *form = private_of(dialog)->form;
    if ((!form || confirm_form(form)) && SLIP_DIALOG_GET_CLASS(dialog)->accept(dialog, &error))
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

static void undo(GtkWidget *dialog, const char *action, GVariant *parameter)
{
    slip_document_undo(slip_dialog_document(dialog));
}

static void redo(GtkWidget *dialog, const char *action, GVariant *parameter)
{
    slip_document_redo(slip_dialog_document(dialog));
}

static void follow_history(void *dialog)
{
    SlipDocument *document = slip_dialog_document(dialog);
    bool has_history = document && !gtk_window_get_default_widget(dialog);
    gtk_widget_action_set_enabled(dialog, "dialog.undo",
                                  has_history && slip_document_position(document) > 0);
    gtk_widget_action_set_enabled(dialog, "dialog.redo",
                                  has_history && slip_document_position(document) <
                                                     slip_document_step_count(document));
}

static gboolean on_close_request(GtkWindow *window)
{
    slip_field_row_confirm_focused(window);
    return GDK_EVENT_PROPAGATE;
}

static void on_switched(GtkWindow *dialog)
{
    slip_field_row_revert_focused(dialog);
    follow_history(dialog);
    if (gtk_window_get_modal(dialog))
        gtk_window_destroy(dialog);
}

void *slip_dialog_new(GType type, GtkWindow *parent, SlipContext *context, const char *title,
                      const char *accept_label)
{
    GtkWindow *dialog = g_object_new(type, "transient-for", parent, "title", title, NULL);
    SlipDialogPrivate *self = private_of(dialog);
    self->context = g_object_ref(context);
    if (accept_label) {
        g_object_set(self->accept_button, "label", accept_label, "visible", true, NULL);
        g_object_set(dialog, "default-widget", self->accept_button, "resizable", false, NULL);
        g_object_set(self->header, "show-start-title-buttons", false, "show-end-title-buttons",
                     false, NULL);
        gtk_widget_set_visible(self->cancel_button, true);
    }
    g_signal_connect_object(context, "switched", G_CALLBACK(on_switched), dialog,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(context, "document-changed", G_CALLBACK(follow_history), dialog,
                            G_CONNECT_SWAPPED);
    follow_history(dialog);
    return dialog;
}

SlipContext *slip_dialog_context(void *dialog)
{
    return private_of(dialog)->context;
}

SlipDocument *slip_dialog_document(void *dialog)
{
    return slip_context_document(slip_dialog_context(dialog));
}

void slip_dialog_offer_undo(void *dialog)
{
    gtk_widget_set_visible(private_of(dialog)->history_buttons, true);
}

void slip_dialog_present(void *dialog, GtkWidget *content)
{
    AdwBin *body = private_of(dialog)->body;
    if (content)
        adw_bin_set_child(body, content);
    gtk_window_present(dialog);
    if (!slip_widget_holds_focus(GTK_WIDGET(body)))
        gtk_widget_child_focus(GTK_WIDGET(body), GTK_DIR_TAB_FORWARD);
}

static void add_child(GtkBuildable *dialog, GtkBuilder *builder, GObject *child, const char *type)
{
    if (g_strcmp0(type, "title") == 0)
        adw_header_bar_set_title_widget(ADW_HEADER_BAR(private_of(dialog)->header),
                                        GTK_WIDGET(child));
    else
        adw_bin_set_child(private_of(dialog)->body, GTK_WIDGET(child));
}

static void buildable_init(GtkBuildableIface *buildable)
{
    buildable->add_child = add_child;
}

static void slip_dialog_finalize(GObject *object)
{
    slip_job_free(private_of(object)->job);
    g_object_unref(private_of(object)->context);
    G_OBJECT_CLASS(slip_dialog_parent_class)->finalize(object);
}

static const SlipWidgetAction actions[] = {
    {"dialog.accept", NULL, accept_dialog},
    {"dialog.undo", NULL, undo},
    {"dialog.redo", NULL, redo},
    {0},
};

static void slip_dialog_class_init(SlipDialogClass *class)
{
    G_OBJECT_CLASS(class)->finalize = slip_dialog_finalize;
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_DIALOG);
    slip_install_actions(class, actions);

    gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_z, GDK_CONTROL_MASK, "dialog.undo", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_y, GDK_CONTROL_MASK, "dialog.redo", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK,
                                        "dialog.redo", NULL);

    slip_template_set(class, "dialogs/dialog.ui");
    SLIP_EACH(gtk_widget_class_bind_template_child_private, widget, SlipDialog, header,
              history_buttons, cancel_button, accept_button, error_label, body);
    SLIP_BIND_CALLBACKS(class, on_close_request);
}

static void slip_dialog_init(SlipDialog *dialog)
{
    static const SlipJobSteps steps = {g_object_ref, run_work, finish_work, g_object_unref};
    SlipJob *job = private_of(dialog)->job = slip_job_new(&steps, dialog);
    g_signal_connect_swapped(dialog, "unrealize", G_CALLBACK(slip_job_cancel), job);
    slip_template_init(dialog);
}
