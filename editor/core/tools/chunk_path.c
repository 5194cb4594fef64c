/* Gives a new path to the chunk that it touches nearest to its start, or to the selected one if it
 * touches none. A chunk that has a path keeps it. */
#include "base/text.h"
#include "core/tools/geometry.h"
#include "core/tools/tools.h"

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

/* From the path's start to a chunk that it touches; INFINITY for any other. In play, a path that
 * starts within a tile of its chunk starts on it. */
static double distance_if_touched(SlipDocument *document, guint32 path_id, guint32 chunk_id)
{
    const SlipMap *map = slip_document_map(document);
    const SlipLayer *path_layer = NULL, *chunk_layer = NULL;
    const SlipObject *path = slip_document_object(document, path_id, &path_layer);
    const SlipObject *chunk = slip_document_object(document, chunk_id, &chunk_layer);
    if (!slip_layer_is_editable(chunk_layer))
        return INFINITY;

    SlipBox box = slip_object_bounds(document, chunk_layer, chunk);
    double distance = distance_to_box(slip_object_path_point(path_layer, path, 0), box);
    bool touches = distance <= MIN(map->tile_width, map->tile_height);
    for (guint i = 0; !touches && i < slip_object_segment_count(path); i++)
        touches = segment_meets_box(slip_object_path_point(path_layer, path, i),
                                    slip_object_path_point(path_layer, path, i + 1), box);
    return touches ? distance : INFINITY;
}

/* Deleting a path leaves its chunk with a Path of 0. */
static bool has_path(const SlipMap *map, const SlipObject *chunk)
{
    gint64 id = 0;
    slip_parse_integer(slip_object_text(map, chunk, "Path"), &id);
    return id != 0;
}

static const SlipObject *choose_chunk(SlipEditor *editor, guint32 path_id)
{
    const SlipMap *map = slip_editor_map(editor);
    g_autoptr(GPtrArray) chunks = slip_map_objects_of_class(map, SLIP_CLASS_CHUNK);
    const SlipObject *touched = NULL, *selected = NULL;
    double nearest = INFINITY;
    bool touches_any = false;

    for (guint i = 0; i < chunks->len; i++) {
        const SlipObject *chunk = chunks->pdata[i];
        double distance = distance_if_touched(editor->document, path_id, chunk->id);
        touches_any |= isfinite(distance);
        if (has_path(map, chunk))
            continue;

        if (editor->state.objects->len == 1 && slip_editor_is_selected(editor, chunk->id))
            selected = chunk;
        if (distance < nearest || (touched && distance == nearest && chunk == selected)) {
            nearest = distance;
            touched = chunk;
        }
    }
    return touches_any ? touched : selected;
}

void slip_editor_attach_path(SlipEditor *editor, guint32 path_id)
{
    const SlipObject *chunk = choose_chunk(editor, path_id);
    g_autofree char *text = g_strdup_printf("%u", path_id);
    if (chunk)
        slip_edit_set_field(editor->document, chunk, "Path", text);
}
