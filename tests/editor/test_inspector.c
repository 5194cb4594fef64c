/* The inspector's rows, and what setting them does. */
#include "studio.h"

#include "core/edit/layers.h"
#include "game/classes.h"

/* A row of the inspection that the variable `name` keeps until the end of the block. */
#define INSPECT(name, studio, subject, id)                                                         \
    g_autoptr(SlipInspection) name##_inspection = slip_inspect((studio)->editor, (subject));       \
    const SlipRow *(name) = slip_inspection_find(name##_inspection, (id))

#define assert_row(studio, subject, id, expected)                                                  \
    do {                                                                                           \
        INSPECT(shown, studio, subject, id);                                                       \
        g_assert_nonnull(shown);                                                                   \
        g_assert_cmpstr(shown->value, ==, (expected));                                             \
    } while (false)

static void add_property(Studio *studio, const char *name, SlipPropertyType type)
{
    g_assert_true(
        slip_inspector_add_property(studio->editor, SLIP_SUBJECT_OBJECTS, name, type, NULL));
}

static char *refusal(Studio *studio, const char *row_id, const char *text)
{
    g_autoptr(GError) error = NULL;
    g_assert_false(
        slip_inspector_set(studio->editor, SLIP_SUBJECT_OBJECTS, row_id, text, false, &error));
    return g_strdup(error->message);
}

static void test_every_field_of_every_class_has_a_row_with_its_unit_and_help(void)
{
    g_autoptr(Studio) studio = studio_new();

    for (const SlipClass *class = slip_classes; class < slip_classes + SLIP_CLASS_COUNT; class ++) {
        place(studio, class->schema.name, 9, 9);
        for (size_t i = 0; i < class->schema.field_count; i++) {
            const SlipField *field = &class->schema.fields[i];
            g_autofree char *id = g_strconcat("field:", field->key, NULL);
            INSPECT(row, studio, SLIP_SUBJECT_OBJECTS, id);
            g_assert_cmpint(row->unit, ==, field->unit);
            g_assert_cmpstr(row->help, ==, field->help);
            g_assert_cmpstr(row_inspection->title, ==, class->schema.label);
        }
    }
}

static void test_nothing_selected_has_no_rows(void)
{
    g_autoptr(Studio) studio = studio_new();
    g_autoptr(SlipInspection) inspection = slip_inspect(studio->editor, SLIP_SUBJECT_OBJECTS);

    g_assert_cmpuint(inspection->rows->len, ==, 0);
    g_free(refusal(studio, "x", "3"));
}

static void test_a_field_takes_a_decimal_comma_and_resets_to_its_default(void)
{
    g_autoptr(Studio) studio = studio_new();
    guint32 id = place(studio, "BoatSpawner", 9, 9);
    INSPECT(before, studio, SLIP_SUBJECT_OBJECTS, "field:Speed");

    set_row(studio, "field:Speed", " -2,75 ");
    INSPECT(after, studio, SLIP_SUBJECT_OBJECTS, "field:Speed");
    g_assert_cmpstr(property_of(studio, id, "Speed"), ==, "-2.75");
    g_assert_cmpint(slip_properties_find(object_of(studio, id)->properties, "Speed")->type, ==,
                    SLIP_PROPERTY_FLOAT);
    g_assert_true(after->can_reset && !before->can_reset);
    g_assert_cmpstr(slip_document_step_label(studio->document, 1), ==, "Set Speed");

    slip_inspector_reset(studio->editor, SLIP_SUBJECT_OBJECTS, "field:Speed");
    assert_row(studio, SLIP_SUBJECT_OBJECTS, "field:Speed", before->value);
    g_assert_cmpstr(property_of(studio, id, "Speed"), ==, "");
}

static void test_a_wrong_value_is_refused_by_name_and_the_same_value_is_no_step(void)
{
    g_autoptr(Studio) studio = studio_new();

    place(studio, "Spawner", 9.5, 9.5);
    g_autofree char *not_a_number = refusal(studio, "field:Interval", "soon");
    g_autofree char *out_of_range = refusal(studio, "field:Count", "-1");
    slip_assert_contains(not_a_number, "“Interval” must be a number");
    slip_assert_contains(out_of_range, "must be from 0");
    set_row(studio, "x", "152.0");
    set_row(studio, "field:Entity", "drill");
    g_assert_cmpuint(steps_of(studio), ==, 1);
}

static void test_several_objects_show_what_they_share_and_change_in_one_step(void)
{
    g_autoptr(Studio) studio = studio_new();
    guint32 drill = place(studio, "drill", 2.5, 2.5);
    set_row(studio, "field:left", "false");
    guint32 spinner = place(studio, "spinner", 9.5, 2.5);
    slip_editor_select_all(studio->editor);

    INSPECT(left, studio, SLIP_SUBJECT_OBJECTS, "field:left");
    g_assert_true(left->mixed);
    g_assert_cmpstr(left_inspection->title, ==, "2 objects");
    g_assert_null(slip_inspection_find(left_inspection, "field:turnsAtEdges"));
    g_assert_false(slip_inspection_find(left_inspection, "visible")->mixed);

    set_row(studio, "field:score", "777");
    g_assert_cmpstr(property_of(studio, drill, "score"), ==, "777");
    g_assert_cmpstr(property_of(studio, spinner, "score"), ==, "777");
    g_assert_cmpuint(steps_of(studio), ==, 4);
}

static void test_merging_joins_only_steps_on_the_same_row_and_objects(void)
{
    g_autoptr(Studio) studio = studio_new();
    guint32 first = place(studio, "coin", 2.5, 2.5);

    place(studio, "coin", 9.5, 2.5);
    slip_inspector_set(studio->editor, SLIP_SUBJECT_OBJECTS, "x", "1", true, NULL);
    slip_inspector_set(studio->editor, SLIP_SUBJECT_OBJECTS, "x", "2", true, NULL);
    g_assert_cmpuint(steps_of(studio), ==, 3);
    select_object(studio, first);
    slip_inspector_set(studio->editor, SLIP_SUBJECT_OBJECTS, "x", "3", true, NULL);
    slip_inspector_set(studio->editor, SLIP_SUBJECT_OBJECTS, "y", "3", true, NULL);
    g_assert_cmpuint(steps_of(studio), ==, 5);
}

static void test_a_spawner_shows_the_fields_of_what_it_spawns(void)
{
    g_autoptr(Studio) studio = studio_new();

    place(studio, "Spawner", 9, 9);
    set_row(studio, "field:Entity", "spinner");
    INSPECT(entity, studio, SLIP_SUBJECT_OBJECTS, "field:Entity");
    g_assert_nonnull(slip_inspection_find(entity_inspection, "field:radius"));
    g_assert_cmpuint(entity->choices->len, >, 10);
}

static void test_a_range_offers_the_layouts_and_a_type_property_is_the_class(void)
{
    g_autoptr(Studio) studio = studio_copy("tests/cases/boats", "level.tmx");

    select_object(studio, 3);
    INSPECT(layout, studio, SLIP_SUBJECT_OBJECTS, "field:Layout");
    g_assert_cmpstr(g_array_index(layout->choices, SlipRowChoice, 1).value, ==, "Drills");

    select_object(studio, 1);
    INSPECT(class, studio, SLIP_SUBJECT_OBJECTS, "class");
    g_assert_cmpstr(class->value, ==, "ChunkBoat");
    g_assert_null(slip_inspection_find(class_inspection, "property:Type"));
    set_row(studio, "class", "Chunk");
    g_assert_cmpstr(property_of(studio, 1, "Type"), ==, "Chunk");
}

static void test_a_wrong_value_in_the_file_is_shown_with_its_problem(void)
{
    g_autoptr(Studio) studio = studio_new();
    g_autoptr(Studio) other = studio_open(
        studio, "typed.tmx",
        "<map orientation='orthogonal' width='9' height='9' tilewidth='16' tileheight='16'>"
        "<objectgroup id='1'><object id='1' type='boatspawner' x='0' y='0'><properties>"
        "<property name='speed' value='fast'/><property name='SPACING' value='12.0'/>"
        "</properties></object></objectgroup></map>");

    select_object(other, 1);
    INSPECT(speed, other, SLIP_SUBJECT_OBJECTS, "field:Speed");
    g_assert_cmpstr(speed->value, ==, "fast");
    slip_assert_contains(speed->problem, "must be a number");
    assert_row(other, SLIP_SUBJECT_OBJECTS, "field:Spacing", "12");
    set_row(other, "field:Speed", "2");
    g_assert_cmpuint(slip_properties_count(object_of(other, 1)->properties), ==, 2);
}

static void test_a_custom_property_is_added_retyped_renamed_and_removed(void)
{
    g_autoptr(Studio) studio = studio_new();
    guint32 id = place(studio, "Spawner", 9, 9);
    SlipEditor *editor = studio->editor;

    add_property(studio, " loot: a.b ", SLIP_PROPERTY_STRING);
    set_row(studio, "property:loot: a.b", "12");
    slip_inspector_retype_property(editor, SLIP_SUBJECT_OBJECTS, "property:loot: a.b",
                                   SLIP_PROPERTY_INT, NULL);
    slip_inspector_rename_property(editor, SLIP_SUBJECT_OBJECTS, "property:loot: a.b", "gold",
                                   NULL);
    g_assert_cmpstr(property_of(studio, id, "gold"), ==, "12");
    g_free(refusal(studio, "property:gold", "much"));

    static const char *const taken[] = {"GOLD", "interval", " "};
    for (size_t i = 0; i < G_N_ELEMENTS(taken); i++)
        g_assert_false(
            slip_inspector_add_property(editor, SLIP_SUBJECT_OBJECTS, taken[i], 0, NULL));
    slip_inspector_reset(editor, SLIP_SUBJECT_OBJECTS, "property:gold");
    g_assert_null(slip_properties_find(object_of(studio, id)->properties, "gold"));
}

static void test_setting_a_property_gives_it_to_those_that_lacked_it(void)
{
    g_autoptr(Studio) studio = studio_new();
    guint32 plain = place(studio, "coin", 2.5, 2.5);

    place(studio, "coin", 9.5, 2.5);
    add_property(studio, "glow", SLIP_PROPERTY_COLOR);
    slip_editor_select_all(studio->editor);
    set_row(studio, "property:glow", "FF8800");
    const SlipProperty *glow = slip_properties_find(object_of(studio, plain)->properties, "glow");
    g_assert_cmpint(glow->type, ==, SLIP_PROPERTY_COLOR);
    g_assert_true(g_str_has_prefix(glow->value, "#") && g_str_has_suffix(glow->value, "ff8800"));
    g_free(refusal(studio, "property:glow", "orange"));
}

static void test_members_of_classes_and_lists_are_rows_too(void)
{
    g_autoptr(Studio) studio = studio_new();
    guint32 id = place(studio, "coin", 2.5, 2.5);

    add_property(studio, "door", SLIP_PROPERTY_CLASS);
    slip_inspector_add_member(studio->editor, SLIP_SUBJECT_OBJECTS, "property:door", "keys",
                              SLIP_PROPERTY_LIST, NULL);
    slip_inspector_add_member(studio->editor, SLIP_SUBJECT_OBJECTS, "property.0:door", "",
                              SLIP_PROPERTY_INT, NULL);
    set_row(studio, "property.0.0:door", "7");
    save(studio);

    g_autoptr(Studio) reopened = studio_open(studio, "levels/one.tmx", NULL);
    select_object(reopened, id);
    INSPECT(item, reopened, SLIP_SUBJECT_OBJECTS, "property.0.0:door");
    g_assert_cmpstr(item->value, ==, "7");
    g_assert_cmpstr(item->label, ==, "Item 1");
    g_assert_cmpint(item->depth, ==, 2);
}

static void test_a_chosen_file_is_kept_relative_to_the_file_that_holds_it(void)
{
    g_autoptr(Studio) studio = studio_new();
    g_autofree char *sound = studio_path(studio, "art/bell.ogg");

    slip_inspector_set(studio->editor, SLIP_SUBJECT_MAP, "field:Music", sound, false, NULL);
    g_assert_cmpstr(slip_properties_find(map_of(studio)->properties, "Music")->value, ==,
                    "../art/bell.ogg");

    use_stamp(studio, "1");
    slip_inspector_add_property(studio->editor, SLIP_SUBJECT_TILES, "step", SLIP_PROPERTY_FILE,
                                NULL);
    slip_inspector_set(studio->editor, SLIP_SUBJECT_TILES, "property:step", sound, false, NULL);
    const SlipTile *tile = slip_map_tile(map_of(studio), 1).tile;
    g_assert_cmpstr(slip_properties_find(tile->properties, "step")->value, ==, "bell.ogg");
    assert_row(studio, SLIP_SUBJECT_TILES, "property:step", "../art/bell.ogg");
}

static void test_layers_and_the_map_have_their_settings(void)
{
    g_autoptr(Studio) studio = studio_new();

    assert_row(studio, SLIP_SUBJECT_LAYER, "field:Collision", "solid");
    assert_row(studio, SLIP_SUBJECT_LAYER, "tint", "");
    slip_inspector_set(studio->editor, SLIP_SUBJECT_LAYER, "parallax-x", "0,5", false, NULL);
    slip_inspector_set(studio->editor, SLIP_SUBJECT_MAP, "background", "#102030", false, NULL);
    slip_inspector_set(studio->editor, SLIP_SUBJECT_MAP, "field:Mode", "Shooter", false, NULL);
    g_assert_cmpfloat(slip_editor_layer(studio->editor)->parallax.x, ==, 0.5);
    g_assert_cmpint(map_of(studio)->background.green, ==, 0x20);
    assert_row(studio, SLIP_SUBJECT_MAP, "field:Mode", "shooter");

    slip_inspector_reset(studio->editor, SLIP_SUBJECT_MAP, "background");
    g_assert_false(map_of(studio)->background.is_set);
}

static void test_objects_on_a_locked_layer_are_only_shown(void)
{
    g_autoptr(Studio) studio = studio_new();

    place(studio, "coin", 2.5, 2.5);
    slip_edit_lock_layer(studio->document, OBJECTS, true);
    INSPECT(x, studio, SLIP_SUBJECT_OBJECTS, "x");
    g_assert_true(x->read_only);
    g_free(refusal(studio, "x", "1"));
    slip_editor_delete(studio->editor);
    assert_notice(studio, "locked");
}

void add_inspector_tests(void)
{
    SLIP_ADD_TEST("/inspector", every_field_of_every_class_has_a_row_with_its_unit_and_help);
    SLIP_ADD_TEST("/inspector", nothing_selected_has_no_rows);
    SLIP_ADD_TEST("/inspector", a_field_takes_a_decimal_comma_and_resets_to_its_default);
    SLIP_ADD_TEST("/inspector", a_wrong_value_is_refused_by_name_and_the_same_value_is_no_step);
    SLIP_ADD_TEST("/inspector", several_objects_show_what_they_share_and_change_in_one_step);
    SLIP_ADD_TEST("/inspector", merging_joins_only_steps_on_the_same_row_and_objects);
    SLIP_ADD_TEST("/inspector", a_spawner_shows_the_fields_of_what_it_spawns);
    SLIP_ADD_TEST("/inspector", a_range_offers_the_layouts_and_a_type_property_is_the_class);
    SLIP_ADD_TEST("/inspector", a_wrong_value_in_the_file_is_shown_with_its_problem);
    SLIP_ADD_TEST("/inspector", a_custom_property_is_added_retyped_renamed_and_removed);
    SLIP_ADD_TEST("/inspector", setting_a_property_gives_it_to_those_that_lacked_it);
    SLIP_ADD_TEST("/inspector", members_of_classes_and_lists_are_rows_too);
    SLIP_ADD_TEST("/inspector", a_chosen_file_is_kept_relative_to_the_file_that_holds_it);
    SLIP_ADD_TEST("/inspector", layers_and_the_map_have_their_settings);
    SLIP_ADD_TEST("/inspector", objects_on_a_locked_layer_are_only_shown);
}
