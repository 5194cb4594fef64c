#include "draft.h"

#define TILE 16
#define FIRST_SURFACE_GID 100
#define FIRST_THING_ID 100

static const char *const SURFACES[SURFACE_COUNT] = {
    [SURFACE_LADDER] = "Collision: ladder",
    [SURFACE_WATER] = "Collision: water",
    [SURFACE_ICE] = "Collision: solid|Friction: 0.1",
    [SURFACE_BELT_LEFT] = "Collision: solid|Conveyor: -5",
    [SURFACE_BELT_RIGHT] = "Collision: solid|Conveyor: 5",
    [SURFACE_CRUMBLING] = "Collision: solid|Breaks: stand|BreakDelay: 0.3|Regrow: 4",
    [SURFACE_BUMPED] = "Collision: solid|Breaks: bump",
    [SURFACE_SHOT] = "Collision: solid|Breaks: shot",
};

Draft draft_new(guint32 seed)
{
    return (Draft){
        .chance = g_rand_new_with_seed(seed),
        .tiles = g_string_new(NULL),
        .objects = g_string_new(NULL),
        .things = g_string_new(NULL),
        .types = g_string_new(NULL),
        .player = g_string_new(NULL),
        .abilities = g_string_new(NULL),
        .tag = 'a',
    };
}

static void append_properties(GString *text, char **properties)
{
    g_string_append(text, "<properties>");
    for (; *properties; properties++) {
        g_auto(GStrv) halves = g_strsplit(*properties, ": ", 2);
        g_autofree char *property =
            g_markup_printf_escaped("<property name='%s' value='%s'/>", halves[0], halves[1]);
        g_string_append(text, property);
    }
    g_string_append(text, "</properties>");
}

static char *write_tileset(void)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text,
                    "<tileset firstgid='%d' name='surfaces' tilewidth='16' tileheight='16' "
                    "tilecount='24' columns='24'><image source='" SLIP_BUILTIN_FOLDER
                    "/sprites/explosion.png' width='384' height='16'/>",
                    FIRST_SURFACE_GID);
    for (Surface surface = 0; surface < SURFACE_COUNT; surface++) {
        g_auto(GStrv) properties = g_strsplit(SURFACES[surface], "|", -1);
        g_string_append_printf(text, "<tile id='%d'>", surface);
        append_properties(text, properties);
        g_string_append(text, "</tile>");
    }
    g_string_append(text, "</tileset>");
    return g_string_free(text, FALSE);
}

SlipLevel *draft_finish(Draft *draft, Scene scene)
{
    g_autofree char *tileset = write_tileset();
    g_autofree char *layer =
        g_strdup_printf("<objectgroup id='100'>%s</objectgroup>", draft->things->str);
    g_autofree char *entities =
        g_strdup_printf("{'types': {%s 'player': {%s 'behaviour': {%s 'kind': 'runner'}}}}",
                        draft->types->str, draft->player->str, draft->abilities->str);
    scene.tiles = draft->tiles->str;
    scene.objects = draft->objects->str;
    scene.tilesets = tileset;
    scene.layers = layer;
    scene.entities = entities;
    SlipLevel *level = scene_level(scene);

    GString *texts[] = {draft->tiles, draft->objects, draft->things,
                        draft->types, draft->player,  draft->abilities};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        g_string_free(texts[i], TRUE);
    g_rand_free(draft->chance);
    return level;
}

int between(Draft *draft, int low, int high)
{
    return g_rand_int_range(draft->chance, low, high + 1);
}

double map_x(const Draft *draft, double x, double width)
{
    return draft->is_mirrored ? draft->origin - x - width : draft->origin + x;
}

void fill(Draft *draft, char glyph, int x, int y, int width, int height)
{
    g_string_append_printf(draft->tiles, "%c %d,%d %dx%d; ", glyph, (int)map_x(draft, x, width), y,
                           width, height);
}

void fill_surface(Draft *draft, Surface surface, int x, int y, int width, int height)
{
    g_string_append_printf(draft->tiles, "%d %d,%d %dx%d; ", FIRST_SURFACE_GID + surface,
                           (int)map_x(draft, x, width), y, width, height);
}

/* An object breaks whole, so what crumbles is always tiles. */
void add_surface(Draft *draft, Surface surface, int x, int y, int width, int height)
{
    if (surface == SURFACE_CRUMBLING || between(draft, 0, 2) > 0) {
        fill_surface(draft, surface, x, y, width, height);
        return;
    }
    fill(draft, 'o', x, y, width, height);
    add_thing(draft, (SlipBox){x, y, width, height}, "-|%s", SURFACES[surface]);
}

void add_floor(Draft *draft, int width)
{
    fill(draft, '#', draft->x, draft->y, width, 2);
    draft->x += width;
}

int place(Draft *draft, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(draft->objects, format, arguments);
    va_end(arguments);
    g_string_append(draft->objects, "; ");
    return ++draft->object_count;
}

int add_thing(Draft *draft, SlipBox box, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    g_auto(GStrv) parts = g_strsplit(g_strdelimit(text, "$", draft->tag), "|", -1);
    g_auto(GStrv) title = g_strsplit(parts[0], " ", 2);
    int id = FIRST_THING_ID + draft->thing_count++;
    g_string_append_printf(
        draft->things, "<object id='%d' type='%s' name='%s' x='%d' y='%d' width='%d' height='%d'>",
        id, g_str_equal(title[0], "-") ? "" : title[0], title[1] ? title[1] : "",
        (int)(TILE * map_x(draft, box.x, box.width)), (int)(TILE * box.y), (int)(TILE * box.width),
        (int)(TILE * box.height));
    append_properties(draft->things, parts + 1);
    g_string_append(draft->things, box.width > 0 ? "</object>\n" : "<point/></object>\n");
    return id;
}

void add_member(Draft *draft, GString *object, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_string_append_printf(object, "%s, ", g_strdelimit(text, "$", draft->tag));
}
