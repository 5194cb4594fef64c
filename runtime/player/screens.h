/* Paints the player's top page, and says where its parts lie, in the units of widgets.h. */
#pragma once

#include "player/menus.h"
#include "player/widgets.h"

/* Pixels of the overlay to a unit, for the sake of thumbnails and the desktop's font. */
#define PLAYER_OVERLAY_ZOOM 2

#define PLAYER_CARD_COLUMNS 3
#define PLAYER_CARDS_SHOWN 6

/* How long a level's name shows as it starts. */
#define PLAYER_INTRO_TICKS 150
#define PLAYER_INTRO_FADE_TICKS 30

/* Replaces the overlay's pixels with ones that are not premultiplied. Returns false, and leaves
 * them, when there is nothing to show. */
bool player_paint_overlay(Player *player, SlipPixels overlay);

/* The top page's name, or NULL during play and on the title screen. */
const char *player_page_heading(const Player *player);

SlipBox player_item_box(const Player *player, const PlayerMenu *menu, int index);
SlipBox player_meter_box(SlipBox item);

/* The level select shows the page of cards that holds the chosen one. */
size_t player_first_card(const Player *player);
SlipBox player_card_grid(void);
SlipBox player_card_box(const Player *player, size_t level);
