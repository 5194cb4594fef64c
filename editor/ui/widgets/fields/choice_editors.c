/* Fields with a fixed set of values: a check box for a boolean, and a drop-down for a choice. */
#include "ui/widgets/fields/field_editor.h"

#include "base/text.h"
#include "ui/widgets/widgets.h"

static void on_toggled(SlipFieldRow *row)
{
    if (row->showing)
        return;
    bool active = gtk_check_button_get_active(GTK_CHECK_BUTTON(row->control));
    slip_field_row_enter(row, active ? "true" : "false");
}

static void build_check(SlipFieldRow *row)
{
    row->frame = row->control = gtk_check_button_new();
    g_signal_connect_swapped(row->control, "toggled", G_CALLBACK(on_toggled), row);
}

static void show_check(SlipFieldRow *row)
{
    bool active = false;
    slip_parse_bool(row->text, &active);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(row->control), active);
    gtk_check_button_set_inconsistent(GTK_CHECK_BUTTON(row->control), row->mixed);
}

const SlipFieldEditor slip_check_editor = {.build = build_check, .show = show_check};

static void on_selected(SlipFieldRow *row)
{
    guint index = gtk_drop_down_get_selected(GTK_DROP_DOWN(row->control));
    if (!row->showing && index < row->choices->len)
        slip_field_row_enter(row, row->field.choices[index].keyword);
}

static void build_choice(SlipFieldRow *row)
{
    GtkStringList *labels = gtk_string_list_new(NULL);
    for (const SlipChoice *choice = row->field.choices; choice->keyword; choice++)
        gtk_string_list_append(labels, choice->label ? choice->label : choice->keyword);

    row->frame = row->control = slip_drop_down_new(labels, row->field.label);
    g_signal_connect_swapped(row->control, "notify::selected", G_CALLBACK(on_selected), row);
}

/* A drop-down always shows one of its items, so a value that is no choice gets an item for as
 * long as it lasts. */
static void show_choice(SlipFieldRow *row)
{
    GtkDropDown *drop_down = GTK_DROP_DOWN(row->control);
    GListModel *labels = gtk_drop_down_get_model(drop_down);
    guint count = row->choices->len;
    guint index = 0;
    while (index < count && !slip_name_equal(row->field.choices[index].keyword, row->text))
        index++;

    const char *other = *row->text ? row->text : _("Not set");
    const char *extra[] = {row->mixed ? _("Mixed") : other, NULL};
    guint stale = g_list_model_get_n_items(labels) - count;
    if (stale > 0 || index == count)
        gtk_string_list_splice(GTK_STRING_LIST(labels), count, stale,
                               index == count ? extra : NULL);
    gtk_drop_down_set_selected(drop_down, index);
}

const SlipFieldEditor slip_choice_editor = {.build = build_choice, .show = show_choice};
