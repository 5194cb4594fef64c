#include "sdl/font.h"

#include <string.h>

#define LETTER_GAP 1

/* Rows from the top with a space between them, all as wide as the first. */
typedef struct {
    gunichar character;
    const char *rows;
} Glyph;

static const Glyph letters[] = {
    {'?', ".###. #...# ....# ...#. ..#.. ..... ..#.."},
    {' ', "..."},
    {'A', ".###. #...# #...# ##### #...# #...# #...#"},
    {'B', "####. #...# #...# ####. #...# #...# ####."},
    {'C', ".###. #...# #.... #.... #.... #...# .###."},
    {'D', "####. #...# #...# #...# #...# #...# ####."},
    {'E', "##### #.... #.... ####. #.... #.... #####"},
    {'F', "##### #.... #.... ####. #.... #.... #...."},
    {'G', ".###. #...# #.... #.### #...# #...# .####"},
    {'H', "#...# #...# #...# ##### #...# #...# #...#"},
    {'I', "### .#. .#. .#. .#. .#. ###"},
    {'J', "..### ....# ....# ....# #...# #...# .###."},
    {'K', "#...# #..#. #.#.. ###.. #..#. #...# #...#"},
    {'L', "#.... #.... #.... #.... #.... #.... #####"},
    {'M', "#...# ##.## #.#.# #.#.# #...# #...# #...#"},
    {'N', "#...# ##..# ##..# #.#.# #..## #..## #...#"},
    {'O', ".###. #...# #...# #...# #...# #...# .###."},
    {'P', "####. #...# #...# ####. #.... #.... #...."},
    {'Q', ".###. #...# #...# #...# #.#.# #..#. .##.#"},
    {'R', "####. #...# #...# ####. #..#. #...# #...#"},
    {'S', ".###. #...# #.... .###. ....# #...# .###."},
    {'T', "##### ..#.. ..#.. ..#.. ..#.. ..#.. ..#.."},
    {'U', "#...# #...# #...# #...# #...# #...# .###."},
    {'V', "#...# #...# #...# #...# .#.#. .#.#. ..#.."},
    {'W', "#...# #...# #...# #.#.# #.#.# ##.## #...#"},
    {'X', "#...# #...# .#.#. ..#.. .#.#. #...# #...#"},
    {'Y', "#...# #...# .#.#. ..#.. ..#.. ..#.. ..#.."},
    {'Z', "##### ....# ...#. ..#.. .#... #.... #####"},
    {'0', ".###. #...# #..## #.#.# ##..# #...# .###."},
    {'1', "..#.. .##.. ..#.. ..#.. ..#.. ..#.. .###."},
    {'2', ".###. #...# ....# ..##. .#... #.... #####"},
    {'3', ".###. #...# ....# ..##. ....# #...# .###."},
    {'4', "...#. ..##. .#.#. #..#. ##### ...#. ...#."},
    {'5', "##### #.... ####. ....# ....# #...# .###."},
    {'6', ".###. #.... #.... ####. #...# #...# .###."},
    {'7', "##### ....# ...#. ...#. ..#.. ..#.. ..#.."},
    {'8', ".###. #...# #...# .###. #...# #...# .###."},
    {'9', ".###. #...# #...# .#### ....# ....# .###."},
    {'!', "# # # # # . #"},
    {'.', ". . . . . . #"},
    {',', ".. .. .. .. .. .# .# #."},
    {':', ". . # . . . #"},
    {';', ".. .. .# .. .. .# .# #."},
    {'\'', "# #"},
    {'"', "#.# #.#"},
    {'-', ".... .... .... ####"},
    {'_', "..... ..... ..... ..... ..... ..... #####"},
    {'+', "..... ..#.. ..#.. ##### ..#.. ..#.."},
    {'=', ".... .... #### .... ####"},
    {'*', "..... #.#.# .###. ##### .###. #.#.#"},
    {'/', "..# ..# .#. .#. .#. #.. #.."},
    {'(', ".# #. #. #. #. #. .#"},
    {')', "#. .# .# .# .# .# #."},
    {'<', "... ..# .#. #.. .#. ..#"},
    {'>', "... #.. .#. ..# .#. #.."},
    {'%', "##..# ##..# ...#. ..#.. .#... #..## #..##"},
    {'&', ".##.. #..#. #.#.. .#... #.#.# #..#. .##.#"},
    {'#', ".#.#. .#.#. ##### .#.#. ##### .#.#. .#.#."},
    {'[', "## #. #. #. #. #. ##"},
    {']', "## .# .# .# .# .# ##"},
    {'@', ".###. #...# #.### #.#.# #.### #.... .###."},
    {U'«', "..... ..... ..#.# .#.#. #.#.. .#.#. ..#.#"},
    {U'»', "..... ..... #.#.. .#.#. ..#.# .#.#. #.#.."},
    {U'„', "... ... ... ... ... ... #.# #.#"},
    {U'Œ', ".###### #..#... #..#... #..###. #..#... #..#... .######"},
    {U'×', "..... ..... #...# .#.#. ..#.. .#.#. #...#"},
    {U'·', ". . . #"},
    {U'¡', "# . # # # # #"},
    {U'¿', "..#.. ..... ..#.. .#... #.... #...# .###."},
    {U'Æ', ".###### #..#... #..#... ######. #..#... #..#... #..####"},
    {U'Ð', ".####. .#...# .#...# ###..# .#...# .#...# .####."},
    {U'Ø', ".###.# #...#. #..##. #.#.#. ##..#. #...#. ####.."},
    {U'Þ', "#.... ####. #...# #...# ####. #.... #...."},
};

/* Unicode's combining marks, each with its first row's distance below the top of a letter. */
static const struct {
    Glyph glyph;
    int top;
} accents[] = {
    {{0x300, "#.. .#."}, -3},     /* grave */
    {{0x301, "..# .#."}, -3},     /* acute */
    {{0x302, ".#. #.#"}, -3},     /* circumflex */
    {{0x303, ".##.# #.##."}, -3}, /* tilde */
    {{0x304, "###"}, -2},         /* macron */
    {{0x306, "#...# .###."}, -3}, /* breve */
    {{0x307, "#"}, -2},           /* dot */
    {{0x308, "#.#"}, -2},         /* diaeresis */
    {{0x30a, ".#. #.# .#."}, -3}, /* ring */
    {{0x30b, "..#.# .#.#."}, -3}, /* double acute */
    {{0x30c, "#.# .#."}, -3},     /* caron */
    {{0x327, ".#. ##."}, 7},      /* cedilla */
    {{0x328, "...#. ...##"}, 7},  /* ogonek */
};

static const Glyph *find_letter(gunichar character)
{
    for (size_t i = 0; i < G_N_ELEMENTS(letters); i++) {
        if (letters[i].character == character)
            return &letters[i];
    }
    return NULL;
}

static int glyph_width(const Glyph *glyph)
{
    return (int)strcspn(glyph->rows, " ");
}

/* The ASCII for a Latin letter, a space or a punctuation mark. NULL for anything else. */
static char *transcribe(const char *at)
{
    gunichar character = g_utf8_get_char(at);
    if (g_unichar_isspace(character))
        return g_strdup(" ");
    if (g_unichar_get_script(character) != G_UNICODE_SCRIPT_LATIN && !g_unichar_ispunct(character))
        return NULL;
    g_autofree char *alone = g_utf8_substring(at, 0, 1);
    g_autofree char *ascii = g_str_to_ascii(alone, "C");
    return strchr(ascii, '?') ? NULL : g_steal_pointer(&ascii);
}

/* The text in capitals, with accents apart from their letters, and with what the font lacks
 * written in ASCII: “Łódź” gives L, O, an acute, D, Z, an acute. */
static char *spell(const char *text)
{
    g_autofree char *capitals = g_utf8_strup(text, -1);
    g_autofree char *apart = g_utf8_normalize(capitals, -1, G_NORMALIZE_NFD);
    GString *spelling = g_string_new(NULL);
    for (const char *at = apart; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        g_autofree char *ascii = find_letter(character) ? NULL : transcribe(at);
        if (ascii)
            g_string_append(spelling, ascii);
        else
            g_string_append_unichar(spelling, character);
    }
    return g_string_free(spelling, false);
}

void slip_font_draw_dots(SlipPainter *painter, const char *rows, SlipPoint corner, int size,
                         SlipColor color)
{
    int row_length = (int)strcspn(rows, " ") + 1;
    for (int i = 0; rows[i]; i++) {
        int column = i % row_length;
        int row = i / row_length;
        if (rows[i] == '#') {
            SlipBox dot = {corner.x + column * size, corner.y + row * size, size, size};
            slip_painter_fill(painter, dot, color);
        }
    }
}

/* `letter` is the box of the letter that the accent belongs to. */
static void draw_accent(SlipPainter *painter, gunichar mark, SlipBox letter, int size,
                        SlipColor color)
{
    for (size_t i = 0; i < G_N_ELEMENTS(accents); i++) {
        const Glyph *glyph = &accents[i].glyph;
        if (glyph->character == mark) {
            SlipPoint corner = {letter.x + (letter.width - glyph_width(glyph) * size) / 2,
                                letter.y + accents[i].top * size};
            slip_font_draw_dots(painter, glyph->rows, corner, size, color);
        }
    }
}

/* Returns the width of a spelling in the font's pixels. With no painter, it only measures. */
static int run_through(SlipPainter *painter, const char *spelling, SlipPoint corner, int size,
                       SlipColor color)
{
    int pen = 0;
    SlipBox letter = {corner.x, corner.y, 0, 0};
    for (const char *at = spelling; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (g_unichar_ismark(character)) {
            if (painter)
                draw_accent(painter, character, letter, size, color);
            continue;
        }
        const Glyph *glyph = find_letter(character);
        if (!glyph)
            glyph = find_letter('?');
        letter.x = corner.x + pen * size;
        letter.width = glyph_width(glyph) * size;
        if (painter)
            slip_font_draw_dots(painter, glyph->rows, (SlipPoint){letter.x, letter.y}, size, color);
        pen += glyph_width(glyph) + LETTER_GAP;
    }
    return MAX(pen - LETTER_GAP, 0);
}

int slip_font_width(const char *text)
{
    g_autofree char *spelling = spell(text);
    return run_through(NULL, spelling, (SlipPoint){0}, 1, SLIP_NO_TINT);
}

bool slip_font_covers(const char *text)
{
    g_autofree char *spelling = spell(text);
    for (const char *at = spelling; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (!find_letter(character) && !g_unichar_ismark(character))
            return false;
    }
    return true;
}

void slip_font_draw_flat(SlipPainter *painter, const char *text, SlipPoint corner, int size,
                         SlipColor color)
{
    g_autofree char *spelling = spell(text);
    run_through(painter, spelling, corner, size, color);
}

void slip_font_draw(SlipPainter *painter, const char *text, SlipPoint corner, int size,
                    SlipColor color)
{
    int drop = (size + 1) / 2;
    SlipColor shadow = {true, 0x0c, 0x0e, 0x18, color.alpha};
    slip_font_draw_flat(painter, text, (SlipPoint){corner.x + drop, corner.y + drop}, size, shadow);
    slip_font_draw_flat(painter, text, corner, size, color);
}
