#include "sdl/sprites.h"

#include "sim/level/sprite_layout.h"

const SlipImage *slip_sprite_sheet(SlipPictures *pictures, const SlipEntityType *type)
{
    return *type->sprite.image ? slip_pictures_describe(pictures, type->sprite.image) : NULL;
}

static int frame_at(const SlipEntityType *type, SlipPose pose, double seconds)
{
    const SlipAnimation *animation =
        &type->animations[slip_shown_pose(pose, slip_type_animated_poses(type))];
    if (animation->frame_count == 0)
        return 0;
    return animation->frames[slip_animation_step(animation->frame_count, animation->rate,
                                                 animation->loop, seconds)];
}

SlipPiece slip_sprite_frame(SlipPictures *pictures, const SlipEntityType *type, SlipPose pose,
                            double seconds)
{
    SlipPiece piece = {.tint = SLIP_NO_TINT};
    const SlipImage *sheet = slip_sprite_sheet(pictures, type);
    SlipSpriteLayout layout = slip_type_sprite_layout(type);
    SlipBox part;
    if (sheet && slip_sheet_part(&layout, sheet->width, sheet->height,
                                 frame_at(type, pose, seconds), &part)) {
        piece.image = sheet;
        piece.part = (SlipRect){(int)part.x, (int)part.y, (int)part.width, (int)part.height};
    }
    return piece;
}

SlipBox slip_sprite_box(const SlipEntityType *type, SlipPoint size, double scale, bool left)
{
    SlipSpriteLayout layout = slip_type_sprite_layout(type);
    return slip_sprite_place(&layout, size, scale, left);
}
