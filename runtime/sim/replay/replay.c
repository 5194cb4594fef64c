#include "sim/replay.h"

#include "portable/minmax.h"

#include <string.h>

#define HASH_INTERVAL 30

SlipReplay *slip_replay_allocate(void)
{
    SlipReplay *replay = slip_allocate(1, sizeof *replay);
    replay->rules_version = SLIP_RULES_VERSION;
    replay->hash_interval = HASH_INTERVAL;
    return replay;
}

void slip_replay_append(SlipReplay *replay, const SlipInput *inputs, uint32_t count)
{
    uint32_t start = replay->inputs.count;
    SLIP_ARRAY_RESIZE(replay->inputs, start + count);
    if (count > 0)
        memcpy(replay->inputs.items + start, inputs, count * sizeof *inputs);
}

static uint32_t steps_taken(const SlipWorld *world)
{
    return slip_world_tick(world) - slip_world_options(world)->start_tick;
}

static void note_state(SlipReplay *replay, const SlipWorld *world)
{
    replay->outcome = slip_world_outcome(world);
    replay->steps_after_outcome = (int)slip_world_status(world).outcome_age;
    replay->has_final_hash = true;
    replay->final_hash = slip_world_hash(world);
    if (steps_taken(world) == replay->hashes.count * replay->hash_interval)
        SLIP_ARRAY_ADD(replay->hashes, replay->final_hash);
}

SlipReplay *slip_replay_new(const SlipWorld *world)
{
    if (steps_taken(world) > 0)
        return NULL;
    SlipReplay *replay = slip_replay_allocate();
    replay->level_hash = slip_level_hash(slip_world_level(world));
    replay->options = *slip_world_options(world);
    replay->arrival = slip_arrival_copy(slip_world_arrival(world));
    note_state(replay, world);
    return replay;
}

SlipReplay *slip_replay_copy(const SlipReplay *replay)
{
    SlipReplay *copy = slip_allocate(1, sizeof *copy);
    *copy = *replay;
    copy->arrival = slip_arrival_copy(replay->arrival);
    memset(&copy->inputs, 0, sizeof copy->inputs);
    memset(&copy->hashes, 0, sizeof copy->hashes);
    memset(&copy->overrides, 0, sizeof copy->overrides);
    slip_replay_copy_overrides(copy, replay, 0, UINT32_MAX);
    slip_replay_append(copy, replay->inputs.items, replay->inputs.count);
    for (uint32_t i = 0; i < replay->hashes.count; i++)
        SLIP_ARRAY_ADD(copy->hashes, replay->hashes.items[i]);
    return copy;
}

void slip_replay_free(SlipReplay *replay)
{
    if (!replay)
        return;
    slip_arrival_free(replay->arrival);
    slip_replay_forget_overrides(replay, 0);
    free(replay->overrides.items);
    free(replay->inputs.items);
    free(replay->hashes.items);
    free(replay);
}

void slip_replay_record(SlipReplay *replay, SlipWorld *world, SlipInput input)
{
    uint32_t step = steps_taken(world);
    if (step > replay->inputs.count)
        return;
    replay->inputs.count = step;
    replay->hashes.count = MIN(replay->hashes.count, step / replay->hash_interval + 1);

    input &= SLIP_INPUT_ALL;
    SLIP_ARRAY_ADD(replay->inputs, input);
    slip_replay_forget_overrides(replay, step + 1);
    slip_replay_apply_overrides(replay, world);
    slip_world_step(world, input);
    note_state(replay, world);
}

SlipWorld *slip_replay_start(const SlipReplay *replay, SlipLevel *level)
{
    return slip_world_new_at(level, &replay->options, replay->arrival);
}

bool slip_replay_play(const SlipReplay *replay, SlipWorld *world)
{
    uint32_t step = steps_taken(world);
    if (step >= replay->inputs.count)
        return false;
    slip_replay_apply_overrides(replay, world);
    slip_world_step(world, replay->inputs.items[step]);
    return true;
}

static SlipOutcome recorded_outcome_at(const SlipReplay *replay, uint32_t step)
{
    bool has_ended = step + (uint32_t)replay->steps_after_outcome >= replay->inputs.count;
    return has_ended ? replay->outcome : SLIP_OUTCOME_PLAYING;
}

bool slip_replay_matches(const SlipReplay *replay, const SlipWorld *world)
{
    uint32_t step = steps_taken(world);
    if (replay->rules_version != SLIP_RULES_VERSION)
        return step > replay->inputs.count ||
               slip_world_outcome(world) == recorded_outcome_at(replay, step);

    uint32_t index = step / replay->hash_interval;
    if (step == replay->inputs.count && replay->has_final_hash &&
        slip_world_hash(world) != replay->final_hash)
        return false;
    return step % replay->hash_interval != 0 || index >= replay->hashes.count ||
           slip_world_hash(world) == replay->hashes.items[index];
}

SlipReplayReport slip_replay_verify(const SlipReplay *replay, SlipLevel *level)
{
    SlipReplayReport report = {
        .recorded_outcome = replay->outcome,
        .other_rules = replay->rules_version != SLIP_RULES_VERSION,
        .other_level = replay->level_hash != 0 && replay->level_hash != slip_level_hash(level),
    };
    SlipWorld *world = slip_replay_start(replay, level);
    do {
        if (!report.diverged && !slip_replay_matches(replay, world)) {
            report.diverged = true;
            report.diverged_tick = slip_world_tick(world);
        }
    } while (slip_replay_play(replay, world));
    report.outcome = slip_world_outcome(world);
    slip_world_free(world);
    return report;
}

const SlipWorldOptions *slip_replay_options(const SlipReplay *replay)
{
    return &replay->options;
}

const SlipArrival *slip_replay_arrival(const SlipReplay *replay)
{
    return replay->arrival;
}

uint64_t slip_replay_level_hash(const SlipReplay *replay)
{
    return replay->level_hash;
}

uint32_t slip_replay_length(const SlipReplay *replay)
{
    return replay->inputs.count;
}

SlipInput slip_replay_input(const SlipReplay *replay, uint32_t step)
{
    return step < replay->inputs.count ? replay->inputs.items[step] : 0;
}
