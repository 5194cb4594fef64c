#include "sim/level/dive.h"

/* The points of a dive, starting and ending at the cell, with no point twice in a row. */
static GArray *close_path(const GArray *path)
{
    const SlipPoint cell = {0, 0};
    GArray *points = g_array_new(FALSE, FALSE, sizeof(SlipPoint));
    g_array_append_val(points, cell);
    for (guint i = 0; i <= path->len; i++) {
        SlipPoint point = i < path->len ? g_array_index(path, SlipPoint, i) : cell;
        if (!slip_is_zero(slip_subtract(point, g_array_index(points, SlipPoint, points->len - 1))))
            g_array_append_val(points, point);
    }
    return points;
}

SlipDiveCurve slip_dive_curve(const GArray *path)
{
    SlipDiveCurve curve = {0};
    g_autoptr(GArray) closed = close_path(path);
    if (closed->len == 1)
        return curve;

    const SlipPoint *points = &g_array_index(closed, SlipPoint, 0);
    guint last = closed->len - 1;
    SlipPoint deepest = points[1];
    curve.route = slip_route_new(points[0]);
    for (guint i = 1; i <= last; i++) {
        curve.out = slip_route_length(curve.route);
        slip_route_add_curve(curve.route, points[i > 1 ? i - 2 : 0], points[i],
                             points[MIN(i + 1, last)]);
        if (i < last && points[i].y > deepest.y)
            deepest = points[i];
    }
    curve.leans_left = deepest.x < 0;
    return curve;
}
