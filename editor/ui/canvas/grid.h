/* The lines between cells, and the edge of the map. */
#pragma once

#include "ui/canvas/frame.h"

/* `offset` is the current layer's, in map pixels. Cells too small to tell apart get no lines. */
void slip_paint_grid(const SlipCanvasFrame *frame, const SlipMap *map, SlipPoint offset);

/* Also veils what lies outside, such as a repeating backdrop, with the colour of the surround. */
void slip_paint_map_edge(const SlipCanvasFrame *frame, const SlipMap *map, SlipColor surround);

/* The cells of a layer at `offset` that are in view, and within a map that has edges. */
SlipRect slip_visible_cells(const SlipCanvasFrame *frame, const SlipMap *map, SlipPoint offset);

/* Where some of its cells are, in widget pixels. */
SlipBox slip_cells_in_widget(const SlipCanvasFrame *frame, const SlipMap *map, SlipPoint offset,
                             SlipRect cells);
