/* The chosen layout on its real hull, where riders are picked, dragged and flipped.
 *
 * A drag changes the document once, when it ends, and is dropped if a file changes first. Places on
 * the boat are in tiles from its bottom-left corner. */
#pragma once

#include "ui/boats/choice.h"

#define SLIP_TYPE_DECK_VIEW (slip_deck_view_get_type())
G_DECLARE_FINAL_TYPE(SlipDeckView, slip_deck_view, SLIP, DECK_VIEW, GtkDrawingArea)

/* Call it once, before the view is shown. It borrows the choice. */
void slip_deck_view_follow(SlipDeckView *self, SlipLayoutChoice *choice);

SlipPoint slip_deck_view_to_widget(SlipDeckView *self, SlipPoint on_boat);

/* Shows a new rider under the pointer, while that is over the view. `freely` leaves it off the grid
 * and the deck. Dropping adds it, if it is shown. */
void slip_deck_view_offer(SlipDeckView *self, const char *type, SlipPoint in_widget, bool freely);
void slip_deck_view_drop(SlipDeckView *self);
