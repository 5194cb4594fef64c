#include "ui/widgets/fields/field_editor.h"

#include "ui/widgets/fields/field_cell.h"
#include "ui/widgets/template.h"
#include "ui/widgets/widgets.h"

#include <string.h>

/* Every row gives its label the same width, so that the editors of a form line up. */
#define LABEL_WIDTH 88
#define INDENT 10

G_DEFINE_FINAL_TYPE(SlipFieldRow, slip_field_row, GTK_TYPE_BOX)

static const SlipFieldEditor *editor_for(SlipFieldKind kind, SlipFieldStyle style)
{
    switch (kind) {
    case SLIP_FIELD_BOOL:
        return &slip_check_editor;
    case SLIP_FIELD_CHOICE:
        return &slip_choice_editor;
    case SLIP_FIELD_OBJECT:
        return &slip_object_editor;
    case SLIP_FIELD_FILE:
        return style & SLIP_FIELD_STYLE_SUGGESTED ? &slip_name_editor : &slip_file_editor;
    case SLIP_FIELD_ENTITY_TYPE:
    case SLIP_FIELD_LAYOUT:
    case SLIP_FIELD_TAG:
        return &slip_name_editor;
    case SLIP_FIELD_CONDITION:
    case SLIP_FIELD_ACTIONS:
        return style & SLIP_FIELD_STYLE_UNCHECKED ? &slip_unchecked_script_editor
                                                  : &slip_script_editor;
    case SLIP_FIELD_EXPRESSION:
        return &slip_expression_editor;
    case SLIP_FIELD_INTEGER:
    case SLIP_FIELD_NUMBER:
    case SLIP_FIELD_TEXT:
        break;
    }
    if (style & SLIP_FIELD_STYLE_COLOR)
        return &slip_color_editor;
    return style & SLIP_FIELD_STYLE_SUGGESTED ? &slip_name_editor : &slip_entry_editor;
}

static void show_error(SlipFieldRow *row, const char *error)
{
    gtk_label_set_text(GTK_LABEL(row->error_label), error ? error : "");
    gtk_widget_set_visible(row->error_label, error != NULL);
    slip_widget_set_class(GTK_WIDGET(row), "invalid", error != NULL);
    gtk_accessible_update_state(GTK_ACCESSIBLE(row->control), GTK_ACCESSIBLE_STATE_INVALID,
                                error ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE,
                                -1);
}

void slip_field_row_revert(SlipFieldRow *row)
{
    row->typed = false;
    row->showing = true;
    row->editor->show(row);
    row->showing = false;
    show_error(row, row->problem);
}

void slip_field_row_show(SlipFieldRow *row, SlipFieldValue value)
{
    if (row->reset_button) {
        if (!value.can_reset && gtk_widget_has_focus(row->reset_button))
            gtk_widget_grab_focus(GTK_WIDGET(row));
        gtk_widget_set_sensitive(row->reset_button, value.can_reset);
    }

    const char *text = value.text && !value.mixed ? value.text : "";
    bool same = g_strcmp0(row->text, text) == 0 && row->mixed == value.mixed &&
                g_strcmp0(row->problem, value.problem) == 0;
    /* An object can be renamed or removed while its id stays the same. */
    if (same && row->field.kind != SLIP_FIELD_OBJECT)
        return;
    g_free(row->text);
    g_free(row->problem);
    row->text = g_strdup(text);
    row->problem = g_strdup(value.problem);
    row->mixed = value.mixed;
    if (!row->typed || !slip_widget_holds_focus(GTK_WIDGET(row)))
        slip_field_row_revert(row);
}

void slip_field_row_set_note(SlipFieldRow *row, const char *note)
{
    gtk_label_set_text(GTK_LABEL(row->note_label), note ? note : "");
    gtk_widget_set_visible(row->note_label, note != NULL);
}

void slip_field_row_set_placeholder(SlipFieldRow *row, const char *text)
{
    row->placeholder = text;
}

void slip_field_row_show_record(SlipFieldRow *row, const void *record)
{
    g_autofree char *text = slip_field_get(&row->field, record);
    bool can_reset = !slip_field_is_preset(&row->field, record);
    slip_field_row_show(row, (SlipFieldValue){.text = text, .can_reset = can_reset});
}

static bool apply(SlipFieldRow *row, const char *text, GError **error)
{
    /* Only the owner knows which object a name means. */
    if (!text || (row->field.kind == SLIP_FIELD_OBJECT && row->owner->describe_object))
        return row->owner->apply(row, text, row->data, error);

    g_autofree char *clean = row->editor->normalize
                                 ? row->editor->normalize(text, error)
                                 : slip_field_normalize(&row->field, text, SLIP_NOWHERE, error);
    if (!clean)
        return false;
    if (!row->mixed && strcmp(clean, row->text) == 0)
        return true;
    if (!row->owner->apply(row, clean, row->data, error))
        return false;

    /* The owner may be slow to say so, and the old value must not flash back meanwhile. */
    g_free(row->text);
    row->text = g_steal_pointer(&clean);
    row->mixed = false;
    return true;
}

bool slip_field_row_enter(SlipFieldRow *row, const char *text)
{
    /* The owner may answer by throwing its form away. */
    g_autoptr(SlipFieldRow) kept = g_object_ref(row);
    g_autoptr(GError) error = NULL;
    bool was_typed = kept->typed;

    kept->typed = false;
    bool accepted = apply(kept, text, &error);
    if (accepted || !was_typed)
        slip_field_row_revert(kept);
    if (!accepted) {
        kept->typed = was_typed;
        show_error(kept, slip_error_reason(error));
    }
    return accepted;
}

static SlipFieldRow *focused_row(GtkWindow *window)
{
    GtkWidget *focus = gtk_window_get_focus(window);
    return focus ? SLIP_FIELD_ROW(gtk_widget_get_ancestor(focus, SLIP_TYPE_FIELD_ROW)) : NULL;
}

void slip_field_row_confirm_focused(GtkWindow *window)
{
    if (focused_row(window))
        slip_field_row_confirm(focused_row(window));
}

void slip_field_row_revert_focused(GtkWindow *window)
{
    if (focused_row(window))
        slip_field_row_revert(focused_row(window));
}

const SlipField *slip_field_row_field(SlipFieldRow *row)
{
    return &row->field;
}

bool slip_field_row_is_stepping(SlipFieldRow *row)
{
    return row->stepping;
}

void slip_field_row_set_depth(SlipFieldRow *row, int depth)
{
    int indent = MIN(depth * INDENT, LABEL_WIDTH / 2);
    gtk_widget_set_margin_start(row->label, indent);
    gtk_widget_set_size_request(row->label, LABEL_WIDTH - indent, -1);
}

void slip_field_row_set_activates_default(SlipFieldRow *row)
{
    if (GTK_IS_ENTRY(row->control))
        gtk_entry_set_activates_default(GTK_ENTRY(row->control), true);
}

void slip_field_row_set_read_only(SlipFieldRow *row, bool read_only)
{
    gtk_widget_set_sensitive(row->frame, !read_only);
}

void slip_field_row_set_suffix(SlipFieldRow *row, GtkWidget *widget)
{
    gtk_box_remove(GTK_BOX(row->line), g_steal_pointer(&row->reset_button));
    gtk_widget_add_css_class(widget, "suffix");
    gtk_widget_set_valign(widget, GTK_ALIGN_CENTER);
    gtk_box_append(GTK_BOX(row->line), widget);
}

static void on_reset_clicked(SlipFieldRow *row)
{
    slip_field_row_enter(row, NULL);
}

static void build(SlipFieldRow *row)
{
    const char *title = row->field.label;
    const char *help = row->field.help ? row->field.help : title;
    g_autofree char *reset = g_strdup_printf(_("Reset %s"), title);

    gtk_label_set_text(GTK_LABEL(row->label), title);
    gtk_widget_set_tooltip_text(row->line, help);
    gtk_widget_set_tooltip_text(row->reset_button, reset);
    slip_field_row_set_depth(row, 0);

    row->editor->build(row);
    g_object_set(row->frame, "hexpand", true, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_box_insert_child_after(GTK_BOX(row->line), row->frame, row->label);
    gtk_accessible_update_property(GTK_ACCESSIBLE(row->control), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   title, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, help, -1);
}

static const char *keep(SlipFieldRow *row, const char *text, bool translate)
{
    if (!text || !*text)
        return NULL;
    return g_string_chunk_insert(row->strings, translate ? _(text) : text);
}

static void copy_field(SlipFieldRow *row, const SlipField *field, bool translate)
{
    row->field = *field;
    row->field.key = g_string_chunk_insert(row->strings, field->key);
    row->field.preset = keep(row, field->preset, false);
    row->field.label = keep(row, field->label, translate);
    row->field.help = keep(row, field->help, translate);
    if (!row->field.label)
        row->field.label = row->field.key;

    for (const SlipChoice *choice = field->choices; choice && choice->keyword; choice++) {
        SlipChoice copy = {g_string_chunk_insert(row->strings, choice->keyword),
                           keep(row, choice->label, translate)};
        g_array_append_val(row->choices, copy);
    }
    row->field.choices = (const SlipChoice *)row->choices->data;
}

SlipFieldRow *slip_field_row_new(const SlipField *field, SlipFieldStyle style,
                                 const SlipFieldOwner *owner, void *data)
{
    SlipFieldRow *row = g_object_new(SLIP_TYPE_FIELD_ROW, NULL);
    copy_field(row, field, !(style & SLIP_FIELD_STYLE_TRANSLATED));
    row->owner = owner;
    row->data = data;
    row->editor = editor_for(field->kind, style);
    build(row);
    bool starts_on_first = field->kind == SLIP_FIELD_CHOICE && !field->preset;
    slip_field_row_show(
        row, (SlipFieldValue){.text = starts_on_first ? field->choices[0].keyword : field->preset});
    return row;
}

SlipFieldRow *slip_field_cell_new(const SlipField *field, const SlipFieldOwner *owner, void *data,
                                  GtkBox *errors)
{
    SlipFieldRow *row = slip_field_row_new(field, SLIP_FIELD_STYLE_PLAIN, owner, data);
    gtk_widget_set_visible(row->label, false);
    gtk_widget_set_visible(row->reset_button, false);
    gtk_box_remove(GTK_BOX(row), row->error_label);
    gtk_box_append(errors, row->error_label);
    return row;
}

static gboolean slip_field_row_grab_focus(GtkWidget *widget)
{
    SlipFieldRow *row = SLIP_FIELD_ROW(widget);
    bool is_replaced = row->detail && !gtk_widget_is_visible(row->control);
    return gtk_widget_grab_focus(is_replaced ? row->detail : row->control);
}

static void slip_field_row_dispose(GObject *object)
{
    SLIP_FIELD_ROW(object)->typed = false;
    G_OBJECT_CLASS(slip_field_row_parent_class)->dispose(object);
}

static void slip_field_row_finalize(GObject *object)
{
    SlipFieldRow *row = SLIP_FIELD_ROW(object);
    g_string_chunk_free(row->strings);
    g_array_unref(row->choices);
    g_free(row->text);
    g_free(row->problem);
    G_OBJECT_CLASS(slip_field_row_parent_class)->finalize(object);
}

static void slip_field_row_class_init(SlipFieldRowClass *class)
{
    G_OBJECT_CLASS(class)->dispose = slip_field_row_dispose;
    G_OBJECT_CLASS(class)->finalize = slip_field_row_finalize;
    GTK_WIDGET_CLASS(class)->grab_focus = slip_field_row_grab_focus;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "fieldrow");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_GROUP);
    slip_template_set(class, "widgets/fields/field_row.ui");
    SLIP_BIND_CHILDREN(class, SlipFieldRow, line, label, reset_button, error_label, note_label);
    SLIP_BIND_CALLBACKS(class, on_reset_clicked);
}

static void slip_field_row_init(SlipFieldRow *row)
{
    row->strings = g_string_chunk_new(128);
    row->choices = g_array_new(true, true, sizeof(SlipChoice));
    slip_template_init(row);
}
