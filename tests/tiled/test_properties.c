/* Custom properties. */

#include "samples.h"

#define PROPERTIES(inside) TMX("<properties>" inside "</properties>")

static const SlipProperty *property_of(const Sample *sample, const char *name)
{
    const SlipProperty *property = slip_properties_find(sample->map->properties, name);

    g_assert_nonnull(property);
    return property;
}

static void test_text_with_line_breaks_keeps_its_white_space(void)
{
    g_autoptr(Sample) sample =
        sample_of(PROPERTIES("<property name='poem'> a\n\n  b &amp; <![CDATA[<c>]]></property>"
                             "<property name='blank'>\n</property>"));

    sample_reload(sample, SLIP_FORMAT_XML);
    g_assert_cmpstr(property_of(sample, "poem")->value, ==, " a\n\n  b & <c>");
    g_assert_cmpstr(property_of(sample, "blank")->value, ==, "\n");
}

static void test_order_repeats_and_big_numbers_are_kept(void)
{
    g_autoptr(Sample) sample =
        sample_of(PROPERTIES("<property name='z' type='int' value='9007199254740993'/>"
                             "<property name='a' type='color' value=''/>"
                             "<property name='z' type='float' value='0.10000000000000001'/>"));

    sample_reload(sample, SLIP_FORMAT_JSON);
    assert_saves_with(sample, SLIP_FORMAT_XML,
                      "  <property name='z' type='int' value='9007199254740993'/>\n"
                      "  <property name='a' type='color' value=''/>\n"
                      "  <property name='z' type='float' value='0.10000000000000001'/>\n");
}

static void test_loose_values_are_made_clean(void)
{
    g_autoptr(Sample) sample =
        sample_of(TMJ("'properties':[{'name':'a', 'type':'INT', 'value':'3.0'},"
                      "{'name':'b', 'type':'bool', 'value':'TRUE'},"
                      "{'name':'c', 'type':'float', 'value':' +.5'}]"));

    g_assert_cmpstr(property_of(sample, "a")->value, ==, "3");
    g_assert_cmpstr(property_of(sample, "b")->value, ==, "true");
    g_assert_cmpstr(property_of(sample, "c")->value, ==, "0.5");
}

static void test_a_wrong_value_or_type_gets_a_warning_and_is_kept(void)
{
    g_autoptr(Sample) sample = sample_new();

    sample_load(sample, PROPERTIES("<property name='a' type='float' value='1,5'/>\n"
                                   "<property name='b' type='flaot' value='2'/>"));
    assert_problem(sample, 0, SLIP_SEVERITY_WARNING, 2, "“1,5”");
    assert_problem(sample, 1, SLIP_SEVERITY_WARNING, 3, "Did you mean “float”?");
    assert_saves_with(sample, SLIP_FORMAT_XML, "<property name='b' type='flaot' value='2'/>");
    assert_saves_with(sample, SLIP_FORMAT_JSON, "'value':'1,5'");

    sample_load(sample, TMJ("'properties':[{'name':'b', 'type':'vector', 'value':{'x':1}}]"));
    assert_saves_with(sample, SLIP_FORMAT_JSON, "'type':'vector'");
    assert_saves_with(sample, SLIP_FORMAT_JSON, "'x':1");
}

static void test_json_members_are_typed_by_their_look(void)
{
    g_autoptr(Sample) sample =
        sample_of(TMJ("'properties':[{'name':'c', 'type':'class', 'propertytype':'C', 'value':"
                      "{'b':true, 'f':1.5, 'i':2, 'in':{'s':'7'}}}]"));
    g_autofree char *json = sample_save(sample, SLIP_FORMAT_JSON);

    g_assert_null(strstr(json, "membertypes"));
    assert_saves_with(sample, SLIP_FORMAT_XML,
                      "    <property name='b' type='bool' value='true'/>\n"
                      "    <property name='f' type='float' value='1.5'/>\n"
                      "    <property name='i' type='int' value='2'/>\n"
                      "    <property name='in' type='class'>\n"
                      "     <properties>\n"
                      "      <property name='s' value='7'/>\n");
}

static void test_json_before_1_2_has_values_beside_types(void)
{
    g_autoptr(Sample) sample = sample_of(TMJ("'properties':{'g':2, 'G':'x', 'music':'a.ogg'}, "
                                             "'propertytypes':{'g':'float', 'music':'file'}"));

    g_assert_cmpint(property_of(sample, "g")->type, ==, SLIP_PROPERTY_FLOAT);
    g_assert_cmpint(property_of(sample, "G")->type, ==, SLIP_PROPERTY_STRING);
    g_assert_cmpint(property_of(sample, "music")->type, ==, SLIP_PROPERTY_FILE);
    g_assert_null(sample->map->extras);
}

void add_property_tests(void)
{
    SLIP_ADD_TEST("/properties", text_with_line_breaks_keeps_its_white_space);
    SLIP_ADD_TEST("/properties", order_repeats_and_big_numbers_are_kept);
    SLIP_ADD_TEST("/properties", loose_values_are_made_clean);
    SLIP_ADD_TEST("/properties", a_wrong_value_or_type_gets_a_warning_and_is_kept);
    SLIP_ADD_TEST("/properties", json_members_are_typed_by_their_look);
    SLIP_ADD_TEST("/properties", json_before_1_2_has_values_beside_types);
}
