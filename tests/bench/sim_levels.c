#include "bench/sim_levels.h"

#include "bench/measure.h"
#include "bench/step_timing.h"
#include "sim/scene.h"

#define MINUTE (60 * SLIP_TICKS_PER_SECOND)

static void play_a_minute(void *level)
{
    g_autoptr(SlipWorld) world = slip_world_new(level, &(SlipWorldOptions){.invincible = true});
    for (uint32_t tick = 0; tick < MINUTE; tick++)
        slip_world_step(world, wandering_input(1, tick));
}

static size_t largest_state(SlipLevel *level)
{
    g_autoptr(SlipWorld) world = slip_world_new(level, &(SlipWorldOptions){.invincible = true});
    g_autoptr(SlipSnapshot) snapshot = slip_snapshot_new(world);
    size_t largest = 0;
    for (uint32_t tick = 0; tick < MINUTE; tick++) {
        slip_world_step(world, wandering_input(1, tick));
        slip_snapshot_update(snapshot, world);
        largest = MAX(largest, slip_snapshot_size(snapshot));
    }
    return largest;
}

void measure_examples(void)
{
    g_autofree char *path = slip_test_source_path("data/example");
    g_autoptr(SlipGame) game = slip_game_open(path, NULL);
    slip_report_heading("A minute of each example level, with random input and no window");
    for (size_t i = 0; i < slip_game_level_count(game); i++) {
        g_autoptr(SlipLevel) level = open_level("data/example", i);
        g_autofree char *speed = g_strconcat(slip_game_level_name(game, i), ": speed", NULL);
        g_autofree char *state = g_strconcat(slip_game_level_name(game, i), ": state", NULL);
        slip_report_at_least(speed, 60e3 / median_step(play_a_minute, level), 1000, "× real time");
        slip_report_at_most(state, (double)largest_state(level) / 1024, 256, "KiB");
    }
}

typedef struct {
    SlipLevel *level;
    SlipReplay *proof;
} Run;

/* Follows the first half of the level's proof, and then stays in the thick of it. */
static void replay_a_minute(void *data)
{
    const Run *run = data;
    g_autoptr(SlipWorld) world =
        slip_world_new(run->level, &(SlipWorldOptions){.invincible = true});
    uint32_t half = slip_replay_length(run->proof) / 2;
    for (uint32_t tick = 0; tick < MINUTE; tick++)
        slip_world_step(world, tick < half ? slip_replay_input(run->proof, tick) : 0);
}

void measure_replays(void)
{
    g_autofree char *folder = slip_test_source_path("data/example");
    g_autoptr(SlipGame) game = slip_game_open(folder, NULL);
    slip_report_heading("The minute that the editor's trail replays, in each example level");
    for (size_t i = 0; i < slip_game_level_count(game); i++) {
        g_autofree char *path = g_strconcat(slip_game_level_path(game, i), ".slipreplay", NULL);
        g_autoptr(SlipLevel) level = open_level("data/example", i);
        g_autoptr(SlipReplay) proof = slip_replay_load(path, NULL);
        slip_report_at_most(slip_game_level_name(game, i),
                            median_step(replay_a_minute, &(Run){level, proof}), 6, "ms");
    }
}

/* The same first screen, in a level with `screens` more that each have one of everything. */
static double time_first_screen(int screens)
{
    g_autoptr(GString) tiles = g_string_new("# 0,20 40x1; # 39,0 1x20;");
    g_autoptr(GString) objects = g_string_new(PLAYER_AT(5));
    for (int i = 0; i <= screens; i++) {
        int x = 20 + 60 * i;
        g_string_append_printf(tiles, "# %d,9 4x1;", x);
        g_string_append_printf(objects,
                               "Chunk %d,9 4x1; drill %d,8.5; Checkpoint %d,19; Wave %d,2 "
                               "File=wave.json; Spawner %d,5 Entity=coin Lifetime=3;",
                               x, x + 1, x, x, x);
    }
    g_autofree char *pools = g_strdup_printf("{'pools': {'coin': {'size': %d}}}", 8 + 10 * screens);
    g_autoptr(SlipLevel) level = scene_level((Scene){
        .width = 60 * (screens + 1),
        .tiles = tiles->str,
        .objects = objects->str,
        .pools = pools,
        .wave = "{'cells': [['scout', 'brute']], 'motion': {'kind': 'sway'}, 'fire': {}}",
    });
    g_autoptr(SlipWorld) world = slip_world_new(level, &(SlipWorldOptions){.invincible = true});
    double start = processor_milliseconds();
    for (uint32_t tick = 0; tick < 10 * MINUTE; tick++)
        slip_world_step(world, wandering_input(1, tick));
    return (processor_milliseconds() - start) * 1e3 / (10 * MINUTE);
}

void measure_level_size(void)
{
    slip_report_heading("The same battlefield in a small and a large level");
    slip_report("A tick with 1 screen", time_first_screen(0), "µs");
    slip_report("A tick with 1,000 screens", time_first_screen(999), "µs");
}

#define CONDITIONS 1000
#define CONDITION_ROUNDS 7

/* A level with a thousand coins, triggers and walls in view, none of which the player meets. Each
 * has a condition of its own that ends in `test`, unless that is NULL. */
static SlipWorld *make_conditions(const char *test)
{
    static const char *const objects[][2] = {
        {"coin", ""}, {"Trigger", "1x1 OnEnter=win"}, {"Wall", "1x1 Collision=solid"}};
    g_autoptr(GString) text = g_string_new(PLAYER_AT(5) "drill 30,19.5 OnHit=[n += 1];");
    for (int i = 0; i < CONDITIONS; i++) {
        const char *const *object = objects[i % 3];
        g_string_append_printf(text, "%s %d,%d %s", object[0], i % 40, 8 + i / 40 % 4, object[1]);
        if (test)
            g_string_append_printf(text, " When=[not shut%d and %s]", i, test);
        g_string_append_c(text, ';');
    }
    return scene_world((Scene){.tiles = FLOOR,
                               .objects = text->str,
                               .pools = "{'pools': {'coin': {'size': 400}}}",
                               .options = {.invincible = true}});
}

/* In microseconds. `changing` is a variable that differs in each tick, or NULL. */
static double time_conditions(SlipWorld *world, const char *changing)
{
    double start = processor_milliseconds();
    for (uint32_t tick = 0; tick < MINUTE; tick++) {
        if (changing)
            slip_world_set_variable(world, changing, tick);
        slip_world_step(world, 0);
    }
    return (processor_milliseconds() - start) * 1e3 / MINUTE;
}

/* The two levels take turns, because the speed of a shared machine drifts. */
static void report_conditions(const char *name, const char *test, const char *changing)
{
    g_autoptr(SlipWorld) plain = make_conditions(NULL);
    g_autoptr(SlipWorld) world = make_conditions(test);
    double extras[CONDITION_ROUNDS];
    for (int i = 0; i < CONDITION_ROUNDS; i++)
        extras[i] = time_conditions(world, changing) - time_conditions(plain, NULL);
    g_assert_cmpuint(slip_world_entity_count(world), ==, slip_world_entity_count(plain));
    slip_report_at_most(name, slip_median(extras, CONDITION_ROUNDS), 20, "µs");
}

void measure_conditions(void)
{
    g_autoptr(SlipWorld) plain = make_conditions(NULL);
    slip_report_heading("What 1,000 different conditions add to a tick");
    slip_report("The tick with none", time_conditions(plain, NULL), "µs");
    report_conditions("While their variables rest", "n >= 0", NULL);
    report_conditions("When one that all read changes in every tick", "n >= 0", "n");
    report_conditions("When all of them read the time", "time % 4 < 5", NULL);
}
