#include "sim/plan/states.h"

#include "sim/plan/level.h"
#include "sim/plan/names.h"

#include <slipway/states.h>

int slip_kit_find_state(const SlipLevel *level, const SlipKit *kit, const char *name)
{
    for (uint32_t i = kit->states.first; i < kit->states.first + kit->states.count; i++) {
        const char *own = slip_kit(level, i)->state_name;
        if (own == name || slip_spellings_match(own, name))
            return (int)i;
    }
    return SLIP_NONE;
}

uint32_t slip_kit_in_state(const SlipLevel *level, uint32_t kit, const char *name)
{
    int found = slip_kit_find_state(level, slip_kit(level, kit), name);
    return found == SLIP_NONE ? kit : (uint32_t)found;
}

int slip_level_state_count(const SlipLevel *level, int type)
{
    return (uint32_t)type < level->types.count ? (int)slip_kit(level, type)->states.count : 0;
}

const char *slip_level_state_name(const SlipLevel *level, int type, int index)
{
    if (index < 0 || index >= slip_level_state_count(level, type))
        return NULL;
    return slip_kit(level, slip_kit(level, type)->states.first + index)->state_name;
}
