/* The strip under the canvas for Find a Route: its progress, then what it found and what can be
 * done with that. It is hidden until a search begins. */
#pragma once

#include "core/play/route_finder.h"
#include "ui/canvas/canvas.h"
#include "ui/play/session.h"

#define SLIP_TYPE_ROUTE_BAR (slip_route_bar_get_type())
G_DECLARE_FINAL_TYPE(SlipRouteBar, slip_route_bar, SLIP, ROUTE_BAR, AdwBin)

/* Borrows all three until it is disposed. */
SlipRouteBar *slip_route_bar_new(SlipPlaySession *session, SlipDocument *document,
                                 SlipCanvas *canvas);

/* Searches the level as it is now, unsaved work included. */
void slip_route_bar_search(SlipRouteBar *self);

/* Borrowed. Its solution has the pools' peaks. */
SlipRouteFinder *slip_route_bar_finder(SlipRouteBar *self);
