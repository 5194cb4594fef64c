/* A replay from the inside, for the code that edits one or reads and writes its file. */
#pragma once

#include "portable/array.h"
#include "portable/schema.h"

#include <slipway/arrival.h>

/* A day of play. */
#define SLIP_REPLAY_MAX_STEPS (24 * 3600 * SLIP_TICKS_PER_SECOND)

struct SlipReplay {
    int rules_version;
    uint64_t level_hash;
    SlipWorldOptions options;
    SlipArrival *arrival;         /* owned, or NULL */
    SLIP_ARRAY(SlipInput) inputs; /* one for each step */
    bool found_by_search;         /* the solver played it, and not a person */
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
