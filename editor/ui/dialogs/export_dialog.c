#include "ui/dialogs/export_dialog.h"

#include "core/document/level_files.h"
#include "pack/pack.h"
#include "publish/export.h"
#include "ui/dialogs/dialog.h"
#include "ui/dialogs/export/pack_levels.h"
#include "ui/widgets/fields/record_form.h"
#include "ui/widgets/file_chooser.h"
#include "ui/widgets/list.h"
#include "ui/widgets/problem_row.h"
#include "ui/widgets/template.h"

G_DECLARE_FINAL_TYPE(SlipExportDialog, slip_export_dialog, SLIP, EXPORT_DIALOG, SlipDialog)

struct _SlipExportDialog {
    SlipDialog parent_instance;
    SlipRecordForm *form;
    SlipPackLevels *levels;
    GtkStack *pages;
    GtkWidget *settings_page, *progress, *outcome_page, *icon;
    GtkLabel *heading, *summary;
    SlipList *problem_list;

    /* The exporting thread has these while it runs. */
    SlipProject *project;
    SlipFiles *files;
    char *pack;
    SlipProblems *problems;
    bool exported;

    GMutex progress_lock;
    double share;
    char *level; /* that is being checked, or NULL */
};

G_DEFINE_FINAL_TYPE(SlipExportDialog, slip_export_dialog, SLIP_TYPE_DIALOG)

static const char *const credit_keys[] = {"title", "author", "release", "license"};

static void note_progress(double share, const char *level_path, void *dialog)
{
    SlipExportDialog *self = dialog;
    g_mutex_lock(&self->progress_lock);
    g_free(self->level);
    self->level = level_path ? slip_path_stem(level_path) : NULL;
    self->share = share;
    g_mutex_unlock(&self->progress_lock);
}

static gboolean show_progress(GtkWidget *bar, GdkFrameClock *clock, void *dialog)
{
    SlipExportDialog *self = dialog;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->progress_lock);
    g_autofree char *text = self->level ? g_strdup_printf(_("Checking “%s”…"), self->level)
                                        : g_strdup(self->share > 0 ? _("Writing the pack…") : "");
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(bar), self->share);
    gtk_progress_bar_set_text(GTK_PROGRESS_BAR(bar), text);
    return gtk_widget_get_mapped(bar);
}

static void export(void *dialog, GCancellable *cancellable)
{
    SlipExportDialog *self = dialog;
    SlipExport request = {
        .files = self->files,
        .project = self->project,
        .path = self->pack,
        .progress = note_progress,
        .progress_data = self,
        .cancellable = cancellable,
    };
    self->exported = slip_export(&request, self->problems);
}

static char *summarize(const SlipExportDialog *self)
{
    guint errors = slip_problems_count(self->problems, SLIP_SEVERITY_ERROR);
    guint levels = self->project->levels->len;
    if (!self->exported)
        return g_strdup_printf(
            g_dngettext(GETTEXT_PACKAGE, "Nothing was written. Mend %u error and export again.",
                        "Nothing was written. Mend %u errors and export again.", errors),
            errors);
    g_autofree char *name = g_filename_display_basename(self->pack);
    return g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, "“%2$s” has %1$u level.", "“%2$s” has %1$u levels.", levels),
        levels, name);
}

static guint list_problems(SlipExportDialog *self)
{
    guint count = MIN(self->problems->len, SLIP_MOST_PROBLEM_ROWS);
    GtkListBox *box = slip_list_box(self->problem_list);
    gtk_list_box_set_selection_mode(box, GTK_SELECTION_NONE);
    slip_problems_put_errors_first(self->problems);
    for (guint i = 0; i < count; i++) {
        const SlipProblem *problem = self->problems->pdata[i];
        g_autofree char *place = slip_problem_describe_file(problem);
        gtk_list_box_row_set_activatable(
            slip_list_add(self->problem_list, (SlipListEntry){.text = problem->message}), false);
        slip_problem_row_show(box, i, problem, place);
    }
    return slip_list_finish(self->problem_list);
}

static void on_exported(void *dialog)
{
    SlipExportDialog *self = dialog;
    bool exported = self->exported;
    g_autofree char *summary = summarize(self);
    gtk_image_set_from_icon_name(GTK_IMAGE(self->icon),
                                 exported ? "slip-proven-symbolic" : "dialog-error-symbolic");
    gtk_widget_add_css_class(self->icon, exported ? "success" : "error");
    gtk_label_set_text(self->heading, exported ? _("Pack Exported") : _("Export Stopped"));
    gtk_label_set_text(self->summary, summary);
    if (list_problems(self) == 0) {
        gtk_widget_set_visible(GTK_WIDGET(self->problem_list), false);
        gtk_widget_set_valign(self->outcome_page, GTK_ALIGN_CENTER);
    }
    gtk_stack_set_visible_child(self->pages, self->outcome_page);
    slip_dialog_conclude(self);
}

/* Reads the file again, so that nothing else in it changes. */
static bool remember_credits(const SlipProject *project, GError **error)
{
    g_autoptr(SlipFiles) disk = slip_files_new_disk();
    g_autoptr(SlipProject) stored = slip_project_load(disk, project->path, error);
    if (!stored)
        return false;

    bool changed = false;
    for (size_t i = 0; i < G_N_ELEMENTS(credit_keys); i++) {
        const SlipField *field = slip_schema_find(&slip_project_schema, credit_keys[i]);
        g_autofree char *before = slip_field_get(field, stored);
        g_autofree char *after = slip_field_get(field, project);
        changed |= !g_str_equal(before, after);
        slip_field_set(field, stored, after, SLIP_NOWHERE, NULL);
    }
    g_autoptr(GBytes) bytes = slip_project_write(stored);
    return !changed || slip_file_save(project->path, bytes, error);
}

static void on_pack_chosen(const char *path, void *dialog)
{
    SlipExportDialog *self = dialog;
    g_autoptr(GError) error = NULL;
    if (self->project->path && !remember_credits(self->project, &error))
        slip_problems_add_error(self->problems, error)->severity = SLIP_SEVERITY_WARNING;

    g_ptr_array_unref(self->project->levels);
    self->project->levels = slip_pack_levels_chosen(self->levels);
    self->files = slip_document_freeze(slip_context_document(slip_dialog_context(self)));
    self->pack = g_strdup(path);

    gtk_stack_set_visible_child(self->pages, self->progress);
    gtk_widget_add_tick_callback(self->progress, show_progress, self, NULL);
    slip_dialog_work(self, export, on_exported);
}

/* The pack is named after the project's folder, or else after the level. */
static bool ask_for_file(SlipDialog *dialog, GError **error)
{
    SlipExportDialog *self = SLIP_EXPORT_DIALOG(dialog);
    if (!slip_record_form_confirm(self->form))
        return false;

    const char *project = self->project->path;
    const char *level = slip_document_path(slip_context_document(slip_dialog_context(self)));
    g_autofree char *folder = g_path_get_dirname(project ? project : level);
    g_autofree char *stem = project ? g_filename_display_basename(folder) : slip_path_stem(level);
    g_autofree char *name = g_strconcat(stem, SLIP_PACK_EXTENSION, NULL);
    SlipFileRequest request = {
        .action = GTK_FILE_CHOOSER_ACTION_SAVE,
        .title = _("Choose Where the Pack Goes"),
        .accept_label = _("_Export"),
        .folder = folder,
        .name = name,
        .filter_name = _("Level Packs"),
        .suffixes = (const char *[]){&SLIP_PACK_EXTENSION[1], NULL},
    };
    slip_choose_file(self, &request, on_pack_chosen);
    return false;
}

static void on_levels_changed(SlipExportDialog *self)
{
    g_autoptr(GPtrArray) chosen = slip_pack_levels_chosen(self->levels);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "dialog.accept", chosen->len > 0);
}

static void add_credits_form(SlipExportDialog *self)
{
    SlipField fields[G_N_ELEMENTS(credit_keys)];
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++)
        fields[i] = *slip_schema_find(&slip_project_schema, credit_keys[i]);
    SlipSchema credits = {"credits", SLIP_SCHEMA_OF(SlipProject, fields)};
    self->form = slip_record_form_new(&credits, self->project, NULL);
    gtk_box_prepend(GTK_BOX(self->settings_page), GTK_WIDGET(self->form));
}

static void slip_export_dialog_finalize(GObject *object)
{
    SlipExportDialog *self = SLIP_EXPORT_DIALOG(object);
    g_clear_pointer(&self->files, slip_files_unref);
    slip_project_free(self->project);
    g_ptr_array_unref(self->problems);
    g_mutex_clear(&self->progress_lock);
    g_free(self->level);
    g_free(self->pack);
    G_OBJECT_CLASS(slip_export_dialog_parent_class)->finalize(object);
}

static void slip_export_dialog_class_init(SlipExportDialogClass *class)
{
    G_OBJECT_CLASS(class)->finalize = slip_export_dialog_finalize;
    SLIP_DIALOG_CLASS(class)->accept = ask_for_file;
    g_type_ensure(SLIP_TYPE_PACK_LEVELS);
    g_type_ensure(SLIP_TYPE_PROBLEM_ROW);
    slip_template_set(class, "dialogs/export_dialog.ui");
    SLIP_BIND_CHILDREN(class, SlipExportDialog, pages, settings_page, levels, progress);
    SLIP_BIND_CHILDREN(class, SlipExportDialog, outcome_page, icon, heading, summary, problem_list);
    SLIP_BIND_CALLBACKS(class, on_levels_changed);
}

static void slip_export_dialog_init(SlipExportDialog *self)
{
    slip_template_init(self);
    self->problems = slip_problems_new();
    g_mutex_init(&self->progress_lock);
}

void slip_export_dialog_present(GtkWindow *parent, SlipContext *context)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(SlipFiles) files = slip_document_files(slip_context_document(context));
    SlipProject *project = slip_project_load_for_level(
        files, slip_document_path(slip_context_document(context)), &error);
    if (!project) {
        slip_context_report(context, _("Could Not Export the Pack"), error);
        return;
    }

    SlipExportDialog *self = slip_dialog_new(slip_export_dialog_get_type(), parent, context,
                                             _("Export Level Pack"), _("_Export…"));
    self->project = project;
    add_credits_form(self);
    slip_pack_levels_fill(self->levels, context, project);
    slip_dialog_present(self, GTK_WIDGET(self->pages));
}
