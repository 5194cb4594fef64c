/* Entity types are made in their window with the pointer and the keyboard, and then played. */
#include "gui/desk/desk.h"

#include "core/document/level_files.h"
#include "core/entities/settings.h"
#include "core/entities/type_list.h"

#include <slipway/entity.h>

static const SlipEntityType *type_of(SlipDesk *desk, const char *name)
{
    return slip_entity_types_find(slip_document_entity_types(slip_desk_document(desk)), name);
}

static GtkWidget *open_form(SlipDesk *desk)
{
    slip_gui_key("alt+5");
    GtkWidget *form = slip_desk_await_dialog(desk);
    slip_gui_settle();
    return form;
}

static void set(GtkWidget *form, const char *setting, const char *text)
{
    slip_gui_enter(slip_gui_find_type(slip_gui_find(form, setting), GTK_TYPE_TEXT), text);
}

static void start_typing(GtkWidget *form, const char *setting, const char *text)
{
    gtk_widget_grab_focus(slip_gui_find(form, setting));
    slip_gui_type(text);
}

static void name_it(GtkWidget *form, const char *button, const char *name)
{
    slip_gui_click_on(form, button);
    slip_gui_type(name);
    slip_gui_key("Return");
}

static void choose_type(GtkWidget *form, const char *name)
{
    GtkWidget *label = slip_gui_find(slip_gui_find(form, "list"), name);
    gtk_widget_grab_focus(gtk_widget_get_ancestor(label, GTK_TYPE_LIST_BOX_ROW));
    slip_gui_key("space");
}

static void go_to_moment(GtkWidget *form, double share)
{
    GtkWidget *chart = slip_gui_find(form, "chart");
    slip_gui_click_at(chart, gtk_widget_get_width(chart) * share, 10, SLIP_GUI_LEFT);
}

static const char *reading(GtkWidget *form)
{
    return gtk_label_get_text(GTK_LABEL(slip_gui_find(form, "reading")));
}

static void screenshots(const char *name)
{
    AdwStyleManager *style = adw_style_manager_get_default();
    for (int dark = 1; dark >= 0; dark--) {
        g_autofree char *file = g_strdup_printf("entities-%s-%s", name, dark ? "dark" : "light");
        adw_style_manager_set_color_scheme(style, dark ? ADW_COLOR_SCHEME_FORCE_DARK
                                                       : ADW_COLOR_SCHEME_FORCE_LIGHT);
        slip_gui_settle();
        slip_gui_screenshot(file);
    }
}

/* With no handle when there is none. */
static SlipEntity in_play(SlipDesk *desk, const char *type)
{
    const SlipWorld *world = slip_desk_world(desk);
    for (size_t i = 0; world && i < slip_world_entity_count(world); i++) {
        if (g_str_equal(slip_world_entity(world, i).type, type))
            return slip_world_entity(world, i);
    }
    return (SlipEntity){0};
}

static void dress_crab(SlipDesk *desk, GtkWidget *form)
{
    g_autofree char *sheet = slip_test_source_path("data/builtin/sprites/coin.png");
    g_autofree char *sound = slip_test_source_path("data/builtin/sounds/bell.wav");
    g_free(slip_scratch_copy(desk->project, "crab.png", sheet));
    g_free(slip_scratch_copy(desk->project, "pinch.wav", sound));

    slip_gui_click_on(form, "Sprite");
    set(form, "sprite.image", "crab.png");
    g_assert_cmpint(type_of(desk, "crab")->sprite.frame_width, ==, 16);
    slip_gui_click_on(form, "Walk");
    slip_gui_click_on(form, "Frame 1");
    slip_gui_click_on(form, "Frame 5");
    g_assert_cmpstr(type_of(desk, "crab")->animations[SLIP_POSE_WALK].frames_text, ==,
                    "0, 2, 3, 5");

    /* The sprite is 16 pixels of 12 each, from (16, 16). This takes 4 off the left, and 8 off the
     * top. */
    slip_gui_drag(slip_gui_find(form, "box_editor"), 16, 16, 64, 112, SLIP_GUI_LEFT);
    const SlipEntityType *crab = type_of(desk, "crab");
    g_assert_cmpfloat(crab->stats.width, ==, 0.75);
    g_assert_cmpfloat(crab->stats.height, ==, 0.5);
    g_assert_cmpfloat(crab->sprite.offset_x, ==, -0.125);
    g_assert_cmpfloat(crab->sprite.offset_y, ==, -0.25);

    slip_gui_click_on(form, "Sounds");
    set(form, "sounds.hit", "pinch.wav");
    slip_gui_click_on(form, "Listen to “Hit”");
    slip_gui_screenshot("entities-sounds");
}

static void arm_crab(GtkWidget *form)
{
    slip_gui_click_on(form, "General");
    set(form, "score", "250");
    set(form, "ammunition", "lancer-shot");
    slip_gui_click_on(form, "Add Drop");
    set(form, "drops.0.type", "mushroom");
    slip_gui_screenshot("entities-general");
    slip_gui_click_on(form, "Behaviour");
    set(form, "behaviour.speed", "0");
    set(form, "behaviour.fireInterval", "0.5");
}

static void test_a_new_enemy_is_made_placed_fought_and_undone(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    GtkWidget *form = open_form(desk);
    name_it(form, "New Entity Type", "crab");
    dress_crab(desk, form);
    arm_crab(form);
    slip_gui_click_on(form, "Place in Level");
    slip_desk_await_window(desk);
    slip_desk_click(desk, 14.5, SLIP_YARD_FLOOR_ROW - 0.5);
    g_assert_nonnull(slip_desk_object(desk, "crab", 0));

    slip_gui_key("F5");
    SLIP_GUI_WAIT_UNTIL(in_play(desk, "lancer-shot").handle.id);
    g_assert_cmpfloat(in_play(desk, "crab").box.width, ==, 0.75);
    slip_gui_hold_key("x");
    SLIP_GUI_WAIT_UNTIL(in_play(desk, "mushroom").handle.id);
    slip_gui_release_key("x");
    g_assert_cmpint(slip_world_status(slip_desk_world(desk)).score, ==, 250);
    slip_gui_key("F8");

    g_autofree char *path = g_build_filename(desk->project, "entities.json", NULL);
    slip_gui_key("ctrl+s");
    g_autofree char *saved = slip_test_read(path);
    slip_assert_contains(saved, "\"crab.png\"");
    slip_assert_contains(saved, "\"pinch.wav\"");

    guint steps = slip_document_position(slip_desk_document(desk));
    g_assert_cmpuint(steps, ==, 13);
    for (guint i = 0; i < steps; i++)
        slip_gui_key("ctrl+z");
    g_assert_null(type_of(desk, "crab"));
    g_assert_null(slip_desk_object(desk, "crab", 0));
    slip_gui_key("ctrl+s");
    g_autofree char *undone = slip_test_read(path);
    g_assert_null(strstr(undone, "crab"));
}

static void test_a_built_in_type_is_overridden_previewed_and_reset(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_example();
    GtkWidget *form = open_form(desk);
    SLIP_GUI_WAIT_UNTIL(!g_str_has_prefix(reading(form), "0.0"));
    go_to_moment(form, 0.3);
    screenshots("admiral");

    choose_type(form, "mushroom");
    slip_gui_click_on(form, "Behaviour");
    go_to_moment(form, 0.2);
    slip_assert_contains(reading(form), "×2.00");
    set(form, "behaviour.scale", "3");
    set(form, "behaviour.holdTime", "2");
    slip_assert_contains(reading(form), "×3.00");
    screenshots("mushroom");
    go_to_moment(form, 0.99);
    slip_assert_contains(reading(form), "×1.00");

    slip_gui_click_on(form, "Reset to Built-In");
    go_to_moment(form, 0.2);
    slip_assert_contains(reading(form), "×2.00");
    g_assert_null(slip_gui_find(form, "Changed in This Project"));
    slip_gui_key("ctrl+z");
    g_assert_nonnull(slip_gui_find(form, "Changed in This Project"));
}

static void test_the_window_follows_the_current_level_and_outlasts_all(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_example();
    GtkWidget *form = open_form(desk);
    start_typing(form, "score", "77");
    g_autofree char *other = g_build_filename(desk->project, "levels/workshop.tmx", NULL);
    slip_desk_open(desk, other);
    slip_gui_focus(GTK_WINDOW(form));
    set(form, "hitPoints", "21");
    g_assert_cmpstr(slip_document_path(slip_desk_document(desk)), ==, other);
    g_assert_cmpint(type_of(desk, "admiral")->stats.hit_points, ==, 21);
    slip_gui_key("ctrl+s");

    while (slip_context_editor(slip_window_context(desk->window))) {
        g_assert_true(gtk_widget_activate_action(GTK_WIDGET(desk->window), "win.save", NULL));
        g_assert_true(gtk_widget_activate_action(GTK_WIDGET(desk->window), "win.close", NULL));
        slip_gui_settle();
    }
    slip_gui_focus(GTK_WINDOW(form));
    g_assert_nonnull(slip_gui_find(form, "No Level"));
    slip_gui_key("ctrl+z");
    slip_gui_key("Escape");
    slip_desk_await_window(desk);
}

static void test_typing_never_undoes_or_outlives_a_change_from_elsewhere(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    SlipDocument *document = slip_desk_document(desk);
    g_assert_true(slip_edit_add_type(document, "crab", "drill", NULL));
    GtkWidget *form = open_form(desk);

    start_typing(form, "score", "77");
    g_assert_true(slip_edit_set_type_setting(document, (SlipFormName){.type = "crab"}, "hitPoints",
                                             "9", NULL));
    slip_gui_key("Return");
    g_assert_cmpint(type_of(desk, "crab")->stats.score, ==, 77);
    g_assert_cmpint(type_of(desk, "crab")->stats.hit_points, ==, 9);

    slip_gui_click_on(form, "Behaviour");
    start_typing(form, "behaviour.speed", "13");
    g_assert_true(slip_edit_set_type_setting(document, (SlipFormName){.type = "crab"},
                                             "behaviour.kind", "orbit", NULL));
    guint steps = slip_document_position(document);
    SLIP_GUI_WAIT_UNTIL(slip_gui_find(form, "behaviour.radius"));
    g_assert_cmpuint(slip_document_position(document), ==, steps);

    slip_gui_click_on(form, "General");
    start_typing(form, "score", "88");
    slip_document_jump(document, 0);
    slip_gui_key("Return");
    g_assert_null(type_of(desk, "crab"));
    g_assert_cmpuint(slip_document_position(document), ==, 0);
}

static void test_types_are_duplicated_renamed_and_deleted(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_example();
    GtkWidget *form = open_form(desk);
    slip_gui_click_on(form, "Delete Entity Type");
    slip_assert_contains(gtk_label_get_text(GTK_LABEL(slip_gui_find(form, "dialog-error"))),
                         "cannot be deleted");
    slip_gui_screenshot("entities-refused");

    name_it(form, "Duplicate Entity Type", "captain");
    g_assert_cmpint(type_of(desk, "captain")->stats.hit_points, ==, 16);
    name_it(form, "Rename Entity Type", "mate");
    g_assert_null(type_of(desk, "captain"));

    slip_gui_click_on(form, "Behaviour");
    slip_gui_click_on(form, "None");
    slip_gui_click_on(form, "Orbit");
    g_assert_cmpstr(type_of(desk, "mate")->behaviour->name, ==, "orbit");
    g_assert_nonnull(slip_gui_find(form, "behaviour.radius"));

    gtk_widget_grab_focus(slip_gui_find(form, "box_editor"));
    slip_gui_key("shift+Right");
    g_assert_cmpfloat(type_of(desk, "mate")->stats.width, ==, 2 + 1.0 / 16);

    slip_gui_click_on(form, "Delete Entity Type");
    g_assert_null(type_of(desk, "mate"));
    slip_gui_key("ctrl+z");
    g_assert_nonnull(slip_gui_find(form, "mate"));
    slip_gui_key("ctrl+s");
    g_assert_false(slip_document_is_modified(slip_desk_document(desk)));
}

int main(int argc, char **argv)
{
    slip_gui_init(&argc, &argv);
    SLIP_ADD_TEST("/entities", a_new_enemy_is_made_placed_fought_and_undone);
    SLIP_ADD_TEST("/entities", a_built_in_type_is_overridden_previewed_and_reset);
    SLIP_ADD_TEST("/entities", types_are_duplicated_renamed_and_deleted);
    SLIP_ADD_TEST("/entities", the_window_follows_the_current_level_and_outlasts_all);
    SLIP_ADD_TEST("/entities", typing_never_undoes_or_outlives_a_change_from_elsewhere);
    return slip_gui_run();
}
