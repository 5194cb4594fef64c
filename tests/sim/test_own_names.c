/* What Slipway has gained since its first release leaves a project's own names, and its levels'
 * hashes, as they were. */
#include "scene.h"

#include "sim/level/source.h"

static uint64_t hash_of(Scene scene)
{
    g_autoptr(SlipLevel) level = scene_level(scene);
    return slip_level_hash(level);
}

static void assert_no_problems(const SlipWorld *world)
{
    const SlipProblems *problems = slip_level_source(slip_world_level(world))->design->problems;
    g_assert_cmpstr(problems->len > 0 ? ((SlipProblem *)problems->pdata[0])->message : "", ==, "");
}

static void test_a_type_that_needs_later_rules_counts_only_where_it_can_appear(void)
{
    static const char *const later[] = {
        "'base': 'chaser'",
        "'behaviour': 'hopper'",
        "'category': 'obstacle'",
        "'onDestroy': 'win'",
        "'shield': 1",
        "'states': {'calm': {}}",
        "'base': 'player', 'behaviour': {'dash': 3}",
    };
    Scene plain = {.tiles = FLOOR, .objects = PLAYER_AT(5)};
    for (size_t i = 0; i < G_N_ELEMENTS(later); i++) {
        g_autofree char *weak = g_strdup_printf("{'types': {'kraken': {%s}}}", later[i]);
        g_autofree char *strong =
            g_strdup_printf("{'types': {'kraken': {%s, 'hitPoints': 9}}}", later[i]);
        Scene scene = plain;
        scene.entities = weak;
        g_assert_cmphex(hash_of(scene), ==, hash_of(plain));

        scene.objects = PLAYER_AT(5) "drill 9,9 ammunition=kraken";
        uint64_t with_weak = hash_of(scene);
        scene.entities = strong;
        g_assert_cmphex(hash_of(scene), !=, with_weak);
    }

    Scene old = plain;
    old.entities = "{'types': {'kraken': {'base': 'warden'}}}";
    g_assert_cmphex(hash_of(old), !=, hash_of(plain));
}

static void test_a_projects_types_keep_their_indexes(void)
{
    g_autoptr(SlipLevel) level =
        scene_level((Scene){.entities = "{'types': {'a': {}, 'crate': {}}}"});
    g_assert_cmpint(slip_level_find_type(level, "a"), ==, 22);
    g_assert_cmpint(slip_level_find_type(level, "crate"), ==, 23);
}

static void test_an_own_type_inherits_nothing_from_a_later_one(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .objects = "crate 10,10; barrel 12,10; Sign 14,10",
        .entities = "{'types': {'Crate': {'width': 2}, 'barrel': {'base': 'crate'}, 'sign': {}}}",
        PINNED_AT(0, 0)});
    run_until(world, 1);
    for (size_t i = 0; i < 3; i++) {
        g_assert_cmpint(slip_world_entity(world, i).category, ==, SLIP_CATEGORY_ENEMY);
        assert_near(center_of(slip_world_entity(world, i)).y, 10);
    }
    assert_no_problems(world);
}

static void test_a_later_type_is_changed_by_naming_it_as_its_base(void)
{
    g_autoptr(SlipWorld) world =
        scene_world((Scene){.tiles = FLOOR,
                            .objects = "crate 10,10; hopper 20,19.5",
                            .entities = "{'types': {'crate': {'base': 'crate', 'width': 2},"
                                        "'hopper': {'behaviour': {'interval': 0.25}}}}",
                            PINNED_AT(0, 0)});
    g_assert_cmpuint(run_to_event(world, 60, 0, SLIP_EVENT_JUMP, "hopper").tick, ==, 15);
    run_until(world, 2);
    g_assert_true(only(world, "crate").box.width == 2 && only(world, "crate").box.y == 19);
}

#define OWN_CHASER                                                                                 \
    "{'types': {'gull': {'behaviour': {'kind': 'chaser', 'dash': 2}}},"                            \
    "'behaviours': {'chaser': {'fields': [{'key': 'dash'}, {'key': 'shield', 'kind': 'text'},"     \
    "{'key': 'path'}, {'key': 'when', 'kind': 'text'}, {'key': 'runWhen', 'kind': 'text'},"        \
    "{'key': 'onHit', 'kind': 'text'}, {'key': 'invulnerable', 'kind': 'bool'}]}}}"
#define OWN_FIELDS " shield=oak path=7.5 when=dusk runWhen=tide onHit=squawk! invulnerable=true"

static void test_own_fields_mean_nothing_else(void)
{
    g_autoptr(SlipWorld) world = scene_world(
        (Scene){.objects = "gull 10,10" OWN_FIELDS "; Spawner 12,10 Entity=gull Count=1" OWN_FIELDS,
                .entities = OWN_CHASER,
                PINNED_AT(0, 0)});
    assert_no_problems(world);
    g_assert_cmpint(count_of(world, "gull"), ==, 2);
    for (int i = 0; i < 2; i++) {
        SlipEntity gull = nth_of(world, "gull", i);
        g_assert_cmpstr(slip_entity_text(world, gull.handle, "shield"), ==, "oak");
        g_assert_cmpstr(slip_entity_text(world, gull.handle, "runWhen"), ==, "tide");
        g_assert_cmpfloat(slip_entity_number(world, gull.handle, "path"), ==, 7.5);
        command(world, SLIP_ACTION_DAMAGE, gull, 1, 0);
    }
    g_assert_cmpint(run_counting(world, 1, 0, SLIP_EVENT_DESTROY, "gull"), ==, 2);
}

static void rise(SlipWorld *world, SlipHandle entity, void *state, void *data)
{
    slip_entity_set_velocity(world, entity,
                             (SlipPoint){0, -slip_entity_number(world, entity, "dash")});
}

static void test_a_games_own_code_wins_over_a_later_behaviour(void)
{
    g_autoptr(SlipGame) game = scene_game(
        (Scene){.tiles = FLOOR, .objects = PLAYER_AT(5) "gull 10,15", .entities = OWN_CHASER});
    g_autoptr(SlipWorld) unregistered = game_world(game, NULL);
    run_until(unregistered, 1);
    assert_near(center_of(only(unregistered, "gull")).y, 15);

    g_assert_false(
        slip_game_add_behaviour(game, &(SlipCustomBehaviour){.name = "Walker", .step = rise}));
    g_assert_true(
        slip_game_add_behaviour(game, &(SlipCustomBehaviour){.name = "Chaser", .step = rise}));
    g_autoptr(SlipWorld) world = game_world(game, NULL);
    run_until(world, 1);
    assert_near(center_of(only(world, "gull")).y, 13);
}

void add_own_name_tests(void)
{
    SLIP_ADD_TEST("/own-names", a_type_that_needs_later_rules_counts_only_where_it_can_appear);
    SLIP_ADD_TEST("/own-names", a_projects_types_keep_their_indexes);
    SLIP_ADD_TEST("/own-names", an_own_type_inherits_nothing_from_a_later_one);
    SLIP_ADD_TEST("/own-names", a_later_type_is_changed_by_naming_it_as_its_base);
    SLIP_ADD_TEST("/own-names", own_fields_mean_nothing_else);
    SLIP_ADD_TEST("/own-names", a_games_own_code_wins_over_a_later_behaviour);
}
