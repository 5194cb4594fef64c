#include "sim/plan/polyline.h"

SlipPoint slip_polyline_at(SlipPolyline line, double distance)
{
    uint32_t low = 0;
    uint32_t high = line.count - 1;
    if (distance <= 0)
        return line.points[low].point;
    if (distance >= slip_polyline_length(line))
        return line.points[high].point;

    while (high - low > 1) {
        uint32_t middle = (low + high) / 2;
        if (line.points[middle].distance <= distance)
            low = middle;
        else
            high = middle;
    }
    const SlipWaypoint *from = &line.points[low];
    const SlipWaypoint *to = &line.points[high];
    return slip_mix(from->point, to->point,
                    (distance - from->distance) / (to->distance - from->distance));
}
