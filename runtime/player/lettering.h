/* Text on the player's screens: in the pixel font where that has the letters, and otherwise in the
 * desktop's, since a title can be in any script. Text is never taken for markup. */
#pragma once

#include "sdl/painter.h"

typedef enum {
    PLAYER_ALIGN_CENTER,
    PLAYER_ALIGN_LEFT,
    PLAYER_ALIGN_RIGHT,
} PlayerAlign;

typedef struct {
    int size; /* capitals are SLIP_FONT_HEIGHT times this high */
    SlipColor color;
    PlayerAlign align;
} PlayerPen;

/* In the painter's units. */
double player_text_width(const char *text, int size);

/* The largest size, up to `size`, at which the text is at most `width` wide, or else 1. */
int player_text_fit(const char *text, double width, int size);

/* The text as one line, with an ellipsis for what does not fit. */
char *player_text_cut(const char *text, double width, int size);

/* One line in the middle of the box's height. It shrinks to fit, and is then cut short. */
void player_text_draw(SlipPainter *painter, const char *text, SlipBox box, PlayerPen pen);

/* Sentences, wrapped and centred in the box. They keep their letter case, as paths need. */
void player_paragraph_draw(SlipPainter *painter, const char *text, SlipBox box, SlipColor color);
