/* Making, showing and removing wires. */
#include "core/edit/layers.h"
#include "core/wires/wires.h"
#include "wiring.h"

#define DOOR "ground:rectangle"

static void wire(Studio *studio, const char *from, const char *to)
{
    g_autoptr(GError) error = NULL;
    g_free(
        slip_edit_connect(studio->document, id_of(studio, from), id_of(studio, to), false, &error));
    g_assert_no_error(error);
}

static bool disconnect(Studio *studio, const char *from, const char *to, GError **error)
{
    select_named(studio, from);
    g_autoptr(GArray) wires = slip_document_wires(studio->document, state_of(studio)->objects);
    guint i = 0;

    while (g_array_index(wires, SlipWire, i).to != id_of(studio, to))
        g_assert_cmpuint(++i, <, wires->len);
    return slip_edit_disconnect(studio->document, &g_array_index(wires, SlipWire, i), error);
}

/* In tiles, or 0, 0 when the canvas shows none. */
static SlipPoint find_plug(Studio *studio)
{
    hover(studio, 0, 0);
    const GArray *marks = slip_editor_overlay(studio->editor, (SlipBox){0, 0, 999, 999})->marks;

    for (guint i = 0; i < marks->len; i++) {
        SlipMark mark = g_array_index(marks, SlipMark, i);
        if (mark.kind == SLIP_MARK_PLUG)
            return (SlipPoint){(mark.box.x + mark.box.width) / TILE,
                               (mark.box.y + mark.box.height) / TILE};
    }
    return (SlipPoint){0, 0};
}

static void test_dragging_the_plug_makes_a_working_door_in_one_step(void)
{
    g_autoptr(Studio) project = studio_new();
    g_autoptr(Studio) studio = stage_open(project, TILE, TILE);
    add_named(studio, DOOR, "Iron Gate", 20, 19);
    g_assert_cmpfloat(find_plug(studio).x, ==, 0);
    add_named(studio, "coin", "Key", 8.5, 19.5);
    g_autofree char *before = work_of(studio);

    SlipPoint plug = find_plug(studio);
    drag(studio, plug.x, plug.y, 20, 19);
    g_assert_cmpstr(script_of(studio, "Key", "OnCollect"), ==, "iron_gate_open = 1");
    g_assert_cmpstr(script_of(studio, "Iron Gate", "When"), ==, "not iron_gate_open");
    assert_notice(studio, "“Key” (once collected) to “Iron Gate” (opens)");
    g_autoptr(SlipWorld) opened = play(studio);
    g_assert_true(walk_to(opened, 25));

    slip_document_undo(studio->document);
    g_autofree char *after = work_of(studio);
    g_assert_cmpstr(after, ==, before);
    g_autoptr(SlipWorld) shut = play(studio);
    g_assert_false(walk_to(shut, 25));
}

static void test_shift_reverses_a_wire_and_a_miss_makes_none(void)
{
    g_autoptr(Studio) studio = studio_new();
    add_named(studio, DOOR, "Gate", 20, 10);
    add_named(studio, "Trigger", "Trap", 8, 10);
    guint steps = steps_of(studio);
    SlipPoint plug = find_plug(studio);

    drag(studio, plug.x, plug.y, 30, 3);
    drag(studio, plug.x, plug.y, 8, 10);
    g_assert_cmpuint(steps_of(studio), ==, steps);

    studio->hand.shift = true;
    drag(studio, plug.x, plug.y, 20, 10);
    g_assert_cmpstr(script_of(studio, "Gate", "When"), ==, "gate_shut");
}

static void test_each_source_and_target_gets_its_own_property(void)
{
    static const struct {
        const char *source, *event, *target, *key, *condition;
    } cases[] = {
        {"Trigger", "OnEnter", "Chunk", "RunWhen", "b_running"},
        {"drill", "OnDestroy", "Spawner", "RunWhen", "b_running"},
        {"Wave", "OnClear", "Goal", "When", "b_shown"},
        {"health", "OnCollect", "Wave", "RunWhen", "b_running"},
        {"Trigger", "OnEnter", "drill", "When", "b_shown"},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Studio) studio = studio_new();
        g_autofree char *action = g_strconcat(cases[i].condition, " = 1", NULL);
        add_named(studio, cases[i].source, "A", 5, 5);
        add_named(studio, cases[i].target, "B", 25, 15);
        wire(studio, "A", "B");
        g_assert_cmpstr(script_of(studio, "A", cases[i].event), ==, action);
        g_assert_cmpstr(script_of(studio, "B", cases[i].key), ==, cases[i].condition);
    }
}

static void test_a_wire_joins_what_its_ends_have_already(void)
{
    g_autoptr(Studio) studio = studio_new();
    add_named(studio, "Trigger", "Lever", 5, 5);
    add_named(studio, "Trigger", "Plate", 5, 15);
    add_named(studio, DOOR, "Gate", 20, 10);
    add_named(studio, "Spawner", "3 × nest", 30, 10);
    set_script(studio, "Lever", "OnUse", "say \"Click\"\ntoggle gate_open");
    set_script(studio, "Plate", "OnExit", "hurt 1;");
    set_script(studio, "Gate", "When", "time < 5 or lives > 1");
    set_script(studio, "3 × nest", "RunWhen", "time > 9");

    wire(studio, "Lever", "Gate");
    wire(studio, "Plate", "3 × nest");
    g_assert_cmpstr(script_of(studio, "Lever", "OnUse"), ==,
                    "say \"Click\"\ntoggle gate_open\ntoggle gate_open_2");
    g_assert_cmpstr(script_of(studio, "Gate", "When"), ==,
                    "(time < 5 or lives > 1) and not gate_open_2");
    g_assert_cmpstr(script_of(studio, "Plate", "OnEnter"), ==, "machine_running += 1");
    g_assert_cmpstr(script_of(studio, "Plate", "OnExit"), ==, "hurt 1; machine_running -= 1");
    g_assert_cmpstr(script_of(studio, "3 × nest", "RunWhen"), ==, "time > 9 or machine_running");

    g_assert_true(disconnect(studio, "Lever", "Gate", NULL));
    g_assert_cmpstr(script_of(studio, "Lever", "OnUse"), ==, "say \"Click\"\ntoggle gate_open");
    g_assert_cmpstr(script_of(studio, "Gate", "When"), ==, "time < 5 or lives > 1");
}

static void test_a_script_that_cannot_be_read_is_left_alone(void)
{
    g_autoptr(Studio) studio = studio_new();
    g_autoptr(GError) error = NULL;
    guint32 lever = add_named(studio, "Trigger", "Lever", 5, 5);
    guint32 gate = add_named(studio, DOOR, "Gate", 20, 10);
    set_script(studio, "Lever", "OnEnter", "keys +=");
    g_autofree char *before = work_of(studio);

    g_assert_null(slip_edit_connect(studio->document, lever, gate, false, &error));
    slip_assert_contains(error->message, "Mend OnEnter of “Lever” first");
    g_autofree char *after = work_of(studio);
    g_assert_cmpstr(after, ==, before);
}

static Studio *open_with_types(const Studio *project, const char *types)
{
    studio_write(project, "slipway.json", "{\"entities\": \"entities.json\", \"levels\": []}");
    studio_write(project, "entities.json", types);
    return stage_open(project, TILE, TILE);
}

static void test_the_events_of_a_type_are_wires_and_are_kept(void)
{
    g_autoptr(Studio) project = studio_new();
    g_autoptr(Studio) studio = open_with_types(
        project,
        "{\"types\": {\"ogre\": {\"base\": \"drill\","
        " \"onDestroy\": \"slain = 1; sound \\\"art/end.wav\\\"\","
        " \"states\": {\"calm\": {\"next\": [{\"when\": \"alarm\", \"state\": \"calm\"}]}}}}}");
    add_named(studio, "ogre", "Ogre", 10, 10);
    add_named(studio, DOOR, "Gate", 20, 10);
    add_named(studio, "Goal", "Exit", 30, 10);
    add_named(studio, "Trigger", "Bell", 40, 10);
    set_script(studio, "Exit", "When", "slain");
    set_script(studio, "Bell", "OnEnter", "alarm = 1");
    assert_wires(studio, "Ogre", "Ogre -slain-> Exit; Bell -alarm-> Ogre");

    wire(studio, "Ogre", "Gate");
    g_assert_cmpstr(script_of(studio, "Ogre", "OnDestroy"), ==,
                    "slain = 1; sound \"../art/end.wav\"; gate_open = 1");
    set_script(studio, "Ogre", "OnDestroy", "gate_open = 1");
    assert_wires(studio, "Exit", "");

    /* With no property of its own, it would have its type's again. */
    g_assert_true(disconnect(studio, "Ogre", "Gate", NULL));
    assert_wires(studio, "Ogre", "Bell -alarm-> Ogre");
}

static void test_typed_scripts_and_links_are_wires_both_ways(void)
{
    g_autoptr(Studio) studio = studio_new();
    add_named(studio, "Spawner", "Nest", 30, 5);
    add_named(studio, "Sign", "Notice", 30, 15);
    add_named(studio, "shape:point", "Far side", 20, 15);
    add_named(studio, "Trigger", "Lever", 5, 5);
    set_row(studio, "field:Target", "nest");
    set_script(studio, "Lever", "OnUse", "Pulls += 1; warp \"far side\"; spawn coin at player");
    set_script(studio, "Notice", "Text", "Pulled {pulls} times");
    set_script(studio, "Nest", "RunWhen", "pulls > 2 and pulls < 9");

    assert_wires(studio, "Lever",
                 "Lever -Pulls-> Nest; Lever -Pulls-> Notice; Lever -warp-> Far side; "
                 "Lever -Target-> Nest");
    assert_wires(studio, "Nest", "Lever -pulls-> Nest; Lever -Target-> Nest");
    assert_wires(studio, "Far side", "Lever -warp-> Far side");

    slip_editor_disconnect(studio->editor);
    g_assert_cmpstr(script_of(studio, "Lever", "OnUse"), ==, "Pulls += 1; spawn coin at player");
    select_named(studio, "Nest");
    slip_editor_disconnect(studio->editor);
    g_assert_cmpstr(script_of(studio, "Nest", "RunWhen"), ==, "");
    assert_wires(studio, "Lever", "Lever -Pulls-> Notice");
}

static void test_removing_a_wire_spares_the_others_on_its_variable(void)
{
    g_autoptr(Studio) studio = studio_new();
    add_named(studio, "Trigger", "One", 5, 5);
    add_named(studio, "Trigger", "Two", 5, 15);
    add_named(studio, DOOR, "Gate", 20, 5);
    add_named(studio, DOOR, "Hatch", 20, 15);
    set_script(studio, "One", "OnEnter", "open = 1");
    set_script(studio, "Two", "OnEnter", "open = 1");
    set_script(studio, "Gate", "When", "not (open or time > 60)");

    g_assert_true(disconnect(studio, "Two", "Gate", NULL));
    assert_wires(studio, "Gate", "One -open-> Gate");

    set_script(studio, "Hatch", "When", "not open");
    g_assert_true(disconnect(studio, "One", "Gate", NULL));
    assert_wires(studio, "One", "One -open-> Hatch");
    g_assert_cmpstr(script_of(studio, "Gate", "When"), ==, "not time > 60");
}

static void test_the_selection_is_wired_together_but_not_on_a_locked_layer(void)
{
    g_autoptr(Studio) studio = studio_new();
    add_named(studio, DOOR, "Gate", 20, 5);
    add_named(studio, "Spawner", "Nest", 30, 5);
    add_named(studio, "Trigger", "Lever", 5, 5);
    slip_edit_lock_layer(studio->document, OBJECTS, true);
    select_named(studio, "Gate, Lever, Nest");
    slip_editor_connect(studio->editor);
    assert_notice(studio, "locked layer");

    slip_document_undo(studio->document);
    guint steps = steps_of(studio);
    slip_editor_connect(studio->editor);
    g_assert_cmpuint(steps_of(studio), ==, steps + 1);
    assert_wires(studio, "Lever", "Lever -gate_open-> Gate; Lever -nest_running-> Nest");
}

static void test_a_layer_is_the_end_of_a_wire_too(void)
{
    g_autoptr(Studio) studio = studio_new();
    add_named(studio, DOOR, "Gate", 20, 5);
    add_named(studio, "Trigger", "Lever", 5, 5);
    set_script(studio, "Lever", "OnUse", "toggle lit");
    set_script(studio, "Gate", "When", "lit");
    g_assert_true(slip_inspector_set(studio->editor, SLIP_SUBJECT_LAYER, "field:When",
                                     "lit or time < 9", false, NULL));
    assert_wires(studio, "Lever", "Lever -lit-> Objects; Lever -lit-> Gate");

    g_autoptr(GArray) wires = slip_document_wires(studio->document, state_of(studio)->objects);
    g_assert_true(slip_edit_disconnect(studio->document, &g_array_index(wires, SlipWire, 0), NULL));
    assert_wires(studio, "Lever", "Lever -lit-> Gate");
    const SlipLayer *layer = slip_document_layer(studio->document, OBJECTS);
    g_assert_cmpstr(slip_properties_find(layer->properties, "When")->value, ==, "time < 9");
}

void add_wire_tests(void)
{
    SLIP_ADD_TEST("/wires", a_layer_is_the_end_of_a_wire_too);
    SLIP_ADD_TEST("/wires", dragging_the_plug_makes_a_working_door_in_one_step);
    SLIP_ADD_TEST("/wires", shift_reverses_a_wire_and_a_miss_makes_none);
    SLIP_ADD_TEST("/wires", each_source_and_target_gets_its_own_property);
    SLIP_ADD_TEST("/wires", a_wire_joins_what_its_ends_have_already);
    SLIP_ADD_TEST("/wires", a_script_that_cannot_be_read_is_left_alone);
    SLIP_ADD_TEST("/wires", the_events_of_a_type_are_wires_and_are_kept);
    SLIP_ADD_TEST("/wires", typed_scripts_and_links_are_wires_both_ways);
    SLIP_ADD_TEST("/wires", removing_a_wire_spares_the_others_on_its_variable);
    SLIP_ADD_TEST("/wires", the_selection_is_wired_together_but_not_on_a_locked_layer);
}
