/* What the simulation would make of a rider at some place on a hull, without running it.
 *
 * Places are a rider's centre, in tiles from the boat's bottom-left corner. The design may have
 * errors, and a rider's type may be unknown. */
#pragma once

#include "game/design.h"

/* Around its place. One of an unknown type counts as a tile square. */
SlipBox slip_rider_box(const SlipEntitySetup *rider, SlipPoint place);

/* The radius of the circle that it flies around its place, or 0, and where it is at first. */
double slip_rider_orbit(const SlipEntitySetup *rider);
SlipPoint slip_rider_start(const SlipEntitySetup *rider, SlipPoint place);

/* Whether its place is the hub of a circle, and whether it falls until something bears it. */
bool slip_rider_roams(const SlipEntitySetup *rider);
bool slip_rider_walks(const SlipEntitySetup *rider);

typedef enum {
    SLIP_RIDER_SOUND,
    SLIP_RIDER_INSIDE,
    SLIP_RIDER_OFF_DECK,
} SlipRiderFault;

/* The part of a hull that lies within this many tiles of a place, which is all of most hulls. */
#define SLIP_DECK_REACH 128

typedef struct SlipDeck SlipDeck;

SlipDeck *slip_deck_new(const SlipDesign *design, const SlipPlaced *hull, SlipPoint place);
void slip_deck_free(SlipDeck *deck);

SlipRiderFault slip_deck_fault(const SlipDeck *deck, const SlipEntitySetup *rider, SlipPoint place);

/* The y nearest to that of `place` at which the rider stands there with room, or INFINITY. */
double slip_deck_standing_height(const SlipDeck *deck, const SlipEntitySetup *rider,
                                 SlipPoint place);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipDeck, slip_deck_free)
