/* The values that a replay sets by hand. */
#include "sim/replay.h"

#include "sim/plan/names.h"
#include "sim/world/states.h"

#include <slipway/variables.h>
#include <string.h>

static char *copy_text(const char *text)
{
    size_t length = text ? strlen(text) : 0;
    return memcpy(slip_allocate(length + 1, 1), length > 0 ? text : "", length);
}

static void clear(SlipRunOverride *override)
{
    free(override->variable);
    free(override->type);
    free(override->state);
}

static bool texts_match(const char *a, const char *b)
{
    return slip_ascii_names_match(a ? a : "", b ? b : "");
}

bool slip_overrides_share_target(const SlipRunOverride *a, const SlipRunOverride *b)
{
    return a->object == b->object && texts_match(a->variable, b->variable) &&
           texts_match(a->type, b->type);
}

/* The index of the first that is at `step` or later. */
static uint32_t first_from(const SlipReplay *replay, uint32_t step)
{
    uint32_t low = 0, high = replay->overrides.count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if ((uint32_t)replay->overrides.items[middle].step < step)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void slip_replay_add_override(SlipReplay *replay, const SlipRunOverride *override)
{
    SlipRunOverride copy = *override;
    copy.variable = copy_text(override->variable);
    copy.type = copy_text(override->type);
    copy.state = copy_text(override->state);

    uint32_t end = first_from(replay, (uint32_t)copy.step + 1);
    for (uint32_t i = first_from(replay, (uint32_t)copy.step); i < end; i++) {
        if (slip_overrides_share_target(&replay->overrides.items[i], &copy)) {
            clear(&replay->overrides.items[i]);
            replay->overrides.items[i] = copy;
            return;
        }
    }
    SLIP_ARRAY_ADD(replay->overrides, copy);
    SlipRunOverride *place = replay->overrides.items + end;
    memmove(place + 1, place, (replay->overrides.count - 1 - end) * sizeof *place);
    *place = copy;
}

void slip_replay_copy_overrides(SlipReplay *replay, const SlipReplay *from, uint32_t first_step,
                                uint32_t last_step)
{
    for (uint32_t i = first_from(from, first_step);
         i < from->overrides.count && (uint32_t)from->overrides.items[i].step <= last_step; i++)
        slip_replay_add_override(replay, &from->overrides.items[i]);
}

void slip_replay_forget_overrides(SlipReplay *replay, uint32_t first_step)
{
    for (uint32_t kept = first_from(replay, first_step); replay->overrides.count > kept;)
        clear(&replay->overrides.items[--replay->overrides.count]);
}

static bool would_change(const SlipLevel *level, const SlipKit *kit, const char *state)
{
    return slip_kit_find_state(level, kit, state) !=
           slip_kit_find_state(level, kit, kit->state_name);
}

static void set_state(SlipWorld *world, const SlipRunOverride *override)
{
    const SlipLevel *level = world->level;
    int type = override->object == 0 ? slip_level_find_type(level, override->type) : SLIP_NONE;
    bool is_on_battlefield = override->object == 0;
    for (SlipPass pass = slip_pass_begin(world); slip_pass_next(&pass);) {
        SlipBody *body = pass.body;
        const SlipKit *kit = slip_body_kit(world, body);
        if (body->gone || !slip_kit_has_states(kit))
            continue;
        bool is_meant =
            body->maker == SLIP_MAKER_PLACEMENT
                ? slip_placement_plan(level, body->source)->origin.id == override->object
                : kit->type_index == type;
        is_on_battlefield |= is_meant;
        if (is_meant && would_change(level, kit, override->state))
            slip_body_enter_state(world, body, override->state);
    }
    for (uint32_t i = 0; !is_on_battlefield && i < level->placements.count; i++) {
        if (slip_placement_plan(level, i)->origin.id == override->object &&
            would_change(level, slip_kit(level, slip_placement_kit(world, i)), override->state))
            slip_placement_enter_state(world, i, override->state);
    }
}

void slip_replay_apply_overrides(const SlipReplay *replay, SlipWorld *world)
{
    uint32_t step = slip_world_tick(world) - slip_world_options(world)->start_tick;
    for (uint32_t i = first_from(replay, step);
         i < replay->overrides.count && (uint32_t)replay->overrides.items[i].step == step; i++) {
        const SlipRunOverride *override = &replay->overrides.items[i];
        if (*override->variable)
            slip_world_set_variable(world, override->variable, override->value);
        else
            set_state(world, override);
    }
}
