/* What a copy of wired objects shares with the original, and what is its own. */
#include "core/edit/layers.h"
#include "wiring.h"

static Studio *new_switch_and_gate(void)
{
    Studio *studio = studio_new();
    add_named(studio, "Trigger", "Switch", 5, 5);
    add_named(studio, "ground:rectangle", "Gate", 15, 5);
    set_script(studio, "Switch", "OnUse", "toggle open; spawn coin at Gate");
    set_script(studio, "Gate", "When", "not open");
    return studio;
}

static void paste(Studio *studio, GBytes *taken)
{
    g_autoptr(GBytes) clip = taken;
    g_assert_true(slip_editor_paste(studio->editor, clip, NULL));
}

static void test_a_copied_group_is_wired_to_itself(void)
{
    g_autoptr(Studio) studio = new_switch_and_gate();
    guint steps = steps_of(studio);

    select_named(studio, "Switch, Gate");
    slip_editor_duplicate(studio->editor);
    paste(studio, slip_editor_copy(studio->editor));
    g_assert_cmpuint(steps_of(studio), ==, steps + 2);
    assert_wires(studio, "Switch", "Switch -open-> Gate; Switch -spawn-> Gate");
    assert_wires(studio, "Switch 2", "Switch 2 -open_2-> Gate 2; Switch 2 -spawn-> Gate 2");
    assert_wires(studio, "Switch 3", "Switch 3 -open_3-> Gate 3; Switch 3 -spawn-> Gate 3");
}

static void test_a_copied_layer_is_wired_to_itself(void)
{
    g_autoptr(Studio) studio = new_switch_and_gate();
    slip_edit_duplicate_layer(studio->document, OBJECTS);
    assert_wires(studio, "Gate 2", "Switch 2 -spawn-> Gate 2; Switch 2 -open_2-> Gate 2");
}

static void test_one_door_alone_is_a_second_door_on_the_switch(void)
{
    g_autoptr(Studio) studio = new_switch_and_gate();
    select_named(studio, "Gate");
    paste(studio, slip_editor_copy(studio->editor));
    assert_wires(studio, "Gate 2", "Switch -open-> Gate 2");

    select_named(studio, "Switch");
    slip_editor_duplicate(studio->editor);
    g_assert_cmpstr(script_of(studio, "Switch 2", "OnUse"), ==, "toggle open; spawn coin at Gate");
}

static void test_cutting_and_pasting_changes_no_name(void)
{
    g_autoptr(Studio) studio = new_switch_and_gate();
    select_named(studio, "Switch, Gate");
    paste(studio, slip_editor_cut(studio->editor));
    assert_wires(studio, "Switch", "Switch -open-> Gate; Switch -spawn-> Gate");
}

static void test_a_kept_variable_stays_shared_and_a_sound_is_still_found(void)
{
    g_autoptr(Studio) folder = studio_new();
    studio_write(folder, "slipway.json",
                 "{\"version\": 2, \"levels\": [], \"variables\": {\"boots\": {\"keep\": true}}}");
    g_autoptr(Studio) studio = stage_open(folder, TILE, TILE);
    g_autoptr(Studio) other = studio_open(
        folder, "top.tmx",
        "<map orientation='orthogonal' width='9' height='9' tilewidth='16' tileheight='16'>"
        "<properties><property name='OnStart' value='own = boots'/></properties></map>");
    add_named(studio, "coin", "Boots", 5, 5);
    set_script(studio, "Boots", "OnCollect", "boots = 1; own = 1; sound \"../art/a b.wav\"");

    paste(other, slip_editor_copy(studio->editor));
    g_assert_cmpstr(script_of(other, "Boots", "OnCollect"), ==,
                    "boots = 1; own_2 = 1; sound \"art/a b.wav\"");
}

static void test_a_name_that_an_alias_tests_stays(void)
{
    g_autoptr(Studio) folder = studio_new();
    studio_write(
        folder, "slipway.json",
        "{\"version\": 2, \"levels\": [], \"aliases\": [{\"name\": \"loot\", \"is\": \"coin\"}]}");
    g_autoptr(Studio) studio = stage_open(folder, TILE, TILE);
    add_named(studio, "shape:point", "Loot", 5, 5);

    slip_editor_duplicate(studio->editor);
    g_assert_cmpstr(object_of(studio, g_array_index(state_of(studio)->objects, guint32, 0))->name,
                    ==, "Loot");
}

void add_copy_tests(void)
{
    SLIP_ADD_TEST("/copies", a_copied_group_is_wired_to_itself);
    SLIP_ADD_TEST("/copies", a_copied_layer_is_wired_to_itself);
    SLIP_ADD_TEST("/copies", one_door_alone_is_a_second_door_on_the_switch);
    SLIP_ADD_TEST("/copies", cutting_and_pasting_changes_no_name);
    SLIP_ADD_TEST("/copies", a_kept_variable_stays_shared_and_a_sound_is_still_found);
    SLIP_ADD_TEST("/copies", a_name_that_an_alias_tests_stays);
}
