#include "sdl/sprites.h"

/* The pose to show in place of one that a type has no animation for. */
static const SlipPose understudies[SLIP_POSE_COUNT] = {
    [SLIP_POSE_FALL] = SLIP_POSE_JUMP,
    [SLIP_POSE_DESTROY] = SLIP_POSE_HURT,
};

const SlipImage *slip_sprite_sheet(SlipPictures *pictures, const SlipEntityType *type)
{
    return *type->sprite.image ? slip_pictures_describe(pictures, type->sprite.image) : NULL;
}

static int frame_at(const SlipEntityType *type, SlipPose pose, double seconds)
{
    while (pose != SLIP_POSE_IDLE && type->animations[pose].frame_count == 0)
        pose = understudies[pose];
    if (type->animations[pose].frame_count == 0)
        pose = SLIP_POSE_WALK;

    const SlipAnimation *animation = &type->animations[pose];
    if (animation->frame_count == 0)
        return 0;
    size_t step = (size_t)(seconds * animation->rate);
    return animation->frames[animation->loop ? step % animation->frame_count
                                             : MIN(step, animation->frame_count - 1)];
}

SlipPiece slip_sprite_frame(SlipPictures *pictures, const SlipEntityType *type, SlipPose pose,
                            double seconds)
{
    SlipPiece piece = {.tint = SLIP_NO_TINT};
    const SlipImage *sheet = slip_sprite_sheet(pictures, type);
    if (!sheet)
        return piece;

    int width = type->sprite.frame_width > 0 ? type->sprite.frame_width : sheet->width;
    int height = type->sprite.frame_height > 0 ? type->sprite.frame_height : sheet->height;
    int columns = sheet->width / width;
    int frame = frame_at(type, pose, seconds);
    if (frame < columns * (sheet->height / height)) {
        piece.image = sheet;
        piece.part = (SlipRect){frame % columns * width, frame / columns * height, width, height};
    }
    return piece;
}

SlipBox slip_sprite_box(const SlipEntityType *type, SlipPoint size, double scale, bool left)
{
    const SlipSprite *sprite = &type->sprite;
    double width = sprite->width > 0 ? sprite->width * scale : size.x;
    double height = sprite->height > 0 ? sprite->height * scale : size.y;
    double offset_x = left ? -sprite->offset_x : sprite->offset_x;
    return (SlipBox){offset_x * scale - width / 2, sprite->offset_y * scale - height / 2, width,
                     height};
}
