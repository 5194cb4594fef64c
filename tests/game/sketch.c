#include "sketch.h"

#include "check/check.h"

#define WIDTH 80
#define HEIGHT 23

static const char *or_else(const char *text, const char *otherwise)
{
    return text ? text : otherwise;
}

static bool is_ground(const Sketch *sketch, int x, int y)
{
    return (y == HEIGHT - 1 || (x < 8 && y < 2) || slip_rect_contains(sketch->rock, x, y)) &&
           !slip_rect_contains(sketch->pit, x, y);
}

static bool is_water(const Sketch *sketch, int x, int y)
{
    return x == 20 && y == 0;
}

static bool is_scenery(const Sketch *sketch, int x, int y)
{
    return slip_rect_contains(sketch->scenery, x, y);
}

static void append_layer(GString *map, const Sketch *sketch, const char *name,
                         const char *collision,
                         bool (*is_filled)(const Sketch *sketch, int x, int y))
{
    g_string_append_printf(map,
                           "<layer name='%s' width='%d' height='%d'><properties>" PROPERTY(
                               "Collision", "%s") "</properties><data encoding='csv'>",
                           name, WIDTH, HEIGHT, collision);
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        g_string_append_printf(map, i == 0 ? "%d" : ",%d", is_filled(sketch, i % WIDTH, i / WIDTH));
    g_string_append(map, "</data></layer>\n");
}

static char *write_map(const Sketch *sketch, const char *objects)
{
    GString *map = g_string_new(NULL);
    g_string_append_printf(map,
                           "<map orientation='orthogonal' width='%d' height='%d' tilewidth='1' "
                           "tileheight='1'>\n<properties>%s</properties>\n"
                           "<tileset firstgid='1' name='tiles' tilewidth='1' tileheight='1'>"
                           "<image source='" SLIP_BUILTIN_FOLDER "/sprites/coin.png'/></tileset>\n",
                           WIDTH, HEIGHT, or_else(sketch->properties, ""));
    append_layer(map, sketch, "Ground", or_else(sketch->collision, "solid"), is_ground);
    append_layer(map, sketch, "Water", "hazard", is_water);
    if (!slip_rect_is_empty(sketch->scenery))
        append_layer(map, sketch, "Scenery", "none", is_scenery);
    g_string_append_printf(map, "<objectgroup name='Objects'>\n%s</objectgroup>\n%s</map>\n",
                           or_else(objects, ""), or_else(sketch->layers, ""));
    return g_string_free(map, false);
}

char *with_double_quotes(const char *json)
{
    return g_strdelimit(g_strdup(json), "'", '"');
}

SlipFiles *sketch_files(const Sketch *sketch)
{
    g_autofree char *members = with_double_quotes(or_else(sketch->project, "'title': ''"));
    g_autofree char *project =
        g_strdup_printf("{\"levels\": [\"level.tmx\"%s], \"pools\": \"pools.json\", \"entities\": "
                        "\"entities.json\", %s}",
                        sketch->other_objects ? ", \"other.tmx\"" : "", members);
    g_autofree char *map = write_map(sketch, sketch->objects);
    g_autofree char *other_map = write_map(sketch, sketch->other_objects);
    g_autofree char *layouts = g_strdup_printf("<BoatLayouts>\n%s</BoatLayouts>",
                                               or_else(sketch->layouts, LAYOUT("Empty", "")));
    g_autofree char *wave = with_double_quotes(or_else(sketch->wave, "{'cells': [['scout']]}"));
    g_autofree char *pools = with_double_quotes(or_else(sketch->pools, "{}"));
    g_autofree char *entities = with_double_quotes(or_else(sketch->entities, "{}"));

    return slip_test_files("/game/slipway.json", project, "/game/level.tmx", map, "/game/other.tmx",
                           other_map, "/game/layouts.xml", layouts, "/game/wave.json", wave,
                           "/game/pools.json", pools, "/game/entities.json", entities,
                           sketch->other_path, sketch->other_text, NULL);
}

SlipDesign *sketch_load(const Sketch *sketch)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(SlipFiles) files = sketch_files(sketch);
    g_autoptr(SlipProject) project = slip_project_load(files, "/game/slipway.json", &error);
    g_assert_no_error(error);

    SlipDesign *design =
        slip_design_load(files, project, "/game/level.tmx", slip_behaviour_schemas(), &error);
    g_assert_no_error(error);
    return design;
}

SlipProblems *check_design(SlipDesign *design)
{
    g_autoptr(SlipLevel) level = slip_level_new(slip_design_ref(design), NULL);
    return slip_check_design(design, level, NULL);
}

char *list_problems(const SlipProblems *problems)
{
    GString *list = g_string_new(NULL);
    for (guint i = 0; i < problems->len; i++) {
        const SlipProblem *problem = problems->pdata[i];
        g_autofree char *file = g_path_get_basename(problem->file);
        g_assert_cmpint(problem->line, >, 0);
        g_string_append_printf(list, "%s: %s: %s\n", file,
                               problem->severity == SLIP_SEVERITY_ERROR ? "error" : "warning",
                               problem->message);
    }
    return g_string_free(list, false);
}
