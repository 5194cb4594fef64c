/* Entity types as the canvas shows them: at rest, and kept ready at the current zoom. */
#pragma once

#include "game/entity_types.h"
#include "ui/canvas/frame.h"

typedef struct SlipSprites SlipSprites;

SlipSprites *slip_sprites_new(SlipPictures *pictures);
void slip_sprites_free(SlipSprites *sprites);

/* For when the types or their pictures changed. */
void slip_sprites_forget(SlipSprites *sprites);

/* Where an entity whose centre is at `center` is drawn. Both are in map pixels. */
SlipBox slip_sprite_in_map(const SlipMap *map, const SlipEntityType *type, SlipPoint center,
                           bool left);

void slip_sprites_paint(SlipSprites *sprites, const SlipCanvasFrame *frame,
                        const SlipEntityType *type, bool left, SlipBox box, double opacity);
