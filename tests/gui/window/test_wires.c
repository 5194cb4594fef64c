/* Wires on the canvas, and kits in the Objects panel. */

#include "core/edit/names.h"
#include "core/edit/objects.h"
#include "core/inspector.h"
#include "core/kits/kit_file.h"
#include "gui/desk/desk.h"

#define WIRE_COLOR 0xf9f06b
#define PLUG_GAP 22  /* pixels from an object's right side */
#define LEAST_BOW 26 /* and from a short wire's chord to its tag */

static const SlipObject *named(SlipDesk *desk, const char *name)
{
    SlipDocument *document = slip_desk_document(desk);
    guint32 id = slip_map_find_titled(slip_document_map(document), name, NULL);
    return slip_document_object(document, id, NULL);
}

static const char *script_of(SlipDesk *desk, const char *name, const char *key)
{
    return slip_object_text(slip_document_map(slip_desk_document(desk)), named(desk, name), key);
}

/* A coin named Key, which is selected, and a Goal named Exit at the same height. */
static SlipDesk *new_key_and_exit(void)
{
    SlipDesk *desk = slip_desk_new_yard();
    slip_desk_take_object(desk, "goal");
    slip_desk_drag(desk, (SlipPoint){18.1, 10.1}, (SlipPoint){18.9, 10.9}, SLIP_GUI_LEFT);
    slip_inspector_set(slip_desk_editor(desk), SLIP_SUBJECT_OBJECTS, "name", "Exit", false, NULL);
    slip_desk_take_object(desk, "coin");
    slip_desk_click(desk, 10.5, 10.5);
    slip_inspector_set(slip_desk_editor(desk), SLIP_SUBJECT_OBJECTS, "name", "Key", false, NULL);
    slip_gui_key("s");
    return desk;
}

static void test_a_wire_is_dragged_renamed_and_removed(void)
{
    g_autoptr(SlipDesk) desk = new_key_and_exit();
    GtkWidget *canvas = slip_desk_canvas(desk);
    SlipPoint side = slip_desk_on_canvas(desk, 11, 10.5);
    SlipPoint exit = slip_desk_on_canvas(desk, 18.5, 10.5);
    SlipPoint tag = slip_desk_on_canvas(desk, 14.5, 10.5);
    tag.y -= LEAST_BOW;

    g_assert_cmphex(slip_gui_pixel(canvas, side.x + PLUG_GAP + 2, side.y + 2), ==, WIRE_COLOR);
    guint32 bare = slip_gui_pixel(canvas, tag.x, tag.y - 6);
    slip_gui_drag(canvas, side.x + PLUG_GAP, side.y, exit.x, exit.y, SLIP_GUI_LEFT);
    g_assert_cmpstr(script_of(desk, "Exit", "When"), ==, "exit_shown");
    g_assert_cmphex(slip_gui_pixel(canvas, tag.x, tag.y - 6), !=, bare);

    slip_gui_click_at(canvas, tag.x, tag.y, SLIP_GUI_LEFT);
    slip_gui_screenshot("window-wire-menu");
    slip_gui_click_on(NULL, "Rename Variable…");
    slip_gui_type("not");
    slip_gui_key("Return");
    g_assert_cmpstr(script_of(desk, "Exit", "When"), ==, "exit_shown");
    slip_gui_key("ctrl+a");
    slip_gui_type("found");
    slip_gui_key("Return");
    g_assert_cmpstr(script_of(desk, "Key", "OnCollect"), ==, "found = 1");

    slip_gui_click_at(canvas, tag.x, tag.y, SLIP_GUI_LEFT);
    slip_gui_click_on(NULL, "Remove Wire");
    g_assert_cmpstr(script_of(desk, "Exit", "When"), ==, "");
    g_assert_cmphex(slip_gui_pixel(canvas, tag.x, tag.y - 6), ==, bare);
}

static void test_a_link_shows_and_takes_a_name(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    slip_desk_take_object(desk, "wave");
    slip_desk_click(desk, 30.5, 5.5);
    slip_desk_take_object(desk, "trigger");
    slip_desk_click(desk, 10, 5);

    slip_desk_set_field(desk, "Target", "wave at 30, 5");
    GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(desk->window));
    g_assert_cmpstr(gtk_editable_get_text(GTK_EDITABLE(focus)), ==, "Wave at 30, 5");
}

static void test_a_kit_is_dropped_saved_and_deleted(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    SlipDocument *document = slip_desk_document(desk);
    guint ready_made = slip_document_kits(document)->len;

    /* The red of its pad, from a picture that is not on disk yet. */
    slip_desk_take_object(desk, "spring");
    slip_desk_click(desk, 20.5, 10.5);
    slip_gui_key("s");
    slip_gui_key("Escape");
    guint32 pad = slip_desk_pixel(desk, 20.5, 10.2);
    g_assert_cmpuint(pad >> 16, >, 2 * (pad & 0xff));

    slip_desk_click(desk, 20.5, 10.5);
    slip_gui_click_on(NULL, "Save the Selection as a Kit");
    slip_gui_type("Trampoline");
    slip_gui_key("Return");
    slip_desk_take_object(desk, "trampoline");
    slip_desk_click(desk, 25.5, 10.5);
    g_assert_nonnull(slip_desk_object(desk, "", 1));

    slip_gui_click_on(NULL, "Delete This Kit");
    g_assert_cmpuint(slip_document_kits(document)->len, ==, ready_made);
}

int main(int argc, char **argv)
{
    slip_gui_init(&argc, &argv);
    SLIP_ADD_TEST("/wires", a_wire_is_dragged_renamed_and_removed);
    SLIP_ADD_TEST("/wires", a_link_shows_and_takes_a_name);
    SLIP_ADD_TEST("/wires", a_kit_is_dropped_saved_and_deleted);
    return slip_gui_run();
}
