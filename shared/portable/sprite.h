/* How an entity's sprite is cut from its sheet and laid over its box. The editor's previews and the
 * simulation's core share this. */
#pragma once

#include <slipway/types.h>

typedef struct {
    int frame_width, frame_height; /* pixels; 0 is the whole sheet */
    SlipPoint size;                /* as drawn, in tiles; 0 is that of the entity's box */
    SlipPoint offset;              /* from the centre of the box */
} SlipSpriteLayout;

/* The pose to show for `pose`, of a type that has an animation for each bit of `animated`. It may
 * be one with none. */
SlipPose slip_shown_pose(SlipPose pose, unsigned animated);

/* Which of an animation's frames shows. It has at least one. */
size_t slip_animation_step(size_t frame_count, double rate, bool loops, double seconds);

/* The pixels of a frame, which counts row by row. False when the sheet has no such frame. */
bool slip_sheet_part(const SlipSpriteLayout *sprite, int sheet_width, int sheet_height, int frame,
                     SlipBox *part);

/* Where the sprite lies, in tiles from the centre of an entity whose box has this size. */
SlipBox slip_sprite_place(const SlipSpriteLayout *sprite, SlipPoint size, double scale, bool left);
