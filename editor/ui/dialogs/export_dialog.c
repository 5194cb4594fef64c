#include "ui/dialogs/export_dialog.h"

#include "core/document/level_files.h"
#include "pack/pack.h"
#include "publish/export.h"
#include "ui/dialogs/dialog.h"
#include "ui/dialogs/export/outcome_page.h"
#include "ui/dialogs/export/pack_levels.h"
#include "ui/widgets/fields/record_form.h"
#include "ui/widgets/file_chooser.h"
#include "ui/widgets/widgets.h"

G_DECLARE_FINAL_TYPE(SlipExportDialog, slip_export_dialog, SLIP, EXPORT_DIALOG, SlipDialog)

struct _SlipExportDialog {
    SlipDialog parent_instance;
    SlipRecordForm *form;
    SlipPackLevels *levels;
    GtkStack *pages;
    GtkWidget *progress_page, *progress_bar, *progress_label;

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

static gboolean show_progress(GtkWidget *page, GdkFrameClock *clock, void *dialog)
{
    SlipExportDialog *self = dialog;
    g_mutex_lock(&self->progress_lock);
    double share = self->share;
    g_autofree char *text = self->level ? g_strdup_printf(_("Checking “%s”…"), self->level)
                                        : g_strdup(share > 0 ? _("Writing the pack…") : "");
    g_mutex_unlock(&self->progress_lock);

    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->progress_bar), share);
    if (!g_str_equal(text, gtk_label_get_text(GTK_LABEL(self->progress_label))))
        gtk_label_set_text(GTK_LABEL(self->progress_label), text);
    return gtk_widget_get_mapped(page);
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

static void on_exported(void *dialog)
{
    SlipExportDialog *self = dialog;
    GtkWidget *page = slip_export_outcome_new(
        self->pack, self->exported ? self->project->levels->len : 0, self->problems);
    gtk_stack_add_child(self->pages, page);
    gtk_stack_set_visible_child(self->pages, page);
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
    self->files = slip_context_freeze(slip_dialog_context(self));
    self->pack = g_strdup(path);

    gtk_stack_set_visible_child(self->pages, self->progress_page);
    gtk_widget_add_tick_callback(self->progress_page, show_progress, self, NULL);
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

static GtkWidget *build_settings_page(SlipExportDialog *self)
{
    SlipField fields[G_N_ELEMENTS(credit_keys)];
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++)
        fields[i] = *slip_schema_find(&slip_project_schema, credit_keys[i]);
    SlipSchema credits = {"credits", SLIP_SCHEMA_OF(SlipProject, fields)};
    self->form = slip_record_form_new(&credits, self->project, NULL);
    self->levels = slip_pack_levels_new(slip_dialog_context(self), self->project);
    g_signal_connect_swapped(self->levels, "changed", G_CALLBACK(on_levels_changed), self);
    on_levels_changed(self);

    GtkWidget *page = slip_dialog_page_new(10);
    gtk_box_append(GTK_BOX(page), GTK_WIDGET(self->form));
    gtk_box_append(GTK_BOX(page), GTK_WIDGET(self->levels));
    return page;
}

static GtkWidget *build_progress_page(SlipExportDialog *self)
{
    self->progress_label = slip_label_centre(slip_wrapping_label_new(""));
    self->progress_bar = gtk_progress_bar_new();
    slip_widget_set_label(self->progress_bar, _("Progress of the Export"));

    GtkWidget *page = slip_dialog_page_new(12);
    gtk_widget_set_valign(page, GTK_ALIGN_CENTER);
    gtk_box_append(GTK_BOX(page), self->progress_label);
    gtk_box_append(GTK_BOX(page), self->progress_bar);
    return page;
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
}

static void slip_export_dialog_init(SlipExportDialog *self)
{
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
    self->progress_page = build_progress_page(self);
    self->pages = GTK_STACK(gtk_stack_new());
    gtk_stack_add_child(self->pages, build_settings_page(self));
    gtk_stack_add_child(self->pages, self->progress_page);
    gtk_window_set_default_size(GTK_WINDOW(self), 520, 540);
    slip_dialog_present(self, GTK_WIDGET(self->pages));
}
