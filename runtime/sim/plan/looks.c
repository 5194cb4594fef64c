/* What a game can ask of a level's looks and sounds. */
#include "sim/plan/level.h"

int slip_level_asset_count(const SlipLevel *level)
{
    return (int)level->assets.count;
}

const SlipAsset *slip_level_asset(const SlipLevel *level, int asset)
{
    return (uint32_t)asset < level->assets.count ? &level->assets.items[asset] : NULL;
}

int slip_level_sound(const SlipLevel *level, int type, SlipEventKind kind)
{
    bool is_known = (uint32_t)type < level->sprites.count && (unsigned)kind < SLIP_EVENT_KIND_COUNT;
    return is_known ? level->sprites.items[type].sounds[kind] : SLIP_NONE;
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
