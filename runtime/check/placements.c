/* Placed entities and spawners that never appear, or are lost as soon as they do. */
#include "check/places.h"

#include "sim/world/behaviour.h"

/* Nobody notices what is gone sooner. */
#define SHORTEST_LIFE_TICKS 6

/* All that an entity which appears in `area` may come to cover. */
static SlipEdges travel_of(const SlipCheck *check, const SlipKit *kit, SlipEdges area)
{
    const SlipBehaviour *behaviour = kit->behaviour;
    const SlipEntityType *type = check->design->types->types->pdata[kit->type_index];
    if (!type->behaviour || behaviour->collect || behaviour->roam)
        return area;
    if (!behaviour->course)
        return slip_edges_grow(area, INFINITY);
    SlipPoint course = behaviour->course(kit->fields);
    return (SlipEdges){course.x < 0 ? -INFINITY : area.left, course.y < 0 ? -INFINITY : area.top,
                       course.x > 0 ? INFINITY : area.right, course.y > 0 ? INFINITY : area.bottom};
}

/* `area` is what the battlefield must touch for it to appear. */
static void check_entity(SlipCheck *check, const SlipPlanOrigin *origin, const SlipKit *kit,
                         SlipEdges area, bool needs_ground)
{
    const SlipLevel *level = check->level;
    const SlipPlaced *placed = slip_design_find(check->design, origin->id);
    SlipPlace place = slip_check_place(check, placed, NULL);
    SlipEdges box = slip_edges_around(origin->point, kit->half);
    bool walks = kit->behaviour->walks;
    bool is_pickup = kit->category == SLIP_CATEGORY_PICKUP;

    if (!slip_check_view_reaches(check, slip_edges_grow(area, level->margin)) ||
        !slip_check_view_reaches(check, travel_of(check, kit, slip_edges_join(area, box))))
        slip_check_warn_once(check, place, placed,
                             _("The view never comes here, so this “%s” is never seen. Move it."),
                             kit->name);
    else if (kit->lifetime < SHORTEST_LIFE_TICKS)
        slip_check_warn_once(check, place, placed,
                             _("This “%s” is gone as soon as it appears. Raise its “lifetime”, "
                               "which is in seconds, or set that to 0."),
                             kit->name);
    else if ((is_pickup || walks) && slip_check_is_buried(check, box))
        slip_check_warn_once(check, place, placed,
                             _("This “%s” is buried in solid ground. Move it into the open."),
                             kit->name);
    else if (walks && needs_ground && check->has_ground && !slip_check_fall(check, box, true).lands)
        slip_check_warn_once(check, place, placed,
                             _("This “%s” has nothing to stand on, and falls out of the level. "
                               "Move it over solid ground."),
                             kit->name);
}

void slip_check_placements(SlipCheck *check)
{
    const SlipLevel *level = check->level;
    for (uint32_t i = 0; i < level->placements.count; i++) {
        const SlipPlacementPlan *plan = slip_placement_plan(level, i);
        check_entity(check, &plan->origin, slip_kit(level, plan->kit),
                     slip_placement_area(level, i), !level->traits->is_overhead);
    }

    /* A spawner may well drop walkers into a pit. */
    for (uint32_t i = 0; i < level->spawners.count; i++) {
        const SlipSpawnerPlan *plan = slip_spawner_plan(level, i);
        check_entity(check, &plan->origin, slip_kit(level, plan->kit),
                     slip_edges_around(plan->origin.point, (SlipPoint){0, 0}), false);
    }
}
