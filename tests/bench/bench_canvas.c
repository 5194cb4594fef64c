/* What the designer waits for in the whole window at 1280 × 720, drawn without a GPU. Each figure
 * is an action and the frame that shows it, up to the moment when the X server has the pixels. */

#include "bench/big_map.h"
#include "bench/measure.h"
#include "core/edit/layers.h"
#include "gui/desk/desk.h"

#include <time.h>

#define SMALL_WIDTH 128
#define SMALL_HEIGHT 64
#define SMALL_OBJECTS 78 /* as many to a cell as on the big map */

#define FRAMES 121
#define FILLS 7
#define PAN_STEP 12 /* pixels a frame */
#define STROKE_CELLS 30
#define QUIET_SECONDS 4 /* long enough for the draft, the checks and the minimap */

#define FRAME_BUDGET 16
#define MOST_GROWTH 1.5
#define LEAST_FRAME_RATE 30
#define FILL_BUDGET 100

typedef void (*Action)(SlipDesk *desk, int round);

typedef struct {
    double began, total;
    bool done;
} Stopwatch;

static void on_frame_begun(Stopwatch *watch)
{
    watch->began = slip_measure_now();
}

static void on_frame_painted(Stopwatch *watch)
{
    gdk_display_sync(gdk_display_get_default());
    watch->total += slip_measure_now() - watch->began;
    watch->done = true;
}

/* Leaves out the wait for the frame clock. */
static double time_action(SlipDesk *desk, Action action, int round)
{
    GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(desk->window));
    Stopwatch watch = {.began = slip_measure_now()};
    action(desk, round);
    watch.total = slip_measure_now() - watch.began;

    g_signal_connect_swapped(clock, "before-paint", G_CALLBACK(on_frame_begun), &watch);
    g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(on_frame_painted), &watch);
    while (!watch.done)
        g_main_context_iteration(NULL, true);
    g_signal_handlers_disconnect_by_data(clock, &watch);
    return watch.total;
}

/* Out and back, so that the small map stays in view. */
static void pan(SlipDesk *desk, int round)
{
    int way = round / 30 % 2 ? -1 : 1;
    slip_canvas_pan(slip_window_canvas(desk->window), way * PAN_STEP, way * PAN_STEP / 3.0);
}

static void drag_tool(SlipDesk *desk, int row, int cells)
{
    const SlipCamera *camera = slip_canvas_camera(slip_window_canvas(desk->window));
    int side = slip_document_map(slip_desk_document(desk))->tile_width;
    SlipPointer pointer = {
        .at = {camera->center.x - side * cells / 2.0, camera->center.y + row * side}};
    slip_editor_press(slip_desk_editor(desk), &pointer);
    for (int i = 1; i < cells; i++) {
        pointer.at.x += side;
        slip_editor_motion(slip_desk_editor(desk), &pointer);
    }
    slip_editor_release(slip_desk_editor(desk), &pointer);
}

static void stroke(SlipDesk *desk, int round)
{
    drag_tool(desk, round % 20 - 10, STROKE_CELLS);
}

static void click(SlipDesk *desk, int round)
{
    drag_tool(desk, 0, 1);
}

static void undo(SlipDesk *desk, int round)
{
    g_assert_true(slip_document_undo(slip_desk_document(desk)));
}

static double time_panning(SlipDesk *desk)
{
    double times[FRAMES];
    for (int i = 0; i < FRAMES; i++)
        times[i] = time_action(desk, pan, i);
    return slip_median(times, FRAMES);
}

typedef struct {
    double edit, undo;
} EditCost;

static EditCost time_editing(SlipDesk *desk, Action edit, int rounds)
{
    double edits[FRAMES], undos[FRAMES];
    for (int i = 0; i < rounds; i++) {
        edits[i] = time_action(desk, edit, i);
        undos[i] = time_action(desk, undo, i);
    }
    return (EditCost){slip_median(edits, rounds), slip_median(undos, rounds)};
}

static double cpu_milliseconds(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void set_true(void *flag)
{
    *(bool *)flag = true;
}

/* Runs the main loop. Returns the most work that it did in one go, in milliseconds. */
static double leave_alone(void)
{
    bool over = false;
    double longest = 0;
    g_timeout_add_once(QUIET_SECONDS * 1000, set_true, &over);
    while (!over) {
        double before = cpu_milliseconds(CLOCK_THREAD_CPUTIME_ID);
        g_main_context_iteration(NULL, true);
        double spent = cpu_milliseconds(CLOCK_THREAD_CPUTIME_ID) - before;
        longest = MAX(longest, spent);
    }
    return longest;
}

static void open_at_actual_size(SlipDesk *desk, const char *path)
{
    slip_desk_open(desk, path);
    slip_canvas_zoom_to(slip_window_canvas(desk->window), 1);
    leave_alone();
}

static void report_growth(const char *what, double small, double big)
{
    g_autofree char *on_small = g_strconcat(what, ", 128×64", NULL);
    g_autofree char *on_big = g_strconcat(what, ", 4096×256", NULL);
    g_autofree char *growth = g_strconcat(what, ", big over small", NULL);
    slip_report(on_small, small, "ms");
    slip_report_at_most(on_big, big, FRAME_BUDGET, "ms");
    slip_report_at_most(growth, big / small, MOST_GROWTH, "×");
}

static void report_zoomed_out(SlipDesk *desk)
{
    SlipCanvas *canvas = slip_window_canvas(desk->window);
    slip_canvas_zoom_to(canvas, 1.0 / 4);
    slip_report("a frame of panning at 25%", time_panning(desk), "ms");
    slip_canvas_zoom_to(canvas, 0);
    slip_gui_settle();

    double began = slip_measure_now();
    slip_report("a frame of panning, zoomed all the way out", time_panning(desk), "ms");
    slip_report_at_least("  which it does at", FRAMES * 1000 / (slip_measure_now() - began),
                         LEAST_FRAME_RATE, "frames/s");
}

static void report_filling(SlipDesk *desk)
{
    SlipEditor *editor = slip_desk_editor(desk);
    slip_canvas_zoom_to(slip_window_canvas(desk->window), 1);
    slip_editor_set_layer(editor,
                          slip_edit_add_layer(slip_desk_document(desk), SLIP_LAYER_TILES, NULL, 0));
    slip_editor_set_tool(editor, SLIP_TOOL_FILL);
    slip_gui_settle();
    EditCost cost = time_editing(desk, click, FILLS);
    slip_report_at_most("filling a whole layer", cost.edit, FILL_BUDGET, "ms");
    slip_report_at_most("undoing that", cost.undo, FILL_BUDGET, "ms");
}

static void report_rest(SlipDesk *desk)
{
    time_action(desk, click, 0);
    slip_report("longest stall for the draft, checks and minimap", leave_alone(), "ms");
    leave_alone();
    double before = cpu_milliseconds(CLOCK_PROCESS_CPUTIME_ID);
    leave_alone();
    slip_report_at_most("CPU time while idle",
                        (cpu_milliseconds(CLOCK_PROCESS_CPUTIME_ID) - before) / QUIET_SECONDS, 0.1,
                        "ms/s");
}

static void measure(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new();
    g_autofree char *small_path =
        slip_write_sample_map(desk->folder, "small.tmx", SMALL_WIDTH, SMALL_HEIGHT, SMALL_OBJECTS);
    g_autofree char *big_path = slip_write_big_map(desk->folder, 1);

    open_at_actual_size(desk, small_path);
    double small_pan = time_panning(desk);
    EditCost small = time_editing(desk, stroke, FRAMES);
    slip_tabs_drop_all(slip_window_tabs(desk->window));

    open_at_actual_size(desk, big_path);
    double big_pan = time_panning(desk);
    EditCost big = time_editing(desk, stroke, FRAMES);

    slip_report_heading("The editor's window");
    report_growth("a frame of panning", small_pan, big_pan);
    report_growth("a brush stroke of 30 cells", small.edit, big.edit);
    report_growth("undoing it", small.undo, big.undo);
    report_zoomed_out(desk);
    report_filling(desk);
    report_rest(desk);
}

int main(int argc, char **argv)
{
    slip_gui_init(&argc, &argv);
    g_test_add_func("/canvas", measure);
    return slip_gui_run();
}
