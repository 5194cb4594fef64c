/* How one crate is pushed to a place, cell by cell, while the others stay where they are. */
#pragma once

#include "solver/guide/guide.h"

typedef struct {
    float approach; /* the cost of getting to `stand` */
    float cost;     /* from there to the end */

    /* The first straight push: from where, which way, and the cell that the crate stops in. */
    guint stand;
    SlipWay way;
    guint turn;

    guint crate, player; /* their cells at the end */
} SlipPush;

/* In each, `reach` is an outward guide from the player, whose chart has the crate in `crate`. They
 * add the cells that they look at to `work`. */

/* The cheapest that gets the crate into the area. False if none was found. */
bool slip_push_find(const SlipGuide *reach, guint crate, SlipEdges area, SlipPush *push,
                    guint64 *work);

/* With nothing in the way. */
float slip_push_least_cost(const SlipChart *chart, guint crate, SlipEdges area);

/* Appends the cells that it can be pushed to, to an array of guint. */
void slip_push_list_places(const SlipGuide *reach, guint crate, GArray *cells, guint64 *work);
