#include "ui/panels/problems_panel.h"

#include "base/i18n.h"
#include "ui/panels/level_checker.h"
#include "ui/panels/parts/panel.h"
#include "ui/panels/parts/widgets.h"

/* One mistake in a template can give a problem for each of 10,000 objects. */
#define MOST_ROWS 100

G_DECLARE_FINAL_TYPE(SlipProblemsPanel, slip_problems_panel, SLIP, PROBLEMS_PANEL, SlipPanel)

struct _SlipProblemsPanel {
    SlipPanel parent_instance;
    SlipLevelChecker *checker;
    SlipProblems *problems; /* errors first; NULL until the level has been checked */
    GtkListBox *list;
    GtkWidget *more;
};

G_DEFINE_FINAL_TYPE(SlipProblemsPanel, slip_problems_panel, SLIP_TYPE_PANEL)

enum {
    PROPERTY_ERRORS = 1,
    PROPERTY_WARNINGS,
};

static GtkListBoxRow *add_row(SlipProblemsPanel *self)
{
    GtkWidget *message = slip_wrapping_label_new("");
    gtk_widget_set_hexpand(message, true);
    GtkWidget *place = slip_caption_new("");
    gtk_label_set_max_width_chars(GTK_LABEL(place), 24);

    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    gtk_widget_add_css_class(box, "problem");
    gtk_box_append(GTK_BOX(box), gtk_image_new());
    gtk_box_append(GTK_BOX(box), message);
    gtk_box_append(GTK_BOX(box), place);
    return GTK_LIST_BOX_ROW(slip_list_box_add(self->list, box, ""));
}

/* A line of the level's own file would be one of the unsaved text, which the user cannot see. */
static char *describe_place(SlipProblemsPanel *self, const SlipProblem *problem)
{
    if (problem->object_id)
        return g_strdup_printf(_("Object %u"), problem->object_id);
    if (!problem->file || g_str_equal(problem->file, slip_document_path(slip_panel_document(self))))
        return g_strdup("");
    g_autofree char *name = g_filename_display_basename(problem->file);
    return problem->line > 0 ? g_strdup_printf("%s:%d", name, problem->line) : g_strdup(name);
}

static void show_problem(SlipProblemsPanel *self, GtkListBoxRow *row, const SlipProblem *problem)
{
    bool is_error = problem->severity == SLIP_SEVERITY_ERROR;
    GtkWidget *icon = gtk_widget_get_first_child(gtk_list_box_row_get_child(row));
    GtkWidget *message = gtk_widget_get_next_sibling(icon);
    g_autofree char *place = describe_place(self, problem);

    gtk_image_set_from_icon_name(GTK_IMAGE(icon),
                                 is_error ? "dialog-error-symbolic" : "dialog-warning-symbolic");
    slip_widget_set_label_and_tooltip(icon, is_error ? _("Error") : _("Warning"));
    slip_widget_set_class(icon, "error", is_error);
    slip_widget_set_class(icon, "warning", !is_error);
    gtk_label_set_text(GTK_LABEL(message), problem->message);
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_next_sibling(message)), place);
    slip_widget_set_label(GTK_WIDGET(row), problem->message);
    gtk_widget_set_tooltip_text(GTK_WIDGET(row), problem->object_id ? _("Go to the Object") : NULL);
    gtk_list_box_row_set_activatable(row, problem->object_id != 0);
}

static void refresh(SlipPanel *panel, SlipPanelNews news)
{
    SlipProblemsPanel *self = SLIP_PROBLEMS_PANEL(panel);
    guint count = self->problems ? self->problems->len : 0;
    guint shown = MIN(count, MOST_ROWS);
    for (guint i = 0; i < shown; i++) {
        GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->list, i);
        show_problem(self, row ? row : add_row(self), self->problems->pdata[i]);
    }
    slip_list_box_truncate(self->list, shown);

    g_autofree char *more = g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, "%u more problem will show as these are mended.",
                    "%u more problems will show as these are mended.", count - shown),
        count - shown);
    gtk_label_set_text(GTK_LABEL(self->more), more);
    gtk_widget_set_visible(self->more, count > shown);

    if (!self->problems)
        slip_panel_show_empty(self, _("Checking…"), "");
    else if (count == 0)
        slip_panel_show_empty(self, _("No Problems"), _("Press F5 to play the level."));
}

static int errors_first(const void *a, const void *b)
{
    return (int)(*(SlipProblem *const *)a)->severity - (int)(*(SlipProblem *const *)b)->severity;
}

static void on_checked(SlipProblems *problems, void *data)
{
    SlipProblemsPanel *self = data;
    g_clear_pointer(&self->problems, g_ptr_array_unref);
    if (problems) {
        self->problems = g_ptr_array_ref(problems);
        g_ptr_array_sort(self->problems, errors_first);
    }
    g_object_notify(G_OBJECT(self), "errors");
    g_object_notify(G_OBJECT(self), "warnings");
    slip_panel_queue_refresh(self);
}

static void on_row_activated(SlipProblemsPanel *self, GtkListBoxRow *row)
{
    guint index = gtk_list_box_row_get_index(row);
    if (!self->problems || index >= self->problems->len)
        return;
    const SlipProblem *problem = self->problems->pdata[index];
    if (slip_document_object(slip_panel_document(self), problem->object_id, NULL))
        slip_context_reveal_object(slip_panel_context(self), problem->object_id);
}

static void slip_problems_panel_get_property(GObject *object, guint id, GValue *value,
                                             GParamSpec *spec)
{
    const SlipProblems *problems = SLIP_PROBLEMS_PANEL(object)->problems;
    SlipSeverity severity = id == PROPERTY_ERRORS ? SLIP_SEVERITY_ERROR : SLIP_SEVERITY_WARNING;
    g_value_set_uint(value, problems ? slip_problems_count(problems, severity) : 0);
}

static void slip_problems_panel_dispose(GObject *object)
{
    SlipProblemsPanel *self = SLIP_PROBLEMS_PANEL(object);
    g_clear_pointer(&self->checker, slip_level_checker_free);
    g_clear_pointer(&self->problems, g_ptr_array_unref);
    G_OBJECT_CLASS(slip_problems_panel_parent_class)->dispose(object);
}

static GParamSpec *count_spec(const char *name)
{
    return g_param_spec_uint(name, NULL, NULL, 0, G_MAXUINT, 0, G_PARAM_READABLE);
}

static void slip_problems_panel_class_init(SlipProblemsPanelClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->dispose = slip_problems_panel_dispose;
    object_class->get_property = slip_problems_panel_get_property;
    g_object_class_install_property(object_class, PROPERTY_ERRORS, count_spec("errors"));
    g_object_class_install_property(object_class, PROPERTY_WARNINGS, count_spec("warnings"));
    SLIP_PANEL_CLASS(class)->refresh = refresh;
}

static void slip_problems_panel_init(SlipProblemsPanel *self)
{
    self->list = GTK_LIST_BOX(slip_list_box_new(_("Problems")));
    gtk_list_box_set_selection_mode(self->list, GTK_SELECTION_NONE);
    g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(on_row_activated), self);
    self->more = slip_hint_new("");
    gtk_widget_add_css_class(self->more, "padded");

    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->list));
    gtk_box_append(GTK_BOX(box), self->more);
    slip_panel_set_content(self, slip_scroller_new(box));
}

GtkWidget *slip_problems_panel_new(SlipContext *context)
{
    SlipProblemsPanel *self = slip_panel_new(slip_problems_panel_get_type(), context);
    self->checker = slip_level_checker_new(context, on_checked, self);
    return GTK_WIDGET(self);
}
