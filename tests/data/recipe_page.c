#include "recipe_page.h"

#include "check/check.h"
#include "sim/level/source.h"

#define TILE 16

static GStrv read_sections(void)
{
    g_autofree char *path = slip_test_source_path("docs/recipes.md");
    g_autofree char *page = NULL;
    g_assert_true(g_file_get_contents(path, &page, NULL, NULL));
    return g_strsplit(strstr(page, "\n## ") + strlen("\n## "), "\n## ", -1);
}

GStrv recipe_titles(void)
{
    GStrv sections = read_sections();
    for (char **section = sections; *section; section++)
        *strchr(*section, '\n') = '\0';
    return sections;
}

static GMatchInfo *match(const char *pattern, const char *text)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE | G_REGEX_DOTALL, 0, NULL);
    GMatchInfo *found = NULL;
    g_regex_match(regex, text, 0, &found);
    return found;
}

static int pixels(const GMatchInfo *place, int group)
{
    g_autofree char *text = g_match_info_fetch(place, group);
    return text ? (int)(g_ascii_strtod(text, NULL) * TILE) : 0;
}

static void append_properties(GString *layer, const char *cell)
{
    g_string_append(layer, "<properties>");
    g_autoptr(GMatchInfo) pair = match("`(\\w+)`: `([^`]*)`", cell);
    for (; g_match_info_matches(pair); g_match_info_next(pair, NULL)) {
        g_autofree char *key = g_match_info_fetch(pair, 1);
        g_autofree char *value = g_match_info_fetch(pair, 2);
        g_autofree char *property =
            g_markup_printf_escaped("<property name='%s' value='%s'/>", key, value);
        g_string_append(layer, property);
    }
    g_string_append(layer, "</properties>");
}

/* One row of a table, in each of the places that it is given. */
static void append_objects(GString *layer, const GMatchInfo *row, const char *places, int *id)
{
    g_autofree char *name = g_match_info_fetch(row, 1);
    g_autofree char *class_name = g_match_info_fetch(row, 2);
    g_autofree char *properties = g_match_info_fetch(row, 3);
    g_autofree char *pattern =
        g_strconcat("\\b", name, " ([\\d.]+),([\\d.]+)(?: ([\\d.]+)x([\\d.]+))?", NULL);
    g_autoptr(GMatchInfo) place = match(pattern, places);
    g_assert_true(g_match_info_matches(place));
    for (; g_match_info_matches(place); g_match_info_next(place, NULL)) {
        g_string_append_printf(
            layer, "<object id='%d' name='%s' type='%s' x='%d' y='%d' width='%d' height='%d'>",
            (*id)++, name, class_name, pixels(place, 1), pixels(place, 2), pixels(place, 3),
            pixels(place, 4));
        append_properties(layer, properties);
        g_string_append(layer, pixels(place, 3) == 0 ? "<point/></object>" : "</object>");
    }
}

SlipWorld *recipe_world(const char *title, Scene scene, const char *places)
{
    g_auto(GStrv) sections = read_sections();
    char **section = sections;
    while (!g_str_has_prefix(*section, title))
        section++;

    int id = 100;
    g_autoptr(GString) layer = g_string_new("<objectgroup id='100'>");
    g_autoptr(GMatchInfo) row =
        match("^\\| (?!Name )(\\w+) \\| (?:`(\\w+)`)?[^|]*\\|([^|]*)\\|$", *section);
    for (; g_match_info_matches(row); g_match_info_next(row, NULL))
        append_objects(layer, row, places, &id);
    scene.layers = g_string_append(layer, "</objectgroup>")->str;

    g_autoptr(GMatchInfo) json = match("```json(.*)```", *section);
    g_autofree char *entities = g_match_info_matches(json)
                                    ? g_match_info_expand_references(json, "{'types': {\\1}}", NULL)
                                    : NULL;
    scene.entities = entities;

    g_autoptr(SlipLevel) level = scene_level(scene);
    g_autoptr(SlipProblems) problems = slip_check_design(slip_level_design(level), level, NULL);
    if (problems->len > 0)
        g_error("%s: %s", title, ((SlipProblem *)problems->pdata[0])->message);
    return slip_world_new(level, NULL);
}
