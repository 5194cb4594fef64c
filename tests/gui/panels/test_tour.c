/* Visits every panel and dialog on the example game, in light and dark. At each stop, every control
 * must have a name, be reached by Tab, and fit on the screen. The screenshots are for people to
 * look at. */
#include "gui/panels/fixture.h"

#include "core/edit/layers.h"
#include "core/inspector.h"
#include "ui/context/panel.h"
#include "ui/dialogs/dialogs.h"

static bool shows_text(GtkWidget *widget)
{
    if (GTK_IS_LABEL(widget))
        return *gtk_label_get_text(GTK_LABEL(widget)) != '\0';
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        if (shows_text(child))
            return true;
    }
    return false;
}

/* Only a button or a row may take its name from the text in it. */
static bool has_name(GtkWidget *widget)
{
    GtkAccessible *accessible = GTK_ACCESSIBLE(widget);
    return gtk_test_accessible_has_property(accessible, GTK_ACCESSIBLE_PROPERTY_LABEL) ||
           gtk_test_accessible_has_relation(accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY) ||
           ((GTK_IS_BUTTON(widget) || GTK_IS_LIST_BOX_ROW(widget)) && shows_text(widget));
}

static void list_controls(GtkWidget *widget, GPtrArray *controls)
{
    if (!gtk_widget_get_mapped(widget) || GTK_IS_WINDOW_CONTROLS(widget))
        return;
    if (gtk_widget_get_focusable(widget) && !GTK_IS_WINDOW(widget))
        g_ptr_array_add(controls, widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !GTK_IS_BUTTON(widget);
         child = gtk_widget_get_next_sibling(child))
        list_controls(child, controls);
}

static void complain(GString *faults, GtkWidget *widget, const char *fault)
{
    g_string_append_printf(faults, "A %s in a %s %s. ", G_OBJECT_TYPE_NAME(widget),
                           G_OBJECT_TYPE_NAME(gtk_widget_get_parent(widget)), fault);
}

static void check_name(GtkWidget *control, GString *faults)
{
    GtkWidget *named = control;
    while (GTK_IS_TEXT(control) && (named == control || !GTK_IS_EDITABLE(named)))
        named = gtk_widget_get_parent(named);
    if (!has_name(named))
        complain(faults, named, "has no accessible name");
}

/* Within a list, a grid or a group of tabs, the arrow keys go on from where Tab arrives. */
static GtkWidget *tab_stop_of(GtkWidget *control)
{
    const GType groups[] = {GTK_TYPE_LIST_BOX, GTK_TYPE_LIST_VIEW, GTK_TYPE_FLOW_BOX,
                            GTK_TYPE_STACK_SWITCHER};
    for (size_t i = 0; i < G_N_ELEMENTS(groups); i++) {
        if (gtk_widget_get_ancestor(control, groups[i]))
            return gtk_widget_get_ancestor(control, groups[i]);
    }
    return control;
}

static void check_tab_order(GtkWidget *root, const GPtrArray *controls, GString *faults)
{
    GtkRoot *window = gtk_widget_get_root(root);
    GtkWidget *before = gtk_root_get_focus(window);
    g_autoptr(GHashTable) reached = g_hash_table_new(NULL, NULL);
    gtk_root_set_focus(window, NULL);
    for (guint i = 0; i <= controls->len && gtk_widget_child_focus(root, GTK_DIR_TAB_FORWARD); i++)
        g_hash_table_add(reached, tab_stop_of(gtk_root_get_focus(window)));
    gtk_root_set_focus(window, before);

    for (guint i = 0; i < controls->len; i++) {
        GtkWidget *control = controls->pdata[i];
        if (gtk_widget_is_sensitive(control) &&
            !g_hash_table_contains(reached, tab_stop_of(control)))
            complain(faults, control, "cannot be reached with Tab");
    }
}

/* What a screen of 1280 × 720 leaves for a dialog, a page under the canvas, or a side panel. */
static SlipPoint room_for(GtkWidget *root)
{
    if (!SLIP_IS_PANEL(root))
        return (SlipPoint){SLIP_GUI_SCREEN_WIDTH, SLIP_GUI_SCREEN_HEIGHT - 60};
    GtkWidget *drawer = slip_gui_find(GTK_WIDGET(gtk_widget_get_root(root)), "drawer_pages");
    return drawer && gtk_widget_is_ancestor(root, drawer) ? (SlipPoint){720, 240}
                                                          : (SlipPoint){290, 140};
}

static void stop_at(const char *name, GtkWidget *root)
{
    g_test_message("stopping at %s", name);
    slip_gui_settle();
    bool dark = adw_style_manager_get_dark(adw_style_manager_get_default());
    g_autofree char *file = g_strdup_printf("panels-%s-%s", name, dark ? "dark" : "light");
    slip_gui_screenshot(file);

    g_autoptr(GPtrArray) controls = g_ptr_array_new();
    g_autoptr(GString) faults = g_string_new(NULL);
    list_controls(root, controls);
    g_assert_cmpuint(controls->len, >, 0);
    for (guint i = 0; i < controls->len; i++)
        check_name(controls->pdata[i], faults);
    check_tab_order(root, controls, faults);
    if (faults->len > 0)
        g_test_fail_printf("%s: %s", name, faults->str);

    int least_width, least_height;
    gtk_widget_measure(root, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
    gtk_widget_measure(root, GTK_ORIENTATION_VERTICAL, gtk_widget_get_allocated_width(root),
                       &least_height, NULL, NULL, NULL);
    SlipPoint room = room_for(root);
    g_assert_cmpint(least_width, <=, room.x);
    g_assert_cmpint(least_height, <=, room.y);
}

static void visit_dialog(SlipFixture *fixture, const char *name, const char *title)
{
    stop_at(name, slip_fixture_dialog(title));
    slip_gui_key("Escape");
    slip_desk_await_window(fixture->desk);
}

static guint32 find_class(const SlipMap *map, const char *class_name)
{
    for (guint32 id = 1; id < map->next_object_id; id++) {
        const SlipObject *object = slip_map_find_object(map, id, NULL);
        if (object && g_str_equal(object->class_name, class_name))
            return id;
    }
    g_assert_not_reached();
}

static void visit_panels(SlipFixture *fixture)
{
    SlipEditor *editor = slip_desk_editor(fixture->desk);
    stop_at("tileset", slip_fixture_panel("SlipTilesetPanel"));
    stop_at("layers", slip_fixture_panel("SlipLayersPanel"));
    stop_at("levels", slip_fixture_panel("SlipLevelsPanel"));

    slip_fixture_select(fixture, find_class(slip_fixture_map(fixture), "BoatSpawner"), 0);
    slip_gui_click_on(fixture->window, "Objects");
    stop_at("palette", slip_fixture_panel("SlipPalettePanel"));

    for (int type = SLIP_PROPERTY_STRING; type <= SLIP_PROPERTY_CLASS; type++) {
        g_autofree char *name = g_strdup_printf("Custom %d", type);
        g_assert_true(slip_inspector_add_property(editor, SLIP_SUBJECT_OBJECTS, name, type, NULL));
    }
    GtkWidget *inspector = slip_fixture_panel("SlipInspectorPanel");
    slip_gui_click_on(slip_fixture_row(inspector, "Custom 4"), "Choose Custom 4");
    slip_gui_screenshot("panels-colour");
    slip_gui_key("Escape");
    slip_gui_click_on(fixture->window, "Terrain");
    stop_at("inspector", inspector);
    stop_at("terrain", slip_fixture_panel("SlipTerrainPanel"));

    slip_fixture_select(fixture, find_class(slip_fixture_map(fixture), "BoatLayoutRange"), 0);
    slip_context_show_panel(fixture->context, "boats");
    stop_at("boats", slip_fixture_panel("SlipLayoutsPanel"));
    slip_context_show_panel(fixture->context, "pace");
    stop_at("pace", slip_fixture_panel("SlipPacePanel"));
    slip_context_show_panel(fixture->context, "pools");
    SLIP_GUI_WAIT_UNTIL(slip_gui_find(slip_fixture_panel("SlipPoolsPanel"), "drill"));
    stop_at("pools", slip_fixture_panel("SlipPoolsPanel"));
    slip_fixture_enter(inspector, "Layout", "Drils");
    slip_gui_click_on(fixture->window, "History");
    slip_context_show_panel(fixture->context, "problems");
    GtkWidget *problems = slip_fixture_panel("SlipProblemsPanel");
    SLIP_GUI_WAIT_UNTIL(slip_gui_find(problems, "Error"));
    stop_at("history", slip_fixture_panel("SlipHistoryPanel"));
    stop_at("problems", problems);
}

static void visit_scripts(SlipFixture *fixture)
{
    slip_document_jump(slip_desk_document(fixture->desk), 0);
    slip_fixture_select(fixture, find_class(slip_fixture_map(fixture), "coin"), 0);
    g_assert_true(slip_inspector_set(slip_desk_editor(fixture->desk), SLIP_SUBJECT_OBJECTS,
                                     "field:onCollect", "gems += 1; spawn scout; oops", false,
                                     NULL));
    g_assert_true(slip_inspector_set(slip_desk_editor(fixture->desk), SLIP_SUBJECT_OBJECTS,
                                     "field:When", "gems < 3", false, NULL));
    slip_context_show_panel(fixture->context, "properties");
    slip_context_show_panel(fixture->context, "variables");
    GtkWidget *variables = slip_fixture_panel("SlipVariablesPanel");
    SLIP_GUI_WAIT_UNTIL(slip_gui_find(variables, "gems"));
    stop_at("values", slip_fixture_panel("SlipWatchBar"));
    stop_at("variables", variables);

    GtkWidget *inspector = slip_fixture_panel("SlipInspectorPanel");
    slip_gui_click(slip_fixture_control(inspector, "On collect", GTK_TYPE_BUTTON));
    GtkWidget *dialog = slip_fixture_panel("SlipSentenceDialog");
    slip_gui_focus(GTK_WINDOW(dialog));
    stop_at("sentences", dialog);
    slip_gui_click_on(dialog, "scout");
    stop_at("phrase-menu", slip_fixture_panel("SlipPhraseMenu"));
    slip_gui_key("Escape");
    slip_desk_answer(fixture->desk, "Done");
}

static void visit_dialogs(SlipFixture *fixture, const char *example)
{
    GtkWindow *window = GTK_WINDOW(fixture->window);
    slip_new_project_dialog_present(window, fixture->context);
    visit_dialog(fixture, "new-project", "New Project");
    slip_resize_dialog_present(window, fixture->context);
    visit_dialog(fixture, "resize", "Resize Map");
    slip_map_properties_dialog_present(window, fixture->context);
    visit_dialog(fixture, "map-properties", "Map Properties");
    g_autofree char *picture = g_build_filename(example, "art/islands.png", NULL);
    slip_add_tileset_dialog_present_file(window, fixture->context, picture);
    visit_dialog(fixture, "add-tileset", "Add Tileset");

    slip_tileset_dialog_present(window, fixture->context);
    GtkWidget *dialog = slip_fixture_dialog("Edit Tileset");
    slip_gui_click_on(dialog, "Draw a Rectangle (R)");
    stop_at("tile-collision", dialog);
    slip_gui_click_on(dialog, "Animation");
    gtk_widget_grab_focus(slip_fixture_panel("SlipTileSheet"));
    slip_gui_key("shift+Right");
    slip_gui_click_on(dialog, "Animate with These Tiles");
    stop_at("tile-animation", dialog);
    slip_gui_click_on(dialog, "Terrain");
    visit_dialog(fixture, "tile-terrain", "Edit Tileset");

    slip_gui_key("alt+5");
    dialog = slip_fixture_dialog("Entity Types");
    slip_gui_click_on(dialog, "Add Drop");
    stop_at("type-general", dialog);
    slip_gui_click_on(dialog, "Sounds");
    visit_dialog(fixture, "type-sounds", "Entity Types");
}

static void visit_packs(SlipFixture *fixture)
{
    g_autofree char *pack = slip_fixture_path(fixture, "example.slippack");
    slip_document_jump(slip_desk_document(fixture->desk), 0);
    slip_gui_key("ctrl+e");
    GtkWidget *dialog = slip_fixture_dialog("Export Level Pack");
    SLIP_GUI_WAIT_UNTIL(!slip_gui_find(dialog, "Replaying the proofs…"));
    stop_at("export", dialog);
    slip_gui_click_on(dialog, "Export…");
    slip_desk_choose_file(fixture->desk, pack);
    slip_gui_screenshot("panels-exporting");
    SLIP_GUI_WAIT_UNTIL(slip_gui_find(dialog, "Pack Exported"));
    visit_dialog(fixture, "exported", "Export Level Pack");

    slip_desk_open(fixture->desk, pack);
    visit_dialog(fixture, "unpack", "Unpack Level Pack");
}

static void tour(SlipFixture *fixture, SlipStyle style)
{
    g_autofree char *original = slip_test_source_path("data/example");
    g_autofree char *example = slip_scratch_copy(fixture->folder, "example", original);
    slip_settings_set(slip_window_settings(fixture->desk->window), "style", style);
    slip_tabs_drop_all(slip_window_tabs(SLIP_WINDOW(fixture->window)));
    g_autofree char *harbour = g_build_filename(example, "levels/harbour.tmx", NULL);
    slip_context_open(fixture->context, harbour);
    visit_panels(fixture);
    visit_scripts(fixture);
    visit_dialogs(fixture, example);
    visit_packs(fixture);
}

static void test_every_control_has_a_name_and_fits_in_dark(SlipFixture *fixture)
{
    tour(fixture, SLIP_STYLE_DARK);
}

static void test_every_control_has_a_name_and_fits_in_light(SlipFixture *fixture)
{
    tour(fixture, SLIP_STYLE_LIGHT);
}

void slip_add_tour_tests(void)
{
    SLIP_ADD_PANEL_TEST("/tour", every_control_has_a_name_and_fits_in_dark);
    SLIP_ADD_PANEL_TEST("/tour", every_control_has_a_name_and_fits_in_light);
}
