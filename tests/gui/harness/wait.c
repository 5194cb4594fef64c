/* Waiting for conditions, and above all for the screen to come to rest after an action. */

#include "gui/harness/desktop.h"
#include "gui/harness/gui.h"

#define PATIENCE_SECONDS 60
#define WAIT_STEP_MICROSECONDS 2000

/* GTK holds pointer motion back until the next frame, and draws its effect in the one after. */
#define FRAMES_AT_REST 2

/* An animation slows as it ends, and may move nothing by a whole pixel for a frame or two. */
#define FRAMES_AT_REST_WHILE_ANIMATING 3

/* GTK's animations go by the clock, and none lasts this long. What still moves after both, as the
 * figures of a running game do, is not going to stop. */
#define LONGEST_ANIMATION G_USEC_PER_SEC
#define FRAMES_TO_START 6

void slip_gui_keep_waiting(gint64 since, const char *awaited)
{
    if (g_get_monotonic_time() - since > (gint64)PATIENCE_SECONDS * G_USEC_PER_SEC) {
        slip_gui_screenshot("failure");
        g_error("never came true: %s", awaited);
    }
    if (!g_main_context_iteration(NULL, FALSE))
        g_usleep(WAIT_STEP_MICROSECONDS);
}

/* Bounded, because a running play-test always has more to do. */
static void handle_pending(void)
{
    for (int i = 0; i < 20 && g_main_context_pending(NULL); i++)
        g_main_context_iteration(NULL, FALSE);
}

static void set_true(bool *flag)
{
    *flag = true;
}

/* Returns whether anything in the window is being animated. */
static bool wait_for_frame(GtkWidget *window)
{
    if (!gtk_widget_get_mapped(window))
        return false;
    g_autoptr(GdkFrameClock) clock = g_object_ref(gtk_widget_get_frame_clock(window));
    bool is_animating = false, is_painted = false;
    g_signal_connect_swapped(clock, "update", G_CALLBACK(set_true), &is_animating);
    g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(set_true), &is_painted);
    gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
    SLIP_GUI_WAIT_UNTIL(is_painted || !gtk_widget_get_mapped(window));
    g_signal_handlers_disconnect_by_data(clock, &is_animating);
    g_signal_handlers_disconnect_by_data(clock, &is_painted);
    return is_animating;
}

bool slip_gui_run_frame(void)
{
    gdk_display_sync(gdk_display_get_default());
    slip_desktop_sync();
    gdk_display_sync(gdk_display_get_default());
    handle_pending();

    bool is_animating = false;
    GListModel *windows = gtk_window_get_toplevels();
    for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
        g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i);
        is_animating |= wait_for_frame(window);
    }
    handle_pending();
    return is_animating;
}

/* Signs of progress move for as long as their job lasts. */
static void add_to_layout(GChecksum *layout, GtkWidget *widget)
{
    if (!gtk_widget_get_mapped(widget) || GTK_IS_PROGRESS_BAR(widget) || GTK_IS_SPINNER(widget))
        return;
    GtkWidget *parent = gtk_widget_get_parent(widget);
    graphene_rect_t bounds;
    if (gtk_widget_compute_bounds(widget, parent ? parent : widget, &bounds))
        g_checksum_update(layout, (const guchar *)&bounds, sizeof bounds);
    double state[] = {gtk_widget_get_opacity(widget), gtk_widget_has_focus(widget)};
    g_checksum_update(layout, (const guchar *)state, sizeof state);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        add_to_layout(layout, child);
}

/* A digest of where every widget is, popovers included, and of which has the keyboard. */
static char *digest_layout(void)
{
    g_autoptr(GChecksum) layout = g_checksum_new(G_CHECKSUM_MD5);
    GListModel *windows = gtk_window_get_toplevels();
    for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
        g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i);
        add_to_layout(layout, window);
    }
    return g_strdup(g_checksum_get_string(layout));
}

void slip_gui_settle(void)
{
    g_autofree char *layout = NULL;
    int frames_alike = 0;
    gint64 end = g_get_monotonic_time() + LONGEST_ANIMATION;
    for (int frame = 0; frame < FRAMES_TO_START || g_get_monotonic_time() < end; frame++) {
        bool is_animating = slip_gui_run_frame();
        g_autofree char *before = layout;
        layout = digest_layout();
        frames_alike = g_strcmp0(before, layout) == 0 ? frames_alike + 1 : 1;
        if (frames_alike >= (is_animating ? FRAMES_AT_REST_WHILE_ANIMATING : FRAMES_AT_REST))
            return;
    }
}
