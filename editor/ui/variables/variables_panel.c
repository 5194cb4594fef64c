#include "ui/variables/variables_panel.h"

#include "base/text.h"
#include "core/analysis/analysis.h"
#include "core/base/job.h"
#include "core/edit/input.h"
#include "core/edit/side_files.h"
#include "core/variables/variable_list.h"
#include "core/wires/rename.h"
#include "ui/context/panel.h"
#include "ui/dialogs/dialogs.h"
#include "ui/entities/types_window.h"
#include "ui/widgets/fields/field_row.h"
#include "ui/widgets/list.h"
#include "ui/widgets/prompt.h"

#define MOST_USES 200

G_DECLARE_FINAL_TYPE(SlipVariablesPanel, slip_variables_panel, SLIP, VARIABLES_PANEL, SlipPanel)

/* Lists of SlipVariableUse. The other levels are read again only after a file may have changed. */
typedef struct {
    SlipAnalysis *analysis;
    SlipFiles *files; /* NULL unless the others are to be read */
    GPtrArray *own, *others;
} Survey;

struct _SlipVariablesPanel {
    SlipPanel parent_instance;
    SlipJob *job;
    GPtrArray *own, *others; /* NULL until the first survey has ended */
    bool others_are_stale;
    char *chosen;
    GPtrArray *shown; /* borrowed from those: the uses in the list */

    SlipList *list, *uses;
    GtkBox *form;
    GtkWidget *rename;
    SlipLabel *remark;
};

G_DEFINE_FINAL_TYPE(SlipVariablesPanel, slip_variables_panel, SLIP_TYPE_PANEL)

static void *make_survey(void *panel)
{
    SlipVariablesPanel *self = panel;
    SlipDocument *document = slip_panel_document(self);
    Survey survey = {.analysis = slip_analysis_ref(slip_document_analysis(document)),
                     .files = self->others_are_stale ? slip_document_freeze(document) : NULL};
    self->others_are_stale = false;
    return g_memdup2(&survey, sizeof survey);
}

static void run_survey(void *data, GCancellable *cancellable)
{
    Survey *survey = data;
    const SlipDesign *design = slip_analysis_design(survey->analysis, NULL);
    survey->own = design ? slip_design_variable_uses(design) : g_ptr_array_new();
    if (survey->files)
        survey->others =
            design ? slip_other_levels_variable_uses(survey->files, design) : g_ptr_array_new();
}

static void take_uses(SlipVariablesPanel *self, GPtrArray **kept, GPtrArray *uses)
{
    g_ptr_array_set_size(self->shown, 0);
    g_clear_pointer(kept, g_ptr_array_unref);
    *kept = uses;
}

static void finish_survey(void *panel, void *data)
{
    SlipVariablesPanel *self = panel;
    Survey *survey = data;
    take_uses(self, &self->own, g_steal_pointer(&survey->own));
    if (survey->others)
        take_uses(self, &self->others, g_steal_pointer(&survey->others));
    slip_panel_queue_refresh(self);
}

static void free_survey(void *data)
{
    Survey *survey = data;
    slip_analysis_unref(survey->analysis);
    g_clear_pointer(&survey->files, slip_files_unref);
    g_clear_pointer(&survey->own, g_ptr_array_unref);
    g_clear_pointer(&survey->others, g_ptr_array_unref);
    g_free(survey);
}

static void forget_survey(SlipVariablesPanel *self)
{
    slip_job_cancel(self->job);
    take_uses(self, &self->own, NULL);
    take_uses(self, &self->others, NULL);
}

/* With no level left there is no refresh, and nothing for a survey that is waiting to read. */
static void on_switched(SlipVariablesPanel *self)
{
    if (!slip_panel_editor(self))
        forget_survey(self);
}

/* Showing */

static void show_use(SlipVariablesPanel *self, const SlipVariableUse *use)
{
    bool is_elsewhere = use->level && !g_str_equal(use->level, slip_panel_map(self)->path);
    g_autofree char *level = is_elsewhere ? slip_path_stem(use->level) : NULL;
    g_autofree char *place = g_strconcat(level ? level : "", level ? " · " : "", use->place, NULL);
    GtkWidget *verb =
        slip_caption_new(use->is_set ? C_("variable", "Set") : C_("variable", "Read"));
    gtk_widget_add_css_class(verb, "use-kind");
    slip_list_add(self->uses, (SlipListEntry){.text = use->sentence,
                                              .tooltip = use->sentence,
                                              .start = verb,
                                              .end = slip_caption_new(place)});
    g_ptr_array_add(self->shown, (void *)use);
}

/* Where it is set comes first. */
static void show_uses(SlipVariablesPanel *self, const GPtrArray *uses)
{
    guint counts[2] = {0};
    g_ptr_array_set_size(self->shown, 0);
    for (int is_set = true; is_set >= false; is_set--) {
        for (guint i = 0; i < uses->len; i++) {
            const SlipVariableUse *use = uses->pdata[i];
            if (use->is_set == is_set && slip_name_equal(use->variable, self->chosen) &&
                counts[is_set]++ < MOST_USES)
                show_use(self, use);
        }
    }
    slip_list_finish(self->uses);

    const char *remark = counts[true]    ? _("Nothing reads it yet.")
                         : counts[false] ? _("No action sets it yet.")
                                         : _("Nothing uses it.");
    slip_label_set_text(self->remark, remark);
    gtk_widget_set_visible(GTK_WIDGET(self->remark), !counts[true] || !counts[false]);
}

static void show_names(SlipVariablesPanel *self, const SlipProject *project, const GPtrArray *names)
{
    int chosen = 0;
    for (guint i = 0; i < names->len; i++) {
        const SlipVariable *declared = slip_variables_find(project->variables, names->pdata[i]);
        GtkWidget *kept =
            declared && declared->keep ? slip_caption_new(C_("variable", "Kept")) : NULL;
        slip_list_add(self->list, (SlipListEntry){.text = names->pdata[i], .end = kept});
        if (slip_name_equal(names->pdata[i], self->chosen))
            chosen = (int)i;
    }
    slip_list_finish(self->list);
    slip_list_select(self->list, chosen);

    /* A name that was just given is chosen before the survey knows it. */
    if (!self->chosen || !slip_job_is_busy(self->job))
        slip_replace_text(&self->chosen, names->pdata[chosen]);
}

static void refresh(SlipPanel *panel, SlipPanelNews news)
{
    SlipVariablesPanel *self = SLIP_VARIABLES_PANEL(panel);
    if (news.switched)
        forget_survey(self);
    self->others_are_stale |= (news.document & SLIP_CHANGED_FILES) != 0;
    if (news.document)
        slip_job_schedule(self->job);
    if (!self->own) {
        slip_job_flush(self->job);
        slip_panel_show_empty(self, _("Looking for Variables…"), "");
        return;
    }

    const SlipProject *project = slip_context_project(slip_panel_context(self));
    g_autoptr(GPtrArray) uses = g_ptr_array_new();
    g_ptr_array_extend(uses, self->own, NULL, NULL);
    g_ptr_array_extend(uses, self->others, NULL, NULL);
    g_autoptr(GPtrArray) names = slip_variable_names(project, uses);
    slip_panel_set_empty(self, names->len == 0);
    if (names->len == 0)
        return;

    show_names(self, project, names);
    show_uses(self, uses);
    const SlipVariable *declared = slip_variables_find(project->variables, self->chosen);
    for (void *row = gtk_widget_get_first_child(GTK_WIDGET(self->form)); row;
         row = gtk_widget_get_next_sibling(row))
        slip_field_row_show_record(row, declared ? declared : &(SlipVariable){0});
}

/* Editing */

static void on_selected(SlipVariablesPanel *self, guint index)
{
    slip_replace_text(&self->chosen, slip_list_key(self->list, (int)index));
    slip_panel_queue_refresh(self);
}

static bool apply(SlipFieldRow *row, const char *text, void *panel, GError **error)
{
    SlipVariablesPanel *self = panel;
    return !slip_panel_editor(self) ||
           slip_document_declare_variable(slip_panel_document(self), self->chosen,
                                          slip_field_row_field(row), text, error);
}

static bool accept_name(void *panel, SlipAnswer answer, GError **error)
{
    SlipVariablesPanel *self = panel;
    if (!slip_edit_rename_variable(slip_panel_document(self), answer.subject, answer.name, error))
        return false;
    slip_replace_text(&self->chosen, answer.name);
    self->others_are_stale = true;
    slip_job_start(self->job);
    return true;
}

static void rename_variable(GtkWidget *panel, const char *action, GVariant *parameter)
{
    SlipVariablesPanel *self = SLIP_VARIABLES_PANEL(panel);
    SlipPrompt prompt = {_("Rename Variable"), _("_Rename"), self->chosen, self->chosen,
                         .accept = accept_name};
    slip_prompt_present(self, self->rename, &prompt);
}

static void go_to_use(SlipVariablesPanel *self, guint index)
{
    if (index >= self->shown->len)
        return;

    /* Opening another level frees the use. */
    SlipVariableUse use = *(SlipVariableUse *)self->shown->pdata[index];
    g_autofree char *level = g_strdup(use.level);
    SlipContext *context = slip_panel_context(self);
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)));
    if (!level) {
        gtk_widget_activate_action(GTK_WIDGET(self), "win.entity-types", NULL);
        slip_types_window_choose(window, use.type);
        return;
    }
    if (!g_str_equal(level, slip_panel_map(self)->path))
        slip_context_open(context, level);
    if (!g_str_equal(level, slip_panel_map(self)->path))
        return;

    SlipDocument *document = slip_panel_document(self);
    if (use.owner == SLIP_OWNER_MAP)
        slip_map_properties_dialog_present(window, context);
    else if (use.owner == SLIP_OWNER_LAYER && slip_document_layer(document, use.id))
        slip_editor_set_layer(slip_panel_editor(self), use.id);
    else if (use.owner != SLIP_OWNER_LAYER && slip_document_object(document, use.id, NULL))
        slip_context_reveal_object(context, use.id);
    slip_context_show_panel(context, "properties");
}

static void slip_variables_panel_dispose(GObject *object)
{
    g_clear_pointer(&SLIP_VARIABLES_PANEL(object)->job, slip_job_free);
    G_OBJECT_CLASS(slip_variables_panel_parent_class)->dispose(object);
}

static void slip_variables_panel_finalize(GObject *object)
{
    SlipVariablesPanel *self = SLIP_VARIABLES_PANEL(object);
    take_uses(self, &self->own, NULL);
    take_uses(self, &self->others, NULL);
    g_ptr_array_unref(self->shown);
    g_free(self->chosen);
    G_OBJECT_CLASS(slip_variables_panel_parent_class)->finalize(object);
}

static void slip_variables_panel_class_init(SlipVariablesPanelClass *class)
{
    G_OBJECT_CLASS(class)->dispose = slip_variables_panel_dispose;
    G_OBJECT_CLASS(class)->finalize = slip_variables_panel_finalize;
    SLIP_PANEL_CLASS(class)->refresh = refresh;
    SLIP_PANEL_CLASS(class)->interests.document =
        SLIP_CHANGED_CONTENTS & ~(SLIP_CHANGED_TILES | SLIP_CHANGED_IMAGES);
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "variable.rename", NULL,
                                    rename_variable);
    slip_template_set(class, "variables/variables_panel.ui");
    SLIP_BIND_CHILDREN(class, SlipVariablesPanel, list, uses, form, rename, remark);
    SLIP_BIND_CALLBACKS(class, on_selected, go_to_use);
}

static void slip_variables_panel_init(SlipVariablesPanel *self)
{
    static const SlipJobSteps steps = {make_survey, run_survey, finish_survey, free_survey};
    static const SlipFieldOwner owner = {.apply = apply};
    self->job = slip_job_new(&steps, self);
    self->shown = g_ptr_array_new();
    slip_template_init(self);
    for (size_t i = 0; i < slip_variable_schema.field_count; i++)
        gtk_box_append(self->form,
                       GTK_WIDGET(slip_field_row_new(&slip_variable_schema.fields[i],
                                                     SLIP_FIELD_STYLE_PLAIN, &owner, self)));
}

GtkWidget *slip_variables_panel_new(SlipContext *context)
{
    SlipVariablesPanel *self = slip_panel_new(slip_variables_panel_get_type(), context);
    slip_follow(self, context, "switched", on_switched);
    return GTK_WIDGET(self);
}
