/* Which state an entity is in, and when that changes. */
#include "scene.h"
#include "sim/level/used_types.h"
#include "sim/world/states.h"

#define TYPES(types) "{'types': {" types "}}"

#define KRAKEN                                                                                     \
    TYPES("'kraken': {'base': 'warden', 'width': 4, 'height': 3, 'hitPoints': 30,"                 \
          "'healthBar': true, 'onDestroy': 'win', 'states': {"                                     \
          "'calm': {'behaviour': {'speed': 2},"                                                    \
          "'next': [{'when': 'self.hitPoints <= 15', 'state': 'angry'}]},"                         \
          "'angry': {'behaviour': {'speed': 5, 'fireInterval': 0.5}, 'onEnter': 'spawn scout'}}}")

#define LAMP_WITH(states) "'lamp': {'category': 'scenery', 'hitPoints': 5, 'states': {" states "}}"
#define BLINKING                                                                                   \
    "'off': {'next': [{'when': 'self.time >= 1', 'state': 'on'}]},"                                \
    "'on': {'next': [{'when': 'self.time >= 0.5', 'state': 'off'}]}"
#define LAMP TYPES(LAMP_WITH(BLINKING))
#define SWITCHED_LAMP TYPES(LAMP_WITH("'off': {}, 'on': {}"))

static void assert_state(const SlipWorld *world, const char *type, const char *state)
{
    g_assert_cmpstr(only(world, type).state, ==, state);
}

static void test_the_kraken_turns_angry_at_half_its_hit_points(void)
{
    g_autoptr(SlipWorld) world =
        scene_world((Scene){.objects = "kraken 30,8", .entities = KRAKEN, PINNED_AT(0, 0)});
    SlipHandle kraken = only(world, "kraken").handle;
    slip_entity_damage(world, kraken, 14);
    g_assert_cmpint(run_counting(world, 60, 0, SLIP_EVENT_FIRE, "kraken"), ==, 0);
    assert_state(world, "kraken", "calm");
    assert_near(center_of(only(world, "kraken")).x, 28);

    slip_entity_damage(world, kraken, 1);
    slip_world_step(world, 0);
    assert_state(world, "kraken", "angry");
    double x = center_of(only(world, "kraken")).x;
    g_assert_cmpint(run_counting(world, 120, 0, SLIP_EVENT_FIRE, "kraken"), ==, 4);
    assert_near(center_of(only(world, "kraken")).x, x - 10);
    g_assert_cmpint(only(world, "kraken").hit_points, ==, 15);
}

static void test_the_kraken_calls_a_scout_and_its_end_wins(void)
{
    g_autoptr(SlipWorld) world = scene_world(
        (Scene){.tiles = FLOOR, .objects = PLAYER_AT(3) "kraken 20,12", .entities = KRAKEN});
    SlipHandle kraken = only(world, "kraken").handle;
    slip_entity_damage(world, kraken, 15);
    g_assert_cmpint(run_counting(world, 30, 0, SLIP_EVENT_SPAWN, "scout"), ==, 1);
    slip_entity_damage(world, kraken, 15);
    slip_world_step(world, 0);
    g_assert_cmpint(slip_world_outcome(world), ==, SLIP_OUTCOME_WON);
}

#define COUNTING_LAMP                                                                              \
    TYPES(LAMP_WITH(                                                                               \
        "'off': {'onEnter': 'offs += 1', 'next': [{'when': 'offs > 0', 'state': 'on'}]},"          \
        "'on': {'onEnter': 'ons += 1; offs = 0', 'next': [{'when': 'offs > 0', 'state': "          \
        "'off'}]}"))

static void test_on_enter_runs_once_for_each_way_in_and_before_the_rules(void)
{
    g_autoptr(SlipWorld) world =
        scene_world((Scene){.objects = "lamp 5,5", .entities = COUNTING_LAMP});
    for (int tick = 0; tick < 5; tick++) {
        slip_world_step(world, 0);
        assert_state(world, "lamp", "on");
    }
    g_assert_cmpfloat(slip_world_variable(world, "ons"), ==, 1);
    slip_entity_set_state(world, only(world, "lamp").handle, "on");
    run_ticks(world, 5, 0);
    g_assert_cmpfloat(slip_world_variable(world, "ons"), ==, 2);
}

static void test_a_live_edit_neither_loses_an_on_enter_nor_repeats_one(void)
{
    g_autoptr(SlipLevel) level =
        scene_level((Scene){.objects = "lamp 5,5", .entities = COUNTING_LAMP});
    for (int ticks = 0; ticks < 4; ticks++) {
        g_autoptr(SlipWorld) run = slip_world_new(level, NULL);
        run_ticks(run, ticks, 0);
        g_autoptr(SlipWorld) world = slip_world_carry_over(run, level);
        run_ticks(world, 5, 0);
        g_assert_cmpfloat(slip_world_variable(world, "ons"), ==, 1);
        g_assert_cmpfloat(slip_world_variable(world, "offs"), ==, 0);
    }
}

static void test_self_time_counts_from_the_way_in(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){.objects = "lamp 5,5", .entities = LAMP});
    for (uint32_t tick = 0; tick < 300; tick++) {
        SlipEntity lamp = only(world, "lamp");
        g_assert_cmpstr(lamp.state, ==, tick % 90 < 60 ? "off" : "on");
        g_assert_cmpuint(lamp.state_age, ==, tick % 90 % 60);
        g_assert_cmpuint(lamp.age, ==, tick);
        slip_world_step(world, 0);
    }
}

static void test_the_first_true_rule_moves_it_on_once_a_tick(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .objects = "lamp 5,5",
        .entities = TYPES(LAMP_WITH("'a': {'next': [{'when': 'false', 'state': 'd'},"
                                    "{'when': 'true', 'state': 'b'}, {'state': 'd'}]},"
                                    "'b': {'next': [{'state': 'C'}]}, 'c': {}, 'd': {}")),
    });
    for (const char *state = "abcc"; *state; state++) {
        assert_state(world, "lamp", (char[]){*state, '\0'});
        slip_world_step(world, 0);
    }
}

static void test_it_starts_in_its_own_start_state_or_else_its_types(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .objects = "lamp 5,5; lamp 6,5 startState=c; lamp 7,5 Score=1; coin 8,5",
        .entities = TYPES("'lamp': {'startState': 'b', 'states': {'a': {}, 'b': {}, 'c': {}}}"),
    });
    g_assert_cmpstr(nth_of(world, "lamp", 0).state, ==, "b");
    g_assert_cmpstr(nth_of(world, "lamp", 1).state, ==, "c");
    g_assert_cmpstr(nth_of(world, "lamp", 2).state, ==, "b");
    assert_state(world, "coin", NULL);
}

static void test_members_riders_and_spawned_entities_have_states(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .tiles = "# 0,28 6x1",
        .objects = "Wave 5,5 File=wave.json; Spawner 9,9 Entity=lamp Count=1 Score=3;"
                   "ChunkBoat 0,28 6x1 Tag=Boat Duplicate=2 Active=false;"
                   "BoatSpawner 12,15 Layouts=layouts.xml Spacing=100 Speed=1",
        .entities = LAMP,
        .wave = "{'cells': [['lamp']]}",
        .layouts =
            "<BoatLayouts><Layout name='A' tag='Boat'><Entity type='lamp' x='2' y='-2'/></Layout>"
            "</BoatLayouts>",
        PINNED_AT(0, 0),
    });
    command_spawn(world, "lamp", 3, 3);
    run_ticks(world, 70, 0);
    g_assert_cmpint(count_of(world, "lamp"), ==, 4);
    for (int i = 0; i < 4; i++)
        g_assert_cmpstr(nth_of(world, "lamp", i).state, ==, "on");

    g_autoptr(SlipWorld) carried = slip_world_carry_over(world, slip_world_level(world));
    g_assert_cmpint(count_of(carried, "lamp"), ==, 4);
    for (int i = 0; i < 4; i++)
        g_assert_cmpstr(nth_of(carried, "lamp", i).state, ==, "on");
}

static void test_a_game_reads_and_sets_states(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){.objects = "lamp 5,5", .entities = LAMP});
    const SlipLevel *level = slip_world_level(world);
    SlipEntity lamp = only(world, "lamp");
    g_assert_cmpint(slip_level_state_count(level, lamp.type_index), ==, 2);
    g_assert_cmpstr(slip_level_state_name(level, lamp.type_index, 1), ==, "on");
    g_assert_null(slip_level_state_name(level, lamp.type_index, 2));
    g_assert_cmpint(slip_level_state_count(level, SLIP_NONE), ==, 0);

    g_assert_false(slip_entity_set_state(world, lamp.handle, "dim"));
    g_assert_false(slip_entity_set_state(world, lamp.handle, NULL));
    g_assert_true(slip_entity_set_state(world, lamp.handle, "ON"));
    run_ticks(world, 29, 0);
    assert_state(world, "lamp", "on");
    slip_world_step(world, 0);
    assert_state(world, "lamp", "off");

    slip_entity_damage(world, lamp.handle, 5);
    g_assert_false(slip_entity_set_state(world, lamp.handle, "on"));
}

static void warp_player(SlipWorld *world, double x)
{
    slip_entity_set_center(world, slip_world_player(world), (SlipPoint){x, 19.375});
    run_ticks(world, 240, 0);
}

static void test_a_placed_entity_keeps_its_state_and_wounds_off_the_battlefield(void)
{
    Scene scene = {.tiles = FLOOR,
                   .objects = PLAYER_AT(3) "lamp 5,15; lamp 150,15",
                   .entities = SWITCHED_LAMP};
    g_autoptr(SlipWorld) run = scene_world(scene);
    slip_entity_damage(run, only(run, "lamp").handle, 2);
    g_assert_true(slip_placement_enter_state(run, 0, "on"));
    g_assert_true(slip_placement_enter_state(run, 1, "on"));
    warp_player(run, 150);
    g_assert_cmpint(only(run, "lamp").hit_points, ==, 5);
    assert_state(run, "lamp", "on");

    scene.entities = TYPES(LAMP_WITH("'dim': {}, 'off': {}, 'on': {}"));
    g_autoptr(SlipLevel) edited = scene_level(scene);
    g_autoptr(SlipWorld) world = slip_world_carry_over(run, edited);
    warp_player(world, 3);
    g_assert_cmpint(only(world, "lamp").hit_points, ==, 3);
    assert_state(world, "lamp", "on");
}

static void test_a_rewind_brings_back_the_state_and_its_time(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){.objects = "lamp 5,5", .entities = LAMP});
    run_ticks(world, 70, 0);
    g_autoptr(SlipSnapshot) snapshot = slip_snapshot_new(world);
    uint64_t future = wander(world, 40);
    assert_state(world, "lamp", "off");

    slip_world_restore(world, snapshot);
    assert_state(world, "lamp", "on");
    g_assert_cmpuint(only(world, "lamp").state_age, ==, 10);
    g_assert_cmphex(wander(world, 40), ==, future);
}

static SlipWorld *edit_lamp(const SlipWorld *run, const char *entities)
{
    g_autoptr(SlipLevel) level = scene_level((Scene){.objects = "lamp 5,5", .entities = entities});
    return slip_world_carry_over(run, level);
}

static void test_a_live_edit_keeps_the_state_by_name(void)
{
    g_autoptr(SlipWorld) run = scene_world((Scene){.objects = "lamp 5,5", .entities = LAMP});
    run_ticks(run, 70, 0);
    g_autoptr(SlipWorld) same = edit_lamp(run, LAMP);
    run_ticks(same, 19, 0);
    assert_state(same, "lamp", "on");
    slip_world_step(same, 0);
    assert_state(same, "lamp", "off");

    g_autoptr(SlipWorld) reordered =
        edit_lamp(run, TYPES(LAMP_WITH("'ON': {'width': 3}, 'a': {}, 'b': {}")));
    slip_world_step(reordered, 0);
    assert_state(reordered, "lamp", "ON");
    g_assert_cmpuint(only(reordered, "lamp").state_age, ==, 11);
    g_assert_cmpfloat(only(reordered, "lamp").box.width, ==, 3);

    g_autoptr(SlipWorld) without = edit_lamp(run, TYPES(LAMP_WITH("'off': {}, 'dim': {}")));
    assert_state(without, "lamp", "off");
    g_assert_cmpuint(only(without, "lamp").state_age, ==, 0);
    g_autoptr(SlipWorld) plain = edit_lamp(run, TYPES("'lamp': {}"));
    assert_state(plain, "lamp", NULL);
}

static uint64_t hash_with(const char *states)
{
    g_autofree char *entities = g_strdup_printf(TYPES(LAMP_WITH("%s")), states);
    g_autoptr(SlipLevel) level = scene_level((Scene){.objects = "lamp 5,5", .entities = entities});
    return slip_level_hash(level);
}

static void test_the_levels_hash_covers_how_states_play_and_not_how_they_look(void)
{
    static const char *const variants[] = {
        "'a': {}, 'b': {}",
        "'b': {}, 'a': {}",
        "'a': {}, 'b': {'damage': 2}",
        "'a': {}, 'b': {'shield': 1}",
        "'a': {}, 'b': {'invulnerable': true}",
        "'a': {}, 'b': {'behaviour': 'flyer'}",
        "'a': {}, 'b': {'drops': [{'type': 'coin'}]}",
        "'a': {}, 'b': {'next': [{'state': 'a'}]}",
        "'a': {}, 'b': {'next': [{'state': 'b'}]}",
        "'a': {}, 'b': {'next': [{'when': 'time > 1', 'state': 'b'}]}",
    };
    uint64_t hashes[G_N_ELEMENTS(variants)];
    for (size_t i = 0; i < G_N_ELEMENTS(variants); i++) {
        hashes[i] = hash_with(variants[i]);
        for (size_t j = 0; j < i; j++)
            g_assert_cmphex(hashes[i], !=, hashes[j]);
    }
    g_assert_cmphex(hash_with("'A': {}, 'b': {'healthBar': true, 'sprite': {'offsetX': 1}}"), ==,
                    hashes[0]);
}

static void test_what_a_state_fires_and_drops_is_among_the_types_in_use(void)
{
    g_autoptr(SlipLevel) level = scene_level((Scene){
        .objects = "lamp 5,5",
        .entities = TYPES(
            LAMP_WITH("'a': {}, 'b': {'ammunition': 'scout-shot', 'drops': [{'type': 'warden'}]}")),
    });
    g_autofree bool *is_used = slip_level_used_types(level);
    g_assert_true(is_used[slip_level_find_type(level, "scout-shot")]);
    g_assert_true(is_used[slip_level_find_type(level, "warden-shot")]);
    g_assert_false(is_used[slip_level_find_type(level, "drill")]);
}

void add_entity_state_tests(void)
{
    SLIP_ADD_TEST("/states", the_kraken_turns_angry_at_half_its_hit_points);
    SLIP_ADD_TEST("/states", the_kraken_calls_a_scout_and_its_end_wins);
    SLIP_ADD_TEST("/states", on_enter_runs_once_for_each_way_in_and_before_the_rules);
    SLIP_ADD_TEST("/states", a_live_edit_neither_loses_an_on_enter_nor_repeats_one);
    SLIP_ADD_TEST("/states", self_time_counts_from_the_way_in);
    SLIP_ADD_TEST("/states", the_first_true_rule_moves_it_on_once_a_tick);
    SLIP_ADD_TEST("/states", it_starts_in_its_own_start_state_or_else_its_types);
    SLIP_ADD_TEST("/states", members_riders_and_spawned_entities_have_states);
    SLIP_ADD_TEST("/states", a_game_reads_and_sets_states);
    SLIP_ADD_TEST("/states", a_placed_entity_keeps_its_state_and_wounds_off_the_battlefield);
    SLIP_ADD_TEST("/states", a_rewind_brings_back_the_state_and_its_time);
    SLIP_ADD_TEST("/states", a_live_edit_keeps_the_state_by_name);
    SLIP_ADD_TEST("/states", the_levels_hash_covers_how_states_play_and_not_how_they_look);
    SLIP_ADD_TEST("/states", what_a_state_fires_and_drops_is_among_the_types_in_use);
}
