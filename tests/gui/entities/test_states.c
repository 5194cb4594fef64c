/* A boss gets its states in the diagram, with the pointer and the keyboard. */
#include "gui/desk/desk.h"

#include "core/document/level_files.h"
#include "core/entities/settings.h"
#include "core/entities/type_list.h"

static const SlipEntityType *kraken_in(SlipDesk *desk, const char *state)
{
    const SlipEntityTypes *types = slip_document_entity_types(slip_desk_document(desk));
    return slip_entity_type_in_state(slip_entity_types_find(types, "kraken"), state);
}

static const SlipStateRule *rule_of(SlipDesk *desk, const char *state, guint index)
{
    const GArray *rules = kraken_in(desk, state)->next;
    g_assert_cmpuint(index, <, rules->len);
    return &g_array_index(rules, SlipStateRule, index);
}

static GtkWidget *open_kraken(SlipDesk *desk)
{
    static const char *const settings[][2] = {
        {"width", "3"}, {"height", "3"}, {"hitPoints", "4"}, {"healthBar", "true"}};
    SlipDocument *document = slip_desk_document(desk);
    g_assert_true(slip_edit_add_type(document, "kraken", "warden", NULL));
    for (size_t i = 0; i < G_N_ELEMENTS(settings); i++)
        g_assert_true(slip_edit_set_type_setting(document, (SlipFormName){.type = "kraken"},
                                                 settings[i][0], settings[i][1], NULL));
    slip_gui_key("alt+5");
    GtkWidget *form = slip_desk_await_dialog(desk);
    slip_gui_click_on(form, "Pause the Preview");
    slip_gui_click_on(form, "States");
    return form;
}

static void name_it(GtkWidget *form, const char *button, const char *name)
{
    slip_gui_click_on(form, button);
    slip_gui_type(name);
    slip_gui_key("Return");
}

static void set(GtkWidget *form, const char *setting, const char *text)
{
    slip_gui_enter(slip_gui_find_type(slip_gui_find(form, setting), GTK_TYPE_TEXT), text);
}

static void type_condition(GtkWidget *form, const char *row, const char *text)
{
    slip_gui_click(slip_gui_find_type(slip_gui_find(form, row), GTK_TYPE_BUTTON));
    GtkWidget *done;
    SLIP_GUI_WAIT_UNTIL((done = slip_gui_find(NULL, "Done")));
    slip_gui_focus(GTK_WINDOW(gtk_widget_get_root(done)));
    slip_gui_key("alt+t");
    slip_gui_key("ctrl+a");
    slip_gui_type(text);
    slip_gui_click(done);
    SLIP_GUI_WAIT_UNTIL(!slip_gui_find(NULL, "Done"));
    slip_gui_focus(GTK_WINDOW(form));
}

static GtkWidget *box_of(GtkWidget *form, const char *state)
{
    return slip_gui_find(slip_gui_find(form, "diagram"), state);
}

static void join(GtkWidget *form, const char *from, const char *to)
{
    double x, y;
    gtk_widget_translate_coordinates(box_of(form, to), box_of(form, from), 10, 10, &x, &y);
    slip_gui_drag(box_of(form, from), 10, 10, x, y, SLIP_GUI_LEFT);
}

static bool is_lit(GtkWidget *form, const char *state)
{
    return gtk_widget_has_css_class(box_of(form, state), "lit");
}

static void screenshots(const char *name)
{
    for (int dark = 1; dark >= 0; dark--) {
        g_autofree char *file = g_strdup_printf("states-%s-%s", name, dark ? "dark" : "light");
        adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                           dark ? ADW_COLOR_SCHEME_FORCE_DARK
                                                : ADW_COLOR_SCHEME_FORCE_LIGHT);
        slip_gui_settle();
        slip_gui_screenshot(file);
    }
}

static void add_states(SlipDesk *desk, GtkWidget *form)
{
    slip_gui_screenshot("states-none");
    name_it(form, "Add a State", "calm");
    name_it(form, "New State", "cross");
    g_assert_null(slip_gui_find(form, "hitPoints"));
    slip_gui_click_on(form, "Behaviour");
    set(form, "behaviour.fireInterval", "0.5");
    g_assert_nonnull(slip_gui_find(form, "Changes: Fire interval"));
    g_assert_false(slip_state_sets(kraken_in(desk, "calm"), "behaviour", "fireInterval"));
    slip_gui_click_on(form, "General");
    name_it(form, "New State", "hiding");
}

static void add_rules(SlipDesk *desk, GtkWidget *form)
{
    join(form, "cross", "hiding");
    join(form, "hiding", "cross");
    join(form, "calm", "hiding");
    join(form, "calm", "cross");
    type_condition(form, "next.1.when", "self.hitPoints <= 2");
    slip_gui_click_on(form, "Ask Earlier");
    g_assert_cmpstr(rule_of(desk, "calm", 0)->state, ==, "cross");
    g_assert_cmpstr(rule_of(desk, "calm", 0)->when, ==, "self.hitPoints <= 2");
    g_assert_nonnull(box_of(form, "1. self.hitPoints <= 2"));

    slip_gui_click(box_of(form, "cross"));
    name_it(form, "Rename State", "angry");
    g_assert_cmpstr(rule_of(desk, "calm", 0)->state, ==, "angry");
    g_assert_nonnull(slip_gui_find(form, "In the State “angry”"));
}

static void try_it(GtkWidget *form)
{
    slip_gui_click(box_of(form, "calm"));
    g_assert_true(is_lit(form, "calm"));
    slip_gui_click_on(form, "Deal One Hit in the Preview");
    g_assert_true(is_lit(form, "calm"));
    slip_gui_click_on(form, "Deal One Hit in the Preview");
    g_assert_true(is_lit(form, "angry") && !is_lit(form, "calm"));
    screenshots("kraken");

    slip_gui_click_on(form, "Put in State");
    slip_gui_click_on(slip_gui_find_type(form, GTK_TYPE_POPOVER_MENU), "hiding");
    g_assert_true(is_lit(form, "hiding"));
}

static void test_a_boss_gets_states_and_rules_is_tried_and_is_undone(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    GtkWidget *form = open_kraken(desk);
    add_states(desk, form);
    add_rules(desk, form);
    try_it(form);
    g_assert_cmpint(gtk_widget_get_width(form), <=, SLIP_GUI_SCREEN_WIDTH);
    g_assert_cmpint(gtk_widget_get_height(form), <=, SLIP_GUI_SCREEN_HEIGHT);

    slip_gui_click(box_of(form, "hiding"));
    slip_gui_click_on(form, "Start in This State");
    g_assert_cmpstr(slip_entity_type_at_start(kraken_in(desk, NULL))->state, ==, "hiding");
    slip_gui_click_on(form, "Delete State");
    g_assert_null(box_of(form, "hiding"));
    g_assert_cmpuint(kraken_in(desk, "calm")->next->len, ==, 1);
    g_assert_nonnull(slip_gui_find(form, "hitPoints"));

    slip_gui_key("ctrl+z");
    g_assert_nonnull(box_of(form, "hiding"));
    g_assert_cmpstr(rule_of(desk, "calm", 1)->state, ==, "hiding");
}

int main(int argc, char **argv)
{
    slip_gui_init(&argc, &argv);
    SLIP_ADD_TEST("/states", a_boss_gets_states_and_rules_is_tried_and_is_undone);
    return slip_gui_run();
}
