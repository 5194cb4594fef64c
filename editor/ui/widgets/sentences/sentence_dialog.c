/* The text view holds the text and its history. Menus only replace that, and the sentences are
 * read from it again after each change. */
#include "ui/widgets/sentences/sentence_dialog.h"

#include "base/files.h"
#include "core/sentences/wording.h"
#include "ui/widgets/file_chooser.h"
#include "ui/widgets/list.h"
#include "ui/widgets/row_gestures.h"
#include "ui/widgets/sentences/phrase_menu.h"
#include "ui/widgets/sentences/script_view.h"
#include "ui/widgets/sentences/sentence_row.h"
#include "ui/widgets/template.h"
#include "ui/widgets/widgets.h"

G_DECLARE_FINAL_TYPE(SlipSentenceDialog, slip_sentence_dialog, SLIP, SENTENCE_DIALOG, AdwWindow)

struct _SlipSentenceDialog {
    AdwWindow parent_instance;
    void *owner;
    bool (*accept)(void *owner, const char *text, GError **error);
    SlipSentencesKind kind;
    char *original;
    SlipScriptNames *names;
    SlipSentences *sentences;
    GtkWidget *menu;        /* the last that was opened; weak */
    SlipTextRange replaced; /* what that is for */

    GtkWidget *page, *discard, *add, *status;
    AdwButtonContent *add_content;
    SlipLabel *help;
    SlipList *list;
    SlipScriptView *view;
};

G_DEFINE_FINAL_TYPE(SlipSentenceDialog, slip_sentence_dialog, ADW_TYPE_WINDOW)

/* NULL brings back the hint. */
static void show_problem(SlipSentenceDialog *self, const char *problem)
{
    gtk_label_set_text(GTK_LABEL(self->status),
                       problem ? problem : _("Tab completes a word. Ctrl+Space lists what fits."));
    slip_widget_set_class(self->status, "error", problem != NULL);
    slip_widget_set_class(self->status, "dim-label", problem == NULL);
}

static void show_text(SlipSentenceDialog *self)
{
    static const char *const additions[] = {
        [SLIP_SENTENCES_CONDITION] = N_("_Add a Condition"),
        [SLIP_SENTENCES_VALUE] = N_("_Add a Value"),
        [SLIP_SENTENCES_ACTIONS] = N_("_Add an Action"),
    };
    if (self->menu)
        gtk_popover_popdown(GTK_POPOVER(self->menu));
    g_autofree char *text = slip_script_view_text(self->view);
    g_clear_pointer(&self->sentences, slip_sentences_free);
    const SlipSentences *sentences = self->sentences = slip_sentences_new(self->kind, text);

    for (guint i = 0; i < sentences->list->len; i++) {
        g_autofree char *said = slip_sentence_say(slip_sentence_at(sentences, i));
        slip_sentence_row_show(slip_list_add(self->list, (SlipListEntry){.text = said}), sentences,
                               i);
    }
    bool is_blank = slip_list_finish(self->list) == 0;
    adw_button_content_set_label(self->add_content, _(additions[sentences->kind]));
    gtk_widget_set_visible(self->add, is_blank || sentences->kind != SLIP_SENTENCES_VALUE);
    gtk_widget_set_sensitive(self->discard, !g_str_equal(text, self->original));

    const SlipSentence *broken = slip_sentences_first_fault(sentences);
    slip_script_view_mark_faults(self->view, sentences);
    show_problem(self, broken ? broken->problem : NULL);
}

static GtkWidget *phrase_widget(SlipSentenceDialog *self, guint sentence, guint phrase)
{
    return slip_sentence_row_phrase(slip_list_row(self->list, (int)sentence), phrase);
}

static void focus_sentence(SlipSentenceDialog *self, guint index)
{
    guint count = self->sentences->list->len;
    gtk_widget_grab_focus(count > 0 ? phrase_widget(self, MIN(index, count - 1), 0) : self->add);
}

/* Takes `text`. */
static void take_text(SlipSentenceDialog *self, char *text)
{
    slip_script_view_replace(self->view, text);
    g_free(text);
}

/* Menus */

static void on_file_chosen(const char *path, void *data)
{
    SlipSentenceDialog *self = data;
    g_autofree char *reference = slip_path_reference(self->names->holder, path);
    g_autofree char *source = slip_argument_print(SLIP_ARGUMENT_SOUND, reference);
    take_text(self, slip_sentences_replace(self->sentences, self->replaced, source));
}

static void browse(SlipSentenceDialog *self)
{
    g_autofree char *folder = g_path_get_dirname(self->names->holder);
    SlipFileRequest request = {GTK_FILE_CHOOSER_ACTION_OPEN, _("Sound"), _("_Choose"),
                               .folder = folder};
    slip_choose_file(self, &request, on_file_chosen);
}

static void open_menu(SlipSentenceDialog *self, SlipMenuPlace place, GtkWidget *anchor,
                      void (*on_chosen)(SlipSentenceDialog *self, const char *text))
{
    slip_script_names_learn(self->names, slip_sentences_script_kind(self->kind),
                            self->sentences->text);
    place.sentences = self->sentences;
    place.names = self->names;
    g_set_weak_pointer(&self->menu, slip_phrase_menu_new(&place));
    g_signal_connect_swapped(self->menu, "chosen", G_CALLBACK(on_chosen), self);
    g_signal_connect_swapped(self->menu, "browse", G_CALLBACK(browse), self);
    slip_pop_up(self->page, self->menu, anchor);
}

static void on_phrase_chosen(SlipSentenceDialog *self, const char *text)
{
    GtkWidget *row = gtk_widget_get_focus_child(GTK_WIDGET(slip_list_box(self->list)));
    int index = row ? gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(row)) : 0;
    slip_script_view_replace(self->view, text);
    if (!slip_widget_holds_focus(GTK_WIDGET(self->list)))
        focus_sentence(self, index);
}

static void choose(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SlipSentenceDialog *self = SLIP_SENTENCE_DIALOG(widget);
    guint line, index;
    g_variant_get(parameter, "(uu)", &line, &index);
    const SlipSentence *sentence = slip_sentence_at(self->sentences, line);
    const SlipPhrase *phrase = slip_phrase_at(sentence, index);
    self->replaced = phrase->range;
    if (phrase->kind == SLIP_PHRASE_TYPED)
        slip_script_view_select(self->view, sentence->problem ? sentence->fault : phrase->range);
    else
        open_menu(self, (SlipMenuPlace){.sentence = sentence, .phrase = phrase},
                  phrase_widget(self, line, index), on_phrase_chosen);
}

static gboolean click_when_placed(GtkWidget *button, GdkFrameClock *clock, void *data)
{
    if (gtk_widget_get_width(button) == 0)
        return G_SOURCE_CONTINUE;
    g_signal_emit_by_name(button, "clicked");
    return G_SOURCE_REMOVE;
}

/* A new action's first name is only a guess, so its menu opens next. */
static void on_addition_chosen(SlipSentenceDialog *self, const char *text)
{
    slip_script_view_replace(self->view, text);
    guint last = self->sentences->list->len - 1;
    const SlipSentence *sentence = slip_sentence_at(self->sentences, last);
    focus_sentence(self, last);
    slip_widget_scroll_to(slip_list_row(self->list, (int)last));
    for (guint i = 0; i < sentence->phrases->len; i++) {
        const SlipPhrase *phrase = slip_phrase_at(sentence, i);
        if (phrase->kind == SLIP_PHRASE_ARGUMENT && phrase->argument == 0) {
            gtk_widget_grab_focus(phrase_widget(self, last, i));
            gtk_widget_add_tick_callback(phrase_widget(self, last, i), click_when_placed, NULL,
                                         NULL);
        }
    }
}

static void add(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SlipSentenceDialog *self = SLIP_SENTENCE_DIALOG(widget);
    open_menu(self, (SlipMenuPlace){0}, self->add, on_addition_chosen);
}

/* Order */

static void move_sentence(SlipSentenceDialog *self, guint from, guint to)
{
    take_text(self, slip_sentences_move(self->sentences, from, to));
    focus_sentence(self, to);
}

static void on_dropped(void *dialog, guint dragged, guint target, SlipDropSpot spot)
{
    move_sentence(dialog, dragged, slip_drop_index(dragged, target, spot));
}

static void move(GtkWidget *widget, const char *action, GVariant *parameter)
{
    guint from, to;
    g_variant_get(parameter, "(uu)", &from, &to);
    move_sentence(SLIP_SENTENCE_DIALOG(widget), from, to);
}

static void remove_sentence(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SlipSentenceDialog *self = SLIP_SENTENCE_DIALOG(widget);
    guint index = g_variant_get_uint32(parameter);
    take_text(self, slip_sentences_remove(self->sentences, index));
    focus_sentence(self, index);
}

static void undo_or_redo(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SlipScriptView *view = SLIP_SENTENCE_DIALOG(widget)->view;
    if (g_str_equal(action, "sentences.undo"))
        slip_script_view_undo(view);
    else
        slip_script_view_redo(view);
}

static gboolean on_close_request(SlipSentenceDialog *self)
{
    g_autoptr(GError) error = NULL;
    const char *text = self->sentences->text;
    if (g_str_equal(text, self->original) ||
        self->accept(self->owner, self->sentences->list->len > 0 ? text : "", &error))
        return GDK_EVENT_PROPAGATE;

    /* Translators: %s is a sentence that says why. */
    g_autofree char *refusal =
        g_strdup_printf(_("%s Mend it, or discard the changes."), slip_error_reason(error));
    show_problem(self, refusal);
    return GDK_EVENT_STOP;
}

static void slip_sentence_dialog_finalize(GObject *object)
{
    SlipSentenceDialog *self = SLIP_SENTENCE_DIALOG(object);
    g_clear_weak_pointer(&self->menu);
    slip_sentences_free(self->sentences);
    slip_script_names_free(self->names);
    g_free(self->original);
    g_object_unref(self->owner);
    G_OBJECT_CLASS(slip_sentence_dialog_parent_class)->finalize(object);
}

static const SlipWidgetAction actions[] = {
    {"sentences.add", NULL, add},
    {"sentences.choose", "(uu)", choose},
    {"sentences.move", "(uu)", move},
    {"sentences.remove", "u", remove_sentence},
    {"sentences.undo", NULL, undo_or_redo},
    {"sentences.redo", NULL, undo_or_redo},
    {0},
};

static void slip_sentence_dialog_class_init(SlipSentenceDialogClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = slip_sentence_dialog_finalize;
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_DIALOG);
    slip_install_actions(class, actions);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_z, GDK_CONTROL_MASK, "sentences.undo",
                                        NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_y, GDK_CONTROL_MASK, "sentences.redo",
                                        NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK,
                                        "sentences.redo", NULL);

    g_type_ensure(SLIP_TYPE_SCRIPT_VIEW);
    g_type_ensure(SLIP_TYPE_SENTENCE_ROW);
    slip_template_set(class, "widgets/sentences/sentence_dialog.ui");
    SLIP_BIND_CHILDREN(class, SlipSentenceDialog, page, discard, add, add_content, status, help,
                       list, view);
    SLIP_BIND_CALLBACKS(class, show_text, on_close_request, gtk_window_destroy,
                        gtk_widget_grab_focus);
}

static void slip_sentence_dialog_init(SlipSentenceDialog *self)
{
    slip_template_init(self);
    gtk_list_box_set_selection_mode(slip_list_box(self->list), GTK_SELECTION_NONE);
}

void slip_sentence_dialog_present(void *owner, const SlipSentenceRequest *request)
{
    static const SlipRowGestures gestures = {.drop = on_dropped};
    SlipSentenceDialog *self =
        g_object_new(slip_sentence_dialog_get_type(), "transient-for", gtk_widget_get_root(owner),
                     "title", request->title, NULL);
    self->owner = g_object_ref(owner);
    self->accept = request->accept;
    self->kind = request->kind;
    self->names = request->names;
    self->original = g_strdup(request->text);

    slip_label_set_text(self->help, request->help ? request->help : "");
    gtk_widget_set_visible(GTK_WIDGET(self->help), request->help != NULL);
    if (self->kind == SLIP_SENTENCES_ACTIONS)
        slip_row_gestures_attach(self, slip_list_box(self->list), &gestures);
    slip_script_view_open(self->view, self->kind, request->text, self->names);
    gtk_window_present(GTK_WINDOW(self));
    focus_sentence(self, 0);
}
