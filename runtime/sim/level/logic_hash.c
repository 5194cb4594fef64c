/* What conditions and actions add to a level's hash: nothing, where it has none. */
#include "sim/level/compile.h"

static void hash_argument(SlipHash *hash, const SlipLevel *level, SlipArgumentKind kind, int value)
{
    switch (kind) {
    case SLIP_ARGUMENT_VARIABLE:
        slip_hash_variable(hash, level, (uint32_t)value);
        break;
    case SLIP_ARGUMENT_EXPRESSION:
        slip_hash_expression(hash, level, (SlipExpressionId)value);
        break;
    case SLIP_ARGUMENT_MESSAGE:
        for (uint32_t i = 0; i < level->messages.items[value].count; i++)
            slip_hash_expression(
                hash, level, level->phrases.items[level->messages.items[value].first + i].value);
        break;
    case SLIP_ARGUMENT_TYPE:
        slip_hash_integer(hash, slip_kit(level, (uint32_t)value)->name_hash);
        break;
    case SLIP_ARGUMENT_STATE:
        slip_hash_integer(hash, slip_name_hash(slip_level_text(level, (SlipTextId)value)));
        break;
    case SLIP_ARGUMENT_OBJECT:
        slip_hash_integer(hash, level->targets.items[value].hash);
        break;
    case SLIP_ARGUMENT_SOUND:
    case SLIP_ARGUMENT_NONE:
        break;
    }
}

static void hash_script(SlipHash *hash, const SlipLevel *level, SlipScriptId script)
{
    if (script == SLIP_NO_SCRIPT)
        return;
    SlipSpan span = slip_script_plan(level, script)->actions;
    slip_hash_integer(hash, span.count);
    for (uint32_t i = 0; i < span.count; i++) {
        const SlipActionPlan *action = &level->actions.items[span.first + i];
        slip_hash_integer(hash, slip_name_hash(slip_verbs[action->verb].word));
        for (int a = 0; a < SLIP_MAX_ARGUMENTS && action->arguments[a] != SLIP_NONE; a++)
            hash_argument(hash, level, slip_argument_kind(action->verb, a), action->arguments[a]);
    }
}

/* A condition or an event counts with the table and the place in it of what has it. */
static void hash_when(SlipHash *hash, const SlipLevel *level, const char *table, uint32_t index,
                      SlipConditionId condition)
{
    if (condition == SLIP_ALWAYS)
        return;
    slip_hash_integer(hash, slip_name_hash(table) + index);
    slip_hash_condition(hash, level, condition);
}

void slip_hash_event(SlipHash *hash, const SlipLevel *level, const char *event, uint32_t index,
                     SlipScriptId script)
{
    if (script == SLIP_NO_SCRIPT)
        return;
    slip_hash_integer(hash, slip_name_hash(event) + index);
    hash_script(hash, level, script);
}

#define HASH_CONDITIONS(table, member)                                                             \
    for (uint32_t i = 0; i < level->table.count; i++)                                              \
    hash_when(hash, level, #table, i, level->table.items[i].member)

static void hash_terrain_conditions(SlipHash *hash, const SlipLevel *level,
                                    const SlipTerrain *terrain)
{
    for (uint32_t i = 0; i < terrain->surfaces.count; i++) {
        const SlipSurfacePlan *surface = &terrain->surfaces.items[i];
        hash_when(hash, level, "terrain", (uint32_t)surface->source, surface->when);
    }
}

void slip_hash_logic(SlipHash *hash, const SlipLevel *level)
{
    HASH_CONDITIONS(zones, when);
    HASH_CONDITIONS(entries, when);
    HASH_CONDITIONS(placements, when);
    HASH_CONDITIONS(fleets, when);
    HASH_CONDITIONS(ranges, when);
    HASH_CONDITIONS(waves, when);
    HASH_CONDITIONS(gates, runs);
    HASH_CONDITIONS(chunks, when);
    hash_terrain_conditions(hash, level, level->terrain);
    for (uint32_t i = 0; i < level->chunks.count; i++)
        hash_terrain_conditions(hash, level, slip_chunk_plan(level, i)->terrain);

    slip_hash_event(hash, level, "start", 0, level->on_start);
    for (uint32_t i = 0; i < level->waves.count; i++)
        slip_hash_event(hash, level, "clear", i, slip_wave_plan(level, i)->on_clear);
    for (uint32_t i = 0; i < level->triggers.count; i++) {
        const SlipTriggerPlan *trigger = slip_trigger_plan(level, i);
        slip_hash_integer(hash, trigger->zone);
        for (SlipTriggerEvent event = 0; event < SLIP_TRIGGER_EVENT_COUNT; event++)
            slip_hash_event(hash, level, "trigger", event, trigger->scripts[event]);
    }
}
