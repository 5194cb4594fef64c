#include "gui/panels/fixture.h"

#define TILE_SIDE 16
#define TILES_A_SIDE 4

#define EMPTY_ROW "0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0"
#define NINE_EMPTY_ROWS                                                                            \
    EMPTY_ROW "," EMPTY_ROW "," EMPTY_ROW "," EMPTY_ROW "," EMPTY_ROW "," EMPTY_ROW "," EMPTY_ROW  \
              "," EMPTY_ROW "," EMPTY_ROW ","

static const char level[] =
    "<map version='1.8' orientation='orthogonal' width='20' height='10' tilewidth='16'"
    "     tileheight='16' nextlayerid='4' nextobjectid='6'>"
    " <tileset firstgid='1' source='../art/tiles.tsx'/>"
    " <layer id='1' name='Sky' width='20' height='10'>"
    "  <data encoding='csv'>" NINE_EMPTY_ROWS EMPTY_ROW "</data>"
    " </layer>"
    " <layer id='2' name='Ground' width='20' height='10'>"
    "  <properties><property name='Collision' value='solid'/></properties>"
    "  <data encoding='csv'>" NINE_EMPTY_ROWS "1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1</data>"
    " </layer>"
    " <objectgroup id='3' name='Things'>"
    "  <object id='1' type='PlayerStart' x='24' y='120'><point/></object>"
    "  <object id='2' type='Goal' x='288' y='112' width='16' height='32'/>"
    "  <object id='3' name='Fast' type='Spawner' x='96' y='48'><properties>"
    "   <property name='Entity' value='coin'/><property name='Interval' type='float' value='1'/>"
    "   <property name='Count' type='int' value='2'/>"
    "  </properties><point/></object>"
    "  <object id='4' name='Slow' type='Spawner' x='192' y='48'><properties>"
    "   <property name='Entity' value='coin'/><property name='Interval' type='float' value='4'/>"
    "   <property name='Count' type='int' value='2'/>"
    "  </properties><point/></object>"
    "  <object id='5' type='Trigger' x='128' y='112' width='32' height='32'><properties>"
    "   <property name='Target' type='object' value='4'/>"
    "  </properties></object>"
    " </objectgroup>"
    "</map>";

static const char tileset[] =
    "<tileset name='Colours' tilewidth='16' tileheight='16' tilecount='16' columns='4'>"
    " <image source='tiles.png' width='64' height='64'/>"
    "</tileset>";

guint32 slip_fixture_tile_color(guint32 id)
{
    return (0x30 + 0x40 * (id % TILES_A_SIDE)) << 16 | (0x30 + 0x40 * (id / TILES_A_SIDE)) << 8 |
           0x60;
}

static void write_picture(const char *path)
{
    int side = TILE_SIDE * TILES_A_SIDE;
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, side, side);
    guint32 *pixels = (guint32 *)cairo_image_surface_get_data(surface);
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++)
            pixels[y * side + x] =
                slip_fixture_tile_color(y / TILE_SIDE * TILES_A_SIDE + x / TILE_SIDE);
    }
    cairo_surface_mark_dirty(surface);
    g_assert_cmpint(cairo_surface_write_to_png(surface, path), ==, CAIRO_STATUS_SUCCESS);
    cairo_surface_destroy(surface);
}

static void write_project(SlipFixture *fixture)
{
    g_free(slip_scratch_write(fixture->folder, "slipway.json",
                              "{\"levels\": [\"levels/one.tmx\", \"levels/two.tmx\"]}"));
    g_free(slip_scratch_write(fixture->folder, "levels/one.tmx", level));
    g_free(slip_scratch_write(fixture->folder, "levels/two.tmx", level));
    g_free(slip_scratch_write(fixture->folder, "art/tiles.tsx", tileset));
    g_autofree char *picture = slip_fixture_path(fixture, "art/tiles.png");
    write_picture(picture);
}

static void run(const void *test)
{
    g_autoptr(SlipDesk) desk = slip_desk_new();
    SlipFixture fixture = {desk, desk->folder, GTK_WIDGET(desk->window),
                           slip_window_context(desk->window)};
    write_project(&fixture);
    slip_desk_open(desk, desk->folder);
    ((SlipFixtureTest)test)(&fixture);
}

void slip_fixture_add(const char *path, SlipFixtureTest test)
{
    g_test_add_data_func(path, (const void *)test, run);
}

const SlipMap *slip_fixture_map(SlipFixture *fixture)
{
    return slip_context_map(fixture->context);
}

char *slip_fixture_path(SlipFixture *fixture, const char *relative)
{
    return g_build_filename(fixture->folder, relative, NULL);
}

const char *slip_fixture_property(SlipFixture *fixture, guint32 object_id, const char *name)
{
    const SlipObject *object =
        slip_document_object(slip_desk_document(fixture->desk), object_id, NULL);
    const SlipProperty *property = slip_properties_find(object->properties, name);
    return property ? property->value : NULL;
}

void slip_fixture_select(SlipFixture *fixture, guint32 id, ...)
{
    g_autoptr(GArray) ids = g_array_new(false, false, sizeof(guint32));
    va_list rest;
    va_start(rest, id);
    for (; id != 0; id = va_arg(rest, guint32))
        g_array_append_val(ids, id);
    va_end(rest);
    slip_editor_set_tool(slip_desk_editor(fixture->desk), SLIP_TOOL_SELECT_OBJECTS);
    slip_editor_select_objects(slip_desk_editor(fixture->desk), (guint32 *)ids->data, ids->len);
    slip_gui_settle();
}
