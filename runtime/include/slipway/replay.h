/* A replay: the inputs of a run, with state hashes at intervals to show that it plays the same.
 *
 * To record, make a replay of a new world and call slip_replay_record() in place of
 * slip_world_step(). To watch, call slip_replay_start() and then slip_replay_play(). */
#pragma once

#include <slipway/world.h>

SLIP_BEGIN_DECLS

typedef struct SlipReplay SlipReplay;

/* How a replay fared on a level. */
typedef struct SlipReplayReport {
    SlipOutcome recorded_outcome;
    SlipOutcome outcome;
    bool other_rules; /* it was recorded under another SLIP_RULES_VERSION */
    bool other_level; /* or on another version of the level */
    bool diverged;
    uint32_t diverged_tick; /* the first at which slip_replay_matches() is false */
} SlipReplayReport;

/* NULL if `world` has been stepped already. */
SLIP_API SlipReplay *slip_replay_new(const SlipWorld *world);
SLIP_API SlipReplay *slip_replay_copy(const SlipReplay *replay);
SLIP_API void slip_replay_free(SlipReplay *replay);

/* Steps the world and notes the input. After a rewind, it first forgets what came later. It does
 * nothing to a world that is ahead of the replay. */
SLIP_API void slip_replay_record(SlipReplay *replay, SlipWorld *world, SlipInput input);

/* A new world with the replay's seed, options and arrival. */
SLIP_API SlipWorld *slip_replay_start(const SlipReplay *replay, SlipLevel *level);

/* Steps the world with the input that was recorded for it. False, with no step, at the end. */
SLIP_API bool slip_replay_play(const SlipReplay *replay, SlipWorld *world);

/* False when a hash is stored for the world's tick, and the world's differs. Hashes from other
 * rules say nothing, so such a replay matches if it comes to the same outcome on the same tick. */
SLIP_API bool slip_replay_matches(const SlipReplay *replay, const SlipWorld *world);

/* Plays it from start to end. */
SLIP_API SlipReplayReport slip_replay_verify(const SlipReplay *replay, SlipLevel *level);

/* What a report holds against the replay, as sentences in the user's language that the caller
 * free()s. NULL when it played as recorded, on the same level. */
SLIP_FULL_API char *slip_replay_explain(const SlipReplayReport *report);

SLIP_API const SlipWorldOptions *slip_replay_options(const SlipReplay *replay);
SLIP_API uint64_t slip_replay_level_hash(const SlipReplay *replay);
SLIP_API uint32_t slip_replay_length(const SlipReplay *replay);                /* steps */
SLIP_API SlipInput slip_replay_input(const SlipReplay *replay, uint32_t step); /* 0 past the end */

/* Replay files are JSON, named *.slipreplay. Saving is atomic. */
SLIP_FULL_API SlipReplay *slip_replay_load(const char *path, SlipError **error);
SLIP_FULL_API bool slip_replay_save(const SlipReplay *replay, const char *path, SlipError **error);

SLIP_END_DECLS
