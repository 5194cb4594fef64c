#include "base/json.h"
#include "base/xml.h"
#include "support/support.h"

typedef struct {
    const char *text;
    int line;
    const char *reason;
} Fault;

static SlipJson *parse_json(const char *text, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return slip_json_parse(bytes, "a b.json", error);
}

static xmlDoc *parse_xml(const char *text, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return slip_xml_parse(bytes, "a b.xml", error);
}

static void assert_fault(const GError *error, Fault fault)
{
    g_assert_nonnull(error);
    slip_assert_contains(error->message, fault.reason);
    g_assert_cmpint(slip_error_place(error).line, ==, fault.line);
}

static char *repeated(const char *piece, int count)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < count; i++)
        g_string_append(text, piece);
    return g_string_free(text, FALSE);
}

static void test_json_values_know_their_line_and_spelling(void)
{
    g_autoptr(SlipJson) json = parse_json(
        "\xef\xbb\xbf{\"a: [\\\"\": \"x\",\r\n\"list\": [true,\r\n0.10, 4294967295]}", NULL);
    const cJSON *list = cJSON_GetObjectItem(slip_json_root(json), "list");
    g_assert_cmpint(slip_json_place(json, list).line, ==, 2);
    g_assert_cmpint(slip_json_place(json, list->child->next).line, ==, 3);
    g_assert_cmpstr(slip_json_text(list->child), ==, "true");
    g_assert_cmpstr(slip_json_text(list->child->next), ==, "0.10");
    g_assert_cmpstr(slip_json_text(list->child->next->next), ==, "4294967295");
}

static void test_json_faults_name_their_line_and_cause(void)
{
    g_autofree char *deep = repeated("[", 100000);
    const Fault faults[] = {
        {"{\n\"a\": [1,\n]}", 2, "trailing comma"},
        {"{\n\"a\": 1,5\n}", 2, "with a point"},
        {"{\n\"a\": NaN}", 2, "no “NaN”"},
        {"{}\nmore", 2, "more"},
        {"{\"a\": [1", 1, "ends too soon"},
        {"\n\"caf\xe9\"", 2, "UTF-8"},
        {"\"a\\u0000b\"", 1, "\\u0000"},
        {"", 1, "empty"},
        {deep, 1, "limit of 64"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(parse_json(faults[i].text, &error));
        assert_fault(error, faults[i]);
    }
}

static void test_json_prints_a_row_to_a_line(void)
{
    g_autoptr(SlipJson) json = parse_json("{\"a\\\"\":[[1,null],[]],\"b\":{}}", NULL);
    cJSON_AddItemToObject(slip_json_root(json), "c", slip_json_number(0.1));
    g_autoptr(GBytes) bytes = slip_json_print(slip_json_root(json));
    g_autofree char *text = slip_test_text(bytes);
    g_assert_cmpstr(text, ==,
                    "{\n"
                    "  \"a\\\"\": [\n"
                    "    [1, null],\n"
                    "    []\n"
                    "  ],\n"
                    "  \"b\": {},\n"
                    "  \"c\": 0.1\n"
                    "}\n");
}

static void test_a_made_number_is_like_a_parsed_one(void)
{
    g_autoptr(cJSON) made = slip_json_number(0.1 + 0.2);
    g_autoptr(cJSON) copy = cJSON_Duplicate(made, false);
    g_assert_cmpfloat(cJSON_GetNumberValue(copy), ==, 0.1 + 0.2);
    g_assert_cmpstr(slip_json_text(copy), ==, "0.30000000000000004");
}

static void test_xml_lines_are_exact_in_long_files(void)
{
    g_autofree char *gap = repeated("\n", 70000);
    g_autofree char *text = g_strconcat("<!DOCTYPE a SYSTEM 'a.dtd'><a>", gap, "<b/></a>", NULL);
    g_autoptr(xmlDoc) document = parse_xml(text, NULL);
    SlipPlace place = slip_xml_place(xmlFirstElementChild(xmlDocGetRootElement(document)));
    g_assert_cmpstr(place.file, ==, "a b.xml");
    g_assert_cmpint(place.line, ==, 70001);
}

static void test_xml_faults_name_their_line_and_cause(void)
{
    g_autofree char *deep = repeated("<a>", 100000);
    const Fault faults[] = {
        {"<a>\n<b></a>\n\n", 2, "mismatch"},
        {"<!DOCTYPE a [\n<!ENTITY e SYSTEM 'other.txt'>]><a>&e;</a>", 2, "entity “e”"},
        {"<!DOCTYPE a SYSTEM 'a.dtd'>\n<a b='&nbsp;'/>", 2, "nbsp"},
        {"", 1, "empty"},
        {deep, 1, "limit of 64"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(parse_xml(faults[i].text, &error));
        assert_fault(error, faults[i]);
    }
}

static void test_xml_keeps_any_name_as_text(void)
{
    const char *name = " <b> &amp; \"ö\"\t'\r\n]]> ";
    g_autoptr(GString) text = g_string_new("<a");
    slip_xml_append_attribute(text, "name", name);
    g_string_append(text, ">");
    slip_xml_append_text(text, name);
    g_string_append(text, "</a>");

    g_autoptr(xmlDoc) document = parse_xml(text->str, NULL);
    const xmlNode *root = xmlDocGetRootElement(document);
    g_assert_cmpstr(slip_xml_attribute(root, "NAME"), ==, name);
    g_assert_cmpstr((const char *)root->children->content, ==, name);
}

static void test_what_xml_cannot_hold_is_replaced_and_the_rest_is_kept(void)
{
    g_autoptr(GString) out = g_string_new(NULL);
    slip_xml_append_text(out, "\x01|\xef\xbf\xbf|\xef\xbf\xbe|\xe9|é舟🚢|\xe8\x88");
    g_assert_cmpstr(out->str, ==, "\ufffd|\ufffd|\ufffd|\ufffd|é舟🚢|\ufffd\ufffd");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    SLIP_ADD_TEST("/syntax", json_values_know_their_line_and_spelling);
    SLIP_ADD_TEST("/syntax", json_faults_name_their_line_and_cause);
    SLIP_ADD_TEST("/syntax", json_prints_a_row_to_a_line);
    SLIP_ADD_TEST("/syntax", a_made_number_is_like_a_parsed_one);
    SLIP_ADD_TEST("/syntax", xml_lines_are_exact_in_long_files);
    SLIP_ADD_TEST("/syntax", xml_faults_name_their_line_and_cause);
    SLIP_ADD_TEST("/syntax", xml_keeps_any_name_as_text);
    SLIP_ADD_TEST("/xml", what_xml_cannot_hold_is_replaced_and_the_rest_is_kept);
    return g_test_run();
}
