/* Objects, their ids, and templates. */

#include "samples.h"

#define OBJECTS(inside) TMX("<objectgroup>" inside "</objectgroup>")

static void test_coordinates_keep_every_digit(void)
{
    g_autoptr(Sample) sample =
        sample_of(OBJECTS("<object id='1' x='-12345.678901' y='1e-06'>"
                          "<polyline points='0.1,2  1234567.25,-3e2 '/></object>"));

    sample_reload(sample, SLIP_FORMAT_JSON);
    assert_saves_with(sample, SLIP_FORMAT_XML, "x='-12345.678901' y='1e-06'");
    assert_saves_with(sample, SLIP_FORMAT_XML, "points='0.1,2 1234567.25,-300'");
}

static void test_class_is_read_and_written_as_type(void)
{
    g_autoptr(Sample) sample =
        sample_of("<map version='1.9' width='1' height='1' tilewidth='1' tileheight='1'>"
                  "<objectgroup><object id='1' class='Door'/></objectgroup></map>");

    assert_saves_with(sample, SLIP_FORMAT_XML, "<object id='1' type='Door' x='0' y='0'/>");
    assert_saves_with(sample, SLIP_FORMAT_XML, "<map version='1.10'");
}

static void test_text_has_tileds_defaults_and_keeps_its_white_space(void)
{
    g_autoptr(Sample) sample = sample_of(OBJECTS("<object id='1'><text> a\n b </text></object>"));
    const SlipText *text = sample_object(sample, 1)->text;

    g_assert_cmpstr(text->text, ==, " a\n b ");
    g_assert_cmpint(text->pixel_size, ==, 16);
    g_assert_true(text->kerning);
    assert_saves_with(sample, SLIP_FORMAT_XML, "<text> a\n b </text>");
}

static void test_missing_ids_come_after_the_highest(void)
{
    g_autoptr(Sample) sample = sample_of(
        "<map width='1' height='1' tilewidth='1' tileheight='1' nextobjectid='2' nextlayerid='9'>"
        "<objectgroup><object name='old'/><object id='5'/></objectgroup></map>");

    g_assert_cmpstr(sample_object(sample, 6)->name, ==, "old");
    g_assert_cmpuint(sample->map->next_object_id, ==, 7);
    g_assert_cmpuint(sample_layer(sample, 0)->id, ==, 9);
}

static void test_an_id_used_twice_is_unique_in_the_model_and_unchanged_in_the_file(void)
{
    g_autoptr(Sample) sample = sample_new();

    sample_load(sample, OBJECTS("<object id='5' name='a'/>\n<object id='5' name='b'/>"));
    assert_problem(sample, 0, SLIP_SEVERITY_WARNING, 3, "id 5");
    g_assert_cmpstr(sample_object(sample, 5)->name, ==, "a");
    assert_saves_with(sample, SLIP_FORMAT_XML, "<object id='5' name='b'");
    assert_saves_with(sample, SLIP_FORMAT_XML, "nextobjectid='6'");

    sample_object(sample, SLIP_FIRST_STAND_IN_ID)->id = sample->map->next_object_id++;
    assert_saves_with(sample, SLIP_FORMAT_XML, "<object id='6' name='b'");
}

static Sample *sample_with_template(const char *map)
{
    Sample *sample = sample_new();

    sample_put(
        sample, "/game/art/tiles.tsx",
        "<tileset name='art' tilewidth='16' tileheight='16'><image source='tiles.png'/></tileset>");
    sample_put(sample, "/game/art/crate.tx",
               "<template><tileset firstgid='10' source='tiles.tsx'/>"
               "<object name='crate' type='Box' gid='12' width='16' height='16' rotation='45'>"
               "<properties><property name='hp' value='3'/><property name='loot' value='coin'/>"
               "</properties></object></template>");
    sample_load(sample, map);
    return sample;
}

static void test_an_instance_overrides_only_what_it_gives(void)
{
    g_autoptr(Sample) sample = sample_with_template(
        OBJECTS("<object id='1' template='../art/crate.tx' name='' rotation='0' x='5' y='6'>"
                "<properties><property name='hp' value='9'/></properties></object>"));

    for (SlipFormat format = SLIP_FORMAT_XML; format <= SLIP_FORMAT_JSON; format++) {
        const SlipMap *map = sample_reload(sample, format);
        const SlipObject *object = sample_object(sample, 1);

        g_assert_cmpstr(object->name, ==, "crate");
        g_assert_cmpfloat(object->width, ==, 16);
        g_assert_cmpfloat(object->rotation, ==, 0);
        g_assert_cmpstr(slip_map_object_property(map, object, "hp", NULL)->value, ==, "9");
        g_assert_cmpstr(slip_map_object_property(map, object, "loot", NULL)->value, ==, "coin");
    }
    assert_saves_with(sample, SLIP_FORMAT_XML,
                      "<object id='1' template='../art/crate.tx' x='5' y='6' rotation='0'>");
}

static void test_an_override_that_equals_the_template_stays_one(void)
{
    g_autoptr(Sample) sample =
        sample_with_template(OBJECTS("<object id='1' template='../art/crate.tx' type='Box'/>"));

    assert_saves_with(sample, SLIP_FORMAT_XML, "crate.tx' type='Box' x='0' y='0'/>");
}

static void test_an_edited_instance_saves_the_change(void)
{
    g_autoptr(Sample) sample =
        sample_with_template(OBJECTS("<object id='1' template='../art/crate.tx'/>"));

    sample_object(sample, 1)->width = 40;
    assert_saves_with(sample, SLIP_FORMAT_XML, "x='0' y='0' width='40' height='16'/>");
}

static void test_a_gid_belongs_to_the_file_that_holds_it(void)
{
    g_autoptr(Sample) sample = sample_with_template(
        TMX("<tileset firstgid='1' source='../art/tiles.tsx'/><objectgroup>"
            "<object id='1' template='../art/crate.tx'/>"
            "<object id='2' template='../art/crate.tx' gid='2147483652'/></objectgroup>"));
    SlipTileRef inherited = slip_map_object_tile(sample->map, sample_object(sample, 1));
    SlipTileRef own = slip_map_object_tile(sample->map, sample_object(sample, 2));

    g_assert_cmpuint(inherited.id, ==, 2);
    g_assert_cmpuint(own.id, ==, 3);
    g_assert_cmphex(own.flips, ==, SLIP_GID_FLIP_X);
    g_assert_true(own.tileset == inherited.tileset);
}

static void test_a_template_survives_json(void)
{
    g_autoptr(Sample) sample = sample_with_template(TMX(""));
    const char *path = "/game/art/crate.tx", *other = "/game/crate.tj";
    g_autoptr(SlipTemplate) xml = slip_template_load(sample->files, path, NULL, NULL);

    g_hash_table_insert(sample->contents, g_strdup(other),
                        slip_template_write(xml, other, SLIP_FORMAT_JSON));

    g_autoptr(SlipTemplate) json = slip_template_load(sample->files, other, NULL, NULL);
    g_autoptr(GBytes) before = slip_template_write(xml, path, SLIP_FORMAT_XML);
    g_autoptr(GBytes) after = slip_template_write(json, path, SLIP_FORMAT_XML);
    g_assert_cmpstr(json->link.source, ==, "art/tiles.tsx");
    g_assert_cmpuint(json->object->gid, ==, 12);
    g_assert_true(g_bytes_equal(before, after));
}

static void test_a_missing_template_is_a_problem_and_loses_nothing(void)
{
    g_autoptr(Sample) sample = sample_new();

    sample_load(sample, OBJECTS("<object id='1' template='gone.tx' x='1' y='2' rotation='0'/>"));
    assert_problem(sample, 0, SLIP_SEVERITY_ERROR, 2, "“gone.tx”");
    sample_reload(sample, SLIP_FORMAT_JSON);
    assert_saves_with(sample, SLIP_FORMAT_XML,
                      "<object id='1' template='gone.tx' x='1' y='2' rotation='0'/>");
}

static void test_files_that_name_each_other_load_once(void)
{
    g_autoptr(Sample) sample = sample_new();

    sample_put(sample, "/game/levels/loop.tx",
               "<template><tileset firstgid='1' source='loop.tsx'/>"
               "<object name='loop' template='loop.tx'/></template>");
    sample_put(sample, "/game/levels/loop.tsx",
               "<tileset><tile id='0'><objectgroup><object template='loop.tx'/></objectgroup>"
               "</tile></tileset>");
    sample_load(sample, TMX("<tileset firstgid='1' source='loop.tsx'/>"
                            "<objectgroup><object id='1' template='loop.tx'/></objectgroup>"));
    g_assert_cmpstr(sample_object(sample, 1)->name, ==, "loop");
}

void add_object_tests(void)
{
    SLIP_ADD_TEST("/objects", coordinates_keep_every_digit);
    SLIP_ADD_TEST("/objects", class_is_read_and_written_as_type);
    SLIP_ADD_TEST("/objects", text_has_tileds_defaults_and_keeps_its_white_space);
    SLIP_ADD_TEST("/objects", missing_ids_come_after_the_highest);
    SLIP_ADD_TEST("/objects", an_id_used_twice_is_unique_in_the_model_and_unchanged_in_the_file);
    SLIP_ADD_TEST("/objects", an_instance_overrides_only_what_it_gives);
    SLIP_ADD_TEST("/objects", an_override_that_equals_the_template_stays_one);
    SLIP_ADD_TEST("/objects", an_edited_instance_saves_the_change);
    SLIP_ADD_TEST("/objects", a_gid_belongs_to_the_file_that_holds_it);
    SLIP_ADD_TEST("/objects", a_template_survives_json);
    SLIP_ADD_TEST("/objects", a_missing_template_is_a_problem_and_loses_nothing);
    SLIP_ADD_TEST("/objects", files_that_name_each_other_load_once);
}
