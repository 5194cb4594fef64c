/* The monkey's pointer and keys. */

#include "gui/harness/screen.h"
#include "gui/monkey/monkey.h"
#include "ui/commands/commands.h"

#define DRAG_STEPS 4
#define LONGEST_HOLD 800 /* milliseconds */

static void run_xdotool(const char *arguments)
{
    g_test_message("  %s", arguments);
    g_autofree char *command = g_strconcat("xdotool ", arguments, NULL);
    g_autoptr(GError) error = NULL;
    int status;
    if (g_spawn_command_line_sync(command, NULL, NULL, &status, &error))
        g_spawn_check_wait_status(status, &error);
    g_assert_no_error(error);
}

/* Runs xdotool, and lets one frame pass. */
G_GNUC_PRINTF(1, 2) static void send(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *arguments = g_strdup_vprintf(format, values);
    va_end(values);
    run_xdotool(arguments);
    slip_gui_run_frame();
}

/* The window that takes input: the newest that is modal, or else the active one. */
static GtkWidget *front_window(void)
{
    GtkWidget *front = NULL;
    GListModel *windows = gtk_window_get_toplevels();
    for (guint i = g_list_model_get_n_items(windows); i-- > 0;) {
        g_autoptr(GtkWindow) window = g_list_model_get_item(windows, i);
        if (!gtk_widget_get_mapped(GTK_WIDGET(window)))
            continue;
        if (gtk_window_get_modal(window))
            return GTK_WIDGET(window);
        if (!front || gtk_window_is_active(window))
            front = GTK_WIDGET(window);
    }
    return front;
}

static bool is_reachable(GtkWidget *widget)
{
    GtkWidget *native = GTK_WIDGET(gtk_widget_get_native(widget));
    graphene_rect_t bounds;
    graphene_point_t middle;
    if (!gtk_widget_compute_bounds(widget, native, &bounds))
        return false;
    graphene_rect_get_center(&bounds, &middle);
    return gtk_widget_pick(native, middle.x, middle.y, GTK_PICK_DEFAULT) == widget;
}

/* The widgets that a click on their middle would reach. */
static void add_targets(GPtrArray *targets, GtkWidget *widget)
{
    if (!gtk_widget_get_mapped(widget))
        return;
    if (is_reachable(widget))
        g_ptr_array_add(targets, widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        add_targets(targets, child);
}

/* Anywhere at all, for a NULL widget. */
static SlipGuiSpot spot_in(SlipMonkey *monkey, GtkWidget *widget)
{
    double across = g_rand_double(monkey->random);
    double down = g_rand_double(monkey->random);
    SlipGuiSpot spot = {(int)(across * SLIP_GUI_SCREEN_WIDTH),
                        (int)(down * SLIP_GUI_SCREEN_HEIGHT)};
    if (widget)
        spot = slip_gui_locate(widget, across * gtk_widget_get_width(widget),
                               down * gtk_widget_get_height(widget));
    return (SlipGuiSpot){MAX(spot.x, 0), MAX(spot.y, 0)};
}

/* Widgets are equally likely whatever their size, so small buttons get their share. */
static GtkWidget *pick_target(SlipMonkey *monkey, GtkWidget *root)
{
    g_autoptr(GPtrArray) targets = g_ptr_array_new();
    if (root)
        add_targets(targets, root);
    guint roll = g_rand_int(monkey->random);
    return targets->len > 0 ? targets->pdata[roll % targets->len] : NULL;
}

static SlipGuiSpot pick_spot(SlipMonkey *monkey)
{
    GtkWidget *popover = slip_gui_find_type(NULL, GTK_TYPE_POPOVER);
    return spot_in(monkey, pick_target(monkey, popover ? popover : front_window()));
}

static SlipGuiButton pick_button(SlipMonkey *monkey)
{
    static const SlipGuiButton others[] = {SLIP_GUI_MIDDLE, SLIP_GUI_RIGHT};
    return SLIP_MONKEY_ROLL(monkey, 4) == 0 ? SLIP_MONKEY_PICK(monkey, others) : SLIP_GUI_LEFT;
}

/* A frame passes between the clicks of a double click, as it does for a hand. */
static void click_at(SlipMonkey *monkey, SlipGuiSpot spot)
{
    SlipGuiButton button = pick_button(monkey);
    for (int clicks = SLIP_MONKEY_ROLL(monkey, 6) == 0 ? 2 : 1; clicks > 0; clicks--)
        send("mousemove %d %d click --delay 1 %d", spot.x, spot.y, button);
}

void slip_monkey_click(SlipMonkey *monkey)
{
    click_at(monkey, pick_spot(monkey));
}

void slip_monkey_scroll(SlipMonkey *monkey)
{
    static const SlipGuiButton ways[] = {SLIP_GUI_WHEEL_UP, SLIP_GUI_WHEEL_DOWN};
    SlipGuiSpot spot = pick_spot(monkey);
    send("mousemove %d %d click --delay 1 --repeat 3 %d", spot.x, spot.y,
         SLIP_MONKEY_PICK(monkey, ways));
}

/* On X11, GDK logs a critical when a key opens a popover at a widget that is on no monitor. */
static void keep_window_on_screen(void)
{
    GtkWidget *window = front_window();
    if (!window)
        return;
    SlipGuiSpot near = slip_gui_locate(window, 0, 0);
    SlipGuiSpot far =
        slip_gui_locate(window, gtk_widget_get_width(window), gtk_widget_get_height(window));
    if (near.x < 0 || near.y < 0 || far.x > SLIP_GUI_SCREEN_WIDTH || far.y > SLIP_GUI_SCREEN_HEIGHT)
        send("windowmove %lu 0 0", slip_gui_window_id(window));
}

/* Now and then a shortcut is pressed on the way. */
static void drag(SlipMonkey *monkey, SlipGuiSpot from, SlipGuiSpot to, SlipGuiButton button,
                 bool may_press)
{
    send("mousemove %d %d mousedown %d", from.x, from.y, button);
    for (int step = 1; step <= DRAG_STEPS; step++) {
        send("mousemove %d %d", from.x + (to.x - from.x) * step / DRAG_STEPS,
             from.y + (to.y - from.y) * step / DRAG_STEPS);
        if (SLIP_MONKEY_ROLL(monkey, 4 * DRAG_STEPS) == 0 && may_press)
            slip_monkey_press_shortcut(monkey);
    }
    send("mouseup %d", button);
    keep_window_on_screen();
}

void slip_monkey_drag(SlipMonkey *monkey)
{
    SlipGuiSpot from = pick_spot(monkey);
    drag(monkey, from, pick_spot(monkey), SLIP_GUI_LEFT, true);
}

void slip_monkey_use_canvas(SlipMonkey *monkey)
{
    GtkWidget *canvas = slip_gui_find_type(NULL, SLIP_TYPE_CANVAS);
    SlipGuiSpot from = spot_in(monkey, canvas);
    SlipGuiSpot to = spot_in(monkey, canvas);
    if (SLIP_MONKEY_ROLL(monkey, 2) == 0)
        click_at(monkey, from);
    else
        drag(monkey, from, to, pick_button(monkey), true);
}

/* Along the bar, or off it. It presses no shortcut meanwhile: if that opens a dialog, GTK 4.22 can
 * log a critical in gtk_drop_target_async_handle_event(). */
void slip_monkey_drag_tab(SlipMonkey *monkey)
{
    GtkWidget *bar = slip_gui_find_type(NULL, ADW_TYPE_TAB_BAR);
    SlipGuiSpot from = spot_in(monkey, pick_target(monkey, bar));
    drag(monkey, from, spot_in(monkey, SLIP_MONKEY_ROLL(monkey, 3) == 0 ? bar : NULL),
         SLIP_GUI_LEFT, false);
}

void slip_monkey_press_key(SlipMonkey *monkey)
{
    static const char *const keys[] = {"Escape", "Escape",    "Escape",   "Return", "Return",
                                       "Tab",    "shift+Tab", "ctrl+Tab", "space",  "Delete",
                                       "F2",     "Up",        "Down",     "Left",   "Right",
                                       "ctrl+z", "ctrl+z",    "ctrl+y",   "ctrl+s"};
    send("key %s", SLIP_MONKEY_PICK(monkey, keys));
}

static const SlipUiCommand *pick_command(SlipMonkey *monkey)
{
    g_autoptr(GPtrArray) commands = g_ptr_array_new();
    for (const SlipCommandGroup *const *group = slip_command_groups; *group; group++)
        for (size_t i = 0; i < (*group)->count; i++)
            g_ptr_array_add(commands, (void *)&(*group)->commands[i]);
    return commands->pdata[SLIP_MONKEY_ROLL(monkey, commands->len)];
}

void slip_monkey_press_shortcut(SlipMonkey *monkey)
{
    const SlipUiCommand *command;
    do
        command = pick_command(monkey);
    while (!command->keys);

    g_autoptr(GString) keys = g_string_new_len(command->keys, (gssize)strcspn(command->keys, " "));
    g_string_replace(keys, "<", "", 0);
    g_string_replace(keys, ">", "+", 0);
    send("key %s", keys->str);
}

/* By the clock and not by frames: on a busy machine, repeats can keep any frame from coming. */
void slip_monkey_hold_key(SlipMonkey *monkey)
{
    static const char *const keys[] = {"2",         "7",      "Right",    "Down", "space",
                                       "BackSpace", "ctrl+z", "ctrl+Tab", "F5",   "shift"};
    const char *key = SLIP_MONKEY_PICK(monkey, keys);
    gint64 length = SLIP_MONKEY_ROLL(monkey, LONGEST_HOLD) * G_TIME_SPAN_MILLISECOND;
    g_autofree char *press = g_strconcat("keydown ", key, NULL);
    run_xdotool(press);
    for (gint64 since = g_get_monotonic_time(); g_get_monotonic_time() < since + length;)
        slip_gui_keep_waiting(since, "the key is let go");
    if (g_str_equal(key, "shift") || g_str_equal(key, "space"))
        slip_monkey_use_canvas(monkey);
    send("keyup %s", key);
}

/* No text has a slash or a tilde, so none names a file outside the scratch folder. */
void slip_monkey_type(SlipMonkey *monkey)
{
    static const char *const texts[] = {"0",     "-1",   "3",        "0.5",
                                        "1e999", "coin", "<b> & %s", "a name that is far too long"};
    send("key ctrl+a type --delay 2 -- '%s\n'", SLIP_MONKEY_PICK(monkey, texts));
}

void slip_monkey_run_command(SlipMonkey *monkey)
{
    g_autofree char *search = g_ascii_strdown(pick_command(monkey)->label, -1);
    g_strcanon(search, G_CSET_a_2_z, ' ');
    send("key ctrl+shift+p");
    send("type --delay 2 '%s'", g_strstrip(search));
    send("key Return");
}

/* It also comes back to the corner, in case a drag has moved it away. */
void slip_monkey_resize(SlipMonkey *monkey)
{
    SlipGuiSpot size = spot_in(monkey, NULL);
    if (SLIP_MONKEY_ROLL(monkey, 2) == 0)
        size = (SlipGuiSpot){SLIP_GUI_SCREEN_WIDTH, SLIP_GUI_SCREEN_HEIGHT};
    GtkWidget *window = front_window();
    if (!window)
        return;
    unsigned long id = slip_gui_window_id(window);
    send("windowmove %lu 0 0 windowsize %lu %d %d", id, id, MAX(size.x, 1), MAX(size.y, 1));
}
