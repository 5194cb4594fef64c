/* Makes docs/reference.md from the field tables, and fails when the page is out of date. */
#include "suites.h"

#include "base/text.h"
#include "game/keywords.h"
#include "generated.h"
#include "sim/sim.h"
#include "sketch.h"

static void append_keywords(GString *page, const SlipChoice *choices)
{
    for (const SlipChoice *choice = choices; choice->keyword; choice++)
        g_string_append_printf(page, choice == choices ? "`%s`" : ", `%s`", choice->keyword);
}

static void append_values(GString *page, const SlipField *field)
{
    static const char *const kinds[] = {
        [SLIP_FIELD_BOOL] = "true or false",
        [SLIP_FIELD_INTEGER] = "whole number",
        [SLIP_FIELD_NUMBER] = "number",
        [SLIP_FIELD_OBJECT] = "object",
        [SLIP_FIELD_TEXT] = "text",
        [SLIP_FIELD_FILE] = "file",
        [SLIP_FIELD_ENTITY_TYPE] = "entity type",
        [SLIP_FIELD_LAYOUT] = "layout",
        [SLIP_FIELD_CONDITION] = "condition",
        [SLIP_FIELD_ACTIONS] = "actions",
        [SLIP_FIELD_EXPRESSION] = "expression",
        [SLIP_FIELD_TAG] = "tag",
    };
    if (field->kind == SLIP_FIELD_CHOICE) {
        append_keywords(page, field->choices);
        return;
    }

    char min[SLIP_NUMBER_TEXT_SIZE];
    char max[SLIP_NUMBER_TEXT_SIZE];
    g_string_append(page, kinds[field->kind]);
    if (field->min != 0 || field->max != 0)
        g_string_append_printf(page, ", %s to %s", slip_format_number(min, field->min),
                               slip_format_number(max, field->max));
    if (field->unit != SLIP_UNIT_NONE)
        g_string_append_printf(page, " %s", slip_unit_label(field->unit));
}

static void append_schema(GString *page, const char *heading, const SlipSchema *schema)
{
    g_string_append_printf(page, "\n### %s\n\n%s.\n", heading, schema->help);
    if (schema->field_count > 0)
        g_string_append(page, "\n| Key | Value | Default | Meaning |\n|---|---|---|---|\n");

    for (size_t i = 0; i < schema->field_count; i++) {
        const SlipField *field = &schema->fields[i];
        g_autofree char *preset = slip_field_normalize(field, NULL, SLIP_NOWHERE, NULL);
        g_string_append_printf(page, "| `%s` | ", field->key);
        append_values(page, field);
        g_string_append_printf(page, " | %s | %s |\n",
                               field->kind == SLIP_FIELD_OBJECT ? "" : preset, field->help);
    }
}

static void append_named(GString *page, const SlipSchema *schema)
{
    g_autofree char *heading = g_strdup_printf("`%s`", schema->name);
    append_schema(page, heading, schema);
}

static void append_map(GString *page)
{
    g_string_append(page, "\n## Map properties\n");
    append_schema(page, "The map", &slip_level_schema);
    append_schema(page, "A tile, a shape, a layer or a group", &slip_collision_schema);
    append_schema(page, "Any object or layer", &slip_presence_schema);
    g_string_append(page, "\n## Object classes\n");
    for (size_t i = 0; i < SLIP_CLASS_COUNT; i++)
        append_named(page, &slip_classes[i].schema);
}

static void append_files(GString *page)
{
    g_string_append(page, "\n## Projects, layouts and pools\n");
    append_schema(page, "slipway.json", &slip_project_schema);
    g_string_append(
        page,
        "\n`levelDefaults` holds any of the map’s properties, for maps that do not have them.\n"
        "`starts` gives a level’s path the player’s place, as `[x, y]` in tiles.\n");
    append_schema(page, "Each of `aliases`", &slip_alias_schema);
    g_string_append(page,
                    "\n`set` holds the properties that it gives, and `ignore` names those that "
                    "Slipway must not read.\nSee [Bring your own game](your-game.md).\n");
    append_schema(page, "`<Layout>`", &slip_layout_schema);
    append_schema(page, "`<Entity>`", &slip_rider_schema);
    append_schema(page, "A pool", &slip_pool_schema);

    g_string_append(page, "\n## Waves\n");
    append_schema(page, "`spacing`, as `[x, y]`", &slip_wave_spacing_schema);
    append_named(page, &slip_wave_fire_schema);
    append_named(page, &slip_wave_dive_schema);
    g_string_append(page, "\n## Wave motions\n");
    for (size_t i = 0; i < SLIP_MOTION_COUNT; i++)
        append_named(page, &slip_motion_schemas[i]);
}

static void append_entity_types(GString *page)
{
    g_string_append(page, "\n## Entity types\n");
    append_schema(page, "A type", &slip_stats_schema);
    append_named(page, &slip_sprite_schema);
    append_schema(page, "Each of `animations`", &slip_animation_schema);
    g_string_append(page, "\nThe poses are ");
    append_keywords(page, slip_pose_choices);
    g_string_append(page, ".\n\n### `sounds`\n\nA file for any of ");
    append_keywords(page, slip_event_choices);
    g_string_append(page, ".\n");
    append_schema(page, "Each of `drops`", &slip_drop_schema);
    append_schema(page, "Each of `states`", &slip_state_schema);
    append_schema(page, "Each of a state's `next`", &slip_state_rule_schema);
    append_schema(page, "Each of the `fields` under `behaviours`", &slip_declared_field_schema);

    g_string_append(page, "\n## Behaviours\n");
    for (SlipBehaviourSchemas behaviour = slip_behaviour_schemas(); *behaviour; behaviour++)
        append_named(page, *behaviour);
}

static void append_built_in_types(GString *page)
{
    g_autoptr(SlipDesign) design = sketch_load(&(Sketch){0});
    g_string_append(page, "\n## Built-in types\n\n"
                          "[data/builtin/entities.json](../data/builtin/entities.json) has all "
                          "their values.\n\n"
                          "| Type | Category | Behaviour | Pool size |\n|---|---|---|---|\n");
    for (guint i = 0; i < design->types->types->len; i++) {
        const SlipEntityType *type = design->types->types->pdata[i];
        g_string_append_printf(page, "| `%s` | %s | %s | %d |\n", type->name,
                               slip_category_choice(type->stats.category)->keyword,
                               type->behaviour ? type->behaviour->name : "", type->stats.pool_size);
    }
}

static void test_the_reference_is_current(void)
{
    g_autoptr(GString) page = g_string_new(
        "# Reference\n\n"
        "Every field that a designer can set. [formats.md](formats.md) shows where they go.\n\n"
        "This page is made from the field tables in the code. To renew it, run\n"
        "`" UPDATE_COMMAND "`, where BUILD is your build folder.\n");
    append_map(page);
    append_files(page);
    append_entity_types(page);
    append_built_in_types(page);

    assert_current("docs/reference.md", page->str);
}

void add_reference_tests(void)
{
    SLIP_ADD_TEST("/generated", the_reference_is_current);
}
