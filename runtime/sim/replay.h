/* A replay from the inside, for the code that edits one or reads and writes its file. */
#pragma once

#include "portable/array.h"
#include "portable/schema.h"

#include <slipway/arrival.h>

/* A day of play. */
#define SLIP_REPLAY_MAX_STEPS (24 * 3600 * SLIP_TICKS_PER_SECOND)

#define SLIP_REPLAY_MAX_OVERRIDES 4096 /* in a file */

/* A variable or a state that the designer set by hand. A run that has one is no proof. */
typedef struct {
    int step; /* that it comes just before */
    char *variable;
    double value;

    /* With no variable: the state of a placed entity, or else of a type's others. */
    uint32_t object;
    char *type, *state;
} SlipRunOverride;

struct SlipReplay {
    int rules_version;
    uint64_t level_hash;
    SlipWorldOptions options;
    SlipArrival *arrival;                  /* owned, or NULL */
    SLIP_ARRAY(SlipInput) inputs;          /* one for each step */
    SLIP_ARRAY(SlipRunOverride) overrides; /* by step. Their texts are owned, and never NULL */
    bool found_by_search;                  /* the solver played it, and not a person */
    SlipOutcome outcome;
    int steps_after_outcome;

    int hash_interval;           /* steps */
    SLIP_ARRAY(uint64_t) hashes; /* before any step, and after each interval */
    bool has_final_hash;
    uint64_t final_hash;
};

/* The plain values in its file, and the names of its buttons. */
extern const SlipSchema slip_replay_schema, slip_replay_options_schema; /* SlipReplay */
extern const SlipField slip_replay_overrun_field;                       /* written unless it is 0 */
extern const SlipChoice slip_button_choices[];

/* With no steps and no hashes, under the present rules. */
SlipReplay *slip_replay_allocate(void);

/* Adds steps with these inputs, and no hashes. */
void slip_replay_append(SlipReplay *replay, const SlipInput *inputs, uint32_t count);

/* overrides.c */

bool slip_overrides_share_target(const SlipRunOverride *a, const SlipRunOverride *b);

/* Copies it, in place of any with the same step and target. Its texts may be NULL. */
void slip_replay_add_override(SlipReplay *replay, const SlipRunOverride *override);
void slip_replay_copy_overrides(SlipReplay *replay, const SlipReplay *from, uint32_t first_step,
                                uint32_t last_step);
void slip_replay_forget_overrides(SlipReplay *replay, uint32_t first_step);

/* Those that come before the world's next step. Doing it twice changes nothing more. */
void slip_replay_apply_overrides(const SlipReplay *replay, SlipWorld *world);
