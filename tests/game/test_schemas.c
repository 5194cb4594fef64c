/* Makes data/schemas from the field tables, and fails when a file there is out of date. */
#include "suites.h"

#include "game/bounds.h"
#include "game/keywords.h"
#include "generated.h"
#include "json_schema.h"
#include "sim/replay/overrides_file.h"
#include "sim/sim.h"
#include "sketch.h"

static cJSON *describe_alias(void)
{
    cJSON *alias = schema_of_record(&slip_alias_schema);
    schema_add(alias, "value",
               schema_literal("{'type': ['string', 'number', 'boolean'], "
                              "'description': 'The value that the property must have'}"));
    schema_add(alias, "set",
               schema_of_names(schema_literal("{'type': ['string', 'number', 'boolean']}")));
    schema_add(
        alias, "ignore",
        schema_literal("{'type': ['string', 'array', 'boolean'], 'items': {'type': 'string'}}"));
    return alias;
}

static cJSON *describe_project(void)
{
    cJSON *file = schema_of_file("A Slipway project, or a pack’s manifest", &slip_project_schema);
    schema_add(
        file, "levels",
        schema_of_list(schema_literal("{'type': 'string', 'minLength': 1}"), SLIP_MAX_NAMES));
    schema_add(file, "version",
               schema_literal("{'type': 'integer', 'minimum': 1, 'maximum': " G_STRINGIFY(
                   SLIP_PROJECT_VERSION) "}"));
    schema_add(file, "levelDefaults", schema_of_record(&slip_level_schema));
    schema_add(file, "aliases", schema_of_list(describe_alias(), SLIP_MAX_ALIASES));
    schema_add(
        file, "starts",
        schema_of_names(schema_literal(
            "{'type': 'array', 'minItems': 2, 'maxItems': 2, 'items': {'type': 'number'}}")));
    schema_add(file, "variables", schema_of_names(schema_of_record(&slip_variable_schema)));
    schema_add(file, "rulesVersion", schema_literal("{'type': 'integer', 'minimum': 1}"));
    schema_require(file, "levels");
    return file;
}

static cJSON *describe_pools(void)
{
    cJSON *file = schema_of_file("Slipway pool sizes", NULL);
    for (SlipPoolOwner owner = 0; owner < SLIP_POOL_OWNER_COUNT; owner++)
        schema_add(file, slip_pool_section(owner),
                   schema_of_names(schema_of_record(&slip_pool_schema)));
    return file;
}

/* Waves */

static cJSON *describe_pair(void)
{
    cJSON *pair = schema_literal("{'type': 'array', 'minItems': 2, 'maxItems': 2}");
    SlipField field = slip_wave_spacing_schema.fields[0];
    field.help = field.preset = NULL;
    cJSON_AddItemToObject(pair, "items", schema_of_field(&field));
    return pair;
}

/* A record whose "kind" is the name of its table. */
static cJSON *describe_kind(const SlipSchema *table)
{
    cJSON *record = schema_of_record(table);
    cJSON *kind = cJSON_CreateObject();
    cJSON_AddStringToObject(kind, "const", table->name);
    schema_add(record, "kind", kind);
    schema_require(record, "kind");
    return record;
}

static cJSON *describe_wave(void)
{
    cJSON *file = schema_of_file("A Slipway wave", NULL);
    cJSON *row =
        schema_of_list(schema_literal("{'type': ['string', 'null']}"), SLIP_WAVE_MAX_COLUMNS);
    schema_add(file, "cells", schema_of_list(row, SLIP_WAVE_MAX_ROWS));
    schema_add(file, "spacing", describe_pair());

    cJSON *motion = schema_literal("{'oneOf': []}");
    for (size_t i = 0; i < SLIP_MOTION_COUNT; i++)
        cJSON_AddItemToArray(motion->child, describe_kind(&slip_motion_schemas[i]));
    schema_add(file, "motion", motion);

    cJSON *dive = schema_of_record(&slip_wave_dive_schema);
    schema_add(dive, "path", schema_of_list(describe_pair(), SLIP_WAVE_MAX_DIVE_POINTS));
    schema_add(file, "fire", schema_of_record(&slip_wave_fire_schema));
    schema_add(file, "dive", dive);
    schema_require(file, "cells");
    return file;
}

/* Entity types */

/* Only a built-in kind that is named here has known fields: another may be inherited, or declared
 * by the game. */
static cJSON *describe_behaviour(void)
{
    cJSON *behaviour = schema_literal("{'type': ['object', 'string']}");
    cJSON *rules = cJSON_AddArrayToObject(behaviour, "allOf");
    for (SlipBehaviourSchemas table = slip_behaviour_schemas(); *table; table++) {
        g_autofree char *condition = g_strdup_printf(
            "{'if': {'type': 'object', 'required': ['kind'], 'properties': {'kind': {'const': "
            "'%s'}}}}",
            (*table)->name);
        cJSON *rule = schema_literal(condition);
        cJSON_AddItemToObject(rule, "then", describe_kind(*table));
        cJSON_AddItemToArray(rules, rule);
    }
    return behaviour;
}

static cJSON *describe_animation(void)
{
    cJSON *animation = schema_of_record(&slip_animation_schema);
    schema_add(animation, "frames",
               schema_of_list(schema_literal("{'type': 'integer', 'minimum': 0}"), SLIP_MAX_NAMES));
    return animation;
}

/* The keys that a type and a state both have. */
static cJSON *describe_form(void)
{
    cJSON *animations = schema_of_record(NULL);
    for (const SlipChoice *pose = slip_pose_choices; pose->keyword; pose++)
        schema_add(animations, pose->keyword,
                   schema_literal("{'$ref': '#/definitions/animation'}"));
    cJSON *sounds = schema_of_record(NULL);
    for (const SlipChoice *event = slip_event_choices; event->keyword; event++)
        schema_add(sounds, event->keyword, schema_literal("{'type': 'string'}"));

    cJSON *type = schema_of_record(&slip_stats_schema);
    schema_add(type, "sprite", schema_of_record(&slip_sprite_schema));
    schema_add(type, "animations", animations);
    schema_add(type, "sounds", sounds);
    schema_add(type, "drops", schema_of_list(schema_of_record(&slip_drop_schema), SLIP_MAX_NAMES));
    schema_add(type, "behaviour", schema_literal("{'$ref': '#/definitions/behaviour'}"));
    return type;
}

static cJSON *describe_state(void)
{
    cJSON *state = describe_form();
    for (size_t i = 0; i < slip_stats_schema.field_count; i++) {
        const char *key = slip_stats_schema.fields[i].key;
        if (!slip_state_can_set(key))
            cJSON_DeleteItemFromObject(cJSON_GetObjectItem(state, "properties"), key);
    }
    for (size_t i = 0; i < slip_state_schema.field_count; i++)
        schema_add(state, slip_state_schema.fields[i].key,
                   schema_of_field(&slip_state_schema.fields[i]));

    cJSON *rule = schema_of_record(&slip_state_rule_schema);
    schema_require(rule, "state");
    schema_add(state, "next", schema_of_list(rule, SLIP_MAX_STATE_RULES));
    return state;
}

static cJSON *describe_type(void)
{
    cJSON *type = describe_form();
    schema_add(type, "base", schema_literal("{'type': 'string'}"));
    schema_add(type, "states", schema_of_names(describe_state()));
    return type;
}

static cJSON *describe_entities(void)
{
    cJSON *field = schema_of_record(&slip_declared_field_schema);
    schema_add(field, "default", schema_literal("{'type': ['string', 'number', 'boolean']}"));
    schema_require(field, "key");
    cJSON *declared = schema_of_record(NULL);
    schema_add(declared, "fields", schema_of_list(field, SLIP_MAX_DECLARED_FIELDS));

    cJSON *file = schema_of_file("Slipway entity types", NULL);
    schema_add(file, "types", schema_of_names(describe_type()));
    schema_add(file, "behaviours", schema_of_names(declared));
    cJSON *definitions = cJSON_AddObjectToObject(file, "definitions");
    cJSON_AddItemToObject(definitions, "animation", describe_animation());
    cJSON_AddItemToObject(definitions, "behaviour", describe_behaviour());
    return file;
}

/* Replays */

static cJSON *describe_replay(void)
{
    const char *hash = "{'type': 'string', 'pattern': '^[0-9a-f]{16}$'}";
    const SlipField button = {.kind = SLIP_FIELD_CHOICE, .choices = slip_button_choices};
    cJSON *stretch = schema_literal("{'type': 'array', 'minItems': 1, 'items': [{'type': "
                                    "'integer', 'minimum': 1, 'description': 'Ticks'}]}");
    cJSON_AddItemToObject(stretch, "additionalItems", schema_of_field(&button));

    cJSON *file = schema_of_file("A Slipway replay", &slip_replay_schema);
    schema_add(file, slip_replay_overrun_field.key, schema_of_field(&slip_replay_overrun_field));
    schema_add(file, "level", schema_literal(hash));
    schema_add(file, "seed", schema_literal("{'type': 'string', 'pattern': '^[0-9]+$'}"));
    schema_add(file, "options", schema_of_record(&slip_replay_options_schema));
    schema_add(file, "entry", schema_literal("{'type': 'string'}"));
    schema_add(file, "variables",
               schema_literal(
                   "{'type': 'object', 'additionalProperties': {'type': ['number', 'boolean']}}"));
    schema_add(file, "inputs", schema_of_list(stretch, SLIP_REPLAY_MAX_STEPS));
    schema_add(file, "overrides",
               schema_of_list(schema_of_record(&slip_override_schema), SLIP_REPLAY_MAX_OVERRIDES));
    schema_add(file, "hashes", schema_of_list(schema_literal(hash), SLIP_REPLAY_MAX_STEPS + 1));
    schema_add(file, "finalHash", schema_literal(hash));
    schema_require(file, "inputs");
    return file;
}

#define SAMPLES "tests/game/samples/version-1/"

static const struct {
    const char *path;
    cJSON *(*describe)(void);
    const char *sample;
    const char *slip[2]; /* a change that makes the sample wrong */
} schemas[] = {
    {"data/schemas/project.schema.json",
     describe_project,
     SAMPLES "slipway.json",
     {"title", "titel"}},
    {"data/schemas/pools.schema.json", describe_pools, SAMPLES "pools.json", {"10", "-10"}},
    {"data/schemas/wave.schema.json", describe_wave, SAMPLES "wave.json", {"march", "sway"}},
    {"data/schemas/entities.schema.json",
     describe_entities,
     SAMPLES "entities.json",
     {"walk", "wlak"}},
    {"data/schemas/entities.schema.json",
     describe_entities,
     "data/builtin/entities.json",
     {"speed", "sped"}},
    {"data/schemas/replay.schema.json",
     describe_replay,
     "tests/game/samples/version-1.slipreplay",
     {"right", "east"}},
};

static void test_the_json_schemas_are_current(void)
{
    for (size_t i = 0; i < G_N_ELEMENTS(schemas); i++) {
        g_autoptr(cJSON) schema = schemas[i].describe();
        g_autoptr(GBytes) bytes = slip_json_print(schema);
        g_autofree char *text = slip_test_text(bytes);
        assert_current(schemas[i].path, text);
    }
}

static void test_a_validator_accepts_the_samples_and_finds_their_slips(void)
{
    g_autofree char *validator = g_find_program_in_path("jsonschema");
    if (!validator) {
        g_test_skip("jsonschema is not installed");
        return;
    }

    g_autoptr(SlipScratch) scratch = slip_scratch_new();
    for (size_t i = 0; i < G_N_ELEMENTS(schemas); i++) {
        g_autofree char *schema = slip_test_source_path(schemas[i].path);
        g_autofree char *sample = slip_test_source_path(schemas[i].sample);
        g_autofree char *text = slip_test_read(sample);
        g_autoptr(GString) changed = g_string_new(text);
        g_string_replace(changed, schemas[i].slip[0], schemas[i].slip[1], 0);
        g_autofree char *wrong = slip_scratch_write(scratch, "wrong.json", changed->str);

        /* Valid files are named on one stream, and those with errors on the other. */
        g_autoptr(SlipRun) run =
            slip_test_run(validator, "--output=pretty", "-i", sample, "-i", wrong, schema, NULL);
        slip_assert_contains(run->out, sample);
        slip_assert_contains(run->err, wrong);
    }
}

void add_schema_tests(void)
{
    SLIP_ADD_TEST("/generated", the_json_schemas_are_current);
    SLIP_ADD_TEST("/generated", a_validator_accepts_the_samples_and_finds_their_slips);
}
