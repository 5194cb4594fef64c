/* A strip of the entity types that can ride. One is dragged onto the deck, or clicked to put it
 * where there is room. */
#pragma once

#include "ui/boats/deck_view.h"

/* Fills `palette` with buttons for the level's enemies, hazards and pickups. They borrow the deck.
 */
void slip_rider_palette_show(GtkBox *palette, SlipDeckView *deck, SlipContext *context);
