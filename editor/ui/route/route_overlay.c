#include "ui/route/route_overlay.h"

#include "core/play/route_finder.h"
#include "sim/maths.h"
#include "ui/canvas/tile_units.h"

#define REACHED_ALPHA 0.22

/* A cell is fully red once this many runs have died in it. */
#define MANY_DEATHS 20.0

/* In tiles, and at least this many widget pixels. */
#define RING_RADIUS 0.9
#define SMALLEST_RING 6.0

const SlipColor slip_reached_color = SLIP_RGB(0x57e389);
const SlipColor slip_death_color = SLIP_RGB(0xed333b);
const SlipColor slip_missed_color = SLIP_RGB(0xffa348);

typedef struct {
    const SlipCanvasFrame *frame;
    SlipLabels *labels;
    const SlipMap *map;
} Painting;

static SlipBox to_widget(const Painting *painting, SlipBox tiles)
{
    return slip_camera_box_to_widget(painting->frame->camera,
                                     slip_tile_box_to_map(painting->map, tiles));
}

/* Cells in a row that hold the same count are filled together. */
static void paint_block(const Painting *painting, const SlipTileBlock *block, SlipColor color,
                        double (*alpha_of)(SlipGid count))
{
    SlipBox area = {block->x * SLIP_BLOCK_SIDE, block->y * SLIP_BLOCK_SIDE, SLIP_BLOCK_SIDE,
                    SLIP_BLOCK_SIDE};
    if (!slip_box_overlaps(slip_tile_box_to_map(painting->map, area), painting->frame->visible))
        return;

    for (int row = 0; row < SLIP_BLOCK_SIDE; row++) {
        const SlipGid *counts = block->cells + row * SLIP_BLOCK_SIDE;
        for (int start = 0, end = 0; start < SLIP_BLOCK_SIDE; start = end) {
            while (end < SLIP_BLOCK_SIDE && counts[end] == counts[start])
                end++;
            if (counts[start] == 0)
                continue;
            SlipBox cells = {area.x + start, area.y + row, end - start, 1};
            slip_set_color(painting->frame->cr, color, alpha_of(counts[start]));
            slip_fill_box(painting->frame->cr,
                          slip_frame_crop(painting->frame, to_widget(painting, cells)));
        }
    }
}

static void paint_grid(const Painting *painting, const SlipTileGrid *grid, SlipColor color,
                       double (*alpha_of)(SlipGid count))
{
    g_autoptr(GPtrArray) blocks = slip_tile_grid_blocks(grid);
    for (guint i = 0; i < blocks->len; i++)
        paint_block(painting, blocks->pdata[i], color, alpha_of);
}

static double alpha_of_reached(SlipGid count)
{
    return REACHED_ALPHA;
}

static double alpha_of_deaths(SlipGid count)
{
    return 0.2 + 0.35 * MIN(count / MANY_DEATHS, 1);
}

/* `label` may be NULL. */
static void paint_ring(const Painting *painting, SlipPoint place, SlipColor color,
                       const char *label)
{
    SlipBox around = slip_box_grown((SlipBox){place.x, place.y, 0, 0}, RING_RADIUS);
    if (!slip_box_overlaps(slip_tile_box_to_map(painting->map, around), painting->frame->visible))
        return;

    cairo_t *cr = painting->frame->cr;
    SlipBox box = to_widget(painting, around);
    box = slip_box_grown(box, MAX(SMALLEST_RING - box.width / 2, 0));
    SlipPoint center = slip_box_center(box);
    cairo_new_sub_path(cr);
    cairo_arc(cr, center.x, center.y, box.width / 2, 0, 2 * G_PI);
    slip_stroke_with_rim(cr, color, 2.5, 1);
    if (label && painting->labels)
        slip_labels_paint(painting->labels, painting->frame, label, color, box, SLIP_LABEL_ABOVE);
}

static void paint_obstacle(const Painting *painting, SlipPoint from, SlipPoint to)
{
    cairo_t *cr = painting->frame->cr;
    SlipBox start = to_widget(painting, (SlipBox){from.x, from.y, 0, 0});
    SlipBox end = to_widget(painting, (SlipBox){to.x, to.y, 0, 0});
    cairo_set_dash(cr, (const double[]){6, 6}, 2, 0);
    cairo_move_to(cr, start.x, start.y);
    cairo_line_to(cr, end.x, end.y);
    slip_stroke_with_rim(cr, slip_death_color, 2.5, 1);
    cairo_set_dash(cr, NULL, 0, 0);
    paint_ring(painting, to, slip_death_color, _("No way to here was found"));
}

/* The ring at the end of the best run stands for whatever is within this many tiles of it. */
#define SAME_RING 3

static void paint(void *finder, const SlipCanvasFrame *frame, const SlipObjectKit *kit)
{
    const SlipSolution *solution = slip_route_finder_solution(finder);
    if (!solution || solution->ending == SLIP_SOLVE_NOTHING_TO_WIN)
        return;

    Painting painting = {frame, kit->labels, slip_document_map(kit->document)};
    paint_grid(&painting, solution->reached, slip_reached_color, alpha_of_reached);
    paint_grid(&painting, solution->deaths, slip_death_color, alpha_of_deaths);
    for (guint i = 0; i < solution->missed->len; i++)
        paint_ring(&painting, g_array_index(solution->missed, SlipMissed, i).place,
                   slip_missed_color, NULL);

    if (solution->has_obstacle)
        paint_obstacle(&painting, solution->farthest, solution->beyond);
    for (guint i = 0; i < solution->in_the_way->len; i++) {
        SlipPoint place = g_array_index(solution->in_the_way, SlipInTheWay, i).place;
        if (slip_length(slip_subtract(place, solution->farthest)) > SAME_RING)
            paint_ring(&painting, place, slip_death_color, NULL);
    }
    if (!solution->won)
        paint_ring(&painting, solution->farthest, slip_death_color, _("The best run ends here"));
}

const SlipOverlayKind slip_route_overlay = {.paint = paint};
