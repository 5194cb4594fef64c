/* A strip of the entity types that can ride. One is dragged onto the deck, or clicked to put it
 * where there is room. */
#pragma once

#include "ui/boats/deck_view.h"

GtkWidget *slip_rider_palette_new(void);

/* Lists the level's enemies, hazards and pickups. It borrows the deck. */
void slip_rider_palette_show(GtkWidget *palette, SlipDeckView *deck, SlipContext *context);
