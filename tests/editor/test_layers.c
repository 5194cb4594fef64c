/* Layers, tilesets, the size of the map, and the history that holds their edits. */
#include "studio.h"

#include "core/edit/layers.h"
#include "core/edit/map_size.h"
#include "core/edit/tilesets.h"
#include "core/palette.h"
#include "game/classes.h"
#include "game/meaning.h"

static void describe(GString *text, const SlipLayer *group)
{
    for (guint i = 0; i < group->children->len; i++) {
        const SlipLayer *layer = group->children->pdata[i];
        g_string_append_printf(text, "%s%s", i > 0 ? ", " : "", layer->name);
        if (layer->kind == SLIP_LAYER_GROUP) {
            g_string_append_c(text, '(');
            describe(text, layer);
            g_string_append_c(text, ')');
        }
    }
}

#define assert_layers(studio, expected)                                                            \
    do {                                                                                           \
        g_autoptr(GString) actual = g_string_new("");                                              \
        describe(actual, map_of(studio)->root);                                                    \
        g_assert_cmpstr(actual->str, ==, (expected));                                              \
    } while (false)

static const SlipTileset *tileset_of(const Studio *studio, guint index)
{
    return g_array_index(map_of(studio)->tilesets, SlipTilesetLink, index).tileset;
}

static void test_layers_are_added_duplicated_renamed_and_removed(void)
{
    g_autoptr(Studio) studio = studio_new();

    paint(studio, 0, 0, "12");
    slip_edit_add_layer(studio->document, SLIP_LAYER_IMAGE, NULL, BACK);
    slip_editor_set_layer(studio->editor, slip_edit_duplicate_layer(studio->document, GROUND));
    assert_tiles(studio, 0, 0, "12");
    slip_edit_rename_layer(studio->document, BACK, "Sky & <sea>");
    assert_layers(studio, "Sky & <sea>, Image, Ground, Ground 2, Objects");

    slip_edit_remove_layer(studio->document, state_of(studio)->layer_id);
    g_assert_cmpuint(state_of(studio)->layer_id, ==, GROUND);
    slip_document_jump(studio->document, 0);
    assert_layers(studio, "Back, Ground, Objects");
}

static void test_a_layer_steps_into_and_out_of_groups(void)
{
    g_autoptr(Studio) studio = studio_new();
    guint32 group = slip_edit_group_layer(studio->document, GROUND);

    g_assert_true(slip_edit_step_layer(studio->document, BACK, true));
    assert_layers(studio, "Group(Back, Ground), Objects");
    slip_edit_step_layer(studio->document, GROUND, true);
    assert_layers(studio, "Group(Back), Ground, Objects");
    g_assert_false(slip_edit_step_layer(studio->document, OBJECTS, true));
    g_assert_false(slip_edit_move_layer(studio->document, group, group, 0));
}

static void test_ungrouping_keeps_the_look_and_the_collision(void)
{
    g_autoptr(Studio) studio = studio_new();
    guint32 group = slip_edit_group_layer(studio->document, BACK);

    slip_editor_set_layer(studio->editor, group);
    slip_edit_set_layer_opacity(studio->document, group, 0.5);
    g_assert_true(slip_inspector_set(studio->editor, SLIP_SUBJECT_LAYER, "field:Collision",
                                     "hazard", false, NULL));
    slip_edit_ungroup_layer(studio->document, group);
    assert_layers(studio, "Back, Ground, Objects");
    g_assert_cmpfloat(slip_document_layer(studio->document, BACK)->opacity, ==, 0.5);
    g_assert_cmpint(slip_layer_collision(slip_document_map(studio->document),
                                         slip_document_layer(studio->document, BACK)),
                    ==, SLIP_COLLISION_HAZARD);
}

static void test_a_slider_is_one_step_but_not_across_a_save(void)
{
    g_autoptr(Studio) studio = studio_new();

    slip_edit_set_layer_opacity(studio->document, BACK, 0.9);
    slip_edit_set_layer_opacity(studio->document, BACK, 0.8);
    save(studio);
    slip_edit_set_layer_opacity(studio->document, BACK, 0.7);
    g_assert_cmpuint(steps_of(studio), ==, 2);
    g_assert_cmpstr(slip_document_step_label(studio->document, 1), ==, "Set Layer Opacity");
    slip_document_undo(studio->document);
    g_assert_false(slip_document_is_modified(studio->document));
}

static void test_an_edit_after_an_undo_drops_what_could_be_redone(void)
{
    g_autoptr(Studio) studio = studio_new();

    paint(studio, 0, 0, "1");
    save(studio);
    slip_document_undo(studio->document);
    paint(studio, 0, 0, "2");
    g_assert_false(slip_document_redo(studio->document));
    g_assert_cmpuint(slip_document_step_count(studio->document), ==, 1);
    g_assert_true(slip_document_is_modified(studio->document));
}

static void test_an_image_layer_takes_only_a_picture(void)
{
    g_autoptr(Studio) studio = studio_new();
    guint32 id = slip_edit_add_layer(studio->document, SLIP_LAYER_IMAGE, NULL, 0);
    g_autofree char *picture = studio_path(studio, "art/islands.png");
    g_autofree char *text = studio_path(studio, "art/islands.tsx");

    g_assert_true(slip_edit_set_layer_image(studio->document, id, picture, NULL));
    g_assert_false(slip_edit_set_layer_image(studio->document, id, text, NULL));
    g_assert_cmpstr(slip_document_layer(studio->document, id)->image.source, ==,
                    "../art/islands.png");
    g_assert_cmpint(slip_document_layer(studio->document, id)->image.height, ==, 80);
}

static void test_resizing_shifts_tiles_and_objects_and_undo_brings_back_what_fell_off(void)
{
    g_autoptr(Studio) studio = studio_new();
    guint32 coin = place(studio, "coin", 3.5, 0.5);

    paint(studio, 0, 0, "12345");
    g_assert_true(slip_edit_resize_map(studio->document, 3, 9, -1, 2, NULL));
    assert_tiles(studio, -1, 2, ".234.");
    g_assert_cmpfloat(object_of(studio, coin)->x, ==, 2.5 * TILE);
    g_assert_cmpint(map_of(studio)->width, ==, 3);

    slip_document_undo(studio->document);
    assert_tiles(studio, 0, 0, "12345");
    g_assert_false(slip_edit_resize_map(studio->document, 100000, 100000, 0, 0, NULL));
    g_assert_false(slip_edit_resize_map(studio->document, 0, 1, 0, 0, NULL));
}

static void test_a_tileset_is_cut_from_an_image(void)
{
    g_autoptr(Studio) studio = studio_new();
    g_autofree char *image = studio_path(studio, "art/islands.png");
    SlipTilesetCut cut = {.tile_width = 30, .tile_height = 30, .margin = 1, .spacing = 2};

    g_assert_true(slip_edit_add_tileset_image(studio->document, image, cut, NULL));
    g_assert_cmpstr(tileset_of(studio, 2)->name, ==, "islands");
    g_assert_cmpint(tileset_of(studio, 2)->tile_count, ==, 8 * 2);
    cut.tile_height = 500;
    g_assert_false(slip_edit_add_tileset_image(studio->document, image, cut, NULL));
}

static void test_removing_a_tileset_takes_its_tiles_and_the_stamp(void)
{
    g_autoptr(Studio) studio = studio_new();

    paint(studio, 0, 0, "12");
    guint32 id = place(studio, SLIP_PLACEABLE_TILE, 5, 5);
    slip_editor_set_tool(studio->editor, SLIP_TOOL_BRUSH);
    slip_edit_remove_tileset(studio->document, 0);
    g_assert_cmpint(count_cells(tiles_of(studio)), ==, 0);
    g_assert_null(object_of(studio, id));
    g_assert_cmpuint(state_of(studio)->stamp->cells[0], ==, ISLANDS);
}

static void test_edits_to_tiles_go_into_the_tileset_and_spare_the_map(void)
{
    g_autoptr(Studio) studio = studio_new();
    g_autofree char *before = studio_read(studio, "levels/one.tmx");

    slip_edit_set_tile_surface(studio->document, 1, (guint32[]){70, 71}, 2, "Collision", "one-way");
    set_tile_box(studio->document, 1, 70, (SlipBox){0, 8, 16, 8});
    slip_edit_set_tile_frames(studio->document, 1, 70, (SlipFrame[]){{70, 90}, {71, 110}}, 2);
    slip_edit_remove_wang_color(studio->document, 1, 0, 1);
    save(studio);

    g_autoptr(Studio) reopened = studio_open(studio, "levels/one.tmx", NULL);
    const SlipTile *tile = slip_tileset_find_tile(tileset_of(reopened, 1), 70);
    const SlipWangSet *set = tileset_of(reopened, 1)->wang_sets->pdata[0];
    g_autofree char *after = studio_read(studio, "levels/one.tmx");
    g_assert_cmpint(slip_tile_collision(tile, SLIP_COLLISION_NONE), ==, SLIP_COLLISION_ONE_WAY);
    g_assert_cmpfloat(((const SlipObject *)tile->shapes->objects->pdata[0])->y, ==, 8);
    g_assert_cmpint(g_array_index(tile->frames, SlipFrame, 1).duration, ==, 110);
    g_assert_cmpstr(((const SlipWangColor *)set->colors->pdata[0])->name, ==, "Sand");
    g_assert_cmpstr(after, ==, before);
}

void add_layer_tests(void)
{
    SLIP_ADD_TEST("/layers", layers_are_added_duplicated_renamed_and_removed);
    SLIP_ADD_TEST("/layers", a_layer_steps_into_and_out_of_groups);
    SLIP_ADD_TEST("/layers", ungrouping_keeps_the_look_and_the_collision);
    SLIP_ADD_TEST("/layers", a_slider_is_one_step_but_not_across_a_save);
    SLIP_ADD_TEST("/layers", an_edit_after_an_undo_drops_what_could_be_redone);
    SLIP_ADD_TEST("/layers", an_image_layer_takes_only_a_picture);
    SLIP_ADD_TEST("/layers", resizing_shifts_tiles_and_objects_and_undo_brings_back_what_fell_off);
    SLIP_ADD_TEST("/layers", a_tileset_is_cut_from_an_image);
    SLIP_ADD_TEST("/layers", removing_a_tileset_takes_its_tiles_and_the_stamp);
    SLIP_ADD_TEST("/layers", edits_to_tiles_go_into_the_tileset_and_spare_the_map);
}
