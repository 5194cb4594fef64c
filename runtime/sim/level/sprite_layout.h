/* An entity type's sprite in the terms of portable/sprite.h. */
#pragma once

#include "game/entity_types.h"
#include "portable/sprite.h"

static inline SlipSpriteLayout slip_type_sprite_layout(const SlipEntityType *type)
{
    const SlipSprite *sprite = &type->sprite;
    return (SlipSpriteLayout){sprite->frame_width,
                              sprite->frame_height,
                              {sprite->width, sprite->height},
                              {sprite->offset_x, sprite->offset_y}};
}

/* A bit for each pose that has an animation. */
static inline unsigned slip_type_animated_poses(const SlipEntityType *type)
{
    unsigned poses = 0;
    for (int pose = 0; pose < SLIP_POSE_COUNT; pose++)
        poses |= (unsigned)(type->animations[pose].frame_count > 0) << pose;
    return poses;
}
