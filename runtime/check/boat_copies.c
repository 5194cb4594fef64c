/* A hull with fewer copies than there can be boats near the view. */
#include "check/checks.h"

#include "check/needs.h"

void slip_check_boat_copies(SlipCheck *check)
{
    const SlipDesign *design = check->design;
    for (guint c = 0; c < design->chunks->len; c++) {
        const SlipPlaced *hull = design->chunks->pdata[c];
        const SlipChunkFields *fields = &hull->fields.chunk;
        double enough = slip_hull_need(design, hull);
        if (enough <= fields->duplicate)
            continue;
        SlipProblem *problem =
            slip_check_warn(check, slip_check_place(check, hull, "Duplicate"), hull,
                            _("“Duplicate” of the hull “%s” is %d, too few for the boats that are "
                              "near the view at once, so some come late. Raise it to %s."),
                            fields->tag, fields->duplicate, slip_figure(enough).text);
        slip_check_offer_number(problem, hull, "Duplicate", enough);
    }
}
