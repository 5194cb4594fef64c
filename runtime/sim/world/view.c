/* Where the view is: pinned, scrolling in a shooter, or else following the player. */
#include "sim/world/tick.h"

/* The camera looks this share of the view's width ahead of a running player. */
#define LEAD_SHARE 0.1
/* It swings across by this much for each tile run, so a step back hardly moves it. */
#define LEAD_PER_TILE 0.6
/* In the air, the player can be this share of the view's height off centre before it follows. */
#define JUMP_SLACK_SHARE 0.18
/* The shares of the remaining distance that it closes in a tick. */
#define CATCH_UP_ACROSS 0.2
#define CATCH_UP_DOWN 0.1
#define CATCH_UP_IN_AIR 0.3
/* Tiles a tick, at which it glides into a new camera zone. */
#define GLIDE_SPEED 2.0
/* A fast player stays this share of the view, or a tick's travel, inside its edges. */
#define BORDER_SHARE 0.1

/* A view that is larger than the stretch is centred on it. */
static double confine(double start, double size, double low, double high)
{
    return high - low < size ? (low + high - size) / 2 : CLAMP(start, low, high - size);
}

static SlipPoint confine_to(SlipPoint corner, SlipPoint size, SlipEdges area)
{
    return (SlipPoint){confine(corner.x, size.x, area.left, area.right),
                       confine(corner.y, size.y, area.top, area.bottom)};
}

/* The later zone wins where they overlap. */
static SlipPoint confine_to_zone(SlipWorld *world, SlipPoint corner, SlipPoint player)
{
    const SlipLevel *level = world->level;
    if (!level->has_camera_zones)
        return corner;
    SlipEdges point = slip_edges_around(player, (SlipPoint){0, 0});
    for (uint32_t i = slip_area_index_find(level->zone_areas, point, NULL, world->found);
         i-- > 0;) {
        const SlipZonePlan *zone = slip_zone_plan(level, world->found[i]);
        if (zone->traits.confines_view && slip_holds(world, zone->when))
            return confine_to(corner, level->view_size, zone->box);
    }
    return corner;
}

/* Seen from the side, a map that is lower than the view stands on the view's bottom edge. */
static SlipPoint confine_to_map(const SlipLevel *level, SlipPoint corner)
{
    corner = confine_to(corner, level->view_size, level->bounds);
    if (!level->traits->is_overhead)
        corner.y = MIN(corner.y, level->bounds.bottom - level->view_size.y);
    return corner;
}

static SlipPoint view_centred_on(SlipWorld *world, SlipPoint point)
{
    SlipPoint corner = slip_subtract(point, slip_scale(world->level->view_size, 0.5));
    return confine_to_map(world->level, confine_to_zone(world, corner, point));
}

void slip_view_center_on(SlipWorld *world, SlipPoint point)
{
    world->state->view = view_centred_on(world, point);
    world->state->lead = 0;
    world->state->drift = (SlipPoint){0, 0};
}

void slip_view_jump(SlipWorld *world, SlipPoint point)
{
    SlipState *state = world->state;
    slip_view_center_on(world, point);
    if (state->is_halted)
        state->halt = state->view;
    for (uint32_t i = 0; i < state->awake_wave_count; i++)
        slip_wave_jump(world, world->awake_waves[i]);
}

void slip_view_set_scroll(SlipWorld *world, SlipPoint speed)
{
    SlipState *state = world->state;
    if (!world->level->traits->scrolls)
        return;
    state->is_halted = slip_is_zero(speed);
    state->halt = state->is_halted ? state->view : (SlipPoint){0, 0};
    if (!state->is_halted)
        state->scroll = speed;
}

/* Scrolling stops where the map ends, but never pulls back a view that was pinned beyond that. */
static double scroll_within(double start, double travel, double low, double high)
{
    return CLAMP(start + travel, MIN(low, start), MAX(high, start));
}

static SlipPoint pin_at(const SlipWorld *world, uint32_t tick)
{
    const SlipLevel *level = world->level;
    const SlipWorldOptions *options = &world->state->options;
    double seconds = slip_seconds(tick - options->start_tick);
    SlipPoint travel = slip_scale(level->scroll, seconds);
    SlipEdges map = level->bounds;
    return (SlipPoint){
        scroll_within(options->view.x, travel.x, map.left, map.right - level->view_size.x) +
            options->view_speed * seconds,
        scroll_within(options->view.y, travel.y, map.top, map.bottom - level->view_size.y),
    };
}

static SlipPoint following_view(SlipWorld *world, const SlipBody *player)
{
    SlipState *state = world->state;
    SlipPoint size = world->level->view_size;
    SlipPoint off_center =
        slip_subtract(player->center, slip_add(state->view, slip_scale(size, 0.5)));
    if (world->level->traits->is_overhead)
        return slip_add(state->view, slip_scale(off_center, CATCH_UP_ACROSS));

    double reach = LEAD_SHARE * size.x;
    double swing = LEAD_PER_TILE * player->velocity.x * SLIP_TICK_SECONDS;
    state->lead = CLAMP(state->lead + swing, -reach, reach);

    double slack = JUMP_SLACK_SHARE * size.y;
    double down = player->grounded
                      ? CATCH_UP_DOWN * off_center.y
                      : CATCH_UP_IN_AIR * (off_center.y - CLAMP(off_center.y, -slack, slack));
    return slip_add(state->view, (SlipPoint){CATCH_UP_ACROSS * (off_center.x + state->lead), down});
}

/* A view that a restart has taken back from where it was stopped scrolls up to there again, or the
 * player would be stranded. */
static SlipPoint scrolled_view(const SlipWorld *world)
{
    const SlipState *state = world->state;
    SlipPoint speed = slip_scroll_heading(world);
    double seconds = SLIP_TICK_SECONDS;
    if (state->is_halted) {
        double ahead = slip_dot(slip_subtract(state->halt, state->view), speed);
        seconds = ahead > SLIP_CONTACT ? MIN(ahead / slip_dot(speed, speed), seconds) : 0;
    }
    return slip_add(state->view, slip_scale(speed, seconds));
}

/* From where the view is to `zoned`, along each axis on which a zone keeps it from `wanted`. */
static SlipPoint glide(const SlipWorld *world, SlipPoint wanted, SlipPoint zoned)
{
    SlipPoint now = world->state->view;
    if (zoned.x != wanted.x)
        zoned.x = slip_approach(now.x, zoned.x, GLIDE_SPEED);
    if (zoned.y != wanted.y)
        zoned.y = slip_approach(now.y, zoned.y, GLIDE_SPEED);
    return confine_to_map(world->level, zoned);
}

static SlipPoint free_view(SlipWorld *world)
{
    const SlipBody *player = slip_player_body(world);
    if (!player)
        return confine_to_map(world->level, scrolled_view(world));

    SlipPoint wanted =
        world->level->traits->scrolls ? scrolled_view(world) : following_view(world, player);
    return glide(world, wanted, confine_to_zone(world, wanted, player->center));
}

static bool is_same(SlipPoint a, SlipPoint b)
{
    return a.x == b.x && a.y == b.y;
}

/* A view that scrolls heeds camera zones as it would around a ship that is left alone, which keeps
 * the place in the view that it starts at. Until one takes hold, the clock alone places it. */
static SlipPoint pinned_view(SlipWorld *world)
{
    const SlipLevel *level = world->level;
    const SlipState *state = world->state;
    SlipPoint by_clock = pin_at(world, state->tick);
    if (state->options.view_speed == 0 && (state->is_halted || !slip_is_zero(state->scroll)))
        return confine_to_map(level, scrolled_view(world));
    if (slip_is_zero(level->scroll) || state->options.view_speed != 0 || !level->has_start)
        return by_clock;

    SlipPoint start = level->start.point;
    SlipPoint ship = slip_add(state->view, slip_subtract(start, view_centred_on(world, start)));
    bool is_on_time = is_same(state->view, pin_at(world, state->tick - 1));
    SlipPoint wanted = is_on_time ? by_clock : scrolled_view(world);
    SlipPoint zoned = confine_to_zone(world, wanted, ship);
    return is_on_time && is_same(zoned, wanted) ? by_clock : glide(world, wanted, zoned);
}

void slip_view_scroll(SlipWorld *world)
{
    SlipState *state = world->state;
    SlipPoint before = state->view;
    state->view = state->options.pin_view ? pinned_view(world) : free_view(world);
    if (!slip_is_zero(slip_scroll_heading(world)))
        state->drift = slip_subtract(state->view, before);
}

/* The start of a view that has the player inside its border, along one axis. */
static double hold_in_view(double start, double size, double center, double half, double step)
{
    double border = half + MAX(BORDER_SHARE * size, fabs(step));
    border = MIN(border, size / 2);
    return CLAMP(start, center + border - size, center - border);
}

void slip_view_keep_up(SlipWorld *world, const SlipBody *player)
{
    const SlipLevel *level = world->level;
    if (level->traits->scrolls)
        return;
    SlipPoint *view = &world->state->view;
    SlipPoint step = slip_subtract(player->center, player->previous);
    SlipPoint held = {
        hold_in_view(view->x, level->view_size.x, player->center.x, player->half.x, step.x),
        hold_in_view(view->y, level->view_size.y, player->center.y, player->half.y, step.y),
    };
    held = confine_to_map(level, held);
    if (held.x != view->x || held.y != view->y)
        *view = confine_to_map(level, confine_to_zone(world, held, player->center));
}
