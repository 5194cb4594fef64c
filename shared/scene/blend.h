/* Tiled's blend modes, which are those of the W3C's Compositing and Blending. */
#pragma once

/* One channel of what shows where `source` lies on `backdrop`. All run from 0 to 1. */
typedef float (*SlipBlend)(float backdrop, float source);

/* NULL, which is ordinary painting, for NULL, for "normal" and for a name that is not known. */
SlipBlend slip_blend_find(const char *name);
