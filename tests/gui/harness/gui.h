/* Drives the editor as a user does. The editor runs inside the test program, on an X server of its
 * own with a window manager, while xdotool presses real keys and moves the real pointer. So a test
 * can act from outside and then look inside, and the product needs no hooks.
 *
 * Animations are on. Each action returns once GTK has handled it and the widgets have come to rest.
 * What a timer or a background job does comes later, so wait for that with SLIP_GUI_WAIT_UNTIL().
 * Any GTK warning is fatal. */
#pragma once

#include "support/support.h"

#include <adwaita.h>

#define SLIP_GUI_SCREEN_WIDTH 1280
#define SLIP_GUI_SCREEN_HEIGHT 720

typedef enum {
    SLIP_GUI_LEFT = 1,
    SLIP_GUI_MIDDLE,
    SLIP_GUI_RIGHT,
    SLIP_GUI_WHEEL_UP,
    SLIP_GUI_WHEEL_DOWN,
} SlipGuiButton;

/* Take the place of g_test_init() and g_test_run(). The program gets an empty home folder and no
 * session bus. */
void slip_gui_init(int *argc, char ***argv);
int slip_gui_run(void);

/* The same with a larger screen. The pointer and screenshots keep to the usual part of it. */
void slip_gui_init_on_screen(int *argc, char ***argv, int width, int height);

/* The same under a Wayland compositor. Only a maximized window can be pointed at, and an action may
 * return before the compositor has passed it on. */
void slip_gui_init_on_wayland(int *argc, char ***argv);

/* Starts a program on the test's desktop, which ends with the test program at the latest. */
GSubprocess *slip_gui_spawn(const char *const *arguments);

/* Lets every window draw once, and returns whether any is being animated. */
bool slip_gui_run_frame(void);

/* Lets every window draw, until no widget appears, goes or moves any more. */
void slip_gui_settle(void);

/* Runs the main loop until `condition` holds. The deadline only keeps a broken test from hanging.
 */
#define SLIP_GUI_WAIT_UNTIL(condition)                                                             \
    for (gint64 since = g_get_monotonic_time(); !(condition);)                                     \
    slip_gui_keep_waiting(since, G_STRLOC ": " #condition)
void slip_gui_keep_waiting(gint64 since, const char *awaited);

/* Raises a window and gives it the keyboard. */
void slip_gui_focus(GtkWindow *window);

/* A layout as setxkbmap names it, such as "us" or "ru". */
void slip_gui_set_layout(const char *layout);

/* Keys as xdotool spells them, such as "ctrl+shift+j" or "F5", or an X key code such as "38". */
void slip_gui_key(const char *keys);
void slip_gui_hold_key(const char *key);
void slip_gui_release_key(const char *key);
void slip_gui_type(const char *text);

/* Positions are in the widget's own coordinates. */
void slip_gui_move(GtkWidget *widget, double x, double y);
void slip_gui_press(SlipGuiButton button);
void slip_gui_release(SlipGuiButton button);
void slip_gui_click_at(GtkWidget *widget, double x, double y, SlipGuiButton button);
void slip_gui_click(GtkWidget *widget); /* in its middle */
void slip_gui_double_click(GtkWidget *widget);
void slip_gui_drag(GtkWidget *widget, double from_x, double from_y, double to_x, double to_y,
                   SlipGuiButton button);

/* Clicks a text field, replaces what it holds, and presses Enter. */
void slip_gui_enter(GtkWidget *field, const char *text);

/* The first widget on screen under `root` whose name, id, label or tooltip is `text`, or that is of
 * `type`; NULL when there is none. A NULL `root` searches every window, the newest first. */
GtkWidget *slip_gui_find(GtkWidget *root, const char *text);
GtkWidget *slip_gui_find_type(GtkWidget *root, GType type);

/* Waits for a widget with this text to appear, and clicks it. */
void slip_gui_click_on(GtkWidget *root, const char *text);

/* What the screen shows at a point of a widget, or of its own, as 0xRRGGBB. */
guint32 slip_gui_pixel(GtkWidget *widget, double x, double y);
guint32 slip_gui_screen_pixel(int x, int y);

/* Saves the screen as screenshots/NAME.png in the build folder. */
void slip_gui_screenshot(const char *name);
