/* What is drawn over a level: the player's state and banners. It scales with the frame. */
#pragma once

#include "sdl/pictures.h"

#include <slipway/sdl.h>

/* Decodes the icons, so that no frame has to. */
void slip_hud_load(SlipPictures *pictures);

/* Health, lives, missiles, the carried item, time, waves and score. Nothing, in a run with no
 * player. */
void slip_hud_paint_status(const SlipWorld *world, SlipPictures *pictures, SlipPixels frame);

/* `hint` may be NULL. The outcome's banner fades in once the level is won or lost. */
void slip_hud_paint_banner(const char *title, const char *hint, SlipPixels frame);
void slip_hud_paint_outcome(const SlipWorld *world, const char *hint, SlipPixels frame);
