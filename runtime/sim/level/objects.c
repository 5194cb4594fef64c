/* Compiles the objects that are found by where they are: zones, placed entities and spawners. */
#include "sim/level/compile.h"

/* A point is hard to hit, so it stands for a doorway: this much on either side of it. */
static const SlipPoint POINT_ZONE_HALF = {0.5, 1};

static uint32_t ensure_gate(SlipLevel *level, const SlipPlaced *target)
{
    if (target && !g_hash_table_contains(level->gates, target)) {
        guint gate = g_hash_table_size(level->gates) + 1;
        g_hash_table_insert(level->gates, (void *)target, GUINT_TO_POINTER(gate));
    }
    return slip_compiled_gate(level, target);
}

static bool is_zone(SlipClassId class_id)
{
    return class_id == SLIP_CLASS_GOAL || class_id == SLIP_CLASS_CHECKPOINT ||
           class_id == SLIP_CLASS_TRIGGER || class_id == SLIP_CLASS_CAMERA_ZONE;
}

void slip_compile_zones(SlipLevel *level)
{
    level->zones = slip_plans_new(sizeof(SlipZonePlan), NULL);
    level->zone_areas = slip_area_index_new();
    level->gates = g_hash_table_new(NULL, NULL);

    const GPtrArray *objects = level->design->placed;
    for (guint i = 0; i < objects->len; i++) {
        const SlipPlaced *placed = objects->pdata[i];
        if (!is_zone(placed->class_id))
            continue;
        SlipZonePlan zone = {placed, ensure_gate(level, placed->target)};
        g_array_append_val(level->zones, zone);

        bool is_point = placed->box.width == 0 && placed->box.height == 0;
        slip_area_index_add(level->zone_areas,
                            is_point ? slip_edges_around(placed->point, POINT_ZONE_HALF)
                                     : slip_edges_of(placed->box));
    }
    slip_area_index_finish(level->zone_areas);
}

void slip_compile_placements(SlipLevel *level)
{
    level->placements = slip_plans_new(sizeof(SlipPlacementPlan), NULL);
    level->placement_areas = slip_area_index_new();

    const GPtrArray *objects = level->design->by_class[SLIP_CLASS_ENTITY];
    for (guint i = 0; i < objects->len; i++) {
        const SlipPlaced *placed = objects->pdata[i];
        SlipPlacementPlan placement = {placed, slip_compile_kit(level, &placed->entity)};
        g_array_append_val(level->placements, placement);

        const SlipKit *kit = slip_kit(level, placement.kit);
        SlipEdges box = slip_edges_around(placed->point, kit->half);
        slip_area_index_add(level->placement_areas, slip_edges_grow(box, kit->roam));
    }
    slip_area_index_finish(level->placement_areas);
}

void slip_compile_spawners(SlipLevel *level)
{
    level->spawners = slip_plans_new(sizeof(SlipSpawnerPlan), NULL);
    level->spawner_areas = slip_area_index_new();

    const GPtrArray *objects = level->design->by_class[SLIP_CLASS_SPAWNER];
    for (guint i = 0; i < objects->len; i++) {
        const SlipPlaced *placed = objects->pdata[i];
        if (!placed->entity.type)
            continue;
        SlipSpawnerPlan spawner = {placed, slip_compile_kit(level, &placed->entity),
                                   slip_compiled_gate(level, placed)};
        g_array_append_val(level->spawners, spawner);
        slip_area_index_add(level->spawner_areas,
                            slip_edges_around(placed->point, (SlipPoint){0, 0}));
    }
    slip_area_index_finish(level->spawner_areas);
}
