#include "ui/canvas/surface_marks.h"

#define MOST_MARKS 6

/* A sign is lines in a square from -1 to 1. A point that is LIFT starts a new line. */
#define LIFT                                                                                       \
    {                                                                                              \
        9, 9                                                                                       \
    }
#define END                                                                                        \
    {                                                                                              \
        -9, -9                                                                                     \
    }

typedef struct {
    SlipColor color;
    const SlipPoint *points;
} Mark;

#define MARK(hex, ...)                                                                             \
    {                                                                                              \
        SLIP_RGB(hex), (const SlipPoint[])                                                         \
        {                                                                                          \
            __VA_ARGS__, END                                                                       \
        }                                                                                          \
    }

// clang-format off
static const Mark rungs = MARK(0xffd8a8, {-0.6, -1}, {-0.6, 1}, LIFT, {0.6, -1}, {0.6, 1}, LIFT,
                               {-0.6, -0.45}, {0.6, -0.45}, LIFT, {-0.6, 0.45}, {0.6, 0.45});
static const Mark ice = MARK(0xb5ecff, {0, -1}, {0, 1}, LIFT, {-0.87, -0.5}, {0.87, 0.5}, LIFT,
                             {-0.87, 0.5}, {0.87, -0.5});
static const Mark tread = MARK(0xdeddda, {-1, 0.4}, {-0.5, -0.4}, {0, 0.4}, {0.5, -0.4}, {1, 0.4});
static const Mark rightward = MARK(0xffffff, {-0.9, -0.7}, {-0.1, 0}, {-0.9, 0.7}, LIFT,
                                   {0.1, -0.7}, {0.9, 0}, {0.1, 0.7});
static const Mark leftward = MARK(0xffffff, {0.9, -0.7}, {0.1, 0}, {0.9, 0.7}, LIFT,
                                  {-0.1, -0.7}, {-0.9, 0}, {-0.1, 0.7});
static const Mark spring = MARK(0xff9ff3, {0, 1}, {0, -1}, LIFT, {-0.7, -0.2}, {0, -1}, {0.7, -0.2});
static const Mark danger = MARK(0xffffff, {0, -1}, {0, 0.2}, LIFT, {0, 0.9}, {0, 1});
static const Mark crack = MARK(0xffbe6f, {0.3, -1}, {-0.4, -0.2}, {0.4, 0.2}, {-0.3, 1});
// clang-format on

SlipColor slip_collision_color(SlipCollision collision)
{
    static const SlipColor colors[] = {
        [SLIP_COLLISION_NONE] = SLIP_RGB(0x808080),
        [SLIP_COLLISION_SOLID] = SLIP_RGB(0x2ef2a0),
        [SLIP_COLLISION_ONE_WAY] = SLIP_RGB(0xf6d32d),
        [SLIP_COLLISION_HAZARD] = SLIP_RGB(0xed333b),
        [SLIP_COLLISION_SLOPE_UP] = SLIP_RGB(0x2ef2a0),
        [SLIP_COLLISION_SLOPE_DOWN] = SLIP_RGB(0x2ef2a0),
        [SLIP_COLLISION_LADDER] = SLIP_RGB(0xff7800),
        [SLIP_COLLISION_WATER] = SLIP_RGB(0x1c71f8),
    };
    return colors[collision];
}

/* Returns how many there are. */
static int list_marks(const SlipSurface *surface, const Mark **marks)
{
    int count = 0;
    if (surface->collision == SLIP_COLLISION_LADDER)
        marks[count++] = &rungs;
    if (surface->friction != 1)
        marks[count++] = surface->friction < 1 ? &ice : &tread;
    if (surface->conveyor != 0)
        marks[count++] = surface->conveyor > 0 ? &rightward : &leftward;
    if (surface->bounce > 0)
        marks[count++] = &spring;
    if (surface->damage > 1)
        marks[count++] = &danger;
    if (surface->breaks != SLIP_BREAKS_NEVER)
        marks[count++] = &crack;
    return count;
}

bool slip_surface_has_marks(const SlipSurface *surface)
{
    const Mark *marks[MOST_MARKS];
    return list_marks(surface, marks) > 0;
}

static void paint_mark(cairo_t *cr, const Mark *mark, SlipPoint middle, double radius)
{
    cairo_new_path(cr);
    for (const SlipPoint *point = mark->points; point->x >= -1; point++) {
        if (point->x > 1)
            cairo_new_sub_path(cr);
        else
            cairo_line_to(cr, middle.x + point->x * radius, middle.y + point->y * radius);
    }
    slip_stroke_with_rim(cr, mark->color, CLAMP(radius / 4, 1, 3), 1);
}

/* Several share the cell, two to a row. */
void slip_paint_surface_marks(cairo_t *cr, const SlipSurface *surface, SlipBox cell)
{
    const Mark *marks[MOST_MARKS];
    int count =
        MIN(cell.width, cell.height) < SLIP_SMALLEST_MARKED_CELL ? 0 : list_marks(surface, marks);
    if (count == 0)
        return;
    int columns = MIN(count, 2), rows = (count + 1) / 2;
    SlipPoint room = {cell.width / columns, cell.height / rows};

    cairo_save(cr);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    for (int i = 0; i < count; i++) {
        int column = i % columns, row = i / columns;
        SlipPoint middle = {cell.x + (column + 0.5) * room.x, cell.y + (row + 0.5) * room.y};
        paint_mark(cr, marks[i], middle, 0.3 * MIN(room.x, room.y));
    }
    cairo_restore(cr);
}
