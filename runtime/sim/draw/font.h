/* The shapes of the pixel font: Latin, Greek and Cyrillic letters, punctuation and a few symbols.
 * Capitals are seven dots high, and tails reach two below them. glyphs.h draws texts in it. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint32_t character;
    const char *rows; /* of "#" and ".", from a capital's top, with a space between them */
} SlipGlyph;

typedef struct {
    SlipGlyph glyph;
    bool is_below;
} SlipAccent;

/* Each is NULL for a character that the font lacks. */
const SlipGlyph *slip_font_letter(uint32_t character);
const SlipAccent *slip_font_accent(uint32_t character);
