/* The chain of runs through a game: its first level, the level that a run of that leads to, and so
 * on, each entered as the one before was left. It ends with the game, at a level that has no
 * winning run, or where it comes back to a level, since a level has one proof. A level off the
 * chain is entered plainly.
 *
 * A chain is built as far as it is needed, and belongs to one thread at a time. proof.h builds it
 * from the stored proofs. */
#pragma once

#include "game/project.h"
#include "sim/sim.h"

typedef struct {
    char *path;
    SlipArrival *arrival; /* NULL for the first level */
} SlipChainLink;

typedef struct {
    SlipFiles *files;
    SlipProject *project;
    GArray *links; /* SlipChainLink, in the order of play */
    bool has_ended;
    bool is_broken; /* it ended because its last level has no winning run */
} SlipChain;

/* It copies the project. The second is for the project and the files that a level came from. */
SlipChain *slip_chain_new(SlipFiles *files, const SlipProject *project);
SlipChain *slip_chain_new_for(const SlipLevel *level);
void slip_chain_free(SlipChain *chain);

/* The path of the level that it has come to and has no run for yet. NULL once it has ended. */
const char *slip_chain_head(const SlipChain *chain);

/* NULL for a level that it has not come to. */
const SlipChainLink *slip_chain_find(const SlipChain *chain, const char *path);

/* These do nothing unless the level is its head. The first goes on to where `run` leads, or like
 * the second breaks the chain if that does not win. */
void slip_chain_follow(SlipChain *chain, SlipLevel *level, const SlipReplay *run);
void slip_chain_break_at(SlipChain *chain, const char *path);

/* For going through a project's levels in the order of play: the path of its head, or else the
 * first of `waiting`, which loses that path. NULL when neither is left. Follow or break the chain
 * before the next call. */
char *slip_chain_take_level(const SlipChain *chain, GPtrArray *waiting);

/* Whether the levels before this one could change how it begins. */
bool slip_chain_bears_on(const SlipLevel *level);

/* How `arrival` differs from the way that the chain, as far as it is built, enters the level: whole
 * sentences, or NULL when they come to the same. */
char *slip_chain_explain_gap(const SlipChain *chain, const SlipLevel *level,
                             const SlipArrival *arrival);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipChain, slip_chain_free)
