/* The editor in other languages. A program takes its language once, when it starts, so each run
 * of the editor is a subprocess. */

#include "gui/desk/desk.h"
#include "translations/languages.h"

#include "base/language.h"
#include "ui/pools/pool_row.h"
#include "ui/widgets/fields/field_row.h"

#include <locale.h>

/* Names the folder where a subprocess leaves a copy of its project. */
#define RESULT_VARIABLE "SLIP_TEST_RESULT"

/* What the user sees and types. */
typedef struct {
    const char *decimal_point;
    const char *objects, *search_objects, *boat_spawner, *entity_types;
    const char *speed_label, *speed, *width;
} Words;

static const Words english = {
    .decimal_point = ".",
    .objects = "Objects",
    .search_objects = "Search Objects",
    .boat_spawner = "Boat spawner",
    .entity_types = "Entity Types",
    .speed_label = "Speed",
    .speed = "-2.75",
    .width = "1.375",
};

static const Words german = {
    .decimal_point = ",",
    .objects = "Objekte",
    .search_objects = "Objekte suchen",
    .boat_spawner = "Boot-Spawner",
    .entity_types = "Entitätstypen",
    .speed_label = "Tempo",
    .speed = "-2,75",
    .width = "1,375",
};

static void paint(SlipDesk *desk)
{
    slip_gui_key("b");
    slip_desk_drag(desk, (SlipPoint){2.5, 3.5}, (SlipPoint){9.5, 3.5}, SLIP_GUI_LEFT);
    g_assert_cmpuint(slip_desk_tile(desk, "Ground", 6, 3), !=, 0);
}

static void place_spawner(SlipDesk *desk, const Words *words)
{
    slip_gui_click_on(slip_gui_find(NULL, "right_panels"), words->objects);
    slip_gui_enter(slip_gui_find(NULL, words->search_objects), words->boat_spawner);
    slip_desk_click(desk, 14, 10);
    g_assert_nonnull(slip_desk_object(desk, "BoatSpawner", 0));
}

static void set_speed(SlipDesk *desk, const Words *words)
{
    slip_desk_set_field(desk, words->speed_label, words->speed);
    GtkWidget *label = slip_gui_find(slip_gui_find(NULL, "details"), words->speed_label);
    GtkWidget *row = gtk_widget_get_ancestor(label, SLIP_TYPE_FIELD_ROW);
    GtkEditable *field = GTK_EDITABLE(slip_gui_find_type(row, GTK_TYPE_TEXT));
    g_assert_cmpstr(gtk_editable_get_text(field), ==, words->speed);
}

/* Entity types are saved as JSON, whose numbers take another way to the file than a map's. */
static void widen_type(SlipDesk *desk, const Words *words)
{
    slip_gui_key("alt+5");
    GtkWidget *form = slip_desk_await_dialog(desk);
    g_assert_cmpstr(gtk_window_get_title(GTK_WINDOW(form)), ==, words->entity_types);
    GtkWidget *row = slip_gui_find(form, "width");
    g_assert_nonnull(row);
    slip_gui_enter(slip_gui_find_type(row, GTK_TYPE_TEXT), words->width);
    gtk_window_close(GTK_WINDOW(form));
    slip_desk_await_window(desk);
}

static void edit_and_save(const void *data)
{
    const Words *words = data;
    g_assert_cmpstr(localeconv()->decimal_point, ==, words->decimal_point);

    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    paint(desk);
    place_spawner(desk, words);
    set_speed(desk, words);
    widen_type(desk, words);
    slip_gui_key("ctrl+s");
    g_assert_false(slip_document_is_modified(slip_desk_document(desk)));
    g_free(slip_scratch_copy(g_getenv(RESULT_VARIABLE), "game", desk->project));
}

static void run_subprocess(const char *path)
{
    g_test_trap_subprocess(path, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
    g_test_trap_assert_passed();
}

static SlipScratch *saved_by(const char *subprocess)
{
    SlipScratch *result = slip_scratch_new();
    g_setenv(RESULT_VARIABLE, result, true);
    run_subprocess(subprocess);
    return result;
}

static void assert_saved(const SlipScratch *result, const char *file, const char *part)
{
    g_autofree char *path = g_build_filename(result, "game", file, NULL);
    g_autofree char *text = slip_test_read(path);
    slip_assert_contains(text, part);
}

static void test_the_same_edits_save_the_same_bytes(void)
{
    g_autoptr(SlipScratch) in_english = saved_by("/german/subprocess/english");
    slip_test_enter_germany("");
    g_autoptr(SlipScratch) in_german = saved_by("/german/subprocess/german");
    slip_test_leave_germany();

    assert_saved(in_german, "levels/yard.tmx", "value=\"-2.75\"");
    assert_saved(in_german, "entities.json", "\"width\": 1.375");
    g_autoptr(SlipRun) comparison = slip_test_run("diff", "-r", in_english, in_german, NULL);
    g_assert_cmpstr(comparison->out, ==, "");
    g_assert_cmpint(comparison->status, ==, 0);
}

static void assert_fits(GtkWidget *window, const char *page)
{
    g_autofree char *name = g_strdup_printf("language-%s-%s", g_getenv("LANGUAGE"), page);
    slip_gui_settle();
    slip_gui_screenshot(name);
    g_assert_cmpint(gtk_widget_get_width(window), <=, SLIP_GUI_SCREEN_WIDTH);
    g_assert_cmpint(gtk_widget_get_height(window), <=, SLIP_GUI_SCREEN_HEIGHT);
}

static void visit_pages(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_example();
    GtkWidget *window = GTK_WIDGET(desk->window);
    g_assert_null(slip_gui_find(window, english.objects));
    assert_fits(window, "level");
    slip_gui_key("alt+1");
    assert_fits(window, "boats");
    slip_gui_key("alt+4");
    SLIP_GUI_WAIT_UNTIL(slip_gui_find_type(window, SLIP_TYPE_POOL_ROW));
    assert_fits(window, "pools");

    slip_gui_key("alt+5");
    GtkWidget *form = slip_desk_await_dialog(desk);
    assert_fits(form, "entity-types");
    gtk_window_close(GTK_WINDOW(form));
    slip_desk_await_window(desk);

    g_autofree char *original = slip_test_source_path("tests/cases/wave");
    g_autofree char *shooter = slip_scratch_copy(desk->folder, "wave", original);
    slip_desk_open(desk, shooter);
    slip_gui_key("alt+3");
    assert_fits(window, "waves");
}

static void test_every_language_fits_a_small_screen(void)
{
    g_auto(GStrv) languages = slip_test_languages();
    for (char **language = languages; *language; language++) {
        g_test_message("in “%s”", *language);
        slip_test_enter_germany(*language);
        run_subprocess("/german/subprocess/pages");
    }
    slip_test_leave_germany();
}

int main(int argc, char **argv)
{
    slip_language_init();
    slip_gui_init(&argc, &argv);
    SLIP_ADD_TEST("/german", the_same_edits_save_the_same_bytes);
    SLIP_ADD_TEST("/german", every_language_fits_a_small_screen);
    g_test_add_data_func("/german/subprocess/english", &english, edit_and_save);
    g_test_add_data_func("/german/subprocess/german", &german, edit_and_save);
    g_test_add_func("/german/subprocess/pages", visit_pages);
    return slip_gui_run();
}
