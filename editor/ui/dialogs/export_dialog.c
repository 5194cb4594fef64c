#include "ui/dialogs/dialogs.h"

#include "core/document/level_files.h"
#include "pack/pack.h"
#include "publish/export.h"
#include "ui/context/proof_watcher.h"
#include "ui/dialogs/dialog.h"
#include "ui/widgets/file_chooser.h"
#include "ui/widgets/list.h"
#include "ui/widgets/problem_row.h"
#include "ui/widgets/row_gestures.h"

#define TICKS_GROUP "Ticked"

typedef struct {
    char *reference, *path;
    bool ticked;
    GtkWidget *mark; /* of its proof, in its row */
} Level;

G_DECLARE_FINAL_TYPE(SlipExportDialog, slip_export_dialog, SLIP, EXPORT_DIALOG, SlipDialog)

struct _SlipExportDialog {
    SlipDialog parent_instance;
    GPtrArray *levels; /* Level */
    SlipProofWatcher *proofs;
    GtkStack *pages;
    GtkWidget *form, *progress, *outcome_page, *icon;
    GtkLabel *heading, *summary;
    SlipLabel *note;
    SlipList *list, *problem_list;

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

/* Choosing levels */

/* Ticks are kept with the user's state, so as not to change what others export from the project. */
static char *ticks_path(void)
{
    return g_build_filename(g_get_user_state_dir(), "slipway", "export.ini", NULL);
}

static GKeyFile *load_ticks(void)
{
    g_autofree char *path = ticks_path();
    GKeyFile *ticks = g_key_file_new();
    g_key_file_load_from_file(ticks, path, G_KEY_FILE_NONE, NULL);
    return ticks;
}

static void remember_tick(const Level *level)
{
    g_autoptr(GKeyFile) ticks = load_ticks();
    g_autofree char *key = g_uri_escape_string(level->path, "/", false);
    g_autofree char *path = ticks_path();
    g_autofree char *folder = g_path_get_dirname(path);
    g_key_file_set_boolean(ticks, TICKS_GROUP, key, level->ticked);
    g_mkdir_with_parents(folder, 0700);
    /* Under a read-only home, a tick lasts until the dialog closes. */
    g_key_file_save_to_file(ticks, path, NULL);
}

static void show_proofs(void *data)
{
    SlipExportDialog *self = data;
    guint ticked = 0, judged = 0, unproven = 0;
    for (guint i = 0; i < self->levels->len; i++) {
        const Level *level = self->levels->pdata[i];
        const SlipProof *proof = slip_proof_watcher_find(self->proofs, level->path);
        slip_proof_mark_show(level->mark, proof);
        if (!level->ticked)
            continue;
        ticked++;
        judged += proof != NULL;
        unproven += proof && proof->state != SLIP_PROOF_PROVEN;
    }

    g_autofree char *warning = g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, "%u level is not proven. Win it in a play-test to prove it.",
                    "%u levels are not proven. Win them in a play-test to prove them.", unproven),
        unproven);
    const char *text = unproven > 0 ? warning : _("Every level is proven to be winnable.");
    if (judged < ticked)
        text = _("Replaying the proofs…");
    slip_label_set_text(self->note, ticked > 0 ? text : _("Tick at least one level."));
    slip_widget_set_class(GTK_WIDGET(self->note), "warning", unproven > 0 || ticked == 0);
    if (!self->pack)
        gtk_widget_action_set_enabled(data, "dialog.accept", ticked > 0);
}

static void on_toggled(GtkCheckButton *check, Level *level)
{
    level->ticked = gtk_check_button_get_active(check);
    remember_tick(level);
    show_proofs(gtk_widget_get_root(GTK_WIDGET(check)));
}

static void list_levels(SlipExportDialog *self)
{
    for (guint i = 0; i < self->levels->len; i++) {
        Level *level = self->levels->pdata[i];
        g_autofree char *name = slip_path_stem(level->path);
        g_autofree char *include = g_strdup_printf(_("Include %s"), name);
        GtkWidget *check = g_object_new(GTK_TYPE_CHECK_BUTTON, "active", level->ticked, NULL);
        slip_widget_set_label_and_tooltip(check, include);
        g_signal_connect(check, "toggled", G_CALLBACK(on_toggled), level);
        level->mark = gtk_image_new();
        slip_list_add(
            self->list,
            (SlipListEntry){.key = level->path, .text = name, .start = check, .end = level->mark});
    }
    slip_list_finish(self->list);
    show_proofs(self);
}

static void move(SlipExportDialog *self, guint from, guint to)
{
    if (from >= self->levels->len || to >= self->levels->len)
        return;
    slip_list_select(self->list, from);
    g_ptr_array_insert(self->levels, to, g_ptr_array_steal_index(self->levels, from));
    list_levels(self);
}

static void drop(void *self, guint dragged, guint target, SlipDropSpot spot)
{
    move(self, dragged, slip_drop_index(dragged, target, spot));
}

static void step(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SlipExportDialog *self = SLIP_EXPORT_DIALOG(widget);
    int index = slip_list_selected(self->list);
    move(self, index, g_str_equal(action, "pack.later") ? index + 1 : index - 1);
}

static void add_level(SlipExportDialog *self, GKeyFile *ticks, const char *reference,
                      const char *path, bool ticked)
{
    g_autofree char *key = g_uri_escape_string(path, "/", false);
    if (g_key_file_has_key(ticks, TICKS_GROUP, key, NULL))
        ticked = g_key_file_get_boolean(ticks, TICKS_GROUP, key, NULL);
    Level level = {.reference = g_strdup(reference), .path = g_strdup(path), .ticked = ticked};
    g_ptr_array_add(self->levels, g_memdup2(&level, sizeof level));
}

/* If the project does not list the current level, that comes last, at first unticked. */
static void add_levels(SlipExportDialog *self, SlipContext *context, const SlipProject *project)
{
    self->proofs = slip_proof_watcher_new(context, show_proofs, self);

    g_autoptr(SlipFiles) disk = slip_files_new_disk();
    g_autoptr(GKeyFile) ticks = load_ticks();
    for (guint i = 0; i < project->levels->len; i++) {
        g_autofree char *path = slip_project_level_path(project, disk, i);
        add_level(self, ticks, project->levels->pdata[i], path, true);
    }
    const char *current = slip_document_path(slip_context_document(context));
    if (slip_project_find_level(project, disk, current) < 0) {
        g_autofree char *reference = slip_path_reference(project->path, current);
        add_level(self, ticks, reference, current, false);
    }

    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    for (guint i = 0; i < self->levels->len; i++)
        g_ptr_array_add(paths, ((Level *)self->levels->pdata[i])->path);
    slip_proof_watcher_watch(self->proofs, paths);
    list_levels(self);
    slip_list_select(self->list, 0);
}

static void free_level(void *data)
{
    Level *level = data;
    g_free(level->reference);
    g_free(level->path);
    g_free(level);
}

/* Exporting */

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
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->progress_lock);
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

    g_ptr_array_set_size(self->project->levels, 0);
    for (guint i = 0; i < self->levels->len; i++) {
        const Level *level = self->levels->pdata[i];
        if (level->ticked)
            g_ptr_array_add(self->project->levels, g_strdup(level->reference));
    }
    self->files = slip_document_freeze(slip_dialog_document(self));
    self->pack = g_strdup(path);

    gtk_stack_set_visible_child(self->pages, self->progress);
    gtk_widget_add_tick_callback(self->progress, show_progress, self, NULL);
    slip_dialog_work(self, export, on_exported);
}

/* The pack is named after the project's folder, or else after the level. */
static bool ask_for_file(SlipDialog *dialog, GError **error)
{
    SlipExportDialog *self = SLIP_EXPORT_DIALOG(dialog);
    const char *project = self->project->path;
    const char *level = slip_document_path(slip_dialog_document(self));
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

static void add_credits_form(SlipExportDialog *self)
{
    SlipField fields[G_N_ELEMENTS(credit_keys)];
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++)
        fields[i] = *slip_schema_find(&slip_project_schema, credit_keys[i]);
    SlipSchema credits = {"credits", SLIP_SCHEMA_OF(SlipProject, fields)};
    slip_dialog_set_form(self, self->form, &credits, self->project, NULL);
}

/* A verdict that came after this would find no list to show itself in. */
static void stop_watching(SlipExportDialog *self)
{
    g_clear_pointer(&self->proofs, slip_proof_watcher_free);
}

static void slip_export_dialog_finalize(GObject *object)
{
    SlipExportDialog *self = SLIP_EXPORT_DIALOG(object);
    g_clear_pointer(&self->files, slip_files_unref);
    slip_project_free(self->project);
    g_ptr_array_unref(self->levels);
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
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_install_action(widget, "pack.earlier", NULL, step);
    gtk_widget_class_install_action(widget, "pack.later", NULL, step);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Up, GDK_ALT_MASK, "pack.earlier", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Down, GDK_ALT_MASK, "pack.later", NULL);

    g_type_ensure(SLIP_TYPE_PROBLEM_ROW);
    slip_template_set(class, "dialogs/export_dialog.ui");
    SLIP_BIND_CHILDREN(class, SlipExportDialog, pages, form, list, note, progress);
    SLIP_BIND_CHILDREN(class, SlipExportDialog, outcome_page, icon, heading, summary, problem_list);
    SLIP_BIND_CALLBACKS(class, stop_watching);
}

static void slip_export_dialog_init(SlipExportDialog *self)
{
    static const SlipRowGestures gestures = {.drop = drop};
    slip_template_init(self);
    slip_row_gestures_attach(self, slip_list_box(self->list), &gestures);
    self->levels = g_ptr_array_new_with_free_func(free_level);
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
    add_levels(self, context, project);
    slip_dialog_present(self, GTK_WIDGET(self->pages));
}
