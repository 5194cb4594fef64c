/* Draws a level's objects over its tiles, so that it can be read at a glance. */
#pragma once

#include "ui/canvas/labels.h"
#include "ui/canvas/sprites.h"
#include "ui/canvas/symbols.h"

/* All is borrowed. */
typedef struct {
    SlipDocument *document;
    SlipSymbols *symbols;
    SlipSprites *sprites;
    SlipLabels *labels; /* NULL to leave names out */
    bool in_motion; /* a preview shows the entities, so where they were placed is only hinted at */
} SlipObjectKit;

void slip_paint_objects(const SlipCanvasFrame *frame, const SlipObjectKit *kit);

/* The strip along the bottom of a range, in widget pixels, kept in view while any of the range is.
 * `bounds` is in map pixels. */
SlipBox slip_range_band(const SlipCamera *camera, SlipBox bounds);
