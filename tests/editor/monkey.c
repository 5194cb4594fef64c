#include "monkey.h"

#include "core/edit/layers.h"
#include "core/edit/map_size.h"
#include "core/edit/objects.h"
#include "core/edit/side_files.h"
#include "core/edit/tilesets.h"
#include "core/palette.h"
#include "core/wires/rename.h"
#include "core/wires/wires.h"

/* Duplicating doubles things, so these keep a long run small. */
#define MOST_SELECTED 20
#define MOST_LAYERS 10

static int below(Monkey *monkey, int limit)
{
    return g_rand_int_range(monkey->random, 0, limit);
}

static bool one_in(Monkey *monkey, int count)
{
    return below(monkey, count) == 0;
}

static void *any_of(Monkey *monkey, const GPtrArray *list)
{
    return list->len > 0 ? list->pdata[below(monkey, list->len)] : NULL;
}

static GPtrArray *list_layers(const Studio *studio)
{
    GPtrArray *layers = g_ptr_array_new();
    SLIP_FOR_EACH_LAYER (layer, map_of(studio))
        g_ptr_array_add(layers, layer);
    return layers;
}

/* Half of the time on an object, which is where its handles are too. */
static SlipPoint somewhere(Monkey *monkey)
{
    const SlipMap *map = map_of(monkey->studio);
    const GArray *selected = state_of(monkey->studio)->objects;
    guint32 id = selected->len > 0 && one_in(monkey, 2)
                     ? g_array_index(selected, guint32, 0)
                     : (guint32)below(monkey, map->next_object_id);
    const SlipObject *object = object_of(monkey->studio, id);

    if (object && one_in(monkey, 2))
        return (SlipPoint){object->x / TILE, object->y / TILE};
    return (SlipPoint){g_rand_double_range(monkey->random, -2, map->width + 2),
                       g_rand_double_range(monkey->random, -2, map->height + 2)};
}

static void look(Monkey *monkey)
{
    slip_editor_overlay(monkey->studio->editor, (SlipBox){-50, -50, 800, 500});
}

static void gesture(Monkey *monkey)
{
    Studio *studio = monkey->studio;
    SlipPoint at = somewhere(monkey);

    studio->hand = (SlipPointer){
        .button = one_in(monkey, 8) ? SLIP_BUTTON_SECONDARY : SLIP_BUTTON_PRIMARY,
        .clicks = one_in(monkey, 8) ? 2 : 1,
        .shift = one_in(monkey, 8),
        .control = one_in(monkey, 8),
    };
    hover(studio, at.x, at.y);
    look(monkey);
    press(studio, at.x, at.y);
    for (int moves = below(monkey, 4); moves > 0; moves--) {
        at.x += g_rand_double_range(monkey->random, -4, 4);
        at.y += g_rand_double_range(monkey->random, -4, 4);
        hover(studio, at.x, at.y);
        look(monkey);
        if (one_in(monkey, 10))
            monkey_act(monkey);
    }
    release(studio, at.x, at.y);
}

static void use_tool(Monkey *monkey)
{
    SlipToolOptions options = {one_in(monkey, 4), below(monkey, SLIP_FIGURE_LINE + 1),
                               below(monkey, SLIP_SNAP_TILES + 1), one_in(monkey, 2)};

    slip_editor_set_options(monkey->studio->editor, options);
    slip_editor_set_tool(monkey->studio->editor, below(monkey, SLIP_TOOL_PLACE));
    gesture(monkey);
}

static void use_new_stamp(Monkey *monkey)
{
    static const char *const pictures[] = {"1", "2", "34", "5. 67", "891 234"};

    if (map_of(monkey->studio)->tilesets->len > 0)
        use_stamp(monkey->studio, pictures[below(monkey, G_N_ELEMENTS(pictures))]);
    gesture(monkey);
}

static void paint_terrain(Monkey *monkey)
{
    SlipTerrainChoice terrain = {below(monkey, 2), below(monkey, 3), 1 + below(monkey, 2)};

    slip_editor_set_terrain(monkey->studio->editor, terrain);
    gesture(monkey);
}

static void place_object(Monkey *monkey)
{
    g_autoptr(GPtrArray) palette = slip_palette_list(monkey->studio->document);
    const SlipPlaceable *placeable = any_of(monkey, palette);
    bool is_path =
        placeable->shape == SLIP_SHAPE_POLYLINE || placeable->shape == SLIP_SHAPE_POLYGON;

    slip_editor_set_placeable(monkey->studio->editor, placeable->id);
    for (int clicks = is_path ? 4 : 1; clicks > 0; clicks--)
        gesture(monkey);
    slip_editor_set_tool(monkey->studio->editor, SLIP_TOOL_SELECT_OBJECTS);
}

static void use_clipboard(Monkey *monkey)
{
    SlipEditor *editor = monkey->studio->editor;
    GBytes *copied = one_in(monkey, 3) ? slip_editor_cut(editor) : slip_editor_copy(editor);

    if (copied) {
        g_bytes_unref(monkey->clipboard);
        monkey->clipboard = copied;
    }
    if (monkey->clipboard)
        slip_editor_paste(editor, monkey->clipboard, NULL);
}

static void run_command(Monkey *monkey)
{
    SlipEditor *editor = monkey->studio->editor;
    bool has_many = state_of(monkey->studio)->objects->len > MOST_SELECTED;

    switch (has_many ? 0 : below(monkey, 13)) {
    case 0:
        slip_editor_delete(editor);
        break;
    case 1:
        slip_editor_duplicate(editor);
        break;
    case 2:
        slip_editor_nudge(editor, below(monkey, 3) - 1, below(monkey, 3) - 1, one_in(monkey, 2));
        break;
    case 3:
        slip_editor_turn(editor, below(monkey, SLIP_TURN_ANTICLOCKWISE + 1));
        break;
    case 4:
        slip_editor_restack(editor, below(monkey, SLIP_RESTACK_BOTTOM + 1));
        break;
    case 5:
        slip_editor_move_to_layer(editor, below(monkey, map_of(monkey->studio)->next_layer_id));
        break;
    case 6:
        slip_editor_cut_chunk(editor);
        break;
    case 7:
        slip_editor_select_all(editor);
        break;
    case 8:
        use_clipboard(monkey);
        break;
    case 9:
        slip_editor_connect(editor);
        break;
    case 10:
        slip_editor_disconnect(editor);
        break;
    default:
        slip_editor_cancel(editor);
    }
}

static void use_inspector(Monkey *monkey)
{
    static const char *const values[] = {"0",    "1", "12",        "0,5",
                                         "true", "",  "#80ff0000", "a <&> \"é\""};
    SlipEditor *editor = monkey->studio->editor;
    SlipSubject subject =
        one_in(monkey, 2) ? SLIP_SUBJECT_OBJECTS : below(monkey, SLIP_SUBJECT_MAP + 1);
    g_autoptr(SlipInspection) inspection = slip_inspect(editor, subject);
    const SlipRow *row = any_of(monkey, inspection->rows);
    const char *text = values[below(monkey, G_N_ELEMENTS(values))];
    SlipPropertyType type = below(monkey, SLIP_PROPERTY_LIST + 1);

    /* Tiles of one pixel would leave the pointer nothing of the map to hit. */
    if (!row || g_str_has_prefix(row->id, "tile-"))
        return;
    if (row->choices && row->choices->len > 0)
        text = g_array_index(row->choices, SlipRowChoice, below(monkey, row->choices->len)).value;

    if (one_in(monkey, 6))
        slip_inspector_reset(editor, subject, row->id);
    else if (one_in(monkey, 6))
        slip_inspector_add_property(editor, subject, text, type, NULL);
    else if (row->is_custom && one_in(monkey, 4))
        slip_inspector_retype_property(editor, subject, row->id, type, NULL);
    else if (row->is_custom && one_in(monkey, 4))
        slip_inspector_rename_property(editor, subject, row->id, text, NULL);
    else if (row->is_custom && row->read_only)
        slip_inspector_add_member(editor, subject, row->id, text, type, NULL);
    else if (row->kind == SLIP_FIELD_OBJECT && subject == SLIP_SUBJECT_OBJECTS)
        slip_editor_pick_reference(editor, row->id);
    else
        slip_inspector_set(editor, subject, row->id, text, one_in(monkey, 2), NULL);
}

static void edit_wires(Monkey *monkey)
{
    static const char *const names[] = {"a", "A", "b_2", "has_key", "not", "é"};
    SlipDocument *document = monkey->studio->document;
    guint32 count = map_of(monkey->studio)->next_object_id;
    guint32 from = below(monkey, count);

    for (int tries = 0; tries < 50 && !slip_can_wire_from(document, from); tries++)
        from = below(monkey, count);
    slip_editor_set_tool(monkey->studio->editor, SLIP_TOOL_SELECT_OBJECTS);
    slip_editor_select_objects(monkey->studio->editor, &from, 1);
    g_autoptr(GArray) wires = slip_document_wires(document, state_of(monkey->studio)->objects);
    const SlipWire *wire =
        wires->len > 0 ? &g_array_index(wires, SlipWire, below(monkey, wires->len)) : NULL;

    if (!wire || one_in(monkey, 3))
        g_free(slip_edit_connect(document, from, below(monkey, count), one_in(monkey, 4), NULL));
    else if (one_in(monkey, 2))
        slip_edit_disconnect(document, wire, NULL);
    else
        slip_edit_rename_variable(document, wire->label, names[below(monkey, G_N_ELEMENTS(names))],
                                  NULL);
}

static void edit_layers(Monkey *monkey)
{
    SlipDocument *document = monkey->studio->document;
    g_autoptr(GPtrArray) layers = list_layers(monkey->studio);
    const SlipLayer *layer = any_of(monkey, layers);
    guint32 id = layer ? layer->id : 0;

    switch (layers->len < 3 ? 1 : layers->len > MOST_LAYERS ? 0 : below(monkey, 10)) {
    case 0:
        slip_edit_remove_layer(document, id);
        break;
    case 1:
        slip_edit_add_layer(document, one_in(monkey, 2) ? SLIP_LAYER_TILES : below(monkey, 4), NULL,
                            id);
        break;
    case 2:
        slip_edit_duplicate_layer(document, id);
        break;
    case 3:
        slip_edit_group_layer(document, id);
        break;
    case 4:
        slip_edit_ungroup_layer(document, id);
        break;
    case 5:
        slip_edit_step_layer(document, id, one_in(monkey, 2));
        break;
    case 6:
        slip_edit_lock_layer(document, id, one_in(monkey, 4));
        slip_edit_show_layer(document, id, !one_in(monkey, 4));
        break;
    default:
        slip_editor_set_layer(monkey->studio->editor, id);
    }
}

static void edit_tilesets(Monkey *monkey)
{
    SlipDocument *document = monkey->studio->document;
    guint count = map_of(monkey->studio)->tilesets->len;
    g_autofree char *image = studio_path(monkey->studio, "art/islands.png");
    SlipTilesetCut cut = {.tile_width = TILE, .tile_height = TILE};
    guint32 tile = below(monkey, 9);

    if (count < 3)
        slip_edit_add_tileset_image(document, image, cut, NULL);
    else if (one_in(monkey, 4))
        slip_edit_remove_tileset(document, count - 1);
    else if (one_in(monkey, 3))
        set_tile_box(document, below(monkey, count), tile,
                     (SlipBox){0, 4, 16 * below(monkey, 2), 8});
    else if (one_in(monkey, 2))
        slip_edit_set_tile_frames(document, below(monkey, count), tile, &(SlipFrame){1, 100},
                                  below(monkey, 2));
    else
        slip_edit_set_tile_surface(document, below(monkey, count), &tile, 1, "Collision", "hazard");
}

static void edit_side_files(Monkey *monkey)
{
    SlipDocument *document = monkey->studio->document;
    g_autoptr(GPtrArray) waves = slip_map_objects_of_class(map_of(monkey->studio), SLIP_CLASS_WAVE);
    const SlipObject *object = any_of(monkey, waves);
    g_autoptr(SlipWaveFile) wave =
        object ? slip_document_load_wave(document, object->id, NULL) : NULL;
    g_autoptr(SlipPoolsFile) pools = slip_document_load_pools(document, NULL);

    if (wave) {
        slip_wave_file_resize(wave, 1 + below(monkey, 3), 1 + below(monkey, 5));
        slip_edit_store_wave(document, object->id, wave);
    }
    if (pools) {
        slip_pools_file_ensure(pools, SLIP_POOL_OWNER_LEVEL, "coin")->size = below(monkey, 50);
        slip_edit_store_pools(document, pools);
    }
}

static void resize_map(Monkey *monkey)
{
    slip_edit_resize_map(monkey->studio->document, 20 + below(monkey, 30), 10 + below(monkey, 30),
                         below(monkey, 7) - 3, below(monkey, 7) - 3, NULL);
}

static void use_history(Monkey *monkey)
{
    if (one_in(monkey, 3))
        slip_document_redo(monkey->studio->document);
    else if (steps_of(monkey->studio) > monkey->floor)
        slip_document_undo(monkey->studio->document);
}

void monkey_act(Monkey *monkey)
{
    static const struct {
        int weight; /* out of 100 */
        void (*act)(Monkey *monkey);
    } actions[] = {
        {15, use_tool},     {3, edit_wires},    {10, gesture},        {10, use_new_stamp},
        {5, paint_terrain}, {12, place_object}, {18, run_command},    {12, use_inspector},
        {7, edit_layers},   {2, edit_tilesets}, {1, edit_side_files}, {1, resize_map},
        {4, use_history},
    };
    int lot = below(monkey, 100);
    size_t i = 0;

    for (; lot >= actions[i].weight; i++)
        lot -= actions[i].weight;
    actions[i].act(monkey);
}
