/* Tints the tiles that the player would run into, by what they do, in the simulation's own shapes.
 */
#pragma once

#include "ui/canvas/frame.h"

void slip_paint_collision(const SlipCanvasFrame *frame, const SlipMap *map);
