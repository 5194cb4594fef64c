#include "ui/widgets/sentences/script_view.h"

#include "ui/widgets/list.h"
#include "ui/widgets/template.h"
#include "ui/widgets/widgets.h"

#define LIST_HEIGHT 180

struct _SlipScriptView {
    AdwBin parent_instance;
    SlipSentencesKind kind;
    const SlipScriptNames *names;
    SlipCompletion completion;
    bool is_replacing; /* the text is changing, and not by typing */

    GtkTextBuffer *buffer;
    GtkTextTag *fault;
    GtkWidget *view, *popover;
    SlipList *list;
};

G_DEFINE_FINAL_TYPE(SlipScriptView, slip_script_view, ADW_TYPE_BIN)

char *slip_script_view_text(SlipScriptView *self)
{
    char *text;
    g_object_get(self->buffer, "text", &text, NULL);
    return text;
}

static GtkTextIter iter_at(SlipScriptView *self, const char *text, size_t byte)
{
    GtkTextIter iter;
    gtk_text_buffer_get_iter_at_offset(self->buffer, &iter,
                                       (int)g_utf8_pointer_to_offset(text, text + byte));
    return iter;
}

static void hide_words(SlipScriptView *self)
{
    if (self->popover)
        gtk_popover_popdown(GTK_POPOVER(self->popover));
}

static void replace_range(SlipScriptView *self, GtkTextIter start, GtkTextIter end,
                          const char *text)
{
    hide_words(self);
    self->is_replacing = true;
    gtk_text_buffer_begin_user_action(self->buffer);
    gtk_text_buffer_delete(self->buffer, &start, &end);
    gtk_text_buffer_insert(self->buffer, &start, text, -1);
    gtk_text_buffer_end_user_action(self->buffer);
    self->is_replacing = false;
    g_signal_emit_by_name(self, "changed");
}

void slip_script_view_replace(SlipScriptView *self, const char *text)
{
    GtkTextIter start, end;
    gtk_text_buffer_get_bounds(self->buffer, &start, &end);
    replace_range(self, start, end, text);
}

void slip_script_view_undo(SlipScriptView *self)
{
    gtk_text_buffer_undo(self->buffer);
}

void slip_script_view_redo(SlipScriptView *self)
{
    gtk_text_buffer_redo(self->buffer);
}

static void on_changed(SlipScriptView *self)
{
    hide_words(self);
    if (!self->is_replacing)
        g_signal_emit_by_name(self, "changed");
}

/* Completion */

static void point_at(SlipScriptView *self, GtkTextIter word)
{
    GdkRectangle place;
    GtkTextView *view = GTK_TEXT_VIEW(self->view);
    gtk_text_view_get_iter_location(view, &word, &place);
    gtk_text_view_buffer_to_window_coords(view, GTK_TEXT_WINDOW_WIDGET, place.x, place.y, &place.x,
                                          &place.y);
    place.width = 1; /* GDK finds no monitor for a place with none */
    gtk_popover_set_pointing_to(GTK_POPOVER(self->popover), &place);
}

/* Unless it was asked for, it waits for the first letter. Nothing is selected, so that Enter still
 * breaks the line after a name that is new. */
static void show_words(SlipScriptView *self, bool was_asked)
{
    g_autofree char *text = slip_script_view_text(self);
    int cursor;
    g_object_get(self->buffer, "cursor-position", &cursor, NULL);
    slip_completion_clear(&self->completion);
    self->completion =
        slip_complete(self->kind, text, g_utf8_offset_to_pointer(text, cursor) - text, self->names);

    SlipTextRange range = self->completion.range;
    const GPtrArray *words = self->completion.words;
    if (words->len == 0 || (range.start == range.end && !was_asked))
        return;
    for (guint i = 0; i < words->len; i++)
        slip_list_add(self->list,
                      (SlipListEntry){.text = words->pdata[i], .css_class = "monospace"});
    slip_list_finish(self->list);
    slip_list_select(self->list, was_asked ? 0 : -1);
    point_at(self, iter_at(self, text, range.start));
    gtk_popover_popup(GTK_POPOVER(self->popover));
}

static void on_edited(SlipScriptView *self)
{
    if (!self->is_replacing && gtk_widget_is_focus(self->view))
        show_words(self, false);
}

static void take_word(SlipScriptView *self, guint index)
{
    g_autofree char *text = slip_script_view_text(self);
    SlipTextRange range = self->completion.range;
    replace_range(self, iter_at(self, text, range.start), iter_at(self, text, range.end),
                  self->completion.words->pdata[index]);
}

static gboolean on_key_pressed(SlipScriptView *self, guint key, guint code,
                               GdkModifierType modifiers)
{
    if (key == GDK_KEY_space && (modifiers & GDK_CONTROL_MASK)) {
        show_words(self, true);
        return GDK_EVENT_STOP;
    }
    if (!gtk_widget_get_visible(self->popover) || (modifiers & GDK_CONTROL_MASK))
        return GDK_EVENT_PROPAGATE;

    int selected = slip_list_selected(self->list);
    int last = (int)self->completion.words->len - 1;
    if (key == GDK_KEY_Up || key == GDK_KEY_Down)
        slip_list_select(self->list, CLAMP(selected + (key == GDK_KEY_Up ? -1 : 1), 0, last));
    else if (key == GDK_KEY_Tab || (key == GDK_KEY_Return && selected >= 0))
        take_word(self, MAX(selected, 0));
    else if (key == GDK_KEY_Escape)
        hide_words(self);
    else
        return GDK_EVENT_PROPAGATE;
    return GDK_EVENT_STOP;
}

/* Where something is missing at the end, the last letter before it is marked. */
void slip_script_view_mark_faults(SlipScriptView *self, const SlipSentences *sentences)
{
    GtkTextIter start, end;
    gtk_text_buffer_get_bounds(self->buffer, &start, &end);
    gtk_text_buffer_remove_tag(self->buffer, self->fault, &start, &end);
    for (guint i = 0; i < sentences->list->len; i++) {
        const SlipSentence *sentence = slip_sentence_at(sentences, i);
        if (!sentence->problem)
            continue;
        start = iter_at(self, sentences->text, MIN(sentence->fault.start, sentence->range.end));
        end = iter_at(self, sentences->text, MIN(sentence->fault.end, sentence->range.end));
        if (gtk_text_iter_equal(&start, &end))
            gtk_text_iter_backward_char(&start);
        gtk_text_buffer_apply_tag(self->buffer, self->fault, &start, &end);
    }
    gtk_accessible_update_state(GTK_ACCESSIBLE(self->view), GTK_ACCESSIBLE_STATE_INVALID,
                                slip_sentences_first_fault(sentences)
                                    ? GTK_ACCESSIBLE_INVALID_TRUE
                                    : GTK_ACCESSIBLE_INVALID_FALSE,
                                -1);
}

void slip_script_view_select(SlipScriptView *self, SlipTextRange range)
{
    g_autofree char *text = slip_script_view_text(self);
    GtkTextIter start = iter_at(self, text, range.start), end = iter_at(self, text, range.end);
    gtk_text_buffer_select_range(self->buffer, &end, &start);
    gtk_text_view_scroll_mark_onscreen(GTK_TEXT_VIEW(self->view),
                                       gtk_text_buffer_get_insert(self->buffer));
    gtk_widget_grab_focus(self->view);
}

void slip_script_view_open(SlipScriptView *self, SlipSentencesKind kind, const char *text,
                           const SlipScriptNames *names)
{
    self->kind = kind;
    self->names = names;
    gtk_text_buffer_begin_irreversible_action(self->buffer);
    slip_script_view_replace(self, text);
    gtk_text_buffer_end_irreversible_action(self->buffer);
}

static gboolean slip_script_view_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(SLIP_SCRIPT_VIEW(widget)->view);
}

static void slip_script_view_dispose(GObject *object)
{
    SlipScriptView *self = SLIP_SCRIPT_VIEW(object);
    g_clear_pointer(&self->popover, gtk_widget_unparent);
    slip_completion_clear(&self->completion);
    G_OBJECT_CLASS(slip_script_view_parent_class)->dispose(object);
}

static void slip_script_view_class_init(SlipScriptViewClass *class)
{
    G_OBJECT_CLASS(class)->dispose = slip_script_view_dispose;
    GTK_WIDGET_CLASS(class)->grab_focus = slip_script_view_grab_focus;
    slip_signal_new(class, "changed", G_TYPE_NONE);
    slip_template_set(class, "widgets/sentences/script_view.ui");
    SLIP_BIND_CHILDREN(class, SlipScriptView, buffer, fault, view, popover, list);
    SLIP_BIND_CALLBACKS(class, on_changed, on_edited, on_key_pressed, hide_words, take_word);
}

static void slip_script_view_init(SlipScriptView *self)
{
    slip_template_init(self);
    gtk_widget_set_parent(self->popover, GTK_WIDGET(self));
    g_object_set(adw_bin_get_child(ADW_BIN(self->list)), "max-content-height", LIST_HEIGHT,
                 "propagate-natural-height", true, "propagate-natural-width", true, NULL);
}
