/* Two triggers that warp the player into each other, for ever. */
#include "check/checks.h"

/* The trigger that entering this one always warps the player into, or SLIP_NONE. */
static int find_arrival(const SlipCheck *check, uint32_t index, uint32_t *found)
{
    const SlipLevel *level = check->level;
    const SlipTriggerPlan *trigger = slip_trigger_plan(level, index);
    SlipScriptId script = trigger->scripts[SLIP_TRIGGER_ENTER];
    if (script == SLIP_NO_SCRIPT || trigger->once || trigger->by != SLIP_NONE ||
        slip_zone_plan(level, trigger->zone)->when != SLIP_ALWAYS)
        return SLIP_NONE;

    const SlipTargetPlan *target = NULL;
    SlipSpan actions = slip_script_plan(level, script)->actions;
    for (uint32_t i = 0; i < actions.count; i++) {
        const SlipActionPlan *action = &level->actions.items[actions.first + i];
        if (action->verb == SLIP_VERB_WARP)
            target = &level->targets.items[action->arguments[0]];
    }
    if (!target || target->is_player)
        return SLIP_NONE;

    SlipEdges box = slip_edges_around(target->origin.point, check->player->half);
    for (uint32_t i = slip_area_index_find(level->zone_areas, box, NULL, found); i-- > 0;) {
        int arrival = slip_zone_plan(level, found[i])->trigger;
        if (arrival != SLIP_NONE && (uint32_t)arrival != index)
            return arrival;
    }
    return SLIP_NONE;
}

void slip_check_warp_loops(SlipCheck *check)
{
    const SlipLevel *level = check->level;
    g_autofree uint32_t *found = g_new(uint32_t, level->zones.count);
    for (uint32_t i = 0; check->player && i < level->triggers.count; i++) {
        int other = find_arrival(check, i, found);
        if (other < (int)i || find_arrival(check, (uint32_t)other, found) != (int)i)
            continue;
        const SlipZonePlan *zone = slip_zone_plan(level, slip_trigger_plan(level, i)->zone);
        const SlipPlaced *placed = slip_design_find(check->design, zone->origin.id);
        slip_check_warn(check, slip_check_place(check, placed, "OnEnter"), placed,
                        _("This trigger and another warp the player into each other for ever. Warp "
                          "to a point beside each, or move the warps to “OnUse”."));
    }
}
