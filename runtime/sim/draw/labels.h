/* Draws a map's text objects in the pixel font. */
#pragma once

#include "sim/plan/looks.h"

/* Of the request it uses the area, the zoom and the callback. `shift` and `tint` are those of the
 * label's layer. */
void slip_draw_label(const SlipDrawRequest *request, const SlipLabelPlan *label, const char *text,
                     SlipPoint shift, SlipRgba tint);
