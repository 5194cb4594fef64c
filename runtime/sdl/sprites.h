/* How an entity type looks: which frame of its sheet, how large, and where. */
#pragma once

#include "game/entity_types.h"
#include "scene/piece.h"
#include "sdl/pictures.h"

/* The type's sheet of frames, borrowed from `pictures`. NULL when it has none that can be read. */
const SlipImage *slip_sprite_sheet(SlipPictures *pictures, const SlipEntityType *type);

/* The frame for `seconds` into a pose, or the nearest pose that the type has. The piece has no box
 * yet. */
SlipPiece slip_sprite_frame(SlipPictures *pictures, const SlipEntityType *type, SlipPose pose,
                            double seconds);

/* Where the sprite lies, in tiles from the centre of an entity whose box has this size. */
SlipBox slip_sprite_box(const SlipEntityType *type, SlipPoint size, double scale, bool left);
