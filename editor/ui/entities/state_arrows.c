#include "ui/entities/state_arrows.h"

#include <math.h>

#define LINE_WIDTH 1.5
#define HEAD_LENGTH 8
#define HEAD_HALF_WIDTH 4
#define DOT_RADIUS 4

/* Where the line ends, under a head that points along the unit vector `heading`. */
static SlipPoint neck_of(SlipPoint tip, SlipPoint heading)
{
    return (SlipPoint){tip.x - heading.x * HEAD_LENGTH, tip.y - heading.y * HEAD_LENGTH};
}

/* Strokes the path so far, and gives it a head. */
static void finish(cairo_t *cairo, SlipPoint tip, SlipPoint heading, bool is_dashed)
{
    static const double dashes[] = {4, 3};
    cairo_set_line_width(cairo, LINE_WIDTH);
    cairo_set_dash(cairo, dashes, is_dashed ? G_N_ELEMENTS(dashes) : 0, 0);
    cairo_stroke(cairo);

    SlipPoint neck = neck_of(tip, heading);
    SlipPoint side = {-heading.y * HEAD_HALF_WIDTH, heading.x * HEAD_HALF_WIDTH};
    cairo_move_to(cairo, tip.x, tip.y);
    cairo_line_to(cairo, neck.x + side.x, neck.y + side.y);
    cairo_line_to(cairo, neck.x - side.x, neck.y - side.y);
    cairo_fill(cairo);
}

static void draw_loop(cairo_t *cairo, SlipPoint tail, SlipPoint tip, bool is_dashed)
{
    const SlipPoint down = {0, 1};
    double top = tail.y - SLIP_LOOP_HEIGHT - 2;
    cairo_move_to(cairo, tail.x, tail.y);
    cairo_line_to(cairo, tail.x, neck_of(tip, down).y);
    cairo_curve_to(cairo, tail.x, top, tip.x, top, tip.x, neck_of(tip, down).y);
    finish(cairo, tip, down, is_dashed);
}

void slip_draw_state_arrow(cairo_t *cairo, const SlipStateArrow *arrow)
{
    const SlipPoint *points = &g_array_index(arrow->points, SlipPoint, 0);
    guint last = arrow->points->len - 1;
    if (arrow->from == arrow->to) {
        draw_loop(cairo, points[0], points[last], arrow->is_action);
        return;
    }

    SlipPoint heading = {points[last].x > points[0].x ? 1 : -1, 0};
    cairo_move_to(cairo, points[0].x, points[0].y);
    for (guint i = 1; i <= last; i++) {
        SlipPoint to = i == last ? neck_of(points[i], heading) : points[i];
        double middle = (points[i - 1].x + to.x) / 2;
        cairo_curve_to(cairo, middle, points[i - 1].y, middle, to.y, to.x, to.y);
    }
    finish(cairo, points[last], heading, arrow->is_action);
}

void slip_draw_loose_arrow(cairo_t *cairo, SlipPoint tail, SlipPoint tip)
{
    double length = MAX(hypot(tip.x - tail.x, tip.y - tail.y), 1);
    SlipPoint heading = {(tip.x - tail.x) / length, (tip.y - tail.y) / length};
    SlipPoint neck = neck_of(tip, heading);
    cairo_move_to(cairo, tail.x, tail.y);
    cairo_line_to(cairo, neck.x, neck.y);
    finish(cairo, tip, heading, false);
}

void slip_draw_start_mark(cairo_t *cairo, SlipBox box)
{
    SlipPoint tip = {box.x, box.y + floor(box.height / 2)};
    SlipPoint dot = {tip.x - SLIP_START_MARK_WIDTH + DOT_RADIUS, tip.y};
    cairo_arc(cairo, dot.x, dot.y, DOT_RADIUS, 0, 2 * G_PI);
    cairo_fill(cairo);
    slip_draw_loose_arrow(cairo, (SlipPoint){dot.x + DOT_RADIUS, dot.y}, tip);
}
