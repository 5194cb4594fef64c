/* Placing, selecting, moving and reshaping objects, and templates. */
#include "studio.h"

#include "core/edit/layers.h"
#include "core/edit/templates.h"
#include "core/palette.h"
#include "core/tools/geometry.h"

#define assert_place(object, tiles_x, tiles_y)                                                     \
    do {                                                                                           \
        g_assert_cmpfloat((object)->x / TILE, ==, (tiles_x));                                      \
        g_assert_cmpfloat((object)->y / TILE, ==, (tiles_y));                                      \
    } while (false)

static guint32 first_selected(const Studio *studio)
{
    return g_array_index(state_of(studio)->objects, guint32, 0);
}

static guint32 place_box(Studio *studio, const char *placeable, int x, int y, int width, int height)
{
    slip_editor_set_placeable(studio->editor, placeable);
    drag(studio, x + 0.2, y + 0.2, x + width - 0.2, y + height - 0.2);
    slip_editor_set_tool(studio->editor, SLIP_TOOL_SELECT_OBJECTS);
    return first_selected(studio);
}

static guint32 draw_path(Studio *studio)
{
    slip_editor_set_placeable(studio->editor, "shape:polyline");
    click(studio, 2, 2);
    click(studio, 8, 2);
    click(studio, 8, 6);
    g_assert_true(slip_editor_confirm(studio->editor));
    slip_editor_set_tool(studio->editor, SLIP_TOOL_SELECT_OBJECTS);
    return first_selected(studio);
}

static char *palette_matches(const Studio *studio, const char *query)
{
    g_autoptr(GPtrArray) palette = slip_palette_list(studio->document);
    GString *labels = g_string_new("");

    for (guint i = 0; i < palette->len; i++) {
        const SlipPlaceable *placeable = palette->pdata[i];
        if (slip_placeable_matches(placeable, query))
            g_string_append_printf(labels, "%s;", placeable->label);
    }
    return g_string_free(labels, FALSE);
}

static void test_the_palette_is_searched_by_the_starts_of_words(void)
{
    g_autoptr(Studio) studio = studio_new();
    g_autofree char *found = palette_matches(studio, "DRI enem");
    g_assert_cmpstr(found, ==, "drill;");
}

static void test_everything_in_the_palette_can_be_placed_and_undone(void)
{
    g_autoptr(Studio) studio = studio_new();
    g_autoptr(GPtrArray) palette = slip_palette_list(studio->document);

    g_assert_cmpuint(palette->len, >, 25);
    for (guint i = 0; i < palette->len; i++) {
        const SlipPlaceable *placeable = palette->pdata[i];
        if (placeable->shape == SLIP_SHAPE_POLYGON || placeable->shape == SLIP_SHAPE_POLYLINE ||
            placeable->kind == SLIP_PLACEABLE_KIT)
            continue;

        g_assert_cmpint(object_of(studio, place(studio, placeable->id, 9.5, 9.5))->shape, ==,
                        placeable->shape);
        g_assert_cmpuint(steps_of(studio), ==, 1);
        slip_document_undo(studio->document);
        g_assert_false(slip_document_is_modified(studio->document));
        g_assert_cmpuint(state_of(studio)->objects->len, ==, 0);
    }
}

static void test_an_entity_stands_in_its_cell_and_a_box_is_dragged_out(void)
{
    g_autoptr(Studio) studio = studio_new();
    const SlipObject *drill = object_of(studio, place(studio, "drill", 3.3, 4.7));
    const SlipObject *goal = object_of(studio, place_box(studio, "Goal", 10, 5, 3, 2));

    assert_place(drill, 3.5, 4.5);
    assert_place(goal, 10, 5);
    g_assert_cmpfloat(goal->width, ==, 3 * TILE);
    g_assert_cmpfloat(goal->height, ==, 2 * TILE);
    g_assert_cmpuint(state_of(studio)->layer_id, ==, OBJECTS);
}

static void test_a_map_with_no_object_layer_gets_one_in_the_same_step(void)
{
    g_autoptr(Studio) studio = studio_new();

    slip_edit_remove_layer(studio->document, OBJECTS);
    place(studio, "coin", 3, 3);
    g_assert_cmpint(slip_editor_layer(studio->editor)->kind, ==, SLIP_LAYER_OBJECTS);
    g_assert_cmpuint(steps_of(studio), ==, 2);
}

static void test_a_second_player_start_moves_the_first(void)
{
    g_autoptr(Studio) studio = studio_new();
    guint32 first = place(studio, "PlayerStart", 3.5, 3.5);

    g_assert_cmpuint(place(studio, "PlayerStart", 20.5, 3.5), ==, first);
    g_assert_cmpfloat(object_of(studio, first)->x, ==, 20.5 * TILE);
}

static void test_a_drag_snaps_unless_control_is_held(void)
{
    g_autoptr(Studio) studio = studio_new();
    guint32 id = place_box(studio, "Goal", 2, 2, 4, 4);

    drag(studio, 4, 4, 7.25, 5.75);
    assert_place(object_of(studio, id), 5, 4);
    press(studio, 7, 6);
    studio->hand.control = true;
    release(studio, 7.25, 6.5);
    assert_place(object_of(studio, id), 5.25, 4.5);
    g_assert_cmpuint(steps_of(studio), ==, 3);
}

static void test_a_band_selects_several_which_move_together(void)
{
    g_autoptr(Studio) studio = studio_new();
    guint32 first = place(studio, "drill", 2.5, 2.5);
    guint32 second = place(studio, "drill", 5.5, 2.5);
    guint32 third = place(studio, "drill", 9.5, 2.5);

    drag(studio, 0.5, 0.5, 7, 5);
    drag(studio, 2.5, 2.5, 2.5, 8.5);
    assert_place(object_of(studio, first), 2.5, 8.5);
    assert_place(object_of(studio, second), 5.5, 8.5);
    assert_place(object_of(studio, third), 9.5, 2.5);

    studio->hand.shift = true;
    click(studio, 9.5, 2.5);
    g_assert_cmpuint(state_of(studio)->objects->len, ==, 3);
}

static void test_a_small_object_is_picked_through_a_large_one(void)
{
    g_autoptr(Studio) studio = studio_new();
    guint32 coin = place(studio, "coin", 5.5, 5.5);

    place_box(studio, "CameraZone", 0, 0, 20, 20);
    click(studio, 5.5, 5.5);
    g_assert_cmpuint(first_selected(studio), ==, coin);
}

static void test_handles_resize_and_escape_puts_it_back(void)
{
    g_autoptr(Studio) studio = studio_new();
    guint32 id = place_box(studio, "Goal", 4, 4, 4, 4);

    drag(studio, 4, 4, 1.9, 3.1);
    assert_place(object_of(studio, id), 2, 3);
    g_assert_cmpfloat(object_of(studio, id)->width, ==, 6 * TILE);

    press(studio, 8, 5.5);
    hover(studio, -9, 5.5);
    g_assert_cmpfloat(object_of(studio, id)->width, ==, TILE);
    slip_editor_cancel(studio->editor);
    g_assert_cmpfloat(object_of(studio, id)->width, ==, 6 * TILE);
}

static void test_a_tile_object_is_picked_and_resized_where_its_offset_shows_it(void)
{
    g_autoptr(Studio) project = studio_new();
    g_autoptr(Studio) studio = studio_open(
        project, "levels/two.tmx",
        "<map width='40' height='24' tilewidth='16' tileheight='16'>"
        " <tileset firstgid='1' name='t' tilewidth='16' tileheight='16'>"
        "  <tileoffset x='32' y='-16'/><image source='none.png' width='16' height='16'/></tileset>"
        " <objectgroup><object id='1' gid='1' x='64' y='160' width='32' height='32'/></objectgroup>"
        "</map>");
    slip_editor_set_tool(studio->editor, SLIP_TOOL_SELECT_OBJECTS);

    /* At twice its size the offset is doubled, so it shows from (8, 6) to (10, 8). */
    g_assert_cmpuint(slip_editor_object_at(studio->editor, (SlipPoint){80, 144}, 1), ==, 0);
    click(studio, 9, 7);
    drag(studio, 10, 8, 11, 10);

    const SlipLayer *layer;
    const SlipObject *object = slip_document_object(studio->document, 1, &layer);
    SlipBox box = slip_object_bounds(studio->document, layer, object);
    g_assert_true(box.x == 8 * TILE && box.y == 6 * TILE);
    g_assert_true(box.width == 3 * TILE && box.height == 4 * TILE);
}

static void test_nudges_in_a_row_are_one_step(void)
{
    g_autoptr(Studio) studio = studio_new();
    guint32 id = place_box(studio, "Goal", 4, 4, 1, 1);

    for (int i = 0; i < 4; i++)
        slip_editor_nudge(studio->editor, 1, 0, false);
    slip_editor_nudge(studio->editor, 0, -1, true);
    assert_place(object_of(studio, id), 4.25, 3);
    slip_document_undo(studio->document);
    assert_place(object_of(studio, id), 4, 4);
}

static void test_path_points_are_moved_added_and_removed(void)
{
    g_autoptr(Studio) studio = studio_new();
    guint32 id = draw_path(studio);

    drag(studio, 8, 6, 12, 6);
    g_assert_cmpfloat(g_array_index(object_of(studio, id)->points, SlipPoint, 2).x, ==, 10 * TILE);
    studio->hand.clicks = 2;
    click(studio, 5, 2);
    g_assert_cmpfloat(g_array_index(object_of(studio, id)->points, SlipPoint, 1).x, ==, 3 * TILE);
    g_assert_cmpuint(object_of(studio, id)->points->len, ==, 4);

    for (int x = 2; x <= 8; x += 3) {
        studio->hand.button = SLIP_BUTTON_SECONDARY;
        click(studio, x, 2);
    }
    g_assert_cmpuint(object_of(studio, id)->points->len, ==, 2);
    assert_notice(studio, "fewer points");
}

static void test_a_path_drawn_for_a_selected_chunk_becomes_its_own(void)
{
    g_autoptr(Studio) studio = studio_new();
    guint32 chunk = place_box(studio, "Chunk", 20, 10, 3, 1);

    g_assert_cmpuint(draw_path(studio), ==, 2);
    g_assert_cmpstr(property_of(studio, chunk, "Path"), ==, "2");
}

static void test_a_path_drawn_from_a_follower_becomes_its_own(void)
{
    g_autoptr(Studio) studio = studio_new();
    guint32 follower = place_box(studio, "follower", 2, 2, 0, 0);

    g_assert_cmpuint(draw_path(studio), ==, 2);
    g_assert_cmpstr(property_of(studio, follower, "path"), ==, "2");
    select_object(studio, 2);
    slip_editor_delete(studio->editor);
    g_assert_cmpstr(property_of(studio, follower, "path"), ==, "0");
}

static void test_a_new_path_goes_to_the_chunk_that_it_touches_nearest_its_start(void)
{
    g_autoptr(Studio) studio = studio_new();
    guint32 crossed = place_box(studio, "Chunk", 7, 4, 3, 1);
    guint32 at_start = place_box(studio, "Chunk", 1, 2, 2, 1);
    guint32 selected = place_box(studio, "Chunk", 3, 4, 3, 1);

    g_assert_cmpuint(draw_path(studio), ==, 4);
    g_assert_cmpstr(property_of(studio, at_start, "Path"), ==, "4");
    for (int i = 0; i < 2; i++) {
        select_object(studio, selected);
        draw_path(studio);
    }
    g_assert_cmpstr(property_of(studio, at_start, "Path"), ==, "4");
    g_assert_cmpstr(property_of(studio, crossed, "Path"), ==, "5");
    g_assert_null(slip_properties_find(object_of(studio, selected)->properties, "Path"));

    select_object(studio, 4);
    slip_editor_delete(studio->editor);
    draw_path(studio);
    g_assert_cmpstr(property_of(studio, at_start, "Path"), ==, "7");
}

static void test_a_reference_is_picked_by_a_click_and_cleared_by_a_delete(void)
{
    g_autoptr(Studio) studio = studio_new();
    guint32 spawner = place(studio, "Spawner", 20.5, 5.5);
    guint32 trigger = place_box(studio, "Trigger", 2, 2, 2, 2);

    slip_editor_pick_reference(studio->editor, "field:Target");
    click(studio, 20.5, 5.5);
    g_assert_cmpstr(property_of(studio, trigger, "Target"), ==, "1");
    g_assert_cmpint(state_of(studio)->tool, ==, SLIP_TOOL_SELECT_OBJECTS);
    g_assert_cmpuint(first_selected(studio), ==, trigger);

    select_object(studio, spawner);
    slip_editor_delete(studio->editor);
    g_assert_cmpstr(property_of(studio, trigger, "Target"), ==, "0");
    slip_document_undo(studio->document);
    g_assert_cmpstr(property_of(studio, trigger, "Target"), ==, "1");
}

static void test_flipping_mirrors_places_and_turns_walkers_round(void)
{
    g_autoptr(Studio) studio = studio_new();
    guint32 drill = place(studio, "drill", 2.5, 2.5);
    guint32 goal = place_box(studio, "Goal", 6, 2, 4, 1);

    slip_editor_select_all(studio->editor);
    slip_editor_turn(studio->editor, SLIP_TURN_FLIP_X);
    g_assert_cmpfloat_with_epsilon(object_of(studio, drill)->x / TILE, 9.5, 0.2);
    g_assert_cmpfloat_with_epsilon(object_of(studio, goal)->x / TILE, 2, 0.2);
    g_assert_cmpstr(property_of(studio, drill, "left"), ==, "false");
}

static void test_rotating_keeps_the_centre(void)
{
    g_autoptr(Studio) studio = studio_new();
    guint32 id = place_box(studio, "Goal", 4, 4, 4, 2);

    slip_editor_turn(studio->editor, SLIP_TURN_CLOCKWISE);
    g_assert_cmpfloat(object_of(studio, id)->rotation, ==, 90);
    assert_place(object_of(studio, id), 7, 3);
}

static char *stack_of(const Studio *studio, guint32 layer_id)
{
    const GPtrArray *objects = slip_document_layer(studio->document, layer_id)->objects;
    char *ids = g_malloc0(objects->len + 1);

    for (guint i = 0; i < objects->len; i++)
        ids[i] = '0' + ((const SlipObject *)objects->pdata[i])->id;
    return ids;
}

static void test_objects_keep_their_order_when_they_are_restacked(void)
{
    static const struct {
        SlipRestack how;
        const char *stack;
    } moves[] = {
        {SLIP_RESTACK_RAISE, "14235"},
        {SLIP_RESTACK_TOP, "14523"},
        {SLIP_RESTACK_LOWER, "14235"},
        {SLIP_RESTACK_BOTTOM, "23145"},
    };
    g_autoptr(Studio) studio = studio_new();

    for (int i = 0; i < 5; i++)
        place(studio, "coin", 2 * i + 0.5, 1.5);
    slip_editor_select_objects(studio->editor, (guint32[]){3, 2}, 2);
    for (size_t i = 0; i < G_N_ELEMENTS(moves); i++) {
        slip_editor_restack(studio->editor, moves[i].how);
        g_autofree char *stack = stack_of(studio, OBJECTS);
        g_assert_cmpstr(stack, ==, moves[i].stack);
    }
}

static void test_an_object_stays_put_when_it_moves_to_an_offset_layer(void)
{
    g_autoptr(Studio) studio = studio_new();
    guint32 id = place_box(studio, "Goal", 4, 4, 2, 2);
    guint32 layer = slip_edit_add_layer(studio->document, SLIP_LAYER_OBJECTS, NULL, 0);

    slip_editor_set_layer(studio->editor, layer);
    g_assert_true(
        slip_inspector_set(studio->editor, SLIP_SUBJECT_LAYER, "offset-x", "48", false, NULL));
    slip_editor_move_to_layer(studio->editor, layer);
    assert_place(object_of(studio, id), 1, 4);
    g_assert_cmpuint(slip_editor_object_at(studio->editor, (SlipPoint){5 * TILE, 5 * TILE}, 1), ==,
                     id);
}

static char *save_template(Studio *studio, guint32 id)
{
    g_autoptr(GError) error = NULL;
    char *path = studio_path(studio, "templates/tough.tx");

    slip_edit_save_template(studio->document, id, path, &error);
    g_assert_no_error(error);
    return path;
}

static void test_a_template_made_from_an_instance_keeps_the_files_in_its_members(void)
{
    g_autoptr(Studio) studio = studio_new();
    g_autofree char *model = studio_path(studio, "model.tx");
    studio_write(studio, "model.tx",
                 "<template><object type='drill'><properties><property name='sounds' type='class'>"
                 "<properties><property name='hit' type='file' value='hit.wav'/></properties>"
                 "</property></properties><point/></object></template>");

    g_free(save_template(studio, place(studio, model, 2.5, 2.5)));
    g_autofree char *text = studio_read(studio, "templates/tough.tx");
    slip_assert_contains(text, "\"../hit.wav\"");
}

static void test_a_template_joins_the_palette_and_its_instances_inherit(void)
{
    g_autoptr(Studio) studio = studio_new();
    guint32 original = place(studio, "drill", 2.5, 2.5);
    set_row(studio, "field:hitPoints", "9");
    g_autofree char *path = save_template(studio, original);

    g_autofree char *found = palette_matches(studio, "tough");
    g_assert_cmpstr(found, ==, "tough;");
    guint32 instance = place(studio, path, 8.5, 2.5);
    g_assert_cmpuint(slip_properties_count(object_of(studio, instance)->properties), ==, 0);
    set_row(studio, "name", "boss");
    save(studio);

    g_autoptr(Studio) reopened = studio_open(studio, "levels/one.tmx", NULL);
    g_assert_cmpstr(object_of(reopened, original)->template_source, ==, "../templates/tough.tx");
    g_assert_cmpstr(property_of(reopened, instance, "hitPoints"), ==, "9");
    g_assert_cmpstr(object_of(reopened, instance)->name, ==, "boss");

    select_object(reopened, instance);
    slip_inspector_reset(reopened->editor, SLIP_SUBJECT_OBJECTS, "name");
    g_assert_cmpuint(object_of(reopened, instance)->overrides, ==, 0);
}

static void test_a_tile_object_keeps_its_tile_as_a_template_and_can_be_flipped(void)
{
    g_autoptr(Studio) studio = studio_new();

    use_stamp(studio, "7");
    guint32 id = place(studio, SLIP_PLACEABLE_TILE, 2.5, 2.5);
    g_free(save_template(studio, id));
    g_assert_cmpuint(slip_map_object_tile(map_of(studio), object_of(studio, id)).id, ==, 6);

    slip_editor_turn(studio->editor, SLIP_TURN_FLIP_X);
    g_assert_cmphex(object_of(studio, id)->gid, ==, 7 | SLIP_GID_FLIP_X);
    g_assert_cmpuint(map_of(studio)->tilesets->len, ==, 2);
}

void add_object_tool_tests(void)
{
    SLIP_ADD_TEST("/object-tools", the_palette_is_searched_by_the_starts_of_words);
    SLIP_ADD_TEST("/object-tools", everything_in_the_palette_can_be_placed_and_undone);
    SLIP_ADD_TEST("/object-tools", an_entity_stands_in_its_cell_and_a_box_is_dragged_out);
    SLIP_ADD_TEST("/object-tools", a_map_with_no_object_layer_gets_one_in_the_same_step);
    SLIP_ADD_TEST("/object-tools", a_second_player_start_moves_the_first);
    SLIP_ADD_TEST("/object-tools", a_drag_snaps_unless_control_is_held);
    SLIP_ADD_TEST("/object-tools", a_band_selects_several_which_move_together);
    SLIP_ADD_TEST("/object-tools", a_small_object_is_picked_through_a_large_one);
    SLIP_ADD_TEST("/object-tools", handles_resize_and_escape_puts_it_back);
    SLIP_ADD_TEST("/object-tools", a_tile_object_is_picked_and_resized_where_its_offset_shows_it);
    SLIP_ADD_TEST("/object-tools", nudges_in_a_row_are_one_step);
    SLIP_ADD_TEST("/object-tools", path_points_are_moved_added_and_removed);
    SLIP_ADD_TEST("/object-tools", a_path_drawn_for_a_selected_chunk_becomes_its_own);
    SLIP_ADD_TEST("/object-tools", a_path_drawn_from_a_follower_becomes_its_own);
    SLIP_ADD_TEST("/object-tools", a_new_path_goes_to_the_chunk_that_it_touches_nearest_its_start);
    SLIP_ADD_TEST("/object-tools", a_reference_is_picked_by_a_click_and_cleared_by_a_delete);
    SLIP_ADD_TEST("/object-tools", flipping_mirrors_places_and_turns_walkers_round);
    SLIP_ADD_TEST("/object-tools", rotating_keeps_the_centre);
    SLIP_ADD_TEST("/object-tools", objects_keep_their_order_when_they_are_restacked);
    SLIP_ADD_TEST("/object-tools", an_object_stays_put_when_it_moves_to_an_offset_layer);
    SLIP_ADD_TEST("/object-tools", a_template_made_from_an_instance_keeps_the_files_in_its_members);
    SLIP_ADD_TEST("/object-tools", a_template_joins_the_palette_and_its_instances_inherit);
    SLIP_ADD_TEST("/object-tools", a_tile_object_keeps_its_tile_as_a_template_and_can_be_flipped);
}
