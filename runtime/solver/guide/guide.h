/* A guide: for every cell of a chart, the likeliest way to some places and how long it is.
 *
 * It knows roughly how high and far the player jumps, and nothing of time or enemies. What seems
 * impossible to it is only costly, so the search is free to prove it wrong. It never changes, and
 * threads share it. */
#pragma once

#include "solver/guide/chart.h"

/* A *strict* guide charges a multiple of this for each step that seems impossible: more than any
 * detour, so that a key is always worth going back for. */
#define SLIP_SURCHARGE 10000.0F

#define SLIP_UNREACHED G_MAXFLOAT

typedef struct {
    SlipChart chart;
    float *costs; /* in tiles, with the surcharges for whatever is in the way */
    guint8 *ways; /* SlipWay: the first step from each cell */
    guint64 work; /* cells that were looked at to make it */
} SlipGuide;

typedef struct {
    guint cell;
    float cost; /* that is left once the player is there */
} SlipDestination;

/* Each takes over the chart. `destinations` is an array of SlipDestination. */

/* It has a way from everywhere, and takes a small obstacle before a long detour. */
SlipGuide *slip_guide_new_lenient(SlipChart chart, const GArray *destinations);

/* It leaves out the cells that have more in their way than `entry` has. */
SlipGuide *slip_guide_new_strict(SlipChart chart, const GArray *destinations, guint entry);

/* The other way round, and strict: what it costs to get from `start` to each cell, up to `limit`.
 * Its ways lead back to the start. */
SlipGuide *slip_guide_new_outward(SlipChart chart, guint start, float limit);

SlipGuide *slip_guide_ref(SlipGuide *guide);
void slip_guide_unref(SlipGuide *guide);
size_t slip_guide_size(const SlipGuide *guide); /* bytes */

/* The same cell where the way ends. */
static inline guint slip_guide_next(const SlipGuide *guide, guint cell)
{
    SlipWay way = guide->ways[cell];
    return cell + slip_way_x(way) + slip_way_y(way) * guide->chart.ground->width;
}

float slip_guide_cost(const SlipGuide *guide, SlipPoint from);

/* In plain tiles. It walks the whole way. */
double slip_guide_length(const SlipGuide *guide, SlipPoint from);

/* The place that is some cells farther along the way. */
SlipPoint slip_guide_ahead(const SlipGuide *guide, SlipPoint from, int cells);

/* If the way soon meets a gap, wall or hazard, gives the first place past it. */
bool slip_guide_find_obstacle(const SlipGuide *guide, SlipPoint from, SlipPoint *beyond);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipGuide, slip_guide_unref)
