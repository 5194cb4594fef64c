#include "publish/onward.h"

#include "game/next_level.h"
#include "publish/proof.h"
#include "sim/plan/level.h"

/* Of the budget. The way back is short, and takes the rest. */
#define ONWARD_SHARE 0.9

static bool leads_back(const SlipChain *chain, const SlipLevel *level, const SlipZonePlan *goal)
{
    const SlipDesign *design = slip_level_design(level);
    g_autofree char *path =
        slip_goal_destination(design, slip_design_find(design, goal->origin.id));
    const SlipChainLink *there = path ? slip_chain_find(chain, path) : NULL;
    const SlipChainLink *here = slip_chain_find(chain, design->map->path);
    return there && here && there <= here;
}

/* The same level, but that its goals which lead back do nothing. NULL unless it has both kinds. */
static SlipLevel *without_ways_back(SlipChain *chain, SlipLevel *level)
{
    g_autoptr(GArray) back = g_array_new(false, false, sizeof(uint32_t));
    guint goals = 0;
    for (uint32_t i = 0; i < level->zones.count; i++) {
        const SlipZonePlan *zone = slip_zone_plan(level, i);
        goals += zone->traits.wins;
        if (zone->traits.wins && leads_back(chain, level, zone))
            g_array_append_val(back, i);
    }
    if (back->len == 0 || back->len == goals)
        return NULL;

    SlipLevel *onward =
        slip_level_new(slip_design_ref((SlipDesign *)slip_level_design(level)), NULL);
    for (guint i = 0; i < back->len; i++)
        onward->zones.items[g_array_index(back, uint32_t, i)].traits.wins = false;
    return onward;
}

static bool wins_as_recorded(const SlipReplay *run, SlipLevel *level)
{
    SlipReplayReport report = slip_replay_verify(run, level);
    return report.outcome == SLIP_OUTCOME_WON && !report.diverged;
}

static SlipSolveOptions with_share(SlipSolveOptions options, double share)
{
    options.seconds *= share;
    options.steps = (uint64_t)ceil((double)options.steps * share);
    return options;
}

static bool has_next(const SlipLevel *level)
{
    for (uint32_t i = 0; i < level->zones.count; i++) {
        if (slip_zone_plan(level, i)->next != 0)
            return true;
    }
    return false;
}

SlipSolution *slip_solve_onward(SlipChain *chain, SlipLevel *level, SlipSolveOptions options)
{
    if (has_next(level))
        slip_proofs_follow(chain, slip_level_design(level)->map->path);
    options.arrival = slip_proof_arrival(chain, level);

    /* A run that a person chose, and that still holds, goes wherever they took it. */
    g_auto(SlipProof) mended = options.mend && has_next(level)
                                   ? slip_proof_judge(chain, level, options.mend)
                                   : (SlipProof){0};
    bool is_chosen = mended.state == SLIP_PROOF_PROVEN && !mended.found_by_search;
    g_autoptr(SlipLevel) onward = is_chosen ? NULL : without_ways_back(chain, level);
    if (!onward)
        return slip_solve(level, &options);

    SlipSolveOptions first = with_share(options, ONWARD_SHARE);
    g_autoptr(SlipSolution) solution = slip_solve(onward, &first);
    if (solution->ending == SLIP_SOLVE_CANCELLED && !solution->won)
        return g_steal_pointer(&solution);
    if (solution->won && wins_as_recorded(solution->replay, level))
        return g_steal_pointer(&solution);
    SlipSolveOptions second = with_share(options, 1 - ONWARD_SHARE);
    return slip_solve(level, &second);
}
