#include "ui/window/saving.h"

#include "ui/widgets/file_chooser.h"
#include "ui/widgets/question.h"

static void on_overwrite(SlipLevelPage *page)
{
    slip_document_keep_mine(slip_level_page_document(page));
    slip_save(page);
}

static void ask_to_overwrite(SlipLevelPage *page, const GError *conflict)
{
    AdwMessageDialog *question =
        slip_question_new(page, _("Overwrite the Changes Made Outside?"), conflict->message);
    slip_question_add(question, "save-as", _("Save _As…"), ADW_RESPONSE_DEFAULT);
    slip_question_add(question, "overwrite", _("_Overwrite"), ADW_RESPONSE_DESTRUCTIVE);
    g_signal_connect_object(question, "response::save-as", G_CALLBACK(slip_save_as), page,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(question, "response::overwrite", G_CALLBACK(on_overwrite), page,
                            G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(question));
}

static void explain_failure(SlipLevelPage *page, const GError *error)
{
    if (g_error_matches(error, SLIP_DOCUMENT_ERROR, SLIP_DOCUMENT_ERROR_CONFLICT))
        ask_to_overwrite(page, error);
    else
        slip_context_report(slip_level_page_context(page), _("Could Not Save the Level"), error);
}

bool slip_save(SlipLevelPage *page)
{
    g_autoptr(GError) error = NULL;
    if (slip_document_save(slip_level_page_document(page), &error))
        return true;
    explain_failure(page, error);
    return false;
}

static void on_level_path_chosen(const char *path, void *page)
{
    SlipDocument *document = slip_level_page_document(page);
    SlipDocument *open = slip_context_find_document(slip_level_page_context(page), path);
    g_autoptr(GError) error = NULL;
    if (open && open != document)
        slip_fail(&error, SLIP_ERROR_FILE, (SlipPlace){path, 0},
                  _("This level is open in another tab. Close that tab, or choose another name."));
    else
        slip_document_save_as(document, path, &error);
    if (error)
        explain_failure(page, error);
}

void slip_save_as(SlipLevelPage *page)
{
    g_autofree char *folder =
        g_path_get_dirname(slip_document_path(slip_level_page_document(page)));
    g_autofree char *name = slip_level_page_name(page);
    SlipFileRequest request = {
        .action = GTK_FILE_CHOOSER_ACTION_SAVE,
        .title = _("Save Level As"),
        .folder = folder,
        .name = name,
        .filter_name = _("Tiled Maps"),
        .suffixes = (const char *[]){"tmx", "tmj", "json", NULL},
    };
    slip_choose_file(page, &request, on_level_path_chosen);
}

typedef struct {
    GPtrArray *unsaved; /* SlipLevelPage */
    SlipClosingAnswer answer;
    void *data;
} Closing;

static void closing_free(void *data, GClosure *closure)
{
    Closing *closing = data;
    g_ptr_array_unref(closing->unsaved);
    g_free(closing);
}

static void on_closing_response(AdwMessageDialog *question, const char *response, Closing *closing)
{
    bool may_close = !g_str_equal(response, "cancel");
    for (guint i = 0; may_close && g_str_equal(response, "save") && i < closing->unsaved->len; i++)
        may_close = slip_save(closing->unsaved->pdata[i]);
    closing->answer(may_close, closing->data);
}

static char *describe_unsaved(GPtrArray *unsaved)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < unsaved->len; i++) {
        g_autofree char *name = slip_level_page_name(unsaved->pdata[i]);
        g_string_append_printf(names, "\n%s", name);
    }
    return g_strconcat(
        g_dngettext(GETTEXT_PACKAGE, "Changes to this level will be lost unless they are saved:",
                    "Changes to these levels will be lost unless they are saved:", unsaved->len),
        names->str, NULL);
}

void slip_confirm_closing(GPtrArray *pages, SlipClosingAnswer answer, void *data)
{
    g_autoptr(GPtrArray) unsaved = g_ptr_array_new();
    for (guint i = 0; i < pages->len; i++)
        if (slip_document_is_modified(slip_level_page_document(pages->pdata[i])))
            g_ptr_array_add(unsaved, pages->pdata[i]);
    if (unsaved->len == 0) {
        answer(true, data);
        return;
    }

    g_autofree char *body = describe_unsaved(unsaved);
    AdwMessageDialog *question = slip_question_new(unsaved->pdata[0], _("Save Changes?"), body);
    slip_question_add(question, "discard", _("_Discard"), ADW_RESPONSE_DESTRUCTIVE);
    slip_question_add(question, "save", _("_Save"), ADW_RESPONSE_SUGGESTED);

    Closing *closing = g_new(Closing, 1);
    *closing = (Closing){g_steal_pointer(&unsaved), answer, data};
    g_signal_connect_data(question, "response", G_CALLBACK(on_closing_response), closing,
                          closing_free, 0);
    gtk_window_present(GTK_WINDOW(question));
}
