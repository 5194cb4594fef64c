/* A baked level plays and looks as the one that it was baked from, and a bad block is refused. */
#include "showcase.h"
#include "sim/bake/block.h"
#include "sim/bake/transfer.h"

#include <slipway/core.h>

/* Its assets have their names, and no files. */
static GByteArray *bake(const SlipLevel *level)
{
    SlipBytes block = slip_level_bake(level, level->assets.items);
    g_assert_cmpuint(block.count, >, SLIP_BAKED_HEADER_SIZE);
    GByteArray *bytes = g_byte_array_append(g_byte_array_new(), block.items, block.count);
    free(block.items);
    return bytes;
}

static SlipLevel *reload(const SlipLevel *level, const SlipExtensions *extensions)
{
    g_autoptr(GByteArray) block = bake(level);
    const char *reason = NULL;
    SlipLevel *baked = slip_level_load_baked(block->data, block->len, extensions, &reason);
    g_assert_cmpstr(reason, ==, NULL);
    return baked;
}

static bool measure(int asset, int *width, int *height, void *data)
{
    *width = *height = 256;
    return true;
}

static void hash_item(const SlipDrawItem *item, void *hash)
{
    slip_hash_edges(hash, slip_edges_of(item->part));
    slip_hash_edges(hash, slip_edges_of(item->box));
    slip_hash_point(hash, item->pivot);
    slip_hash_number(hash, item->rotation);
    const int64_t values[] = {item->asset,      item->flips,     item->flash,     item->tint.red,
                              item->tint.green, item->tint.blue, item->tint.alpha};
    for (size_t i = 0; i < G_N_ELEMENTS(values); i++)
        slip_hash_integer(hash, values[i]);
}

static SlipHash hash_of_view(const SlipWorld *world)
{
    SlipPoint tile = slip_level_tile_size(slip_world_level(world));
    SlipBox view = slip_world_view(world);
    SlipHash hash = 0;
    SlipBox area = {view.x * tile.x, view.y * tile.y, 640, 400};
    slip_world_draw(world,
                    &(SlipDrawRequest){SLIP_DRAW_STYLE_PLAY, area, 1, measure, hash_item, &hash});
    SlipHudRequest hud = {
        .width = 640, .height = 400, .measure = measure, .draw = hash_item, .data = &hash};
    slip_world_draw_hud(world, &hud);
    return hash;
}

static void assert_bakes_faithfully(SlipLevel *level)
{
    g_autoptr(SlipLevel) baked = reload(level, NULL);
    g_assert_cmphex(slip_level_hash(baked), ==, slip_level_hash(level));
    g_autoptr(GByteArray) first = bake(level);
    g_autoptr(GByteArray) second = bake(baked);
    g_assert_cmpmem(second->data, second->len, first->data, first->len);

    g_autoptr(SlipWorld) world = slip_world_new(level, NULL);
    g_autoptr(SlipWorld) twin = slip_world_new(baked, NULL);
    g_assert_cmphex(hash_of_view(world), !=, 0);
    for (int seconds = 0; seconds < 60; seconds++) {
        g_assert_cmphex(wander(twin, 60), ==, wander(world, 60));
        g_assert_cmphex(hash_of_view(twin), ==, hash_of_view(world));
    }
}

static void test_it_plays_and_looks_the_same(const void *mode)
{
    g_autoptr(SlipLevel) level = scene_level(showcase(mode, NULL));
    assert_bakes_faithfully(level);
}

static SlipLevel *level_with_states(void)
{
    return scene_level((Scene){
        .width = 40,
        .tiles = "# 0,20 40x2",
        .objects = PLAYER_AT(3) "crab 9,19.5; crab 20,19.5 Damage=2 startState=fly",
        .entities = "{'types': {'crab': {'base': 'drill', 'hitPoints': 9, 'healthBar': true,"
                    "'states': {'walk': {'shield': 2, 'onEnter': 'laps += 1',"
                    "'next': [{'when': 'self.time > 0.05', 'state': 'fly'}]},"
                    "'fly': {'behaviour': 'orbit', 'width': 2, 'invulnerable': true,"
                    "'sprite': {'offsetY': 1}, 'drops': [{'type': 'coin'}],"
                    "'next': [{'when': 'self.time > 0.05', 'state': 'walk'}]}}}}}",
    });
}

static void test_so_do_states(void)
{
    g_autoptr(SlipLevel) level = level_with_states();
    assert_bakes_faithfully(level);
}

/* Each of these would let a rule or an action lead outside an entity's kits. */
static void test_so_do_signs_entries_and_banks(void)
{
    g_autoptr(SlipLevel) level = scene_level((Scene){
        .tiles = FLOOR "# 2,1 8x3",
        .objects = "Pond 10,16 20x4; PlayerStart 5,19; PlayerStart@east 9,19; "
                   "Sign 0,0 60x20 Text=[{keys} keys] When=[time > 9]; "
                   "Goal 199,0 1x1 Next=level Entry=east; "
                   "ChunkBoat 2,0 8x4 Tag=Boat Active=false Content=true Duplicate=4; "
                   "BoatSpawner 10,16 Speed=2 Water=1",
        .layers = "<objectgroup id='100'><object id='100' x='99' y='199' width='80' height='80' "
                  "rotation='10'><text wrap='1' italic='1' halign='right'>Mind the gap</text>"
                  "</object></objectgroup>"});
    assert_bakes_faithfully(level);
    g_autoptr(SlipLevel) baked = reload(level, NULL);
    g_assert_cmpint(slip_level_find_entry(baked, "East"), ==, 1);
}

static void test_states_that_do_not_fit_together_are_refused(void)
{
    g_autoptr(SlipLevel) level = level_with_states();
    SlipKit *kit = &level->kits.items[level->kits.count - 1];
    uint32_t *const indexes[] = {&level->rules.items[0].state, &kit->states.first,
                                 &kit->states.count, &kit->state};
    const uint32_t wrong[] = {2, 0, 1, 0};
    for (size_t i = 0; i < G_N_ELEMENTS(indexes); i++) {
        uint32_t right = *indexes[i];
        *indexes[i] = wrong[i];
        g_assert_false(slip_plans_agree(level));
        *indexes[i] = right;
        g_assert_true(slip_plans_agree(level));
    }
}

static void test_so_does_each_example_level(void)
{
    g_autofree char *path = slip_test_source_path("data/example");
    g_autoptr(SlipGame) game = slip_game_open(path, NULL);
    for (size_t i = 0; i < slip_game_level_count(game); i++) {
        g_autoptr(SlipLevel) level = slip_game_load_level(game, i, NULL);
        assert_bakes_faithfully(level);
    }
}

static void rise(SlipWorld *world, SlipHandle entity, void *state, void *data)
{
    int *ticks = state;
    slip_entity_set_velocity(world, entity,
                             (SlipPoint){0, -++*ticks * slip_entity_number(world, entity, "RISE")});
}

static void test_it_takes_a_games_own_code_and_names_in_any_case(void)
{
    g_autoptr(SlipLevel) level = scene_level((Scene){
        .objects = "bøje 5,5",
        .entities = "{'behaviours': {'lift': {'fields': [{'key': 'rise', 'kind': 'number', "
                    "'default': 3}]}},"
                    " 'types': {'bøje': {'behaviour': {'kind': 'lift'}}}}",
    });
    SlipExtensions *extensions = slip_extensions_new();
    g_assert_true(slip_extensions_add_behaviour(
        extensions,
        &(SlipCustomBehaviour){.name = "LIFT", .state_size = sizeof(int), .step = rise}));
    g_assert_false(slip_extensions_add_behaviour(
        extensions, &(SlipCustomBehaviour){.name = "Walker", .step = rise}));
    g_autoptr(SlipLevel) baked = reload(level, extensions);
    slip_extensions_free(extensions);

    g_assert_cmpstr(slip_level_type_name(baked, slip_level_find_type(baked, "BØje")), ==, "bøje");
    g_assert_cmpint(slip_level_find_type(baked, "bøj"), ==, SLIP_NONE);
    g_assert_cmpint(slip_level_find_type(baked, "bøjer"), ==, SLIP_NONE);
    g_autoptr(SlipWorld) world = slip_world_new(baked, NULL);
    run_ticks(world, 2, 0);
    assert_near(only(world, "bøje").velocity.y, -6);
}

static void assert_refused(const uint8_t *bytes, size_t size, const char *expected)
{
    const char *reason = NULL;
    g_assert_null(slip_level_load_baked(bytes, size, NULL, &reason));
    slip_assert_contains(reason, expected);
}

static void assert_refused_with_flip(GByteArray *block, size_t place, const char *expected)
{
    block->data[place] ^= 1;
    assert_refused(block->data, block->len, expected);
    block->data[place] ^= 1;
}

static void test_a_foreign_or_damaged_block_is_refused_with_the_cause(void)
{
    g_autoptr(SlipLevel) level = scene_level(showcase("Mode=platformer", NULL));
    g_autoptr(GByteArray) block = bake(level);
    assert_refused(NULL, 0, "not a baked level");
    assert_refused((const uint8_t *)"<map version='1.8'/>", 20, "not a baked level");
    assert_refused(block->data, 20, "cut short");
    assert_refused(block->data, block->len - 1, "cut short");
    assert_refused_with_flip(block, 8, "another version");
    assert_refused_with_flip(block, 24, "another version");
    for (size_t place = SLIP_BAKED_HEADER_SIZE - 1; place < block->len; place += 997)
        assert_refused_with_flip(block, place, "damaged");
    assert_refused_with_flip(block, block->len - 1, "damaged");

    g_byte_array_append(block, (const uint8_t *)"", 1);
    assert_refused(block->data, block->len, "damaged");
    slip_baked_seal(block->data, block->len);
    assert_refused(block->data, block->len, "no level can have");
}

static void test_a_fraction_of_a_hit_point_is_refused(void)
{
    /* 77 as a double, with its lowest byte first. */
    const uint8_t damage[] = {0, 0, 0, 0, 0, 0x40, 0x53, 0x40};
    g_autoptr(SlipLevel) level =
        scene_level((Scene){.objects = "Spikes 5,5 2x1 Collision=hazard Damage=77"});
    g_autoptr(GByteArray) block = bake(level);
    size_t place = 0;
    while (memcmp(block->data + place, damage, sizeof damage) != 0)
        g_assert_cmpuint(++place + sizeof damage, <=, block->len);
    block->data[place + 4] = 1;
    slip_baked_seal(block->data, block->len);
    assert_refused(block->data, block->len, "no level can have");
}

static void test_a_changed_block_with_a_true_checksum_is_refused_or_plays(void)
{
    g_autoptr(SlipLevel) level = open_level("tests/cases/boats/level.tmx", 0);
    g_autoptr(GByteArray) block = bake(level);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int loads = 0;
    const int rounds = 400;
    for (int round = 0; round < rounds; round++) {
        g_autofree uint8_t *copy = g_memdup2(block->data, block->len);
        copy[g_rand_int_range(random, SLIP_BAKED_HEADER_SIZE, (int)block->len)] ^= 1U << round % 8;
        slip_baked_seal(copy, block->len);
        g_autoptr(SlipLevel) changed = slip_level_load_baked(copy, block->len, NULL, NULL);
        g_autoptr(SlipWorld) world = changed ? slip_world_new(changed, NULL) : NULL;
        if (!world)
            continue;
        wander(world, 10);
        hash_of_view(world);
        loads++;
    }
    g_assert_cmpint(loads, >, 0);
    g_assert_cmpint(loads, <, rounds);
}

static void test_crates_paths_abilities_and_the_top_down_mode_bake_faithfully(void)
{
    static const char *const modes[] = {"Mode=platformer", "Mode=top-down"};
    for (size_t i = 0; i < G_N_ELEMENTS(modes); i++) {
        g_autoptr(SlipLevel) level = scene_level((Scene){
            .settings = modes[i],
            .tiles = FLOOR,
            .objects = "Path 12,14 polygon=0,0/5,0/5,3; follower 12,14 path=1; crate 7,19.5; "
                       "Spawner 12,14 Entity=follower Count=2 path=1; chaser 20,19; hopper 25,19; "
                       "player 5,19 airJumps=1 wallJump=true dash=3"});
        assert_bakes_faithfully(level);
    }
}

void add_baking_tests(void)
{
    SLIP_ADD_TEST("/baking", crates_paths_abilities_and_the_top_down_mode_bake_faithfully);
    ADD_TEST_IN_BOTH_MODES("/baking", it_plays_and_looks_the_same);
    ADD_TEST_WITH_SURFACES("/baking", it_plays_and_looks_the_same);
    ADD_TEST_WITH_LOGIC("/baking", it_plays_and_looks_the_same);
    g_test_add_data_func("/baking/it_plays_and_looks_the_same/shapes", "shapes",
                         test_it_plays_and_looks_the_same);
    SLIP_ADD_TEST("/baking", so_do_states);
    SLIP_ADD_TEST("/baking", so_do_signs_entries_and_banks);
    SLIP_ADD_TEST("/baking", states_that_do_not_fit_together_are_refused);
    SLIP_ADD_TEST("/baking", so_does_each_example_level);
    SLIP_ADD_TEST("/baking", it_takes_a_games_own_code_and_names_in_any_case);
    SLIP_ADD_TEST("/baking", a_foreign_or_damaged_block_is_refused_with_the_cause);
    SLIP_ADD_TEST("/baking", a_fraction_of_a_hit_point_is_refused);
    SLIP_ADD_TEST("/baking", a_changed_block_with_a_true_checksum_is_refused_or_plays);
}
