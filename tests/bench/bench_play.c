/* What the designer waits for while play-testing the example levels, in the whole window. */

#include "bench/measure.h"
#include "core/analysis/analysis.h"
#include "core/edit/objects.h"
#include "core/editor_private.h"
#include "core/palette.h"
#include "gui/desk/desk.h"
#include "publish/proof.h"
#include "ui/play/play_view.h"

#include <math.h>
#include <time.h>

#define MINUTE (60 * SLIP_TICKS_PER_SECOND)
#define ROUNDS 7
#define EDITS 20 /* even, so that the start ends where it was */
#define SEEKS 200

#define SPRITES 1000
#define FRAMES 300
#define AREA_WIDTH 1280
#define AREA_HEIGHT 720

#define START_BUDGET 100
#define SEEK_BUDGET 16
#define TRAIL_BUDGET 16

/* Longer than GTK's frame clock leaves between two frames. */
#define REST_MICROSECONDS 25000

/* Where an edit falls in the cycle of frames. GTK begins no frame until 16.7 ms after it began the
 * one before, so an edit just after a frame waits that long however little work it makes. */
typedef enum {
    EDIT_AT_REST,     /* as a key does, when nothing else is being drawn */
    EDIT_IN_DRAG,     /* as motion does, which GTK hands over as each frame begins */
    EDIT_AFTER_FRAME, /* the worst case */
} EditMoment;

static void note_painted(bool *painted)
{
    gdk_display_sync(gdk_display_get_default());
    *painted = true;
}

static void await_frame(SlipDesk *desk)
{
    GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(desk->window));
    bool painted = false;
    g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(note_painted), &painted);
    while (!painted)
        g_main_context_iteration(NULL, true);
    g_signal_handlers_disconnect_by_data(clock, &painted);
}

static double time_start(SlipDesk *desk)
{
    double times[ROUNDS];
    for (int i = 0; i < ROUNDS; i++) {
        double began = slip_measure_now();
        g_action_group_activate_action(G_ACTION_GROUP(desk->window), "play", NULL);
        await_frame(desk);
        times[i] = slip_measure_now() - began;
        g_action_group_activate_action(G_ACTION_GROUP(desk->window), "stop", NULL);
        slip_gui_settle();
    }
    return slip_median(times, ROUNDS);
}

/* Follows the first half of the level's proof, and then stays in the thick of it. */
static SlipRecording *record_run(SlipLevel *level, uint32_t ticks)
{
    g_autoptr(SlipReplay) proof = slip_proof_load(level, NULL);
    g_autoptr(SlipReplay) script = slip_script_new(&(SlipWorldOptions){.invincible = true});
    SlipRecording *recording = slip_recording_new(level, script);
    uint32_t half = slip_replay_length(proof) / 2;
    for (uint32_t step = 0; step < ticks; step++)
        slip_recording_step(recording, step < half ? slip_replay_input(proof, step) : 0);
    return recording;
}

static double time_slowest_seek(SlipRecording *recording)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    double slowest = 0;
    for (int i = 0; i < SEEKS; i++) {
        uint32_t tick = g_rand_int_range(random, 0, (int)slip_recording_end(recording));
        double began = slip_measure_now();
        slip_recording_seek(recording, tick);
        slowest = MAX(slowest, slip_measure_now() - began);
    }
    return slowest;
}

typedef struct {
    SlipDesk *desk;
    SlipLiveLevel *live;
    int round;
    double began; /* 0 until the edit is made */
    double frame_began;
    bool painted;
} TrailWatch;

/* Milliseconds from an edit. */
typedef struct {
    double until_frame, until_painted;
} EditTimes;

/* Moves the start, so no tick of the trail before can be used again. */
static void nudge(TrailWatch *watch)
{
    if (watch->began > 0)
        return;
    SlipDocument *document = slip_desk_document(watch->desk);
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(guint32));
    const SlipDesign *design = slip_level_design(slip_live_level_get(watch->live));
    g_array_append_val(ids, design->start_object->object->id);
    watch->began = slip_measure_now();
    slip_document_begin(document, "Nudge");
    slip_edit_shift_objects(document, ids, (SlipPoint){watch->round % 2 ? 1 : -1, 0});
    slip_document_commit(document);
}

static void note_frame_begun(TrailWatch *watch)
{
    if (watch->began > 0 && watch->frame_began == 0)
        watch->frame_began = slip_measure_now();
}

/* Results arrive between frames or before one is laid out, and queue a drawing. So a frame that
 * ends with the level current has drawn its trail. */
static void note_trail_painted(TrailWatch *watch)
{
    if (watch->began > 0 && slip_live_level_is_current(watch->live))
        note_painted(&watch->painted);
}

static EditTimes time_edit(SlipDesk *desk, EditMoment moment, int round)
{
    GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(desk->window));
    TrailWatch watch = {.desk = desk, .live = slip_window_live_level(desk->window), .round = round};
    if (moment != EDIT_IN_DRAG || round == 0) {
        SLIP_GUI_WAIT_UNTIL(slip_live_level_is_current(watch.live));
        slip_gui_settle();
    }
    if (moment == EDIT_AT_REST)
        g_usleep(REST_MICROSECONDS);

    g_signal_connect_swapped(clock, "before-paint", G_CALLBACK(note_frame_begun), &watch);
    g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(note_trail_painted), &watch);
    if (moment == EDIT_IN_DRAG) {
        g_signal_connect_swapped(clock, "flush-events", G_CALLBACK(nudge), &watch);
        gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_FLUSH_EVENTS);
    } else {
        nudge(&watch);
    }
    while (!watch.painted)
        g_main_context_iteration(NULL, true);
    g_signal_handlers_disconnect_by_data(clock, &watch);
    return (EditTimes){watch.frame_began - watch.began, slip_measure_now() - watch.began};
}

static EditTimes time_trail(SlipDesk *desk, SlipLevel *level, EditMoment moment)
{
    SlipLiveLevel *live = slip_window_live_level(desk->window);
    g_autoptr(SlipRecording) recording = record_run(level, MINUTE);
    slip_live_level_set_run(live, slip_recording_script(recording));

    double waits[EDITS], times[EDITS];
    for (int i = 0; i < EDITS; i++) {
        EditTimes edit = time_edit(desk, moment, i);
        waits[i] = edit.until_frame;
        times[i] = edit.until_painted;
    }
    g_assert_cmpuint(slip_live_level_trail(live)->points->len, >, MINUTE);
    return (EditTimes){slip_median(waits, EDITS), slip_median(times, EDITS)};
}

static void analyse(void *editor)
{
    SlipDocument *document = slip_editor_document(editor);
    if (!slip_document_redo(document))
        slip_document_undo(document);
    g_assert_nonnull(slip_analysis_level(slip_document_analysis(document), NULL));
}

static void replay(void *live)
{
    slip_trail_free(slip_trail_new(slip_live_level_get(live), slip_live_level_run(live), NULL));
}

static void measure_level(SlipDesk *desk, const char *path)
{
    slip_desk_open(desk, path);
    g_autoptr(SlipLevel) level = slip_live_level_load(slip_window_live_level(desk->window), NULL);
    g_autofree char *name = g_path_get_basename(path);
    slip_report_heading(name);
    slip_report_at_most("From F5 to the first frame", time_start(desk), START_BUDGET, "ms");

    g_autoptr(SlipRecording) recording = record_run(level, 10 * MINUTE);
    slip_report_at_most("The slowest seek in a ten-minute run", time_slowest_seek(recording),
                        SEEK_BUDGET, "ms");
    slip_report("That run's memory", (double)slip_recording_size(recording) / (1 << 20), "MiB");
    slip_report_at_most("From an edit to the frame with a one-minute trail",
                        time_trail(desk, level, EDIT_AT_REST).until_painted, TRAIL_BUDGET, "ms");
    slip_report_at_most("The same for each step of a drag",
                        time_trail(desk, level, EDIT_IN_DRAG).until_painted, TRAIL_BUDGET, "ms");

    EditTimes worst = time_trail(desk, level, EDIT_AFTER_FRAME);
    slip_report_at_most("The same for an edit just after a frame", worst.until_painted,
                        TRAIL_BUDGET, "ms");
    slip_report("Of that, until GTK begins the next frame", worst.until_frame, "ms");
    slip_report("Of each, building the level",
                slip_measure_median(analyse, slip_desk_editor(desk), ROUNDS), "ms");
    slip_report("Of each, replaying the minute",
                slip_measure_median(replay, slip_window_live_level(desk->window), ROUNDS), "ms");
}

static void measure_example(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_example();
    g_autoptr(SlipGame) game = slip_game_open(desk->project, NULL);
    for (size_t i = 0; i < slip_game_level_count(game); i++)
        measure_level(desk, slip_game_level_path(game, i));
}

static void scatter_coins(SlipDesk *desk, SlipBox view)
{
    SlipDocument *document = slip_desk_document(desk);
    const SlipMap *map = slip_document_map(document);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    slip_document_begin(document, "Scatter");
    for (int i = 0; i < SPRITES; i++) {
        SlipObject *coin = slip_placeable_instantiate(document, "coin", 0, NULL);
        coin->x = map->tile_width * (view.x + g_rand_double_range(random, 1, view.width - 1));
        coin->y = map->tile_height * (view.y + g_rand_double_range(random, 1, view.height / 2));
        slip_editor_add_object(slip_desk_editor(desk), coin);
    }
    slip_document_commit(document);
}

static void measure_crowd(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_example();
    GtkWidget *window = GTK_WIDGET(desk->window);
    slip_gui_key("F5");
    SlipBox view = slip_world_view(slip_desk_world(desk));
    slip_gui_key("F8");
    scatter_coins(desk, view);
    slip_gui_key("F5");

    GtkWidget *game = slip_gui_find_type(window, SLIP_TYPE_PLAY_VIEW);
    int width, height;
    gtk_window_get_default_size(GTK_WINDOW(window), &width, &height);
    gtk_window_set_default_size(GTK_WINDOW(window), width + AREA_WIDTH - gtk_widget_get_width(game),
                                height + AREA_HEIGHT - gtk_widget_get_height(game));
    SLIP_GUI_WAIT_UNTIL(slip_play_view_area(SLIP_PLAY_VIEW(game)).width == AREA_WIDTH);
    slip_gui_settle();

    double began = slip_measure_now();
    clock_t processor = clock();
    for (int i = 0; i < FRAMES; i++)
        await_frame(desk);
    double seconds = (slip_measure_now() - began) / 1000;
    g_assert_cmpuint(slip_world_entity_count(slip_desk_world(desk)), >=, SPRITES);
    slip_report_heading("1,000 sprites in a play area of 1280 × 720 in the editor, with no GPU");
    slip_report_at_least("Frames a second", round(FRAMES / seconds), SLIP_TICKS_PER_SECOND, "");
    slip_report("Processor time a frame", 1000.0 * (clock() - processor) / CLOCKS_PER_SEC / FRAMES,
                "ms");
}

int main(int argc, char **argv)
{
    slip_gui_init_on_screen(&argc, &argv, 1920, 1080);
    g_test_add_func("/play", measure_example);
    g_test_add_func("/crowd", measure_crowd);
    return slip_gui_run();
}
