/* A level in play: its map with the chunks cut out, and a world's entities among the layers.
 *
 * A stage borrows its level and pictures, and remembers nothing of any world. */
#pragma once

#include "sdl/painter.h"

#include <slipway/level.h>

typedef struct SlipStage SlipStage;

/* Decodes every picture that the level can show. */
SlipStage *slip_stage_new(const SlipLevel *level, SlipPictures *pictures);
void slip_stage_free(SlipStage *stage);

/* Draws over the painter's target. `camera` is the exact top-left of the view in the map's pixels,
 * which parallax follows. With NULL every layer stays in place. */
void slip_stage_paint(SlipStage *stage, const SlipWorld *world, const SlipPoint *camera,
                      SlipPainter *painter);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipStage, slip_stage_free)
