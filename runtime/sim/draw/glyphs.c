#include "sim/draw/glyphs.h"

#include "portable/minmax.h"
#include "sim/draw/font.h"

#include <string.h>

#define LETTER_GAP 1

static int glyph_width(const SlipGlyph *glyph)
{
    return (int)strcspn(glyph->rows, " ");
}

static int glyph_height(const SlipGlyph *glyph)
{
    return (int)(strlen(glyph->rows) + 1) / (glyph_width(glyph) + 1);
}

/* The first row that has a dot. */
static int glyph_top(const SlipGlyph *glyph)
{
    return (int)strcspn(glyph->rows, "#") / (glyph_width(glyph) + 1);
}

bool slip_glyphs_have(uint32_t character)
{
    return slip_font_letter(character) || slip_font_accent(character);
}

/* Never reads past the end of a text, even one that is not UTF-8. */
static uint32_t take_character(const char **text)
{
    const unsigned char *at = (const unsigned char *)*text;
    int more = (*at >= 0xc0) + (*at >= 0xe0) + (*at >= 0xf0);
    uint32_t character = *at++ & (more > 0 ? 0x3fU >> more : 0xffU);
    for (; more > 0 && (*at & 0xc0) == 0x80; more--)
        character = character << 6 | (*at++ & 0x3fU);
    *text = (const char *)at;
    return character;
}

/* NULL, and nothing is taken, unless an accent comes next. */
static const SlipAccent *take_accent(const char **text)
{
    const char *after = *text;
    const SlipAccent *accent = **text & 0x80 ? slip_font_accent(take_character(&after)) : NULL;
    if (accent)
        *text = after;
    return accent;
}

void slip_glyphs_draw_dots(SlipGlyphPen pen, const char *rows)
{
    int row_length = (int)strcspn(rows, " ") + 1;
    SlipDrawItem dots = {.is_fill = true, .asset = SLIP_NONE, .tint = pen.color};
    for (int i = (int)strcspn(rows, "#"); pen.draw && rows[i]; i += (int)strcspn(rows + i, "#")) {
        int column = i % row_length;
        int row = i / row_length;
        int count = (int)strspn(rows + i, "#");
        dots.box = (SlipBox){pen.corner.x + column * pen.size, pen.corner.y + row * pen.size,
                             count * pen.size, pen.size};
        pen.draw(&dots, pen.data);
        i += count;
    }
}

/* An accent takes the place of the dot on an i or a j. */
static const SlipGlyph *glyph_under(const SlipGlyph *glyph, const SlipAccent *accent)
{
    bool has_dot = glyph->character == 'i' || glyph->character == 'j';
    if (!has_dot || !accent || accent->is_below)
        return glyph;
    return slip_font_letter(glyph->character == 'i' ? U'ı' : U'ȷ');
}

/* Takes a letter with its accents, and returns its width. A pen with no `draw` only measures. */
static int take_letter(SlipGlyphPen pen, const char **text, bool as_capital)
{
    uint32_t character = take_character(text);
    if (as_capital && character >= 'a' && character <= 'z')
        character += 'A' - 'a';
    const SlipGlyph *glyph = slip_font_letter(character);
    const SlipAccent *accent = take_accent(text);
    glyph = glyph_under(glyph ? glyph : slip_font_letter('?'), accent);

    /* A letter of one stroke makes room for its accent. */
    int width = accent && glyph_width(glyph) == 1 ? 3 : glyph_width(glyph);
    SlipPoint corner = pen.corner;
    pen.corner.x += (width - glyph_width(glyph)) * pen.size / 2.0;
    slip_glyphs_draw_dots(pen, glyph->rows);

    for (int top = glyph_top(glyph); accent; accent = take_accent(text)) {
        if (!accent->is_below)
            top -= MIN(glyph_height(&accent->glyph) + 1, SLIP_LINE_HEADROOM);
        pen.corner.x = corner.x + (width - glyph_width(&accent->glyph)) * pen.size / 2.0;
        pen.corner.y = corner.y + (accent->is_below ? SLIP_FONT_HEIGHT : top) * pen.size;
        slip_glyphs_draw_dots(pen, accent->glyph.rows);
    }
    return width;
}

/* Returns the text's width. */
static int run_through_capitals(SlipGlyphPen pen, const char *text)
{
    int width = 0;
    while (*text) {
        int advance = take_letter(pen, &text, true) + LETTER_GAP;
        pen.corner.x += advance * pen.size;
        width += advance;
    }
    return MAX(width - LETTER_GAP, 0);
}

int slip_glyphs_width(const char *text)
{
    return run_through_capitals((SlipGlyphPen){0}, text);
}

void slip_glyphs_draw(SlipGlyphPen pen, const char *text)
{
    run_through_capitals(pen, text);
}

static bool ends_line(char character)
{
    return character == '\0' || character == '\n' || character == '\r';
}

/* Past the spaces at the end of a line, and its line break. */
static const char *start_of_next_line(const char *at)
{
    at += strspn(at, " ");
    at += *at == '\r';
    return at + (*at == '\n');
}

bool slip_glyphs_take_line(const char **text, int room, SlipTextLine *line)
{
    if (**text == '\0')
        return false;

    *line = (SlipTextLine){*text, *text, 0, false};
    SlipTextLine whole_words = *line;
    int advance = 0;
    for (const char *at = *text; !ends_line(*at);) {
        bool is_space = *at == ' ';
        int width = advance + take_letter((SlipGlyphPen){0}, &at, false);
        advance = width + LETTER_GAP;
        if (is_space) {
            whole_words = *line;
        } else if (width <= room || line->width == 0) {
            line->end = at;
            line->width = width;
        } else {
            *line = whole_words.width > 0 ? whole_words : *line;
            line->is_wrapped = true;
            break;
        }
    }
    *text = start_of_next_line(line->end);
    return true;
}

void slip_glyphs_draw_line(SlipGlyphPen pen, SlipTextLine line, int width)
{
    int spare = width - line.width;
    int spaces = 0;
    for (const char *at = line.start; at < line.end; at++)
        spaces += *at == ' ';

    for (const char *at = line.start; at < line.end;) {
        int spread = *at == ' ' ? spare / MAX(spaces, 1) : 0;
        spaces -= *at == ' ';
        spare -= spread;
        pen.corner.x += (take_letter(pen, &at, false) + LETTER_GAP + spread) * (double)pen.size;
    }
}

SlipPoint slip_glyphs_measure(const char *text, int room)
{
    SlipPoint size = {0};
    for (SlipTextLine line; slip_glyphs_take_line(&text, room, &line);)
        size = (SlipPoint){MAX(size.x, line.width), size.y + SLIP_LINE_HEIGHT};
    return size;
}
