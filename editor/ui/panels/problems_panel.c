#include "ui/panels/panels.h"

#include "core/analysis/analysis.h"
#include "core/base/job.h"
#include "core/edit/fixes.h"
#include "core/edit/names.h"
#include "ui/context/panel.h"
#include "ui/dialogs/dialogs.h"
#include "ui/widgets/list.h"
#include "ui/widgets/problem_row.h"

G_DECLARE_FINAL_TYPE(SlipProblemsPanel, slip_problems_panel, SLIP, PROBLEMS_PANEL, SlipPanel)

struct _SlipProblemsPanel {
    SlipPanel parent_instance;
    SlipJob *job;          /* whose task is the analysis to check */
    SlipAnalysis *checked; /* NULL until the current level has been */
    SlipList *list;
    SlipLabel *more;
};

G_DEFINE_FINAL_TYPE(SlipProblemsPanel, slip_problems_panel, SLIP_TYPE_PANEL)

static const SlipProblems *problems_of(SlipProblemsPanel *self)
{
    return self->checked ? slip_analysis_problems(self->checked) : NULL;
}

/* The tileset that a problem is about, or NULL. A missing one has nothing to edit. */
static const SlipTilesetLink *find_tileset(const SlipMap *map, const SlipProblem *problem)
{
    SlipTileRef first = slip_map_tile(map, problem->tileset_gid);
    return first.tileset ? first.link : NULL;
}

/* What a click goes to, or NULL when there is nothing in the level to go to. */
static char *describe_target(SlipProblemsPanel *self, guint index)
{
    const SlipProblem *problem = problems_of(self)->pdata[index];
    SlipDocument *document = slip_panel_document(self);
    const SlipObject *object = slip_document_object(document, problem->object_id, NULL);
    const SlipLayer *layer = slip_document_layer(document, problem->layer_id);
    const SlipTilesetLink *link = find_tileset(slip_panel_map(self), problem);
    if (object)
        return slip_object_title(slip_document_map(document), object);
    if (layer)
        return g_strdup_printf(_("Layer “%s”"), layer->name);
    if (link)
        return g_strdup_printf(_("Tileset “%s”"), link->tileset->name);
    return problem->in_map_properties ? g_strdup(_("Map Properties")) : NULL;
}

static void show_problem(SlipProblemsPanel *self, guint index)
{
    const SlipProblem *problem = problems_of(self)->pdata[index];
    g_autofree char *target = describe_target(self, index);
    g_autoptr(GString) place = g_string_new(target);
    if (problem->file &&
        !g_str_equal(problem->file, slip_document_path(slip_panel_document(self)))) {
        g_autofree char *file = slip_problem_describe_file(problem);
        g_string_append_printf(place, "%s%s", target ? " · " : "", file);
    }

    slip_list_add(self->list, (SlipListEntry){.text = problem->message});
    SlipProblemRow *row =
        slip_problem_row_show(slip_list_box(self->list), index, problem, place->str);
    gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(row), target != NULL);
    slip_problem_row_offer(row, problem->fix ? problem->fix->label : NULL, "problems.fix");
}

static void refresh(SlipPanel *panel, SlipPanelNews news)
{
    SlipProblemsPanel *self = SLIP_PROBLEMS_PANEL(panel);
    const SlipProblems *problems = problems_of(self);
    guint count = problems ? problems->len : 0;
    guint shown = MIN(count, SLIP_MOST_PROBLEM_ROWS);
    for (guint i = 0; i < shown; i++)
        show_problem(self, i);
    slip_list_finish(self->list);

    g_autofree char *more = g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, "%u more problem will show as these are mended.",
                    "%u more problems will show as these are mended.", count - shown),
        count - shown);
    slip_label_set_text(self->more, more);
    gtk_widget_set_visible(GTK_WIDGET(self->more), count > shown);

    if (!problems)
        slip_panel_show_empty(self, _("Checking…"), "");
    else
        slip_panel_set_empty(self, count == 0);
}

/* A fix that was worked out before the last edit could mend the wrong thing. */
static void enable_fixes(SlipProblemsPanel *self)
{
    SlipEditor *editor = slip_panel_editor(self);
    gtk_widget_action_set_enabled(
        GTK_WIDGET(self), "problems.fix",
        editor && slip_document_has_analysis(slip_editor_document(editor), self->checked));
}

static void *take_analysis(void *self)
{
    return slip_analysis_ref(slip_document_analysis(slip_panel_document(self)));
}

static void check(void *analysis, GCancellable *cancellable)
{
    slip_analysis_problems(analysis);
}

/* `analysis` may be NULL. */
static void set_checked(void *panel, void *analysis)
{
    SlipProblemsPanel *self = panel;
    G_GNUC_UNUSED g_autoptr(SlipAnalysis) before = self->checked;
    self->checked = analysis ? slip_analysis_ref(analysis) : NULL;
    enable_fixes(self);
    g_signal_emit_by_name(self, "checked", problems_of(self));
    slip_panel_queue_refresh(self);
}

/* Also while the panel is hidden, because the window shows its counts. */
static void on_edited(SlipProblemsPanel *self)
{
    enable_fixes(self);
    if (slip_panel_editor(self))
        slip_job_schedule(self->job);
}

static void on_switched(SlipProblemsPanel *self)
{
    slip_job_cancel(self->job);
    set_checked(self, NULL);
    on_edited(self);
}

static void fix(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SlipProblemsPanel *self = SLIP_PROBLEMS_PANEL(widget);
    guint index = g_variant_get_uint32(parameter);
    const SlipProblems *problems = problems_of(self);
    const SlipProblem *problem = index < problems->len ? problems->pdata[index] : NULL;
    g_autoptr(GError) error = NULL;
    if (problem && problem->fix &&
        !slip_edit_apply_fix(slip_panel_document(self), problem->fix, &error))
        slip_context_report(slip_panel_context(self), _("Could Not Mend the Problem"), error);
}

static void on_activated(SlipProblemsPanel *self, guint index)
{
    const SlipProblems *problems = problems_of(self);
    if (!problems || index >= problems->len)
        return;

    const SlipProblem *problem = problems->pdata[index];
    SlipDocument *document = slip_panel_document(self);
    const SlipMap *map = slip_panel_map(self);
    const SlipTilesetLink *link = find_tileset(map, problem);
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)));
    if (slip_document_object(document, problem->object_id, NULL))
        slip_context_reveal_object(slip_panel_context(self), problem->object_id);
    else if (slip_document_layer(document, problem->layer_id))
        slip_editor_set_layer(slip_panel_editor(self), problem->layer_id);
    else if (link)
        slip_tileset_dialog_present_for(window, slip_panel_context(self),
                                        link - (SlipTilesetLink *)map->tilesets->data);
    else if (problem->in_map_properties)
        slip_map_properties_dialog_present(window, slip_panel_context(self));
}

static void slip_problems_panel_dispose(GObject *object)
{
    SlipProblemsPanel *self = SLIP_PROBLEMS_PANEL(object);
    g_clear_pointer(&self->job, slip_job_free);
    g_clear_pointer(&self->checked, slip_analysis_unref);
    G_OBJECT_CLASS(slip_problems_panel_parent_class)->dispose(object);
}

static void slip_problems_panel_class_init(SlipProblemsPanelClass *class)
{
    G_OBJECT_CLASS(class)->dispose = slip_problems_panel_dispose;
    slip_signal_new(class, "checked", G_TYPE_POINTER);
    SLIP_PANEL_CLASS(class)->refresh = refresh;
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "problems.fix", "u", fix);
    g_type_ensure(SLIP_TYPE_PROBLEM_ROW);
    slip_template_set(class, "panels/problems_panel.ui");
    SLIP_BIND_CHILDREN(class, SlipProblemsPanel, list, more);
    SLIP_BIND_CALLBACKS(class, on_activated);
}

static void slip_problems_panel_init(SlipProblemsPanel *self)
{
    static const SlipJobSteps steps = {take_analysis, check, set_checked,
                                       (GDestroyNotify)slip_analysis_unref};
    self->job = slip_job_new(&steps, self);
    slip_template_init(self);
    gtk_list_box_set_selection_mode(slip_list_box(self->list), GTK_SELECTION_NONE);
}

GtkWidget *slip_problems_panel_new(SlipContext *context)
{
    SlipProblemsPanel *self = slip_panel_new(slip_problems_panel_get_type(), context);
    g_signal_connect_swapped(context, "switched", G_CALLBACK(on_switched), self);
    g_signal_connect_swapped(context, "document-changed", G_CALLBACK(on_edited), self);
    on_edited(self);
    return GTK_WIDGET(self);
}
