/* A level's proof: a run that wins it with no aids, kept beside the level. It begins as the chain
 * of proofs before it enters the level: see chain.h.
 *
 * A proof is judged by playing it, so it outlasts any edit that leaves the run a win. Checking
 * takes as long as simulating the run, and may be done on any thread. */
#pragma once

#include "publish/chain.h"

typedef enum {
    SLIP_PROOF_NONE,
    SLIP_PROOF_PROVEN,
    SLIP_PROOF_BROKEN, /* it no longer wins, after an edit or a change of rules, or cannot be read
                        */
} SlipProofState;

typedef struct {
    SlipProofState state;
    bool found_by_search;
    bool level_changed;  /* since the run was recorded */
    bool misses_chain;   /* it is broken only because it begins otherwise than the chain says */
    bool rests_on_chain; /* a change to another level could change the verdict */
    uint32_t ticks;      /* the length of the run */
    char *reason;        /* of a broken proof, in whole sentences; else NULL */
} SlipProof;

void slip_proof_clear(SlipProof *proof);

/* Its state in whole sentences, for the caller to free. */
char *slip_proof_describe(const SlipProof *proof);

/* Builds a chain from the stored proofs, until it comes to the level at `path` or ends. */
void slip_proofs_follow(SlipChain *chain, const char *path);

/* How a proof of the level must begin. It is borrowed from the chain, and may be NULL. */
const SlipArrival *slip_proof_arrival(SlipChain *chain, const SlipLevel *level);

/* The verdict that a run would get as the level's proof. */
SlipProof slip_proof_judge(SlipChain *chain, SlipLevel *level, const SlipReplay *run);

/* Reads the proof through the files that the level came from, and plays it. The second is for many
 * levels of one game, and takes the chain on past the level. */
SlipProof slip_proof_check(SlipLevel *level);
SlipProof slip_proof_check_in(SlipChain *chain, SlipLevel *level);

/* The same for a level that is not loaded yet. Errors in the level break its proof. */
SlipProof slip_proof_check_path(SlipChain *chain, const char *level_path);

/* The verdict on a level or a run that cannot be loaded. */
SlipProof slip_proof_broken_by(const GError *error);

/* The stored run, whether or not it still wins. NULL with no error when there is none. */
SlipReplay *slip_proof_load(const SlipLevel *level, GError **error);

/* Whether a run has no aids: it starts at a start, with a player who can be hurt, and nothing in
 * it was set by hand. */
bool slip_run_is_unaided(const SlipReplay *run);

/* Replaces the level's proof on disk. Refuses a run that would not prove it. */
bool slip_proof_store(SlipLevel *level, const SlipReplay *replay, bool found_by_search,
                      GError **error);
bool slip_proof_store_in(SlipChain *chain, SlipLevel *level, const SlipReplay *replay,
                         bool found_by_search, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SlipProof, slip_proof_clear)
