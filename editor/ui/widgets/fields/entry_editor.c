/* Text and numbers, typed into an entry. Enter or leaving confirms, and Escape reverts. */
#include "ui/widgets/fields/field_editor.h"

#include "base/text.h"
#include "ui/widgets/keyboard.h"
#include "ui/widgets/widgets.h"

#include <langinfo.h>
#include <math.h>
#include <string.h>

static bool is_numeric(const SlipFieldRow *row)
{
    return row->field.kind == SLIP_FIELD_INTEGER || row->field.kind == SLIP_FIELD_NUMBER ||
           row->field.kind == SLIP_FIELD_EXPRESSION;
}

static char *replace(const char *text, const char *from, const char *to)
{
    GString *result = g_string_new(text);
    g_string_replace(result, from, to, 0);
    return g_string_free(result, false);
}

/* What is in the entry, spelt as in a file. A point is a decimal separator in every locale. */
static char *typed_text(SlipFieldRow *row)
{
    const char *text = gtk_editable_get_text(GTK_EDITABLE(row->control));
    return is_numeric(row) ? replace(text, nl_langinfo(RADIXCHAR), ".") : g_strdup(text);
}

void slip_entry_editor_show(SlipFieldRow *row)
{
    g_autofree char *text =
        is_numeric(row) ? replace(row->text, ".", nl_langinfo(RADIXCHAR)) : g_strdup(row->text);
    if (strcmp(text, gtk_editable_get_text(GTK_EDITABLE(row->control))) != 0)
        gtk_editable_set_text(GTK_EDITABLE(row->control), text);
    gtk_entry_set_placeholder_text(GTK_ENTRY(row->control),
                                   row->mixed ? _("Mixed") : row->placeholder);
}

bool slip_field_row_confirm(SlipFieldRow *row)
{
    if (!row->typed)
        return true;
    g_autofree char *text = typed_text(row);
    if (!*text && row->field.kind == SLIP_FIELD_OBJECT)
        return slip_field_row_enter(row, "0");
    if (!*text && is_numeric(row)) {
        slip_field_row_revert(row);
        return true;
    }
    return slip_field_row_enter(row, text);
}

/* Shift makes a step ten times larger, and Ctrl ten times smaller. */
static void step(SlipFieldRow *row, double direction, GdkModifierType modifiers)
{
    g_autofree char *text = typed_text(row);
    double value = 0;
    if (!slip_parse_number(text, &value))
        return;

    double size = row->field.max - row->field.min == 1 ? 0.1 : 1;
    if (modifiers & GDK_SHIFT_MASK)
        size *= 10;
    if (modifiers & GDK_CONTROL_MASK)
        size /= 10;
    if (row->field.kind == SLIP_FIELD_INTEGER)
        size = fmax(size, 1);

    /* Rounded, so that three steps of 0.1 give 0.3. */
    value = round((value + direction * size) * 1e6) / 1e6;
    if (row->field.min != row->field.max)
        value = CLAMP(value, row->field.min, row->field.max);

    char buffer[SLIP_NUMBER_TEXT_SIZE];
    row->stepping = true;
    slip_field_row_enter(row, slip_format_number(buffer, value));
    row->stepping = false;
}

/* An entry keeps these keys to itself, even with no history of its own. */
static void undo_or_redo(SlipFieldRow *row, bool redo)
{
    GtkWidget *widget = GTK_WIDGET(row);
    if (row->typed && !redo)
        slip_field_row_revert(row);
    else if (!gtk_widget_activate_action(widget, redo ? "dialog.redo" : "dialog.undo", NULL))
        gtk_widget_activate_action(widget, redo ? "win.redo" : "win.undo", NULL);
}

static gboolean on_key_pressed(SlipFieldRow *row, guint key, guint code, GdkModifierType modifiers)
{
    guint letter = gdk_keyval_to_lower(slip_key_for_shortcuts(key, code, modifiers));
    if ((modifiers & GDK_CONTROL_MASK) && (letter == GDK_KEY_z || letter == GDK_KEY_y)) {
        undo_or_redo(row, letter == GDK_KEY_y || (modifiers & GDK_SHIFT_MASK));
        return GDK_EVENT_STOP;
    }
    if (key == GDK_KEY_Escape && row->typed) {
        slip_field_row_revert(row);
        return GDK_EVENT_STOP;
    }
    if (key == GDK_KEY_Return && (modifiers & GDK_SHIFT_MASK) &&
        row->field.kind == SLIP_FIELD_TEXT) {
        g_signal_emit_by_name(gtk_editable_get_delegate(GTK_EDITABLE(row->control)),
                              "insert-at-cursor", "\n");
        return GDK_EVENT_STOP;
    }
    if ((key == GDK_KEY_Up || key == GDK_KEY_Down) && is_numeric(row)) {
        step(row, key == GDK_KEY_Up ? 1 : -1, modifiers);
        return GDK_EVENT_STOP;
    }
    return GDK_EVENT_PROPAGATE;
}

static void on_changed(SlipFieldRow *row)
{
    if (!row->showing)
        row->typed = true;
}

void slip_entry_editor_build(SlipFieldRow *row)
{
    GtkWidget *entry = row->control =
        g_object_new(GTK_TYPE_ENTRY, "hexpand", true, "width-chars", 3, "max-width-chars", 3, NULL);
    /* Ctrl+Z is the document's undo, which a field's own history would shadow. */
    gtk_editable_set_enable_undo(GTK_EDITABLE(entry), false);
    if (is_numeric(row))
        gtk_widget_add_css_class(entry, "numeric");
    g_signal_connect_swapped(entry, "changed", G_CALLBACK(on_changed), row);
    g_signal_connect_swapped(entry, "activate", G_CALLBACK(slip_field_row_confirm), row);

    slip_add_controller(entry, gtk_event_controller_focus_new(), "leave",
                        G_CALLBACK(slip_field_row_confirm), row);
    void *keys = slip_add_controller(entry, gtk_event_controller_key_new(), "key-pressed",
                                     G_CALLBACK(on_key_pressed), row);
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);

    row->frame = g_object_new(GTK_TYPE_BOX, "css-name", "entry", NULL);
    gtk_widget_add_css_class(row->frame, "field-frame");
    gtk_box_append(GTK_BOX(row->frame), entry);
    if (row->field.unit != SLIP_UNIT_NONE) {
        GtkWidget *unit = slip_caption_new(slip_unit_label(row->field.unit));
        gtk_label_set_ellipsize(GTK_LABEL(unit), PANGO_ELLIPSIZE_NONE);
        gtk_widget_add_css_class(unit, "unit");
        gtk_box_append(GTK_BOX(row->frame), unit);
    }
}

const SlipFieldEditor slip_entry_editor = {.build = slip_entry_editor_build,
                                           .show = slip_entry_editor_show};
