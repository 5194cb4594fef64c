#include "pictures.h"

#include "draft.h"
#include "sim/maths.h"

static const char SURFACE_GLYPHS[SURFACE_COUNT + 1] = "|~_<>:?%";

static const char *look_up(const Picture *picture, char glyph)
{
    for (int i = 0; i < MOST_LEGEND_ENTRIES && picture->legend[i]; i++) {
        if (picture->legend[i][0] == glyph)
            return picture->legend[i] + 2;
    }
    g_error("%s has nothing for %c", picture->name, glyph);
}

static void add_cell(Draft *draft, const Picture *picture, char glyph, int x, int y)
{
    SlipBox point = {x + 0.5, y + 0.5, 0, 0};
    SlipBox box = {x, y, 1, 1};
    const char *surface = strchr(SURFACE_GLYPHS, glyph);
    if (strchr("#=^", glyph))
        fill(draft, glyph, x, y, 1, 1);
    else if (surface)
        fill_surface(draft, (Surface)(surface - SURFACE_GLYPHS), x, y, 1, 1);
    else if (glyph == '@')
        add_thing(draft, (SlipBox){point.x, point.y - 0.125, 0, 0}, "PlayerStart");
    else if (glyph == '!')
        add_thing(draft, box, "Goal");
    else if (glyph == '$')
        add_thing(draft, point, "crate");
    else if (g_ascii_isdigit(glyph) || g_ascii_islower(glyph))
        add_thing(draft, g_ascii_isdigit(glyph) ? point : box, "%s", look_up(picture, glyph));
}

static void add_capital(Draft *draft, const Picture *picture, char **rows, char glyph)
{
    SlipEdges edges = {INFINITY, INFINITY, 0, 0};
    for (int y = 0; rows[y]; y++) {
        for (int x = 0; rows[y][x]; x++) {
            if (rows[y][x] == glyph)
                edges = slip_edges_join(edges, (SlipEdges){x, y, x + 1, y + 1});
        }
    }
    if (edges.right > 0)
        add_thing(draft, slip_box_of(edges), "%s", look_up(picture, glyph));
}

SlipLevel *make_picture_level(const Picture *picture)
{
    Draft draft = draft_new(0);
    Scene scene = picture->scene;
    g_auto(GStrv) rows = g_strsplit(picture->rows, "\n", -1);
    for (int y = 0; rows[y + 1]; y++) {
        scene.width = MAX(scene.width, (int)strlen(rows[y]));
        scene.height = MAX(scene.height, y + 1);
        for (int x = 0; rows[y][x]; x++)
            add_cell(&draft, picture, rows[y][x], x, y);
    }
    for (int glyph = 'A'; glyph <= 'Z'; glyph++)
        add_capital(&draft, picture, rows, (char)glyph);

    if (scene.objects)
        place(&draft, "%s", scene.objects);
    if (scene.tiles)
        g_string_append(draft.tiles, scene.tiles);
    if (picture->types)
        add_member(&draft, draft.types, "%s", picture->types);
    if (picture->player)
        add_member(&draft, draft.player, "%s", picture->player);
    if (picture->abilities)
        add_member(&draft, draft.abilities, "%s", picture->abilities);
    return draft_finish(&draft, scene);
}
