/* How a project's entities.json is laid over the built-in types. */
#include "suites.h"

#include "sim/sim.h"
#include "sketch.h"

static const SlipEntityType *type_of(const SlipDesign *design, const char *name)
{
    g_autofree char *problems = list_problems(design->problems);
    g_assert_cmpstr(problems, ==, "");
    return slip_entity_types_find(design->types, name);
}

static void assert_behaviour_field(const SlipEntityType *type, const void *record, const char *key,
                                   const char *expected)
{
    g_autofree char *text = slip_field_get(slip_schema_find(type->behaviour, key), record);
    g_assert_cmpstr(text, ==, expected);
}

static void test_an_entry_changes_only_the_keys_that_it_gives(void)
{
    g_autoptr(SlipDesign) plain = sketch_load(&(Sketch){0});
    g_autoptr(SlipDesign) design = sketch_load(
        &(Sketch){.entities = "{'types': {'Drill': {'score': 7, 'sprite': {'offsetX': 1}}}}"});
    const SlipEntityType *before = type_of(plain, "drill");
    const SlipEntityType *drill = type_of(design, "drill");

    g_assert_cmpstr(drill->name, ==, "drill");
    g_assert_cmpuint(drill->index, ==, before->index);
    g_assert_cmpint(drill->stats.score, ==, 7);
    g_assert_cmpfloat(drill->sprite.offset_x, ==, 1);
    g_assert_cmpstr(drill->sprite.image, ==, before->sprite.image);
    g_assert_true(drill->behaviour == before->behaviour);
}

static void test_a_type_starts_from_its_base_wherever_that_is_listed(void)
{
    g_autoptr(SlipDesign) design = sketch_load(&(Sketch){
        .entities = "{'types': {'king': {'base': 'crab', 'damage': 3},"
                    "'crab': {'base': 'drill', 'behaviour': {'speed': 9}},"
                    "'drill': {'hitPoints': 5}}}",
    });
    const SlipEntityType *king = type_of(design, "king");

    g_assert_false(king->built_in);
    g_assert_cmpint(king->stats.damage, ==, 3);
    g_assert_cmpint(king->stats.hit_points, ==, 5);
    g_assert_cmpuint(king->animations[SLIP_POSE_IDLE].frame_count, >, 0);
    assert_behaviour_field(king, king->behaviour_fields, "speed", "9");
}

static void test_another_behaviour_starts_from_its_own_defaults(void)
{
    g_autoptr(SlipDesign) design = sketch_load(&(Sketch){
        .entities = "{'types': {'drill': {'behaviour': 'own'}, 'spinner': {'behaviour': 'none'}},"
                    "'behaviours': {'own': {'fields': [{'key': 'speed', 'default': 11}]}}}",
    });
    const SlipEntityType *drill = type_of(design, "drill");

    assert_behaviour_field(drill, drill->behaviour_fields, "speed", "11");
    g_assert_null(type_of(design, "spinner")->behaviour);
}

static void test_objects_spawners_and_riders_set_the_fields_of_their_entities(void)
{
    g_autoptr(SlipDesign) design = sketch_load(&(Sketch){
        .objects = HULL(4) BOATS(18) OBJECT(10, "DRILL", AT(5, 5), PROPERTY("left", "False"))
            OBJECT(11, "drill", AT(5, 5), PROPERTY("Colour", "red")) OBJECT(
                12, "Spawner", AT(5, 5), PROPERTY("Entity", "coin") PROPERTY("Lifetime", "2")),
        .layouts = LAYOUT("A", "<Entity type='drill' Speed='6'/><Entity type='coin' left='true'/>"),
    });
    const SlipEntityType *drill = type_of(design, "drill");

    assert_behaviour_field(drill, slip_design_find(design, 10)->entity.behaviour_fields, "left",
                           "false");
    g_assert_false(slip_design_find(design, 11)->entity.is_overridden);
    g_assert_cmpfloat(slip_design_find(design, 12)->entity.stats.lifetime, ==, 2);

    const SlipBoatPlan *plan = slip_boat_spawner_plan(slip_design_find(design, 4), "a");
    assert_behaviour_field(drill, plan->riders[0].behaviour_fields, "speed", "6");
    assert_behaviour_field(drill, drill->behaviour_fields, "left", "true");
}

static void test_an_edit_is_saved_and_can_be_taken_back(void)
{
    g_autoptr(SlipEntityFile) file = slip_entity_file_new("/entities.json");
    SlipTypeEntry *entry = slip_entity_file_ensure(file, "drill");
    const SlipField *frames = slip_schema_find(&slip_animation_schema, "frames");
    const SlipField *score = slip_schema_find(&slip_stats_schema, "score");
    slip_type_entry_set(entry, "animations.walk", frames, "3, 4");
    slip_type_entry_set(entry, "", score, "9");
    slip_type_entry_set(entry, "", score, NULL);

    g_autoptr(GBytes) bytes = slip_entity_file_write(file);
    g_autofree char *text = slip_test_text(bytes);
    g_autoptr(SlipDesign) design = sketch_load(&(Sketch){.entities = text});
    g_assert_cmpint(type_of(design, "drill")->animations[SLIP_POSE_WALK].frames[1], ==, 4);
    g_assert_null(strstr(text, "score"));
}

static char *keep_path(const char *path, void *data)
{
    return g_strdup(path);
}

static char *flatten(const SlipEntityTypes *types)
{
    g_autoptr(SlipEntityFile) file = slip_entity_types_flatten(types, keep_path, NULL);
    g_autoptr(GBytes) bytes = slip_entity_file_write(file);
    return slip_test_text(bytes);
}

static void test_flattened_types_stand_alone(void)
{
    g_autoptr(SlipDesign) design =
        sketch_load(&(Sketch){.entities = "{'types': {'crab': {'base': 'drill', 'score': 3}}}"});
    g_autofree char *flat = flatten(design->types);

    g_autoptr(SlipFiles) files = slip_test_files("/flat.json", flat, NULL);
    g_autoptr(SlipEntityFile) file = slip_entity_file_load(files, "/flat.json", NULL);
    g_autoptr(SlipProblems) problems = slip_problems_new();
    g_autoptr(SlipEntityTypes) alone =
        slip_entity_types_new(files, file, true, slip_behaviour_schemas(), problems);
    g_autofree char *again = flatten(alone);

    g_assert_cmpuint(problems->len, ==, 0);
    g_assert_cmpstr(again, ==, flat);
    g_assert_cmpstr(slip_entity_types_find(alone, "crab")->behaviour->name, ==, "walker");
}

static void test_a_sheet_of_ones_own_has_no_built_in_frames_for_climbing(void)
{
    g_autoptr(SlipDesign) design = sketch_load(&(Sketch){
        .entities = "{'types': {'sailor': {'base': 'player', 'sprite': {'image': "
                    "'/:builtin/sprites/coin.png'}, 'animations': {'swim': {'frames': [2]}}}}}"});
    const SlipAnimation *own = type_of(design, "sailor")->animations;
    g_assert_cmpuint(type_of(design, "player")->animations[SLIP_POSE_CLIMB].frame_count, >, 0);
    g_assert_cmpuint(own[SLIP_POSE_CLIMB].frame_count, ==, 0);
    g_assert_cmpuint(own[SLIP_POSE_SWIM].frame_count, ==, 1);
    g_assert_cmpuint(own[SLIP_POSE_WALK].frame_count, >, 0);
}

void add_entity_type_tests(void)
{
    SLIP_ADD_TEST("/types", an_entry_changes_only_the_keys_that_it_gives);
    SLIP_ADD_TEST("/types", a_type_starts_from_its_base_wherever_that_is_listed);
    SLIP_ADD_TEST("/types", another_behaviour_starts_from_its_own_defaults);
    SLIP_ADD_TEST("/types", objects_spawners_and_riders_set_the_fields_of_their_entities);
    SLIP_ADD_TEST("/types", an_edit_is_saved_and_can_be_taken_back);
    SLIP_ADD_TEST("/types", flattened_types_stand_alone);
    SLIP_ADD_TEST("/types", a_sheet_of_ones_own_has_no_built_in_frames_for_climbing);
}
