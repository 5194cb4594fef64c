/* Tilesets, their images, and Wang sets in all their forms. */

#include "samples.h"

#define SHEET(attributes, inside)                                                                  \
    TMX("<tileset firstgid='1' name='t' tilewidth='16' tileheight='16' " attributes ">"            \
        "<image source='../art/tiles.png'/>" inside "</tileset>")
#define JSON_SHEET(keys)                                                                           \
    TMJ("'tilesets':[{'firstgid':1, 'tilewidth':16, 'tileheight':16, "                             \
        "'image':'..\\/art\\/tiles.png', " keys "}]")

static void test_an_image_that_states_no_size_is_measured(void)
{
    g_autoptr(Sample) sample = sample_of(SHEET("margin='1' spacing='7'", ""));
    const SlipTileset *tileset = sample_tileset(sample, 0);

    g_assert_cmpstr(tileset->image.path, ==, "/game/art/tiles.png");
    g_assert_cmpint(tileset->image.width, ==, 64);
    g_assert_cmpint(tileset->columns, ==, 3);
    g_assert_cmpint(tileset->tile_count, ==, 3);
}

static void test_the_image_overrules_a_misstated_size_with_a_warning(void)
{
    g_autoptr(Sample) sample = sample_new();

    sample_load(sample,
                JSON_SHEET("'imagewidth':32, 'imageheight':32, 'columns':2, 'tilecount':4"));
    g_assert_cmpint(sample_tileset(sample, 0)->tile_count, ==, 8);
    assert_problem(sample, 0, SLIP_SEVERITY_WARNING, 2, "is 2, but its image has room for 4");
}

static void test_a_collection_keeps_its_order_gaps_and_parts(void)
{
    g_autoptr(Sample) sample = sample_of(
        TMX("<tileset firstgid='1' tilecount='2'>"
            "<tile id='9' x='8' width='4' height='5'><image source='../art/tiles.png'/></tile>"
            "<tile id='2'><image source='../art/tiles.png'/></tile></tileset>"));
    SlipRect part;

    sample_reload(sample, SLIP_FORMAT_JSON);

    const SlipTileset *tileset = sample_tileset(sample, 0);
    g_assert_cmpuint(((SlipTile *)tileset->tiles->pdata[0])->id, ==, 9);
    g_assert_cmpuint(slip_tileset_id_span(tileset), ==, 10);
    g_assert_nonnull(slip_tileset_picture(tileset, 9, &part));
    g_assert_cmpmem(&part, sizeof part, (&(SlipRect){8, 0, 4, 5}), sizeof part);
    g_assert_nonnull(slip_tileset_picture(tileset, 2, &part));
    g_assert_cmpint(part.width, ==, 64);
}

static void test_an_embedded_image_is_measured_and_survives_json(void)
{
    g_autoptr(Sample) sample =
        sample_of(TMX("<imagelayer><image format='gif' trans='ff00ff'><data encoding='base64'>\n"
                      "R0lGODlhBwAJAA==\n</data></image></imagelayer>"));

    sample_reload(sample, SLIP_FORMAT_JSON);
    g_assert_cmpint(sample_layer(sample, 0)->image.height, ==, 9);
    assert_saves_with(sample, SLIP_FORMAT_JSON, "'transparentcolor':'#ff00ff'");
    assert_saves_with(sample, SLIP_FORMAT_XML, "<image format='gif' trans='ff00ff' width='7'");
    assert_saves_with(sample, SLIP_FORMAT_XML, ">R0lGODlhBwAJAA==</data>");
}

static void test_formats_mix_and_are_told_by_content(void)
{
    g_autoptr(Sample) sample = sample_new();

    sample_put(sample, "/game/art/a.tsx",
               "{'name':'json', 'tilewidth':8, 'tileheight':8, 'image':'tiles.png'}");
    sample_put(sample, "/game/art/b.json", "<tileset name='xml'/>");
    sample_load(sample, TMX("<tileset firstgid='100' source='../art/b.json'/>"
                            "<tileset firstgid='1' source='..\\art\\a.tsx'/>"));
    g_assert_cmpuint(sample->problems->len, ==, 0);
    g_assert_cmpint(slip_map_tile(sample->map, 99).tileset->tile_count, ==, 32);
    g_assert_cmpstr(slip_map_tile(sample->map, 100).tileset->name, ==, "xml");
    assert_saves_with(sample, SLIP_FORMAT_XML, "firstgid='100'");
}

static void test_a_missing_tileset_or_image_is_a_problem_and_loses_nothing(void)
{
    g_autoptr(Sample) sample = sample_new();

    sample_load(sample, TMX("<tileset firstgid='1' source='gone.tsx'/>\n"
                            "<tileset firstgid='50' tilewidth='8' tileheight='8'>\n"
                            "<image source='gone.png' width='24' height='16'/></tileset>"
                            "<layer><data encoding='csv'>1,49,50,2147483703</data></layer>"));
    assert_problem(sample, 0, SLIP_SEVERITY_ERROR, 2, "“gone.tsx”");
    assert_problem(sample, 1, SLIP_SEVERITY_ERROR, 4, "“gone.png”");
    g_assert_null(sample_tileset(sample, 0));
    g_assert_cmpint(sample_tileset(sample, 1)->tile_count, ==, 6);
    assert_saves_with(sample, SLIP_FORMAT_XML, "<tileset firstgid='1' source='gone.tsx'/>");
    assert_saves_with(sample, SLIP_FORMAT_XML, "<image source='gone.png' width='24' height='16'/>");
    assert_saves_with(sample, SLIP_FORMAT_XML, "1,49,\n50,2147483703");
}

static void test_a_fault_in_a_tileset_is_listed_at_its_own_line(void)
{
    g_autoptr(Sample) sample = sample_new();

    sample_put(sample, "/game/levels/bad.tsx", "<tileset>\n\n<tile id='x'/></tileset>");
    sample_load(sample, TMX("<tileset firstgid='1' source='bad.tsx'/>"));
    assert_problem(sample, 0, SLIP_SEVERITY_ERROR, 3, "“x”");
    g_assert_cmpstr(((SlipProblem *)sample->problems->pdata[0])->file, ==, "/game/levels/bad.tsx");
}

static void assert_wang_set(const char *text, SlipWangKind kind, const char *saved_tile)
{
    g_autoptr(Sample) sample = sample_of(text);
    const SlipWangSet *set = sample_tileset(sample, 0)->wang_sets->pdata[0];

    g_assert_cmpint(set->kind, ==, kind);
    g_assert_cmpuint(set->colors->len, ==, 2);
    g_assert_cmpuint(sample_tileset(sample, 0)->tiles->len, ==, 0);
    assert_saves_with(sample, SLIP_FORMAT_XML, saved_tile);
}

static void test_terrains_become_a_corner_set(void)
{
    const char *saved = "<wangtile tileid='3' wangid='0,2,0,1,0,0,0,1'/>";

    assert_wang_set(SHEET("", "<terraintypes><terrain name='a' tile='1'/><terrain name='b'/>"
                              "</terraintypes><tile id='3' terrain='0,1,,0'/>"),
                    SLIP_WANG_CORNER, saved);
    assert_wang_set(JSON_SHEET("'terrains':[{'name':'a'}, {'name':'b'}], "
                               "'tiles':{'3':{'terrain':[0, 1, -1, 0]}}"),
                    SLIP_WANG_CORNER, saved);
}

static void test_old_wang_sets_count_edge_and_corner_colours_apart(void)
{
    assert_wang_set(SHEET("", "<wangsets><wangset><wangedgecolor/><wangcornercolor/>"
                              "<wangtile tileid='3' wangid='0x10000101'/></wangset></wangsets>"),
                    SLIP_WANG_MIXED, "wangid='1,0,1,0,0,0,0,2'");
    assert_wang_set(JSON_SHEET("'wangsets':[{'edgecolors':[], 'cornercolors':[{}, {}], "
                               "'wangtiles':[{'tileid':3, 'wangid':[0,2,0,1,0,0,0,0]}]}]"),
                    SLIP_WANG_CORNER, "wangid='0,2,0,1,0,0,0,0'");
}

static void test_a_wang_tile_must_name_colours_that_exist(void)
{
    assert_refused(SHEET("",
                         "<wangsets><wangset><wangcolor/>\n"
                         "<wangtile tileid='0' wangid='0,2,0,0,0,0,0,0'/></wangset></wangsets>"),
                   SLIP_ERROR_VALUE, 3, "colour 2");
    assert_refused(SHEET("", "<wangsets><wangset><wangtile tileid='0' wangid='0,0'/>"
                             "</wangset></wangsets>"),
                   SLIP_ERROR_VALUE, 2, "8 numbers");
}

static void test_old_json_keeps_tiles_and_their_properties_by_id(void)
{
    g_autoptr(Sample) sample =
        sample_of(JSON_SHEET("'tiles':{'10':{'animation':[{'tileid':2, 'duration':50}]}}, "
                             "'tileproperties':{'2':{'tint':'#ff102030'}}, "
                             "'tilepropertytypes':{'2':{'tint':'color'}}"));

    assert_saves_with(sample, SLIP_FORMAT_XML,
                      "  <tile id='2'>\n"
                      "   <properties>\n"
                      "    <property name='tint' type='color' value='#ff102030'/>\n"
                      "   </properties>\n"
                      "  </tile>\n"
                      "  <tile id='10'>\n"
                      "   <animation>\n"
                      "    <frame tileid='2' duration='50'/>\n");
}

static void test_a_tile_that_is_described_twice_is_joined(void)
{
    g_autoptr(Sample) sample = sample_new();

    sample_load(
        sample,
        SHEET("", "<tile id='1' type='ice' friction='1'><animation><frame tileid='2'/></animation>"
                  "</tile>\n<tile id='1' probability='2' friction='3'><animation>"
                  "<frame tileid='5'/></animation></tile>"));
    assert_problem(sample, 0, SLIP_SEVERITY_WARNING, 3, "Tile 1 is described twice");
    assert_saves_with(sample, SLIP_FORMAT_XML,
                      "<tile id='1' type='ice' friction='3' probability='2'>\n"
                      "   <animation>\n"
                      "    <frame tileid='5' duration='0'/>\n"
                      "   </animation>\n");
}

static void test_a_corner_of_a_deleted_terrain_is_left_empty(void)
{
    g_autoptr(Sample) sample = sample_new();

    sample_load(sample, SHEET("", "<terraintypes><terrain/></terraintypes>\n"
                                  "<tile id='3' terrain='0,0,1,0'/>"));
    assert_problem(sample, 0, SLIP_SEVERITY_WARNING, 3, "terrain 1");
    assert_saves_with(sample, SLIP_FORMAT_XML, "wangid='0,1,0,1,0,0,0,1'");
}

static void test_an_empty_tileset_owns_no_gid(void)
{
    g_autoptr(Sample) sample =
        sample_of(TMX("<tileset firstgid='3' name='empty'/><tileset firstgid='3' name='full'/>"
                      "<tileset firstgid='9' name='last'/>"));

    g_assert_null(slip_map_tile(sample->map, 2).link);
    g_assert_cmpstr(slip_map_tile(sample->map, 3).tileset->name, ==, "full");
    g_assert_cmpstr(slip_map_tile(sample->map, 8 | SLIP_GID_FLAGS).tileset->name, ==, "full");
    g_assert_cmpstr(slip_map_tile(sample->map, 9).tileset->name, ==, "last");
}

void add_tileset_tests(void)
{
    SLIP_ADD_TEST("/tilesets", a_tile_that_is_described_twice_is_joined);
    SLIP_ADD_TEST("/tilesets", a_corner_of_a_deleted_terrain_is_left_empty);
    SLIP_ADD_TEST("/tilesets", an_empty_tileset_owns_no_gid);
    SLIP_ADD_TEST("/tilesets", an_image_that_states_no_size_is_measured);
    SLIP_ADD_TEST("/tilesets", the_image_overrules_a_misstated_size_with_a_warning);
    SLIP_ADD_TEST("/tilesets", a_collection_keeps_its_order_gaps_and_parts);
    SLIP_ADD_TEST("/tilesets", an_embedded_image_is_measured_and_survives_json);
    SLIP_ADD_TEST("/tilesets", formats_mix_and_are_told_by_content);
    SLIP_ADD_TEST("/tilesets", a_missing_tileset_or_image_is_a_problem_and_loses_nothing);
    SLIP_ADD_TEST("/tilesets", a_fault_in_a_tileset_is_listed_at_its_own_line);
    SLIP_ADD_TEST("/tilesets", terrains_become_a_corner_set);
    SLIP_ADD_TEST("/tilesets", old_wang_sets_count_edge_and_corner_colours_apart);
    SLIP_ADD_TEST("/tilesets", a_wang_tile_must_name_colours_that_exist);
    SLIP_ADD_TEST("/tilesets", old_json_keeps_tiles_and_their_properties_by_id);
}
