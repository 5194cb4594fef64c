#include "publish/audit.h"

#include "check/check.h"
#include "publish/media.h"
#include "publish/proof.h"
#include "solver/solver.h"

/* The ticks are four times what the hardest level of the example takes. The seconds are for a level
 * whose ticks are slow. */
#define SEARCH_TICKS 1000000
#define SEARCH_SECONDS 20

/* The simulation has limits and warnings of its own. */
static void audit_compiling(const SlipDesign *design, const SlipLevel *level, const GError *failure,
                            SlipProblems *problems)
{
    if (!level && slip_problems_count(design->problems, SLIP_SEVERITY_ERROR) == 0)
        slip_problems_add_error(problems, failure);
    for (size_t i = 0; level && i < slip_level_warning_count(level); i++)
        slip_problems_add(problems, SLIP_SEVERITY_WARNING, slip_map_place(design->map, NULL), "%s",
                          slip_level_warning(level, i));
}

void slip_audit_design(const SlipDesign *design, const SlipLevel *level, const GError *failure,
                       SlipFileCache *cache, SlipProblems *problems)
{
    g_autoptr(SlipProblems) found = slip_check_design(design, level, cache);
    slip_problems_merge(problems, found);
    audit_compiling(design, level, failure, problems);
    slip_media_audit(design, level, cache, problems);
}

static SlipLevel *audit(SlipFiles *files, const SlipProject *project, const char *path,
                        SlipAuditDepth depth, SlipFileCache *cache, SlipProblems *problems)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(SlipDesign) design =
        slip_design_load_cached(files, project, path, slip_behaviour_schemas(), cache, &error);
    if (!design) {
        slip_problems_add_error(problems, error);
        return NULL;
    }

    SlipLevel *level = slip_level_new(slip_design_ref(design), &error);
    if (depth == SLIP_AUDIT_DESIGN) {
        slip_audit_design(design, level, error, cache, problems);
    } else {
        slip_problems_merge(problems, design->problems);
        audit_compiling(design, level, error, problems);
    }
    return level;
}

SlipLevel *slip_audit_level(SlipFiles *files, const SlipProject *project, const char *path,
                            SlipAuditDepth depth, SlipProblems *problems)
{
    g_autoptr(SlipFileCache) cache = slip_file_cache_new();
    return audit(files, project, path, depth, cache, problems);
}

SlipLevel *slip_audit_level_cached(SlipFiles *files, const SlipProject *project, const char *path,
                                   SlipFileCache *cache, SlipProblems *problems)
{
    return audit(files, project, path, SLIP_AUDIT_DESIGN, cache, problems);
}

void slip_audit_way_through(SlipLevel *level, SlipProblems *problems)
{
    g_autoptr(SlipReplay) proof = slip_proof_load(level, NULL);
    if (!proof)
        return;
    SlipReplayReport report = slip_replay_verify(proof, level);
    if (report.outcome == SLIP_OUTCOME_WON || report.recorded_outcome != SLIP_OUTCOME_WON)
        return;

    g_autoptr(SlipChain) chain = slip_chain_new_for(level);
    SlipSolveOptions options = {.steps = SEARCH_TICKS,
                                .seconds = SEARCH_SECONDS,
                                .arrival = slip_proof_arrival(chain, level),
                                .mend = proof};
    g_autoptr(SlipSolution) solution = slip_solve(level, &options);
    if (!solution->won)
        slip_problems_add(problems, SLIP_SEVERITY_WARNING,
                          slip_map_place(slip_level_design(level)->map, NULL),
                          _("The level’s proof no longer wins, and a short search for another way "
                            "got as far as %d, %d. Clear the way, or win the level again and keep "
                            "the run."),
                          (int)solution->farthest.x, (int)solution->farthest.y);
}
