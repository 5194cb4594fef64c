/* Gives a new path to the chunk or follower that it touches nearest to its start, or to the
 * selected one if it touches none. One that has a path keeps it. */
#include "base/text.h"
#include "core/tools/geometry.h"
#include "core/tools/tools.h"
#include "game/vocabulary.h"

#include <math.h>

static double distance_to_box(SlipPoint point, SlipBox box)
{
    return hypot(point.x - CLAMP(point.x, box.x, box.x + box.width),
                 point.y - CLAMP(point.y, box.y, box.y + box.height));
}

/* They meet when their bounds do, and the box reaches across the segment's line. */
static bool segment_meets_box(SlipPoint from, SlipPoint to, SlipBox box)
{
    SlipPoint normal = {to.y - from.y, from.x - to.x};
    double gap = fabs(slip_dot(normal, slip_subtract(slip_box_center(box), from)));
    double reach = (fabs(normal.x) * box.width + fabs(normal.y) * box.height) / 2;
    return gap <= reach && slip_box_overlaps(slip_box_between(from, to), slip_box_grown(box, 0.5));
}

/* From the path's start to a follower that it touches; INFINITY for any other. In play, a path that
 * starts within a tile of its follower starts on it. */
static double distance_if_touched(SlipDocument *document, guint32 path_id, guint32 follower_id)
{
    const SlipMap *map = slip_document_map(document);
    const SlipLayer *path_layer = NULL, *follower_layer = NULL;
    const SlipObject *path = slip_document_object(document, path_id, &path_layer);
    const SlipObject *follower = slip_document_object(document, follower_id, &follower_layer);
    if (!slip_layer_is_editable(follower_layer))
        return INFINITY;

    SlipBox box = slip_object_bounds(document, follower_layer, follower);
    double distance = distance_to_box(slip_object_path_point(path_layer, path, 0), box);
    bool touches = distance <= MIN(map->tile_width, map->tile_height);
    for (guint i = 0; !touches && i < slip_object_segment_count(path); i++)
        touches = segment_meets_box(slip_object_path_point(path_layer, path, i),
                                    slip_object_path_point(path_layer, path, i + 1), box);
    return touches ? distance : INFINITY;
}

/* NULL for an object that follows no path. */
static const SlipField *path_field(const SlipMap *map, const SlipObject *object)
{
    const SlipClass *class = slip_object_class(map, object);
    const SlipField *own = class ? slip_schema_find(&class->schema, "Path") : NULL;
    return own ? own
               : slip_entity_type_path_field(
                     slip_item_entity_type(slip_object_item(map, NULL, object)));
}

static GPtrArray *list_followers(const SlipMap *map)
{
    GPtrArray *followers = g_ptr_array_new();
    SLIP_FOR_EACH_LAYER (layer, map) {
        for (guint i = 0; layer->objects && i < layer->objects->len; i++) {
            if (path_field(map, layer->objects->pdata[i]))
                g_ptr_array_add(followers, layer->objects->pdata[i]);
        }
    }
    return followers;
}

/* Deleting a path leaves its follower with a Path of 0. */
static bool has_path(const SlipMap *map, const SlipObject *follower)
{
    gint64 id = 0;
    slip_parse_integer(slip_object_text(map, follower, path_field(map, follower)->key), &id);
    return id != 0;
}

static const SlipObject *choose_follower(SlipEditor *editor, guint32 path_id)
{
    const SlipMap *map = slip_editor_map(editor);
    g_autoptr(GPtrArray) followers = list_followers(map);
    const SlipObject *touched = NULL, *selected = NULL;
    double nearest = INFINITY;
    bool touches_any = false;

    for (guint i = 0; i < followers->len; i++) {
        const SlipObject *follower = followers->pdata[i];
        double distance = distance_if_touched(editor->document, path_id, follower->id);
        touches_any |= isfinite(distance);
        if (has_path(map, follower))
            continue;

        if (editor->state.objects->len == 1 && slip_editor_is_selected(editor, follower->id))
            selected = follower;
        if (distance < nearest || (touched && distance == nearest && follower == selected)) {
            nearest = distance;
            touched = follower;
        }
    }
    return touches_any ? touched : selected;
}

void slip_editor_attach_path(SlipEditor *editor, guint32 path_id)
{
    const SlipObject *follower = choose_follower(editor, path_id);
    if (!follower)
        return;
    g_autofree char *text = g_strdup_printf("%u", path_id);
    SlipObject *copy = slip_object_copy(follower);
    slip_properties_set(&copy->properties, path_field(slip_editor_map(editor), follower)->key,
                        SLIP_PROPERTY_OBJECT, text);
    slip_edit_replace_object(editor->document, copy);
}
