#include "ui/widgets/question.h"

#include "base/i18n.h"

/* GTK 4.8 keeps a pointer to a parent that the answer destroys, and uses it as the dialog goes. */
static void forget_parent(GtkWindow *dialog)
{
    gtk_window_set_transient_for(dialog, NULL);
}

AdwMessageDialog *slip_question_new(void *widget, const char *heading, const char *body)
{
    /* The body often quotes a path, which need not be UTF-8. */
    g_autofree char *valid = g_utf8_make_valid(body, -1);
    AdwMessageDialog *question = ADW_MESSAGE_DIALOG(
        adw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(widget)), heading, valid));
    adw_message_dialog_add_response(question, "cancel", _("_Cancel"));
    adw_message_dialog_set_close_response(question, "cancel");
    adw_message_dialog_set_default_response(question, "cancel");
    g_signal_connect(question, "unrealize", G_CALLBACK(forget_parent), NULL);
    return question;
}

void slip_question_add(AdwMessageDialog *question, const char *response, const char *label,
                       AdwResponseAppearance appearance)
{
    adw_message_dialog_add_response(question, response, label);
    adw_message_dialog_set_response_appearance(question, response, appearance);
    if (appearance == ADW_RESPONSE_SUGGESTED)
        adw_message_dialog_set_default_response(question, response);
}
