#include "wiring.h"

#include "core/analysis/analysis.h"
#include "core/edit/names.h"
#include "core/edit/objects.h"
#include "core/kits/kit_file.h"
#include "core/wires/wires.h"

#include <math.h>

Studio *stage_open(const Studio *beside, int tile_width, int tile_height)
{
    g_autofree char *text = g_strdup_printf(
        "<map orientation='orthogonal' width='60' height='24' tilewidth='%d' tileheight='%d'"
        "     nextlayerid='2' nextobjectid='4'>"
        " <objectgroup id='1' name='Objects'>"
        "  <properties><property name='Collision' value='solid'/></properties>"
        "  <object id='1' x='0' y='%d' width='%d' height='%d'/>"
        "  <object id='2' type='PlayerStart' x='%d' y='%d'><point/></object>"
        "  <object id='3' type='Goal' x='%d' y='%d'><point/></object>"
        " </objectgroup>"
        "</map>",
        tile_width, tile_height, FLOOR_ROW * tile_height, 60 * tile_width, 4 * tile_height,
        2 * tile_width, (FLOOR_ROW - 1) * tile_height, 58 * tile_width,
        (FLOOR_ROW - 1) * tile_height);
    return studio_open(beside, "levels/stage.tmx", text);
}

static void click_cell(Studio *studio, double x, double y)
{
    click(studio, x * map_of(studio)->tile_width / TILE, y * map_of(studio)->tile_height / TILE);
}

void drop_kit(Studio *studio, const char *name, double x, double y)
{
    const GPtrArray *kits = slip_document_kits(studio->document);
    g_autofree char *path = NULL;

    for (guint i = 0; i < kits->len && !path; i++) {
        const SlipKitFile *kit = kits->pdata[i];
        path = g_str_equal(kit->name, name) ? g_strdup(kit->path) : NULL;
    }
    g_assert_nonnull(path);
    slip_editor_set_placeable(studio->editor, path);
    click_cell(studio, x, y);
    slip_editor_set_tool(studio->editor, SLIP_TOOL_SELECT_OBJECTS);
}

guint32 add_named(Studio *studio, const char *placeable, const char *name, double x, double y)
{
    slip_editor_set_placeable(studio->editor, placeable);
    click_cell(studio, x, y);
    slip_editor_set_tool(studio->editor, SLIP_TOOL_SELECT_OBJECTS);
    set_row(studio, "name", name);
    return id_of(studio, name);
}

guint32 id_of(const Studio *studio, const char *name)
{
    g_autoptr(GError) error = NULL;
    guint32 id = slip_map_find_titled(map_of(studio), name, &error);
    g_assert_no_error(error);
    return id;
}

const char *script_of(const Studio *studio, const char *name, const char *key)
{
    return slip_object_text(map_of(studio), object_of(studio, id_of(studio, name)), key);
}

void set_script(Studio *studio, const char *name, const char *key, const char *text)
{
    SlipObject *object = slip_object_copy(object_of(studio, id_of(studio, name)));
    slip_properties_set(&object->properties, key, SLIP_PROPERTY_STRING, text);
    slip_document_begin(studio->document, "Set");
    slip_edit_replace_object(studio->document, object);
    slip_document_commit(studio->document);
}

void select_named(Studio *studio, const char *names)
{
    g_auto(GStrv) list = g_strsplit(names, ",", -1);
    g_autofree guint32 *ids = g_new(guint32, g_strv_length(list));

    for (guint i = 0; list[i]; i++)
        ids[i] = id_of(studio, g_strstrip(list[i]));
    slip_editor_set_tool(studio->editor, SLIP_TOOL_SELECT_OBJECTS);
    slip_editor_select_objects(studio->editor, ids, g_strv_length(list));
}

char *wires_of(Studio *studio, const char *names)
{
    select_named(studio, names);
    g_autoptr(GArray) wires = slip_document_wires(studio->document, state_of(studio)->objects);
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < wires->len; i++) {
        const SlipWire *wire = &g_array_index(wires, SlipWire, i);
        g_string_append_printf(text, "%s%s -%s-> %s", i > 0 ? "; " : "",
                               object_of(studio, wire->from)->name, wire->label,
                               wire->to
                                   ? object_of(studio, wire->to)->name
                                   : slip_document_layer(studio->document, wire->layer_id)->name);
    }
    return g_string_free(text, FALSE);
}

SlipWorld *play(Studio *studio)
{
    g_autoptr(GError) error = NULL;
    SlipLevel *level = slip_analysis_level(slip_document_analysis(studio->document), &error);
    g_assert_no_error(error);

    SlipWorld *world = slip_world_new(level, NULL);
    hold(world, 0, 20);
    return world;
}

void hold(SlipWorld *world, SlipInput input, int ticks)
{
    for (int i = 0; i < ticks; i++)
        slip_world_step(world, input);
}

SlipBox player_box(const SlipWorld *world)
{
    SlipEntity player;
    g_assert_true(slip_world_find(world, slip_world_player(world), &player));
    return player.box;
}

bool walk_to(SlipWorld *world, double x)
{
    for (int i = 0; i < 10 * SLIP_TICKS_PER_SECOND; i++) {
        double gap = x - slip_box_center(player_box(world)).x;
        if (fabs(gap) < 0.5) {
            hold(world, 0, 15);
            return true;
        }
        slip_world_step(world, gap > 0 ? SLIP_INPUT_RIGHT : SLIP_INPUT_LEFT);
    }
    return false;
}
