/* What When and RunWhen do to all but the terrain. */
#include "scene.h"

#include <math.h>
#include <slipway/draw.h>

/* Its conditions follow by the end of the tick that this runs. */
static void set(SlipWorld *world, const char *name, double value)
{
    g_assert_true(slip_world_set_variable(world, name, value));
    run_ticks(world, 1, 0);
}

static void test_an_entity_comes_back_as_it_was(void)
{
    Scene scene = {.tiles = FLOOR,
                   .objects =
                       "drill 30,19.5 HitPoints=5 When=[not away]; spinner 9,9 When=[not away]",
                   PINNED_AT(0, 5)};
    g_autoptr(SlipWorld) run = scene_world(scene);
    g_autoptr(SlipWorld) steady = scene_world(scene);
    run_ticks(run, 29, 0);
    slip_world_push(run, &(SlipCommand){SLIP_ACTION_DAMAGE, SLIP_ALL_CATEGORIES,
                                        only(run, "drill").handle, .amount = 2});
    SlipHandle handle = only(run, "drill").handle;
    set(run, "away", 1);
    g_assert_cmpuint(slip_world_entity_count(run), ==, 0);
    g_assert_false(slip_world_find(run, handle, NULL));
    run_ticks(run, 50, 0);

    g_autoptr(SlipLevel) edited = scene_level(scene);
    g_autoptr(SlipWorld) carried = slip_world_carry_over(run, edited);
    g_assert_cmpuint(slip_world_entity_count(carried), ==, 0);
    run_ticks(steady, 40, 0);
    SlipWorld *worlds[] = {run, carried};
    for (size_t i = 0; i < G_N_ELEMENTS(worlds); i++) {
        set(worlds[i], "away", 0);
        run_ticks(worlds[i], 10, 0);
        g_assert_cmpint(only(worlds[i], "drill").hit_points, ==, 3);
        assert_near(only(worlds[i], "drill").box.x, only(steady, "drill").box.x);
        assert_near(only(worlds[i], "spinner").box.y, only(steady, "spinner").box.y);
    }
    g_assert_true(slip_world_find(run, handle, NULL));
}

static void test_one_that_was_killed_stays_gone(void)
{
    g_autoptr(SlipWorld) world =
        scene_world((Scene){.objects = "scout 9,9 When=here", PINNED_AT(0, 0)});
    g_assert_cmpint(count_of(world, "scout"), ==, 0);
    set(world, "here", 1);
    g_assert_cmpint(count_of(world, "scout"), ==, 1);
    destroy_all(world, SLIP_CATEGORY_ENEMY);
    set(world, "here", 0);
    run_ticks(world, 30, 0);
    set(world, "here", 1);
    g_assert_cmpint(count_of(world, "scout"), ==, 0);
}

static void test_a_hidden_entity_gives_its_slot_back_once_it_is_left_behind(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .objects = "coin 5,9 When=[time < 0.1]",
        .options = {.pin_view = true, .view_speed = 20},
    });
    run_ticks(world, 10, 0);
    g_assert_cmpuint(pool_of(world, "coin", "level").live, ==, 1);
    run_ticks(world, 60, 0);
    g_assert_cmpuint(pool_of(world, "coin", "level").live, ==, 0);
}

static void test_a_crate_waits_for_its_place_and_a_death_puts_a_hidden_one_back(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .tiles = FLOOR,
        .objects = PLAYER_AT(5) "crate 5,19.5 When=here; crate 150,19.5 When=here",
    });
    g_assert_cmpint(count_of(world, "crate"), ==, 0);
    set(world, "here", 1);
    run_ticks(world, 10, 0);
    assert_near(center_of(only(world, "crate")).x, 150);
    run_ticks(world, 20, SLIP_INPUT_LEFT);
    run_ticks(world, 90, SLIP_INPUT_RIGHT);
    double pushed = center_of(nth_of(world, "crate", 1)).x;
    g_assert_cmpfloat(pushed, >, 6);

    set(world, "here", 0);
    destroy_all(world, SLIP_CATEGORY_PLAYER);
    run_ticks(world, 60, SLIP_INPUT_LEFT);
    g_assert_cmpint(count_of(world, "crate"), ==, 0);
    set(world, "here", 1);
    assert_near(center_of(nth_of(world, "crate", 0)).x, 5);
}

static void test_self_is_the_object_that_has_the_condition(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .tiles = FLOOR,
        .objects =
            PLAYER_AT(5) "coin 5,16 When=[self.distance < 5]; coin 25,16 When=[self.distance < 5]",
    });
    assert_near(center_of(only(world, "coin")).x, 5);
    command(world, SLIP_ACTION_MOVE, player_of(world), 20, 0);
    run_ticks(world, 1, 0);
    assert_near(center_of(only(world, "coin")).x, 25);
}

static void test_zones_do_nothing_while_they_are_away(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .tiles = FLOOR,
        .objects =
            PLAYER_AT(100) "Checkpoint 100,19 When=[n > 0]; CameraZone 95,0 60x30 When=[n > 0];"
                           "Goal 100,19 When=[n > 1]",
    });
    run_ticks(world, 20, 0);
    g_assert_cmpuint(slip_world_status(world).checkpoint, ==, 0);
    assert_near(slip_world_view(world).x, 80);
    set(world, "n", 1);
    run_ticks(world, 20, 0);
    g_assert_cmpuint(slip_world_status(world).checkpoint, ==, 2);
    assert_near(slip_world_view(world).x, 95);
    g_assert_cmpint(slip_world_outcome(world), ==, SLIP_OUTCOME_PLAYING);
    set(world, "n", 2);
    run_ticks(world, 1, 0);
    g_assert_cmpint(slip_world_outcome(world), ==, SLIP_OUTCOME_WON);
}

#define WHEN(text) "<properties><property name='When' value='" text "'/></properties>"

static void count_item(const SlipDrawItem *item, void *count)
{
    ++*(int *)count;
}

static bool measure(int asset, int *width, int *height, void *data)
{
    *width = *height = 64;
    return true;
}

static int count_drawn(const SlipWorld *world)
{
    int count = 0;
    slip_world_draw(
        world,
        &(SlipDrawRequest){SLIP_DRAW_STYLE_PLAY, {0, 0, 640, 360}, 1, measure, count_item, &count});
    return count;
}

static void test_a_group_covers_what_it_holds(void)
{
    // clang-format off
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .layers = "<group id='100'>" WHEN("a")
                  "<imagelayer id='101'>"
                  "<image source='" SLIP_BUILTIN_FOLDER "/sprites/coin.png'/></imagelayer>"
                  "<objectgroup id='102'>" WHEN("b")
                  "<object id='100' gid='1' x='32' y='32' width='16' height='16'/>"
                  "<object id='101' gid='1' x='64' y='32' width='16' height='16'>" WHEN("c") "</object>"
                  "<object id='102' type='coin' x='96' y='32'/>"
                  "</objectgroup></group>",
        PINNED_AT(0, 0),
    });
    // clang-format on
    const struct {
        const char *name;
        int value, drawn;
    } steps[] = {{"c", 1, 0}, {"b", 1, 0}, {"a", 1, 4}, {"c", 0, 3}, {"b", 0, 1}, {"a", 0, 0}};
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
        set(world, steps[i].name, steps[i].value);
        g_assert_cmpint(count_drawn(world), ==, steps[i].drawn);
    }
}

static void test_a_remainder_of_the_time_is_exact(void)
{
    static const double periods[] = {1, 4, 2.5, 0.0625, 0.3, 3e8};
    for (size_t i = 0; i < G_N_ELEMENTS(periods); i++) {
        g_autoptr(SlipWorld) world = scene_world((Scene){
            .objects = "coin 5,5 OnHit=[r = (time + n) % period]",
            .entities = "{'types': {'coin': {'hitPoints': 999}}}",
            PINNED_AT(0, 0),
        });
        slip_world_set_variable(world, "period", periods[i]);
        for (int tick = 1; tick < 200; tick++) {
            double n = tick * tick * tick * 67.1;
            slip_world_set_variable(world, "n", n);
            slip_world_push(world,
                            &(SlipCommand){SLIP_ACTION_DAMAGE, SLIP_ALL_CATEGORIES, .amount = 1});
            run_ticks(world, 1, 0);
            assert_variable(world, "r", fmod(tick / 60.0 + n, periods[i]));
        }
    }
}

static void test_a_snapshot_brings_its_own_truths(void)
{
    g_autoptr(SlipWorld) world =
        scene_world((Scene){.objects = "coin 9,9 When=here", PINNED_AT(0, 0)});
    slip_world_set_variable(world, "here", 1);
    g_autoptr(SlipSnapshot) before = slip_snapshot_new(world);
    run_ticks(world, 1, 0);
    slip_world_restore(world, before);
    g_assert_cmpint(count_of(world, "coin"), ==, 0);
    run_ticks(world, 1, 0);
    g_assert_cmpint(count_of(world, "coin"), ==, 1);
}

/* Clocks */

#define CLOCKS(condition)                                                                          \
    "Chunk 20,0 4x1 Path=2 " condition "; Path 5,10 polyline=0,0/20,0;"                            \
    "ChunkBoat 2,0 8x2 Tag=B Active=false Content=true Duplicate=9;"                               \
    "BoatSpawner 10,20 Layouts=layouts.xml " condition ";"                                         \
    "Spawner 9,5 Entity=coin Interval=0.4 " condition                                              \
    "; Wave 10,5 File=wave.json Delay=0.2 " condition

static Scene clocks(const char *objects)
{
    return (Scene){
        .tiles = "# 2,0 8x2; # 20,0 4x1",
        .objects = objects,
        .entities = "{'types': {'wake': {'lifetime': 0.01}}}",
        .layouts = "<BoatLayouts><Layout name='A' tag='B'/></BoatLayouts>",
        .wave = "{'cells': [['scout', 'scout']], 'motion': {'kind': 'sway', 'width': 9},"
                " 'dive': {'interval': 0.5, 'speed': 3, 'path': [[0, 0], [2, 6], [4, 0]]}}",
        PINNED_AT(0, 0),
    };
}

static void assert_in_step(const SlipWorld *world, const SlipWorld *other)
{
    static const char *const types[] = {"chunk", "boat", "coin", "scout"};
    for (size_t t = 0; t < G_N_ELEMENTS(types); t++) {
        g_assert_cmpint(count_of(world, types[t]), >, 0);
        g_assert_cmpint(count_of(world, types[t]), ==, count_of(other, types[t]));
        for (int i = 0; i < count_of(world, types[t]); i++) {
            assert_near(nth_of(world, types[t], i).box.x, nth_of(other, types[t], i).box.x);
            assert_near(nth_of(world, types[t], i).box.y, nth_of(other, types[t], i).box.y);
        }
    }
}

static void test_a_clock_goes_on_from_where_it_stopped(void)
{
    const char *const objects[] = {CLOCKS("RunWhen=[not off]"), CLOCKS("When=[not off]")};
    for (size_t i = 0; i < G_N_ELEMENTS(objects); i++) {
        g_autoptr(SlipWorld) steady = scene_world(clocks(CLOCKS("")));
        g_autoptr(SlipWorld) run = scene_world(clocks(objects[i]));
        run_ticks(run, 59, 0);
        set(run, "off", 1);
        run_ticks(run, 45, 0);
        run_ticks(steady, 60, 0);
        if (i == 0) {
            assert_in_step(run, steady);
            g_assert_cmpfloat(only(run, "chunk").velocity.x, ==, 0);
        } else {
            g_assert_cmpint(count_of(run, "boat") + count_of(run, "scout"), ==, 0);
        }

        g_autoptr(SlipLevel) edited = scene_level(clocks(objects[i]));
        g_autoptr(SlipWorld) carried = slip_world_carry_over(run, edited);
        run_ticks(steady, 50, 0);
        SlipWorld *worlds[] = {run, carried};
        for (size_t w = 0; w < G_N_ELEMENTS(worlds); w++) {
            set(worlds[w], "off", 0);
            run_ticks(worlds[w], 50, 0);
            assert_in_step(worlds[w], steady);
        }
    }
}

static void test_a_stopped_clock_has_not_run_before_a_late_start(void)
{
    Scene scene = clocks(CLOCKS("RunWhen=on"));
    scene.options.start_tick = 200;
    g_autoptr(SlipWorld) world = scene_world(scene);
    run_ticks(world, 30, 0);
    assert_near(center_of(only(world, "chunk")).x, 5);
    g_assert_cmpint(count_of(world, "coin") + count_of(world, "scout"), ==, 0);
}

static void test_boats_go_from_under_the_player_and_wait_for_room(void)
{
    Scene scene =
        clocks("ChunkBoat 2,0 8x2 Tag=B Active=false Content=true; PlayerStart 12,17.375;"
               "BoatSpawner 10,20 Speed=0 Spacing=500 Layouts=layouts.xml When=[not off]");
    scene.tiles = "# 2,0 8x2; " FLOOR;
    scene.options = (SlipWorldOptions){0};
    g_autoptr(SlipWorld) world = scene_world(scene);
    run_ticks(world, 10, 0);
    assert_near(feet_of(player_of(world)), 18);
    set(world, "off", 1);
    run_ticks(world, 90, SLIP_INPUT_JUMP);
    assert_near(feet_of(player_of(world)), 20);
    set(world, "off", 0);
    run_ticks(world, 10, 0);
    g_assert_cmpint(count_of(world, "boat"), ==, 0);
    run_ticks(world, 40, SLIP_INPUT_LEFT);
    g_assert_cmpint(count_of(world, "boat"), ==, 1);
}

static void test_boats_come_and_go_with_their_hull(void)
{
    g_autoptr(SlipWorld) world =
        scene_world(clocks("ChunkBoat 2,0 8x2 Tag=B Active=false Content=true When=afloat;"
                           "BoatSpawner 10,20 Spacing=500 Layouts=layouts.xml"));
    for (int round = 0; round < 4; round++) {
        set(world, "afloat", round % 2);
        run_ticks(world, 1, 0);
        g_assert_cmpint(count_of(world, "boat"), ==, round % 2);
    }
    g_assert_cmpuint(pool_of(world, "boat", "boats").overflows, ==, 0);
}

static void test_a_range_that_is_away_picks_no_layout(void)
{
    Scene scene = clocks(
        "ChunkBoat 2,0 8x2 Tag=B Active=false Content=true;"
        "BoatSpawner 10,20 Spacing=500 Layouts=layouts.xml;"
        "BoatLayoutRange 0,0 50x1 Layout=Calm; BoatLayoutRange 0,0 50x1 Layout=Wild When=storm");
    scene.layouts =
        "<BoatLayouts><Layout name='Wild' tag='B'/><Layout name='Calm' tag='B'/></BoatLayouts>";
    g_autoptr(SlipWorld) calm = scene_world(scene);
    g_assert_cmpstr(only(calm, "boat").layout, ==, "Calm");
    scene.settings = "OnStart=[storm = 1]";
    g_autoptr(SlipWorld) wild = scene_world(scene);
    g_assert_cmpstr(only(wild, "boat").layout, ==, "Wild");
}

void add_condition_tests(void)
{
    SLIP_ADD_TEST("/conditions", an_entity_comes_back_as_it_was);
    SLIP_ADD_TEST("/conditions", one_that_was_killed_stays_gone);
    SLIP_ADD_TEST("/conditions", a_hidden_entity_gives_its_slot_back_once_it_is_left_behind);
    SLIP_ADD_TEST("/conditions", a_crate_waits_for_its_place_and_a_death_puts_a_hidden_one_back);
    SLIP_ADD_TEST("/conditions", self_is_the_object_that_has_the_condition);
    SLIP_ADD_TEST("/conditions", zones_do_nothing_while_they_are_away);
    SLIP_ADD_TEST("/conditions", a_group_covers_what_it_holds);
    SLIP_ADD_TEST("/conditions", a_remainder_of_the_time_is_exact);
    SLIP_ADD_TEST("/conditions", a_snapshot_brings_its_own_truths);
    SLIP_ADD_TEST("/conditions", a_clock_goes_on_from_where_it_stopped);
    SLIP_ADD_TEST("/conditions", a_stopped_clock_has_not_run_before_a_late_start);
    SLIP_ADD_TEST("/conditions", boats_go_from_under_the_player_and_wait_for_room);
    SLIP_ADD_TEST("/conditions", boats_come_and_go_with_their_hull);
    SLIP_ADD_TEST("/conditions", a_range_that_is_away_picks_no_layout);
}
