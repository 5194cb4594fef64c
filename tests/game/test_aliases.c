/* What aliases and class defaults make of a map. */
#include "suites.h"

#include "game/keywords.h"
#include "pack/pack.h"
#include "pack/source.h"
#include "pack/zip_writer.h"
#include "sim/plan/level.h"
#include "sim/sim.h"
#include "sketch.h"

#define SAMPLE "tests/game/samples/version-2"

#define PROPERTIES(list) "<properties>" list "</properties>"
#define SET(collision) "'set': {'Collision': '" collision "'}"
#define CELLS(attributes, properties)                                                              \
    "<layer " attributes                                                                           \
    " width='4' height='1'>" PROPERTIES(properties) "<data encoding='csv'>1,2,3,4</data></layer>"
#define OBJECTS(attributes, objects) "<objectgroup " attributes ">" objects "</objectgroup>"
#define CLASS(name, member, value)                                                                 \
    "{'name': '" name "', 'type': 'class', 'members': [{'name': '" member "', 'value': " value "}" \
    "]"                                                                                            \
    "}"

/* The second tile collides, the third is a Plank that does not, and the last has a shape. */
#define TILESET                                                                                    \
    "<tileset firstgid='1' name='Cave Rocks' tilewidth='1' tileheight='1'>"                        \
    "<image source='" SLIP_BUILTIN_FOLDER "/sprites/coin.png'/>"                                   \
    "<tile id='1'><properties><property name='collides' value='1'/></properties></tile>"           \
    "<tile id='2' type='Plank'><properties><property name='collides' value='false'/></properties>" \
    "</tile><tile id='3'><objectgroup><object width='1' "                                          \
    "height='1'/></objectgroup></tile></tileset>"

/* Any part may be NULL. In JSON, single quotes stand for double ones. */
typedef struct {
    const char *aliases, *level_defaults;
    const char *map;                    /* its properties and layers */
    const char *other_map;              /* the same, of a second level */
    const char *classes, *classes_file; /* of a .tiled-project */
} Game;

static void write_json(const SlipScratch *scratch, const char *name, char *json)
{
    g_free(slip_scratch_write(scratch, name, g_strdelimit(json, "'", '"')));
    g_free(json);
}

static char *write_map(const SlipScratch *scratch, const char *name, const char *contents)
{
    g_autofree char *map = g_strconcat(
        "<map orientation='orthogonal' width='4' height='1' tilewidth='1' tileheight='1'>" TILESET,
        contents ? contents : "", "</map>", NULL);
    return slip_scratch_write(scratch, name, map);
}

static char *write_game(const SlipScratch *scratch, Game game)
{
    write_json(
        scratch, "slipway.json",
        g_strdup_printf("{'levels': ['maps/1.tmx'%s], 'levelDefaults': {%s},\n'aliases': [%s]}",
                        game.other_map ? ", '2.tmx'" : "",
                        game.level_defaults ? game.level_defaults : "",
                        game.aliases ? game.aliases : ""));
    if (game.classes)
        write_json(scratch, game.classes_file ? game.classes_file : "game.tiled-project",
                   g_strdup_printf("{'propertyTypes': [%s]}", game.classes));
    g_free(write_map(scratch, "2.tmx", game.other_map));
    return write_map(scratch, "maps/1.tmx", game.map);
}

static SlipDesign *load_path(const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(SlipSource) source = slip_source_open(path, &error);
    g_assert_no_error(error);
    g_autofree char *level = slip_source_level_path(source, 1, NULL);
    SlipDesign *design =
        slip_design_load(source->files, source->project, level, slip_behaviour_schemas(), &error);
    g_assert_no_error(error);
    return design;
}

static SlipDesign *load_game(Game game)
{
    g_autoptr(SlipScratch) scratch = slip_scratch_new();
    g_free(write_game(scratch, game));
    return load_path(scratch);
}

/* A word for each cell and object: an object's class if Slipway knows it, and any Collision. */
static char *describe(const SlipDesign *design)
{
    const SlipMap *map = design->map;
    GString *words = g_string_new(NULL);
    SLIP_FOR_EACH_LAYER (layer, map) {
        for (int x = 0; layer->tiles && x < map->width; x++) {
            SlipCollision collision =
                slip_cell_collision(map, layer, slip_tile_grid_get(layer->tiles, x, 0));
            g_string_append_printf(words, " %s", slip_collision_choices[collision].keyword);
        }
        for (guint i = 0; layer->objects && i < layer->objects->len; i++) {
            const SlipObject *object = layer->objects->pdata[i];
            SlipCollision collision = slip_object_collision(map, layer, object);
            bool is_known = slip_design_find(design, object->id) != NULL;
            g_string_append_printf(words, " %s",
                                   is_known ? slip_object_class_name(map, object) : "");
            if (!is_known || collision != SLIP_COLLISION_NONE)
                g_string_append_printf(words, "%s%s", is_known ? "/" : "",
                                       slip_collision_choices[collision].keyword);
        }
    }
    return g_strchug(g_string_free(words, FALSE));
}

typedef struct {
    const char *name;
    Game game;
    const char *meaning;
} Case;

/* clang-format off */
static const Case cases[] = {
    {"a_layer_matches_in_any_case_with_stars",
     {"{'layer': 'col*s*', " SET("solid") "}", .map = CELLS("name='COLLISIONS 2'", "") CELLS("name='Colour'", "")},
     "solid solid solid solid none none none none"},
    {"letters_of_any_script_match_and_other_signs_do_not",
     {"{'layer': 'b*ÖDEN', " SET("solid") "}, {'layer': '[', " SET("hazard") "}",
      .map = OBJECTS("name='Böden'", "<object id='1'/>") OBJECTS("name='{'", "<object id='2'/>")},
     "solid none"},
    {"a_group_speaks_for_what_it_holds",
     {"{'layer': 'World', " SET("solid") "}, {'class': 'Wet', " SET("hazard") "}",
      .map = "<group name='World'>" OBJECTS("name='A'", "<object id='1'/>") "</group>"
             "<group class='Wet'>" CELLS("name='B'", "") "</group>"},
     "solid hazard hazard hazard hazard"},
    {"a_property_matches_unless_it_is_false",
     {"{'property': 'Collides', " SET("solid") "}", .map = CELLS("name='A'", "")},
     "none solid none none"},
    {"a_value_matches_however_it_is_spelt",
     {"{'property': 'collides', 'value': true, " SET("solid") "},"
      "{'property': 'collides', 'value': 0, " SET("hazard") "}", .map = CELLS("name='A'", "")},
     "none solid hazard none"},
    {"every_test_of_a_rule_must_hold",
     {"{'tileset': 'cave*', 'shapes': true, 'layer': 'A', " SET("solid") "}",
      .map = CELLS("name='A'", "") CELLS("name='B'", "")},
     "none none none solid none none none none"},
    {"the_later_rule_wins",
     {"{'layer': 'A', " SET("solid") "}, {'class': 'Plank', " SET("one-way") "}, {'layer': 'B', " SET("hazard") "}",
      .map = CELLS("name='A'", "") CELLS("name='B'", "")},
     "solid solid one-way solid hazard hazard hazard hazard"},
    {"own_properties_win_over_all",
     {"{'layer': '*', " SET("solid") "}",
      .map = CELLS("name='A'", PROPERTY("Collision", "none"))
             OBJECTS("name='B'", OBJECT(1, "", "", PROPERTY("Collision", "hazard")) OBJECT(2, "", "", ""))},
     "none none none none hazard solid"},
    {"an_ignored_property_still_matches",
     {"{'property': 'collision', 'ignore': true}, {'property': 'collision', 'value': 'yes', " SET("solid") "}",
      .map = CELLS("name='A'", PROPERTY("collision", "yes")) CELLS("name='B'", PROPERTY("collision", "false"))},
     "solid solid solid solid none none none none"},
    {"objects_are_what_the_last_rule_says",
     {"{'layer': 'A', 'is': 'coin'}, {'name': 'hero', 'is': 'PlayerStart'}, {'class': 'Plank', 'is': 'drill'}",
      .map = OBJECTS("name='A'", "<object id='1'/><object id='2' name='Hero'/><object id='3' gid='3'/>")},
     "coin PlayerStart drill"},
    {"only_a_rule_about_its_class_changes_what_slipway_knows",
     {"{'layer': 'A', 'is': 'coin'}, {'class': 'Trigger', 'is': 'none'}",
      .map = OBJECTS("name='A'", OBJECT(1, "Goal", "", "") OBJECT(2, "drill", "", "") OBJECT(3, "Trigger", "", ""))},
     "Goal drill none"},
    {"what_slipway_knows_inherits_no_collision",
     {"{'layer': 'A', " SET("solid") "}, {'tileset': '*', " SET("solid") "},"
      "{'name': 'door', " SET("one-way") "}",
      .map = OBJECTS("name='A'", OBJECT(1, "coin", "gid='1'", "") OBJECT(2, "Goal", "name='door'", "")
                                 OBJECT(3, "Goal", "", PROPERTY("Collision", "hazard")))},
     "coin Goal/one-way Goal/hazard"},
    {"a_class_has_the_defaults_of_its_tiled_project",
     {.classes = CLASS("Rock", "Collision", "'solid'") "," CLASS("Plank", "Collision", "'one-way'"),
      .map = CELLS("class='Rock'", "") OBJECTS("", OBJECT(1, "Rock", "", "") OBJECT(2, "Statue", "gid='3'", ""))},
     "solid solid one-way solid solid one-way"},
    {"an_alias_matches_and_beats_a_class_default",
     {"{'class': 'Rock', " SET("hazard") "}, {'property': 'firm', " SET("solid") "}",
      .classes = CLASS("Rock", "Collision", "'solid'") "," CLASS("Mud", "firm", "true"),
      .classes_file = "maps/any name.tiled-project",
      .map = OBJECTS("", OBJECT(1, "Rock", "", "") OBJECT(2, "Mud", "", "")
                         OBJECT(3, "Mud", "", PROPERTY("firm", "false")))},
     "hazard solid none"},
    {"our_own_tiled_project_adds_only_its_owners_classes",
     {.classes = CLASS("Collision", "Collision", "'hazard'") "," CLASS("Rock", "Collision", "'solid'"),
      .classes_file = "slipway.tiled-project",
      .map = OBJECTS("", OBJECT(1, "Collision", "", "") OBJECT(2, "Rock", "", ""))},
     "none solid"},
    {"a_player_is_the_start",
     {.map = OBJECTS("", OBJECT(1, "Player", "", "") OBJECT(2, "ship", "", ""))},
     "PlayerStart PlayerStart"},
};

static const Case wrong_cases[] = {
    {"is", {.aliases = "\n{'class': 'Gem', 'is': 'coim'}"},
     "slipway.json:3: This alias names “coim”, which is no class or entity type. Did you mean “coin”?"},
    {"set_key", {.aliases = "{'layer': 'A', 'set': {\n\n'Colision': 'solid'}}"},
     "slipway.json:4: This alias sets “Colision”, which Slipway does not read there. Did you mean “Collision”?"},
    {"set_key_of_another_type", {.aliases = "{'class': 'Gem', 'is': 'coin', 'set': {'Layouts': 'a'}}"},
     "slipway.json:2: This alias sets “Layouts”"},
    {"set_value", {.aliases = "{'layer': 'A', " SET("sollid") "}"}, "Did you mean “solid”?"},
    {"key", {.aliases = "\n{'clas': 'Gem', 'is': 'coin'}"},
     "slipway.json:3: “clas” is not a known key here. Did you mean “class”?"},
    {"no_test", {.aliases = "{'is': 'coin'}"}, "slipway.json:2: This alias does not say what it is about"},
    {"empty_test", {.aliases = "{'layer': 'A', 'class': '', 'is': 'coin'}"}, "“class” is empty"},
    {"no_effect", {.aliases = "{'class': 'Gem'}"}, "This alias does nothing"},
    {"value_alone", {.aliases = "{'value': 1, 'is': 'coin'}"}, "but no “property”"},
    {"ignore_alone", {.aliases = "{'class': 'Gem', 'ignore': true}"}, "“ignore” must be"},
    {"not_a_rule", {.aliases = "'coin'"}, "An object, in { }, is expected"},
    {"level_default", {.level_defaults = "'Mode': 'shoter'"}, "Did you mean “shooter”?"},
};

#define UNUSED_IN(alias) {"\n" alias, .map = CELLS("name='Ground'", ""), \
    .other_map = OBJECTS("name='Things'", OBJECT(1, "Gem", "name='hero'", PROPERTY("kind", "red")))}

static const Case unused_cases[] = {
    {"layer", UNUSED_IN("{'layer': 'Grund', " SET("solid") "}"),
     "3: This alias matches nothing: no level has a layer “Grund”. Did you mean “Ground”?"},
    {"class", UNUSED_IN("{'layer': 'Things', 'class': 'Gems', 'is': 'coin'}"),
     "3: This alias matches nothing: no level has a class “Gems”. Did you mean “Gem”?"},
    {"name", UNUSED_IN("{'name': 'heroe', 'is': 'PlayerStart'}"), "Did you mean “hero”?"},
    {"tileset", UNUSED_IN("{'tileset': 'CaveRock', " SET("solid") "}"), "Did you mean “Cave Rocks”?"},
    {"property", UNUSED_IN("{'property': 'colides', " SET("solid") "}"), "Did you mean “collides”?"},
    {"value", UNUSED_IN("{'property': 'kind', 'value': 'rde', 'is': 'coin'}"), "Did you mean “red”?"},
    {"tests_together", UNUSED_IN("{'layer': 'Ground', 'class': 'Gem', " SET("solid") "}"),
     "no single thing has layer “Ground”, class “Gem”"},
    {"but_not_what_another_level_has", UNUSED_IN("{'class': 'Gem', 'is': 'coin'}"), NULL},
    {"nor_a_tile", UNUSED_IN("{'property': 'collides', " SET("solid") "}, {'ignore': 'Music'}"), NULL},
};
/* clang-format on */

static void test_case(const void *data)
{
    const Case *test = data;
    g_autoptr(SlipDesign) design = load_game(test->game);
    g_autofree char *meaning = describe(design);
    g_autofree char *problems = list_problems(design->problems);
    g_assert_cmpstr(meaning, ==, test->meaning);
    g_assert_cmpstr(problems, ==, "");
}

static void test_wrong_case(const void *data)
{
    const Case *test = data;
    g_autoptr(SlipScratch) scratch = slip_scratch_new();
    g_autofree char *path = write_game(scratch, test->game);
    g_autoptr(GError) error = NULL;
    g_autoptr(SlipSource) source = slip_source_open(path, &error);
    g_autoptr(SlipDesign) design = source ? load_path(path) : NULL;

    g_assert_false(design && slip_problems_require_no_errors(design->problems, &error));
    slip_assert_contains(error->message, test->meaning);
}

static void test_unused_case(const void *data)
{
    const Case *test = data;
    g_autoptr(SlipScratch) scratch = slip_scratch_new();
    g_autofree char *path = write_game(scratch, test->game);
    g_autoptr(SlipDesign) design = load_path(path);
    g_autoptr(SlipProblems) problems = check_design(design);
    g_autoptr(GString) found = g_string_new(NULL);
    for (guint i = 0; i < problems->len; i++) {
        const SlipProblem *problem = problems->pdata[i];
        if (g_str_equal(problem->file, design->project->path))
            g_string_append_printf(found, "%d: %s", problem->line, problem->message);
    }

    if (test->meaning)
        slip_assert_contains(found->str, test->meaning);
    else
        g_assert_cmpstr(found->str, ==, "");
}

static void test_a_field_is_its_own_then_an_alias_s_then_its_class_s(void)
{
    g_autoptr(SlipDesign) design = load_game((Game){
        "{'class': 'Bat', 'is': 'drill', 'set': {'score': 7, 'damage': 2}, 'ignore': 'spee*'}",
        .classes = CLASS("Bat", "score", "1") "," CLASS("drill", "score", "9"),
        .map = OBJECTS("", OBJECT(1, "Bat", "", PROPERTY("damage", "3") PROPERTY("speed", "fast"))
                               OBJECT(2, "drill", "", "")),
    });
    g_assert_cmpuint(design->problems->len, ==, 0);
    g_assert_cmpint(slip_design_find(design, 1)->entity.stats.damage, ==, 3);
    g_assert_cmpint(slip_design_find(design, 1)->entity.stats.score, ==, 7);
    g_assert_cmpint(slip_design_find(design, 2)->entity.stats.score, ==, 9);
}

static void test_a_map_takes_what_it_does_not_say_from_the_project(void)
{
    g_autoptr(SlipDesign) design = load_game((Game){
        "{'ignore': ['Music']}",
        "'mode': 'shooter', 'ViewWidth': 20, 'ViewHeight': 15",
        .map = PROPERTIES(PROPERTY("ViewWidth", "30") PROPERTY("music", "theme 3")),
    });
    g_assert_cmpuint(design->problems->len, ==, 0);
    g_assert_cmpint(design->settings.mode, ==, SLIP_MODE_SHOOTER);
    g_assert_cmpfloat(design->settings.view_width, ==, 30);
    g_assert_cmpfloat(design->settings.view_height, ==, 15);
}

static void test_a_painted_tile_becomes_what_an_alias_says(void)
{
    g_autoptr(SlipDesign) design = load_game((Game){
        "{'layer': 'A', " SET("solid") "}, {'class': 'Plank', 'is': 'coin', 'set': {'score': 3}},"
                                       "{'tile': 0, 'is': 'Goal'}",
        .map = CELLS("name='A'", ""),
    });
    const SlipPlaced *goal = design->placed->pdata[0], *coin = design->placed->pdata[1];
    const SlipLayer *cells = slip_layer_next(design->map->root);

    g_assert_cmpuint(design->placed->len, ==, 2);
    g_assert_cmpint(goal->class_id, ==, SLIP_CLASS_GOAL);
    g_assert_cmpmem(&coin->box, sizeof coin->box, &((SlipBox){2, 0, 1, 1}), sizeof coin->box);
    g_assert_cmpint(coin->entity.stats.score, ==, 3);
    g_assert_cmpuint(slip_tile_grid_get(cells->tiles, 1, 0), ==, 2);
    g_assert_cmpuint(slip_tile_grid_get(cells->tiles, 2, 0), ==, 0);
    g_assert_cmpint(slip_cell_collision(design->map, cells, 3), ==, SLIP_COLLISION_NONE);
    g_assert_cmpuint(slip_tile_grid_get(slip_layer_next(design->owned_map->root)->tiles, 2, 0), ==,
                     3);
}

static void test_a_broken_tiled_project_is_a_warning(void)
{
    g_autoptr(SlipDesign) design = load_game((Game){.classes = "{,"});
    g_autofree char *problems = list_problems(design->problems);
    slip_assert_contains(problems, "game.tiled-project: warning: The defaults");
}

static void test_a_placed_player_has_its_object_s_fields_in_either_mode(void)
{
    for (SlipMode mode = SLIP_MODE_PLATFORMER; mode <= SLIP_MODE_SHOOTER; mode++) {
        SlipDesign *design = load_game((Game){
            .level_defaults = mode == SLIP_MODE_SHOOTER ? "'Mode': 'shooter'" : "",
            .map = OBJECTS("", OBJECT(1, "Player", AT(2, 0),
                                      PROPERTY("hitPoints", "7") PROPERTY("lives", "5"))),
        });
        g_autoptr(SlipLevel) level = slip_level_new(design, NULL);
        g_autoptr(SlipWorld) world = slip_world_new(level, NULL);
        SlipStatus status = slip_world_status(world);

        g_assert_cmpuint(slip_world_entity_count(world), ==, 1);
        g_assert_cmpstr(slip_world_entity(world, 0).type, ==,
                        mode == SLIP_MODE_SHOOTER ? "ship" : "player");
        g_assert_cmpint(status.hit_points, ==, 7);
        g_assert_cmpint(status.max_hit_points, ==, 7);
        g_assert_cmpint(status.lives, ==, 5);
    }
}

/* It crosses ground that is solid by its layer, by its class and by its tiles, and takes a gem. */
static void assert_sample_wins(const char *path)
{
    g_autoptr(SlipLevel) level = slip_level_new(load_path(path), NULL);
    g_autoptr(SlipWorld) world = slip_world_new(level, NULL);
    for (int tick = 0; tick < 150; tick++)
        slip_world_step(world, SLIP_INPUT_RIGHT);
    g_assert_cmpint(slip_world_outcome(world), ==, SLIP_OUTCOME_WON);
    g_assert_cmpint(slip_world_status(world).score, ==, 50);
}

static char *save_pack(const SlipScratch *scratch, const char *project, SlipPackContents **contents)
{
    g_autoptr(SlipSource) source = slip_source_open(project, NULL);
    *contents =
        slip_pack_gather(source->files, source->project, slip_behaviour_schemas(), NULL, NULL);
    g_autoptr(GBytes) bytes = slip_zip_write((*contents)->files, NULL);
    char *path = g_build_filename(scratch, "game.slippack", NULL);
    g_assert_true(slip_file_save(path, bytes, NULL));
    return path;
}

static void test_the_sample_of_version_2_wins_in_its_folder_and_in_a_pack(void)
{
    g_autoptr(SlipScratch) scratch = slip_scratch_new();
    g_autofree char *sample = slip_test_source_path(SAMPLE);
    g_autoptr(SlipPackContents) contents = NULL;
    g_autofree char *pack = save_pack(scratch, sample, &contents);
    g_autofree char *classes =
        slip_test_text(g_hash_table_lookup(contents->files, "cave.tiled-project"));

    assert_sample_wins(sample);
    assert_sample_wins(pack);
    g_assert_null(strstr(classes, "upload"));
}

static void test_a_pack_holds_the_files_that_aliases_and_classes_lead_to(void)
{
    g_autoptr(SlipScratch) scratch = slip_scratch_new();
    const char *const waves[] = {"outside.json", "game/maps/own.json", "game/class.json"};
    for (size_t i = 0; i < G_N_ELEMENTS(waves); i++)
        g_free(slip_scratch_write(scratch, waves[i], "{\"cells\": [[\"scout\"]]}"));
    g_autofree char *folder = g_build_filename(scratch, "game", NULL);
    g_free(write_game(
        folder,
        (Game){
            "{'layer': 'Raids', 'is': 'Wave'}, {'name': 'far', 'set': {'File': '../outside.json'}}",
            .classes = CLASS("Raid", "File", "'class.json'"),
            .map = OBJECTS("name='Raids'", OBJECT(1, "", "name='far'", "") OBJECT(2, "Raid", "", "")
                                               OBJECT(3, "", "", PROPERTY("File", "own.json"))),
        }));
    g_autoptr(SlipPackContents) contents = NULL;
    g_autofree char *pack = save_pack(scratch, folder, &contents);
    g_autoptr(SlipDesign) design = load_path(pack);

    g_assert_cmpuint(design->problems->len, ==, 0);
    for (guint32 id = 1; id <= 3; id++)
        g_assert_true(g_str_has_prefix(slip_design_find(design, id)->wave->path, pack));
}

static void test_adopted_objects_keep_their_tiles_as_their_looks(void)
{
    g_autofree char *sample = slip_test_source_path(SAMPLE);
    g_autoptr(SlipLevel) level = slip_level_new(load_path(sample), NULL);
    const SlipPlacementPlan *gem = slip_placement_plan(level, 0);

    g_assert_cmpuint(level->props.count, ==, 0);
    g_assert_cmpint(level->player.prop, !=, SLIP_NONE);
    g_assert_cmpint(gem->prop, !=, SLIP_NONE);
    g_assert_cmpfloat(slip_kit(level, gem->kit)->half.x, ==, 1);
}

static void test_a_project_is_written_as_version_2_only_when_it_must_be(void)
{
    g_autofree char *path = slip_test_source_path(SAMPLE "/slipway.json");
    g_autoptr(SlipFiles) disk = slip_files_new_disk();
    g_autoptr(SlipProject) project = slip_project_load(disk, path, NULL);
    g_autoptr(GBytes) bytes = slip_project_write(project);
    g_autofree char *text = slip_test_text(bytes), *original = slip_test_read(path);
    g_autoptr(cJSON) written = cJSON_Parse(text), expected = cJSON_Parse(original);
    g_assert_true(cJSON_Compare(written, expected, true));

    g_ptr_array_set_size(project->aliases, 0);
    g_ptr_array_set_size(project->level_defaults, 0);
    g_autoptr(GBytes) plain = slip_project_write(project);
    g_autofree char *plain_text = slip_test_text(plain);
    slip_assert_contains(plain_text, "\"version\": 1");
}

static void add_cases(const char *area, const Case *list, size_t count, GTestDataFunc test)
{
    for (size_t i = 0; i < count; i++) {
        g_autofree char *path = g_strconcat(area, "/", list[i].name, NULL);
        g_test_add_data_func(path, &list[i], test);
    }
}

static void test_a_surface_heeds_aliases_and_class_defaults(void)
{
    g_autoptr(SlipDesign) design = load_game(
        (Game){"{'class': 'Plank', 'set': {'Bounce': 3}}, {'layer': 'A', 'set': {'Conveyor': 2}},"
               "{'property': 'friction', 'ignore': true}",
               .map = CELLS("name='A' class='Thin'",
                            PROPERTY("friction", "0.2") PROPERTY("Conveyor", "5")),
               .classes = CLASS("Thin", "Breaks", "'stand'")});
    const SlipLayer *layer = slip_layer_next(design->map->root);
    SlipSurface plank =
        slip_item_surface(slip_tile_item(design->map, layer, 3), SLIP_PLAIN_SURFACE);
    SlipSurface other =
        slip_item_surface(slip_tile_item(design->map, layer, 1), SLIP_PLAIN_SURFACE);
    g_assert_cmpfloat(plank.bounce, ==, 3);
    g_assert_cmpfloat(other.bounce, ==, 0);
    g_assert_cmpfloat(other.friction, ==, 1);
    g_assert_cmpfloat(other.conveyor, ==, 5);
    g_assert_cmpint(other.breaks, ==, SLIP_BREAKS_STAND);
}

void add_alias_tests(void)
{
    add_cases("/aliases", cases, G_N_ELEMENTS(cases), test_case);
    add_cases("/aliases/wrong", wrong_cases, G_N_ELEMENTS(wrong_cases), test_wrong_case);
    add_cases("/aliases/unused", unused_cases, G_N_ELEMENTS(unused_cases), test_unused_case);
    SLIP_ADD_TEST("/aliases", a_field_is_its_own_then_an_alias_s_then_its_class_s);
    SLIP_ADD_TEST("/aliases", a_map_takes_what_it_does_not_say_from_the_project);
    SLIP_ADD_TEST("/aliases", a_painted_tile_becomes_what_an_alias_says);
    SLIP_ADD_TEST("/aliases", a_broken_tiled_project_is_a_warning);
    SLIP_ADD_TEST("/aliases", a_placed_player_has_its_object_s_fields_in_either_mode);
    SLIP_ADD_TEST("/aliases", the_sample_of_version_2_wins_in_its_folder_and_in_a_pack);
    SLIP_ADD_TEST("/aliases", a_pack_holds_the_files_that_aliases_and_classes_lead_to);
    SLIP_ADD_TEST("/aliases", adopted_objects_keep_their_tiles_as_their_looks);
    SLIP_ADD_TEST("/aliases", a_project_is_written_as_version_2_only_when_it_must_be);
    SLIP_ADD_TEST("/aliases", a_surface_heeds_aliases_and_class_defaults);
}
