#include "ui/file_chooser.h"

#include "base/i18n.h"

typedef struct {
    GtkFileChooserNative *chooser;
    GtkWidget *owner;
    SlipFileChosen chosen;
} Question;

/* A widget has one question open at a time, and takes it along when it goes. */
#define QUESTION_KEY "slip-file-question"

static void question_free(void *data)
{
    Question *question = data;
    gtk_native_dialog_destroy(GTK_NATIVE_DIALOG(question->chooser));
    g_object_unref(question->chooser);
    g_free(question);
}

static void on_response(GtkFileChooser *chooser, int response, Question *question)
{
    g_autoptr(GFile) file = gtk_file_chooser_get_file(chooser);
    Question answered = *question;
    g_object_set_data(G_OBJECT(question->owner), QUESTION_KEY, NULL);
    if (response == GTK_RESPONSE_ACCEPT && file && g_file_peek_path(file))
        answered.chosen(g_file_peek_path(file), answered.owner);
}

static void add_filters(GtkFileChooser *chooser, const SlipFileRequest *request)
{
    g_autoptr(GtkFileFilter) wanted = gtk_file_filter_new();
    gtk_file_filter_set_name(wanted, request->filter_name);
    for (const char *const *suffix = request->suffixes; *suffix; suffix++)
        gtk_file_filter_add_suffix(wanted, *suffix);
    gtk_file_chooser_add_filter(chooser, wanted);

    g_autoptr(GtkFileFilter) everything = gtk_file_filter_new();
    gtk_file_filter_set_name(everything, _("All Files"));
    gtk_file_filter_add_pattern(everything, "*");
    gtk_file_chooser_add_filter(chooser, everything);
}

void slip_choose_file(void *owner, const SlipFileRequest *request, SlipFileChosen chosen)
{
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(owner));
    Question *question = g_new(Question, 1);
    *question = (Question){
        .chooser = gtk_file_chooser_native_new(request->title, window, request->action,
                                               request->accept_label, NULL),
        .owner = owner,
        .chosen = chosen,
    };
    g_object_set_data_full(owner, QUESTION_KEY, question, question_free);

    GtkFileChooser *chooser = GTK_FILE_CHOOSER(question->chooser);
    if (request->filter_name)
        add_filters(chooser, request);
    if (request->folder) {
        g_autoptr(GFile) folder = g_file_new_for_path(request->folder);
        gtk_file_chooser_set_current_folder(chooser, folder, NULL);
    }
    if (request->name)
        gtk_file_chooser_set_current_name(chooser, request->name);

    g_signal_connect(chooser, "response", G_CALLBACK(on_response), question);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), true);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}
