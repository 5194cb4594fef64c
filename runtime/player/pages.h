/* What sets each of the player's screens apart: its heading, and what it says above its menu. */
#pragma once

#include "player/player.h"
#include "player/widgets.h"

typedef struct {
    const char *heading; /* N_(), or NULL */
    bool is_sad;
    int width; /* of its panel */
    int body_height;
    void (*paint_body)(SlipPainter *painter, const Player *player, SlipBox box);
} PlayerPageLook;

/* Both are of the top page. */
const PlayerPageLook *player_page_look(const Player *player);
int player_page_body_height(const Player *player);

/* As "1:07.25". */
char *player_spell_time(int ticks);
