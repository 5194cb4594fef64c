#include "core/pools/peaks.h"

#include "game/design.h"
#include "sim/plan/modes.h"

#include <math.h>

#define STANDING_SECONDS 20
#define LONGEST_PASS_SECONDS 600

/* On a larger map the stops spread out. */
#define MOST_COLUMNS 64
#define MOST_ROWS 8

/* Entities times ticks, which the passes share: some seconds of work. */
#define SWEEP_BUDGET 1e8

/* Tiles a second. The built-in player runs at the last. */
static const double paces[] = {2, 4, 8};

typedef struct {
    SlipWorldOptions options;
    double seconds;
} Pass;

static void note_overflows(SlipPoolPeak *peaks, const SlipWorld *world, const SlipReplay *run)
{
    size_t count;
    const SlipEvent *events = slip_world_events(world, &count);
    for (size_t i = 0; i < count; i++) {
        if (events[i].kind != SLIP_EVENT_OVERFLOW)
            continue;

        SlipPoolPeak *peak = &peaks[events[i].pool];
        SlipBox view = slip_world_view(world);
        if (!peak->first.is_known)
            peak->first =
                (SlipOverflowSpot){true, events[i].tick, events[i].place, {view.x, view.y}, run};
    }
}

static void note_totals(SlipPoolPeak *peaks, const SlipWorld *world)
{
    for (size_t i = 0; i < slip_world_pool_count(world); i++) {
        SlipPoolInfo pool = slip_world_pool(world, i);
        peaks[i].most = MAX(peaks[i].most, pool.peak);
        if (peaks[i].overflows == 0)
            peaks[i].overflows = pool.overflows;
    }
}

void slip_peaks_replay(SlipPoolPeak *peaks, SlipLevel *level, const SlipReplay *run,
                       GCancellable *cancellable)
{
    g_autoptr(SlipWorld) world = slip_replay_start(run, level);
    note_overflows(peaks, world, run);
    for (uint32_t step = 0; step < slip_replay_length(run); step++) {
        if (slip_world_outcome(world) != SLIP_OUTCOME_PLAYING ||
            g_cancellable_is_cancelled(cancellable))
            break;
        slip_replay_play(run, world);
        note_overflows(peaks, world, run);
    }
    note_totals(peaks, world);
}

static void add_pass(GArray *passes, SlipPoint view, double speed, double seconds)
{
    Pass pass = {{.pin_view = true, .view = view, .view_speed = speed},
                 fmin(seconds, LONGEST_PASS_SECONDS)};
    g_array_append_val(passes, pass);
}

/* Half a view apart, so that no two neighbours are always seen apart. */
static int count_stops(double room, double view, int most)
{
    return (int)fmin(ceil(2 * room / view) + 1, most);
}

static double place_of_stop(double room, int index, int count)
{
    return count > 1 ? room * index / (count - 1) : 0;
}

/* `room` is where the view's corner can be. The stops come first, because the time slider shows
 * exactly what they saw. */
static void plan_roaming(GArray *passes, SlipBox room, const SlipLevelSettings *settings)
{
    int columns = count_stops(room.width, settings->view_width, MOST_COLUMNS);
    int rows = count_stops(room.height, settings->view_height, MOST_ROWS);
    for (int column = 0; column < columns; column++) {
        for (int row = rows - 1; row >= 0; row--) {
            SlipPoint view = {room.x + place_of_stop(room.width, column, columns),
                              room.y + place_of_stop(room.height, row, rows)};
            add_pass(passes, view, 0, STANDING_SECONDS);
        }
    }

    for (int row = rows - 1; row >= 0 && room.width > 0; row--) {
        SlipPoint view = {room.x, room.y + place_of_stop(room.height, row, rows)};
        for (size_t i = 0; i < G_N_ELEMENTS(paces); i++) {
            double speed = fmax(paces[i], room.width / LONGEST_PASS_SECONDS);
            add_pass(passes, view, speed, room.width / speed);
        }
    }
}

static double seconds_to_cross(double distance, double speed)
{
    return speed != 0 ? distance / fabs(speed) : 0;
}

static void plan_scrolling(GArray *passes, SlipLevel *level, SlipBox room,
                           const SlipLevelSettings *settings)
{
    g_autoptr(SlipWorld) world = slip_world_new(level, NULL);
    SlipBox view = slip_world_view(world);
    double seconds = fmax(seconds_to_cross(room.width, settings->scroll_x),
                          seconds_to_cross(room.height, settings->scroll_y));
    add_pass(passes, (SlipPoint){view.x, view.y}, 0, seconds + STANDING_SECONDS);
}

static GArray *plan_passes(SlipLevel *level)
{
    const SlipLevelSettings *settings = &slip_level_design(level)->settings;
    SlipBox room = slip_level_bounds(level);
    room.width = fmax(room.width - settings->view_width, 0);
    room.height = fmax(room.height - settings->view_height, 0);

    GArray *passes = g_array_new(false, false, sizeof(Pass));
    bool scrolls = settings->scroll_x != 0 || settings->scroll_y != 0;
    if (scrolls && slip_mode_traits(slip_level_mode(level))->scrolls)
        plan_scrolling(passes, level, room, settings);
    else
        plan_roaming(passes, room, settings);
    return passes;
}

static bool run_pass(SlipPoolPeak *peaks, SlipLevel *level, const Pass *pass, double budget,
                     GCancellable *cancellable)
{
    g_autoptr(SlipWorld) world = slip_world_new(level, &pass->options);
    note_overflows(peaks, world, NULL);
    uint32_t end = (uint32_t)ceil(pass->seconds * SLIP_TICKS_PER_SECOND);
    while (slip_world_tick(world) < end && budget > 0 && !g_cancellable_is_cancelled(cancellable)) {
        slip_world_step(world, 0);
        note_overflows(peaks, world, NULL);
        budget -= (double)slip_world_entity_count(world);
    }
    note_totals(peaks, world);
    return slip_world_tick(world) == end;
}

bool slip_peaks_sweep(SlipPoolPeak *peaks, SlipLevel *level, GCancellable *cancellable)
{
    g_autoptr(GArray) passes = plan_passes(level);
    bool is_whole = true;
    for (guint i = 0; i < passes->len && !g_cancellable_is_cancelled(cancellable); i++)
        is_whole &= run_pass(peaks, level, &g_array_index(passes, Pass, i),
                             SWEEP_BUDGET / passes->len, cancellable);
    return is_whole;
}
