#include "sim/plan/modes.h"

#include "portable/array.h"

static const SlipModeTraits MODES[] = {
    [SLIP_MODE_PLATFORMER] = {.player_type = "player", .has_gravity = true},
    [SLIP_MODE_SHOOTER] = {.player_type = "ship", .scrolls = true, .always_shows_missiles = true},
    [SLIP_MODE_TOP_DOWN] = {.player_type = "explorer", .is_overhead = true},
};

const SlipModeTraits *slip_mode_traits(SlipMode mode)
{
    return (size_t)mode < SLIP_COUNT_OF(MODES) ? &MODES[mode] : NULL;
}

SlipMode slip_mode_for(bool has_gravity, bool is_overhead)
{
    SlipMode mode = 0;
    while (MODES[mode].has_gravity != has_gravity || MODES[mode].is_overhead != is_overhead)
        mode++;
    return mode;
}
