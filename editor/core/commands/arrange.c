/* The commands that turn objects, and that move them up, down and between layers. */
#include "core/commands.h"

#include "base/text.h"
#include "core/edit/names.h"
#include "core/edit/tilesets.h"
#include "core/tools/geometry.h"

#include <math.h>

/* A walker has no picture of its own to flip, but it has a way that it faces. */
static void turn_around(SlipDocument *document, SlipObject *object)
{
    const SlipEntityType *type = slip_object_entity_type(document, object);
    const SlipField *left =
        type && type->behaviour ? slip_schema_find(type->behaviour, "left") : NULL;
    if (!left || left->kind != SLIP_FIELD_BOOL)
        return;

    g_autofree char *preset = slip_field_get(left, type->behaviour_fields);
    bool faces_left = g_str_equal(preset, "true");
    slip_parse_bool(slip_object_text(slip_document_map(document), object, left->key), &faces_left);
    slip_properties_set(&object->properties, left->key, SLIP_PROPERTY_BOOL,
                        faces_left ? "false" : "true");
}

static void mirror(SlipDocument *document, SlipObject *object, SlipTurn turn)
{
    SlipTileRef tile = slip_map_object_tile(slip_document_map(document), object);

    if (object->gid == 0 && tile.tileset)
        object->gid = slip_edit_adopt_tile(document, tile);
    object->gid = slip_gid_turned(object->gid, turn);
    object->rotation = 0 - object->rotation;
    for (guint i = 0; object->points && i < object->points->len; i++) {
        SlipPoint *point = &g_array_index(object->points, SlipPoint, i);
        double *coordinate = turn == SLIP_TURN_FLIP_X ? &point->x : &point->y;
        *coordinate = 0 - *coordinate; /* a minus sign would make “-0” of zero */
    }
    if (turn == SLIP_TURN_FLIP_X)
        turn_around(document, object);
}

/* Turns the object in itself, and then puts its centre where the turn takes it. */
static void turn_object(SlipDocument *document, guint32 id, SlipTurn turn, SlipPoint pivot)
{
    const SlipLayer *layer = NULL;
    const SlipObject *original = slip_document_object(document, id, &layer);
    SlipObject *object = slip_object_copy(original);
    SlipPoint goal = slip_box_center(slip_object_bounds(document, layer, object));

    if (turn == SLIP_TURN_FLIP_X || turn == SLIP_TURN_FLIP_Y) {
        mirror(document, object, turn);
        goal = turn == SLIP_TURN_FLIP_X ? (SlipPoint){2 * pivot.x - goal.x, goal.y}
                                        : (SlipPoint){goal.x, 2 * pivot.y - goal.y};
    } else {
        double degrees = turn == SLIP_TURN_CLOCKWISE ? 90 : 270;
        if (object->shape != SLIP_SHAPE_POINT)
            object->rotation = fmod(object->rotation + degrees, 360);
        goal = slip_point_rotate(goal, pivot, degrees);
    }

    SlipPoint centre = slip_box_center(slip_object_bounds(document, layer, object));
    slip_edit_replace_object(document, slip_object_shift(object, slip_subtract(goal, centre)));
}

void slip_editor_turn(SlipEditor *editor, SlipTurn turn)
{
    if (editor->state.tool != SLIP_TOOL_SELECT_OBJECTS) {
        if (editor->state.stamp)
            slip_editor_replace_stamp(editor, slip_stamp_turned(editor->state.stamp, turn));
        return;
    }

    g_autoptr(GArray) ids = slip_editor_require_objects(editor);
    if (!ids)
        return;

    bool flips = turn == SLIP_TURN_FLIP_X || turn == SLIP_TURN_FLIP_Y;
    SlipPoint pivot = slip_box_center(slip_objects_bounds(editor->document, ids));
    slip_document_begin(editor->document, flips ? _("Flip Objects") : _("Rotate Objects"));
    for (guint i = 0; i < ids->len; i++)
        turn_object(editor->document, g_array_index(ids, guint32, i), turn, pivot);
    slip_document_commit(editor->document);
}

/* Selected objects never pass each other. Reordering replaces the object itself. */
static void restack_object(SlipEditor *editor, guint32 id, int direction, bool all_the_way)
{
    const SlipLayer *layer = NULL;
    const SlipObject *object = slip_document_object(editor->document, id, &layer);
    guint index = 0;

    g_ptr_array_find(layer->objects, object, &index);
    for (guint next = index + direction; next < layer->objects->len; next += direction) {
        guint32 other = ((const SlipObject *)layer->objects->pdata[next])->id;
        if (slip_editor_is_selected(editor, other) ||
            slip_editor_is_selected(editor, slip_document_whole_of(editor->document, other)))
            break;
        index = next;
        if (!all_the_way)
            break;
    }
    slip_edit_reorder_object(editor->document, id, layer->id, index);
}

void slip_editor_restack(SlipEditor *editor, SlipRestack how)
{
    g_autoptr(GArray) ids = slip_editor_require_objects(editor);
    if (!ids)
        return;

    bool up = how == SLIP_RESTACK_RAISE || how == SLIP_RESTACK_TOP;
    slip_document_begin(editor->document, up ? _("Raise Objects") : _("Lower Objects"));
    for (guint i = 0; i < ids->len; i++)
        restack_object(editor, g_array_index(ids, guint32, up ? ids->len - 1 - i : i), up ? 1 : -1,
                       how == SLIP_RESTACK_TOP || how == SLIP_RESTACK_BOTTOM);
    slip_document_commit(editor->document);
}

/* It stays where it is on the map, whatever the offsets of the two layers. */
static void move_object(SlipDocument *document, guint32 id, const SlipLayer *to)
{
    const SlipLayer *from = NULL;
    const SlipObject *object = slip_document_object(document, id, &from);
    if (from == to)
        return;

    slip_edit_shift_object(
        document, object,
        slip_subtract(slip_layer_effect(from).offset, slip_layer_effect(to).offset));
    slip_edit_reorder_object(document, id, to->id, -1);
}

void slip_editor_move_to_layer(SlipEditor *editor, guint32 layer_id)
{
    g_autoptr(GArray) ids = slip_editor_require_objects(editor);
    const SlipLayer *layer = slip_document_layer(editor->document, layer_id);
    if (!ids || !layer || !slip_editor_require_editable(editor, layer))
        return;
    if (layer->kind != SLIP_LAYER_OBJECTS) {
        slip_editor_tell(editor, _("The layer “%s” holds no objects."), layer->name);
        return;
    }

    slip_document_begin(editor->document, _("Move Objects to Layer"));
    for (guint i = 0; i < ids->len; i++)
        move_object(editor->document, g_array_index(ids, guint32, i), layer);
    slip_document_commit(editor->document);
    slip_editor_enter_layer(editor, layer_id);
}
