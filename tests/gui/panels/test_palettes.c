/* The panels that say what to paint or place: tiles, terrains and objects. */
#include "gui/panels/fixture.h"

#include "core/edit/tilesets.h"
#include "ui/widgets/tile_sheet.h"

static SlipGid cell_at(SlipFixture *fixture, int x, int y)
{
    return slip_tile_grid_get(slip_editor_layer(slip_desk_editor(fixture->desk))->tiles, x, y);
}

static void test_the_sheet_shows_each_tile_in_its_place(SlipFixture *fixture)
{
    GtkWidget *sheet = slip_fixture_panel("SlipTileSheet");
    for (guint32 id = 5; id < 12; id++) {
        SlipBox box;
        g_assert_true(slip_tile_sheet_tile_box(SLIP_TILE_SHEET(sheet), id, &box));
        g_assert_cmphex(slip_gui_pixel(sheet, box.x + box.width / 2, box.y + box.height / 2), ==,
                        slip_fixture_tile_color(id));
    }
}

static void test_a_dragged_block_of_tiles_is_flipped_and_painted(SlipFixture *fixture)
{
    slip_fixture_drag_tiles(fixture->window, 4, 6);
    slip_gui_key("x");
    slip_desk_click(fixture->desk, 10.5, 5.5);
    g_assert_cmphex(cell_at(fixture, 9, 5), ==, 7 | SLIP_GID_FLIP_X);
    g_assert_cmphex(cell_at(fixture, 11, 5), ==, 5 | SLIP_GID_FLIP_X);
}

static void test_tiles_are_picked_from_the_keyboard(SlipFixture *fixture)
{
    slip_fixture_aim_at_tile(fixture->window, 0, 0.5, 0.5);
    gtk_widget_grab_focus(slip_fixture_panel("SlipTileSheet"));
    slip_gui_key("Down");
    slip_gui_key("shift+Right");
    const SlipStamp *stamp = slip_desk_state(fixture->desk)->stamp;
    g_assert_cmpmem(stamp->cells, stamp->width * stamp->height * sizeof(SlipGid),
                    ((SlipGid[]){5, 6}), 2 * sizeof(SlipGid));
}

static void test_a_level_with_no_tileset_offers_to_add_one(SlipFixture *fixture)
{
    GtkWidget *panel = slip_fixture_panel("SlipTilesetPanel");
    slip_fixture_choose(slip_gui_find(panel, "Tileset Menu"), "Remove Tileset");
    g_assert_cmpuint(slip_fixture_map(fixture)->tilesets->len, ==, 0);

    g_autofree char *tileset = slip_fixture_path(fixture, "art/tiles.tsx");
    slip_gui_click_on(panel, "Add Tileset…");
    slip_desk_choose_file(fixture->desk, tileset);
    SLIP_GUI_WAIT_UNTIL(slip_gui_find(panel, "Colours"));
    g_assert_nonnull(slip_desk_state(fixture->desk)->stamp);
}

static void test_a_terrain_card_arms_the_terrain_brush(SlipFixture *fixture)
{
    SlipDocument *document = slip_desk_document(fixture->desk);
    slip_gui_click_on(fixture->window, "Terrain");
    GtkWidget *panel = slip_fixture_panel("SlipTerrainPanel");
    g_assert_nonnull(slip_gui_find(panel, "No Terrains"));

    slip_edit_add_wang_set(document, 0, "Land", SLIP_WANG_CORNER);
    slip_edit_add_wang_color(document, 0, 0, "Mud", (SlipColor){true, 90, 60, 0, 255});
    slip_edit_add_wang_color(document, 0, 0, "Sand & <sea>", (SlipColor){true, 0, 0, 255, 255});
    slip_edit_set_wang_tile(document, 0, 0, (SlipWangTile){9, {0, 2, 0, 2, 0, 2, 0, 2}});
    slip_gui_click_on(panel, "Sand & <sea>");
    g_assert_cmpint(slip_desk_state(fixture->desk)->tool, ==, SLIP_TOOL_TERRAIN);
    g_assert_cmpuint(slip_desk_state(fixture->desk)->terrain.color, ==, 2);
}

static void test_a_card_of_the_palette_is_placed_on_the_map(SlipFixture *fixture)
{
    guint32 id = slip_fixture_map(fixture)->next_object_id;
    slip_gui_click_on(fixture->window, "Objects");
    slip_gui_click_on(slip_fixture_panel("SlipPalettePanel"), "Checkpoint");
    slip_desk_click(fixture->desk, 15, 6);
    g_assert_cmpstr(slip_document_object(slip_desk_document(fixture->desk), id, NULL)->class_name,
                    ==, "Checkpoint");
}

static void test_a_search_narrows_the_palette_and_enter_takes_the_best(SlipFixture *fixture)
{
    slip_gui_click_on(fixture->window, "Objects");
    GtkWidget *panel = slip_fixture_panel("SlipPalettePanel");
    slip_gui_enter(slip_gui_find(panel, "Search Objects"), "DRI");
    g_assert_null(slip_gui_find(panel, "Checkpoint"));
    g_assert_cmpint(slip_desk_state(fixture->desk)->tool, ==, SLIP_TOOL_PLACE);
    g_assert_cmpstr(slip_desk_state(fixture->desk)->placeable, ==, "drill");

    slip_gui_enter(slip_gui_find(panel, "Search Objects"), "<&");
    slip_gui_type("qq");
    g_assert_nonnull(slip_gui_find(panel, "No Matches"));
    slip_gui_key("Escape");
    g_assert_nonnull(slip_gui_find(panel, "Checkpoint"));
}

void slip_add_palette_tests(void)
{
    SLIP_ADD_PANEL_TEST("/palettes", the_sheet_shows_each_tile_in_its_place);
    SLIP_ADD_PANEL_TEST("/palettes", a_dragged_block_of_tiles_is_flipped_and_painted);
    SLIP_ADD_PANEL_TEST("/palettes", tiles_are_picked_from_the_keyboard);
    SLIP_ADD_PANEL_TEST("/palettes", a_level_with_no_tileset_offers_to_add_one);
    SLIP_ADD_PANEL_TEST("/palettes", a_terrain_card_arms_the_terrain_brush);
    SLIP_ADD_PANEL_TEST("/palettes", a_card_of_the_palette_is_placed_on_the_map);
    SLIP_ADD_PANEL_TEST("/palettes", a_search_narrows_the_palette_and_enter_takes_the_best);
}
