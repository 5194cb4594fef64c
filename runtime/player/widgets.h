/* The parts that the player's screens are made of, in the palette of the built-in art. Units are
 * the pixels of a PLAYER_WIDTH × PLAYER_HEIGHT screen. */
#pragma once

#include "player/catalog.h"
#include "player/lettering.h"

#define PLAYER_WIDTH 640
#define PLAYER_HEIGHT 360

#define PLAYER_INK ((SlipColor){true, 31, 27, 51, 255})
#define PLAYER_SLATE ((SlipColor){true, 74, 63, 99, 255})
#define PLAYER_GREY ((SlipColor){true, 191, 159, 155, 255})
#define PLAYER_WHITE ((SlipColor){true, 255, 246, 224, 255})
#define PLAYER_GOLD ((SlipColor){true, 255, 211, 92, 255})
#define PLAYER_ORANGE ((SlipColor){true, 255, 154, 77, 255})
#define PLAYER_CORAL ((SlipColor){true, 238, 99, 73, 255})
#define PLAYER_MINT ((SlipColor){true, 127, 212, 193, 255})

/* A band across the screen. */
SlipBox player_row(double top, double height);

void player_draw_panel(SlipPainter *painter, SlipBox box);

/* Large outlined letters, whose lower half is `shade`. */
void player_draw_heading(SlipPainter *painter, const char *text, SlipBox box, PlayerPen pen,
                         SlipColor shade);

/* The ground of a menu's chosen item. */
void player_draw_highlight(SlipPainter *painter, SlipBox box);

/* `count` bars that rise from left to right, of which `lit` are lit. */
void player_draw_meter(SlipPainter *painter, SlipBox box, int lit, int count, SlipColor color);

/* A triangle that points left with a `direction` of -1, and right with 1. */
void player_draw_arrow(SlipPainter *painter, SlipPoint center, int direction, SlipColor color);

typedef struct {
    const PlayerCard *card;
    size_t number; /* counts from 1 */
    bool is_chosen, is_open, is_won;
    const char *best_time; /* or NULL */
} PlayerCardLook;

#define PLAYER_CARD_WIDTH 166
#define PLAYER_CARD_HEIGHT 124

void player_draw_card(SlipPainter *painter, SlipPoint corner, const PlayerCardLook *look);
