/* A wave that the view never reaches, or that sweeps to where the view never is. */
#include "check/places.h"

/* A member that is half out of view can still be seen and shot. */
#define TOLERANCE 0.5

/* A scrolling view takes along a wave that lies behind it. */
static SlipEdges room_for_waves(const SlipCheck *check)
{
    SlipPoint scroll = check->level->scroll;
    SlipEdges room = slip_check_view_range(check);
    if (check->view_is_moved && check->level->traits->scrolls)
        return SLIP_EVERYWHERE;
    return (SlipEdges){scroll.x > 0 ? -INFINITY : room.left, scroll.y > 0 ? -INFINITY : room.top,
                       scroll.x < 0 ? INFINITY : room.right, scroll.y < 0 ? INFINITY : room.bottom};
}

/* How far a sweep must move, along one axis, to lie within the room. */
static double way_back(double low, double high, double room_low, double room_high)
{
    return low < room_low ? room_low - low : MIN(room_high - high, 0);
}

static void check_wave(SlipCheck *check, const SlipWavePlan *plan)
{
    const SlipLevel *level = check->level;
    const SlipPlaced *wave = slip_design_find(check->design, plan->origin.id);
    SlipPlace place = slip_check_place(check, wave, NULL);
    SlipEdges grid = slip_edges_shift(plan->grid, plan->origin.point);
    SlipEdges sweep = slip_edges_shift(plan->sweep, plan->origin.point);

    double excess = MAX(sweep.right - sweep.left - level->view_size.x,
                        sweep.bottom - sweep.top - level->view_size.y);
    if (excess > TOLERANCE) {
        slip_check_warn(check, place, wave,
                        _("This wave sweeps out of view wherever it is: its area is %s tiles too "
                          "large. Lower its “spacing”, or the “width” or “drop” of its motion."),
                        slip_figure(excess).text);
        return;
    }

    bool starts = slip_check_view_reaches(check, slip_edges_grow(grid, level->margin));
    SlipEdges room = starts ? room_for_waves(check) : slip_check_view_range(check);
    SlipPoint shift = {way_back(sweep.left, sweep.right, room.left, room.right),
                       way_back(sweep.top, sweep.bottom, room.top, room.bottom)};
    double distance = MAX(fabs(shift.x), fabs(shift.y));
    if (starts && distance <= TOLERANCE)
        return;

    SlipProblem *problem =
        starts
            ? slip_check_warn(check, place, wave,
                              _("This wave sweeps out of view by %s tiles. Move it, or lower the "
                                "“width” or “drop” of its motion."),
                              slip_figure(distance).text)
        : !slip_edges_touch(grid, level->bounds)
            ? slip_check_warn(check, place, wave,
                              _("This wave is off the map, so it never starts. Move it inside."))
            : slip_check_warn(check, place, wave,
                              _("The view never scrolls to this wave, so it never starts. Move it, "
                                "or change “ScrollX” or “ScrollY”."));
    SlipFix fix = {
        .kind = SLIP_FIX_ADJUST_BOX, .id = wave->object->id, .box = {.x = shift.x, .y = shift.y}};
    if (slip_check_view_reaches(check, slip_edges_shift(grid, shift)))
        slip_problem_offer(problem, fix, _("Move It into View"));
}

void slip_check_wave_area(SlipCheck *check)
{
    for (uint32_t i = 0; i < check->level->waves.count; i++) {
        const SlipWavePlan *plan = slip_wave_plan(check->level, i);
        if (plan->members.count > 0)
            check_wave(check, plan);
    }
}
