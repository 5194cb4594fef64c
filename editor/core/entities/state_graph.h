/* A type's states as a graph, and where its boxes, arrows and labels go in a diagram.
 *
 * The layout is layered, from left to right, with the first state at the left. Each arrow and each
 * label has a place of its own in every column that it crosses, so nothing overlaps. */
#pragma once

#include "game/entity_types.h"

typedef struct {
    guint from, to; /* among the type's states */
    char *label;    /* its condition as it is written, or its event */
    char *sentence; /* the same in words */
    bool is_action; /* a `state` action leads there, and not a rule */

    SlipBox label_box; /* the caller gives its size, and the layout its place */

    /* SlipPoint, from its tail to its tip. Between two states it leaves and meets each point
     * level. One from a state to itself has two, on the top of its box. */
    GArray *points;
} SlipStateArrow;

typedef struct {
    GArray *boxes;  /* SlipBox for each state, likewise sized by the caller */
    GArray *arrows; /* SlipStateArrow */
    guint start;
    SlipPoint size; /* of the whole, from (0, 0) */
} SlipStateGraph;

/* The room left of the first state, for its mark, and the height of an arrow to the same state. */
#define SLIP_START_MARK_WIDTH 26
#define SLIP_LOOP_HEIGHT 16

SlipStateGraph *slip_state_graph_new(const SlipEntityType *type);
void slip_state_graph_free(SlipStateGraph *graph);

/* graph_layout.c */
void slip_state_graph_lay_out(SlipStateGraph *graph);

/* The labels of what a state changes, such as "Speed, Damage". "" if it changes nothing. */
char *slip_state_summary(const SlipEntityType *state);

static inline SlipBox *slip_graph_box(const SlipStateGraph *graph, guint state)
{
    return &g_array_index(graph->boxes, SlipBox, state);
}

static inline SlipStateArrow *slip_graph_arrow(const SlipStateGraph *graph, guint index)
{
    return &g_array_index(graph->arrows, SlipStateArrow, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipStateGraph, slip_state_graph_free)
