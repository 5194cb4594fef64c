/* Finds a command by a few letters of its name, and runs it. */
#include "ui/commands/commands.h"

#include "ui/widgets/template.h"
#include "ui/widgets/widgets.h"

G_DECLARE_FINAL_TYPE(SlipCommandPalette, slip_command_palette, SLIP, COMMAND_PALETTE, AdwBin)

struct _SlipCommandPalette {
    AdwBin parent_instance;
    GtkEditable *search;
    GtkScrolledWindow *scroller;
    GtkListBox *list;
    GtkStringList *names; /* of the commands that it lists */
};

G_DEFINE_FINAL_TYPE(SlipCommandPalette, slip_command_palette, ADW_TYPE_BIN)

static GActionGroup *actions_of(SlipCommandPalette *self)
{
    return G_ACTION_GROUP(gtk_widget_get_root(GTK_WIDGET(self)));
}

static void append_label(GtkWidget *box, const char *text, const char *style, bool expand)
{
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", expand, NULL);
    if (style)
        gtk_widget_add_css_class(label, style);
    gtk_box_append(GTK_BOX(box), label);
}

static GtkWidget *row_new(void *name, void *unused)
{
    const SlipUiCommand *command = slip_command_find(gtk_string_object_get_string(name));
    g_autofree char *key = slip_command_key_label(command);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    append_label(box, _(command->label), NULL, false);
    append_label(box, _(slip_command_group_of(command->name)->title), "group", true);
    append_label(box, key, "dim-label", false);

    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
    slip_widget_set_label(row, _(command->label));
    return row;
}

typedef enum {
    MATCH_EXACT,
    MATCH_LABEL,
    MATCH_GROUP,
    MATCH_NONE,
} Match;

static Match match(const char *query, const SlipCommandGroup *group, const SlipUiCommand *command)
{
    if (g_ascii_strcasecmp(query, _(command->label)) == 0)
        return MATCH_EXACT;
    if (g_str_match_string(query, _(command->label), true))
        return MATCH_LABEL;
    g_autofree char *words =
        g_strjoin(" ", _(group->title), _(command->label), command->name, NULL);
    return g_str_match_string(query, words, true) ? MATCH_GROUP : MATCH_NONE;
}

static void list_matches(SlipCommandPalette *self, const SlipCommandGroup *group, Match wanted)
{
    for (size_t i = 0; i < group->count; i++) {
        const SlipUiCommand *command = &group->commands[i];
        if (!command->slots && g_action_group_get_action_enabled(actions_of(self), command->name) &&
            match(gtk_editable_get_text(self->search), group, command) == wanted)
            gtk_string_list_append(self->names, command->name);
    }
}

static void fill_list(SlipCommandPalette *self)
{
    gtk_string_list_splice(self->names, 0, g_list_model_get_n_items(G_LIST_MODEL(self->names)),
                           NULL);
    for (Match wanted = MATCH_EXACT; wanted < MATCH_NONE; wanted++)
        for (const SlipCommandGroup *const *group = slip_command_groups; *group; group++)
            list_matches(self, *group, wanted);
    gtk_list_box_select_row(self->list, gtk_list_box_get_row_at_index(self->list, 0));
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
}

static void hide(SlipCommandPalette *self)
{
    SlipLevelPage *page = slip_window_page(SLIP_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))));
    if (page)
        slip_level_page_focus(page);
    gtk_widget_set_visible(GTK_WIDGET(self), false);
}

/* The palette covers the window, so that a click beside its card does nothing else. */
static void on_clicked(SlipCommandPalette *self, int presses, double x, double y)
{
    if (gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT) == GTK_WIDGET(self))
        hide(self);
}

static void run_row(SlipCommandPalette *self, GtkListBoxRow *row)
{
    if (!row)
        return;
    const char *name = gtk_string_list_get_string(self->names, gtk_list_box_row_get_index(row));
    hide(self);
    g_action_group_activate_action(actions_of(self), name, NULL);
}

static void run_selected(SlipCommandPalette *self)
{
    run_row(self, gtk_list_box_get_selected_row(self->list));
}

/* The arrows and Tab move through the list while the typing stays in the field. */
static gboolean on_key_pressed(SlipCommandPalette *self, guint key)
{
    int step = (key == GDK_KEY_Down || key == GDK_KEY_Tab) -
               (key == GDK_KEY_Up || key == GDK_KEY_ISO_Left_Tab);
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);
    if (!step || !row)
        return step != 0;

    row = gtk_list_box_get_row_at_index(self->list, MAX(gtk_list_box_row_get_index(row) + step, 0));
    if (row) {
        gtk_list_box_select_row(self->list, row);
        slip_widget_scroll_to(GTK_WIDGET(row));
    }
    return GDK_EVENT_STOP;
}

static void slip_command_palette_class_init(SlipCommandPaletteClass *class)
{
    slip_template_set(class, "commands/command_palette.ui");
    SLIP_BIND_CHILDREN(class, SlipCommandPalette, search, scroller, list, names);
    SLIP_BIND_CALLBACKS(class, fill_list, run_selected, run_row, hide, on_key_pressed, on_clicked);
}

static void slip_command_palette_init(SlipCommandPalette *self)
{
    slip_template_init(self);
    gtk_list_box_bind_model(self->list, G_LIST_MODEL(self->names), row_new, NULL, NULL);
}

/* The window's content is an overlay, and its palette is made when it is first wanted. */
void slip_command_palette_present(SlipWindow *window)
{
    GtkWidget *content = adw_application_window_get_content(ADW_APPLICATION_WINDOW(window));
    if (!SLIP_IS_COMMAND_PALETTE(gtk_widget_get_last_child(content)))
        gtk_overlay_add_overlay(GTK_OVERLAY(content),
                                g_object_new(slip_command_palette_get_type(), NULL));

    SlipCommandPalette *self = SLIP_COMMAND_PALETTE(gtk_widget_get_last_child(content));
    gtk_editable_set_text(self->search, "");
    fill_list(self);
    gtk_widget_set_visible(GTK_WIDGET(self), true);
    gtk_widget_grab_focus(GTK_WIDGET(self->search));
}
