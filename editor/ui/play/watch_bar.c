#include "ui/play/watch_bar.h"

#include "base/text.h"
#include "ui/widgets/keyed_children.h"
#include "ui/widgets/prompt.h"
#include "ui/widgets/template.h"
#include "ui/widgets/widgets.h"

#include <slipway/states.h>

#define MOST_BUTTONS 200
#define PIXELS_A_NOTCH 60

struct _SlipWatchBar {
    GtkBox parent_instance;
    GtkBox *buttons;
    GtkWidget *note, *clear;

    SlipLevel *level; /* which the items borrow from */
    GArray *items;    /* SlipWatched, as they were last shown */
    char *shown;      /* all that the strip says */

    /* What the open popover is for, which outlasts an edit of the level. */
    SlipRunOverride asked;
    SlipLevel *asked_level;
};

G_DEFINE_FINAL_TYPE(SlipWatchBar, slip_watch_bar, GTK_TYPE_BOX)

/* Asking for a value */

static bool accept_value(void *owner, SlipAnswer answer, GError **error)
{
    SlipRunOverride override = SLIP_WATCH_BAR(owner)->asked;
    g_autofree char *typed = g_strdelimit(g_strdup(answer.name), ",", '.');
    bool is_on = false;
    if (slip_parse_bool(typed, &is_on))
        override.value = is_on;
    else if (!slip_parse_number(typed, &override.value))
        return slip_fail(error, SLIP_ERROR_VALUE, SLIP_NOWHERE, _("“%s” is not a number."),
                         answer.name);
    g_signal_emit_by_name(owner, "set", &override);
    return true;
}

static GtkWidget *ask_for_value(SlipWatchBar *self, const SlipWatched *item, GtkWidget *button)
{
    g_autofree char *title = g_strdup_printf(_("Set %s by Hand"), item->label);
    g_autofree char *value = slip_watched_say(NULL, item->value);
    SlipPrompt prompt = {title, _("_Set"), value, .entry_label = _("Value"),
                         .accept = accept_value};
    return slip_prompt_present(self, button, &prompt);
}

static void choose_state(GtkWidget *widget, const char *action, GVariant *state)
{
    SlipRunOverride override = SLIP_WATCH_BAR(widget)->asked;
    override.state = (char *)g_variant_get_string(state, NULL);
    g_signal_emit_by_name(widget, "set", &override);
}

static GtkWidget *ask_for_state(SlipWatchBar *self, const SlipWatched *item, GtkWidget *button)
{
    g_autoptr(GMenu) menu = g_menu_new();
    for (int i = 0; i < slip_level_state_count(self->level, item->type); i++) {
        const char *state = slip_level_state_name(self->level, item->type, i);
        g_autoptr(GString) label = g_string_new(state);
        g_string_replace(label, "_", "__", 0);
        g_autoptr(GMenuItem) choice = g_menu_item_new(label->str, NULL);
        g_menu_item_set_action_and_target(choice, "watch.state", "s", state);
        g_menu_append_item(menu, choice);
    }
    GtkWidget *popover = gtk_popover_menu_new_from_model(G_MENU_MODEL(menu));
    slip_pop_up(self, popover, button);
    return popover;
}

static void on_closed(SlipWatchBar *self)
{
    g_signal_emit_by_name(self, "asking", false);
}

static void on_clicked(SlipWatchBar *self, GtkWidget *button)
{
    guint index = GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(button), "index"));
    const SlipWatched *item = &g_array_index(self->items, SlipWatched, index);
    slip_level_unref(self->asked_level);
    self->asked_level = slip_level_ref(self->level);
    self->asked = item->target;
    GtkWidget *popover = item->type == SLIP_NONE ? ask_for_value(self, item, button)
                                                 : ask_for_state(self, item, button);
    g_signal_connect_object(popover, "closed", G_CALLBACK(on_closed), self, G_CONNECT_SWAPPED);
    g_signal_emit_by_name(self, "asking", true);
}

static void on_clear_clicked(SlipWatchBar *self)
{
    if (gtk_widget_has_focus(self->clear))
        gtk_widget_child_focus(GTK_WIDGET(self->buttons), GTK_DIR_TAB_FORWARD);
    g_signal_emit_by_name(self, "cleared");
}

/* A plain wheel moves along the strip. */
static gboolean on_scrolled(GtkEventController *wheel, double dx, double dy)
{
    GtkAdjustment *place = gtk_scrolled_window_get_hadjustment(
        GTK_SCROLLED_WINDOW(gtk_event_controller_get_widget(wheel)));
    gtk_adjustment_set_value(place, gtk_adjustment_get_value(place) + dy * PIXELS_A_NOTCH);
    return GDK_EVENT_STOP;
}

/* Showing */

static bool is_there(const SlipWatched *item)
{
    return item->type == SLIP_NONE || item->state;
}

/* "1", or "1 → 3" where a run to come will start otherwise. */
static char *say_value(const SlipWatched *item, const SlipRunOverride *override, bool is_ahead)
{
    g_autofree char *now = slip_watched_say(item->state, item->value);
    g_autofree char *set = override ? slip_watched_say(override->state, override->value) : NULL;
    return set && is_ahead && !g_str_equal(set, now) ? g_strdup_printf("%s → %s", now, set)
                                                     : g_steal_pointer(&now);
}

static GtkWidget *button_new(SlipWatchBar *self, const SlipWatched *item)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
    gtk_box_append(box, gtk_label_new(item->label));
    gtk_box_append(box, gtk_label_new(""));
    g_autofree char *tooltip = g_strdup_printf(_("Set %s by Hand"), item->label);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", box, "focus-on-click", false,
                                     "tooltip-text", tooltip, NULL);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_clicked), self);
    return button;
}

static void show_item(SlipWatchBar *self, SlipKeyedChildren *buttons, SlipWatchView view,
                      guint index)
{
    const SlipWatched *item = slip_watched_at(view.watch, index);
    g_autofree char *key =
        g_strdup_printf("%d %u %s", item->type, item->target.object, item->label);
    if (!slip_children_keep(buttons, key))
        slip_children_add(buttons, key, button_new(self, item));

    GtkWidget *button = buttons->last;
    const SlipRunOverride *override = slip_watched_override(item, view.script, view.step);
    g_autofree char *value = say_value(item, override, view.is_ahead);
    g_autofree char *name = g_strdup_printf(C_("field", "%s: %s"), item->label, value);
    gtk_label_set_text(
        GTK_LABEL(gtk_widget_get_last_child(gtk_button_get_child(GTK_BUTTON(button)))), value);
    slip_widget_set_label(button, name);
    slip_widget_set_class(button, "by-hand", override != NULL);
    g_object_set_data(G_OBJECT(button), "index", GUINT_TO_POINTER(index));
}

static bool has_overrides(SlipWatchView view)
{
    return view.script->overrides.count > 0 &&
           (uint32_t)view.script->overrides.items[0].step <= view.step;
}

static char *describe(SlipWatchView view)
{
    GString *text = g_string_new(has_overrides(view) ? "!" : "");
    for (guint i = 0, count = 0; i < view.watch->items->len && count < MOST_BUTTONS; i++) {
        const SlipWatched *item = slip_watched_at(view.watch, i);
        const SlipRunOverride *override = slip_watched_override(item, view.script, view.step);
        g_autofree char *value = is_there(item) ? say_value(item, override, view.is_ahead) : NULL;
        g_string_append_printf(text, "%s%d\n", value ? value : "", override != NULL);
        count += value != NULL;
    }
    return g_string_free(text, FALSE);
}

void slip_watch_bar_show(SlipWatchBar *self, SlipWatchView view)
{
    bool has_any = view.watch && (view.watch->items->len > 0 || has_overrides(view));
    gtk_widget_set_visible(GTK_WIDGET(self), has_any);
    if (!has_any) {
        g_clear_pointer(&self->level, slip_level_unref);
        return;
    }
    g_autofree char *shown = describe(view);
    if (self->level == view.watch->level && g_str_equal(shown, self->shown))
        return;

    slip_level_unref(self->level);
    self->level = slip_level_ref(view.watch->level);
    g_free(self->shown);
    self->shown = g_steal_pointer(&shown);
    g_array_unref(self->items);
    self->items = g_array_copy(view.watch->items);

    SlipKeyedChildren buttons = {.box = self->buttons};
    for (guint i = 0, count = 0; i < self->items->len && count < MOST_BUTTONS; i++) {
        if (is_there(slip_watched_at(view.watch, i))) {
            show_item(self, &buttons, view, i);
            count++;
        }
    }
    slip_children_finish(&buttons);

    gtk_label_set_text(GTK_LABEL(self->note),
                       view.is_ahead ? _("Set by hand, for F6") : _("Set by hand, so no proof"));
    gtk_widget_set_visible(self->note, has_overrides(view));
    gtk_widget_set_visible(self->clear, has_overrides(view) && view.is_ahead);
}

static void slip_watch_bar_finalize(GObject *object)
{
    SlipWatchBar *self = SLIP_WATCH_BAR(object);
    slip_level_unref(self->level);
    slip_level_unref(self->asked_level);
    g_array_unref(self->items);
    g_free(self->shown);
    G_OBJECT_CLASS(slip_watch_bar_parent_class)->finalize(object);
}

static void slip_watch_bar_class_init(SlipWatchBarClass *class)
{
    G_OBJECT_CLASS(class)->finalize = slip_watch_bar_finalize;
    slip_signal_new(class, "asking", G_TYPE_BOOLEAN);
    slip_signal_new(class, "set", G_TYPE_POINTER);
    slip_signal_new(class, "cleared", G_TYPE_NONE);
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "watch.state", "s", choose_state);
    slip_template_set(class, "play/watch_bar.ui");
    SLIP_BIND_CHILDREN(class, SlipWatchBar, buttons, note, clear);
    SLIP_BIND_CALLBACKS(class, on_clear_clicked, on_scrolled);
}

static void slip_watch_bar_init(SlipWatchBar *self)
{
    self->items = g_array_new(FALSE, FALSE, sizeof(SlipWatched));
    slip_template_init(self);
}
