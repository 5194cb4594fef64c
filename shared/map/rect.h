/* Rectangles of whole cells or pixels, and of fractions. */
#pragma once

#include <glib.h>
#include <slipway/types.h>

typedef struct {
    int x, y, width, height;
} SlipRect;

static inline bool slip_rect_is_empty(SlipRect rect)
{
    return rect.width <= 0 || rect.height <= 0;
}

static inline bool slip_rect_contains(SlipRect rect, int x, int y)
{
    return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

/* An empty rectangle adds nothing, wherever it is. */
static inline SlipRect slip_rect_union(SlipRect a, SlipRect b)
{
    if (slip_rect_is_empty(a) || slip_rect_is_empty(b))
        return slip_rect_is_empty(a) ? b : a;
    int left = MIN(a.x, b.x);
    int top = MIN(a.y, b.y);
    return (SlipRect){left, top, MAX(a.x + a.width, b.x + b.width) - left,
                      MAX(a.y + a.height, b.y + b.height) - top};
}

static inline SlipRect slip_rect_intersection(SlipRect a, SlipRect b)
{
    int left = MAX(a.x, b.x);
    int top = MAX(a.y, b.y);
    SlipRect common = {left, top, MIN(a.x + a.width, b.x + b.width) - left,
                       MIN(a.y + a.height, b.y + b.height) - top};
    return slip_rect_is_empty(common) ? (SlipRect){0} : common;
}

/* Boxes that only touch do not overlap. */
static inline bool slip_box_overlaps(SlipBox a, SlipBox b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

/* The left and top edges are inside, and the others are not. */
static inline bool slip_box_contains(SlipBox box, SlipPoint point)
{
    return point.x >= box.x && point.x < box.x + box.width && point.y >= box.y &&
           point.y < box.y + box.height;
}

static inline SlipBox slip_box_union(SlipBox a, SlipBox b)
{
    double left = MIN(a.x, b.x);
    double top = MIN(a.y, b.y);
    return (SlipBox){left, top, MAX(a.x + a.width, b.x + b.width) - left,
                     MAX(a.y + a.height, b.y + b.height) - top};
}

static inline SlipBox slip_box_grown(SlipBox box, double margin)
{
    return (SlipBox){box.x - margin, box.y - margin, box.width + 2 * margin,
                     box.height + 2 * margin};
}

static inline SlipPoint slip_box_center(SlipBox box)
{
    return (SlipPoint){box.x + box.width / 2, box.y + box.height / 2};
}
