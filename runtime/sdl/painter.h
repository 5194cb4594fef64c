/* Turns a scene's pieces into pixels. It decides nothing about what goes where.
 *
 * Every edge of a piece is rounded to a whole pixel by one rule, so neighbours meet with no seam
 * at any zoom, and a piece looks the same wherever the target's own edges fall. */
#pragma once

#include "scene/scene.h"
#include "sdl/pictures.h"

#include <slipway/sdl.h>

typedef struct {
    SlipPictures *pictures; /* borrowed */
    SlipPixels target;      /* premultiplied */
    double zoom;            /* target pixels for each of the map's */
    SlipPoint corner;       /* the target's top-left, in whole zoomed pixels */

    /* The target again, where it is opaque. SDL's blitter then takes the plain copies; it cannot
     * keep a target's alpha, and is several times slower than we are at the rest. */
    struct SDL_Surface *surface;

    /* Averages what it shrinks, where the nearest pixel would sparkle. */
    bool smooth;

    /* The image last looked up, which the next piece mostly shares. */
    const SlipImage *last_image;
    SlipPicture *last_picture;
} SlipPainter;

/* A shot of all that the target shows, which draws through `painter`. */
SlipShot slip_painter_shot(SlipPainter *painter, double time);

void slip_painter_draw(SlipPainter *painter, const SlipPiece *piece);

/* Narrows the target to a box of the map. Not for a painter with a surface. */
void slip_painter_clip(SlipPainter *painter, SlipBox box);

/* Blends a colour over a box of the map. */
void slip_painter_fill(SlipPainter *painter, SlipBox box, SlipColor color);
