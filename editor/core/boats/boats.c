#include "core/boats/boats.h"

#include "base/text.h"
#include "core/document/level_files.h"
#include "core/editor_private.h"
#include "game/formulas.h"
#include "sim/sim.h"

static const SlipColor layout_colors[] = {
    {true, 0x57, 0xe3, 0x89, 0xff}, {true, 0xff, 0xa3, 0x48, 0xff}, {true, 0xdc, 0x8a, 0xdd, 0xff},
    {true, 0xf8, 0xe4, 0x5c, 0xff}, {true, 0x99, 0xc1, 0xf1, 0xff}, {true, 0xff, 0x8a, 0x80, 0xff},
    {true, 0x5e, 0xe0, 0xd0, 0xff},
};
static const SlipColor no_layout_color = {true, 0xc0, 0xbf, 0xbc, 0xff};

static bool has_class(const SlipMap *map, SlipClassId class_id)
{
    g_autoptr(GPtrArray) objects = slip_map_objects_of_class(map, class_id);
    return objects->len > 0;
}

static bool shows_no_object(const SlipObject *object, void *data)
{
    return false;
}

static void *boats_new(SlipDocument *document)
{
    const SlipMap *map = slip_document_map(document);
    if (!has_class(map, SLIP_CLASS_BOAT_SPAWNER) && !has_class(map, SLIP_CLASS_BOAT_LAYOUT_RANGE))
        return NULL;

    g_autoptr(SlipFiles) files = slip_document_files(document);
    g_autoptr(SlipProject) project = slip_document_project(document);
    SlipBoats *boats = g_new(SlipBoats, 1);
    boats->design = slip_design_new(files, project, map, slip_behaviour_schemas());
    boats->scene = slip_scene_new(map, shows_no_object, NULL);
    return boats;
}

static void boats_free(void *data)
{
    SlipBoats *boats = data;
    slip_scene_free(boats->scene);
    slip_design_free(boats->design);
    g_free(boats);
}

static bool bears_on_boats(SlipClassId class_id)
{
    return slip_class_has(class_id, SLIP_TRAIT_SENDS_BOATS | SLIP_TRAIT_PICKS_LAYOUT |
                                        SLIP_TRAIT_CUTS_TILES | SLIP_TRAIT_OPENS_GATE);
}

static bool is_water(const SlipBoats *boats, guint32 id)
{
    const GPtrArray *spawners = boats->design->by_class[SLIP_CLASS_BOAT_SPAWNER];
    for (guint i = 0; i < spawners->len; i++) {
        if (((const SlipPlaced *)spawners->pdata[i])->fields.boat_spawner.water == id)
            return true;
    }
    return false;
}

/* Tiles are read from the map as they are drawn, so a brush stroke costs nothing here. */
static bool are_touched(const void *data, const SlipDocument *document, const SlipChange *change)
{
    const SlipBoats *boats = data;

    for (guint i = 0; i < change->objects->len; i++) {
        guint32 id = g_array_index(change->objects, guint32, i);
        const SlipPlaced *before = boats ? slip_design_find(boats->design, id) : NULL;
        const SlipObject *object = slip_document_object(document, id, NULL);
        const SlipClass *now =
            object ? slip_object_class(slip_document_map(document), object) : NULL;
        if ((before && bears_on_boats(before->class_id)) || (now && bears_on_boats(now->id)) ||
            (boats && is_water(boats, id)))
            return true;
    }
    return false;
}

const SlipBoats *slip_document_boats(SlipDocument *document)
{
    static const SlipDerivedKind kind = {boats_new,
                                         SLIP_CHANGED_LAYERS | SLIP_CHANGED_TILESETS |
                                             SLIP_CHANGED_MAP | SLIP_CHANGED_FILES,
                                         are_touched, boats_free};
    return slip_document_derive(document, &kind);
}

const SlipPlaced *slip_boats_spawner(const SlipBoats *boats, guint32 id)
{
    const SlipPlaced *placed = boats ? slip_design_find(boats->design, id) : NULL;
    return placed && placed->class_id == SLIP_CLASS_BOAT_SPAWNER ? placed : NULL;
}

const SlipBoatPlan *slip_boat_plan_at(const SlipPlaced *spawner, double x)
{
    if (spawner->plans->len == 0)
        return NULL;
    const SlipPlaced *range = slip_boat_range_at(spawner, x);
    const SlipBoatPlan *plan =
        range ? slip_boat_spawner_plan(spawner, range->fields.range.layout) : NULL;
    return plan ? plan : &g_array_index(spawner->plans, SlipBoatPlan, 0);
}

const SlipPlaced *slip_range_spawner(const SlipBoats *boats, const SlipPlaced *range)
{
    const GPtrArray *spawners = boats->design->by_class[SLIP_CLASS_BOAT_SPAWNER];
    for (guint i = 0; i < spawners->len; i++) {
        const SlipPlaced *spawner = spawners->pdata[i];
        if (g_ptr_array_find(spawner->ranges, range, NULL) &&
            slip_boat_spawner_plan(spawner, range->fields.range.layout))
            return spawner;
    }
    return NULL;
}

SlipColor slip_layout_color(const SlipBoats *boats, const char *name)
{
    const GPtrArray *spawners = boats ? boats->design->by_class[SLIP_CLASS_BOAT_SPAWNER] : NULL;
    guint passed = 0;
    for (guint i = 0; spawners && i < spawners->len; i++) {
        const GArray *plans = ((const SlipPlaced *)spawners->pdata[i])->plans;
        for (guint j = 0; j < plans->len; j++, passed++) {
            if (slip_name_equal(g_array_index(plans, SlipBoatPlan, j).layout->name, name))
                return layout_colors[passed % G_N_ELEMENTS(layout_colors)];
        }
    }
    return no_layout_color;
}

bool slip_placed_is_shown(const SlipPlaced *placed)
{
    return placed->object->visible && slip_layer_effect(placed->layer).visible;
}

bool slip_placed_is_editable(const SlipPlaced *placed)
{
    return placed->object->visible && slip_layer_is_editable(placed->layer);
}
