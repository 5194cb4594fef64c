/* A new user's way from the example to a boat level that is drawn, played, saved and shipped. */

#include "gui/desk/desk.h"

#include "sim/sim.h"
#include "ui/widgets/tile_sheet.h"
#include "ui/window/example_game.h"

#define FLOOR_Y (SLIP_YARD_FLOOR_ROW + 0.5)
#define WATER_START 10 /* columns */
#define WATER_END 30

static void drag(SlipDesk *desk, double from_x, double from_y, double to_x, double to_y)
{
    slip_desk_drag(desk, (SlipPoint){from_x, from_y}, (SlipPoint){to_x, to_y}, SLIP_GUI_LEFT);
}

static void take_tile(SlipGid gid)
{
    GtkWidget *sheet = slip_gui_find_type(NULL, SLIP_TYPE_TILE_SHEET);
    SlipBox box;
    g_assert_true(slip_tile_sheet_tile_box(SLIP_TILE_SHEET(sheet), gid - 1, &box));
    slip_gui_click_at(sheet, slip_box_center(box).x, slip_box_center(box).y, SLIP_GUI_LEFT);
}

static const char *field_of(SlipDesk *desk, const char *class_name, guint index, const char *key)
{
    const SlipObject *object = slip_desk_object(desk, class_name, index);
    return slip_properties_find(object->properties, key)->value;
}

static SlipEntity player_of(const SlipWorld *world)
{
    SlipEntity player = {0};
    slip_world_find(world, slip_world_player(world), &player);
    return player;
}

static size_t count_entities(const SlipWorld *world, const char *type)
{
    size_t count = 0;
    for (size_t i = 0; i < slip_world_entity_count(world); i++)
        count += g_str_equal(slip_world_entity(world, i).type, type);
    return count;
}

static void test_the_example_opens_and_plays(void)
{
    g_autofree char *installed = slip_test_source_path("data/example");
    g_autofree char *copy = slip_example_game_copy(installed, NULL);
    g_autoptr(SlipDesk) desk = slip_desk_new();
    slip_gui_click_on(NULL, "Open the Example Game");
    g_assert_true(g_str_has_prefix(slip_document_path(slip_desk_document(desk)), copy));
    g_assert_true(gtk_widget_has_focus(slip_desk_canvas(desk)));
    g_assert_nonnull(slip_desk_object(desk, "BoatSpawner", 0));
    slip_gui_screenshot("example");

    slip_gui_key("F5");
    SLIP_GUI_WAIT_UNTIL(player_of(slip_desk_world(desk)).grounded);
    g_assert_cmpuint(count_entities(slip_desk_world(desk), "boat"), >, 0);
    slip_gui_key("F9");
    guint32 tick = slip_world_tick(slip_desk_world(desk));
    slip_gui_hold_key("space");
    slip_gui_key("F10");
    slip_gui_release_key("space");
    g_assert_cmpuint(slip_world_tick(slip_desk_world(desk)), ==, tick + 1);
    g_assert_cmpfloat(player_of(slip_desk_world(desk)).velocity.y, <, 0);
    slip_gui_key("Escape");
    g_assert_null(slip_desk_world(desk));

    slip_desk_move(desk, 112, 8);
    slip_gui_key("F6");
    g_assert_cmpfloat_with_epsilon(player_of(slip_desk_world(desk)).box.x, 112, 1.5);
}

static void draw_hull(SlipDesk *desk)
{
    slip_gui_key("e");
    drag(desk, WATER_START + 0.5, FLOOR_Y, WATER_END - 0.5, FLOOR_Y);
    take_tile(SLIP_YARD_FLOOR_TILE);
    drag(desk, 2.5, 3.5, 9.5, 3.5);
    slip_gui_key("r");
    drag(desk, 2.5, 3.5, 9.5, 3.5);
    slip_gui_key("ctrl+shift+j");
    g_assert_cmpfloat(slip_desk_object(desk, "ChunkBoat", 0)->width, ==, 8 * 16);
}

/* Stem to stern, the boats make a deck that can be crossed at any moment. */
static void launch_boats(SlipDesk *desk)
{
    slip_desk_take_object(desk, "boat spawner");
    slip_desk_click(desk, 14, 10);
    drag(desk, 14, 10, 2, SLIP_YARD_FLOOR_ROW + 1);
    slip_desk_set_field(desk, "Spacing", "8");
    slip_desk_set_field(desk, "Speed", "-0.5");
    g_assert_cmpstr(field_of(desk, "BoatSpawner", 0, "Speed"), ==, "-0.5");

    slip_desk_take_object(desk, "range");
    drag(desk, 0.1, 19.1, 15.9, 19.9);
    drag(desk, 16.1, 19.1, 39.9, 19.9);
    slip_gui_key("s");
    drag(desk, 28, 19.5, 26, 19.5);
    g_assert_cmpfloat(slip_desk_object(desk, "BoatLayoutRange", 1)->x, ==, 14 * 16);
    slip_gui_key("ctrl+z");
    g_assert_cmpstr(field_of(desk, "BoatLayoutRange", 0, "Layout"), ==, "Empty");
    g_assert_cmpstr(field_of(desk, "BoatLayoutRange", 1, "Layout"), ==, "Drills");

    slip_desk_take_object(desk, "goal");
    drag(desk, 36.1, 14.1, 37.9, 17.9);
}

static void undo_and_redo_everything(SlipDesk *desk)
{
    SlipDocument *document = slip_desk_document(desk);
    while (slip_document_position(document) > 0)
        slip_gui_key("ctrl+z");
    g_assert_false(slip_document_is_modified(document));
    g_assert_null(slip_desk_object(desk, "ChunkBoat", 0));
    while (slip_document_position(document) < slip_document_step_count(document))
        slip_gui_key("ctrl+y");
}

static void play_to_the_goal(SlipDesk *desk)
{
    SlipCamera camera = *slip_canvas_camera(slip_window_canvas(desk->window));
    guint position = slip_document_position(slip_desk_document(desk));
    slip_gui_key("F5");
    g_assert_cmpuint(count_entities(slip_desk_world(desk), "drill"), >, 0);
    slip_gui_hold_key("x");
    slip_gui_hold_key("Right");
    SLIP_GUI_WAIT_UNTIL(player_of(slip_desk_world(desk)).box.x > WATER_START + 2);
    slip_gui_screenshot("first-level-playing");
    SLIP_GUI_WAIT_UNTIL(slip_world_outcome(slip_desk_world(desk)) != SLIP_OUTCOME_PLAYING);
    slip_gui_release_key("Right");
    slip_gui_release_key("x");
    g_assert_cmpint(slip_world_outcome(slip_desk_world(desk)), ==, SLIP_OUTCOME_WON);

    slip_gui_key("F8");
    const SlipCamera *after = slip_canvas_camera(slip_window_canvas(desk->window));
    g_assert_true(after->zoom == camera.zoom && after->center.x == camera.center.x);
    g_assert_cmpuint(slip_document_position(slip_desk_document(desk)), ==, position);
    g_assert_true(gtk_widget_has_focus(slip_desk_canvas(desk)));
}

static void assert_tiled_opens(SlipDesk *desk, const char *wanted)
{
    g_autofree char *program = g_find_program_in_path("tiled");
    if (!program) {
        g_test_skip("Tiled is not installed");
        return;
    }
    g_autofree char *json = g_build_filename(desk->folder, "by-tiled.json", NULL);
    g_autoptr(SlipRun) tiled = slip_test_run(
        program, "--export-map", "json", slip_document_path(slip_desk_document(desk)), json, NULL);
    g_assert_cmpint(tiled->status, ==, 0);
    g_autofree char *text = slip_test_read(json);
    slip_assert_contains(text, wanted);
}

static void assert_pack_is_won(const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(SlipGame) game = slip_game_open(path, &error);
    g_assert_no_error(error);
    g_autoptr(SlipLevel) level = slip_game_load_level(game, 0, NULL);
    g_autoptr(SlipWorld) world = slip_world_new(level, NULL);
    for (int tick = 0; tick < 20 * SLIP_TICKS_PER_SECOND; tick++)
        slip_world_step(world, SLIP_INPUT_RIGHT | SLIP_INPUT_FIRE);
    g_assert_cmpint(slip_world_outcome(world), ==, SLIP_OUTCOME_WON);
}

static void test_a_boat_level_is_drawn_played_saved_and_exported(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    draw_hull(desk);
    launch_boats(desk);
    undo_and_redo_everything(desk);
    slip_gui_screenshot("first-level");
    play_to_the_goal(desk);

    slip_gui_key("ctrl+s");
    g_assert_false(slip_document_is_modified(slip_desk_document(desk)));
    assert_tiled_opens(desk, "BoatLayoutRange");

    g_autofree char *pack = g_build_filename(desk->folder, "game.slippack", NULL);
    slip_gui_key("ctrl+e");
    GtkWidget *dialog = slip_desk_await_dialog(desk);
    slip_gui_click_on(dialog, "Export…");
    slip_desk_choose_file(desk, pack);
    SLIP_GUI_WAIT_UNTIL(slip_gui_find(dialog, "Pack Exported"));
    assert_pack_is_won(pack);
}

static void test_someone_elses_level_is_made_playable(void)
{
    g_autofree char *original = slip_test_public_map("melonjs-examples/platformer/data");
    if (!original)
        return;
    g_autoptr(SlipDesk) desk = slip_desk_new();
    g_autofree char *data = slip_scratch_copy(desk->folder, "data", original);
    g_autofree char *path = g_build_filename(data, "map", "map1.tmx", NULL);
    slip_desk_open(desk, path);
    slip_gui_screenshot("public-map");
    g_assert_cmphex(slip_desk_pixel(desk, 30.5, 0.5), ==, 0xd0f4f7);

    slip_gui_click_on(NULL, "Front Layer");
    drag(desk, 20.5, 5.5, 26.5, 5.5);
    g_assert_cmpuint(slip_desk_tile(desk, "Front Layer", 23, 5), !=, 0);
    slip_gui_click(slip_gui_find_type(slip_gui_find(NULL, "details"), GTK_TYPE_DROP_DOWN));
    slip_gui_key("Down");
    slip_gui_key("Return");
    slip_desk_take_object(desk, "player start");
    slip_desk_click(desk, 23.5, 2.5);

    slip_gui_key("F5");
    SLIP_GUI_WAIT_UNTIL(player_of(slip_desk_world(desk)).grounded);
    SlipBox box = player_of(slip_desk_world(desk)).box;
    g_assert_cmpfloat_with_epsilon(box.y + box.height, 4, 0.01); /* its tiles are two cells high */
    slip_gui_screenshot("public-map-playing");
    slip_gui_key("F8");
    slip_gui_key("ctrl+s");
    assert_tiled_opens(desk, "PlayerStart");
}

int main(int argc, char **argv)
{
    slip_gui_init(&argc, &argv);
    SLIP_ADD_TEST("/first-level", the_example_opens_and_plays);
    SLIP_ADD_TEST("/first-level", a_boat_level_is_drawn_played_saved_and_exported);
    SLIP_ADD_TEST("/first-level", someone_elses_level_is_made_playable);
    return slip_gui_run();
}
