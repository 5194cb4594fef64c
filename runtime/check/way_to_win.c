/* A level that has nothing with which to be won. */
#include "check/checks.h"

void slip_check_way_to_win(SlipCheck *check)
{
    const SlipDesign *design = check->design;
    if (check->level->has_goal || check->level->has_win_action || check->waves->len > 0)
        return;
    SlipProblem *problem = slip_check_warn(
        check, slip_map_place(design->map, NULL), NULL,
        _("There is no way to win. Add a Goal, a Wave to clear, or the action “win”."));
    slip_check_offer_object(check, problem, slip_class_with(SLIP_TRAIT_WINS), false,
                            _("Add a Goal"));
}
