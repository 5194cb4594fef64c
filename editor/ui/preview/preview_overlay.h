/* Draws the preview's world on the edit canvas, with the view and the battlefield around it. The
 * view is dragged by its name tag. */
#pragma once

#include "core/play/motion_preview.h"
#include "ui/canvas/canvas.h"

typedef struct SlipPreviewOverlay SlipPreviewOverlay;

/* Borrows all four. */
SlipPreviewOverlay *slip_preview_overlay_new(SlipCanvas *canvas, SlipLiveLevel *live,
                                             SlipMotionPreview *preview, SlipPictures *pictures);
void slip_preview_overlay_free(SlipPreviewOverlay *overlay);

/* A box of a world, in its map's pixels. */
SlipBox slip_world_box_in_map(const SlipWorld *world, SlipBox box);
