/* The HUD's pixel font: capitals seven pixels high, with the accents of the Latin alphabets. */
#pragma once

#include "sdl/painter.h"

#define SLIP_FONT_HEIGHT 7

/* Texts are valid UTF-8, and one line long. Widths are in the font's pixels. */
int slip_font_width(const char *text);

/* False when some of the text would show as question marks. */
bool slip_font_covers(const char *text);

/* Draws the text on a shadow, with each of its pixels `size` of the painter's units. */
void slip_font_draw(SlipPainter *painter, const char *text, SlipPoint corner, int size,
                    SlipColor color);

/* The same with no shadow. */
void slip_font_draw_flat(SlipPainter *painter, const char *text, SlipPoint corner, int size,
                         SlipColor color);

/* Draws a small picture that is spelt as a glyph is: rows of "#" and ".", with spaces between. */
void slip_font_draw_dots(SlipPainter *painter, const char *rows, SlipPoint corner, int size,
                         SlipColor color);
