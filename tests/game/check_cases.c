#include "check_cases.h"

#define SOUND NULL, NULL
#define MAP_ERROR "level.tmx: error: "
#define MAP_WARNING "level.tmx: warning: "
#define TYPES_ERROR "entities.json: error: "

#define PLAIN START GOAL
#define WITH_BOATS PLAIN HULL(4) BOATS(18)
#define TWO_LAYOUTS LAYOUT("Empty", "") LAYOUT("Drills", "")
#define RIDER(type, x, y) "<Entity type='" type "' x='" #x "' y='" #y "'/>"
/* NOLINTNEXTLINE(bugprone-macro-parentheses): it joins string literals. */
#define SPAWNER(properties) OBJECT(9, "Spawner", AT(20, 10), PROPERTY("Entity", "coin") properties)
#define COIN(id, x) OBJECT(id, "coin", AT(x, 10), "")
#define COINS(size) "{'pools': {'coin': {'size': " #size "}}}"
#define SHOOTER PROPERTY("Mode", "shooter")
#define SWAY "{'cells': [['scout', 'scout']], 'motion': {'kind': 'sway', 'width': 10}}"

/* clang-format off */
const CheckCase check_cases[] = {
    {"a_plain_level_is_sound", SOUND, {.objects = PLAIN}, NULL},
    {"boats_that_fit_are_sound", SOUND,
     {.objects = WITH_BOATS RANGE(5, 0, 40, "Empty") RANGE(6, 40, 40, "Drills"),
      .layouts = LAYOUT("Empty", "") LAYOUT("Drills", RIDER("drill", 2, -2.5) RIDER("spinner", 4, -1))}, NULL},

    /* What does not exist */
    {"unknown_layout", MAP_ERROR, "“Emtpy” in layouts.xml. Did you mean “Empty”?",
     {.objects = WITH_BOATS RANGE(5, 0, 40, "Empty") RANGE(6, 40, 40, "Emtpy")},
     "Change to “Empty”"},
    {"unknown_tag", "layouts.xml: error: ", "Did you mean “Boat”?",
     {.objects = WITH_BOATS, .layouts = "<Layout name='A' tag='Bote'/>"}, "Change to “Boat”"},
    {"unknown_rider", "layouts.xml: error: ", "“dril”. Did you mean “drill”?",
     {.objects = WITH_BOATS, .layouts = LAYOUT("A", RIDER("dril", 2, -2.5))}, "Change to “drill”"},
    {"unknown_field_of_a_rider", "layouts.xml: error: ", "Did you mean “speed”?",
     {.objects = WITH_BOATS, .layouts = LAYOUT("A", "<Entity type='drill' x='2' y='-3' sped='1'/>")}, NULL},
    {"unknown_type_in_a_wave", "wave.json: error: ", "Did you mean “scout”?",
     {.objects = START WAVE(5, 9, ""), .wave = "{'cells': [['scuot']]}"}, "Change to “scout”"},
    {"unknown_type_in_a_spawner", MAP_ERROR, "Did you mean “coin”?",
     {.objects = PLAIN OBJECT(5, "Spawner", AT(1, 1), PROPERTY("Entity", "con") PROPERTY("Count", "1"))},
     "Change to “coin”"},
    {"unknown_type_of_a_pool", "pools.json: error: ", "Did you mean “coin”?",
     {.objects = PLAIN, .pools = "{'pools': {'coins': {}}}"}, "Change to “coin”"},
    {"unknown_type_of_a_pool_that_is_listed", "pools.json: error: ", "Did you mean “coin”?",
     {.objects = PLAIN, .pools = "{'pools': {'coins': {}, 'coin': {}}}"}, NULL},
    {"unknown_ammunition_of_an_object", MAP_ERROR, "Did you mean “bullet”?",
     {.objects = PLAIN OBJECT(5, "drill", AT(9, 9), PROPERTY("Ammunition", "bulet"))},
     "Change to “bullet”"},
    {"unknown_drop", TYPES_ERROR, "Did you mean “health”?",
     {.objects = PLAIN, .entities = "{'types': {'a': {'drops': [{'type': 'helth'}]}}}"},
     "Change to “health”"},
    {"unknown_companion", TYPES_ERROR, "Did you mean “explosion”?",
     {.objects = PLAIN, .entities = "{'types': {'a': {'companion': 'explode'}}}"},
     "Change to “explosion”"},
    {"unknown_behaviour", TYPES_ERROR, "Did you mean “walker”?",
     {.objects = PLAIN, .entities = "{'types': {'a': {'behaviour': {'kind': 'walk', 'speed': 1}}}}"},
     "Change to “walker”"},
    {"unknown_field_of_a_behaviour", TYPES_ERROR, "Did you mean “speed”?",
     {.objects = PLAIN, .entities = "{'types': {'drill': {'behaviour': {'sped': 1}}}}"},
     "Change to “speed”"},
    {"bases_in_a_circle", TYPES_ERROR, "leads back",
     {.objects = PLAIN, .entities = "{'types': {'a': {'base': 'b'}, 'b': {'base': 'a'}}}"}, NULL},
    {"type_named_as_a_class", TYPES_ERROR, "object class",
     {.objects = PLAIN, .entities = "{'types': {'goal': {}}}"}, NULL},
    {"unreadable_types_are_reported_once", TYPES_ERROR, "“width”",
     {.objects = PLAIN, .entities = "{'types': {'crab': {'width': 'wide'}}}",
      .pools = "{'pools': {'crab': {}}}"}, NULL},
    {"missing_sprite", TYPES_ERROR, "“gone.png” does not exist",
     {.objects = PLAIN, .entities = "{'types': {'a': {'sprite': {'image': 'gone.png'}}}}"}, NULL},
    {"missing_music", MAP_ERROR, "change “Music”",
     {.objects = PLAIN, .properties = PROPERTY("Music", "gone.ogg")}, NULL},
    {"missing_wave_file", MAP_ERROR, "“waves/gone.json” does not exist",
     {.objects = START OBJECT(5, "Wave", AT(9, 9), PROPERTY("File", "waves/gone.json"))}, NULL},
    {"missing_target", MAP_ERROR, "“Target”",
     {.objects = PLAIN OBJECT(5, "Trigger", AREA(1, 1, 1, 1), PROPERTY("Target", "2"))}, NULL},
    {"missing_path", MAP_ERROR, "“Path”",
     {.objects = PLAIN OBJECT(5, "Chunk", AREA(0, 0, 2, 2), PROPERTY("Path", "77"))}, NULL},
    {"missing_layer", MAP_ERROR, "Did you mean “Water”?",
     {.objects = PLAIN OBJECT(5, "Chunk", AREA(0, 0, 2, 2), PROPERTY("Layers", "Ground, Watr"))}, NULL},
    {"misspelt_collision", MAP_ERROR, "Did you mean “solid”?",
     {.objects = PLAIN, .collision = "sollid", .properties = SHOOTER}, NULL},

    /* Slips */
    {"misspelt_property", MAP_WARNING, "Did you mean “lifetime”?",
     {.objects = PLAIN OBJECT(5, "coin", AT(9, 9), PROPERTY("Lifetiem", "1"))},
     "Change to “lifetime”"},
    {"misspelt_property_of_the_map", MAP_WARNING, "Did you mean “ScrollX”?",
     {.objects = PLAIN, .properties = PROPERTY("ScrolX", "1")}, "Change to “ScrollX”"},
    {"misspelt_property_of_a_layer", MAP_WARNING, "Did you mean “Collision”?",
     {.objects = PLAIN, .layers = "<group><properties>" PROPERTY("Colision", "solid") "</properties></group>"},
     "Change to “Collision”"},
    {"misspelt_class", MAP_WARNING, "Did you mean “Checkpoint”?",
     {.objects = PLAIN OBJECT(5, "Chekpoint", AT(9, 9), "")}, "Change to “Checkpoint”"},
    {"names_of_another_game_are_sound", SOUND,
     {.objects = PLAIN OBJECT(5, "Cave", AT(9, 9), "") OBJECT(6, "coin", AT(9, 9), PROPERTY("Gold", "1"))}, NULL},
    {"unset_field", MAP_WARNING, "“Entity”", {.objects = PLAIN OBJECT(5, "Spawner", AT(9, 9), "")}, NULL},
    {"duplicate_ids", MAP_WARNING, "id 2", {.objects = PLAIN COIN(2, 9)}, "Give It a New Id"},

    /* The player */
    {"no_player_start", MAP_WARNING, "no player start", {.objects = GOAL}, "Add a Player Start"},
    {"two_player_starts", MAP_WARNING, "Only the first",
     {.objects = PLAIN OBJECT(5, "PlayerStart", AT(9, 9), "")}, "Make It a Checkpoint"},
    {"start_inside_a_wall", MAP_WARNING, "inside a wall",
     {.objects = GOAL OBJECT(1, "PlayerStart", AT(4, 22.5), "")}, "Move It Above the Wall"},
    {"start_on_the_floor_is_sound", SOUND, {.objects = GOAL OBJECT(1, "PlayerStart", AT(4, 22), "")}, NULL},
    {"start_where_a_hull_was_cut_out_is_sound", SOUND,
     {.objects = GOAL HULL(1) OBJECT(1, "PlayerStart", AT(4, 1), "")}, NULL},
    {"start_below_the_map", MAP_WARNING, "outside the map",
     {.objects = GOAL OBJECT(1, "PlayerStart", AT(4, 30), "")}, NULL},
    {"nothing_solid", MAP_WARNING, "“Collision”", {.objects = PLAIN, .collision = "none"},
     "Make “Ground” Solid"},
    {"a_shooter_needs_no_ground", SOUND, {.objects = PLAIN, .collision = "none", .properties = SHOOTER}, NULL},
    {"no_way_to_win", MAP_WARNING, "no way to win", {.objects = START}, "Add a Goal"},

    /* Chunks and boats */
    {"empty_chunk", MAP_WARNING, "chunk is empty",
     {.objects = PLAIN OBJECT(5, "Chunk", AREA(19, 0, 4, 4), "")}, NULL},
    {"gap_between_ranges", MAP_WARNING, "gap between the ranges “Empty” and “Drills”, from x = 30 to 40",
     {.objects = WITH_BOATS RANGE(5, 40, 40, "Drills") RANGE(6, 0, 30, "Empty"), .layouts = TWO_LAYOUTS},
     "Join the Edges"},
    {"overlap_of_ranges", MAP_WARNING, "overlap, from x = 40 to 45.5",
     {.objects = WITH_BOATS RANGE(5, 0, 45.5, "Empty") RANGE(6, 40, 40, "Drills"), .layouts = TWO_LAYOUTS},
     "Join the Edges"},
    {"range_within_another", MAP_WARNING, "overlap, from x = 40 to 50",
     {.objects = WITH_BOATS RANGE(5, 0, 80, "Empty") RANGE(6, 40, 10, "Drills"), .layouts = TWO_LAYOUTS}, NULL},
    {"ranges_without_boats", MAP_WARNING, "Add a BoatSpawner", {.objects = PLAIN RANGE(5, 0, 40, "Empty")}, NULL},
    {"unused_layout", "layouts.xml: warning: ", "“Drills”", {.objects = WITH_BOATS, .layouts = TWO_LAYOUTS},
     "Remove the Layout"},
    {"a_layout_that_another_level_uses_is_sound", SOUND,
     {.objects = WITH_BOATS, .layouts = TWO_LAYOUTS, .other_objects = WITH_BOATS RANGE(5, 0, 80, "Drills")}, NULL},
    {"too_few_copies", MAP_WARNING, "“Duplicate” of the hull “Boat” is 3",
     {.objects = PLAIN HULL(3) BOATS(18)}, "Set “Duplicate” to 4"},
    {"an_active_hull_keeps_a_copy", MAP_WARNING, "Raise it to 5",
     {.objects = PLAIN HULL_WITH(3, 4, true) BOATS(18)}, "Set “Duplicate” to 5"},
    {"hulls_with_one_tag_share_the_boats", SOUND, {.objects = PLAIN HULL(2) HULL_WITH(5, 2, false) BOATS(18)}, NULL},
    {"just_enough_copies_are_sound", SOUND, {.objects = PLAIN HULL(7) BOATS(8)}, NULL},
    {"spacing_less_than_the_hull", MAP_WARNING, "“Spacing” is 7.5", {.objects = PLAIN HULL(9) BOATS(7.5)},
     "Set “Spacing” to 8"},
    {"rider_inside_the_hull", "layouts.xml: warning: ", "inside the hull",
     {.objects = WITH_BOATS, .layouts = LAYOUT("A", RIDER("drill", 2, -2))}, "Put It on Deck"},
    {"rider_beside_the_deck", "layouts.xml: warning: ", "off the deck",
     {.objects = WITH_BOATS, .layouts = LAYOUT("A", RIDER("drill", 9, -2.5))}, "Put It on Deck"},
    {"rider_under_the_hull", "layouts.xml: warning: ", "off the deck",
     {.objects = WITH_BOATS, .layouts = LAYOUT("A", RIDER("drill", 2, 2.5))}, "Put It on Deck"},

    /* Waves */
    {"waves_in_a_row_are_sound", SOUND,
     {.objects = START WAVE(5, 9, PROPERTY("After", "6")) WAVE(6, 9, "") WAVE(7, 9, PROPERTY("After", "5"))}, NULL},
    {"waves_that_wait_on_each_other", MAP_WARNING, "waits on itself",
     {.objects = START WAVE(5, 9, PROPERTY("After", "6")) WAVE(6, 9, PROPERTY("After", "7"))
                 WAVE(7, 9, PROPERTY("After", "6"))}, "Start It Without Waiting"},
    {"wave_without_members", MAP_WARNING, "no members",
     {.objects = START WAVE(5, 9, ""), .wave = "{'cells': [[null]]}"}, NULL},
    {"wave_that_sweeps_out_of_a_still_view", MAP_WARNING, "out of view by 1.5 tiles",
     {.objects = START WAVE(5, 27, ""), .wave = SWAY, .properties = SHOOTER}, "Move It into View"},
    {"a_wave_that_scrolls_into_view_is_sound", SOUND,
     {.objects = START WAVE(5, 27, ""), .wave = SWAY, .properties = SHOOTER PROPERTY("ScrollX", "2")}, NULL},
    {"wave_wider_than_any_view", MAP_WARNING, "out of view",
     {.objects = START WAVE(5, 27, ""), .wave = SWAY, .properties = PROPERTY("ViewWidth", "12")}, NULL},

    /* Pools */
    {"pool_too_small_for_a_spawner", "pools.json: warning: ", "its size is 3, but the level needs 5",
     {.objects = PLAIN SPAWNER(PROPERTY("Lifetime", "4.5")), .pools = COINS(3)},
     "Set Its Size to 5"},
    {"a_pool_that_just_suffices_is_sound", SOUND,
     {.objects = PLAIN SPAWNER(PROPERTY("Lifetime", "3")), .pools = COINS(3)}, NULL},
    {"a_spawner_with_a_cap_is_sound", SOUND,
     {.objects = PLAIN SPAWNER(PROPERTY("MaxAlive", "3")), .pools = COINS(3)}, NULL},
    {"spawner_without_end", MAP_WARNING, "“Lifetime”", {.objects = PLAIN SPAWNER(""), .pools = COINS(3)},
     "Set “MaxAlive” to 3"},
    {"pool_too_small_for_placed_entities", "pools.json: warning: ", "needs 3",
     {.objects = PLAIN COIN(5, 1) COIN(6, 40) COIN(7, 60) COIN(8, 79), .pools = COINS(2)},
     "Set Its Size to 3"},
    {"entities_that_are_never_near_each_other_are_sound", SOUND,
     {.objects = PLAIN COIN(5, 1) COIN(6, 60), .pools = COINS(1)}, NULL},
    {"pool_too_small_for_riders", "pools.json: warning: ", "needs 8 at once. Raise its “size” under “boats”",
     {.objects = WITH_BOATS, .layouts = LAYOUT("A", RIDER("drill", 2, -2.5) RIDER("drill", 5, -2.5)),
      .pools = "{'boats': {'drill': {'size': 7}}}"}, "Set Its Size to 8"},
    {"pool_too_small_for_a_wave", "pools.json: warning: ", "“scout” is too small",
     {.objects = START WAVE(5, 9, ""), .wave = SWAY, .pools = "{'pools': {'scout': {'size': 1}}}"},
     "Set Its Size to 2"},
    {"pool_too_small_for_the_shots_of_a_wave", "pools.json: warning: ", "needs 6",
     {.objects = START WAVE(5, 9, ""), .pools = "{'pools': {'scout-shot': {'size': 5}}}",
      .wave = "{'cells': [['scout']], 'fire': {'interval': 0.1, 'maxShots': 6}}"},
     "Set Its Size to 6"},
};
/* clang-format on */

const size_t check_case_count = G_N_ELEMENTS(check_cases);
