/* Tile objects, kept sorted and measured so that a shot only has to pick among them. */
#include "scene/scene_private.h"

#include <math.h>

#define REPEAT_PROPERTY "RepeatY"
#define MOST_COPIES 256

static SlipPiece prop_piece(const SlipProp *prop, const SlipTileLook *look)
{
    SlipPiece piece = slip_tile_piece(prop->tileset, look, prop->flips, prop->box);
    piece.rotation = prop->rotation;
    piece.pivot = prop->anchor;
    return piece;
}

static void measure(SlipProp *prop)
{
    SlipTileLook look = slip_tile_look(prop->tileset, prop->id, 0);
    SlipPiece piece = prop_piece(prop, &look);
    prop->bounds = slip_piece_bounds(&piece);
}

bool slip_object_prop(const SlipMap *map, const SlipObject *object, SlipProp *prop)
{
    if (!object->visible || (object->gid == 0 && !object->template))
        return false;
    SlipTileRef tile = slip_map_object_tile(map, object);
    if (object->gid == 0 && !tile.link)
        return false;

    *prop = (SlipProp){
        .object_id = object->id,
        .tileset = tile.tileset,
        .id = tile.id,
        .flips = tile.flips,
        .box = slip_map_object_box(map, object),
        .anchor = {object->x, object->y},
        .rotation = object->rotation,
        .opacity = object->opacity,
    };
    measure(prop);
    return true;
}

bool slip_object_piece(const SlipMap *map, const SlipObject *object, double time, SlipPiece *piece)
{
    SlipProp prop;
    if (!slip_object_prop(map, object, &prop))
        return false;
    SlipTileLook look = slip_tile_look(prop.tileset, prop.id, time);
    *piece = prop_piece(&prop, &look);
    piece->tint = slip_tint_faded(SLIP_NO_TINT, prop.opacity);
    return true;
}

static int compare_top_down(const void *a, const void *b)
{
    double first = ((const SlipProp *)a)->anchor.y;
    double second = ((const SlipProp *)b)->anchor.y;
    return (first > second) - (first < second);
}

/* How many times the picture fits down the box at about its own proportions, if it repeats. */
static int count_copies(const SlipProp *prop)
{
    const SlipTile *tile = prop->tileset ? slip_tileset_find_tile(prop->tileset, prop->id) : NULL;
    const SlipProperty *repeats =
        tile ? slip_properties_find(tile->properties, REPEAT_PROPERTY) : NULL;
    if (!repeats || g_strcmp0(repeats->value, "true") != 0)
        return 1;

    SlipRect part = slip_tile_still_look(prop->tileset, prop->id).part;
    double copies = round(prop->box.height * part.width / (prop->box.width * part.height));
    return (int)fmin(fmax(copies, 1), MOST_COPIES);
}

static void add_copies(GArray *props, SlipProp whole)
{
    int count = count_copies(&whole);
    for (int i = 0; i < count; i++) {
        SlipProp copy = whole;
        if (count > 1) {
            copy.box.height /= count;
            copy.box.y += i * copy.box.height;
            measure(&copy);
        }
        g_array_append_val(props, copy);
    }
}

GArray *slip_layer_props(const SlipMap *map, const SlipLayer *layer, SlipObjectFilter filter,
                         void *filter_data)
{
    GArray *props = g_array_new(false, false, sizeof(SlipProp));
    for (guint i = 0; i < layer->objects->len; i++) {
        SlipProp prop;
        const SlipObject *object = g_ptr_array_index(layer->objects, i);
        if (slip_object_prop(map, object, &prop) && (!filter || filter(object, filter_data))) {
            prop.index = i;
            add_copies(props, prop);
        }
    }
    if (layer->draw_order == SLIP_DRAW_TOP_DOWN)
        g_array_sort(props, compare_top_down);
    return props;
}

static bool look_alike(const GArray *before, guint i, const GArray *after, guint j)
{
    const SlipProp *a = &g_array_index(before, SlipProp, i);
    const SlipProp *b = &g_array_index(after, SlipProp, j);
    return a->tileset == b->tileset && a->id == b->id && a->flips == b->flips &&
           a->box.x == b->box.x && a->box.y == b->box.y && a->box.width == b->box.width &&
           a->box.height == b->box.height && a->rotation == b->rotation && a->opacity == b->opacity;
}

static SlipBox bounds_between(const GArray *props, guint from, guint to)
{
    SlipBox bounds = {0};
    for (guint i = from; i < to; i++)
        bounds = slip_area_union(bounds, g_array_index(props, SlipProp, i).bounds);
    return bounds;
}

/* The area of all that lies between the lists' common start and their common end. */
static SlipBox changed_area(const GArray *before, const GArray *after)
{
    if (!before)
        return bounds_between(after, 0, after->len);

    guint start = 0;
    guint old_end = before->len;
    guint new_end = after->len;
    while (start < old_end && start < new_end && look_alike(before, start, after, start))
        start++;
    while (start < old_end && start < new_end &&
           look_alike(before, old_end - 1, after, new_end - 1)) {
        old_end--;
        new_end--;
    }
    return slip_area_union(bounds_between(before, start, old_end),
                           bounds_between(after, start, new_end));
}

SlipBox slip_scene_update_objects(SlipScene *scene)
{
    SlipBox changed = {0};
    for (const SlipLayer *layer = scene->map->root; (layer = slip_layer_next(layer));) {
        if (layer->kind != SLIP_LAYER_OBJECTS)
            continue;
        GArray *props = slip_layer_props(scene->map, layer, scene->filter, scene->filter_data);
        SlipBox area = changed_area(g_hash_table_lookup(scene->props, layer), props);
        SlipPoint offset = slip_layer_effect(layer).offset;
        area.x += offset.x;
        area.y += offset.y;
        changed = slip_area_union(changed, area);
        g_hash_table_insert(scene->props, (void *)layer, props);
    }
    return changed;
}

void slip_scene_draw_objects(SlipScene *scene, const SlipLayer *layer, SlipPlacement placement,
                             SlipShot *shot)
{
    const GArray *props = g_hash_table_lookup(scene->props, layer);
    SlipBox area = shot->area;
    area.x -= placement.shift.x;
    area.y -= placement.shift.y;

    for (guint i = 0; props && i < props->len; i++) {
        const SlipProp *prop = &g_array_index(props, SlipProp, i);
        if (!slip_box_overlaps(prop->bounds, area))
            continue;

        SlipTileLook look = slip_tile_look(prop->tileset, prop->id, shot->time);
        SlipPiece piece = prop_piece(prop, &look);
        piece.box.x += placement.shift.x;
        piece.box.y += placement.shift.y;
        piece.pivot.x += placement.shift.x;
        piece.pivot.y += placement.shift.y;
        piece.tint = slip_tint_faded(placement.tint, prop->opacity);
        piece.blend = placement.blend;
        shot->next_change = fmin(shot->next_change, look.until);
        shot->draw(&piece, shot->data);
    }
}
