/* Conditions, actions and expressions. A row only says the sentence, on a button that opens the
 * dialog where it is edited. An expression is a plain number or switch until it is made more. */
#include "ui/widgets/fields/field_editor.h"

#include "base/text.h"
#include "core/sentences/wording.h"
#include "ui/widgets/sentences/sentence_dialog.h"
#include "ui/widgets/widgets.h"

/* Of one sentence, when it wraps. */
#define MOST_LINES 3
#define MOST_SENTENCES 6

static bool is_switch(const SlipFieldRow *row)
{
    return row->field.kind == SLIP_FIELD_EXPRESSION && row->field.max == 1;
}

static SlipSentencesKind kind_of(const SlipFieldRow *row)
{
    if (row->field.kind == SLIP_FIELD_ACTIONS)
        return SLIP_SENTENCES_ACTIONS;
    return row->field.kind == SLIP_FIELD_CONDITION || is_switch(row) ? SLIP_SENTENCES_CONDITION
                                                                     : SLIP_SENTENCES_VALUE;
}

static bool accept_text(void *owner, const char *text, GError **error)
{
    SlipFieldRow *row = owner;
    if (!gtk_widget_get_root(owner))
        return slip_fail(error, SLIP_ERROR_VALUE, SLIP_NOWHERE,
                         _("What this was for has gone, so copy the text to keep it."));
    bool resets = !*text && row->field.kind == SLIP_FIELD_EXPRESSION;
    if (slip_field_row_enter(row, resets ? NULL : text))
        return true;
    slip_fail(error, SLIP_ERROR_VALUE, SLIP_NOWHERE, "%s",
              gtk_label_get_text(GTK_LABEL(row->error_label)));
    slip_field_row_revert(row);
    return false;
}

void slip_field_row_edit_script(SlipFieldRow *row)
{
    /* A switch that is only off or on is no start for a condition. */
    bool is_on;
    bool starts_afresh = is_switch(row) && slip_parse_bool(row->text, &is_on);
    SlipSentenceRequest request = {
        .title = row->field.label,
        .help = row->field.help,
        .kind = kind_of(row),
        .text = starts_afresh ? "" : row->text,
        .names = row->owner->script_names ? row->owner->script_names(row, row->data)
                                          : slip_script_names_new(),
        .accept = accept_text,
    };
    slip_sentence_dialog_present(row, &request);
}

static void on_clicked(SlipFieldRow *row)
{
    if (slip_field_row_confirm(row))
        slip_field_row_edit_script(row);
}

static GtkWidget *button_new(SlipFieldRow *row)
{
    GtkWidget *button = gtk_button_new();
    gtk_widget_set_name(button, "script");
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_clicked), row);
    return button;
}

static GtkWidget *line_new(const char *text, const char *css_class)
{
    GtkWidget *label = slip_label_limit_lines(slip_wrapping_label_new(text), MOST_LINES);
    if (css_class)
        gtk_widget_add_css_class(label, css_class);
    return label;
}

static void show_sentences(SlipFieldRow *row, GtkWidget *button)
{
    g_autoptr(SlipSentences) sentences = slip_sentences_new(kind_of(row), row->text);
    g_autofree char *said = slip_sentences_say(sentences);
    g_auto(GStrv) lines = g_strsplit(said, "\n", 0);
    const char *blank = row->field.kind == SLIP_FIELD_ACTIONS ? C_("actions", "Nothing")
                                                              : C_("condition", "Always");

    GtkBox *column = g_object_new(SLIP_TYPE_COLUMN, "spacing", 3, "valign", GTK_ALIGN_CENTER, NULL);
    if (!lines[0])
        gtk_box_append(column, line_new(row->mixed ? _("Mixed") : blank, "dim-label"));
    for (int i = 0; lines[i] && i <= MOST_SENTENCES; i++)
        gtk_box_append(column, line_new(i < MOST_SENTENCES ? lines[i] : "…", NULL));
    gtk_button_set_child(GTK_BUTTON(button), GTK_WIDGET(column));
    gtk_widget_set_css_classes(button, (const char *[]){"said", NULL});
    gtk_widget_set_hexpand(button, true);

    /* Translators: for a screen reader, a field's label and then its sentences. */
    g_autofree char *name =
        g_strdup_printf(C_("field", "%s: %s"), row->field.label, *said ? said : blank);
    slip_widget_set_label(button, name);
}

static void build_script(SlipFieldRow *row)
{
    row->frame = row->control = button_new(row);
}

static void show_script(SlipFieldRow *row)
{
    show_sentences(row, row->control);
}

static char *leave_as_typed(const char *text, GError **error)
{
    return g_strdup(text);
}

const SlipFieldEditor slip_script_editor = {.build = build_script, .show = show_script};
const SlipFieldEditor slip_unchecked_script_editor = {build_script, show_script, leave_as_typed};

static const SlipFieldEditor *plain_editor(const SlipFieldRow *row)
{
    return is_switch(row) ? &slip_check_editor : &slip_entry_editor;
}

static void build_expression(SlipFieldRow *row)
{
    plain_editor(row)->build(row);
    GtkWidget *plain = row->frame;
    row->frame = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
    row->detail = button_new(row);
    gtk_widget_set_hexpand(plain, true);
    gtk_box_append(GTK_BOX(row->frame), plain);
    gtk_box_append(GTK_BOX(row->frame), row->detail);
}

static void show_expression(SlipFieldRow *row)
{
    bool is_on;
    double number;
    bool is_plain = !*row->text || (is_switch(row) ? slip_parse_bool(row->text, &is_on)
                                                   : slip_parse_number(row->text, &number));
    g_autofree char *name = g_strdup_printf(_("Make %s Depend on Something"), row->field.label);
    plain_editor(row)->show(row);
    if (!is_plain && slip_widget_holds_focus(row->control))
        gtk_widget_grab_focus(row->detail);
    gtk_widget_set_visible(gtk_widget_get_first_child(row->frame), is_plain);
    gtk_widget_set_tooltip_text(row->detail, is_plain ? name : NULL);
    if (!is_plain) {
        show_sentences(row, row->detail);
        return;
    }
    gtk_button_set_icon_name(GTK_BUTTON(row->detail), "slip-variable-symbolic");
    gtk_widget_set_css_classes(row->detail, (const char *[]){"flat", "suffix", "dim-label", NULL});
    gtk_widget_set_hexpand(row->detail, false);
    slip_widget_set_label(row->detail, name);
}

const SlipFieldEditor slip_expression_editor = {.build = build_expression, .show = show_expression};
