#include "publish/onward.h"

#include "game/next_level.h"
#include "publish/proof.h"
#include "sim/plan/level.h"

#include <math.h>

/* Of the budget. The way back is short, and takes the rest. */
#define ONWARD_SHARE 0.9

static bool leads_back(SlipChain *chain, const SlipDesign *design, const SlipPlaced *goal)
{
    if (!goal->next_level)
        return false;
    slip_proofs_follow(chain, design->map->path);
    const SlipChainLink *there = slip_chain_find(chain, goal->next_level);
    const SlipChainLink *here = slip_chain_find(chain, design->map->path);
    return there && here && there <= here;
}

/* The ids of the goals that lead back. NULL if there are none, or no other way to win. */
static GArray *find_ways_back(SlipChain *chain, const SlipLevel *level)
{
    const SlipDesign *design = slip_level_design(level);
    g_autoptr(GPtrArray) goals = slip_design_list(design, SLIP_TRAIT_WINS);
    g_autoptr(GArray) ids = g_array_new(false, false, sizeof(guint32));
    for (guint i = 0; i < goals->len; i++) {
        const SlipPlaced *goal = goals->pdata[i];
        if (leads_back(chain, design, goal))
            g_array_append_val(ids, goal->object->id);
    }
    bool has_other = ids->len < goals->len || level->has_win_action;
    return ids->len > 0 && has_other ? g_steal_pointer(&ids) : NULL;
}

/* A run that a person played, and that still holds, goes wherever they took it. */
static bool is_chosen(SlipChain *chain, SlipLevel *level, const SlipReplay *run)
{
    g_auto(SlipProof) proof = run ? slip_proof_judge(chain, level, run) : (SlipProof){0};
    return proof.state == SLIP_PROOF_PROVEN && !proof.found_by_search;
}

static SlipSolveOptions with_share(SlipSolveOptions options, double share)
{
    options.seconds *= share;
    options.steps = (uint64_t)ceil((double)options.steps * share);
    return options;
}

SlipSolution *slip_solve_onward(SlipChain *chain, SlipLevel *level, SlipSolveOptions options)
{
    options.arrival = slip_proof_arrival(chain, level);
    g_autoptr(GArray) ways_back = find_ways_back(chain, level);
    if (!ways_back || is_chosen(chain, level, options.mend))
        return slip_solve(level, &options);

    SlipSolveOptions onward = with_share(options, ONWARD_SHARE);
    onward.shunned = ways_back;
    g_autoptr(SlipSolution) solution = slip_solve(level, &onward);
    if (solution->won || solution->ending == SLIP_SOLVE_CANCELLED)
        return g_steal_pointer(&solution);
    SlipSolveOptions back = with_share(options, 1 - ONWARD_SHARE);
    return slip_solve(level, &back);
}
