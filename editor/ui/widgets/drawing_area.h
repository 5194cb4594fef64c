/* What the drawing areas that take the pointer and the keys have in common. */
#pragma once

#include "ui/widgets/drag.h"

/* Each function is given the area first. */
typedef struct {
    const char *label; /* N_(): what a screen reader calls it */
    GtkDrawingAreaDrawFunc draw;
    GCallback key;                           /* of "key-pressed" */
    void (*hover)(void *area, SlipPoint at); /* a pointer that has left is far outside */
    const SlipDragHandlers *drag;            /* or NULL */
} SlipAreaHandlers;

/* `handlers` must last for ever. The area is drawn again when its focus or the style changes. */
void slip_drawing_area_set_up(void *area, const SlipAreaHandlers *handlers);
