/* The selected state's rules. A row's widget name is like "next.0.when". */
#include "ui/entities/types_panel.h"

#include "core/entities/states.h"
#include "ui/widgets/keyed_children.h"

static guint rule_index(SlipFieldRow *row)
{
    return g_ascii_strtoull(gtk_widget_get_name(GTK_WIDGET(row)) + strlen(SLIP_RULE_PREFIX), NULL,
                            10);
}

bool slip_rule_row_apply(SlipTypesPanel *self, SlipFieldRow *row, const char *text, GError **error)
{
    g_autoptr(GArray) rules = slip_state_rules(slip_types_panel_type(self));
    const SlipField *field =
        slip_schema_find(&slip_state_rule_schema, slip_field_row_field(row)->key);
    guint index = rule_index(row);
    return index >= rules->len ||
           (slip_field_set(field, &g_array_index(rules, SlipStateRule, index), text, SLIP_NOWHERE,
                           error) &&
            slip_edit_set_rules(slip_panel_document(self), slip_types_panel_form(self), rules,
                                error));
}

/* To the state that comes next in the list. */
static bool add_rule(SlipTypesPanel *self, GError **error)
{
    const SlipEntityType *state = slip_types_panel_type(self);
    const GPtrArray *states = state->owner->states;
    guint index = (guint)slip_entity_type_state_index(state->owner, state->state);
    const SlipEntityType *target = states->pdata[(index + 1) % states->len];
    return slip_edit_add_rule(slip_panel_document(self), slip_types_panel_form(self), target->state,
                              error);
}

/* `index` is NULL to go back to the inherited rules. */
static bool rearrange(SlipTypesPanel *self, const char *action, GVariant *index, GError **error)
{
    g_autoptr(GArray) rules = index ? slip_state_rules(slip_types_panel_type(self)) : NULL;
    guint at = index ? g_variant_get_uint32(index) : 0;
    if (rules && at < rules->len && g_str_equal(action, "rules.remove")) {
        g_array_remove_index(rules, at);
    } else if (rules && at + 1 < rules->len) {
        SlipStateRule *pair = &g_array_index(rules, SlipStateRule, at);
        SlipStateRule first = pair[0];
        pair[0] = pair[1];
        pair[1] = first;
    }
    return slip_edit_set_rules(slip_panel_document(self), slip_types_panel_form(self), rules,
                               error);
}

static void edit_rules(GtkWidget *widget, const char *action, GVariant *index)
{
    SlipTypesPanel *self = SLIP_TYPES_PANEL(widget);
    g_autoptr(GError) error = NULL;

    /* That hands in what is typed, and the button that asked may be about to go. */
    gtk_widget_grab_focus(gtk_widget_get_next_sibling(self->reset_rules));
    if (self->state && slip_types_panel_has(self, slip_types_panel_form(self), &error)) {
        if (g_str_equal(action, "rules.add"))
            add_rule(self, &error);
        else
            rearrange(self, action, index, &error);
    }
    slip_types_panel_report(self, error);
}

static void add_button(GtkBox *line, const char *icon, const char *name, const char *action,
                       guint index)
{
    GtkWidget *button = slip_icon_button_new(icon, name);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "u", index);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
    gtk_box_append(line, button);
}

static GtkWidget *heading_new(guint index, guint count)
{
    g_autofree char *text = g_strdup_printf(_("Rule %u"), index + 1);
    g_autofree char *name = g_strdup_printf(SLIP_RULE_PREFIX "%u", index);
    GtkBox *line = g_object_new(GTK_TYPE_BOX, "name", name, NULL);
    GtkWidget *label = slip_caption_new(text);
    gtk_widget_set_hexpand(label, true);
    gtk_widget_add_css_class(GTK_WIDGET(line), "type-buttons");
    gtk_box_append(line, label);
    if (index > 0)
        add_button(line, "go-up-symbolic", _("Ask Earlier"), "rules.swap", index - 1);
    if (index + 1 < count)
        add_button(line, "go-down-symbolic", _("Ask Later"), "rules.swap", index);
    add_button(line, "list-remove-symbolic", _("Remove Rule"), "rules.remove", index);
    return GTK_WIDGET(line);
}

/* The names of states are the designer's, and are not translated. */
static void show_target(SlipTypesPanel *self, SlipKeyedChildren *rows, const char *section,
                        const SlipStateRule *rule, const char *variant)
{
    const SlipEntityType *type = slip_types_panel_type(self)->owner;
    g_autoptr(GArray) choices = g_array_new(true, true, sizeof(SlipChoice));
    for (guint i = 0; i < type->states->len; i++) {
        const char *name = ((const SlipEntityType *)type->states->pdata[i])->state;
        g_array_append_vals(choices, &(SlipChoice){name, name}, 1);
    }
    const char *known = slip_entity_type_in_state(type, rule->state)->state;
    if (!known)
        g_array_append_vals(choices, &(SlipChoice){rule->state, rule->state}, 1);

    SlipField field = *slip_schema_find(&slip_state_rule_schema, "state");
    field.kind = SLIP_FIELD_CHOICE;
    field.choices = (const SlipChoice *)choices->data;
    field.label = _(field.label);
    field.help = _(field.help);
    slip_field_row_show(
        slip_type_fields_row(self, rows, section, &field, SLIP_FIELD_STYLE_TRANSLATED, variant),
        (SlipFieldValue){.text = known ? known : rule->state,
                         .problem = known ? NULL : _("There is no such state.")});
}

/* When a rule comes or goes, an index may mean another, so none of the rows is kept. */
void slip_rule_rows_show(SlipTypesPanel *self, SlipShownType shown)
{
    const SlipEntityType *state = shown.type;
    guint count = state->next ? state->next->len : 0;
    g_autofree char *variant =
        g_strdup_printf("%s\n%s\n%u", self->name, state->state ? state->state : "", count);
    SlipKeyedChildren rows = {.box = self->rules};
    for (guint i = 0; i < count; i++) {
        const SlipStateRule *rule = &g_array_index(state->next, SlipStateRule, i);
        g_autofree char *section = g_strdup_printf(SLIP_RULE_PREFIX "%u", i);
        g_autofree char *key = g_strconcat(variant, " ", section, NULL);
        if (!slip_children_keep(&rows, key))
            slip_children_add(&rows, key, heading_new(i, count));
        const SlipField *when = slip_schema_find(&slip_state_rule_schema, "when");
        slip_field_row_show(
            slip_type_fields_row(self, &rows, section, when, SLIP_FIELD_STYLE_PLAIN, variant),
            (SlipFieldValue){.text = rule->when});
        show_target(self, &rows, section, rule, variant);
    }
    slip_children_finish(&rows);
    gtk_widget_set_visible(self->state_rows, state->state != NULL);
    gtk_widget_set_visible(self->reset_rules,
                           state->is_inherited && shown.entry && shown.entry->next);
}

void slip_rule_rows_install(GtkWidgetClass *class)
{
    gtk_widget_class_install_action(class, "rules.add", NULL, edit_rules);
    gtk_widget_class_install_action(class, "rules.reset", NULL, edit_rules);
    gtk_widget_class_install_action(class, "rules.remove", "u", edit_rules);
    gtk_widget_class_install_action(class, "rules.swap", "u", edit_rules); /* with the next */
}
