/* Painting, erasing, filling, picking and selecting tiles. */
#include "studio.h"

#include "core/edit/layers.h"

static const SlipBox everything = {0, 0, 40 * TILE, 24 * TILE};

static void use_figure(Studio *studio, SlipFigure figure)
{
    use_stamp(studio, "1");
    slip_editor_set_tool(studio->editor, SLIP_TOOL_SHAPE);
    slip_editor_set_options(studio->editor, (SlipToolOptions){.figure = figure});
}

static void test_a_level_opens_ready_to_paint_on_its_solid_layer(void)
{
    g_autoptr(Studio) studio = studio_new();

    click(studio, 2.5, 2.5);
    g_assert_cmpuint(state_of(studio)->layer_id, ==, GROUND);
    assert_tiles(studio, 1, 2, ".1.");
}

static void test_a_fast_stroke_has_no_gaps_and_is_one_step(void)
{
    g_autoptr(Studio) studio = studio_new();

    press(studio, 0.5, 0.5);
    hover(studio, 5.5, 0.5);
    release(studio, 7.5, 2.5);
    assert_tiles(studio, 0, 0, "111111... ......1.. .......1.");
    g_assert_cmpuint(steps_of(studio), ==, 1);
    slip_document_undo(studio->document);
    g_assert_cmpint(count_cells(tiles_of(studio)), ==, 0);
    g_assert_false(slip_document_is_modified(studio->document));
}

static void test_a_stamp_repeats_along_a_stroke_and_its_gaps_leave_tiles_alone(void)
{
    g_autoptr(Studio) studio = studio_new();

    paint(studio, 1, 1, "9");
    use_stamp(studio, "12 3.");
    drag(studio, 1.5, 1.5, 5.5, 1.5);
    assert_tiles(studio, 0, 0, "121212. 393.3..");
}

static void test_shift_click_draws_a_line_from_the_last_stroke(void)
{
    g_autoptr(Studio) studio = studio_new();

    click(studio, 1.5, 1.5);
    studio->hand.shift = true;
    click(studio, 4.5, 1.5);
    assert_tiles(studio, 0, 1, ".1111.");
}

static void test_escape_takes_a_stroke_back(void)
{
    g_autoptr(Studio) studio = studio_new();

    press(studio, 1.5, 1.5);
    hover(studio, 9.5, 1.5);
    g_assert_true(slip_editor_cancel(studio->editor));
    release(studio, 9.5, 1.5);
    g_assert_cmpint(count_cells(tiles_of(studio)), ==, 0);
    g_assert_cmpuint(slip_document_step_count(studio->document), ==, 0);
    g_assert_false(slip_document_is_modified(studio->document));
}

static void test_a_stroke_that_changes_nothing_is_no_step(void)
{
    g_autoptr(Studio) studio = studio_new();

    click(studio, 1.5, 1.5);
    click(studio, 1.5, 1.5);
    drag(studio, -5, -5, -1, -9);
    g_assert_cmpuint(steps_of(studio), ==, 1);
    g_assert_cmpint(count_cells(tiles_of(studio)), ==, 1);
}

static void test_an_infinite_map_is_painted_beyond_its_size(void)
{
    g_autoptr(Studio) studio = studio_new();
    g_autoptr(Studio) endless =
        studio_open(studio, "endless.tmx",
                    "<map orientation='orthogonal' width='4' height='4' tilewidth='16'"
                    " tileheight='16' infinite='1'><tileset firstgid='1' source='art/harbour.tsx'/>"
                    "<layer id='1' name='Tiles' width='4' height='4'/></map>");

    drag(endless, -33.5, -0.5, -30.5, -0.5);
    save(endless);
    g_autoptr(Studio) reopened = studio_open(studio, "endless.tmx", NULL);
    assert_tiles(reopened, -35, -1, ".1111.");
}

static void test_locked_and_hidden_layers_say_why_they_refuse(void)
{
    g_autoptr(Studio) studio = studio_new();

    slip_edit_lock_layer(studio->document, GROUND, true);
    click(studio, 1.5, 1.5);
    assert_notice(studio, "“Ground” is locked");
    slip_edit_lock_layer(studio->document, GROUND, false);
    slip_edit_show_layer(studio->document, GROUND, false);
    click(studio, 1.5, 1.5);
    assert_notice(studio, "“Ground” is hidden");
    g_assert_cmpint(count_cells(tiles_of(studio)), ==, 0);
}

static void test_the_eraser_takes_strokes_and_rectangles(void)
{
    g_autoptr(Studio) studio = studio_new();

    paint(studio, 0, 0, "11111 11111 11111");
    slip_editor_set_tool(studio->editor, SLIP_TOOL_ERASER);
    drag(studio, 0.5, 0.5, 2.5, 0.5);
    studio->hand.button = SLIP_BUTTON_SECONDARY;
    drag(studio, 3.5, 1.5, 4.5, 2.5);
    assert_tiles(studio, 0, 0, "...11 111.. 111..");
}

static void test_each_figure_has_its_shape(void)
{
    static const char *const pictures[] = {
        [SLIP_FIGURE_RECTANGLE] = "1111111 1.....1 1.....1 1.....1 1111111",
        [SLIP_FIGURE_FILLED_RECTANGLE] = "1111111 1111111 1111111 1111111 1111111",
        [SLIP_FIGURE_ELLIPSE] = ".11111. 1.....1 1.....1 1.....1 .11111.",
        [SLIP_FIGURE_FILLED_ELLIPSE] = ".11111. 1111111 1111111 1111111 .11111.",
        [SLIP_FIGURE_LINE] = "1...... .11.... ...1... ....11. ......1",
    };
    g_autoptr(Studio) studio = studio_new();

    for (SlipFigure figure = 0; figure < G_N_ELEMENTS(pictures); figure++) {
        use_figure(studio, figure);
        press(studio, 0.5, 0.5);
        hover(studio, 20.5, 9.5);
        release(studio, 6.5, 4.5);
        assert_tiles(studio, 0, 0, pictures[figure]);
        g_assert_cmpint(slip_tile_grid_bounds(tiles_of(studio)).width, ==, 7);
        slip_document_undo(studio->document);
    }
}

static void test_shift_makes_a_square(void)
{
    g_autoptr(Studio) studio = studio_new();

    use_figure(studio, SLIP_FIGURE_FILLED_RECTANGLE);
    studio->hand.shift = true;
    drag(studio, 0.5, 0.5, 2.5, 1.5);
    assert_tiles(studio, 0, 0, "111. 111. 111. ....");
}

static void test_a_fill_stops_at_other_tiles_and_not_at_corners(void)
{
    g_autoptr(Studio) studio = studio_new();

    paint(studio, 0, 0, "...1 ..1. .1.. 1...");
    use_stamp(studio, "23");
    slip_editor_set_tool(studio->editor, SLIP_TOOL_FILL);
    click(studio, 0.5, 0.5);
    assert_tiles(studio, 0, 0, "2321 231. 21.. 1...");
}

static void test_a_fill_with_shift_replaces_a_tile_everywhere(void)
{
    g_autoptr(Studio) studio = studio_new();

    paint(studio, 0, 0, "1.121");
    use_stamp(studio, "7");
    slip_editor_set_tool(studio->editor, SLIP_TOOL_FILL);
    studio->hand.shift = true;
    click(studio, 0.5, 0.5);
    assert_tiles(studio, 0, 0, "7.727");
}

static void test_a_right_drag_picks_a_stamp_or_erases_by_preference(void)
{
    g_autoptr(Studio) studio = studio_new();

    paint(studio, 0, 0, "12 34");
    use_stamp(studio, "9");
    studio->hand.button = SLIP_BUTTON_SECONDARY;
    drag(studio, 1.5, 0.5, 1.5, 1.5);
    click(studio, 3.5, 1.5);
    assert_tiles(studio, 0, 0, "12.2 34.4");

    slip_editor_set_options(studio->editor, (SlipToolOptions){.right_click_erases = true});
    studio->hand.button = SLIP_BUTTON_SECONDARY;
    click(studio, 0.5, 0.5);
    assert_tiles(studio, 0, 0, ".2.2 34.4");
}

static void test_random_mode_draws_from_the_stamp_by_probability(void)
{
    g_autoptr(Studio) studio = studio_new();
    int counts[10] = {0};

    use_stamp(studio, "3");
    g_assert_true(
        slip_inspector_set(studio->editor, SLIP_SUBJECT_TILES, "probability", "3", false, NULL));
    use_stamp(studio, "2.3");
    slip_editor_set_options(studio->editor, (SlipToolOptions){.random = true});
    slip_editor_set_tool(studio->editor, SLIP_TOOL_FILL);
    click(studio, 0.5, 0.5);

    for (int i = 0; i < 40 * 24; i++)
        counts[slip_tile_grid_get(tiles_of(studio), i % 40, i / 40)]++;
    g_assert_cmpint(counts[2] + counts[3], ==, 960);
    g_assert_cmpfloat_with_epsilon(counts[2], 240, 50);
}

static void test_turning_a_stamp_turns_its_arrangement_and_its_tiles(void)
{
    g_autoptr(Studio) studio = studio_new();

    use_stamp(studio, "12");
    slip_editor_turn(studio->editor, SLIP_TURN_FLIP_X);
    g_assert_cmphex(state_of(studio)->stamp->cells[0], ==, 2 | SLIP_GID_FLIP_X);
    slip_editor_turn(studio->editor, SLIP_TURN_FLIP_X);

    slip_editor_turn(studio->editor, SLIP_TURN_CLOCKWISE);
    g_assert_cmpint(state_of(studio)->stamp->height, ==, 2);
    g_assert_cmphex(state_of(studio)->stamp->cells[0], ==,
                    1 | SLIP_GID_FLIP_X | SLIP_GID_FLIP_DIAGONAL);
    slip_editor_turn(studio->editor, SLIP_TURN_CLOCKWISE);
    g_assert_cmphex(state_of(studio)->stamp->cells[0], ==, 2 | SLIP_GID_FLIP_X | SLIP_GID_FLIP_Y);
    slip_editor_turn(studio->editor, SLIP_TURN_ANTICLOCKWISE);
    slip_editor_turn(studio->editor, SLIP_TURN_ANTICLOCKWISE);
    g_assert_cmphex(state_of(studio)->stamp->cells[0], ==, 1);
}

static void test_a_saved_stamp_comes_back(void)
{
    g_autoptr(Studio) studio = studio_new();

    use_stamp(studio, "456");
    slip_editor_save_stamp(studio->editor, 8);
    use_stamp(studio, "1");
    slip_editor_recall_stamp(studio->editor, 0);
    assert_notice(studio, "Ctrl+1");
    slip_editor_recall_stamp(studio->editor, 8);
    click(studio, 1.5, 0.5);
    assert_tiles(studio, 0, 0, "456");
}

static void test_the_preview_shows_what_a_click_would_paint(void)
{
    g_autoptr(Studio) studio = studio_new();

    use_stamp(studio, "7.8");
    hover(studio, 5.5, 2.5);
    const GArray *ghosts = slip_editor_overlay(studio->editor, everything)->tiles;
    g_assert_cmpuint(ghosts->len, ==, 2);
    g_assert_cmpuint(g_array_index(ghosts, SlipGhostTile, 1).gid, ==, 8);
    g_assert_cmpfloat(g_array_index(ghosts, SlipGhostTile, 1).at.x, ==, 6 * TILE);

    slip_editor_leave(studio->editor);
    g_assert_cmpuint(slip_editor_overlay(studio->editor, everything)->tiles->len, ==, 0);
}

static void test_selections_add_subtract_and_intersect(void)
{
    g_autoptr(Studio) studio = studio_new();

    select_cells(studio, 0, 0, 3, 2);
    studio->hand.shift = true;
    drag(studio, 4.2, 0.2, 4.8, 1.8);
    studio->hand.control = true;
    click(studio, 1.5, 0.5);
    assert_grid(state_of(studio)->selection, 0, 0, "1.1.1. 111.1.");

    studio->hand = (SlipPointer){.shift = true, .control = true};
    drag(studio, 1.5, 0.5, 9.5, 0.5);
    assert_grid(state_of(studio)->selection, 0, 0, "..1.1. ......");
    g_assert_true(slip_editor_cancel(studio->editor));
    g_assert_null(state_of(studio)->selection);
}

static void test_the_wand_takes_a_patch_and_same_tile_takes_all(void)
{
    g_autoptr(Studio) studio = studio_new();

    paint(studio, 0, 0, "1121 .1.1");
    slip_editor_set_tool(studio->editor, SLIP_TOOL_WAND);
    click(studio, 0.5, 0.5);
    assert_grid(state_of(studio)->selection, 0, 0, "11.. .1..");
    slip_editor_set_tool(studio->editor, SLIP_TOOL_SELECT_SAME);
    click(studio, 0.5, 0.5);
    assert_grid(state_of(studio)->selection, 0, 0, "11.1 .1.1");
}

static void test_painting_keeps_within_the_selection(void)
{
    g_autoptr(Studio) studio = studio_new();

    select_cells(studio, 1, 0, 2, 1);
    use_stamp(studio, "5");
    drag(studio, 0.5, 0.5, 9.5, 0.5);
    assert_tiles(studio, 0, 0, ".55..");
    assert_notice(studio, "Only selected tiles");
}

static void test_dragging_a_selection_moves_its_tiles_and_harms_none_on_the_way(void)
{
    g_autoptr(Studio) studio = studio_new();

    paint(studio, 0, 0, "12.9...");
    select_cells(studio, 0, 0, 2, 1);
    press(studio, 0.5, 0.5);
    hover(studio, 3.5, 0.5);
    release(studio, 5.5, 0.5);
    assert_tiles(studio, 0, 0, "...9.12");
    assert_grid(state_of(studio)->selection, 0, 0, ".....11");
    g_assert_cmpuint(steps_of(studio), ==, 2);
}

static void test_selected_tiles_are_nudged_duplicated_and_deleted(void)
{
    g_autoptr(Studio) studio = studio_new();

    paint(studio, 0, 0, "12");
    select_cells(studio, 0, 0, 2, 1);
    slip_editor_nudge(studio->editor, -1, 0, false);
    assert_notice(studio, "no room");
    slip_editor_nudge(studio->editor, 1, 0, false);
    slip_editor_duplicate(studio->editor);
    assert_tiles(studio, 0, 0, ".1212.");
    slip_editor_delete(studio->editor);
    assert_tiles(studio, 0, 0, ".12...");
    slip_editor_select_all(studio->editor);
    g_assert_cmpint(count_cells(state_of(studio)->selection), ==, 40 * 24);
}

static void note_cells(const SlipChange *change, void *cells)
{
    for (guint i = 0; i < change->tiles->len; i++)
        *(SlipRect *)cells = slip_rect_union(*(SlipRect *)cells,
                                             g_array_index(change->tiles, SlipTileChange, i).cells);
}

static void test_a_change_reports_only_the_cells_that_it_touched(void)
{
    g_autoptr(Studio) studio = studio_new();
    SlipRect cells = {0};
    SlipRect expected = {3, 4, 3, 1};

    drag(studio, 3.5, 4.5, 5.5, 4.5);
    slip_document_listen(studio->document, note_cells, &cells);
    slip_document_undo(studio->document);
    g_assert_cmpmem(&cells, sizeof cells, &expected, sizeof expected);
}

void add_tile_tool_tests(void)
{
    SLIP_ADD_TEST("/tile-tools", a_level_opens_ready_to_paint_on_its_solid_layer);
    SLIP_ADD_TEST("/tile-tools", a_fast_stroke_has_no_gaps_and_is_one_step);
    SLIP_ADD_TEST("/tile-tools", a_stamp_repeats_along_a_stroke_and_its_gaps_leave_tiles_alone);
    SLIP_ADD_TEST("/tile-tools", shift_click_draws_a_line_from_the_last_stroke);
    SLIP_ADD_TEST("/tile-tools", escape_takes_a_stroke_back);
    SLIP_ADD_TEST("/tile-tools", a_stroke_that_changes_nothing_is_no_step);
    SLIP_ADD_TEST("/tile-tools", an_infinite_map_is_painted_beyond_its_size);
    SLIP_ADD_TEST("/tile-tools", locked_and_hidden_layers_say_why_they_refuse);
    SLIP_ADD_TEST("/tile-tools", the_eraser_takes_strokes_and_rectangles);
    SLIP_ADD_TEST("/tile-tools", each_figure_has_its_shape);
    SLIP_ADD_TEST("/tile-tools", shift_makes_a_square);
    SLIP_ADD_TEST("/tile-tools", a_fill_stops_at_other_tiles_and_not_at_corners);
    SLIP_ADD_TEST("/tile-tools", a_fill_with_shift_replaces_a_tile_everywhere);
    SLIP_ADD_TEST("/tile-tools", a_right_drag_picks_a_stamp_or_erases_by_preference);
    SLIP_ADD_TEST("/tile-tools", random_mode_draws_from_the_stamp_by_probability);
    SLIP_ADD_TEST("/tile-tools", turning_a_stamp_turns_its_arrangement_and_its_tiles);
    SLIP_ADD_TEST("/tile-tools", a_saved_stamp_comes_back);
    SLIP_ADD_TEST("/tile-tools", the_preview_shows_what_a_click_would_paint);
    SLIP_ADD_TEST("/tile-tools", selections_add_subtract_and_intersect);
    SLIP_ADD_TEST("/tile-tools", the_wand_takes_a_patch_and_same_tile_takes_all);
    SLIP_ADD_TEST("/tile-tools", painting_keeps_within_the_selection);
    SLIP_ADD_TEST("/tile-tools", dragging_a_selection_moves_its_tiles_and_harms_none_on_the_way);
    SLIP_ADD_TEST("/tile-tools", selected_tiles_are_nudged_duplicated_and_deleted);
    SLIP_ADD_TEST("/tile-tools", a_change_reports_only_the_cells_that_it_touched);
}
