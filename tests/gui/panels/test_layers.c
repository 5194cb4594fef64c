#include "gui/panels/fixture.h"

#include "core/edit/layers.h"

static void describe(const SlipLayer *group, GString *text)
{
    for (guint i = group->children->len; i-- > 0;) {
        const SlipLayer *layer = group->children->pdata[i];
        g_string_append(text, layer->kind == SLIP_LAYER_GROUP ? "(" : layer->name);
        if (layer->kind == SLIP_LAYER_GROUP)
            describe(layer, text);
        g_string_append_printf(text, "%s%s", layer->kind == SLIP_LAYER_GROUP ? ")" : "",
                               i > 0 ? " " : "");
    }
}

/* The names from the top down, with each group as a pair of brackets. */
static void assert_layers(SlipFixture *fixture, const char *expected)
{
    g_autoptr(GString) text = g_string_new(NULL);
    describe(slip_fixture_map(fixture)->root, text);
    g_assert_cmpstr(text->str, ==, expected);
}

static const SlipLayer *current(SlipFixture *fixture)
{
    return slip_editor_layer(slip_desk_editor(fixture->desk));
}

static GtkWidget *choose(const char *name)
{
    GtkWidget *panel = slip_fixture_panel("SlipLayersPanel");
    slip_gui_click(slip_fixture_list_row(panel, name));
    return panel;
}

static void test_a_layer_is_added_above_the_current_one_and_renamed(SlipFixture *fixture)
{
    GtkWidget *panel = choose("Sky");
    slip_fixture_choose(slip_gui_find(panel, "Add Layer"), "Object Layer");
    g_assert_cmpint(current(fixture)->kind, ==, SLIP_LAYER_OBJECTS);

    slip_gui_double_click(slip_fixture_list_row(panel, current(fixture)->name));
    slip_fixture_answer("<b>&</b>");
    assert_layers(fixture, "Things Ground <b>&</b> Sky");
    g_assert_nonnull(slip_gui_find(panel, "<b>&</b>"));
}

static void test_a_removed_layer_comes_back_from_its_toast(SlipFixture *fixture)
{
    slip_edit_rename_layer(slip_desk_document(fixture->desk), SLIP_FIXTURE_SKY, "<i>Sky & sea");
    slip_gui_click_on(choose("<i>Sky & sea"), "Remove Layer");
    assert_layers(fixture, "Things Ground");
    GtkWidget *toast = slip_gui_find(fixture->window, "Removed “<i>Sky & sea”");
    g_assert_nonnull(toast);

    slip_gui_click_on(slip_gui_find(fixture->window, "AdwToastWidget"), "Undo");
    assert_layers(fixture, "Things Ground <i>Sky & sea");
}

static void test_a_name_with_line_breaks_takes_one_line(SlipFixture *fixture)
{
    GtkWidget *panel = slip_fixture_panel("SlipLayersPanel");
    slip_edit_rename_layer(slip_desk_document(fixture->desk), SLIP_FIXTURE_SKY, "a\nb\nc\nd");
    g_assert_cmpint(gtk_widget_get_height(slip_fixture_list_row(panel, "a\nb\nc\nd")), ==,
                    gtk_widget_get_height(slip_fixture_list_row(panel, "Ground")));
}

static void test_layers_are_dragged_into_order_and_into_groups(SlipFixture *fixture)
{
    GtkWidget *panel = slip_fixture_panel("SlipLayersPanel");
    slip_fixture_drag_row(panel, "Sky", "Things", 0.1);
    assert_layers(fixture, "Sky Things Ground");
    slip_fixture_drag_row(panel, "Sky", "Things", 0.9);
    assert_layers(fixture, "Things Sky Ground");

    slip_gui_click_at(slip_fixture_list_row(panel, "Ground"), 60, 10, SLIP_GUI_RIGHT);
    slip_gui_click_on(slip_gui_find_type(panel, GTK_TYPE_POPOVER), "Group");
    assert_layers(fixture, "Things Sky (Ground)");
    g_autofree char *group = g_strdup(current(fixture)->name);
    slip_fixture_drag_row(panel, "Things", group, 0.5);
    assert_layers(fixture, "Sky (Things Ground)");

    slip_fixture_drag_row(panel, group, "Ground", 0.1);
    assert_layers(fixture, "Sky (Things Ground)");

    g_autofree char *collapse = g_strdup_printf("Collapse %s", group);
    slip_gui_click_on(panel, collapse);
    g_assert_null(slip_gui_find(panel, "Ground"));
    slip_fixture_choose(slip_gui_find(panel, "Layer Menu"), "Ungroup");
    assert_layers(fixture, "Sky Things Ground");
}

static void test_a_layer_is_hidden_and_locked_without_becoming_current(SlipFixture *fixture)
{
    GtkWidget *panel = choose("Sky");
    slip_gui_click_on(panel, "Hide Ground");
    slip_gui_click_on(panel, "Lock Ground");
    const SlipLayer *ground =
        slip_document_layer(slip_desk_document(fixture->desk), SLIP_FIXTURE_GROUND);
    g_assert_false(ground->visible);
    g_assert_true(ground->locked);
    g_assert_cmpuint(current(fixture)->id, ==, SLIP_FIXTURE_SKY);

    slip_gui_key("ctrl+z");
    g_assert_nonnull(slip_gui_find(panel, "Lock Ground"));
    g_assert_nonnull(slip_gui_find(panel, "Show Ground"));
}

static void test_a_drag_of_the_opacity_slider_is_one_step(SlipFixture *fixture)
{
    GtkWidget *slider = slip_gui_find(choose("Ground"), "Layer Opacity");
    double width = gtk_widget_get_width(slider);
    double middle = gtk_widget_get_height(slider) / 2.0;
    slip_gui_drag(slider, width - 1, middle, width / 2, middle, SLIP_GUI_LEFT);
    g_assert_cmpfloat_with_epsilon(current(fixture)->opacity, 0.5, 0.1);
    g_assert_cmpuint(slip_document_step_count(slip_desk_document(fixture->desk)), ==, 1);
}

static void test_an_image_layer_is_added_and_given_parallax(SlipFixture *fixture)
{
    g_autofree char *picture = slip_fixture_path(fixture, "art/tiles.png");
    slip_fixture_choose(slip_gui_find(choose("Sky"), "Add Layer"), "Image Layer…");
    slip_desk_choose_file(fixture->desk, picture);
    slip_desk_await_window(fixture->desk);
    assert_layers(fixture, "Things Ground tiles Sky");
    g_assert_cmpstr(current(fixture)->image.source, ==, "../art/tiles.png");
    g_assert_cmpuint(slip_document_step_count(slip_desk_document(fixture->desk)), ==, 1);

    slip_fixture_enter(slip_fixture_panel("SlipInspectorPanel"), "Parallax X", "0.5");
    g_assert_cmpfloat(current(fixture)->parallax.x, ==, 0.5);
}

static void test_the_list_works_from_the_keyboard(SlipFixture *fixture)
{
    choose("Things");
    slip_gui_key("Down");
    g_assert_cmpuint(current(fixture)->id, ==, SLIP_FIXTURE_GROUND);
    slip_gui_key("Tab");
    slip_gui_key("space");
    g_assert_true(current(fixture)->locked);
    for (int i = 0; i < 2; i++)
        slip_gui_key("Tab");
    g_assert_true(gtk_widget_has_focus(slip_gui_find(fixture->window, "Layer Opacity")));
    slip_gui_key("shift+Tab");
    g_assert_cmpuint(current(fixture)->id, ==, SLIP_FIXTURE_GROUND);

    slip_gui_key("alt+Up");
    assert_layers(fixture, "Ground Things Sky");
    slip_gui_key("F2");
    slip_fixture_answer("best");
    assert_layers(fixture, "best Things Sky");
    g_assert_cmpint(slip_desk_state(fixture->desk)->tool, ==, SLIP_TOOL_BRUSH);
    slip_gui_key("Delete");
    assert_layers(fixture, "Things Sky");
}

void slip_add_layer_tests(void)
{
    SLIP_ADD_PANEL_TEST("/layers", a_layer_is_added_above_the_current_one_and_renamed);
    SLIP_ADD_PANEL_TEST("/layers", a_removed_layer_comes_back_from_its_toast);
    SLIP_ADD_PANEL_TEST("/layers", a_name_with_line_breaks_takes_one_line);
    SLIP_ADD_PANEL_TEST("/layers", layers_are_dragged_into_order_and_into_groups);
    SLIP_ADD_PANEL_TEST("/layers", a_layer_is_hidden_and_locked_without_becoming_current);
    SLIP_ADD_PANEL_TEST("/layers", a_drag_of_the_opacity_slider_is_one_step);
    SLIP_ADD_PANEL_TEST("/layers", an_image_layer_is_added_and_given_parallax);
    SLIP_ADD_PANEL_TEST("/layers", the_list_works_from_the_keyboard);
}
