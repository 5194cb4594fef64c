#include "ui/widgets/file_chooser.h"

#include "base/files.h"
#include "base/i18n.h"
#include "ui/widgets/question.h"

typedef struct {
    GtkFileChooserNative *chooser;
    GtkWidget *owner;
    SlipFileChosen chosen;
    GStrv suffixes; /* of which a file to be saved needs one; or NULL */
    char *path;     /* that waits for leave to be replaced */
} Question;

/* A widget has one question open at a time, and takes it along when it goes. */
#define QUESTION_KEY "slip-file-question"

static void question_free(void *data)
{
    Question *question = data;
    gtk_native_dialog_destroy(GTK_NATIVE_DIALOG(question->chooser));
    g_object_unref(question->chooser);
    g_strfreev(question->suffixes);
    g_free(question->path);
    g_free(question);
}

static void finish(GtkWidget *owner, bool accepted)
{
    Question *question = g_object_steal_data(G_OBJECT(owner), QUESTION_KEY);
    if (accepted)
        question->chosen(question->path, owner);
    question_free(question);
}

static void on_replace_response(GtkWidget *owner, const char *response)
{
    finish(owner, g_str_equal(response, "replace"));
}

static void ask_to_replace(Question *question)
{
    g_autofree char *name = g_filename_display_basename(question->path);
    g_autofree char *body = g_strdup_printf(_("A file named “%s” is already there."), name);
    AdwMessageDialog *dialog = slip_question_new(question->owner, _("Replace the File?"), body);
    slip_question_add(dialog, "replace", _("_Replace"), ADW_RESPONSE_DESTRUCTIVE);
    g_signal_connect_object(dialog, "response", G_CALLBACK(on_replace_response), question->owner,
                            G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
}

static bool needs_suffix(const Question *question, const char *path)
{
    for (char **suffix = question->suffixes; suffix && *suffix; suffix++) {
        g_autofree char *extension = g_strconcat(".", *suffix, NULL);
        if (slip_path_has_extension(path, extension))
            return false;
    }
    return question->suffixes != NULL;
}

static void on_response(GtkFileChooser *chooser, int response, Question *question)
{
    g_autoptr(GFile) file = gtk_file_chooser_get_file(chooser);
    const char *path = file ? g_file_peek_path(file) : NULL;
    if (response != GTK_RESPONSE_ACCEPT || !path) {
        finish(question->owner, false);
        return;
    }

    /* The chooser has only asked about replacing the name as it was typed. */
    bool extended = needs_suffix(question, path);
    question->path =
        extended ? g_strconcat(path, ".", question->suffixes[0], NULL) : g_strdup(path);
    if (extended && g_file_test(question->path, G_FILE_TEST_EXISTS))
        ask_to_replace(question);
    else
        finish(question->owner, true);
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
    bool saves = request->action == GTK_FILE_CHOOSER_ACTION_SAVE;
    Question *question = g_new(Question, 1);
    *question = (Question){
        .chooser = gtk_file_chooser_native_new(request->title, window, request->action,
                                               request->accept_label, NULL),
        .owner = owner,
        .chosen = chosen,
        .suffixes = saves ? g_strdupv((char **)request->suffixes) : NULL,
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
