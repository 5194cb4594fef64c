#include "ui/widgets/sentences/phrase_menu.h"

#include "ui/widgets/list.h"
#include "ui/widgets/template.h"
#include "ui/widgets/widgets.h"

/* A list that is searched keeps this height, so that the menu stands still. It ends in the middle
 * of a row, which shows that there are more. */
#define SEARCHED_HEIGHT 246

G_DECLARE_FINAL_TYPE(SlipPhraseMenu, slip_phrase_menu, SLIP, PHRASE_MENU, GtkPopover)

struct _SlipPhraseMenu {
    GtkPopover parent_instance;
    SlipMenuPlace place;
    GArray *options;
    GtkWidget *entry, *browse;
    SlipList *list;
};

G_DEFINE_FINAL_TYPE(SlipPhraseMenu, slip_phrase_menu, GTK_TYPE_POPOVER)

/* What the phrase says now is selected, until something is typed. */
static void list_options(SlipPhraseMenu *self)
{
    const char *typed = gtk_editable_get_text(GTK_EDITABLE(self->entry));
    g_clear_pointer(&self->options, g_array_unref);
    self->options = slip_menu_options(&self->place, typed);
    int selected = 0;
    for (guint i = 0; i < self->options->len; i++) {
        const SlipOption *option = &g_array_index(self->options, SlipOption, i);
        slip_list_add(self->list, (SlipListEntry){.text = option->label, .tooltip = option->help});
        if (!*typed && g_str_equal(option->text, self->place.sentences->text))
            selected = (int)i;
    }
    slip_list_finish(self->list);
    slip_list_select(self->list, selected);
}

static void choose(SlipPhraseMenu *self, guint index)
{
    gtk_popover_popdown(GTK_POPOVER(self));
    g_signal_emit_by_name(self, "chosen", g_array_index(self->options, SlipOption, index).text);
}

static void choose_selected(SlipPhraseMenu *self)
{
    if (slip_list_selected(self->list) >= 0)
        choose(self, slip_list_selected(self->list));
}

static void on_browse_clicked(SlipPhraseMenu *self)
{
    gtk_popover_popdown(GTK_POPOVER(self));
    g_signal_emit_by_name(self, "browse");
}

static gboolean on_key_pressed(SlipPhraseMenu *self, guint key)
{
    if (key != GDK_KEY_Up && key != GDK_KEY_Down)
        return GDK_EVENT_PROPAGATE;
    int wanted = slip_list_selected(self->list) + (key == GDK_KEY_Up ? -1 : 1);
    if (slip_list_row(self->list, wanted))
        slip_list_select(self->list, wanted);
    return GDK_EVENT_STOP;
}

static void take_focus(SlipPhraseMenu *self)
{
    GtkWidget *row = slip_list_row(self->list, slip_list_selected(self->list));
    gtk_widget_grab_focus(gtk_widget_get_visible(self->entry) || !row ? self->entry : row);
}

static void slip_phrase_menu_finalize(GObject *object)
{
    g_array_unref(SLIP_PHRASE_MENU(object)->options);
    G_OBJECT_CLASS(slip_phrase_menu_parent_class)->finalize(object);
}

static void slip_phrase_menu_class_init(SlipPhraseMenuClass *class)
{
    G_OBJECT_CLASS(class)->finalize = slip_phrase_menu_finalize;
    slip_signal_new(class, "chosen", G_TYPE_STRING);
    slip_signal_new(class, "browse", G_TYPE_NONE);
    slip_template_set(class, "widgets/sentences/phrase_menu.ui");
    SLIP_BIND_CHILDREN(class, SlipPhraseMenu, entry, list, browse);
    SLIP_BIND_CALLBACKS(class, list_options, choose, choose_selected, on_browse_clicked,
                        on_key_pressed, take_focus);
}

static void slip_phrase_menu_init(SlipPhraseMenu *self)
{
    slip_template_init(self);
}

GtkWidget *slip_phrase_menu_new(const SlipMenuPlace *place)
{
    SlipPhraseMenu *self = g_object_new(slip_phrase_menu_get_type(), NULL);
    SlipMenuQuestion question = slip_menu_question(place);
    g_autofree char *typed = question.typed;
    self->place = *place;

    g_object_set(self->list, "label", question.title, NULL);
    g_object_set(adw_bin_get_child(ADW_BIN(self->list)), "propagate-natural-width", true,
                 "propagate-natural-height", !question.prompt, "min-content-height",
                 question.prompt ? SEARCHED_HEIGHT : -1, NULL);
    g_object_set(self->entry, "visible", question.prompt != NULL, "placeholder-text",
                 question.prompt, "text", typed, NULL);
    slip_widget_set_label(self->entry, question.title);
    gtk_widget_set_visible(self->browse, question.takes_file && place->names->holder);
    list_options(self);
    return GTK_WIDGET(self);
}
