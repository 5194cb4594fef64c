#include "ui/widgets/sentences/sentence_row.h"

#include "ui/widgets/keyed_children.h"
#include "ui/widgets/template.h"
#include "ui/widgets/widgets.h"

struct _SlipSentenceRow {
    GtkListBoxRow parent_instance;
    GtkBox *phrases;
    GtkWidget *raise, *lower;
};

G_DEFINE_FINAL_TYPE(SlipSentenceRow, slip_sentence_row, GTK_TYPE_LIST_BOX_ROW)

static const char *class_of(const SlipPhrase *phrase)
{
    if (phrase->kind == SLIP_PHRASE_TYPED)
        return "monospace";
    bool is_noun = phrase->kind == SLIP_PHRASE_TERM || phrase->kind == SLIP_PHRASE_ARGUMENT;
    return is_noun ? "noun" : NULL;
}

static void show_phrase(SlipKeyedChildren *children, const SlipSentence *sentence, guint line,
                        guint index)
{
    const SlipPhrase *phrase = slip_phrase_at(sentence, index);
    bool has_menu = phrase->kind != SLIP_PHRASE_WORDS;
    g_autofree char *key = g_strdup_printf("%u %d", index, has_menu);
    if (!slip_children_keep(children, key))
        slip_children_add(children, key,
                          has_menu
                              ? g_object_new(GTK_TYPE_BUTTON, "child", slip_label_new(""), NULL)
                              : slip_label_new(""));

    GtkWidget *widget = children->last;
    gtk_label_set_text(GTK_LABEL(has_menu ? gtk_button_get_child(GTK_BUTTON(widget)) : widget),
                       phrase->label);
    if (!has_menu)
        return;
    gtk_widget_set_css_classes(
        widget, (const char *[]){"phrase", sentence->problem ? "error" : class_of(phrase), NULL});
    gtk_widget_set_tooltip_text(widget, sentence->problem);
    slip_widget_set_label(widget, phrase->label);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(widget), "(uu)", line, index);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(widget), "sentences.choose");
}

void slip_sentence_row_show(SlipSentenceRow *self, const SlipSentences *sentences, guint index)
{
    const SlipSentence *sentence = slip_sentence_at(sentences, index);
    SlipKeyedChildren children = {.box = self->phrases};
    for (guint i = 0; i < sentence->phrases->len; i++)
        show_phrase(&children, sentence, index, i);
    slip_children_finish(&children);

    /* "and" binds more tightly than "or", and the indent shows it. */
    const SlipPhrase *first = slip_phrase_at(sentence, 0);
    slip_widget_set_class(GTK_WIDGET(self), "joined",
                          first->kind == SLIP_PHRASE_LINK && first->choice == SLIP_OPERATOR_AND);

    bool has_order = sentences->kind == SLIP_SENTENCES_ACTIONS && sentences->list->len > 1;
    gtk_widget_set_visible(self->raise, has_order);
    gtk_widget_set_visible(self->lower, has_order);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "sentence.raise", has_order && index > 0);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "sentence.lower",
                                  has_order && index + 1 < sentences->list->len);
}

GtkWidget *slip_sentence_row_phrase(SlipSentenceRow *self, guint index)
{
    GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(self->phrases));
    for (; index > 0; index--)
        child = gtk_widget_get_next_sibling(child);
    return child;
}

static void move(GtkWidget *row, const char *action, GVariant *parameter)
{
    guint index = gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(row));
    gtk_widget_activate_action(row, "sentences.move", "(uu)", index,
                               g_str_equal(action, "sentence.raise") ? index - 1 : index + 1);
}

static void remove_sentence(GtkWidget *row, const char *action, GVariant *parameter)
{
    gtk_widget_activate_action(row, "sentences.remove", "u",
                               gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(row)));
}

static const SlipWidgetAction actions[] = {
    {"sentence.raise", NULL, move},
    {"sentence.lower", NULL, move},
    {"sentence.remove", NULL, remove_sentence},
    {0},
};

static void slip_sentence_row_class_init(SlipSentenceRowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    slip_install_actions(class, actions);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Up, GDK_ALT_MASK, "sentence.raise", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Down, GDK_ALT_MASK, "sentence.lower", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Delete, 0, "sentence.remove", NULL);
    slip_template_set(class, "widgets/sentences/sentence_row.ui");
    SLIP_BIND_CHILDREN(class, SlipSentenceRow, phrases, raise, lower);
}

static void slip_sentence_row_init(SlipSentenceRow *self)
{
    slip_template_init(self);
}
