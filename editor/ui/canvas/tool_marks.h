/* Draws what the tool in hand shows: previews, selections and handles. */
#pragma once

#include "core/tool.h"
#include "ui/canvas/sprites.h"

void slip_paint_tool_marks(const SlipCanvasFrame *frame, SlipEditor *editor, SlipMapView *view,
                           SlipSprites *sprites);
