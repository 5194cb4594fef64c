#include "scene.h"

#include "base/text.h"
#include "map/tile_grid.h"

#define TILE 16

static const char TILESET[] =
    "<tileset firstgid='1' name='tiles' tilewidth='16' tileheight='16' tilecount='6' columns='6'>"
    "<image source='" SLIP_BUILTIN_FOLDER "/sprites/coin.png' width='96' height='16'/>"
    "<tile id='1'><properties><property name='Collision' value='one-way'/></properties></tile>"
    "<tile id='2'><properties><property name='Collision' value='slope-up'/></properties></tile>"
    "<tile id='3'><properties><property name='Collision' value='slope-down'/></properties></tile>"
    "<tile id='4'><properties><property name='Collision' value='none'/></properties></tile>"
    "<tile id='5'><objectgroup><object id='1' x='0' y='8' width='16' height='8'/></objectgroup>"
    "</tile></tileset>"
    "<tileset firstgid='7' name='large' tilewidth='32' tileheight='48' tilecount='12' columns='12'>"
    "<image source='" SLIP_BUILTIN_FOLDER
    "/sprites/explosion.png' width='384' height='48'/></tileset>";

static const char GLYPHS[] = "#^=/\\ohfcvBd";
static const SlipGid GIDS[] = {
    1,
    1,
    2,
    3,
    4,
    5,
    6,
    3 | SLIP_GID_FLIP_X,
    3 | SLIP_GID_FLIP_Y,
    6 | SLIP_GID_FLIP_Y,
    7,
    7 | SLIP_GID_FLIP_DIAGONAL,
};

static SlipPoint parse_pair(const char *text)
{
    SlipPoint pair = {0};
    g_auto(GStrv) halves = g_strsplit_set(text, ",x", 2);
    g_assert_true(slip_parse_number(halves[0], &pair.x) && slip_parse_number(halves[1], &pair.y));
    return pair;
}

static SlipGid parse_gid(const char *word)
{
    return g_ascii_isdigit(*word) ? (SlipGid)g_ascii_strtoull(word, NULL, 10)
                                  : GIDS[strchr(GLYPHS, *word) - GLYPHS];
}

/* Splits at each `separator` that is not in square brackets, and leaves out what is blank. */
static GStrv split(const char *text, char separator)
{
    g_autoptr(GStrvBuilder) parts = g_strv_builder_new();
    while (text && *text) {
        const char *end = text;
        while (*end && *end != separator)
            end = (*end == '[' ? strchr(end, ']') : end) + 1;
        g_autofree char *part = g_strstrip(g_strndup(text, end - text));
        if (*part)
            g_strv_builder_add(parts, part);
        text = *end ? end + 1 : end;
    }
    return g_strv_builder_end(parts);
}

/* Of GStrv: the words of each entry. */
static GPtrArray *parse_entries(const char *text)
{
    GPtrArray *entries = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    g_auto(GStrv) parts = split(text, ';');
    for (char **part = parts; *part; part++)
        g_ptr_array_add(entries, split(*part, ' '));
    return entries;
}

static void append_layer(GString *map, const Scene *scene, bool is_hazard)
{
    g_autofree SlipGid *cells = g_new0(SlipGid, scene->width * scene->height);
    g_autoptr(GPtrArray) entries = parse_entries(scene->tiles);
    for (guint i = 0; i < entries->len; i++) {
        char **words = entries->pdata[i];
        SlipPoint corner = parse_pair(words[1]);
        SlipPoint size = words[2] ? parse_pair(words[2]) : (SlipPoint){1, 1};
        for (int y = corner.y; (words[0][0] == '^') == is_hazard && y < corner.y + size.y; y++) {
            for (int x = corner.x; x < MIN(corner.x + size.x, scene->width); x++)
                cells[y * scene->width + x] = parse_gid(words[0]);
        }
    }
    g_string_append_printf(map,
                           "<layer id='%d' name='%s' width='%d' height='%d'><properties><property "
                           "name='Collision' value='%s'/></properties><data encoding='csv'>",
                           is_hazard ? 1 : 2, is_hazard ? "Water" : "Ground", scene->width,
                           scene->height, is_hazard ? "hazard" : "solid");
    for (int i = 0; i < scene->width * scene->height; i++)
        g_string_append_printf(map, i > 0 ? ",%u" : "%u", cells[i]);
    g_string_append(map, "</data></layer>\n");
}

static void append_properties(GString *map, char **words)
{
    g_string_append(map, "<properties>");
    for (; *words; words++) {
        g_auto(GStrv) halves = g_strsplit(*words, "=", 2);
        g_autofree char *value = *halves[1] == '['
                                     ? g_markup_escape_text(g_strdelimit(halves[1], "'", '"') + 1,
                                                            (gssize)strlen(halves[1]) - 2)
                                     : g_strdup(halves[1]);
        g_string_append_printf(map, "<property name='%s' value='%s'/>", halves[0], value);
    }
    g_string_append(map, "</properties>");
}

static void append_path(GString *map, const char *word)
{
    g_auto(GStrv) parts = g_strsplit_set(word, "=/", -1);
    g_string_append_printf(map, "<%s points='", parts[0]);
    for (char **part = parts + 1; *part; part++) {
        SlipPoint point = parse_pair(*part);
        g_string_append_printf(map, "%d,%d ", (int)(point.x * TILE), (int)(point.y * TILE));
    }
    g_string_append(map, "'/>");
}

static void append_pixels(GString *map, const char *name, double tiles)
{
    char number[SLIP_NUMBER_TEXT_SIZE];
    g_string_append_printf(map, " %s='%s'", name, slip_format_number(number, tiles * TILE));
}

static void append_object(GString *map, guint id, char **words)
{
    SlipPoint place = parse_pair(words[1]);
    g_auto(GStrv) names = g_strsplit(words[0], "@", 2);
    g_string_append_printf(map, "<object id='%u' type='%s' name='%s'", id, names[0],
                           names[1] ? names[1] : "");
    append_pixels(map, "x", place.x);
    append_pixels(map, "y", place.y);
    words += 2;
    if (*words && g_str_has_prefix(*words, "poly")) {
        g_string_append(map, ">");
        append_path(map, *words++);
    } else if (*words && g_ascii_isdigit(**words)) {
        SlipPoint size = parse_pair(*words++);
        append_pixels(map, "width", size.x);
        append_pixels(map, "height", size.y);
        g_string_append(map, ">");
    } else {
        g_string_append(map, "><point/>");
    }
    append_properties(map, words);
    g_string_append(map, "</object>\n");
}

static char *write_map(const Scene *scene)
{
    GString *map = g_string_new(NULL);
    g_string_append_printf(map,
                           "<map version='1.8' orientation='orthogonal' width='%d' height='%d' "
                           "tilewidth='16' tileheight='16'>",
                           scene->width, scene->height);
    g_auto(GStrv) settings = split(scene->settings, ' ');
    append_properties(map, settings);
    g_string_append(map, TILESET);
    g_string_append(map, scene->tilesets ? scene->tilesets : "");
    append_layer(map, scene, true);
    append_layer(map, scene, false);

    g_string_append(map, "<objectgroup id='3'>\n");
    g_autoptr(GPtrArray) objects = parse_entries(scene->objects);
    for (guint i = 0; i < objects->len; i++)
        append_object(map, i + 1, objects->pdata[i]);
    g_string_append_printf(map, "</objectgroup>%s</map>", scene->layers ? scene->layers : "");
    return g_string_free(map, FALSE);
}

static char *with_quotes(const char *text)
{
    return g_strdelimit(g_strdup(text ? text : "{}"), "'", '"');
}

SlipGame *scene_game(Scene scene)
{
    scene.width = scene.width ? scene.width : 200;
    scene.height = scene.height ? scene.height : 30;
    g_autofree char *map = write_map(&scene);
    g_autofree char *project = with_quotes(
        "{'levels': ['level.tmx'], 'entities': 'entities.json', 'pools': 'pools.json'}");
    g_autofree char *entities = with_quotes(scene.entities);
    g_autofree char *pools = with_quotes(scene.pools);
    g_autofree char *wave = with_quotes(scene.wave);
    g_autofree char *other = with_quotes(scene.other);
    g_autoptr(SlipFiles) files = slip_test_files(
        "/game/slipway.json", project, "/game/level.tmx", map, "/game/entities.json", entities,
        "/game/pools.json", pools, "/game/layouts.xml", scene.layouts ? scene.layouts : "",
        "/game/wave.json", wave, "/game/other.json", other, NULL);

    g_autoptr(GError) error = NULL;
    SlipGame *game = slip_game_open_files(files, "/game/slipway.json", &error);
    g_assert_no_error(error);
    return game;
}

static SlipLevel *load(const SlipGame *game, size_t index)
{
    g_autoptr(GError) error = NULL;
    SlipLevel *level = slip_game_load_level(game, index, &error);
    g_assert_no_error(error);
    return level;
}

SlipLevel *scene_level(Scene scene)
{
    g_autoptr(SlipGame) game = scene_game(scene);
    return load(game, 0);
}

SlipWorld *game_world(const SlipGame *game, const SlipWorldOptions *options)
{
    g_autoptr(SlipLevel) level = load(game, 0);
    return slip_world_new(level, options);
}

SlipWorld *scene_world(Scene scene)
{
    g_autoptr(SlipGame) game = scene_game(scene);
    return game_world(game, &scene.options);
}

SlipLevel *open_level(const char *relative_path, size_t index)
{
    g_autofree char *path = slip_test_source_path(relative_path);
    g_autoptr(GError) error = NULL;
    g_autoptr(SlipGame) game = slip_game_open(path, &error);
    g_assert_no_error(error);
    return load(game, index);
}
