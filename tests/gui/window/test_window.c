/* The window around the canvas: keys, tabs, preferences, and what it remembers. */

#include "gui/desk/desk.h"

#include "ui/commands/commands.h"

static SlipToolKind tool(SlipDesk *desk)
{
    return slip_desk_state(desk)->tool;
}

static bool shows(SlipDesk *desk, const char *text)
{
    return slip_gui_find(GTK_WIDGET(desk->window), text);
}

static void test_letters_choose_tools_unless_they_are_typed(void)
{
    static const struct {
        const char *key;
        SlipToolKind tool;
    } keys[] = {
        {"e", SLIP_TOOL_ERASER},
        {"f", SLIP_TOOL_FILL},
        {"p", SLIP_TOOL_SHAPE},
        {"t", SLIP_TOOL_TERRAIN},
        {"r", SLIP_TOOL_SELECT_RECTANGLE},
        {"w", SLIP_TOOL_WAND},
        {"shift+w", SLIP_TOOL_SELECT_SAME},
        {"s", SLIP_TOOL_SELECT_OBJECTS},
        {"b", SLIP_TOOL_BRUSH},
    };
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        slip_gui_key(keys[i].key);
        g_assert_cmpint(tool(desk), ==, keys[i].tool);
    }

    slip_gui_click_on(NULL, "Objects");
    slip_gui_click_on(NULL, "Search Objects");
    slip_desk_move(desk, 20, 10);
    slip_gui_type("efpt rws xyzd1-");
    g_assert_cmpstr(gtk_editable_get_text(GTK_EDITABLE(slip_gui_find(NULL, "Search Objects"))), ==,
                    "efpt rws xyzd1-");
    g_assert_cmpint(tool(desk), ==, SLIP_TOOL_BRUSH);
    g_assert_false(slip_desk_state(desk)->options.random);

    slip_gui_key("Escape");
    slip_gui_key("ctrl+a");
    g_assert_null(slip_desk_state(desk)->selection);
}

static void test_no_two_commands_share_a_name_or_a_key(void)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (const SlipCommandGroup *const *group = slip_command_groups; *group; group++) {
        for (size_t i = 0; i < (*group)->count; i++) {
            const SlipUiCommand *command = &(*group)->commands[i];
            g_assert_true(slip_command_find(command->name) == command);
            g_auto(GStrv) keys = g_strsplit(command->keys ? command->keys : "", " ", -1);
            for (char **key = keys; *key; key++)
                if (!g_hash_table_add(seen, g_strdup(*key)))
                    g_error("%s has the key %s of another command", command->name, *key);
        }
    }
}

static void test_levels_open_in_tabs_that_keep_their_own_state(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    SlipEditor *yard = slip_desk_editor(desk);
    slip_gui_key("e");
    g_autofree char *other = g_build_filename(desk->project, "levels", "level-1.tmx", NULL);
    slip_desk_open(desk, other);
    g_assert_true(slip_desk_editor(desk) != yard);
    g_assert_true(gtk_widget_has_focus(slip_desk_canvas(desk)));
    g_assert_cmpint(tool(desk), ==, SLIP_TOOL_BRUSH);
    slip_gui_screenshot("window-tabs");

    slip_gui_key("ctrl+Tab");
    g_assert_true(slip_desk_editor(desk) == yard);
    g_assert_cmpint(tool(desk), ==, SLIP_TOOL_ERASER);

    slip_desk_open(desk, other);
    slip_gui_key("ctrl+w");
    g_assert_true(slip_desk_editor(desk) == yard);
    slip_gui_key("ctrl+w");
    g_assert_true(shows(desk, "Recent Levels"));
    slip_gui_screenshot("window-start");

    slip_gui_key("ctrl+o");
    slip_desk_choose_file(desk, other);
    slip_desk_await_window(desk);
    g_assert_cmpstr(slip_document_path(slip_desk_document(desk)), ==, other);
}

static void test_the_canvas_paints_where_a_hidden_panel_had_its_edge(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    GtkWidget *canvas = slip_desk_canvas(desk);
    SlipPoint edge;
    gtk_widget_translate_coordinates(canvas, GTK_WIDGET(desk->window), 0, 0, &edge.x, &edge.y);
    slip_gui_key("Tab");
    slip_gui_click_at(GTK_WIDGET(desk->window), edge.x, SLIP_GUI_SCREEN_HEIGHT / 2.0,
                      SLIP_GUI_LEFT);
    g_assert_cmpuint(slip_document_step_count(slip_desk_document(desk)), ==, 1);
}

static void test_the_drawer_keeps_the_bottom_of_the_level_in_view(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    slip_desk_click(desk, 5.5, 5.5);
    SlipPoint floor = slip_desk_on_canvas(desk, 5, SLIP_YARD_FLOOR_ROW + 1);
    slip_gui_key("alt+1");
    int height = gtk_widget_get_height(slip_desk_canvas(desk));
    g_assert_cmpfloat(floor.y, >, height);
    g_assert_cmpfloat(slip_desk_on_canvas(desk, 5, SLIP_YARD_FLOOR_ROW + 1).y, <, height);
    slip_gui_key("alt+1");
    g_assert_cmpfloat(slip_desk_on_canvas(desk, 5, 0).y, >=, 0);
}

static void test_levels_and_layers_fill_their_places(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    const char *types[] = {"SlipLevelsPanel", "SlipLayersPanel"};
    for (size_t i = 0; i < G_N_ELEMENTS(types); i++) {
        GtkWidget *panel = slip_gui_find(GTK_WIDGET(desk->window), types[i]);
        GtkWidget *place = gtk_widget_get_parent(panel);
        graphene_rect_t bounds;
        g_assert_true(gtk_widget_compute_bounds(panel, place, &bounds));
        g_assert_cmpfloat(bounds.origin.y + bounds.size.height, ==, gtk_widget_get_height(place));
    }
}

static void test_size_panels_and_preferences_are_remembered(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    slip_gui_key("Tab");
    g_assert_false(shows(desk, "left_panels") || shows(desk, "right_panels"));
    slip_gui_key("Tab");
    slip_gui_click_on(NULL, "Levels and Layers");

    slip_gui_key("ctrl+comma");
    GtkWidget *preferences = slip_desk_await_dialog(desk);
    slip_gui_click_on(preferences, "Right-Click Erases");
    slip_gui_click_on(preferences, "Wheel Zooms");
    slip_gui_screenshot("window-preferences");
    slip_gui_key("Escape");
    slip_desk_await_window(desk);
    gtk_window_set_default_size(GTK_WINDOW(desk->window), 1000, 640);
    slip_gui_settle();

    slip_desk_restart(desk);
    slip_desk_open(desk, desk->project);
    g_assert_cmpint(gtk_widget_get_width(GTK_WIDGET(desk->window)), <=, 1000);
    g_assert_true(!shows(desk, "left_panels") && shows(desk, "right_panels"));

    SlipPoint floor = slip_desk_on_canvas(desk, 9.5, SLIP_YARD_FLOOR_ROW + 0.5);
    slip_gui_click_at(slip_desk_canvas(desk), floor.x, floor.y, SLIP_GUI_RIGHT);
    g_assert_cmpuint(slip_desk_tile(desk, "Ground", 9, SLIP_YARD_FLOOR_ROW), ==, 0);
    double zoom = slip_canvas_camera(slip_window_canvas(desk->window))->zoom;
    slip_gui_click_at(slip_desk_canvas(desk), floor.x, floor.y, SLIP_GUI_WHEEL_UP);
    g_assert_cmpfloat(slip_canvas_camera(slip_window_canvas(desk->window))->zoom, >, zoom);
}

static void test_help_is_a_key_away(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    slip_desk_move(desk, 7.5, 3.5);
    g_assert_true(shows(desk, "7, 3"));

    slip_gui_key("ctrl+shift+p");
    slip_gui_type("sel");
    slip_gui_screenshot("window-commands");
    slip_gui_key("Down");
    slip_gui_key("Return");
    g_assert_cmpint(tool(desk), ==, SLIP_TOOL_SELECT_SAME);
    g_assert_true(gtk_widget_has_focus(slip_desk_canvas(desk)));

    slip_gui_key("ctrl+shift+m");
    g_assert_true(shows(desk, "drawer"));

    slip_gui_key("F1");
    GtkWidget *shortcuts = slip_desk_await_dialog(desk);
    g_assert_nonnull(slip_gui_find(shortcuts, "Terrain Brush"));
    g_assert_cmpint(gtk_widget_get_width(shortcuts), <=, SLIP_GUI_SCREEN_WIDTH);
    g_assert_cmpint(gtk_widget_get_height(shortcuts), <=, SLIP_GUI_SCREEN_HEIGHT);
    slip_gui_screenshot("window-shortcuts");
}

static void test_a_new_project_plays_at_once_and_tells_tiled_its_classes(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new();
    slip_gui_click_on(NULL, "New Project…");
    GtkWidget *dialog = slip_desk_await_dialog(desk);
    slip_gui_type("Raid");
    slip_gui_click_on(dialog, "Shooter");
    slip_gui_screenshot("window-new-project");
    slip_desk_answer(desk, "Create");
    slip_gui_key("F5");
    g_assert_cmpint(slip_level_mode(slip_world_level(slip_desk_world(desk))), ==,
                    SLIP_MODE_SHOOTER);
    g_assert_true(slip_world_status(slip_desk_world(desk)).has_player);
    slip_gui_key("F8");

    slip_desk_run_command(desk, "tiled");
    g_autofree char *path =
        g_build_filename(g_get_home_dir(), "Raid", "slipway.tiled-project", NULL);
    g_autofree char *text = slip_test_read(path);
    slip_assert_contains(text, "BoatSpawner");
}

static bool has_label(GtkWidget *widget)
{
    if (GTK_IS_LABEL(widget) && gtk_widget_get_visible(widget))
        return *gtk_label_get_text(GTK_LABEL(widget));
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        if (has_label(child))
            return true;
    return false;
}

static void assert_controls_are_named(GtkWidget *widget)
{
    GtkAccessible *accessible = GTK_ACCESSIBLE(widget);
    if (!gtk_widget_get_mapped(widget) || GTK_IS_WINDOW_CONTROLS(widget))
        return;
    bool is_control = GTK_IS_BUTTON(widget) || GTK_IS_SWITCH(widget) || GTK_IS_SCALE(widget) ||
                      GTK_IS_ENTRY(widget) || SLIP_IS_CANVAS(widget);
    if (is_control && !has_label(widget) &&
        !gtk_test_accessible_has_property(accessible, GTK_ACCESSIBLE_PROPERTY_LABEL) &&
        !gtk_test_accessible_has_relation(accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY))
        g_test_fail_printf("A %s in a %s has no name", G_OBJECT_TYPE_NAME(widget),
                           G_OBJECT_TYPE_NAME(gtk_widget_get_parent(widget)));
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        assert_controls_are_named(child);
}

static void test_every_control_has_an_accessible_name(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    static const char *const keys[] = {"p", "t", "o", "ctrl+shift+m", "F5", "F8", "ctrl+w"};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        slip_gui_key(keys[i]);
        assert_controls_are_named(GTK_WIDGET(desk->window));
    }
}

static void test_a_dropped_file_opens_or_becomes_a_tileset(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(GTK_WIDGET(desk->window));
    g_autoptr(GObject) target = NULL;
    for (guint i = 0; !GTK_IS_DROP_TARGET(target); i++) {
        g_clear_object(&target);
        target = g_list_model_get_item(controllers, i);
        g_assert_nonnull(target);
    }

    g_autoptr(GFile) level = g_file_new_build_filename(desk->project, "levels/level-1.tmx", NULL);
    g_autoptr(GFile) image = g_file_new_build_filename(desk->project, "art/sun.png", NULL);
    g_auto(GValue) files = G_VALUE_INIT;
    g_value_take_boxed(g_value_init(&files, GDK_TYPE_FILE_LIST),
                       gdk_file_list_new_from_array((GFile *[]){level, image}, 2));
    gboolean taken = false;
    g_signal_emit_by_name(target, "drop", &files, 0.0, 0.0, &taken);
    g_assert_true(taken);
    g_assert_cmpstr(slip_document_path(slip_desk_document(desk)), ==, g_file_peek_path(level));
    slip_assert_contains(gtk_window_get_title(GTK_WINDOW(slip_desk_await_dialog(desk))), "Tileset");
}

int main(int argc, char **argv)
{
    slip_gui_init(&argc, &argv);
    SLIP_ADD_TEST("/window", letters_choose_tools_unless_they_are_typed);
    SLIP_ADD_TEST("/window", no_two_commands_share_a_name_or_a_key);
    SLIP_ADD_TEST("/window", levels_open_in_tabs_that_keep_their_own_state);
    SLIP_ADD_TEST("/window", the_canvas_paints_where_a_hidden_panel_had_its_edge);
    SLIP_ADD_TEST("/window", the_drawer_keeps_the_bottom_of_the_level_in_view);
    SLIP_ADD_TEST("/window", levels_and_layers_fill_their_places);
    SLIP_ADD_TEST("/window", size_panels_and_preferences_are_remembered);
    SLIP_ADD_TEST("/window", help_is_a_key_away);
    SLIP_ADD_TEST("/window", a_new_project_plays_at_once_and_tells_tiled_its_classes);
    SLIP_ADD_TEST("/window", every_control_has_an_accessible_name);
    SLIP_ADD_TEST("/window", a_dropped_file_opens_or_becomes_a_tileset);
    return slip_gui_run();
}
