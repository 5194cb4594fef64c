/* Field rows by themselves, in a window of their own, editing a record. */
#include "gui/panels/fixture.h"

#include "support/comma.h"
#include "ui/widgets/fields/field_row.h"

typedef struct {
    double speed;
    int count, choice;
    bool flag;
    char *layout, *color;
} Record;

typedef struct {
    Record record;
    int applied; /* how many times */
    GtkWidget *window;
} Form;

static const SlipChoice choices[] = {{"grow", "Grow"}, {"skip", "Skip"}, {NULL, NULL}};

static const SlipField fields[] = {
    {"Speed", SLIP_FIELD_NUMBER, offsetof(Record, speed), "2.5", .min = -10, .max = 10},
    {"Count", SLIP_FIELD_INTEGER, offsetof(Record, count), "3", .min = 0, .max = 20},
    {"Overflow", SLIP_FIELD_CHOICE, offsetof(Record, choice), "grow", .choices = choices},
    {"Flag", SLIP_FIELD_BOOL, .offset = offsetof(Record, flag)},
    {"Layout", SLIP_FIELD_LAYOUT, .offset = offsetof(Record, layout)},
    {"Colour", SLIP_FIELD_TEXT, .offset = offsetof(Record, color)},
};

static const SlipSchema schema = {"record", SLIP_SCHEMA_OF(Record, fields)};

static bool apply(SlipFieldRow *row, const char *text, void *data, GError **error)
{
    Form *form = data;
    form->applied++;
    g_assert_true(
        slip_field_set(slip_field_row_field(row), &form->record, text, SLIP_NOWHERE, NULL));
    slip_field_row_show_record(row, &form->record);
    return true;
}

static GStrv list_names(SlipFieldRow *row, void *data)
{
    return g_strsplit("Empty,<b>Drills</b> & co", ",", 0);
}

static Form *form_new(void)
{
    static const SlipFieldOwner owner = {.apply = apply, .list_names = list_names};
    Form *form = g_new0(Form, 1);
    slip_record_init(&schema, &form->record);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++) {
        SlipFieldStyle style =
            g_str_equal(fields[i].key, "Colour") ? SLIP_FIELD_STYLE_COLOR : SLIP_FIELD_STYLE_PLAIN;
        gtk_box_append(GTK_BOX(box),
                       GTK_WIDGET(slip_field_row_new(&fields[i], style, &owner, form)));
    }
    form->window = g_object_new(GTK_TYPE_WINDOW, "child", box, "default-width", 300, NULL);
    gtk_window_present(GTK_WINDOW(form->window));
    slip_gui_focus(GTK_WINDOW(form->window));
    return form;
}

static void form_free(Form *form)
{
    gtk_window_destroy(GTK_WINDOW(form->window));
    slip_record_clear(&schema, &form->record);
    g_free(form);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Form, form_free)

static const char *shown(Form *form, const char *label)
{
    return gtk_editable_get_text(
        GTK_EDITABLE(slip_fixture_control(form->window, label, GTK_TYPE_ENTRY)));
}

static bool is_invalid(Form *form, const char *label)
{
    return gtk_widget_has_css_class(slip_fixture_row(form->window, label), "invalid");
}

static void test_bad_input_stays_with_its_error_until_escape(void)
{
    g_autoptr(Form) form = form_new();
    static const char *const refused[][2] = {
        {"Speed", "fast"}, {"Speed", "11"}, {"Count", "1.5"}, {"Colour", "red"}};
    for (size_t i = 0; i < G_N_ELEMENTS(refused); i++) {
        const char *label = refused[i][0];
        g_autofree char *before = g_strdup(shown(form, label));
        slip_fixture_enter(form->window, label, refused[i][1]);
        g_assert_true(is_invalid(form, label));
        g_assert_cmpstr(shown(form, label), ==, refused[i][1]);

        slip_gui_key("Escape");
        g_assert_false(is_invalid(form, label));
        g_assert_cmpstr(shown(form, label), ==, before);
    }
    g_assert_cmpint(form->applied, ==, 0);
}

static void test_leaving_a_field_enters_it_once(void)
{
    g_autoptr(Form) form = form_new();
    slip_gui_type("4");
    slip_gui_key("Tab");
    g_assert_cmpfloat(form->record.speed, ==, 4);
    g_assert_cmpint(form->applied, ==, 1);

    slip_gui_click_on(form->window, "Reset Speed");
    g_assert_cmpfloat(form->record.speed, ==, 2.5);
    g_assert_cmpstr(shown(form, "Speed"), ==, "2.5");
}

static void test_arrow_keys_step_a_number_within_its_range(void)
{
    g_autoptr(Form) form = form_new();
    slip_gui_key("Up");
    slip_gui_key("ctrl+Down");
    g_assert_cmpfloat(form->record.speed, ==, 3.4);
    slip_gui_key("shift+Up");
    g_assert_cmpfloat(form->record.speed, ==, 10);
}

static void test_news_from_the_owner_does_not_replace_typed_text(void)
{
    g_autoptr(Form) form = form_new();
    slip_gui_type("7");
    slip_field_row_show(SLIP_FIELD_ROW(slip_fixture_row(form->window, "Speed")),
                        (SlipFieldValue){.text = "1"});
    slip_gui_type(".25");
    slip_gui_key("Return");
    g_assert_cmpfloat(form->record.speed, ==, 7.25);
}

static void test_a_mixed_row_changes_nothing_until_it_is_given_a_value(void)
{
    g_autoptr(Form) form = form_new();
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++)
        slip_field_row_show(SLIP_FIELD_ROW(slip_fixture_row(form->window, fields[i].key)),
                            (SlipFieldValue){.mixed = true});
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++)
        slip_gui_key("Tab");
    g_assert_cmpint(form->applied, ==, 0);

    slip_gui_click(slip_fixture_control(form->window, "Flag", GTK_TYPE_CHECK_BUTTON));
    g_assert_true(form->record.flag);

    GtkWidget *drop_down = slip_fixture_control(form->window, "Overflow", GTK_TYPE_DROP_DOWN);
    g_assert_nonnull(slip_gui_find(drop_down, "Mixed"));
    slip_fixture_choose(drop_down, "Skip");
    g_assert_cmpint(form->record.choice, ==, 1);
    g_assert_cmpuint(g_list_model_get_n_items(gtk_drop_down_get_model(GTK_DROP_DOWN(drop_down))),
                     ==, 2);
}

static void test_a_name_is_offered_and_chosen_as_plain_text(void)
{
    g_autoptr(Form) form = form_new();
    slip_fixture_choose(slip_gui_find(form->window, "Choose Layout"), "<b>Drills</b> & co");
    g_assert_cmpstr(form->record.layout, ==, "<b>Drills</b> & co");
}

static void test_a_colour_is_chosen_from_its_swatch(void)
{
    g_autoptr(Form) form = form_new();
    slip_gui_click_on(form->window, "Choose Colour");
    GtkWidget *chooser = slip_gui_find_type(form->window, GTK_TYPE_COLOR_CHOOSER_WIDGET);
    gtk_color_chooser_set_rgba(GTK_COLOR_CHOOSER(chooser), &(GdkRGBA){1, 0, 0.2F, 0.4F});
    slip_gui_click_on(form->window, "Use This Colour");
    g_assert_cmpstr(form->record.color, ==, "#66ff0033");
}

static void test_numbers_use_the_decimal_separator_of_the_user(void)
{
    if (!slip_test_use_decimal_comma())
        return;
    g_autoptr(Form) form = form_new();
    g_assert_cmpstr(shown(form, "Speed"), ==, "2,5");
    slip_fixture_enter(form->window, "Speed", "1,75");
    g_assert_cmpfloat(form->record.speed, ==, 1.75);
    slip_fixture_enter(form->window, "Speed", "3.5");
    g_assert_cmpstr(shown(form, "Speed"), ==, "3,5");
    setlocale(LC_NUMERIC, "C");
}

void slip_add_field_row_tests(void)
{
    SLIP_ADD_TEST("/rows", bad_input_stays_with_its_error_until_escape);
    SLIP_ADD_TEST("/rows", leaving_a_field_enters_it_once);
    SLIP_ADD_TEST("/rows", arrow_keys_step_a_number_within_its_range);
    SLIP_ADD_TEST("/rows", news_from_the_owner_does_not_replace_typed_text);
    SLIP_ADD_TEST("/rows", a_mixed_row_changes_nothing_until_it_is_given_a_value);
    SLIP_ADD_TEST("/rows", a_name_is_offered_and_chosen_as_plain_text);
    SLIP_ADD_TEST("/rows", a_colour_is_chosen_from_its_swatch);
    SLIP_ADD_TEST("/rows", numbers_use_the_decimal_separator_of_the_user);
}
