/* Each boat spawner's row as the level starts, with the layouts that the ranges give it there. */
#pragma once

#include "core/document/document.h"
#include "ui/canvas/frame.h"

/* `painter` draws on the frame. */
void slip_paint_boat_rows(const SlipCanvasFrame *frame, SlipDocument *document,
                          SlipPainter *painter);
