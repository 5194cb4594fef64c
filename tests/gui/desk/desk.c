/* Starting and ending the editor, and the projects that it works on. */

#include "gui/desk/desk.h"

#include "game/new_project.h"

#include <glib/gstdio.h>

#define YARD_WIDTH 40
#define YARD_HEIGHT 20

static void start(SlipDesk *desk)
{
    g_autoptr(GError) error = NULL;
    desk->application = slip_application_new(G_APPLICATION_NON_UNIQUE);
    g_application_register(G_APPLICATION(desk->application), NULL, &error);
    g_assert_no_error(error);
    desk->window = g_object_ref(slip_application_present(desk->application));
    slip_gui_focus(GTK_WINDOW(desk->window));
}

static void stop(SlipDesk *desk)
{
    slip_settings_flush(slip_window_settings(desk->window));
    gtk_window_destroy(GTK_WINDOW(desk->window));
    slip_gui_settle();
    g_clear_object(&desk->window);
    g_clear_object(&desk->application);
}

SlipDesk *slip_desk_new(void)
{
    g_autofree char *settings =
        g_build_filename(g_get_user_config_dir(), "slipway", "settings.ini", NULL);
    g_remove(settings);

    SlipDesk *desk = g_new0(SlipDesk, 1);
    desk->folder = slip_scratch_new();
    start(desk);
    return desk;
}

SlipDesk *slip_desk_new_example(void)
{
    SlipDesk *desk = slip_desk_new();
    g_autofree char *example = slip_test_source_path("data/example");
    desk->project = slip_scratch_copy(desk->folder, "example", example);
    g_autofree char *harbour = g_build_filename(desk->project, "levels", "harbour.tmx", NULL);
    slip_desk_open(desk, harbour);
    return desk;
}

static void append_tile_layer(GString *xml, int id, const char *name, SlipGid floor)
{
    g_string_append_printf(xml,
                           "<layer id='%d' name='%s' width='%d' height='%d'><data encoding='csv'>",
                           id, name, YARD_WIDTH, YARD_HEIGHT);
    for (int cell = 0; cell < YARD_WIDTH * YARD_HEIGHT; cell++)
        g_string_append_printf(xml, "%s%u", cell ? "," : "",
                               cell / YARD_WIDTH == SLIP_YARD_FLOOR_ROW ? floor : 0);
    g_string_append(xml, "</data></layer>");
}

static char *yard_text(void)
{
    GString *xml = g_string_new(NULL);
    g_string_append_printf(xml,
                           "<map orientation='orthogonal' width='%d' height='%d' tilewidth='16' "
                           "tileheight='16' nextlayerid='4' nextobjectid='2'>"
                           "<tileset firstgid='1' source='../art/harbour.tsx'/>",
                           YARD_WIDTH, YARD_HEIGHT);
    append_tile_layer(xml, 1, "Back", 0);
    append_tile_layer(xml, 2, "Ground", SLIP_YARD_FLOOR_TILE);
    g_string_append(xml, "<objectgroup id='3' name='Things'><object id='1' type='PlayerStart' "
                         "x='56' y='272'><point/></object></objectgroup></map>");
    return g_string_free(xml, false);
}

SlipDesk *slip_desk_new_yard(void)
{
    SlipDesk *desk = slip_desk_new();
    g_autoptr(GError) error = NULL;
    desk->project = g_build_filename(desk->folder, "game", NULL);
    slip_project_create(desk->project, SLIP_MODE_PLATFORMER, "Game", &error);
    g_assert_no_error(error);

    g_autofree char *yard = yard_text();
    g_free(slip_scratch_write(desk->folder, "game/levels/yard.tmx", yard));
    g_free(slip_scratch_write(desk->folder, "game/slipway.json",
                              "{\"title\": \"Game\", \"entities\": \"entities.json\", \"levels\": "
                              "[\"levels/yard.tmx\", \"levels/level-1.tmx\"]}"));
    slip_desk_open(desk, desk->project);
    return desk;
}

void slip_desk_free(SlipDesk *desk)
{
    stop(desk);
    slip_scratch_free(desk->folder);
    g_free(desk->project);
    g_free(desk);
}

void slip_desk_restart(SlipDesk *desk)
{
    stop(desk);
    start(desk);
}

void slip_desk_open(SlipDesk *desk, const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_application_open(G_APPLICATION(desk->application), &file, 1, "");
    slip_gui_settle();
}

SlipEditor *slip_desk_editor(SlipDesk *desk)
{
    g_assert_nonnull(slip_window_editor(desk->window));
    return slip_window_editor(desk->window);
}

SlipDocument *slip_desk_document(SlipDesk *desk)
{
    return slip_editor_document(slip_desk_editor(desk));
}

const SlipEditorState *slip_desk_state(SlipDesk *desk)
{
    return slip_editor_state(slip_desk_editor(desk));
}

GtkWidget *slip_desk_canvas(SlipDesk *desk)
{
    return GTK_WIDGET(slip_window_canvas(desk->window));
}

const SlipWorld *slip_desk_world(SlipDesk *desk)
{
    SlipPlayTest *test = slip_play_session_test(slip_window_session(desk->window));
    return test ? slip_play_test_world(test) : NULL;
}

const SlipLayer *slip_desk_layer(SlipDesk *desk, const char *name)
{
    const SlipLayer *layer = slip_layer_next(slip_document_map(slip_desk_document(desk))->root);
    while (layer && !g_str_equal(layer->name, name))
        layer = slip_layer_next(layer);
    g_assert_nonnull(layer);
    return layer;
}

SlipGid slip_desk_tile(SlipDesk *desk, const char *layer, int column, int row)
{
    return slip_tile_grid_get(slip_desk_layer(desk, layer)->tiles, column, row);
}

const SlipObject *slip_desk_object(SlipDesk *desk, const char *class_name, guint index)
{
    const SlipMap *map = slip_document_map(slip_desk_document(desk));
    SLIP_FOR_EACH_LAYER (layer, map) {
        for (guint i = 0; layer->kind == SLIP_LAYER_OBJECTS && i < layer->objects->len; i++) {
            const SlipObject *object = layer->objects->pdata[i];
            if (g_str_equal(slip_map_object_class(map, object), class_name) && index-- == 0)
                return object;
        }
    }
    return NULL;
}
