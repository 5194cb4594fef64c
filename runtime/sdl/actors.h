/* The entities of one frame: which are in view, on which pixel each stands, and how it looks. */
#pragma once

#include "game/design.h"
#include "sdl/painter.h"
#include "sdl/sprites.h"

#include <slipway/entity.h>

typedef struct {
    SlipEntity entity;
    SlipBox box; /* its collider in the map's pixels, moved to start on a pixel of the target */
} SlipActor;

/* Fills `actors` with the entities that may show in `area`, from back to front. `camera` is where
 * the area would start if it did not have to start on a whole pixel. */
void slip_actors_gather(GArray *actors, const SlipWorld *world, SlipBox area, SlipPoint camera,
                        double zoom);

/* The same with no camera, and with the ghosts of the boats outside the battlefield. */
void slip_actors_gather_with_ghosts(GArray *actors, const SlipWorld *world, SlipBox area,
                                    double zoom);

/* Draws all but chunks and boats, which are made of tiles and belong among the layers. */
void slip_actors_paint(const GArray *actors, const SlipDesign *design, SlipPainter *painter);
