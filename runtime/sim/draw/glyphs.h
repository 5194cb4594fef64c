/* Measures, wraps and draws texts in the pixel font.
 *
 * Texts are UTF-8, with accents apart from their letters, as in Unicode's form D. What the font
 * lacks shows as a question mark. Widths are in dots, the font's own pixels. */
#pragma once

#include <slipway/draw.h>

#define SLIP_FONT_HEIGHT 7 /* of a capital */

/* A line of a paragraph has room for accents above its capitals, and for tails below. */
#define SLIP_LINE_HEIGHT 12
#define SLIP_LINE_HEADROOM 3

/* Each row of dots is drawn as fills, `size` high. */
typedef struct {
    SlipPoint corner; /* of a capital */
    int size;
    SlipRgba color;
    void (*draw)(const SlipDrawItem *item, void *data);
    void *data;
} SlipGlyphPen;

/* Whether it has a letter or an accent. */
bool slip_glyphs_have(uint32_t character);

/* One line, with small ASCII letters as capitals. */
int slip_glyphs_width(const char *text);
void slip_glyphs_draw(SlipGlyphPen pen, const char *text);

/* Draws a small picture that is spelt as a glyph is: rows of "#" and ".", with spaces between. */
void slip_glyphs_draw_dots(SlipGlyphPen pen, const char *rows);

/* A part of a text, in the case that it was typed in. */
typedef struct {
    const char *start, *end;
    int width;
    bool is_wrapped; /* its paragraph goes on in the next line */
} SlipTextLine;

/* Takes the next line off `text`: up to a line break, or the words that fit in `room`. A word that
 * is wider than that is split. False at the end. */
bool slip_glyphs_take_line(const char **text, int room, SlipTextLine *line);

/* `width` is the line's own, or more to spread its words. */
void slip_glyphs_draw_line(SlipGlyphPen pen, SlipTextLine line, int width);

/* How wide the widest line is, and how high all of them are. */
SlipPoint slip_glyphs_measure(const char *text, int room);
