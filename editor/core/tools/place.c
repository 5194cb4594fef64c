/* The tool that places objects: points by a click, boxes by a drag, and paths point by point. */
#include "base/text.h"
#include "core/kits/kit_file.h"
#include "core/palette.h"
#include "core/tools/geometry.h"
#include "core/tools/tools.h"

#include <math.h>

static SlipObject *instantiate(SlipEditor *editor, GError **error)
{
    const SlipStamp *stamp = editor->state.stamp;
    return slip_placeable_instantiate(editor->document, editor->state.placeable,
                                      stamp ? stamp->cells[0] : 0, error);
}

static bool is_drawn_by_points(const SlipObject *object)
{
    return object->points && !object->template;
}

static bool is_sized_by_drag(const SlipObject *object)
{
    return object->width > 0 && object->gid == 0 && !object->template;
}

/* The steps of the grid from the one that holds `a` to the one that holds `b`. */
static SlipBox grid_box_between(const SlipEditor *editor, SlipPoint a, SlipPoint b)
{
    SlipPoint step = slip_editor_snap_step(editor);
    SlipBox box = slip_box_between(a, b);
    double left = floor(box.x / step.x) * step.x;
    double top = floor(box.y / step.y) * step.y;

    return (SlipBox){left, top, MAX(ceil((box.x + box.width - left) / step.x), 1) * step.x,
                     MAX(ceil((box.y + box.height - top) / step.y), 1) * step.y};
}

/* Puts an object where the pointer has it, in the map's frame. */
static void follow_pointer(const SlipEditor *editor, SlipObject *object)
{
    const SlipGesture *gesture = &editor->gesture;
    SlipPoint at = editor->pointer.at;

    if (gesture->has_moved && is_sized_by_drag(object)) {
        slip_object_set_box(object, grid_box_between(editor, gesture->start.at, at));
        return;
    }

    SlipPoint centre = slip_box_center(slip_object_outline(slip_editor_map(editor), object));
    at = slip_editor_snap_object(
        editor, object, (SlipPoint){at.x + object->x - centre.x, at.y + object->y - centre.y});
    object->x = at.x;
    object->y = at.y;
}

/* A level has one player start, so placing another moves it. Returns its id if so, or else 0. */
static guint32 reuse_player_start(SlipEditor *editor, const SlipObject *placed)
{
    const SlipMap *map = slip_editor_map(editor);
    if (!slip_object_has(map, placed, SLIP_TRAIT_STARTS_PLAYER))
        return 0;

    g_autoptr(GPtrArray) starts = slip_map_objects_with(map, SLIP_TRAIT_STARTS_PLAYER);
    const SlipObject *start = starts->len == 1 ? starts->pdata[0] : NULL;
    if (!start || !slip_editor_can_edit(editor, start->id))
        return 0;

    const SlipLayer *layer = slip_document_layer_of(editor->document, start->id);
    SlipPoint centre = slip_box_center(slip_object_bounds(editor->document, layer, start));
    slip_edit_shift_object(editor->document, start,
                           (SlipPoint){placed->x - centre.x, placed->y - centre.y});
    return start->id;
}

bool slip_editor_confirm(SlipEditor *editor)
{
    GArray *points = editor->path;
    g_autoptr(SlipObject) path = points->len > 0 ? instantiate(editor, NULL) : NULL;
    if (!path || points->len < (path->shape == SLIP_SHAPE_POLYGON ? 3 : 2))
        return false;

    SlipPoint start = g_array_index(points, SlipPoint, 0);
    slip_object_shift(path, start);
    for (guint i = 0; i < points->len; i++) {
        SlipPoint point = slip_subtract(g_array_index(points, SlipPoint, i), start);
        g_array_append_val(path->points, point);
    }
    g_array_set_size(points, 0);

    bool is_ground = slip_properties_find(path->properties, slip_collision_schema.fields[0].key);
    slip_document_begin(editor->document, _("Draw Path"));
    guint32 id = slip_editor_add_object(editor, g_steal_pointer(&path));
    if (!is_ground)
        slip_editor_attach_path(editor, id);
    slip_document_commit(editor->document);
    slip_editor_show_added(editor, &id, 1);
    return true;
}

static bool is_path_point(const SlipEditor *editor, guint index, SlipPoint point)
{
    return slip_is_zero(slip_subtract(g_array_index(editor->path, SlipPoint, index), point));
}

/* A click on the last point ends a path, as a double click does; so does one on a loop's first. */
static void extend_path(SlipEditor *editor, SlipShape shape)
{
    SlipPoint point = slip_editor_snap(editor, editor->pointer.at);
    guint count = editor->path->len;

    if (count > 0 && (editor->pointer.clicks == 2 || is_path_point(editor, count - 1, point) ||
                      (shape == SLIP_SHAPE_POLYGON && is_path_point(editor, 0, point))))
        slip_editor_confirm(editor);
    else
        g_array_append_val(editor->path, point);
}

/* A press on an object like the one in hand drags it, instead of hiding it under another. */
static bool is_over_its_like(SlipEditor *editor, const SlipPointer *pointer)
{
    const SlipObject *object = slip_document_object(
        editor->document, slip_editor_object_at(editor, pointer->at, pointer->zoom), NULL);
    const char *class_name = object ? slip_object_class_name(slip_editor_map(editor), object) : "";

    return *class_name && object->shape == SLIP_SHAPE_POINT &&
           slip_name_equal(class_name, editor->state.placeable);
}

static const SlipTool *delegate(SlipEditor *editor, const SlipPointer *pointer)
{
    if (pointer->button != SLIP_BUTTON_PRIMARY)
        return NULL;
    if (slip_document_find_kit(editor->document, editor->state.placeable))
        return &slip_kit_tool;
    return is_over_its_like(editor, pointer) ? &slip_object_tool : NULL;
}

static bool press(SlipEditor *editor, SlipGesture *gesture)
{
    if (gesture->start.button == SLIP_BUTTON_SECONDARY) {
        if (!slip_editor_confirm(editor))
            slip_editor_set_tool(editor, SLIP_TOOL_SELECT_OBJECTS);
        return false;
    }

    const SlipLayer *layer = slip_editor_layer(editor);
    if (layer && layer->kind == SLIP_LAYER_OBJECTS && !slip_editor_require_editable(editor, layer))
        return false;

    g_autoptr(GError) error = NULL;
    g_autoptr(SlipObject) object = instantiate(editor, &error);
    if (!object)
        return slip_editor_refuse(editor, "%s", error->message);
    if (is_drawn_by_points(object))
        extend_path(editor, object->shape);
    return !is_drawn_by_points(object);
}

static void release(SlipEditor *editor, SlipGesture *gesture)
{
    g_autoptr(SlipObject) object = instantiate(editor, NULL);
    if (!object)
        return;

    follow_pointer(editor, object);
    slip_document_begin(editor->document, _("Place Object"));
    guint32 id = reuse_player_start(editor, object);
    if (id == 0)
        id = slip_editor_add_object(editor, g_steal_pointer(&object));
    const char *advice = slip_edit_complete_object(editor->document, id);
    slip_document_commit(editor->document);

    slip_editor_show_added(editor, &id, 1);
    if (advice)
        slip_editor_tell(editor, "%s", advice);
}

static void preview_path(SlipEditor *editor)
{
    SlipPoint next = slip_editor_snap(editor, editor->pointer.at);
    guint count = editor->path->len;

    for (guint i = 0; i < count; i++) {
        SlipPoint point = g_array_index(editor->path, SlipPoint, i);
        if (i + 1 < count)
            slip_overlay_add_line(editor, SLIP_MARK_LINE, point,
                                  g_array_index(editor->path, SlipPoint, i + 1));
        else
            slip_overlay_add_line(editor, SLIP_MARK_HOVER, point, next);
        slip_overlay_add_point(editor, SLIP_MARK_POINT, point);
    }
    slip_overlay_add_point(editor, SLIP_MARK_POINT, next);
    editor->overlay.hint = _("Click each point of the path. Double-click or press Enter to end.");
}

static void preview_object(SlipEditor *editor, SlipObject *object)
{
    const SlipMap *map = slip_editor_map(editor);
    const SlipEntityType *type = slip_object_entity_type(editor->document, object);

    follow_pointer(editor, object);
    SlipBox box = slip_object_bounds(editor->document, map->root, object);
    if (object->gid != 0) {
        SlipGhostTile ghost = {{box.x, box.y + box.height - map->tile_height}, object->gid};
        g_array_append_val(editor->overlay.tiles, ghost);
    } else if (type) {
        editor->overlay.entity_type = type->name;
        editor->overlay.entity_box = box;
    }
    slip_overlay_add(editor, box.width > 0 ? SLIP_MARK_BAND : SLIP_MARK_POINT, box);
    if (is_sized_by_drag(object))
        editor->overlay.hint = _("Drag out the object’s area. Escape goes back to selecting.");
}

static void preview(SlipEditor *editor, SlipBox visible)
{
    if (slip_document_find_kit(editor->document, editor->state.placeable)) {
        slip_kit_tool.preview(editor, visible);
        return;
    }

    g_autoptr(SlipObject) object = instantiate(editor, NULL);
    if (!editor->gesture.tool && is_over_its_like(editor, &editor->pointer))
        editor->overlay.cursor = "move";
    else if (object && is_drawn_by_points(object))
        preview_path(editor);
    else if (object)
        preview_object(editor, object);
}

const SlipTool slip_place_tool = {
    .cursor = "crosshair",
    .hint = N_("Click to place the object. Escape goes back to selecting."),
    .delegate = delegate,
    .press = press,
    .release = release,
    .preview = preview,
};
