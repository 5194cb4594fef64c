/* A tile's collision shapes, and ground that is drawn as objects. */
#include "studio.h"

#include "core/shapes/shape_editor.h"
#include "game/classes.h"

#define ZOOM 16

/* Tile 1 is as Tiled and other programs leave one: ids that repeat, names, classes, properties,
 * long numbers, and objects that are no shapes. */
static const char tileset_text[] =
    "<tileset name='t' tilewidth='16' tileheight='16' tilecount='4' columns='2'>"
    "<image source='t.png' width='32' height='32'/>"
    "<tile id='1'><objectgroup draworder='index' id='2'>"
    "<object id='1' name='lip' type='coin' x='0.181818' y='1.63636' width='5.09091' height='3'"
    " rotation='12.5'><properties><property name='grip' value='ice'/></properties></object>"
    "<object id='1' x='9' y='1' width='6' height='4'><text>note</text></object>"
    "<object id='7' name='hill' x='2' y='16' visible='0'>"
    "<polygon points='0,0 6,-6.33333 12,0'/></object>"
    "</objectgroup></tile></tileset>";

typedef struct {
    Studio *project, *studio;
    SlipShapeEditor *shapes;
    SlipEditor *editor;
} Bench;

static Bench *bench_new(guint32 tile_id)
{
    Bench *bench = g_new(Bench, 1);
    bench->project = studio_new();
    studio_write(bench->project, "t.tsx", tileset_text);
    bench->studio = studio_open(bench->project, "t.tmx",
                                "<map orientation='orthogonal' width='2' height='2' tilewidth='16'"
                                " tileheight='16'><tileset firstgid='1' source='t.tsx'/></map>");
    bench->shapes = slip_shape_editor_new(bench->studio->document, 0, tile_id);
    bench->editor = slip_shape_editor_editor(bench->shapes);
    return bench;
}

static void bench_free(Bench *bench)
{
    slip_shape_editor_free(bench->shapes);
    studio_free(bench->studio);
    studio_free(bench->project);
    g_free(bench);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Bench, bench_free)

/* Places are in the tile's pixels. */
static SlipPointer *at(SlipPointer *pointer, double x, double y)
{
    pointer->at = (SlipPoint){x, y};
    pointer->zoom = ZOOM;
    return pointer;
}

static void stroke_with(Bench *bench, SlipPointer hand, double x, double y, double to_x,
                        double to_y)
{
    slip_editor_press(bench->editor, at(&hand, x, y));
    slip_editor_release(bench->editor, at(&hand, to_x, to_y));
}

static void stroke(Bench *bench, double x, double y, double to_x, double to_y)
{
    stroke_with(bench, (SlipPointer){0}, x, y, to_x, to_y);
}

static void tap(Bench *bench, double x, double y)
{
    stroke(bench, x, y, x, y);
}

static void draw_box(Bench *bench, const char *placeable, SlipBox box)
{
    slip_editor_set_placeable(bench->editor, placeable);
    stroke(bench, box.x + 0.5, box.y + 0.5, box.x + box.width - 0.5, box.y + box.height - 0.5);
    slip_editor_set_tool(bench->editor, SLIP_TOOL_SELECT_OBJECTS);
}

/* A notch in its top makes it concave. */
static void draw_path(Bench *bench, const char *placeable)
{
    static const SlipPoint points[] = {{2.2, 3.9}, {8, 10}, {14, 4}, {8.3, 14}};
    slip_editor_set_placeable(bench->editor, placeable);
    for (size_t i = 0; i < G_N_ELEMENTS(points); i++)
        tap(bench, points[i].x, points[i].y);
    slip_editor_set_tool(bench->editor, SLIP_TOOL_SELECT_OBJECTS);
}

/* The tile's objects as the level has them, a line each. */
static char *shapes_of(const Studio *studio, guint32 tile_id)
{
    static const char *const kinds[] = {"rectangle", "point",    "ellipse", "capsule",
                                        "polygon",   "polyline", "text"};
    const SlipTile *tile = slip_map_tile(map_of(studio), 1 + tile_id).tile;
    GString *text = g_string_new(NULL);

    for (guint i = 0; tile && tile->shapes && i < tile->shapes->objects->len; i++) {
        const SlipObject *shape = tile->shapes->objects->pdata[i];
        g_string_append_printf(text, "%s%u %s %g,%g", i > 0 ? "\n" : "", shape->id,
                               kinds[shape->shape], shape->x, shape->y);
        if (!shape->points)
            g_string_append_printf(text, " %gx%g", shape->width, shape->height);
        for (guint j = 0; shape->points && j < shape->points->len; j++) {
            SlipPoint point = g_array_index(shape->points, SlipPoint, j);
            g_string_append_printf(text, " %g,%g", point.x, point.y);
        }
        if (shape->rotation != 0)
            g_string_append_printf(text, " %g°", shape->rotation);
    }
    return g_string_free(text, false);
}

#define assert_shapes(studio, tile_id, expected)                                                   \
    do {                                                                                           \
        g_autofree char *actual = shapes_of(studio, tile_id);                                      \
        g_assert_cmpstr(actual, ==, expected);                                                     \
    } while (false)

static void test_each_kind_is_drawn_on_whole_pixels_and_saved(void)
{
    g_autoptr(Bench) bench = bench_new(0);
    draw_box(bench, "shape:rectangle", (SlipBox){0, 8, 16, 8});
    draw_box(bench, "shape:ellipse", (SlipBox){1, 2, 5, 3});
    draw_box(bench, "shape:capsule", (SlipBox){-2, 0, 9, 4});
    draw_path(bench, "shape:polygon");
    draw_path(bench, "shape:polyline");
    g_assert_cmpuint(steps_of(bench->studio), ==, 5);
    g_assert_cmpfloat(slip_shape_editor_bounds(bench->shapes).x, ==, -2);

    save(bench->studio);
    g_autoptr(Studio) reopened = studio_open(bench->project, "t.tmx", NULL);
    assert_shapes(reopened, 0,
                  "1 rectangle 0,8 16x8\n2 ellipse 1,2 5x3\n3 capsule -2,0 9x4\n"
                  "4 polygon 2,4 0,0 6,6 12,0 6,10\n5 polyline 2,4 0,0 6,6 12,0 6,10");
}

static void test_a_box_is_moved_turned_and_resized_as_it_lies(void)
{
    g_autoptr(Bench) bench = bench_new(0);
    draw_box(bench, "shape:ellipse", (SlipBox){2, 4, 8, 4});
    stroke(bench, 6, 6, 8.2, 7.9);
    assert_shapes(bench->studio, 0, "1 ellipse 4,6 8x4");

    double knob = 6 - 20.0 / ZOOM;
    stroke(bench, 8, knob, 15, 8.4);
    assert_shapes(bench->studio, 0, "1 ellipse 10,4 8x4 90°");
    stroke(bench, 6, 12, 4, 14);
    assert_shapes(bench->studio, 0, "1 ellipse 10,4 10x6 90°");

    g_assert_true(
        slip_inspector_set(bench->editor, SLIP_SUBJECT_OBJECTS, "rotation", "45", false, NULL));
    stroke(bench, 10 + 4 / G_SQRT2, 4 + 16 / G_SQRT2, 12, 12);
    assert_shapes(bench->studio, 0, "1 ellipse 10,4 7x4 45°");
}

static void test_points_are_dragged_added_removed_and_spread(void)
{
    g_autoptr(Bench) bench = bench_new(0);
    draw_path(bench, "shape:polygon");
    stroke(bench, 8, 10, 7.8, 7.1);
    stroke_with(bench, (SlipPointer){.clicks = 2}, 5, 9, 2, 14);
    assert_shapes(bench->studio, 0, "1 polygon 2,4 0,0 6,3 12,0 6,10 0,10");

    stroke_with(bench, (SlipPointer){.button = SLIP_BUTTON_SECONDARY}, 8, 7, 8, 7);
    slip_editor_motion(bench->editor, at(&(SlipPointer){0}, 8, 14));
    g_assert_true(slip_editor_remove_point(bench->editor));
    g_assert_false(slip_editor_remove_point(bench->editor));
    assert_shapes(bench->studio, 0, "1 polygon 2,4 0,0 12,0 0,10");

    stroke(bench, 14.75, 14.75, 8.75, 9.75);
    assert_shapes(bench->studio, 0, "1 polygon 2,4 0,0 6,0 0,5");
}

static void test_undo_is_the_levels_and_a_run_of_nudges_is_one_step(void)
{
    g_autoptr(Bench) bench = bench_new(0);
    SlipDocument *level = bench->studio->document;
    draw_box(bench, "shape:rectangle", (SlipBox){0, 0, 4, 4});
    draw_box(bench, "shape:ellipse", (SlipBox){8, 8, 4, 4});
    slip_editor_select_next(bench->editor);
    slip_editor_delete(bench->editor);
    slip_editor_select_next(bench->editor);
    for (int i = 0; i < 3; i++)
        slip_editor_nudge(bench->editor, 1, 0, false);
    assert_shapes(bench->studio, 0, "2 ellipse 11,8 4x4");
    g_assert_cmpuint(steps_of(bench->studio), ==, 4);

    slip_document_undo(level);
    slip_editor_nudge(bench->editor, 0, 1, false);
    assert_shapes(bench->studio, 0, "2 ellipse 8,9 4x4");

    slip_document_jump(level, 0);
    g_assert_false(slip_document_is_modified(level));
    g_assert_cmpuint(slip_editor_object_at(bench->editor, (SlipPoint){10, 10}, ZOOM), ==, 0);
}

static void test_a_drag_that_is_cancelled_or_overtaken_stores_nothing(void)
{
    g_autoptr(Bench) bench = bench_new(0);
    SlipPointer hand = {0};
    draw_box(bench, "shape:rectangle", (SlipBox){0, 0, 8, 8});
    slip_editor_press(bench->editor, at(&hand, 4, 4));
    slip_editor_motion(bench->editor, at(&hand, 9, 9));
    slip_editor_cancel(bench->editor);
    g_assert_cmpuint(steps_of(bench->studio), ==, 1);

    slip_editor_press(bench->editor, at(&hand, 4, 4));
    slip_editor_motion(bench->editor, at(&hand, 9, 9));
    set_tile_box(bench->studio->document, 0, 0, (SlipBox){1, 2, 3, 4});
    slip_editor_release(bench->editor, at(&hand, 10, 10));
    assert_shapes(bench->studio, 0, "0 rectangle 1,2 3x4");
}

static void test_a_path_half_drawn_stays_on_its_own_tile(void)
{
    g_autoptr(Bench) bench = bench_new(0);
    slip_editor_set_placeable(bench->editor, "shape:polyline");
    tap(bench, 0, 16);
    tap(bench, 16, 8);
    g_assert_true(slip_shape_editor_set_tile(bench->shapes, 2));
    tap(bench, 0, 8);
    tap(bench, 16, 0);
    slip_editor_confirm(bench->editor);
    assert_shapes(bench->studio, 0, "1 polyline 0,16 0,0 16,-8");
    assert_shapes(bench->studio, 2, "1 polyline 0,8 0,0 16,-8");
}

static void test_all_else_in_a_tile_from_tiled_survives(void)
{
    g_autoptr(Bench) bench = bench_new(1);
    tap(bench, 8, 14);
    g_assert_false(slip_document_is_modified(bench->studio->document));
    set_tile_box(bench->studio->document, 0, 3, (SlipBox){0, 0, 1, 1});
    save(bench->studio);
    g_autofree char *before = studio_read(bench->studio, "t.tsx");

    slip_editor_nudge(bench->editor, 1, 0, false);
    draw_box(bench, "shape:rectangle", (SlipBox){9, 6, 2, 2});
    save(bench->studio);
    g_autoptr(GString) expected = g_string_new(before);
    g_assert_cmpuint(g_string_replace(expected, "x=\"2\" y=\"16\"", "x=\"3\" y=\"16\"", 0), ==, 1);
    g_string_replace(
        expected, "  </objectgroup>",
        "   <object id=\"8\" x=\"9\" y=\"6\" width=\"2\" height=\"2\"/>\n  </objectgroup>", 1);
    g_autofree char *after = studio_read(bench->studio, "t.tsx");
    g_assert_cmpstr(after, ==, expected->str);
    slip_assert_contains(after, "0.181818");
}

static void test_ground_is_drawn_solid_and_is_no_path_of_a_chunk(void)
{
    g_autoptr(Studio) studio = studio_new();
    guint32 chunk = place(studio, "Chunk", 5, 5);
    slip_editor_set_placeable(studio->editor, "ground:polyline");
    click(studio, 5, 5);
    click(studio, 12, 3);
    slip_editor_confirm(studio->editor);
    guint32 line = g_array_index(state_of(studio)->objects, guint32, 0);
    g_assert_cmpstr(property_of(studio, line, "Collision"), ==, "solid");
    g_assert_null(slip_properties_find(object_of(studio, chunk)->properties, "Path"));

    guint32 bar = place(studio, "ground:capsule", 20, 10);
    g_assert_cmpint(object_of(studio, bar)->shape, ==, SLIP_SHAPE_CAPSULE);
    g_assert_cmpstr(property_of(studio, bar, "Collision"), ==, "solid");
}

static void assert_collision(Studio *studio, SlipSubject subject, const char *expected)
{
    g_autoptr(SlipInspection) inspection = slip_inspect(studio->editor, subject);
    const SlipRow *row = slip_inspection_find(inspection, "field:Collision");
    g_assert_cmpstr(row ? row->value : NULL, ==, expected);
}

static void test_shapes_tile_objects_and_their_layer_have_a_collision(void)
{
    g_autoptr(Studio) studio = studio_new();
    use_stamp(studio, "9");
    place(studio, "shape:tile", 15, 3);
    assert_collision(studio, SLIP_SUBJECT_OBJECTS, "solid"); /* as its tile is */
    guint32 ledge = place(studio, "shape:rectangle", 3, 3);
    assert_collision(studio, SLIP_SUBJECT_OBJECTS, "none");
    assert_collision(studio, SLIP_SUBJECT_LAYER, "none");
    g_assert_true(slip_inspector_set(studio->editor, SLIP_SUBJECT_LAYER, "field:Collision",
                                     "one-way", false, NULL));
    assert_collision(studio, SLIP_SUBJECT_OBJECTS, "one-way");

    guint32 mound = place(studio, "shape:ellipse", 9, 9);
    set_row(studio, "field:Collision", "hazard");
    const SlipLayer *layer = slip_document_layer(studio->document, OBJECTS);
    g_assert_cmpint(slip_object_collision(map_of(studio), layer, object_of(studio, mound)), ==,
                    SLIP_COLLISION_HAZARD);
    g_assert_cmpint(slip_object_collision(map_of(studio), layer, object_of(studio, ledge)), ==,
                    SLIP_COLLISION_ONE_WAY);

    place(studio, "Goal", 20, 9);
    assert_collision(studio, SLIP_SUBJECT_OBJECTS, NULL);
}

static void assert_surface_rows(Studio *studio, const char *expected)
{
    g_autoptr(SlipInspection) inspection = slip_inspect(studio->editor, SLIP_SUBJECT_OBJECTS);
    g_autoptr(GString) shown = g_string_new(NULL);
    for (size_t i = 1; i < slip_collision_schema.field_count; i++) {
        g_autofree char *id = g_strconcat("field:", slip_collision_schema.fields[i].key, NULL);
        const SlipRow *row = slip_inspection_find(inspection, id);
        if (row)
            g_string_append_printf(shown, "%s=%s ", slip_collision_schema.fields[i].key,
                                   row->value);
    }
    g_assert_cmpstr(shown->str, ==, expected);
}

static void test_a_shape_has_the_surface_rows_that_suit_it_and_those_that_are_set(void)
{
    g_autoptr(Studio) studio = studio_new();
    place(studio, "shape:rectangle", 3, 3);
    assert_surface_rows(studio, "");
    set_row(studio, "field:Collision", "solid");
    slip_inspector_set(studio->editor, SLIP_SUBJECT_LAYER, "field:Friction", "0.1", false, NULL);
    assert_surface_rows(studio, "Friction=0.1 Conveyor=0 Bounce=0 Breaks=never ");
    set_row(studio, "field:Breaks", "stand");
    assert_surface_rows(studio,
                        "Friction=0.1 Conveyor=0 Bounce=0 Breaks=stand BreakDelay=0.5 Regrow=0 ");
    set_row(studio, "field:Breaks", "shot");
    set_row(studio, "field:Collision", "hazard");
    assert_surface_rows(studio, "Friction=0.1 Damage=1 Breaks=shot Regrow=0 ");
}

void add_shape_tests(void)
{
    SLIP_ADD_TEST("/shapes", each_kind_is_drawn_on_whole_pixels_and_saved);
    SLIP_ADD_TEST("/shapes", a_box_is_moved_turned_and_resized_as_it_lies);
    SLIP_ADD_TEST("/shapes", points_are_dragged_added_removed_and_spread);
    SLIP_ADD_TEST("/shapes", undo_is_the_levels_and_a_run_of_nudges_is_one_step);
    SLIP_ADD_TEST("/shapes", a_drag_that_is_cancelled_or_overtaken_stores_nothing);
    SLIP_ADD_TEST("/shapes", a_path_half_drawn_stays_on_its_own_tile);
    SLIP_ADD_TEST("/shapes", all_else_in_a_tile_from_tiled_survives);
    SLIP_ADD_TEST("/shapes", ground_is_drawn_solid_and_is_no_path_of_a_chunk);
    SLIP_ADD_TEST("/shapes", shapes_tile_objects_and_their_layer_have_a_collision);
    SLIP_ADD_TEST("/shapes", a_shape_has_the_surface_rows_that_suit_it_and_those_that_are_set);
}
