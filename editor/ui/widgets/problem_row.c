#include "ui/widgets/problem_row.h"

#include "base/i18n.h"
#include "ui/widgets/template.h"
#include "ui/widgets/widgets.h"

struct _SlipProblemRow {
    GtkListBoxRow parent_instance;
    GtkWidget *icon, *button;
    SlipLabel *message, *place;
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
    slip_label_set_text(self->message, problem->message);
    slip_label_set_text(self->place, place);
    gtk_widget_set_visible(GTK_WIDGET(self->place), *place != '\0');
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

char *slip_problem_describe_file(const SlipProblem *problem)
{
    if (!problem->file)
        return g_strdup("");
    g_autofree char *name = g_filename_display_basename(problem->file);
    return problem->line > 0 ? g_strdup_printf("%s:%d", name, problem->line) : g_strdup(name);
}

static void slip_problem_row_class_init(SlipProblemRowClass *class)
{
    slip_template_set(class, "widgets/problem_row.ui");
    SLIP_BIND_CHILDREN(class, SlipProblemRow, icon, message, place, button);
}

static void slip_problem_row_init(SlipProblemRow *self)
{
    slip_template_init(self);
}
