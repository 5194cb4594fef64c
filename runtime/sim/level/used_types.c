#include "sim/level/used_types.h"

#include <glib.h>

typedef struct {
    bool *is_queued; /* for each kit */
    int *queue;
    uint32_t count;
} Search;

/* A type's index is that of its plain kit. */
static void add_kit(Search *search, int kit)
{
    if (kit == SLIP_NONE || search->is_queued[kit])
        return;
    search->is_queued[kit] = true;
    search->queue[search->count++] = kit;
}

static void add_riders(Search *search, const SlipLevel *level, const SlipLayoutPlan *layout)
{
    for (uint32_t i = 0; i < layout->riders.count; i++)
        add_kit(search, (int)slip_rider_plan(level, layout, i)->kit);
}

static void add_fleet(Search *search, const SlipLevel *level, const SlipFleetPlan *fleet)
{
    add_kit(search, level->wake_type);
    if (fleet->ranges.count == 0)
        add_riders(search, level, slip_layout_plan(level, fleet, 0));
    for (uint32_t i = 0; i < fleet->ranges.count; i++) {
        const SlipRangePlan *range = &level->ranges.items[fleet->ranges.first + i];
        add_riders(search, level, slip_layout_plan(level, fleet, range->layout));
    }
}

static void add_offspring(Search *search, const SlipLevel *level, const SlipKit *kit)
{
    add_kit(search, kit->ammunition);
    add_kit(search, kit->companion);
    add_kit(search, kit->linked);
    for (uint32_t i = 0; i < kit->states.count; i++)
        add_kit(search, (int)(kit->states.first + i));
    SlipSpan drops = slip_kit_form(level, kit)->drops;
    for (uint32_t i = 0; i < drops.count; i++)
        add_kit(search, level->drops.items[drops.first + i].type);
}

static bool is_in_play(const SlipScriptPlan *script, const bool *is_used)
{
    return script->type == SLIP_NONE || is_used[script->type];
}

static void add_spawned(Search *search, const SlipLevel *level, const bool *is_used)
{
    for (uint32_t i = 0; i < level->scripts.count; i++) {
        const SlipScriptPlan *script = &level->scripts.items[i];
        for (uint32_t a = 0; a < script->actions.count && is_in_play(script, is_used); a++) {
            const SlipActionPlan *action = &level->actions.items[script->actions.first + a];
            if (slip_argument_kind(action->verb, 0) == SLIP_ARGUMENT_TYPE)
                add_kit(search, action->arguments[0]);
        }
    }
}

bool *slip_level_used_types(const SlipLevel *level)
{
    g_autofree bool *is_queued = g_new0(bool, level->kits.count);
    g_autofree int *queue = g_new(int, level->kits.count);
    Search search = {is_queued, queue, 0};

    if (level->player_type != SLIP_NONE)
        add_kit(&search, (int)level->player.kit);
    for (uint32_t i = 0; i < level->placements.count; i++)
        add_kit(&search, (int)slip_placement_plan(level, i)->kit);
    for (uint32_t i = 0; i < level->spawners.count; i++)
        add_kit(&search, (int)slip_spawner_plan(level, i)->kit);
    for (uint32_t i = 0; i < level->members.count; i++)
        add_kit(&search, (int)slip_member_plan(level, i)->kit);
    for (uint32_t i = 0; i < level->fleets.count; i++)
        add_fleet(&search, level, slip_fleet_plan(level, i));

    bool *is_used = g_new0(bool, level->types.count);
    add_spawned(&search, level, is_used);
    for (uint32_t i = 0; i < search.count; i++) {
        const SlipKit *kit = slip_kit(level, queue[i]);
        is_used[kit->type_index] = true;
        add_offspring(&search, level, kit);
        if (i + 1 == search.count)
            add_spawned(&search, level, is_used);
    }
    return is_used;
}

bool slip_level_can_run(const SlipLevel *level, SlipVerb verb)
{
    g_autofree bool *is_used = level->scripts.count > 0 ? slip_level_used_types(level) : NULL;
    for (uint32_t i = 0; i < level->scripts.count; i++) {
        const SlipScriptPlan *script = &level->scripts.items[i];
        for (uint32_t a = 0; a < script->actions.count && is_in_play(script, is_used); a++) {
            if (level->actions.items[script->actions.first + a].verb == verb)
                return true;
        }
    }
    return false;
}

bool *slip_level_counted_types(const SlipLevel *level, const SlipEntityTypes *types)
{
    bool *counts = slip_level_used_types(level);
    for (guint i = 0; i < types->types->len; i++)
        counts[i] = counts[i] || !slip_entity_type_needs_later_rules(types->types->pdata[i]);
    return counts;
}
