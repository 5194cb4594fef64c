/* What a game can ask of a level's looks and sounds. */
#include "sim/plan/level.h"

#include <slipway/states.h>

int slip_level_asset_count(const SlipLevel *level)
{
    return (int)level->assets.count;
}

const SlipAsset *slip_level_asset(const SlipLevel *level, int asset)
{
    return (uint32_t)asset < level->assets.count ? &level->assets.items[asset] : NULL;
}

const SlipSpritePlan *slip_sprite_plan(const SlipLevel *level, int type, const char *state)
{
    if (!slip_kit_has_states(slip_kit(level, type)))
        return &level->sprites.items[type];
    const SlipKit *kit = slip_kit(level, slip_kit_in_state(level, type, state));
    return &level->sprites.items[level->types.count + kit->state];
}

int slip_level_event_sound(const SlipLevel *level, const SlipEvent *event)
{
    if ((uint32_t)event->type_index >= level->types.count ||
        (unsigned)event->kind >= SLIP_EVENT_KIND_COUNT)
        return SLIP_NONE;
    return slip_sprite_plan(level, event->type_index, event->state)->sounds[event->kind];
}

int slip_level_sound(const SlipLevel *level, int type, SlipEventKind kind)
{
    return slip_level_event_sound(level, &(SlipEvent){.kind = kind, .type_index = type});
}

int slip_level_music(const SlipLevel *level)
{
    return level->scenery.music;
}

SlipPoint slip_level_tile_size(const SlipLevel *level)
{
    return level->scenery.grid.cell;
}

SlipRgba slip_level_background(const SlipLevel *level)
{
    return level->scenery.background;
}
