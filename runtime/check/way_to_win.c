/* A level that cannot be won. */
#include "check/checks.h"

void slip_check_way_to_win(SlipCheck *check)
{
    const SlipDesign *design = check->design;
    bool can_be_won = design->by_class[SLIP_CLASS_WAVE]->len > 0;
    for (guint i = 0; i < design->placed->len; i++) {
        const SlipPlaced *goal = design->placed->pdata[i];
        if (!slip_class_zone(goal->class_id).wins)
            continue;
        can_be_won = true;
        if (!slip_box_overlaps(slip_box_grown(goal->box, 1), check->bounds))
            slip_check_warn(check, slip_check_place(check, goal, NULL), goal,
                            _("This %s is outside the map. Move it inside."),
                            slip_classes[goal->class_id].schema.name);
    }
    if (can_be_won)
        return;
    SlipProblem *problem =
        slip_check_warn(check, slip_map_place(design->map, NULL), NULL,
                        _("There is no way to win. Add a Goal, or a Wave to clear."));
    slip_check_offer_object(check, problem, SLIP_CLASS_GOAL, false, _("Add a Goal"));
}
