/* A pool that the level is going to run dry. */
#include "check/checks.h"

#include "check/needs.h"

#include <math.h>

static void check_need(SlipCheck *check, const SlipPoolNeed *need)
{
    SlipPoolRule rule = slip_design_pool(check->design, need->owner, need->type);
    if (need->count <= rule.size)
        return;

    const char *name = need->type->name;
    SlipPlace cause = slip_check_place(check, need->cause, NULL);
    if (isinf(need->count))
        slip_check_warn(check, cause, need->cause,
                        _("This spawner never stops and what it spawns stays, so the pool “%s” is "
                          "too small at any size. Set its “Lifetime”, “Count” or “MaxAlive”."),
                        name);
    else
        slip_check_warn(check, rule.place.file ? rule.place : cause, need->cause,
                        _("The pool “%s” is too small: its size is %d, but the level needs %s at "
                          "once. Raise its “size” under “%s” in the pools file."),
                        name, rule.size, slip_figure(need->count).text,
                        slip_pool_section(need->owner));
}

void slip_check_pool_sizes(SlipCheck *check)
{
    g_autoptr(GArray) needs = slip_pool_needs(check->design);
    for (guint i = 0; i < needs->len; i++)
        check_need(check, &g_array_index(needs, SlipPoolNeed, i));
}
