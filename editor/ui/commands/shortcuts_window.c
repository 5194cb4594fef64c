#include "ui/commands/shortcuts_window.h"

#include "ui/commands/command.h"

#define ROWS_IN_A_COLUMN 14

/* What the canvas and the game do with keys that are no commands. */
typedef struct {
    const char *keys;
    const char *title; /* N_() */
} Gesture;

static const Gesture canvas_gestures[] = {
    {"space", N_("Hold and drag to pan, or drag with the middle button")},
    {"Control_L", N_("Hold and turn the wheel to zoom")},
    {"Shift_L", N_("Hold and click to draw a line")},
    {"Left Right Up Down", N_("Nudge the selection, or pan")},
    {"<Control>Right", N_("Move the tool by a cell, with any arrow")},
    {"Return", N_("Use the tool, or finish a path")},
    {"Escape", N_("Cancel a drag, or select nothing")},
    {"<Shift>Tab", N_("Leave the canvas")},
    {"<Control>Tab", N_("Go to the next level")},
};

static const Gesture game_gestures[] = {
    {"Left Right Up Down", N_("Move, as do W, A, S and D")},
    {"space", N_("Jump")},
    {"x", N_("Fire")},
    {"c", N_("Launch a missile, or throw an item")},
};

static void append_markup(GString *xml, const char *format, ...) G_GNUC_PRINTF(2, 3);

static void append_markup(GString *xml, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *escaped = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    g_string_append(xml, escaped);
}

static void open_group(GString *xml, const char *title)
{
    append_markup(xml,
                  "<child><object class='GtkShortcutsGroup'><property name='title'>%s</property>",
                  title);
}

static void close_object(GString *xml)
{
    g_string_append(xml, "</object></child>");
}

static void append_shortcut(GString *xml, const char *title, const char *keys)
{
    append_markup(xml,
                  "<child><object class='GtkShortcutsShortcut'><property name='title'>%s</property>"
                  "<property name='accelerator'>%s</property>",
                  title, keys);
    close_object(xml);
}

static void append_commands(GString *xml, const SlipCommandGroup *group)
{
    open_group(xml, _(group->title));
    for (size_t i = 0; i < group->count; i++) {
        const SlipUiCommand *command = &group->commands[i];
        if (!command->keys)
            continue;
        g_auto(GStrv) keys = g_strsplit(command->keys, " ", 2);
        g_autofree char *range =
            command->slots ? g_strdup_printf("%s...%d", keys[0], command->slots) : NULL;
        append_shortcut(xml, _(command->label), range ? range : keys[0]);
    }
    close_object(xml);
}

static void append_gestures(GString *xml, const char *title, const Gesture *gestures, size_t count)
{
    open_group(xml, title);
    for (size_t i = 0; i < count; i++)
        append_shortcut(xml, _(gestures[i].title), gestures[i].keys);
    close_object(xml);
}

/* GTK 4.8 can only fill this window from a builder. */
void slip_shortcuts_window_present(GtkWindow *parent)
{
    g_autoptr(GString) xml = g_string_new(NULL);
    append_markup(xml,
                  "<interface><object class='GtkShortcutsWindow' id='window'><child>"
                  "<object class='GtkShortcutsSection'><property name='max-height'>%d</property>",
                  ROWS_IN_A_COLUMN);
    for (const SlipCommandGroup *const *group = slip_command_groups; *group; group++)
        append_commands(xml, *group);
    append_gestures(xml, _("In the Game"), game_gestures, G_N_ELEMENTS(game_gestures));
    append_gestures(xml, _("On the Canvas"), canvas_gestures, G_N_ELEMENTS(canvas_gestures));
    close_object(xml);
    g_string_append(xml, "</object></interface>");

    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_string(xml->str, -1);
    GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "window"));
    g_object_set(window, "transient-for", parent, "modal", true, "destroy-with-parent", true, NULL);
    gtk_window_present(window);
}
