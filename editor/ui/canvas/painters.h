/* The layers that the composer paints over the tiles, from the lowest up. */
#pragma once

#include "core/editor.h"
#include "ui/canvas/objects.h"

/* `offset` is the current layer's, in map pixels. Cells too small to tell apart get no lines. */
void slip_paint_grid(const SlipCanvasFrame *frame, const SlipMap *map, SlipPoint offset);

/* Also veils what lies outside, such as a repeating backdrop, with the colour of the surround. */
void slip_paint_map_edge(const SlipCanvasFrame *frame, const SlipMap *map, SlipColor surround);

/* What each tile is to the game: its collision, with a mark for each other surface. */
void slip_paint_collision(const SlipCanvasFrame *frame, const SlipMap *map);

/* Each boat spawner's row as the level starts, with the layouts that the ranges give it there. */
void slip_paint_boat_rows(const SlipCanvasFrame *frame, const SlipObjectKit *kit);

void slip_paint_objects(const SlipCanvasFrame *frame, const SlipObjectKit *kit);

/* What the tool shows: its ghosts, the selection and the handles. */
void slip_paint_tool_marks(const SlipCanvasFrame *frame, const SlipObjectKit *kit,
                           SlipEditor *editor, SlipMapView *view);

/* The cells of a layer at `offset` that are in view, and within a map that has edges. */
SlipRect slip_visible_cells(const SlipCanvasFrame *frame, const SlipMap *map, SlipPoint offset);
