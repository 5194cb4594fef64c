#include "ui/window/saving.h"

#include "game/source.h"
#include "pack/pack.h"
#include "sim/sim.h"
#include "ui/file_chooser.h"
#include "ui/question.h"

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
    SlipSource *source;
    char *path;
} Export;

static void export_free(void *data)
{
    Export *export = data;
    slip_source_free(export->source);
    g_free(export->path);
    g_free(export);
}

static void write_pack(GTask *task, void *context, void *data, GCancellable *cancellable)
{
    Export *export = data;
    GError *error = NULL;
    g_autoptr(GBytes) pack = slip_pack_build(export->source->files, export->source->project,
                                             slip_behaviour_schemas(), &error);
    if (pack && slip_file_save(export->path, pack, &error))
        g_task_return_boolean(task, true);
    else
        g_task_return_error(task, error);
}

static char *describe_export(const Export *export)
{
    const SlipSource *source = export->source;
    g_autofree char *name = g_filename_display_basename(export->path);
    if (slip_project_find_level(source->project, source->files, source->level_path) < 0)
        return g_strdup_printf(
            _("Exported “%s” without this level, which its project does not list"), name);
    guint count = source->project->levels->len;
    return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "Exported %u level to “%s”",
                                       "Exported %u levels to “%s”", count),
                           count, name);
}

static void on_pack_written(GObject *context, GAsyncResult *result, void *application)
{
    g_autoptr(GError) error = NULL;
    if (g_task_propagate_boolean(G_TASK(result), &error)) {
        g_autofree char *text = describe_export(g_task_get_task_data(G_TASK(result)));
        slip_context_notify(SLIP_CONTEXT(context), text);
    } else {
        slip_context_report(SLIP_CONTEXT(context), _("Could Not Export the Pack"), error);
    }
    g_application_release(application);
}

static SlipSource *open_source(SlipLevelPage *page)
{
    SlipContext *context = slip_level_page_context(page);
    g_autoptr(SlipFiles) files = slip_context_snapshot(context);
    g_autoptr(GError) error = NULL;
    SlipSource *source =
        slip_source_open_in(files, slip_document_path(slip_level_page_document(page)), &error);
    if (!source)
        slip_context_report(context, _("Could Not Export the Pack"), error);
    return source;
}

static void on_pack_path_chosen(const char *path, void *page)
{
    SlipSource *source = open_source(page);
    if (!source)
        return;
    Export *export = g_new(Export, 1);
    *export = (Export){source, g_strdup(path)};

    /* The pack is finished even if the window closes first. */
    GtkApplication *application = gtk_window_get_application(GTK_WINDOW(gtk_widget_get_root(page)));
    g_application_hold(G_APPLICATION(application));
    g_autoptr(GTask) task =
        g_task_new(slip_level_page_context(page), NULL, on_pack_written, application);
    g_task_set_task_data(task, export, export_free);
    g_task_run_in_thread(task, write_pack);
}

/* Named after the project's folder, or else the level. */
static char *suggest_pack_name(const SlipSource *source, const char *folder)
{
    g_autofree char *stem =
        g_filename_display_basename(source->project->path ? folder : source->level_path);
    char *dot = strrchr(stem, '.');
    if (dot && !source->project->path)
        *dot = '\0';
    return g_strconcat(stem, SLIP_PACK_EXTENSION, NULL);
}

void slip_export_pack(SlipLevelPage *page)
{
    g_autoptr(SlipSource) source = open_source(page);
    if (!source)
        return;
    g_autofree char *folder =
        g_path_get_dirname(source->project->path ? source->project->path : source->level_path);
    g_autofree char *name = suggest_pack_name(source, folder);
    SlipFileRequest request = {
        .action = GTK_FILE_CHOOSER_ACTION_SAVE,
        .title = _("Export Level Pack"),
        .accept_label = _("_Export"),
        .folder = folder,
        .name = name,
        .filter_name = _("Level Packs"),
        .suffixes = (const char *[]){&SLIP_PACK_EXTENSION[1], NULL},
    };
    slip_choose_file(page, &request, on_pack_path_chosen);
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
