/* What the canvas offers to work boats with: handles for a row's spacing and speed, and the edges
 * and thumbnails of ranges. Handles answer only to the object tools, so that they never
 * get in the way of a brush. */
#pragma once

#include "core/play/live_level.h"
#include "ui/canvas/canvas.h"

/* All is borrowed for as long as the canvas is in use. */
typedef struct {
    SlipCanvas *canvas;
    SlipEditor *editor;
    SlipPictures *pictures;
    SlipSettings *settings;
    SlipLiveLevel *live; /* for the moment that the canvas shows */
} SlipBoatStage;

void slip_add_row_overlay(const SlipBoatStage *stage);
void slip_add_range_overlay(const SlipBoatStage *stage);

/* Where a spawner's handles are, in the canvas's pixels. */
typedef struct {
    SlipPoint spacing_from, spacing; /* over the left sides of two boats in a row */
    SlipPoint speed_from, speed;
    double waterline; /* the y of the boats' bottoms */
} SlipRowHandles;

/* False when they are not shown. */
bool slip_row_overlay_handles(SlipCanvas *canvas, guint32 spawner_id, SlipRowHandles *handles);
