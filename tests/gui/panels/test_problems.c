#include "gui/panels/fixture.h"

#include "core/edit/objects.h"
#include "ui/widgets/problem_row.h"

static GtkWidget *show_problems(SlipFixture *fixture)
{
    slip_context_show_panel(fixture->context, "problems");
    return slip_fixture_panel("SlipProblemsPanel");
}

static void set_entity(SlipFixture *fixture, const char *name)
{
    SlipDocument *document = slip_desk_document(fixture->desk);
    slip_document_begin(document, "Edit");
    slip_edit_set_field(document, slip_document_object(document, SLIP_FIXTURE_SLOW_SPAWNER, NULL),
                        "Entity", name);
    slip_document_commit(document);
}

/* Opens the second level, with a part of its text replaced. */
static void open_changed(SlipFixture *fixture, const char *part, const char *replacement)
{
    g_autofree char *path = slip_fixture_path(fixture, "levels/two.tmx");
    g_autofree char *original = slip_test_read(path);
    g_autoptr(GString) text = g_string_new(original);
    g_assert_cmpuint(g_string_replace(text, part, replacement, 1), ==, 1);
    g_string_replace(text, "><", ">\n<", 0);
    g_string_replace(text, "> ", ">\n", 0);
    g_free(slip_scratch_write(fixture->folder, "levels/two.tmx", text->str));
    slip_desk_open(fixture->desk, path);
}

static void test_an_unsaved_mistake_is_listed_until_it_is_undone(SlipFixture *fixture)
{
    GtkWidget *panel = show_problems(fixture);
    SLIP_GUI_WAIT_UNTIL(slip_gui_find(panel, "No Problems"));
    set_entity(fixture, "<coin&");
    slip_gui_click_on(panel, "There is no entity type “<coin&”. Did you mean “coin”?");
    g_assert_true(
        slip_editor_is_selected(slip_desk_editor(fixture->desk), SLIP_FIXTURE_SLOW_SPAWNER));

    slip_gui_key("ctrl+z");
    SLIP_GUI_WAIT_UNTIL(slip_gui_find(panel, "No Problems"));
}

static void test_a_quick_fix_is_one_step_and_waits_for_a_fresh_check(SlipFixture *fixture)
{
    GtkWidget *panel = show_problems(fixture);
    set_entity(fixture, "cion");
    GtkWidget *button;
    SLIP_GUI_WAIT_UNTIL((button = slip_gui_find_type(panel, GTK_TYPE_BUTTON)));
    set_entity(fixture, "dril");
    g_assert_false(gtk_widget_is_sensitive(button));

    SLIP_GUI_WAIT_UNTIL(gtk_widget_is_sensitive(button));
    slip_gui_settle();
    slip_gui_click(button);
    g_assert_cmpstr(slip_fixture_property(fixture, SLIP_FIXTURE_SLOW_SPAWNER, "Entity"), ==,
                    "drill");
    g_assert_cmpuint(slip_document_step_count(slip_desk_document(fixture->desk)), ==, 3);
    SLIP_GUI_WAIT_UNTIL(slip_gui_find(panel, "No Problems"));
}

static void test_problems_are_counted_while_the_panel_is_hidden(SlipFixture *fixture)
{
    set_entity(fixture, "cion");
    SLIP_GUI_WAIT_UNTIL(slip_gui_find(fixture->window, "1 problem"));
    g_assert_null(slip_gui_find(fixture->window, "SlipProblemsPanel"));
}

static void test_a_problem_of_a_layer_goes_to_that_layer(SlipFixture *fixture)
{
    open_changed(fixture, "value='solid'", "value='slid'");
    slip_editor_set_layer(slip_desk_editor(fixture->desk), SLIP_FIXTURE_SKY);
    slip_gui_click_on(show_problems(fixture), "Layer “Ground”");
    g_assert_cmpuint(slip_desk_state(fixture->desk)->layer_id, ==, SLIP_FIXTURE_GROUND);
}

static void test_a_problem_of_the_map_opens_its_properties(SlipFixture *fixture)
{
    open_changed(fixture, " <tileset",
                 "<properties><property name='Music' value='gone.ogg'/></properties><tileset");
    slip_gui_click_on(show_problems(fixture), "Map Properties");
    slip_fixture_dialog("Map Properties");
}

static void test_music_that_does_not_decode_is_listed_until_it_is_replaced(SlipFixture *fixture)
{
    g_free(slip_scratch_write(fixture->folder, "levels/tune.wav",
                              "version https://git-lfs.github.com/spec/v1\n"));
    open_changed(fixture, " <tileset",
                 "<properties><property name='Music' value='tune.wav'/></properties><tileset");
    GtkWidget *panel = show_problems(fixture);
    SLIP_GUI_WAIT_UNTIL(slip_gui_find(panel, "“tune.wav” cannot be played as “Music”. It is a Git "
                                             "LFS pointer, and not the file itself. Run “git lfs "
                                             "pull”."));
    slip_gui_settle();
    slip_gui_screenshot("panels-problems-music");

    g_autofree char *bell = slip_test_source_path("data/builtin/sounds/bell.wav");
    g_free(slip_scratch_copy(fixture->folder, "levels/tune.wav", bell));
    SLIP_GUI_WAIT_UNTIL(slip_gui_find(panel, "No Problems"));
}

static void test_a_problem_of_a_tile_opens_its_tileset(SlipFixture *fixture)
{
    open_changed(fixture, " <layer",
                 "<tileset firstgid='9000' name='odd' tilewidth='16' tileheight='16'><tile id='0'>"
                 "<properties><property name='Collision' value='slid'/></properties></tile>"
                 "</tileset><layer");
    GtkWidget *panel = show_problems(fixture);
    SLIP_GUI_WAIT_UNTIL(slip_gui_find(panel, "Tileset “odd”"));
    slip_gui_settle();
    slip_gui_screenshot("panels-problems");
    slip_gui_click_on(panel, "Tileset “odd”");
    slip_fixture_dialog("Edit Tileset");
}

static void test_a_repeated_id_goes_to_the_later_object(SlipFixture *fixture)
{
    open_changed(fixture, "id='3' name='Fast'", "id='2' name='Fast'");
    slip_gui_click_on(show_problems(fixture), "Fast");
    guint32 id = g_array_index(slip_desk_state(fixture->desk)->objects, guint32, 0);
    g_assert_cmpstr(slip_document_object(slip_desk_document(fixture->desk), id, NULL)->name, ==,
                    "Fast");
}

static void test_a_flood_of_problems_is_cut_short(SlipFixture *fixture)
{
    g_autoptr(GString) objects = g_string_new(NULL);
    for (int i = 0; i < SLIP_MOST_PROBLEM_ROWS + 20; i++)
        g_string_append_printf(objects, "<object id='%d' type='Trigger' width='8' height='8'/>",
                               10 + i);
    open_changed(fixture, "</objectgroup>", g_string_append(objects, "</objectgroup>")->str);
    GtkWidget *panel = show_problems(fixture);
    SLIP_GUI_WAIT_UNTIL(slip_gui_find(panel, "20 more problems will show as these are mended."));
}

void slip_add_problem_tests(void)
{
    SLIP_ADD_PANEL_TEST("/problems", an_unsaved_mistake_is_listed_until_it_is_undone);
    SLIP_ADD_PANEL_TEST("/problems", a_quick_fix_is_one_step_and_waits_for_a_fresh_check);
    SLIP_ADD_PANEL_TEST("/problems", problems_are_counted_while_the_panel_is_hidden);
    SLIP_ADD_PANEL_TEST("/problems", a_problem_of_a_layer_goes_to_that_layer);
    SLIP_ADD_PANEL_TEST("/problems", a_problem_of_the_map_opens_its_properties);
    SLIP_ADD_PANEL_TEST("/problems", music_that_does_not_decode_is_listed_until_it_is_replaced);
    SLIP_ADD_PANEL_TEST("/problems", a_problem_of_a_tile_opens_its_tileset);
    SLIP_ADD_PANEL_TEST("/problems", a_repeated_id_goes_to_the_later_object);
    SLIP_ADD_PANEL_TEST("/problems", a_flood_of_problems_is_cut_short);
}
