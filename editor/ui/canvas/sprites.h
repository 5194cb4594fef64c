/* Entity types as the canvas shows them: at rest. */
#pragma once

#include "game/entity_types.h"
#include "ui/canvas/frame.h"

/* Where their pictures come from. */
typedef SlipPictures SlipSprites;

/* Where an entity whose centre is at `center` is drawn. Both are in map pixels. */
SlipBox slip_sprite_in_map(const SlipMap *map, const SlipEntityType *type, SlipPoint center,
                           bool left);

void slip_sprites_paint(SlipSprites *sprites, const SlipCanvasFrame *frame,
                        const SlipEntityType *type, bool left, SlipBox box, double opacity);
