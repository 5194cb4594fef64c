#include "core/tools/geometry.h"

#include "core/document/level_files.h"
#include "core/edit/names.h"
#include "scene/tile_look.h"

#include <math.h>

/* No entity is looked up for a point further than this from the pointer, in tiles. */
#define LARGEST_ENTITY 16

const SlipEntityType *slip_object_entity_type(SlipDocument *document, const SlipObject *object)
{
    const char *name = slip_object_class_name(slip_document_map(document), object);
    if (*name == '\0')
        return NULL;
    const SlipEntityTypes *types = slip_document_entity_types(document);
    return slip_class_find_beside(types, name) ? NULL : slip_entity_types_find(types, name);
}

SlipPoint slip_point_rotate(SlipPoint point, SlipPoint pivot, double degrees)
{
    if (degrees == 0)
        return point;

    /* Quarter turns are exact, so that what was on the grid stays on it. */
    double sine = sin(degrees * G_PI / 180);
    double cosine = cos(degrees * G_PI / 180);
    if (fmod(degrees, 90) == 0) {
        sine = round(sine);
        cosine = round(cosine);
    }

    double x = point.x - pivot.x;
    double y = point.y - pivot.y;
    return (SlipPoint){pivot.x + x * cosine - y * sine, pivot.y + x * sine + y * cosine};
}

SlipPoint slip_object_to_map(const SlipLayer *layer, const SlipObject *object, SlipPoint point)
{
    SlipPoint turned =
        slip_point_rotate(point, (SlipPoint){object->x, object->y}, object->rotation);
    return slip_add(turned, slip_layer_effect(layer).offset);
}

SlipPoint slip_object_from_map(const SlipLayer *layer, const SlipObject *object, SlipPoint point)
{
    return slip_point_rotate(slip_subtract(point, slip_layer_effect(layer).offset),
                             (SlipPoint){object->x, object->y}, -object->rotation);
}

SlipPoint slip_object_path_point(const SlipLayer *layer, const SlipObject *object, guint index)
{
    SlipPoint point = g_array_index(object->points, SlipPoint, index % object->points->len);
    return slip_object_to_map(layer, object, (SlipPoint){object->x + point.x, object->y + point.y});
}

guint slip_object_segment_count(const SlipObject *object)
{
    if (!object->points || object->points->len < 2)
        return 0;
    return object->shape == SLIP_SHAPE_POLYGON ? object->points->len : object->points->len - 1;
}

SlipBox slip_object_outline(const SlipMap *map, const SlipObject *object)
{
    SlipTileRef tile = slip_map_object_tile(map, object);
    SlipRect picture = slip_tile_still_look(tile.tileset, tile.id).part;
    SlipTileFit stretched = {.offset = slip_tileset_fit(tile.tileset).offset};
    return slip_tile_box(stretched, (SlipPoint){picture.width, picture.height}, false,
                         slip_map_object_box(map, object));
}

static SlipBox own_box(SlipDocument *document, const SlipObject *object)
{
    const SlipMap *map = slip_document_map(document);
    SlipBox box = slip_object_outline(map, object);
    bool is_point = box.width == 0 && box.height == 0;
    const SlipEntityType *type = is_point ? slip_object_entity_type(document, object) : NULL;
    if (!type)
        return box;

    type = slip_entity_type_at_start(type);
    double width = type->stats.width * map->tile_width;
    double height = type->stats.height * map->tile_height;
    return (SlipBox){box.x - width / 2, box.y - height / 2, width, height};
}

void slip_object_corners(SlipDocument *document, const SlipLayer *layer, const SlipObject *object,
                         SlipPoint corners[4])
{
    SlipBox box = own_box(document, object);

    for (int i = 0; i < 4; i++) {
        SlipPoint corner = {i == 1 || i == 2 ? box.x + box.width : box.x,
                            i >= 2 ? box.y + box.height : box.y};
        corners[i] = slip_object_to_map(layer, object, corner);
    }
}

SlipBox slip_box_between(SlipPoint a, SlipPoint b)
{
    return (SlipBox){MIN(a.x, b.x), MIN(a.y, b.y), fabs(a.x - b.x), fabs(a.y - b.y)};
}

SlipBox slip_object_bounds(SlipDocument *document, const SlipLayer *layer, const SlipObject *object)
{
    SlipPoint corners[4];
    slip_object_corners(document, layer, object, corners);
    return slip_box_union(slip_box_between(corners[0], corners[2]),
                          slip_box_between(corners[1], corners[3]));
}

SlipBox slip_objects_bounds(SlipDocument *document, const GArray *ids)
{
    SlipBox bounds = {0};

    for (guint i = 0; i < ids->len; i++) {
        const SlipLayer *layer = NULL;
        const SlipObject *object =
            slip_document_object(document, g_array_index(ids, guint32, i), &layer);
        SlipBox box = slip_object_bounds(document, layer, object);
        bounds = i == 0 ? box : slip_box_union(bounds, box);
    }
    return bounds;
}

double slip_distance_to_segment(SlipPoint point, SlipPoint from, SlipPoint to)
{
    SlipPoint along = slip_subtract(to, from);
    double projection = slip_dot(slip_subtract(point, from), along);
    double share = slip_is_zero(along) ? 0 : CLAMP(projection / slip_dot(along, along), 0, 1);
    return slip_length(slip_subtract(slip_mix(from, to, share), point));
}

static bool touches_path(const SlipLayer *layer, const SlipObject *object, SlipPoint at,
                         double slop)
{
    bool is_inside = false;

    for (guint i = 0; i < slip_object_segment_count(object); i++) {
        SlipPoint from = slip_object_path_point(layer, object, i);
        SlipPoint to = slip_object_path_point(layer, object, i + 1);
        if (slip_distance_to_segment(at, from, to) <= slop)
            return true;
        if ((from.y > at.y) != (to.y > at.y) &&
            at.x < from.x + (at.y - from.y) / (to.y - from.y) * (to.x - from.x))
            is_inside = !is_inside;
    }
    return is_inside && object->shape == SLIP_SHAPE_POLYGON;
}

/* How large an object under the pointer is, or INFINITY when it is not under it. */
static double size_if_hit(SlipDocument *document, const SlipLayer *layer, const SlipObject *object,
                          SlipPoint at, double slop)
{
    SlipBox box = own_box(document, object);
    SlipPoint own = slip_object_from_map(layer, object, at);
    bool is_thin = MIN(box.width, box.height) < slop || object->points;

    if (!slip_box_contains(slip_box_grown(box, is_thin ? slop : 0), own))
        return INFINITY;
    if (slip_object_segment_count(object) > 0 && !touches_path(layer, object, at, slop))
        return INFINITY;
    return object->shape == SLIP_SHAPE_POLYLINE ? slop * slop : box.width * box.height;
}

void slip_editor_set_part_finder(SlipEditor *editor, SlipPartFinder find, void *data)
{
    editor->find_part = find;
    editor->part_data = data;
}

/* A part is picked only where it sticks out of its whole. */
static guint32 prefer_whole(SlipEditor *editor, guint32 id, SlipPoint at, double slop)
{
    guint32 whole = slip_document_whole_of(editor->document, id);
    const SlipLayer *layer = NULL;
    const SlipObject *object = slip_document_object(editor->document, whole, &layer);

    return whole != id && slip_layer_is_editable(layer) &&
                   isfinite(size_if_hit(editor->document, layer, object, at, slop))
               ? whole
               : id;
}

/* The smallest wins, so that a coin can be picked out of a zone that lies over it. */
guint32 slip_editor_object_at(SlipEditor *editor, SlipPoint at, double zoom)
{
    const SlipMap *map = slip_editor_map(editor);
    double slop = SLIP_GRAB_DISTANCE / zoom;
    double near = slop + LARGEST_ENTITY * MAX(map->tile_width, map->tile_height);
    guint32 part_of = editor->find_part ? editor->find_part(at, editor->part_data) : 0;
    guint32 found = slip_editor_can_edit(editor, part_of) ? part_of : 0;
    double smallest = found ? (double)map->tile_width * map->tile_height : G_MAXDOUBLE;

    SLIP_FOR_EACH_LAYER (layer, map) {
        if (layer->kind != SLIP_LAYER_OBJECTS || !slip_layer_is_editable(layer))
            continue;

        SlipPoint offset = slip_layer_effect(layer).offset;
        for (guint i = 0; i < layer->objects->len; i++) {
            const SlipObject *object = layer->objects->pdata[i];
            double reach = near + object->width + object->height;
            bool is_far = fabs(object->x + offset.x - at.x) > reach ||
                          fabs(object->y + offset.y - at.y) > reach;
            if (is_far && !object->points)
                continue;

            double size = size_if_hit(editor->document, layer, object, at, slop);
            if (size <= smallest) {
                smallest = size;
                found = object->id;
            }
        }
    }
    return prefer_whole(editor, found, at, slop);
}

static SlipSnap snap_now(const SlipEditor *editor)
{
    SlipSnap snap = editor->state.options.snap;
    if (!editor->pointer.control)
        return snap;
    return snap == SLIP_SNAP_PIXELS ? SLIP_SNAP_TILES : SLIP_SNAP_PIXELS;
}

SlipPoint slip_editor_snap_step(const SlipEditor *editor)
{
    const SlipMap *map = slip_editor_map(editor);
    double parts = snap_now(editor) == SLIP_SNAP_HALF_TILES ? 2 : 1;

    if (snap_now(editor) == SLIP_SNAP_PIXELS)
        return (SlipPoint){1, 1};
    return (SlipPoint){map->tile_width / parts, map->tile_height / parts};
}

SlipPoint slip_editor_snap(const SlipEditor *editor, SlipPoint point)
{
    SlipPoint step = slip_editor_snap_step(editor);
    return (SlipPoint){floor(point.x / step.x + 0.5) * step.x,
                       floor(point.y / step.y + 0.5) * step.y};
}

/* From the grid line that an object snaps by to its x and y. */
static SlipPoint snap_offset(const SlipEditor *editor, const SlipObject *object)
{
    const SlipMap *map = slip_editor_map(editor);
    if (object->shape != SLIP_SHAPE_POINT || snap_now(editor) == SLIP_SNAP_PIXELS ||
        slip_object_has(map, object, SLIP_TRAIT_SENDS_BOATS))
        return (SlipPoint){0, 0};

    const SlipEntityType *type = slip_object_entity_type(editor->document, object);
    if (slip_object_has(map, object, SLIP_TRAIT_STARTS_PLAYER))
        type = slip_entity_types_find(slip_document_entity_types(editor->document), "player");

    if (type)
        type = slip_entity_type_at_start(type);
    double columns = type ? ceil(type->stats.width) : 1;
    double height = type ? type->stats.height : 1;
    return (SlipPoint){columns * map->tile_width / 2, -ceil(height * map->tile_height / 2)};
}

SlipPoint slip_editor_snap_object(const SlipEditor *editor, const SlipObject *object,
                                  SlipPoint point)
{
    SlipPoint offset = snap_offset(editor, object);
    return slip_add(slip_editor_snap(editor, slip_subtract(point, offset)), offset);
}
