/* The States page, and what heads the form while a state is selected. */
#include "ui/entities/types_panel.h"

#include "core/entities/state_graph.h"
#include "core/entities/states.h"
#include "ui/widgets/prompt.h"

static void choose_state(SlipTypesPanel *self, const char *state)
{
    slip_field_row_confirm_focused(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))));
    slip_types_panel_choose(self, self->name);
    self->chosen_state = g_strdup(state);
}

static bool choose_if(SlipTypesPanel *self, const char *state, bool done)
{
    if (done)
        choose_state(self, state);
    return done;
}

static void on_joined(SlipTypesPanel *self, const char *const *ends)
{
    g_autoptr(GError) error = NULL;
    SlipFormName from = {self->name, ends[0]};
    choose_state(self, from.state);
    if (slip_types_panel_has(self, from, &error))
        slip_edit_add_rule(slip_panel_document(self), from, ends[1], &error);
    slip_types_panel_report(self, error);
}

static bool accept_new(void *self, SlipAnswer answer, GError **error)
{
    return slip_types_panel_can_edit(self, answer.subject, error) &&
           choose_if(
               self, answer.name,
               slip_edit_add_state(slip_panel_document(self), answer.subject, answer.name, error));
}

static bool accept_rename(void *data, SlipAnswer answer, GError **error)
{
    SlipTypesPanel *self = data;
    SlipFormName state = {self->name, answer.subject};
    return slip_types_panel_has(self, state, error) &&
           choose_if(self, answer.name,
                     slip_edit_rename_state(slip_panel_document(self), state, answer.name, error));
}

static void add_state(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SlipTypesPanel *self = SLIP_TYPES_PANEL(widget);
    SlipPrompt prompt = {_("New State"), _("_Add"), .subject = self->name, .accept = accept_new};
    slip_prompt_present(self, self->state_buttons, &prompt);
}

static void rename_state(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SlipTypesPanel *self = SLIP_TYPES_PANEL(widget);
    SlipPrompt prompt = {_("Rename State"), _("_Rename"), self->state, self->state,
                         .accept = accept_rename};
    slip_prompt_present(self, self->state_buttons, &prompt);
}

static void edit_state(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SlipTypesPanel *self = SLIP_TYPES_PANEL(widget);
    g_autoptr(GError) error = NULL;
    SlipFormName state = slip_types_panel_form(self);
    if (slip_types_panel_has(self, state, &error))
        (g_str_equal(action, "states.delete") ? slip_edit_delete_state : slip_edit_start_in_state)(
            slip_panel_document(self), state, &error);
    slip_types_panel_report(self, error);
}

static void leave_state(GtkWidget *self, const char *action, GVariant *parameter)
{
    choose_state(SLIP_TYPES_PANEL(self), NULL);
}

static void show_heading(SlipTypesPanel *self, const SlipEntityType *state)
{
    g_autofree char *title = g_strdup_printf(_("In the State “%s”"), state->state);
    g_autofree char *summary = slip_state_summary(state);
    /* Translators: a list of fields, such as "Speed, Damage". */
    g_autofree char *changes = g_strdup_printf(_("Changes: %s"), summary);
    slip_label_set_text(self->state_title, title);
    slip_label_set_text(self->state_changes, *summary ? changes : _("All is as the type has it."));
}

void slip_state_form_show(SlipTypesPanel *self, SlipShownType shown)
{
    const SlipEntityType *form = shown.type;
    const SlipEntityType *type = form->owner ? form->owner : form;
    GtkWidget *widget = GTK_WIDGET(self);
    bool is_own = form->state && !form->is_inherited;
    gtk_widget_action_set_enabled(widget, "states.rename", is_own);
    gtk_widget_action_set_enabled(widget, "states.delete", is_own);
    gtk_widget_action_set_enabled(widget, "states.start",
                                  form->state && form != slip_entity_type_at_start(type));

    slip_state_diagram_show(self->diagram, form);
    gtk_widget_set_visible(self->no_states, type->states->len == 0);
    slip_label_set_text(self->states_hint, type->states->len > 1
                                               ? _("Drag from one state to another to add a rule.")
                                               : "");
    gtk_widget_set_visible(self->state_heading, form->state != NULL);
    if (form->state)
        show_heading(self, form);
}

void slip_state_form_init(SlipTypesPanel *self)
{
    g_signal_connect_swapped(self->diagram, "chosen", G_CALLBACK(choose_state), self);
    g_signal_connect_swapped(self->diagram, "joined", G_CALLBACK(on_joined), self);
    g_signal_connect_object(self->preview, "entered", G_CALLBACK(slip_state_diagram_light),
                            self->diagram, G_CONNECT_SWAPPED);
}

void slip_state_form_install(GtkWidgetClass *class)
{
    static const SlipWidgetAction actions[] = {
        {"states.add", NULL, add_state},     {"states.rename", NULL, rename_state},
        {"states.delete", NULL, edit_state}, {"states.start", NULL, edit_state},
        {"states.leave", NULL, leave_state}, {0},
    };
    slip_install_actions(class, actions);
}
