/* A run that can be put back to any of its moments, and played on from there.
 *
 * It holds the inputs, snapshots to start from, and one world at the present moment. Moments are
 * the world's ticks. It belongs to one thread at a time. */
#pragma once

#include "core/play/watch.h"

/* For snapshots, inputs, mishaps and changes together. */
#define SLIP_RECORDING_BUDGET ((size_t)64 << 20)

typedef struct SlipRecording SlipRecording;

typedef enum {
    SLIP_MISHAP_OVERFLOW,
    SLIP_MISHAP_HIT,
    SLIP_MISHAP_DEATH,
    SLIP_MISHAP_KIND_COUNT,
} SlipMishapKind;

/* Something that went wrong. Of one kind and type, at most two a second are kept. */
typedef struct {
    SlipMishapKind kind;
    uint32_t tick;
    SlipPoint place;
    const char *type; /* interned: the player's, or the pool's */
} SlipMishap;

/* A variable or a state became something else. Of each, at most two a second are kept. */
typedef struct {
    uint32_t tick;
    const char *label, *state; /* interned, as in a SlipWatched */
    double value;
} SlipValueChange;

/* Stands at the start of `script`, and takes a copy of its options, inputs and overrides. */
SlipRecording *slip_recording_new(SlipLevel *level, const SlipReplay *script);
void slip_recording_free(SlipRecording *recording);
void slip_recording_set_budget(SlipRecording *recording, size_t bytes);
void slip_recording_set_snapshot_spacing(SlipRecording *recording, uint32_t ticks);
size_t slip_recording_size(const SlipRecording *recording);

/* Borrowed until the recording next changes. */
const SlipWorld *slip_recording_world(const SlipRecording *recording);
const SlipReplay *slip_recording_script(const SlipRecording *recording); /* it has no hashes */
const GArray *slip_recording_mishaps(const SlipRecording *recording);    /* of all played so far */
const GArray *slip_recording_changes(const SlipRecording *recording);    /* likewise */
const SlipWatch *slip_recording_watch(const SlipRecording *recording);   /* of the present moment */

uint32_t slip_recording_start(const SlipRecording *recording);
uint32_t slip_recording_now(const SlipRecording *recording);
uint32_t slip_recording_end(const SlipRecording *recording);

/* One tick with a new input, which replaces all that came later. False when a replay could hold no
 * more. */
bool slip_recording_step(SlipRecording *recording, SlipInput input);

/* One tick with the input that is stored for it. False at the end. */
bool slip_recording_follow(SlipRecording *recording);

/* The tick is clamped to the run. */
void slip_recording_seek(SlipRecording *recording, uint32_t tick);

/* Both hold from now on, and at any moment that is gone back to: the player is where they were
 * then, in the level as it is now. */
void slip_recording_set_level(SlipRecording *recording, SlipLevel *level);
void slip_recording_set_invincible(SlipRecording *recording, bool invincible);

/* Sets a variable or a state at the present moment, whatever step `override` has. That becomes part
 * of the script, and goes again when an earlier moment is played on from. */
void slip_recording_override(SlipRecording *recording, const SlipRunOverride *override);

/* A script of no inputs. */
SlipReplay *slip_script_new(const SlipWorldOptions *options);

/* A whole replay of a script on a level, which ends as soon as that is won or lost. */
SlipReplay *slip_script_record(const SlipReplay *script, SlipLevel *level);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipRecording, slip_recording_free)
