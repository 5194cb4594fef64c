#include "ui/window/saving.h"

#include "core/document/saving.h"
#include "core/document/store.h"
#include "ui/widgets/file_chooser.h"
#include "ui/widgets/question.h"

#define MOST_NAMES 12

static void add_answer(AdwMessageDialog *question, const char *label,
                       AdwResponseAppearance appearance, void (*answer)(SlipLevelPage *page),
                       SlipLevelPage *page, const char *id)
{
    g_autofree char *signal = g_strconcat("response::", id, NULL);
    slip_question_add(question, id, label, appearance);
    slip_follow(page, question, signal, answer);
}

static const SlipOpenFile *troubled_file(SlipLevelPage *page)
{
    return slip_document_troubled_file(page->document);
}

/* The folder that has gone with the level in it, or NULL. */
static char *missing_folder(SlipLevelPage *page)
{
    const SlipOpenFile *file = troubled_file(page);
    return file && file->role == SLIP_FILE_LEVEL ? slip_open_file_missing_folder(file) : NULL;
}

static void on_folder_chosen(const char *path, void *page)
{
    SlipContext *context = SLIP_LEVEL_PAGE(page)->context;
    g_autofree char *missing = missing_folder(page);
    g_autoptr(GError) error = NULL;

    if (missing && !slip_store_follow_folder(slip_context_store(context), missing, path, &error))
        slip_context_report(context, _("Could Not Use That Folder"), error);
}

static void find_folder(SlipLevelPage *page)
{
    g_autofree char *missing = missing_folder(page);
    g_autofree char *parent = missing ? g_path_get_dirname(missing) : NULL;
    SlipFileRequest request = {
        .action = GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
        .title = _("Where Is the Folder Now?"),
        .folder = parent,
    };
    slip_choose_file(page, &request, on_folder_chosen);
}

static void save_anyway(SlipLevelPage *page)
{
    slip_document_keep_mine(page->document);
    slip_save(page);
}

void slip_take_theirs(SlipLevelPage *page)
{
    g_autoptr(GError) error = NULL;

    slip_level_page_focus(page);
    if (!slip_document_take_theirs(page->document, &error))
        slip_context_report(page->context, _("Could Not Reload the Level"), error);
}

void slip_keep_mine(SlipLevelPage *page)
{
    g_autofree char *missing = missing_folder(page);
    const SlipOpenFile *file = troubled_file(page);

    slip_level_page_focus(page);
    if (missing)
        find_folder(page);
    else if (file && file->disk_state == SLIP_DISK_GONE)
        slip_save(page);
    else
        slip_document_keep_mine(page->document);
}

void slip_trouble_labels(SlipLevelPage *page, const char **keep, const char **take)
{
    g_autofree char *missing = missing_folder(page);
    const SlipOpenFile *file = troubled_file(page);

    switch (file->disk_state) {
    case SLIP_DISK_AS_READ:
        *keep = _("_Keep It");
        *take = _("_Discard It");
        break;
    case SLIP_DISK_CHANGED:
        *keep = _("_Keep My Changes");
        *take = _("_Reload and Lose Them");
        break;
    case SLIP_DISK_BROKEN:
        *keep = _("_Keep My Copy");
        *take = NULL;
        break;
    case SLIP_DISK_GONE:
        *keep = missing ? _("_Find the Folder…") : _("_Save It Again");
        *take = file->role == SLIP_FILE_LEVEL ? NULL : _("_Discard It");
        break;
    }
}

static void ask_about_trouble(SlipLevelPage *page, const GError *error)
{
    const SlipOpenFile *file = troubled_file(page);
    bool is_level = file->role == SLIP_FILE_LEVEL;
    bool is_conflict = error->code == SLIP_SAVE_ERROR_CONFLICT;
    AdwMessageDialog *question = slip_question_new(
        page,
        is_conflict ? _("Overwrite the Changes Made Outside?") : _("Where Is the Folder Now?"),
        error->message);

    if (is_level)
        add_answer(question, _("Save _As…"), ADW_RESPONSE_DEFAULT, slip_save_as, page, "save-as");
    else if (file->disk_state != SLIP_DISK_BROKEN)
        add_answer(question, _("_Discard My Copy"), ADW_RESPONSE_DEFAULT, slip_take_theirs, page,
                   "discard");

    if (is_conflict)
        add_answer(question, _("_Overwrite"), ADW_RESPONSE_DESTRUCTIVE, save_anyway, page, "save");
    else
        add_answer(question, _("_Make It Again"), ADW_RESPONSE_DEFAULT, save_anyway, page, "save");
    if (is_level && !is_conflict)
        add_answer(question, _("_Find the Folder…"), ADW_RESPONSE_SUGGESTED, find_folder, page,
                   "find");
    gtk_window_present(GTK_WINDOW(question));
}

static void explain_failure(SlipLevelPage *page, const GError *error)
{
    if (error->domain == SLIP_SAVE_ERROR)
        ask_about_trouble(page, error);
    else
        slip_context_report(page->context, _("Could Not Save the Level"), error);
}

bool slip_save(SlipLevelPage *page)
{
    g_autoptr(GError) error = NULL;
    if (slip_document_save(page->document, &error))
        return true;
    explain_failure(page, error);
    return false;
}

bool slip_save_all(const GPtrArray *pages)
{
    SlipLevelPage *failed = NULL;

    for (guint i = pages->len; i > 0; i--) {
        if (!slip_document_save(SLIP_LEVEL_PAGE(pages->pdata[i - 1])->document, NULL))
            failed = pages->pdata[i - 1];
    }
    return !failed || slip_save(failed);
}

static void on_level_path_chosen(const char *path, void *page)
{
    g_autoptr(GError) error = NULL;
    if (!slip_document_save_as(SLIP_LEVEL_PAGE(page)->document, path, &error))
        explain_failure(page, error);
}

void slip_save_as(SlipLevelPage *page)
{
    g_autofree char *folder = g_path_get_dirname(slip_document_path(page->document));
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

static void leave_file(SlipLevelPage *page)
{
    slip_document_pass_obstacle(page->document, true);
}

static void take_back_too(SlipLevelPage *page)
{
    slip_document_pass_obstacle(page->document, false);
}

void slip_ask_about_obstacle(SlipLevelPage *page)
{
    g_autofree char *obstacle = slip_document_obstacle(page->document);
    AdwMessageDialog *question =
        slip_question_new(page, _("Take Back Other Work Too?"), obstacle ? obstacle : "");

    add_answer(question, _("_Leave That File"), ADW_RESPONSE_DEFAULT, leave_file, page, "leave");
    add_answer(question, _("_Take It Back"), ADW_RESPONSE_DESTRUCTIVE, take_back_too, page, "take");
    gtk_window_present(GTK_WINDOW(question));
}

typedef struct {
    GPtrArray *pages;
    SlipClosingAnswer answer;
    void *data;
} Closing;

static void closing_free(void *data, GClosure *closure)
{
    Closing *closing = data;
    g_ptr_array_unref(closing->pages);
    g_free(closing);
}

static void on_closing_response(AdwMessageDialog *question, const char *response, Closing *closing)
{
    closing->answer(g_str_equal(response, "save") ? slip_save_all(closing->pages)
                                                  : g_str_equal(response, "discard"),
                    closing->data);
}

static char *describe_unsaved(const GPtrArray *files)
{
    GString *text = g_string_new(
        g_dngettext(GETTEXT_PACKAGE, "Changes to this file will be lost unless they are saved:",
                    "Changes to these files will be lost unless they are saved:", files->len));

    for (guint i = 0; i < MIN(files->len, MOST_NAMES); i++) {
        g_autofree char *name =
            g_filename_display_basename(((const SlipOpenFile *)files->pdata[i])->path);
        g_string_append_printf(text, "\n%s", name);
    }
    return g_string_free(g_string_append(text, files->len > MOST_NAMES ? "\n…" : ""), FALSE);
}

void slip_confirm_closing(const GPtrArray *pages, SlipClosingAnswer answer, void *data)
{
    g_autoptr(GPtrArray) documents = g_ptr_array_new();
    for (guint i = 0; i < pages->len; i++)
        g_ptr_array_add(documents, SLIP_LEVEL_PAGE(pages->pdata[i])->document);
    if (pages->len > 0)
        slip_store_check_disk(slip_document_store(documents->pdata[0]));

    g_autoptr(GPtrArray) files =
        slip_documents_work_at_stake((SlipDocument **)documents->pdata, documents->len);
    if (files->len == 0) {
        answer(true, data);
        return;
    }

    g_autofree char *body = describe_unsaved(files);
    AdwMessageDialog *question = slip_question_new(pages->pdata[0], _("Save Changes?"), body);
    slip_question_add(question, "discard", _("_Discard"), ADW_RESPONSE_DESTRUCTIVE);
    slip_question_add(question, "save", _("_Save"), ADW_RESPONSE_SUGGESTED);

    Closing closing = {g_ptr_array_copy((GPtrArray *)pages, NULL, NULL), answer, data};
    g_signal_connect_data(question, "response", G_CALLBACK(on_closing_response),
                          g_memdup2(&closing, sizeof closing), closing_free, 0);
    gtk_window_present(GTK_WINDOW(question));
}
