#include "sim/level/route.h"

#define LINES_PER_CURVE 24

/* A path that starts this close to what follows it, in tiles, was drawn from that. */
#define PATH_START_SLACK 1.0

static const SlipWaypoint *waypoint(const SlipRoute *route, guint index)
{
    return &g_array_index(route, SlipWaypoint, index);
}

SlipRoute *slip_route_new(SlipPoint start)
{
    SlipRoute *route = g_array_new(FALSE, FALSE, sizeof(SlipWaypoint));
    SlipWaypoint first = {start, 0};
    return g_array_append_val(route, first);
}

void slip_route_add_line(SlipRoute *route, SlipPoint to)
{
    const SlipWaypoint *last = waypoint(route, route->len - 1);
    SlipWaypoint next = {to, last->distance + slip_length(slip_subtract(to, last->point))};
    if (next.distance > last->distance)
        g_array_append_val(route, next);
}

static double catmull_rom(double before, double from, double to, double after, double t)
{
    double linear = to - before;
    double square = 2 * before - 5 * from + 4 * to - after;
    double cubic = 3 * (from - to) + after - before;
    return from + 0.5 * t * (linear + t * (square + t * cubic));
}

void slip_route_add_curve(SlipRoute *route, SlipPoint before, SlipPoint to, SlipPoint after)
{
    SlipPoint from = waypoint(route, route->len - 1)->point;
    for (int i = 1; i < LINES_PER_CURVE; i++) {
        double t = (double)i / LINES_PER_CURVE;
        slip_route_add_line(route, (SlipPoint){catmull_rom(before.x, from.x, to.x, after.x, t),
                                               catmull_rom(before.y, from.y, to.y, after.y, t)});
    }
    slip_route_add_line(route, to);
}

SlipRoute *slip_route_along(const GArray *path, bool loops, SlipBox box)
{
    if (!path || path->len == 0)
        return NULL;

    SlipPoint start = g_array_index(path, SlipPoint, 0);
    SlipPoint shift = {0, 0};
    if (slip_edges_hold(slip_edges_grow(slip_edges_of(box), PATH_START_SLACK), start))
        shift = slip_subtract(slip_box_middle(box), start);

    SlipRoute *route = slip_route_new(slip_add(start, shift));
    for (guint i = 1; i < path->len; i++)
        slip_route_add_line(route, slip_add(g_array_index(path, SlipPoint, i), shift));
    if (loops)
        slip_route_add_line(route, slip_add(start, shift));
    return route;
}

double slip_route_length(const SlipRoute *route)
{
    return waypoint(route, route->len - 1)->distance;
}

SlipPoint slip_route_at(const SlipRoute *route, double distance)
{
    return slip_polyline_at((SlipPolyline){waypoint(route, 0), route->len}, distance);
}
