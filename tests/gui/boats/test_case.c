/* Builds tests/cases/boats from an empty level, by pointer and keys alone, and runs it. */
#include "gui/boats/dock.h"

#include "sim/sim.h"

#include <math.h>

#define COLUMNS 160
#define ROWS 30

static void append_layer(GString *xml, int id, const char *name, const char *collision)
{
    g_string_append_printf(xml,
                           "<layer id='%d' name='%s' width='%d' height='%d'><properties>"
                           "<property name='Collision' value='%s'/></properties>"
                           "<data encoding='csv'>0",
                           id, name, COLUMNS, ROWS, collision);
    for (int cell = 1; cell < COLUMNS * ROWS; cell++)
        g_string_append(xml, ",0");
    g_string_append(xml, "</data></layer>");
}

static SlipDesk *open_empty_level(void)
{
    g_autofree char *tiles = slip_test_source_path("tests/cases/boats/tiles.png");
    g_autoptr(GString) xml = g_string_new(NULL);
    g_autofree char *head = g_markup_printf_escaped(
        "<map orientation='orthogonal' width='%d' height='%d' tilewidth='16' tileheight='16' "
        "nextlayerid='4' nextobjectid='1'><tileset firstgid='1' name='tiles' tilewidth='16' "
        "tileheight='16' tilecount='3' columns='3'><image source='%s' width='48' height='16'/>"
        "</tileset>",
        COLUMNS, ROWS, tiles);
    g_string_append(xml, head);
    append_layer(xml, 1, "Water", "hazard");
    append_layer(xml, 2, "Ground", "solid");
    g_string_append(xml, "<objectgroup id='3' name='Objects'/></map>");

    SlipDesk *desk = slip_desk_new();
    g_autofree char *path = slip_scratch_write(desk->folder, "level.tmx", xml->str);
    slip_desk_open(desk, path);
    return desk;
}

static void fill(SlipDesk *desk, const char *layer, guint32 tile, SlipRect cells)
{
    slip_gui_click_on(slip_fixture_panel("SlipLayersPanel"), layer);
    slip_fixture_drag_tiles(NULL, tile, tile);
    slip_desk_run_command(desk, "filled rectangle");
    drag_tiles(desk, cells.x + 0.5, cells.y + 0.5, cells.x + cells.width - 0.5,
               cells.y + cells.height - 0.5);
}

static void draw_level(SlipDesk *desk)
{
    fill(desk, "Water", 2, (SlipRect){30, 27, 120, 3});
    fill(desk, "Ground", 0, (SlipRect){0, 23, 30, 7});
    drag_tiles(desk, 150.5, 23.5, 159.5, 29.5);
    fill(desk, "Ground", 1, (SlipRect){2, 1, 12, 3});
    drag_tiles(desk, 8.5, 0.5, 11.5, 0.5);
    slip_gui_key("r");
    drag_tiles(desk, 2.5, 0.5, 13.5, 3.5);
    slip_gui_key("ctrl+shift+j");

    slip_desk_take_object(desk, "player start");
    slip_desk_click(desk, 22.5, 22.5);
    slip_desk_take_object(desk, "goal");
    drag_tiles(desk, 155, 20, 157, 23);
}

static void launch_boats(SlipDesk *desk, GtkWidget *page)
{
    slip_gui_click_on(page, "Place a Boat Spawner");
    slip_desk_click(desk, 44, 27);
    g_assert_cmpfloat(spawner_of(desk)->fields.boat_spawner.spacing, ==, 16);
    drag_knob(desk, handles_of(desk).spacing, round(2 * tile_size(desk)));
    g_assert_cmpfloat(spawner_of(desk)->fields.boat_spawner.spacing, ==, 18);

    drag_knob(desk, handles_of(desk).speed, 60);
    g_assert_cmpfloat(spawner_of(desk)->fields.boat_spawner.speed, ==, 1);
    drag_knob(desk, handles_of(desk).speed, -60);
    g_assert_cmpfloat(spawner_of(desk)->fields.boat_spawner.speed, ==, -1.5);
}

static void crew_boats(SlipDesk *desk, GtkWidget *page)
{
    /* A first spawner comes with a layout of drills, which would spoil the exercise. */
    slip_gui_click(slip_fixture_list_row(page, "Drills"));
    slip_gui_click_on(page, "Delete Layout");
    slip_gui_click_on(page, "Add Range");
    assert_text(ranges_text(desk), "0-160 Empty");

    slip_gui_click_on(slip_panel_bar(page), "Add Layout");
    slip_fixture_answer("Crew");
    slip_gui_click_on(page, "Add Range");
    drag_from_palette("drill", 2, -4.2);
    drag_from_palette("drill", 9, -4.2);
    slip_gui_key("x");
    assert_text(riders_text(desk, "Crew"), "drill 2,-3.5; drill 9,-4.5 left=false");

    slip_gui_click_on(page, "Rename Layout");
    slip_fixture_answer("Drills");
    drag_tiles(desk, 80, 29, 50, 29);
    assert_text(ranges_text(desk), "0-50 Empty, 50-160 Drills");
}

/* As "44 Empty, 62 Drills", with each rider's centre after its boat when `with_riders`. */
static char *run_pinned(SlipLevel *level, double view_x, int seconds, bool with_riders)
{
    SlipWorldOptions options = {.pin_view = true, .view = {view_x, 7.5}};
    g_autoptr(SlipWorld) world = slip_world_new(level, &options);
    for (int tick = 0; tick < seconds * SLIP_TICKS_PER_SECOND; tick++)
        slip_world_step(world, 0);

    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < slip_world_entity_count(world); i++) {
        SlipEntity entity = slip_world_entity(world, i);
        SlipPoint center = slip_box_center(entity.box);
        if (entity.layout)
            g_string_append_printf(text, "%s%g %s", text->len ? ", " : "", entity.box.x,
                                   entity.layout);
        else if (with_riders && entity.parent.id)
            g_string_append_printf(text, " (%g, %g) %s", center.x, center.y,
                                   entity.left ? "left" : "right");
    }
    return g_string_free(text, false);
}

static void test_the_boats_case_is_rebuilt_through_the_editors(void)
{
    g_autoptr(SlipDesk) desk = open_empty_level();
    draw_level(desk);
    GtkWidget *page = open_page("alt+1", "SlipLayoutsPanel");
    slip_gui_screenshot("boats-none");
    launch_boats(desk, page);
    crew_boats(desk, page);
    slip_gui_screenshot("boats-case");
    slip_gui_key("ctrl+s");
    g_assert_false(slip_document_is_modified(slip_desk_document(desk)));

    g_autoptr(GError) error = NULL;
    g_autoptr(SlipGame) game = slip_game_open(slip_document_path(slip_desk_document(desk)), &error);
    g_assert_no_error(error);
    g_autoptr(SlipLevel) level = slip_game_load_level(game, 0, &error);
    g_assert_no_error(error);
    assert_text(run_pinned(level, 30, 0, true),
                "44 Empty, 62 Drills (64, 23.5) left (71, 22.5) right");
    assert_text(run_pinned(level, 30, 10, false), "29 Empty, 47 Drills, 65 Drills");
    assert_text(run_pinned(level, 2, 20, true), "14 Empty, 32 Empty");
    assert_text(run_pinned(level, 30, 3600, false), "26 Drills, 44 Drills, 62 Drills");
}

void add_case_tests(void)
{
    SLIP_ADD_TEST("/case", the_boats_case_is_rebuilt_through_the_editors);
}
