/* Something drawn over the level, which may have grips that the pointer can drag.
 *
 * Overlays lie above the objects and below the tool's marks, the last added on top. A grip takes
 * a press of the primary button before the tool does. Call gtk_widget_queue_draw() on the canvas
 * when an overlay would paint something else: the level under it is not painted again. */
#pragma once

#include "core/tool.h"
#include "ui/canvas/objects.h"

typedef struct {
    const char *cursor; /* a CSS cursor name */
    const char *hint;   /* N_(): a line for the status bar */
} SlipGrip;

typedef struct {
    void (*paint)(void *data, const SlipCanvasFrame *frame, const SlipObjectKit *kit);

    /* The rest is NULL in an overlay without grips. The first gives the grip under the pointer, or
     * NULL; a grip outlives its overlay. A press on one is followed by drags, and then by one
     * release, which is not `kept` after Escape. */
    const SlipGrip *(*grip_at)(void *data, const SlipPointer *pointer);
    void (*press)(void *data, const SlipPointer *pointer);
    void (*drag)(void *data, const SlipPointer *pointer);
    void (*release)(void *data, bool kept);
} SlipOverlayKind;

typedef struct {
    const SlipOverlayKind *kind;
    void *data;
} SlipCanvasOverlay;
