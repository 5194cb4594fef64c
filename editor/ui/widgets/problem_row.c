#include "ui/widgets/problem_row.h"

#include "base/i18n.h"
#include "ui/widgets/widgets.h"

struct _SlipProblemRow {
    GtkListBoxRow parent_instance;
    GtkWidget *icon, *message, *place, *button;
};

G_DEFINE_FINAL_TYPE(SlipProblemRow, slip_problem_row, GTK_TYPE_LIST_BOX_ROW)

SlipProblemRow *slip_problem_row_show(GtkListBox *list, guint index, const SlipProblem *problem,
                                      const char *place)
{
    if (!gtk_list_box_get_row_at_index(list, index))
        gtk_list_box_append(list, g_object_new(SLIP_TYPE_PROBLEM_ROW, NULL));
    SlipProblemRow *self = SLIP_PROBLEM_ROW(gtk_list_box_get_row_at_index(list, index));

    bool is_error = problem->severity == SLIP_SEVERITY_ERROR;
    gtk_image_set_from_icon_name(GTK_IMAGE(self->icon),
                                 is_error ? "dialog-error-symbolic" : "dialog-warning-symbolic");
    slip_widget_set_label_and_tooltip(self->icon, is_error ? _("Error") : _("Warning"));
    slip_widget_set_class(self->icon, "error", is_error);
    slip_widget_set_class(self->icon, "warning", !is_error);
    gtk_label_set_text(GTK_LABEL(self->message), problem->message);
    gtk_label_set_text(GTK_LABEL(self->place), place);
    gtk_widget_set_visible(self->place, *place != '\0');
    slip_widget_set_label(GTK_WIDGET(self), problem->message);
    return self;
}

void slip_problem_row_offer(SlipProblemRow *self, const char *label, const char *action)
{
    gtk_widget_set_visible(self->button, label != NULL);
    if (!label)
        return;
    gtk_label_set_text(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(self->button))), label);
    slip_widget_set_label_and_tooltip(self->button, label);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(self->button), "u",
                                     gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(self)));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(self->button), action);
}

static int compare_severities(const void *a, const void *b)
{
    return (int)(*(SlipProblem *const *)a)->severity - (int)(*(SlipProblem *const *)b)->severity;
}

void slip_problems_put_errors_first(SlipProblems *problems)
{
    g_ptr_array_sort(problems, compare_severities);
}

char *slip_problem_describe_file(const SlipProblem *problem)
{
    if (!problem->file)
        return g_strdup("");
    g_autofree char *name = g_filename_display_basename(problem->file);
    return problem->line > 0 ? g_strdup_printf("%s:%d", name, problem->line) : g_strdup(name);
}

static void slip_problem_row_class_init(SlipProblemRowClass *class)
{
}

static void slip_problem_row_init(SlipProblemRow *self)
{
    self->icon = g_object_new(GTK_TYPE_IMAGE, "valign", GTK_ALIGN_START, "margin-top", 2, NULL);
    self->message = slip_wrapping_label_new("");
    self->place = slip_caption_new("");
    GtkWidget *text =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", true, NULL);
    gtk_box_append(GTK_BOX(text), self->message);
    gtk_box_append(GTK_BOX(text), self->place);

    GtkWidget *label = slip_label_new("");
    gtk_label_set_max_width_chars(GTK_LABEL(label), 24);
    self->button = g_object_new(GTK_TYPE_BUTTON, "child", label, "valign", GTK_ALIGN_CENTER,
                                "focus-on-click", false, "visible", false, NULL);

    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    gtk_widget_add_css_class(box, "problem");
    gtk_box_append(GTK_BOX(box), self->icon);
    gtk_box_append(GTK_BOX(box), text);
    gtk_box_append(GTK_BOX(box), self->button);
    gtk_list_box_row_set_child(GTK_LIST_BOX_ROW(self), box);
}
