#include "core/boats/ranges.h"

#include "core/edit/objects.h"

#include <math.h>

/* Tiles. */
#define SAME_PLACE 1e-3
#define NARROWEST 1.0
#define NARROWEST_NEW 4.0

struct SlipEdgeDrag {
    GArray *edges;   /* SlipRangeEdge */
    GArray *magnets; /* double */
    double start, least, most;
};

double slip_range_edge_x(const SlipPlaced *range, bool is_right)
{
    return range->box.x + (is_right ? range->box.width : 0);
}

bool slip_range_has_edges(const SlipPlaced *range)
{
    return slip_placed_is_editable(range) && range->object->rotation == 0 &&
           range->object->shape == SLIP_SHAPE_RECTANGLE && range->box.width > 0;
}

static void take_edge(SlipEdgeDrag *drag, const SlipPlaced *range, bool is_right)
{
    SlipRangeEdge edge = {range->object->id, is_right};
    g_array_append_val(drag->edges, edge);
    double slack = fmax(range->box.width - NARROWEST, 0);
    if (is_right)
        drag->least = fmax(drag->least, drag->start - slack);
    else
        drag->most = fmin(drag->most, drag->start + slack);
}

static void add_magnets(SlipEdgeDrag *drag, double left, double right)
{
    g_array_append_val(drag->magnets, left);
    g_array_append_val(drag->magnets, right);
}

static bool share_a_spawner(const SlipPlaced *a, const SlipPlaced *b)
{
    return !a->target || !b->target || a->target == b->target;
}

SlipEdgeDrag *slip_edge_drag_new(const SlipBoats *boats, SlipRangeEdge edge, bool alone)
{
    const SlipPlaced *held = slip_design_find(boats->design, edge.range_id);
    SlipEdgeDrag *drag = g_new(SlipEdgeDrag, 1);
    *drag = (SlipEdgeDrag){
        .edges = g_array_new(false, false, sizeof(SlipRangeEdge)),
        .magnets = g_array_new(false, false, sizeof(double)),
        .start = slip_range_edge_x(held, edge.is_right),
        .least = -INFINITY,
        .most = INFINITY,
    };
    take_edge(drag, held, edge.is_right);
    SlipRect level = slip_map_bounds(boats->design->map);
    add_magnets(drag, level.x, level.x + level.width);

    const GPtrArray *ranges = boats->design->by_class[SLIP_CLASS_BOAT_LAYOUT_RANGE];
    for (guint i = 0; i < ranges->len; i++) {
        const SlipPlaced *other = ranges->pdata[i];
        bool meets = fabs(slip_range_edge_x(other, !edge.is_right) - drag->start) < SAME_PLACE;
        if (other == held)
            continue;
        if (meets && !alone && slip_range_has_edges(other) && share_a_spawner(held, other))
            take_edge(drag, other, !edge.is_right);
        else
            add_magnets(drag, slip_range_edge_x(other, false), slip_range_edge_x(other, true));
    }
    return drag;
}

void slip_edge_drag_free(SlipEdgeDrag *drag)
{
    if (!drag)
        return;
    g_array_unref(drag->edges);
    g_array_unref(drag->magnets);
    g_free(drag);
}

double slip_edge_drag_snap(const SlipEdgeDrag *drag, double x, double step, double reach)
{
    double best = round(x / step) * step;
    for (guint i = 0; i < drag->magnets->len; i++) {
        double magnet = g_array_index(drag->magnets, double, i);
        if (fabs(magnet - x) <= reach) {
            reach = fabs(magnet - x);
            best = magnet;
        }
    }
    return CLAMP(best, drag->least, drag->most);
}

static void shift_edge(SlipDocument *document, SlipRangeEdge edge, double tiles)
{
    double pixels = tiles * slip_document_map(document)->tile_width;
    SlipObject *range = slip_object_copy(slip_document_object(document, edge.range_id, NULL));
    range->width += edge.is_right ? pixels : -pixels;
    if (!edge.is_right)
        range->x += pixels;
    slip_edit_replace_object(document, range);
}

void slip_edit_move_edge(SlipDocument *document, const SlipEdgeDrag *drag, double x)
{
    for (guint i = 0; x != drag->start && i < drag->edges->len; i++)
        shift_edge(document, g_array_index(drag->edges, SlipRangeEdge, i), x - drag->start);
}

/* Where a new range goes, and the one that makes way for it, if any. */
typedef struct {
    SlipBox box;
    const SlipPlaced *halved;
} Room;

static Room find_room(const SlipMap *map, const SlipPlaced *spawner)
{
    SlipRect level = slip_map_bounds(map);
    double height = slip_classes[SLIP_CLASS_BOAT_LAYOUT_RANGE].size.y;
    SlipBox rest = {level.x, level.y + level.height - height, 0, height};
    const SlipPlaced *widest = NULL;

    for (guint i = 0; i < spawner->ranges->len; i++) {
        const SlipPlaced *range = spawner->ranges->pdata[i];
        if (slip_range_edge_x(range, true) > rest.x)
            rest = (SlipBox){slip_range_edge_x(range, true), range->box.y, 0, range->box.height};
        if (slip_range_has_edges(range) && (!widest || range->box.width >= widest->box.width))
            widest = range;
    }
    rest.width = level.x + level.width - rest.x;
    if (rest.width >= NARROWEST_NEW || !widest)
        return (Room){rest, NULL};

    SlipBox half = widest->box;
    half.x = round(slip_box_center(half).x);
    half.width = slip_range_edge_x(widest, true) - half.x;
    return (Room){half, widest};
}

guint32 slip_edit_add_range(SlipDocument *document, guint32 spawner_id, const char *layout)
{
    const SlipMap *map = slip_document_map(document);
    const SlipBoats *boats = slip_document_boats(document);
    const SlipPlaced *spawner = slip_boats_spawner(boats, spawner_id);
    Room room = find_room(map, spawner);
    if (room.box.width < NARROWEST)
        return 0;

    const SlipLayer *layer = room.halved ? room.halved->layer : spawner->layer;
    SlipPoint offset = slip_layer_effect(layer).offset;
    SlipClassId class_id = SLIP_CLASS_BOAT_LAYOUT_RANGE;
    SlipObject *range = slip_object_new_of_class(
        slip_classes[class_id].schema.name, SLIP_SHAPE_RECTANGLE, slip_map_pixels(map, room.box));
    slip_object_shift(range, (SlipPoint){-offset.x, -offset.y});
    slip_object_set_field(range, class_id, "Layout", layout);

    /* It is for the same spawners as the range that it comes out of. */
    bool has_rivals = boats->design->by_class[SLIP_CLASS_BOAT_SPAWNER]->len > 1;
    if (room.halved ? room.halved->target != NULL : has_rivals) {
        g_autofree char *id = g_strdup_printf("%u", spawner_id);
        slip_object_set_field(range, class_id, "Spawner", id);
    }

    slip_document_begin(document, _("Add Range"));
    if (room.halved)
        shift_edge(document, (SlipRangeEdge){room.halved->object->id, true}, -room.box.width);
    guint32 id = slip_edit_add_object(document, layer->id, range);
    slip_document_commit(document);
    return id;
}
