/* Puts into the ground's grid the placed entities that are as good as walls: obstacles that stay
 * where they are, and what is deadly, cannot be destroyed, and goes away by a condition or a state.
 */
#include "solver/guide/ground.h"

/* An entity counts in a cell only if it reaches this far into it. */
#define LEAST_OVERLAP 0.2

static SlipGroundFlags flags_of(const SlipKit *kit, const SlipPilotTraits *pilot, bool can_go)
{
    if (!slip_kit_is_fixed(kit))
        return 0;
    if (kit->category == SLIP_CATEGORY_OBSTACLE)
        return SLIP_GROUND_SOLID;
    bool lasts = kit->category == SLIP_CATEGORY_HAZARD ||
                 (kit->category == SLIP_CATEGORY_ENEMY && kit->invulnerable);
    return can_go && lasts && kit->damage >= pilot->hit_points ? SLIP_GROUND_TRAP : 0;
}

static void add_entity(SlipGround *ground, SlipPatch *patch, SlipEdges box, SlipGroundFlags flags)
{
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(guint));
    slip_ground_list_cells(ground, slip_edges_grow(box, -LEAST_OVERLAP), cells);
    for (guint i = 0; i < cells->len; i++) {
        guint cell = g_array_index(cells, guint, i);
        slip_ground_mark(ground, patch, cell, flags);
        if (flags & SLIP_GROUND_SOLID)
            slip_ground_mark(ground, patch, slip_ground_step(ground, cell, SLIP_WAY_UP),
                             SLIP_GROUND_FOOTING);
    }
}

void slip_ground_add_entities(SlipGround *ground, const SlipLevel *level,
                              const SlipPilotTraits *pilot)
{
    for (uint32_t i = 0; i < level->placements.count; i++) {
        const SlipPlacementPlan *plan = slip_placement_plan(level, i);
        SlipSpan family = slip_kit_family(level, plan->kit);
        for (uint32_t state = family.first; state < family.first + family.count; state++) {
            const SlipKit *kit = slip_kit(level, state);
            SlipGroundFlags flags =
                flags_of(kit, pilot, plan->when != SLIP_ALWAYS || family.count > 1);
            if (flags == 0)
                continue;
            SlipRequirement needs = {plan->when, SLIP_OPEN_GATE, i, family.count > 1 ? state : 0};
            add_entity(
                ground,
                slip_ground_add_patch(ground, (SlipPartSource){plan->origin.id, true}, needs),
                slip_edges_around(plan->origin.point, kit->half), flags);
        }
    }
}
