#include "sim/sim.h"
#include "ui/entities/parts.h"
#include "ui/widgets/widgets.h"

typedef struct {
    SlipTypeWork *work;
    GtkWidget *kind, *help, *fields;
    char *kind_keys, *field_keys; /* what each box has rows for */
} Form;

static void form_free(void *data)
{
    Form *form = data;
    g_free(form->kind_keys);
    g_free(form->field_keys);
    g_free(form);
}

/* Takes `keys`. Empties a box that has rows for other keys, and then returns true. */
static bool needs_rows(GtkWidget *box, char **present, GString *keys)
{
    g_autofree char *before = *present;
    *present = g_string_free(keys, false);
    if (g_strcmp0(before, *present) == 0)
        return false;
    slip_box_empty(box);
    return true;
}

static void offer(GArray *choices, GString *keys, const SlipSchema *behaviour)
{
    SlipChoice choice = {behaviour->name, behaviour->label};
    g_array_append_val(choices, choice);
    g_string_append_printf(keys, "%s\n", behaviour->name);
}

/* The built-in behaviours, and those that the game declares. */
static void show_kinds(Form *form)
{
    const GPtrArray *declared = slip_context_types(slip_panel_context(form->work->panel))->declared;
    g_autoptr(GArray) choices = g_array_new(true, true, sizeof(SlipChoice));
    GString *keys = g_string_new(NULL);
    offer(choices, keys, &(SlipSchema){.name = SLIP_NO_BEHAVIOUR, .label = N_("None")});
    for (SlipBehaviourSchemas schema = slip_behaviour_schemas(); *schema; schema++)
        offer(choices, keys, *schema);
    for (guint i = 0; i < declared->len; i++)
        offer(choices, keys, declared->pdata[i]);
    if (!needs_rows(form->kind, &form->kind_keys, keys))
        return;

    SlipField field = slip_behaviour_kind_field;
    field.kind = SLIP_FIELD_CHOICE;
    field.choices = (const SlipChoice *)choices->data;
    gtk_box_append(GTK_BOX(form->kind), slip_setting_row_new(form->work, "behaviour", &field));
}

void slip_behaviour_form_show(GtkWidget *widget)
{
    Form *form = slip_part_state(widget);
    const SlipSchema *behaviour = slip_type_work_type(form->work)->behaviour;
    show_kinds(form);
    gtk_label_set_text(GTK_LABEL(form->help),
                       behaviour ? _(behaviour->help) : _("Does nothing by itself"));

    GString *keys = g_string_new(behaviour ? behaviour->name : "");
    for (size_t i = 0; behaviour && i < behaviour->field_count; i++)
        g_string_append_printf(keys, "\n%s", behaviour->fields[i].key);
    if (needs_rows(form->fields, &form->field_keys, keys) && behaviour)
        slip_setting_rows_append(form->work, form->fields, "behaviour", behaviour);
}

GtkWidget *slip_behaviour_form_new(SlipTypeWork *work)
{
    Form *form = g_new0(Form, 1);
    form->work = work;
    form->kind = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    form->help = slip_hint_new("");
    g_object_set(form->help, "margin-top", 4, "margin-bottom", 10, "margin-end", 26, NULL);
    form->fields = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);

    GtkWidget *box = slip_form_new();
    gtk_box_append(GTK_BOX(box), form->kind);
    gtk_box_append(GTK_BOX(box), form->help);
    gtk_box_append(GTK_BOX(box), form->fields);
    slip_part_keep(box, form, form_free);
    return box;
}
