#include "core/editor_private.h"

#include "core/edit/layers.h"
#include "core/palette.h"
#include "game/meaning.h"

bool slip_tool_works_on_objects(SlipToolKind tool)
{
    return tool == SLIP_TOOL_SELECT_OBJECTS || tool == SLIP_TOOL_PLACE ||
           tool == SLIP_TOOL_PICK_REFERENCE;
}

static void call_listener(GHook *hook, void *kinds)
{
    ((SlipStateListener)hook->func)(*(guint *)kinds, hook->data);
}

void slip_editor_emit(SlipEditor *editor, guint kinds)
{
    if (kinds & (SLIP_STATE_LAYER | SLIP_STATE_STAMP | SLIP_STATE_OBJECTS))
        editor->subject_changes++;

    /* Whatever else changed, the tools may now look different. */
    kinds |= SLIP_STATE_OVERLAY;
    g_hook_list_marshal(&editor->listeners, TRUE, call_listener, &kinds);
}

bool slip_editor_refuse(SlipEditor *editor, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_free(editor->notice);
    editor->notice = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    slip_editor_emit(editor, SLIP_STATE_NOTICE);
    return false;
}

bool slip_layer_is_editable(const SlipLayer *layer)
{
    SlipLayerEffect effect = slip_layer_effect(layer);
    return effect.visible && !effect.locked;
}

bool slip_editor_require_editable(SlipEditor *editor, const SlipLayer *layer)
{
    if (slip_layer_effect(layer).locked)
        return slip_editor_refuse(editor, _("The layer “%s” is locked. Unlock it to change it."),
                                  layer->name);
    if (!slip_layer_effect(layer).visible)
        return slip_editor_refuse(editor, _("The layer “%s” is hidden. Show it to change it."),
                                  layer->name);
    return true;
}

bool slip_editor_require_tile_layer(SlipEditor *editor, bool to_change)
{
    const SlipLayer *layer = slip_editor_layer(editor);
    if (!layer)
        return slip_editor_refuse(editor, _("Add a tile layer first."));
    if (layer->kind != SLIP_LAYER_TILES)
        return slip_editor_refuse(editor, _("The layer “%s” holds no tiles. Choose a tile layer."),
                                  layer->name);
    return !to_change || slip_editor_require_editable(editor, layer);
}

const SlipLayer *slip_editor_likeliest_layer(const SlipEditor *editor, SlipLayerKind kind)
{
    guint32 last = kind == SLIP_LAYER_TILES ? editor->last_tile_layer : editor->last_object_layer;
    const SlipMap *map = slip_editor_map(editor);
    const SlipLayer *best = NULL;
    int best_rank = -1;

    SLIP_FOR_EACH_LAYER (layer, map) {
        if (layer->kind != kind)
            continue;

        SlipCollision collision = slip_layer_collision(map, layer);
        SlipPoint parallax = slip_layer_effect(layer).parallax;
        int rank = 16 * slip_layer_is_editable(layer) + 8 * (layer->id == last) +
                   4 * (collision == SLIP_COLLISION_SOLID) +
                   2 * (collision != SLIP_COLLISION_HAZARD && collision != SLIP_COLLISION_WATER) +
                   (parallax.x == 1 && parallax.y == 1);
        if (rank >= best_rank) {
            best = layer;
            best_rank = rank;
        }
    }
    return best;
}

static const SlipLayer *ensure_object_layer(SlipEditor *editor)
{
    const SlipLayer *layer = slip_editor_layer(editor);
    if (layer && layer->kind == SLIP_LAYER_OBJECTS && slip_layer_is_editable(layer))
        return layer;

    layer = slip_editor_likeliest_layer(editor, SLIP_LAYER_OBJECTS);
    if (layer && slip_layer_is_editable(layer))
        return layer;
    return slip_document_layer(editor->document,
                               slip_edit_add_layer(editor->document, SLIP_LAYER_OBJECTS, NULL, 0));
}

guint32 slip_editor_add_object(SlipEditor *editor, SlipObject *object)
{
    const SlipLayer *layer = ensure_object_layer(editor);
    SlipPoint offset = slip_layer_effect(layer).offset;

    slip_object_shift(object, (SlipPoint){-offset.x, -offset.y});
    return slip_edit_add_object(editor->document, layer->id, object);
}

void slip_editor_enter_layer(SlipEditor *editor, guint32 layer_id)
{
    const SlipLayer *layer = slip_document_layer(editor->document, layer_id);
    if (layer_id == editor->state.layer_id || (layer_id != 0 && !layer))
        return;

    editor->state.layer_id = layer_id;
    if (layer && layer->kind == SLIP_LAYER_TILES)
        editor->last_tile_layer = layer_id;
    if (layer && layer->kind == SLIP_LAYER_OBJECTS)
        editor->last_object_layer = layer_id;
    slip_editor_emit(editor, SLIP_STATE_LAYER);
}

static void mend_layer(SlipEditor *editor)
{
    if (slip_editor_layer(editor))
        return;

    /* A shortcut can take the layer away from under a drag. */
    slip_editor_finish_gesture(editor);
    const SlipLayer *layer = slip_editor_likeliest_layer(editor, SLIP_LAYER_TILES);
    if (!layer)
        layer = slip_layer_next(slip_editor_map(editor)->root);
    slip_editor_enter_layer(editor, layer ? layer->id : 0);
}

static bool has_picture(const SlipMap *map, SlipGid gid)
{
    SlipTileRef tile = slip_map_tile(map, gid);
    SlipRect part;
    return tile.tileset && slip_tileset_picture(tile.tileset, tile.id, &part);
}

/* A tile that the current layer already uses, or else the first of a tileset, or 0. */
static SlipGid first_tile(const SlipEditor *editor)
{
    const SlipMap *map = slip_editor_map(editor);
    const SlipLayer *layer = slip_editor_layer(editor);
    g_autoptr(GPtrArray) blocks =
        layer && layer->tiles ? slip_tile_grid_blocks(layer->tiles) : g_ptr_array_new();

    for (guint i = 0; i < blocks->len; i++) {
        const SlipTileBlock *block = blocks->pdata[i];
        for (size_t j = G_N_ELEMENTS(block->cells); j > 0; j--) {
            if (has_picture(map, block->cells[j - 1]))
                return block->cells[j - 1] & ~SLIP_GID_FLAGS;
        }
    }
    for (guint i = 0; i < map->tilesets->len; i++) {
        const SlipTilesetLink *link = &g_array_index(map->tilesets, SlipTilesetLink, i);
        if (has_picture(map, link->first_gid))
            return link->first_gid;
        if (link->tileset && link->tileset->tiles->len > 0)
            return link->first_gid + ((const SlipTile *)link->tileset->tiles->pdata[0])->id;
    }
    return 0;
}

static bool is_usable(const SlipMap *map, const SlipStamp *stamp)
{
    for (int i = 0; stamp && i < stamp->width * stamp->height; i++) {
        if (stamp->cells[i] != 0 && !slip_map_tile(map, stamp->cells[i]).link)
            return false;
    }
    return stamp != NULL;
}

static void mend_stamps(SlipEditor *editor)
{
    const SlipMap *map = slip_editor_map(editor);

    for (int i = 0; i < SLIP_SAVED_STAMPS; i++) {
        if (!is_usable(map, editor->saved_stamps[i]))
            g_clear_pointer(&editor->saved_stamps[i], slip_stamp_free);
    }
    if (is_usable(map, editor->state.stamp))
        return;

    SlipGid gid = first_tile(editor);
    SlipStamp *stamp = gid ? slip_stamp_new(1, 1) : NULL;
    if (stamp)
        stamp->cells[0] = gid;
    slip_editor_replace_stamp(editor, stamp);
}

static guint count_colors(const SlipMap *map, SlipTerrainChoice terrain)
{
    if (terrain.tileset >= map->tilesets->len)
        return 0;

    const SlipTileset *tileset =
        g_array_index(map->tilesets, SlipTilesetLink, terrain.tileset).tileset;
    if (!tileset || terrain.wang_set >= tileset->wang_sets->len)
        return 0;
    return ((const SlipWangSet *)tileset->wang_sets->pdata[terrain.wang_set])->colors->len;
}

static void mend_terrain(SlipEditor *editor)
{
    const SlipMap *map = slip_editor_map(editor);
    SlipTerrainChoice terrain = editor->state.terrain;
    if (terrain.color > 0 && terrain.color <= count_colors(map, terrain))
        return;

    editor->state.terrain = (SlipTerrainChoice){0};
    for (guint i = map->tilesets->len; i > 0; i--) {
        SlipTerrainChoice first = {.tileset = i - 1, .color = 1};
        if (count_colors(map, first) > 0)
            editor->state.terrain = first;
    }
    slip_editor_emit(editor, SLIP_STATE_TERRAIN);
}

static void on_change(const SlipChange *change, void *data)
{
    SlipEditor *editor = data;

    if (change->kinds == SLIP_CHANGED_EVERYTHING)
        slip_editor_forget_gesture(editor);
    if (change->kinds & SLIP_CHANGED_LAYERS)
        mend_layer(editor);
    if (change->kinds & SLIP_CHANGED_TILESETS) {
        mend_stamps(editor);
        mend_terrain(editor);
    }
    if (change->kinds & (SLIP_CHANGED_OBJECTS | SLIP_CHANGED_LAYERS))
        slip_editor_select_ids(editor, editor->state.objects); /* those that are left */
    slip_editor_emit(editor, SLIP_STATE_OVERLAY);
}

SlipEditor *slip_editor_new(SlipDocument *document)
{
    SlipEditor *editor = g_new0(SlipEditor, 1);

    editor->document = document;
    editor->state.options.snap = SLIP_SNAP_TILES;
    editor->state.placeable = g_strdup("");
    editor->state.objects = g_array_new(FALSE, FALSE, sizeof(guint32));
    editor->selected_ids = g_hash_table_new(NULL, NULL);
    editor->pointer.zoom = 1;
    editor->notice = g_strdup("");
    editor->path = g_array_new(FALSE, FALSE, sizeof(SlipPoint));
    editor->overlay.tiles = g_array_new(FALSE, FALSE, sizeof(SlipGhostTile));
    editor->overlay.marks = g_array_new(FALSE, FALSE, sizeof(SlipMark));
    slip_listeners_init(&editor->listeners);

    on_change(&(SlipChange){.kinds = SLIP_CHANGED_EVERYTHING}, editor);
    slip_document_listen(document, on_change, editor);
    return editor;
}

void slip_editor_free(SlipEditor *editor)
{
    if (!editor)
        return;

    while (editor->listeners.hooks)
        g_hook_destroy_link(&editor->listeners, editor->listeners.hooks);
    slip_editor_finish_gesture(editor);
    slip_document_unlisten(editor->document, on_change, editor);
    g_hook_list_clear(&editor->listeners);

    for (int i = 0; i < SLIP_SAVED_STAMPS; i++)
        slip_stamp_free(editor->saved_stamps[i]);
    slip_stamp_free(editor->state.stamp);
    g_free(editor->state.placeable);
    g_clear_pointer(&editor->state.selection, slip_tile_grid_free);
    g_array_unref(editor->state.objects);
    g_hash_table_unref(editor->selected_ids);
    g_free(editor->notice);
    g_array_unref(editor->path);
    g_free(editor->reference_row);
    g_array_unref(editor->overlay.tiles);
    g_array_unref(editor->overlay.marks);
    g_clear_pointer(&editor->selection_marks, g_array_unref);
    g_free(editor);
}

SlipDocument *slip_editor_document(const SlipEditor *editor)
{
    return editor->document;
}

const SlipEditorState *slip_editor_state(const SlipEditor *editor)
{
    return &editor->state;
}

const SlipLayer *slip_editor_layer(const SlipEditor *editor)
{
    return slip_document_layer(editor->document, editor->state.layer_id);
}

const char *slip_editor_notice(const SlipEditor *editor)
{
    return editor->notice;
}

void slip_editor_listen(SlipEditor *editor, SlipStateListener listener, void *data)
{
    slip_listeners_add(&editor->listeners, listener, data);
}

void slip_editor_unlisten(SlipEditor *editor, SlipStateListener listener, void *data)
{
    slip_listeners_remove(&editor->listeners, listener, data);
}

void slip_editor_set_layer(SlipEditor *editor, guint32 layer_id)
{
    if (layer_id == editor->state.layer_id || !slip_document_layer(editor->document, layer_id))
        return;

    slip_editor_finish_gesture(editor);
    slip_editor_enter_layer(editor, layer_id);
}

void slip_editor_set_options(SlipEditor *editor, SlipToolOptions options)
{
    editor->state.options = options;
    slip_editor_emit(editor, SLIP_STATE_OPTIONS);
}

static void return_to_tiles(SlipEditor *editor)
{
    const SlipLayer *current = slip_editor_layer(editor);
    const SlipLayer *likeliest = slip_editor_likeliest_layer(editor, SLIP_LAYER_TILES);

    slip_editor_select_objects(editor, NULL, 0);
    if (likeliest && !(current && current->kind == SLIP_LAYER_TILES))
        slip_editor_enter_layer(editor, likeliest->id);
}

void slip_editor_put_down_tool(SlipEditor *editor)
{
    slip_editor_finish_gesture(editor);
    slip_editor_confirm(editor);
    g_array_set_size(editor->path, 0);
}

void slip_editor_set_tool(SlipEditor *editor, SlipToolKind tool)
{
    if (tool != editor->state.tool) {
        slip_editor_put_down_tool(editor);
        editor->state.tool = tool;
        slip_editor_emit(editor, SLIP_STATE_TOOL);
    }
    if (!slip_tool_works_on_objects(tool))
        return_to_tiles(editor);
}

void slip_editor_replace_stamp(SlipEditor *editor, SlipStamp *stamp)
{
    slip_stamp_free(editor->state.stamp);
    editor->state.stamp = stamp;
    slip_editor_emit(editor, SLIP_STATE_STAMP);
}

void slip_editor_set_stamp(SlipEditor *editor, SlipStamp *stamp)
{
    SlipToolKind tool = editor->state.tool;
    bool places_tiles =
        tool == SLIP_TOOL_PLACE && g_str_equal(editor->state.placeable, SLIP_PLACEABLE_TILE);
    bool uses_stamp = tool == SLIP_TOOL_FILL || tool == SLIP_TOOL_SHAPE || places_tiles;

    slip_editor_replace_stamp(editor, stamp);
    slip_editor_set_tool(editor, uses_stamp ? tool : SLIP_TOOL_BRUSH);
}

void slip_editor_set_terrain(SlipEditor *editor, SlipTerrainChoice terrain)
{
    editor->state.terrain = terrain;
    mend_terrain(editor);
    slip_editor_emit(editor, SLIP_STATE_TERRAIN);
    slip_editor_set_tool(editor, SLIP_TOOL_TERRAIN);
}

void slip_editor_set_placeable(SlipEditor *editor, const char *id)
{
    char *copy = g_strdup(id); /* a listener may free it */

    slip_editor_put_down_tool(editor);
    g_free(editor->state.placeable);
    editor->state.placeable = copy;
    slip_editor_emit(editor, SLIP_STATE_PLACEABLE);
    slip_editor_set_tool(editor, SLIP_TOOL_PLACE);
}

void slip_editor_save_stamp(SlipEditor *editor, guint slot)
{
    g_assert(slot < SLIP_SAVED_STAMPS);
    if (!editor->state.stamp)
        return;

    slip_stamp_free(editor->saved_stamps[slot]);
    editor->saved_stamps[slot] = slip_stamp_copy(editor->state.stamp);
    slip_editor_tell(editor, _("The stamp is saved. Press %u to get it back."), slot + 1);
}

void slip_editor_recall_stamp(SlipEditor *editor, guint slot)
{
    g_assert(slot < SLIP_SAVED_STAMPS);
    if (editor->saved_stamps[slot])
        slip_editor_set_stamp(editor, slip_stamp_copy(editor->saved_stamps[slot]));
    else
        slip_editor_tell(editor, _("No stamp is saved there yet. Ctrl+%u saves the current one."),
                         slot + 1);
}

void slip_editor_pick_reference(SlipEditor *editor, const char *row_id)
{
    if (editor->state.tool != SLIP_TOOL_PICK_REFERENCE)
        editor->tool_before_reference = editor->state.tool;
    slip_replace_text(&editor->reference_row, row_id);
    slip_editor_set_tool(editor, SLIP_TOOL_PICK_REFERENCE);
}
