/* The name tags of objects. A tag that would cover an earlier one moves aside or is left out. */
#pragma once

#include "ui/canvas/frame.h"

typedef struct SlipLabels SlipLabels;

typedef enum {
    SLIP_LABEL_ABOVE,  /* centred over the box */
    SLIP_LABEL_INSIDE, /* in the middle of as much of the box as is in view */
    SLIP_LABEL_CORNER, /* on the box's top edge, at the left */
} SlipLabelPlace;

/* `font` is a Pango description, such as "Cantarell 11", of which the family is used. */
SlipLabels *slip_labels_new(const char *font);
void slip_labels_free(SlipLabels *labels);

/* Starts a frame, with room for tags everywhere. */
void slip_labels_begin(SlipLabels *labels, const SlipCanvasFrame *frame);

/* `box` is what the tag names, in widget pixels. */
void slip_labels_paint(SlipLabels *labels, const SlipCanvasFrame *frame, const char *text,
                       SlipColor color, SlipBox box, SlipLabelPlace place);

/* Remembers the tags so far, as those of the level's own picture. The second asks whether a box
 * would cover one of them. */
void slip_labels_keep(SlipLabels *labels);
bool slip_labels_overlap(const SlipLabels *labels, SlipBox box);
