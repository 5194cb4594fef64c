#include "portable/sprite.h"

#include "portable/minmax.h"

/* The pose to show in place of one that a type has no animation for. */
static const SlipPose FALLBACKS[SLIP_POSE_COUNT] = {
    [SLIP_POSE_FALL] = SLIP_POSE_JUMP,      [SLIP_POSE_WALK_UP] = SLIP_POSE_WALK,
    [SLIP_POSE_WALK_DOWN] = SLIP_POSE_WALK, [SLIP_POSE_DESTROY] = SLIP_POSE_HURT,
    [SLIP_POSE_CLIMB] = SLIP_POSE_WALK,     [SLIP_POSE_SWIM] = SLIP_POSE_WALK,
};

SlipPose slip_shown_pose(SlipPose pose, unsigned animated)
{
    while (pose != SLIP_POSE_IDLE && !(animated & 1U << pose))
        pose = FALLBACKS[pose];
    return animated & 1U << pose ? pose : SLIP_POSE_WALK;
}

size_t slip_animation_step(size_t frame_count, double rate, bool loops, double seconds)
{
    uint64_t step = (uint64_t)(seconds * rate);
    return loops ? step % frame_count : MIN(step, frame_count - 1);
}

bool slip_sheet_part(const SlipSpriteLayout *sprite, int sheet_width, int sheet_height, int frame,
                     SlipBox *part)
{
    int width = sprite->frame_width > 0 ? sprite->frame_width : sheet_width;
    int height = sprite->frame_height > 0 ? sprite->frame_height : sheet_height;
    if (width <= 0 || height <= 0)
        return false;
    int columns = sheet_width / width;
    if (frame >= columns * (sheet_height / height))
        return false;
    int row = frame / columns;
    *part = (SlipBox){frame % columns * width, row * height, width, height};
    return true;
}

SlipBox slip_sprite_place(const SlipSpriteLayout *sprite, SlipPoint size, double scale, bool left)
{
    double width = sprite->size.x > 0 ? sprite->size.x * scale : size.x;
    double height = sprite->size.y > 0 ? sprite->size.y * scale : size.y;
    double offset_x = left ? -sprite->offset.x : sprite->offset.x;
    return (SlipBox){offset_x * scale - width / 2, sprite->offset.y * scale - height / 2, width,
                     height};
}
