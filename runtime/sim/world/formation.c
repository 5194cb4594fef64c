/* Where a wave and its members are: in the view, in their grid, or on a dive. */
#include "sim/world/tick.h"

/* A wave's sweep and the view, along one axis, mirrored so that the view travels upward in value.
 */
typedef struct {
    double to_come; /* how much farther the view must scroll for the sweep to be in it */
    double slack;   /* how much farther it may scroll before the sweep starts to leave */
} Approach;

static Approach measure_approach(double scroll, double low, double high, double view_low,
                                 double view_high)
{
    if (scroll == 0)
        return (Approach){0, DBL_MAX};
    double to_come = scroll > 0 ? high - view_high : view_low - low;
    double slack = scroll > 0 ? low - view_low : view_high - high;

    /* A sweep that is larger than the view settles in the middle of it. */
    if (to_come > slack)
        to_come = slack = (to_come + slack) / 2;
    return (Approach){to_come, slack};
}

/* With a diagonal scroll, an axis that has arrived holds on while the other catches up. */
static double hold_on(double scroll, Approach approach)
{
    double overrun = MAX(-approach.slack, 0);
    return scroll > 0 ? overrun : -overrun;
}

static void follow_view(SlipWorld *world, uint32_t index)
{
    SlipWave *wave = &world->waves[index];
    SlipPoint scroll = slip_scroll_heading(world);
    if (wave->follows_view) {
        wave->point = slip_add(world->state->view, wave->in_view);
        return;
    }
    if (slip_is_zero(scroll))
        return;

    SlipEdges sweep = slip_edges_shift(slip_wave_plan(world->level, index)->sweep, wave->point);
    SlipEdges view = slip_view_edges(world);
    Approach x = measure_approach(scroll.x, sweep.left, sweep.right, view.left, view.right);
    Approach y = measure_approach(scroll.y, sweep.top, sweep.bottom, view.top, view.bottom);
    wave->point = slip_add(wave->point, (SlipPoint){hold_on(scroll.x, x), hold_on(scroll.y, y)});
    if (x.to_come <= 0 && y.to_come <= 0) {
        wave->follows_view = true;
        wave->in_view = slip_subtract(wave->point, world->state->view);
    }
}

/* The members do not pass through what lies between the two ends of a jump. */
static void jump_members(SlipWorld *world, const SlipWavePlan *plan, SlipPoint jump)
{
    for (uint32_t i = 0; i < plan->members.count; i++) {
        uint32_t slot = world->member_slots[plan->members.first + i];
        SlipBody *member = slot == SLIP_NO_SLOT ? NULL : slip_body_in(world, slot);
        if (member)
            member->previous = slip_add(member->previous, jump);
    }
}

/* The view jumps when the player restarts. */
void slip_wave_keep_in_view(SlipWorld *world, uint32_t index)
{
    const SlipWave *wave = &world->waves[index];
    SlipPoint before = wave->point;
    follow_view(world, index);
    const SlipBody *player = slip_player_body(world);
    if (player && slip_body_age(world, player) == 0)
        jump_members(world, slip_wave_plan(world->level, index),
                     slip_subtract(wave->point, before));
}

void slip_wave_jump(SlipWorld *world, uint32_t index)
{
    const SlipWavePlan *plan = slip_wave_plan(world->level, index);
    SlipWave *wave = &world->waves[index];
    if (!wave->follows_view)
        return;
    SlipPoint before = wave->point;
    follow_view(world, index);
    for (uint32_t i = 0; i < plan->members.count; i++) {
        uint32_t slot = world->member_slots[plan->members.first + i];
        SlipBody *member = slot == SLIP_NO_SLOT ? NULL : slip_body_in(world, slot);
        if (member)
            slip_body_teleport(member,
                               slip_add(member->center, slip_subtract(wave->point, before)));
    }
}

/* A march that has passed the player would be out of reach for good, and the level could not be
 * won. So it comes round again from above. */
static void bring_march_round(SlipWorld *world, const SlipWavePlan *plan, SlipWave *wave)
{
    SlipEdges grid = slip_edges_shift(plan->grid, slip_add(wave->point, wave->offset));
    SlipEdges view = slip_view_edges(world);
    if (!slip_player_body(world) || !world->level->traits->scrolls ||
        grid.top <= slip_battlefield_edges(world).bottom)
        return;

    double rise = grid.bottom - view.top;
    wave->point.y -= rise;
    wave->in_view.y -= rise;
    jump_members(world, plan, (SlipPoint){0, -rise});
}

void slip_wave_place(SlipWorld *world, uint32_t index)
{
    const SlipWaveMotion *motion = &slip_wave_plan(world->level, index)->motion;
    SlipWave *wave = &world->waves[index];
    double seconds = slip_seconds(world->state->tick - wave->since);
    wave->offset = motion->kind == SLIP_MOTION_MARCH
                       ? slip_march_offset(motion, motion->speed * seconds + wave->hurried)
                       : slip_wave_offset(motion, seconds);
}

void slip_wave_advance(SlipWorld *world, uint32_t index)
{
    const SlipWavePlan *plan = slip_wave_plan(world->level, index);
    const SlipWaveMotion *motion = &plan->motion;
    SlipWave *wave = &world->waves[index];
    if (motion->kind != SLIP_MOTION_MARCH) {
        slip_wave_place(world, index);
        return;
    }

    double dead_share = 1 - (double)wave->alive / wave->started_with;
    wave->hurried += motion->speed * motion->speed_up * dead_share * SLIP_TICK_SECONDS;
    slip_wave_place(world, index);
    bring_march_round(world, plan, wave);
}

SlipPoint slip_member_cell(const SlipWorld *world, uint32_t member)
{
    const SlipMemberPlan *plan = slip_member_plan(world->level, member);
    const SlipWave *wave = &world->waves[plan->wave];
    return slip_add(slip_add(wave->point, plan->offset), wave->offset);
}

/* The curve is flown from where the cell was. Over its last stretch it bends toward where the cell
 * is now, and so ends exactly there. */
static SlipPoint dive_offset(const SlipWorld *world, SlipBody *body)
{
    uint32_t index = slip_member_plan(world->level, body->source)->wave;
    const SlipWavePlan *plan = slip_wave_plan(world->level, index);
    double speed = plan->dive_speed;
    double flown = speed * slip_seconds(world->state->tick - body->dive_tick);
    SlipPolyline dive = slip_level_polyline(world->level, plan->dive);
    double length = slip_polyline_length(dive);
    if (flown >= length) {
        body->diving = false;
        return (SlipPoint){0, 0};
    }

    SlipPoint along = slip_polyline_at(dive, flown);
    if (body->mirrored)
        along.x = -along.x;
    double homeward = MAX(flown - plan->dive_out, 0) / (length - plan->dive_out);
    SlipPoint left_behind = slip_subtract(body->local, world->waves[index].offset);
    return slip_add(along, slip_scale(left_behind, 1 - slip_ease(homeward)));
}

void slip_member_move(SlipWorld *world, SlipBody *body)
{
    if (body->destroyed) {
        body->center = slip_add(body->center, world->state->drift);
        return;
    }
    body->center = slip_member_cell(world, body->source);
    if (body->diving)
        body->center = slip_add(body->center, dive_offset(world, body));
    body->velocity = slip_scale(slip_subtract(body->center, body->previous), SLIP_TICKS_PER_SECOND);
}
