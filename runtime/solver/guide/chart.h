/* A chart is the ground as it is in one situation: with some of its patches, with the crates where
 * they are, and for a player with certain abilities. */
#pragma once

#include "solver/guide/ground.h"

typedef struct {
    const SlipGround *ground;
    SlipPilotTraits pilot;
    SlipGroundFlags *cells; /* owned */
} SlipChart;

/* With no patches. */
SlipChart slip_chart_new(const SlipGround *ground, const SlipPilotTraits *pilot);
void slip_chart_clear(SlipChart *chart);

/* Adds only those of its flags that are in `mask`. */
void slip_chart_add_patch(SlipChart *chart, const SlipPatch *patch, SlipGroundFlags mask);
void slip_chart_add_crate(SlipChart *chart, guint cell);

/* Puts a ring of doors round an area. */
void slip_chart_confine(SlipChart *chart, SlipEdges area);

/* Beyond the grid there is nothing. */
static inline SlipGroundFlags slip_chart_flags(const SlipChart *chart, guint cell)
{
    return cell == SLIP_NO_CELL ? 0 : chart->cells[cell];
}

static inline SlipGroundFlags slip_chart_beside(const SlipChart *chart, guint cell, SlipWay way)
{
    return slip_chart_flags(chart, slip_ground_step(chart->ground, cell, way));
}

static inline bool slip_chart_has_gravity(const SlipChart *chart)
{
    return chart->pilot.falls && chart->ground->stride == 1;
}

/* Whether the player can start a leap from the cell. */
bool slip_chart_has_footing(const SlipChart *chart, guint cell);

/* The cell that the player is in. One on the very edge of a ledge has their centre over the drop,
 * and still stands. */
guint slip_chart_cell_for(const SlipChart *chart, SlipPoint player);

/* Where one who lets go in a cell comes to rest, or that cell if it is over a pit. */
guint slip_chart_land(const SlipChart *chart, guint cell);

/* Each appends to an array of guint: the cells in which the player touches an area, or those from
 * which a shot reaches it. */
void slip_chart_list_touching(const SlipChart *chart, SlipEdges area, GArray *cells);
void slip_chart_list_in_range(const SlipChart *chart, SlipEdges area, GArray *cells);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SlipChart, slip_chart_clear)
