/* A pool that the level is going to run dry. */
#include "check/checks.h"

#include "base/limit.h"
#include "check/needs.h"

#include <math.h>

static void warn_of_endless(SlipCheck *check, const SlipPoolNeed *need, SlipPoolRule rule)
{
    SlipProblem *problem =
        slip_check_warn(check, slip_check_place(check, need->cause, NULL), need->cause,
                        _("This spawner never stops and what it spawns stays, so the pool “%s” is "
                          "too small at any size. Set its “Lifetime”, “Count” or “MaxAlive”."),
                        need->type->name);
    if (rule.size > 0)
        slip_check_offer_number(problem, need->cause, "MaxAlive", rule.size);
}

/* Where the pool is listed, or else would be. NULL when the level has no pools file. */
static const char *file_of(const SlipDesign *design, SlipPoolRule rule)
{
    const SlipPoolsFile *pools = design->level_pools ? design->level_pools : design->project_pools;
    if (rule.place.file)
        return rule.place.file;
    return pools ? pools->path : NULL;
}

static void warn_of_small(SlipCheck *check, const SlipPoolNeed *need, SlipPoolRule rule)
{
    SlipPlace place = rule.place.file ? rule.place : slip_check_place(check, need->cause, NULL);
    SlipProblem *problem = slip_check_warn(
        check, place, need->cause,
        _("The pool “%s” is too small: its size is %d, but the level needs %s at "
          "once. Raise its “size” under “%s” in the pools file."),
        need->type->name, rule.size, slip_figure(need->count).text, slip_pool_section(need->owner));
    if (need->count > SLIP_LIMIT_POOLED_ENTITIES)
        return;

    SlipFix fix = {.kind = SLIP_FIX_SIZE_POOL,
                   .id = need->owner,
                   .path = file_of(check->design, rule),
                   .key = need->type->name,
                   .number = (int)need->count};
    slip_problem_offer(problem, fix, _("Set Its Size to %d"), fix.number);
}

static void check_need(SlipCheck *check, const SlipPoolNeed *need)
{
    SlipPoolRule rule = slip_design_pool(check->design, need->owner, need->type);
    if (isinf(need->count))
        warn_of_endless(check, need, rule);
    else if (need->count > rule.size)
        warn_of_small(check, need, rule);
}

void slip_check_pool_sizes(SlipCheck *check)
{
    g_autoptr(GArray) needs = slip_pool_needs(check->design);
    for (guint i = 0; i < needs->len; i++)
        check_need(check, &g_array_index(needs, SlipPoolNeed, i));
}
