/* The states of a type in entities.json: read, inherited, written back and flattened. */
#include "suites.h"

#include "game/bounds.h"
#include "resave.h"
#include "sim/sim.h"
#include "sketch.h"

#define KRAKEN                                                                                     \
    "'kraken': {'base': 'warden', 'width': 4, 'height': 3, 'hitPoints': 30, 'states': {"           \
    "'calm': {'behaviour': {'speed': 2},"                                                          \
    "'next': [{'when': 'self.hitPoints <= 15', 'state': 'angry'}]},"                               \
    "'angry': {'behaviour': {'speed': 5, 'fireInterval': 0.5}, 'damage': 2,"                       \
    "'onEnter': 'spawn scout'},"                                                                   \
    "'spent': {'behaviour': 'none', 'ammunition': '', 'drops': []}}}"

static SlipDesign *load(const char *types, const char *objects)
{
    g_autofree char *entities = g_strdup_printf("{'types': {%s}}", types);
    return sketch_load(&(Sketch){.entities = entities, .objects = objects});
}

static const SlipEntityType *state_of(const SlipDesign *design, const char *type, const char *name)
{
    g_autofree char *problems = list_problems(design->problems);
    g_assert_cmpstr(problems, ==, "");
    const SlipEntityType *state =
        slip_entity_type_in_state(slip_entity_types_find(design->types, type), name);
    g_assert_nonnull(state->state);
    return state;
}

static double number_in(const SlipEntityType *type, const void *fields, const char *key)
{
    g_autofree char *text = slip_field_get(slip_schema_find(type->behaviour, key), fields);
    return g_ascii_strtod(text, NULL);
}

static double number_of(const SlipEntityType *type, const char *key)
{
    return number_in(type, type->behaviour_fields, key);
}

static void test_a_state_is_its_type_with_its_own_changes_alone(void)
{
    g_autoptr(SlipDesign) design = load(KRAKEN, NULL);
    const SlipEntityType *calm = state_of(design, "kraken", "CALM");
    const SlipEntityType *angry = state_of(design, "kraken", "angry");
    const SlipEntityType *spent = state_of(design, "kraken", "spent");

    g_assert_true(slip_entity_type_at_start(calm->owner) == calm);
    g_assert_cmpfloat(number_of(calm, "speed"), ==, 2);
    g_assert_cmpfloat(number_of(calm, "fireInterval"), ==, 0);
    g_assert_cmpfloat(number_of(angry, "fireInterval"), ==, 0.5);
    g_assert_cmpfloat(angry->stats.width, ==, 4);
    g_assert_cmpstr(angry->on_enter, ==, "spawn scout");
    g_assert_cmpint(spent->stats.damage, ==, 1);
    g_assert_null(spent->behaviour);
    g_assert_cmpuint(spent->drops->len, ==, 0);
    g_assert_cmpuint(angry->drops->len, ==, 1);
    g_assert_true(design->types->forms->pdata[angry->form] == angry);
}

static void test_a_type_inherits_states_and_changes_them_key_by_key(void)
{
    g_autoptr(SlipDesign) design =
        load("'young': {'base': 'kraken', 'width': 2, 'startState': 'shy', 'states': {"
             "'angry': {'behaviour': {'speed': 3}}, 'shy': {'next': [{'state': 'calm'}]}}}," KRAKEN,
             NULL);
    const SlipEntityType *angry = state_of(design, "young", "angry");

    g_assert_cmpuint(angry->owner->states->len, ==, 4);
    g_assert_cmpstr(slip_entity_type_at_start(angry->owner)->state, ==, "shy");
    g_assert_cmpfloat(angry->stats.width, ==, 2);
    g_assert_cmpfloat(number_of(angry, "speed"), ==, 3);
    g_assert_cmpfloat(number_of(angry, "fireInterval"), ==, 0.5);
    g_assert_cmpuint(state_of(design, "young", "calm")->next->len, ==, 1);
    g_assert_cmpfloat(number_of(state_of(design, "kraken", "angry"), "speed"), ==, 5);
}

static void test_a_picture_grows_with_a_box_that_would_outgrow_it(void)
{
    g_autoptr(SlipDesign) design =
        load(KRAKEN ", 'eel': {'base': 'warden', 'states': {'long': {'width': 3},"
                    "'snug': {'width': 1.25}, 'drawn': {'width': 3, 'sprite': {'width': 2}}}}",
             NULL);
    g_assert_cmpfloat(state_of(design, "kraken", "calm")->sprite.width, ==, 6);
    g_assert_cmpfloat(state_of(design, "kraken", "calm")->sprite.height, ==, 4.5);
    g_assert_cmpfloat(state_of(design, "eel", "long")->sprite.width, ==, 4.5);
    g_assert_cmpfloat(state_of(design, "eel", "snug")->sprite.width, ==, 1.5);
    g_assert_cmpfloat(state_of(design, "eel", "drawn")->sprite.width, ==, 2);
}

static void test_an_objects_fields_count_where_a_state_leaves_them(void)
{
    g_autoptr(SlipDesign) design =
        load(KRAKEN, OBJECT(7, "kraken", AT(9, 9),
                            PROPERTY("damage", "7") PROPERTY("descent", "1")
                                PROPERTY("startState", "angry")));
    const SlipEntitySetup *setup = &slip_design_find(design, 7)->entity;
    const SlipEntitySetup *angry = slip_entity_setup_at_start(setup);

    g_assert_true(angry->type == state_of(design, "kraken", "angry"));
    g_assert_cmpint(setup->states[0].stats.damage, ==, 7);
    g_assert_cmpint(angry->stats.damage, ==, 2);
    g_assert_cmpfloat(number_in(angry->type, angry->behaviour_fields, "descent"), ==, 1);
}

static void test_states_are_written_back_whole(void)
{
    g_autofree char *text = with_double_quotes("{'version': 1, 'types': {" KRAKEN "}}");
    g_autofree char *saved = resave_text("entities.json", text, NULL);
    g_autoptr(cJSON) before = cJSON_Parse(text);
    g_autoptr(cJSON) after = cJSON_Parse(saved);

    /* A behaviour that is only a name is written in its long form. */
    cJSON *kraken = cJSON_GetObjectItem(cJSON_GetObjectItem(before, "types"), "kraken");
    cJSON_ReplaceItemInObject(cJSON_GetObjectItem(cJSON_GetObjectItem(kraken, "states"), "spent"),
                              "behaviour", cJSON_Parse("{\"kind\": \"none\"}"));
    g_assert_true(cJSON_Compare(before, after, true));
}

static char *keep_path(const char *path, void *data)
{
    return g_strdup(path);
}

static void test_flattened_states_change_the_same_keys(void)
{
    g_autoptr(SlipDesign) design =
        load(KRAKEN ", 'young': {'base': 'kraken', 'states': {'angry': {'shield': 2}}}", NULL);
    g_autoptr(SlipEntityFile) flat = slip_entity_types_flatten(design->types, keep_path, NULL);
    g_autoptr(GBytes) bytes = slip_entity_file_write(flat);
    g_autofree char *text = slip_test_text(bytes);

    g_autoptr(SlipFiles) files = slip_test_files("/flat.json", text, NULL);
    g_autoptr(SlipEntityFile) file = slip_entity_file_load(files, "/flat.json", NULL);
    g_autoptr(SlipProblems) problems = slip_problems_new();
    g_autoptr(SlipEntityTypes) alone =
        slip_entity_types_new(files, file, true, slip_behaviour_schemas(), problems);
    const SlipEntityType *young = slip_entity_types_find(alone, "young");
    const SlipEntityType *angry = slip_entity_type_in_state(young, "angry");
    const SlipEntityType *spent = slip_entity_type_in_state(young, "spent");

    g_assert_cmpuint(problems->len, ==, 0);
    g_assert_cmpint(angry->stats.shield, ==, 2);
    g_assert_cmpstr(angry->on_enter, ==, "spawn scout");
    g_assert_cmpfloat(angry->sprite.width, ==, 6);
    g_assert_true(slip_state_sets(angry, "behaviour", "speed"));
    g_assert_false(slip_state_sets(angry, "behaviour", "descent"));
    g_assert_cmpuint(slip_entity_type_in_state(young, "calm")->next->len, ==, 1);
    g_assert_null(spent->behaviour);
    g_assert_cmpstr(spent->stats.ammunition, ==, "");
    g_assert_cmpuint(spent->drops->len, ==, 0);
}

static void assert_error_on_line_2(const char *keys, const char *message)
{
    g_autofree char *type = g_strdup_printf("'a': {'base': 'drill', %s}", keys);
    g_autoptr(SlipDesign) design = load(type, NULL);
    g_assert_cmpuint(design->problems->len, ==, 1);
    const SlipProblem *problem = design->problems->pdata[0];
    g_assert_cmpint(problem->severity, ==, SLIP_SEVERITY_ERROR);
    g_assert_true(g_str_has_suffix(problem->file, "entities.json"));
    g_assert_cmpint(problem->line, ==, 2);
    if (!strstr(problem->message, message))
        g_error("“%s” does not say “%s”", problem->message, message);
}

static void test_a_wrong_state_is_an_error_that_says_where_and_why(void)
{
    static const char *const cases[][2] = {
        {"'states': {'b': {\n'hitPoints': 2}}", "cannot change “hitPoints”"},
        {"'states': {'b': {\n'poolsize': 2}}", "cannot change “poolsize”"},
        {"'states': {'b': {\n'states': {}}}", "cannot change “states”"},
        {"'states': {'b': {\n'onEntre': ''}}", "Did you mean “onEnter”?"},
        {"'states': {'b': {\n'behaviour': {'sped': 1}}}", "Did you mean “speed”?"},
        {"'states': {'b': {\n'ammunition': 'scout-shoot'}}", "Did you mean “scout-shot”?"},
        {"'states': {'b': {\n'sprite': {'image': 'gone.png'}}}", "gone.png"},
        {"'states': {'b': {},\n' B': {}}", "twice"},
        {"'states': {\n' ': {}}", "needs a name"},
        {"\n'states': ['b']", "must be an object"},
        {"\n'onEnter': 'win'", "Only a state has “onEnter”"},
        {"'states': {'b': {\n'next': {'state': 'b'}}}", "must be a list"},
        {"'states': {'b': {'next': [\n{'when': 'x'}]}}", "needs a “state”"},
        {"'states': {'b': {'next': [{'state': 'b',\n'when': 'x <'}]}}", "column 4"},
        {"'states': {'calm': {'next': [{\n'state': 'clam'}]}}", "Did you mean “calm”?"},
        {"'states': {'calm': {}},\n'startState': 'clam'", "Did you mean “calm”?"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_error_on_line_2(cases[i][0], cases[i][1]);

    g_autoptr(GString) many = g_string_new("'states': {");
    for (int i = 0; i < SLIP_MAX_STATES; i++)
        g_string_append_printf(many, "'s%d': {},", i);
    g_string_append(many, "\n'more': {}}");
    assert_error_on_line_2(many->str, "limit of 100 states");
}

static void test_a_wrong_value_in_a_map_is_a_warning_and_does_nothing(void)
{
    g_autoptr(SlipDesign) design =
        load(KRAKEN, OBJECT(7, "kraken", AT(9, 9),
                            PROPERTY("shield", "oak") PROPERTY("startState", "angri")));
    const SlipEntitySetup *start = slip_entity_setup_at_start(&slip_design_find(design, 7)->entity);

    g_assert_cmpuint(slip_problems_count(design->problems, SLIP_SEVERITY_ERROR), ==, 0);
    g_assert_cmpuint(design->problems->len, ==, 2);
    g_assert_cmpstr(start->type->state, ==, "calm");
    g_assert_cmpint(start->stats.shield, ==, 0);
}

void add_type_state_tests(void)
{
    SLIP_ADD_TEST("/states", a_state_is_its_type_with_its_own_changes_alone);
    SLIP_ADD_TEST("/states", a_type_inherits_states_and_changes_them_key_by_key);
    SLIP_ADD_TEST("/states", a_picture_grows_with_a_box_that_would_outgrow_it);
    SLIP_ADD_TEST("/states", an_objects_fields_count_where_a_state_leaves_them);
    SLIP_ADD_TEST("/states", states_are_written_back_whole);
    SLIP_ADD_TEST("/states", flattened_states_change_the_same_keys);
    SLIP_ADD_TEST("/states", a_wrong_state_is_an_error_that_says_where_and_why);
    SLIP_ADD_TEST("/states", a_wrong_value_in_a_map_is_a_warning_and_does_nothing);
}
