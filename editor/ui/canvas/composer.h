/* Composes the canvas's pictures: tiles, grid, collision, objects, overlays and the tool's marks.
 *
 * It needs no display. All but the last two is kept between frames, so moving the pointer is cheap.
 */
#pragma once

#include "ui/canvas/overlay.h"

typedef struct SlipComposer SlipComposer;

typedef struct {
    bool dark;
    bool grid, collision, labels;
    bool animate;
    bool highlight_layer;
    bool in_motion;
} SlipCanvasLook;

/* Borrows the editor. `font` is a Pango description. */
SlipComposer *slip_composer_new(SlipEditor *editor, SlipPictures *pictures, const char *font);
void slip_composer_free(SlipComposer *composer);

/* Of SlipCanvasOverlay, for the caller to fill. */
GArray *slip_composer_overlays(SlipComposer *composer);

void slip_composer_note_change(SlipComposer *composer, const SlipChange *change);

/* Of the map, in its pixels, as of the last finished edit. */
SlipBox slip_composer_bounds(const SlipComposer *composer);

/* Brings the kept part up to date, which slip_composer_paint() otherwise does. */
void slip_composer_paint_level(SlipComposer *composer, const SlipCamera *camera,
                               SlipCanvasLook look, double time);

/* An opaque ARGB32 image in device pixels, with tiles as they are `time` seconds in. The caller
 * owns a reference, but the next picture is painted over it. */
cairo_surface_t *slip_composer_paint(SlipComposer *composer, const SlipCamera *camera,
                                     SlipCanvasLook look, double time);

/* The time at which the last picture goes out of date by itself, or INFINITY. */
double slip_composer_next_change(const SlipComposer *composer);
