/* What edits cost in the editor's core, on the benchmark map and on a small one. A store watches
 * each document, as in the editor. Drawing is bench_canvas's. */
#include "bench/big_map.h"
#include "bench/measure.h"
#include "core/commands.h"
#include "core/document/store.h"
#include "core/edit/layers.h"
#include "core/inspector.h"
#include "core/tool.h"
#include "support/support.h"

#include <time.h>

#define TILE 16
#define STROKE_ROUNDS 301
#define SLOW_ROUNDS 9
#define STROKE_MOTIONS 60
#define UNDO_REPEATS 100
#define SHORTEST_TIMED_MS 0.05
#define FRAME_MS 16

static const SlipBox screen = {0, 0, 1280, 720};

typedef struct {
    SlipDocument *document;
    SlipEditor *editor;
} Session;

static void on_news(SlipNewsKind kind, const char *message, void *data)
{
    g_error("%s", message);
}

static Session open_session(char *path)
{
    g_autoptr(GError) error = NULL;
    SlipDocument *document = slip_document_open(slip_store_new(on_news, NULL), path, &error);

    g_assert_no_error(error);
    g_free(path);
    return (Session){document, slip_editor_new(document)};
}

static void close_session(Session session)
{
    SlipStore *store = slip_document_store(session.document);

    slip_editor_free(session.editor);
    slip_document_free(session.document);
    slip_store_free(store);
}

static void use_tile(const Session *session, SlipGid gid, SlipToolKind tool)
{
    SlipStamp *stamp = slip_stamp_new(1, 1);

    stamp->cells[0] = gid;
    slip_editor_set_stamp(session->editor, stamp);
    slip_editor_set_tool(session->editor, tool);
}

static void stroke(void *data)
{
    const Session *session = data;
    SlipPointer pointer = {.at = {8, 8}};

    slip_editor_press(session->editor, &pointer);
    for (int i = 0; i < STROKE_MOTIONS; i++) {
        pointer.at.x += TILE;
        pointer.at.y += TILE / 2.0;
        slip_editor_motion(session->editor, &pointer);
        slip_editor_overlay(session->editor, screen);
    }
    slip_editor_release(session->editor, &pointer);
}

static void click(void *data)
{
    const Session *session = data;
    SlipPointer pointer = {.at = {8, 8}};

    slip_editor_press(session->editor, &pointer);
    slip_editor_release(session->editor, &pointer);
}

static void undo(void *data)
{
    g_assert_true(slip_document_undo(((Session *)data)->document));
}

/* The undo of a stroke is too quick for the clock. Undoing and redoing run the same swaps. */
static void undo_and_redo(void *data)
{
    for (int i = 0; i < UNDO_REPEATS / 2; i++) {
        undo(data);
        slip_document_redo(((Session *)data)->document);
    }
}

/* Leaves the last step undone. */
static double measure_undo(Session *session)
{
    double once = slip_measure_median(undo, session, 1);
    if (once > SHORTEST_TIMED_MS)
        return once;

    slip_document_redo(session->document);
    double each = slip_measure_median(undo_and_redo, session, 1) / UNDO_REPEATS;
    undo(session);
    return each;
}

typedef struct {
    double edit, undo; /* milliseconds */
} Cost;

/* The sessions take turns, so that a busy moment of the machine falls on all of them. */
static void measure_edit(void (*edit)(void *), Session *sessions, int count, int rounds,
                         Cost *costs)
{
    g_autofree double *edits = g_new(double, (size_t)count *rounds);
    g_autofree double *undos = g_new(double, (size_t)count *rounds);

    for (int round = 0; round < rounds; round++) {
        for (int i = 0; i < count; i++) {
            edits[i * rounds + round] = slip_measure_median(edit, &sessions[i], 1);
            undos[i * rounds + round] = measure_undo(&sessions[i]);
        }
    }
    for (int i = 0; i < count; i++)
        costs[i] = (Cost){slip_median(&edits[i * rounds], rounds),
                          slip_median(&undos[i * rounds], rounds)};
}

static void report_strokes(Session sessions[2])
{
    Cost costs[2];

    /* With other unsaved work, as for most of a day. */
    for (int i = 0; i < 2; i++) {
        slip_edit_rename_layer(sessions[i].document, 1, "sky");
        use_tile(&sessions[i], 200, SLIP_TOOL_BRUSH);
    }
    measure_edit(stroke, sessions, 2, STROKE_ROUNDS, costs);

    slip_report_heading("A brush stroke of 60 tiles");
    slip_report("Stroke, 128×64", 1000 * costs[0].edit, "µs");
    slip_report_at_most("Stroke, 4096×256", 1000 * costs[1].edit, 1000 * FRAME_MS, "µs");
    slip_report_at_most("Stroke, large over small", costs[1].edit / costs[0].edit, 1.5, "times");
    slip_report("Undo, 128×64", 1000 * costs[0].undo, "µs");
    slip_report_at_most("Undo, 4096×256", 1000 * costs[1].undo, 1000 * FRAME_MS, "µs");
    slip_report_at_most("Undo, large over small", costs[1].undo / costs[0].undo, 1.5, "times");
}

static void report_fills(Session *big)
{
    Cost cost;

    slip_editor_set_layer(big->editor,
                          slip_edit_add_layer(big->document, SLIP_LAYER_TILES, NULL, 0));
    use_tile(big, 200, SLIP_TOOL_FILL);
    slip_report_heading("Filling a whole layer of 4096×256");
    measure_edit(click, big, 1, SLOW_ROUNDS, &cost);
    slip_report_at_most("Fill an empty layer", cost.edit, 100, "ms");
    slip_report_at_most("Undo that", cost.undo, 100, "ms");

    click(big);
    use_tile(big, 201, SLIP_TOOL_FILL);
    slip_editor_set_options(big->editor, (SlipToolOptions){.random = true});
    measure_edit(click, big, 1, SLOW_ROUNDS, &cost);
    slip_report_at_most("Fill a full layer in random mode", cost.edit, 100, "ms");
    slip_report_at_most("Undo that", cost.undo, 100, "ms");
}

static void hover(void *data)
{
    const Session *session = data;

    slip_editor_motion(session->editor, &(SlipPointer){.at = {300, 300}});
    slip_editor_overlay(session->editor, screen);
}

static void nudge(void *data)
{
    slip_editor_nudge(((Session *)data)->editor, 1, 0, false);
}

static void inspect(void *data)
{
    slip_inspection_free(slip_inspect(((Session *)data)->editor, SLIP_SUBJECT_OBJECTS));
}

static void delete_selected(void *data)
{
    slip_editor_select_all(((Session *)data)->editor);
    slip_editor_delete(((Session *)data)->editor);
}

static void report_objects(Session *big)
{
    Cost cost;

    slip_report_heading("10,000 objects");
    slip_editor_set_tool(big->editor, SLIP_TOOL_SELECT_OBJECTS);
    slip_report("Find the one under the pointer", slip_measure_median(hover, big, 31), "ms");
    slip_editor_select_all(big->editor);
    measure_edit(nudge, big, 1, SLOW_ROUNDS, &cost);
    slip_report("Move all", cost.edit, "ms");
    slip_report("Inspect all", slip_measure_median(inspect, big, SLOW_ROUNDS), "ms");
    measure_edit(delete_selected, big, 1, SLOW_ROUNDS, &cost);
    slip_report("Delete all", cost.edit, "ms");
    slip_report("Undo that", cost.undo, "ms");
}

static void take_snapshot(void *data)
{
    slip_files_unref(slip_document_freeze(((Session *)data)->document));
}

/* Unlike wall time, this leaves out the writer's turns on a machine with no core to spare. */
static double thread_milliseconds(void)
{
    struct timespec now;

    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

/* From the first change to a draft on disk, and the longest turn of the main loop on the way. */
static void report_draft(Session *big)
{
    double longest = 0;

    slip_document_jump(big->document, 0);
    slip_store_flush_drafts(slip_document_store(big->document));
    double start = slip_measure_now();
    slip_edit_rename_layer(big->document, 1, "sky");
    while (!slip_test_has_draft(slip_document_path(big->document))) {
        double before = thread_milliseconds();
        g_main_context_iteration(NULL, FALSE);
        double turn = thread_milliseconds() - before;
        longest = MAX(longest, turn);
        g_usleep(1000);
    }

    slip_report_heading("Unsaved work, 4096×256");
    slip_report_at_most("From a change to its recovery draft", slip_measure_now() - start, 3000,
                        "ms");
    slip_report_at_most("Of that, CPU time on the interface's thread", longest, FRAME_MS, "ms");
    slip_report("A snapshot for the checks", slip_measure_median(take_snapshot, big, SLOW_ROUNDS),
                "ms");
}

int main(void)
{
    g_autoptr(SlipScratch) scratch = slip_scratch_new();
    g_setenv("XDG_STATE_HOME", scratch, TRUE);
    Session sessions[] = {
        open_session(slip_write_sample_map(scratch, "small.tmx", 128, 64, 100)),
        open_session(slip_write_big_map(scratch, 1)),
    };

    report_strokes(sessions);
    report_fills(&sessions[1]);
    report_objects(&sessions[1]);
    report_draft(&sessions[1]);
    close_session(sessions[0]);
    close_session(sessions[1]);
    return 0;
}
