/* Every key and gesture. A GtkShortcutsWindow would cut this many into pages. */
#include "ui/commands/commands.h"

#include "ui/dialogs/dialog.h"
#include "ui/widgets/widgets.h"

#define COLUMNS 3

/* What the canvas and the game do with keys that are no commands. */
typedef struct {
    const char *keys;
    const char *title; /* N_() */
} Gesture;

static const Gesture canvas_gestures[] = {
    {"space", N_("Hold and drag to pan")},
    {"Control_L", N_("Hold and scroll to zoom")},
    {"Shift_L", N_("Hold and click for a line")},
    {"Left...Right", N_("Nudge the selection, or pan")},
    {"<Control>Right", N_("Move the tool by a cell")},
    {"Return", N_("Use the tool, or finish a path")},
    {"Escape", N_("Cancel a drag, or deselect")},
    {"<Shift>Tab", N_("Leave the canvas")},
    {"<Control>Tab", N_("Go to the next level")},
    {0},
};

static const Gesture game_gestures[] = {
    {"Left...Right", N_("Move, as do W, A, S and D")},
    {"space", N_("Jump")},
    {"z", N_("Dash, in a game that has one")},
    {"x", N_("Fire")},
    {"c", N_("Missile or item")},
    {0},
};

/* Columns that are filled evenly, a group at a time. */
typedef struct {
    GtkBox *boxes[COLUMNS];
    int lines[COLUMNS];
    int current;
} Sheet;

static void add_line(Sheet *sheet, GtkWidget *line)
{
    gtk_box_append(sheet->boxes[sheet->current], line);
    sheet->lines[sheet->current]++;
}

static void start_group(Sheet *sheet, const char *title)
{
    sheet->current = 0;
    for (int i = 1; i < COLUMNS; i++)
        if (sheet->lines[i] < sheet->lines[sheet->current])
            sheet->current = i;
    GtkWidget *heading = slip_label_new(title);
    gtk_widget_add_css_class(heading, "heading");
    add_line(sheet, heading);
}

static void add_shortcut(Sheet *sheet, const char *title, const char *keys)
{
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
    GtkWidget *label = slip_wrapping_label_new(title);
    GtkWidget *caps = gtk_shortcut_label_new(keys);
    gtk_widget_set_hexpand(label, true);
    gtk_widget_set_valign(caps, GTK_ALIGN_CENTER);
    gtk_box_append(GTK_BOX(line), label);
    gtk_box_append(GTK_BOX(line), caps);
    add_line(sheet, line);
}

static void add_commands(Sheet *sheet, const SlipCommandGroup *group)
{
    start_group(sheet, _(group->title));
    for (size_t i = 0; i < group->count; i++) {
        const SlipUiCommand *command = &group->commands[i];
        if (!command->keys)
            continue;
        g_auto(GStrv) keys = g_strsplit(command->keys, " ", 2);
        g_autofree char *range =
            command->slots ? g_strdup_printf("%s...%d", keys[0], command->slots) : NULL;
        add_shortcut(sheet, _(command->label), range ? range : keys[0]);
    }
}

static void add_gestures(Sheet *sheet, const char *title, const Gesture *gestures)
{
    start_group(sheet, title);
    for (; gestures->keys; gestures++)
        add_shortcut(sheet, _(gestures->title), gestures->keys);
}

void slip_shortcuts_window_present(GtkWindow *parent, SlipContext *context)
{
    GtkWidget *columns = g_object_new(GTK_TYPE_BOX, "spacing", 36, "homogeneous", true, NULL);
    gtk_widget_add_css_class(columns, "shortcut-sheet");
    Sheet sheet = {0};
    for (int i = 0; i < COLUMNS; i++) {
        sheet.boxes[i] = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 4));
        gtk_box_append(GTK_BOX(columns), GTK_WIDGET(sheet.boxes[i]));
    }
    for (const SlipCommandGroup *const *group = slip_command_groups; *group; group++)
        add_commands(&sheet, *group);
    add_gestures(&sheet, _("On the Canvas"), canvas_gestures);
    add_gestures(&sheet, _("In the Game"), game_gestures);

    GtkWindow *dialog =
        slip_dialog_new(SLIP_TYPE_DIALOG, parent, context, _("Keyboard Shortcuts"), NULL);
    gtk_window_set_default_size(dialog, 1060, 660);
    slip_dialog_present(dialog, slip_scroller_new(columns));
}
