/* libslipway: plays the levels that the Slipway editor makes.
 *
 *     SlipGame *game = slip_game_open("harbour.slippack", &error);
 *     SlipLevel *level = slip_game_load_level(game, 0, &error);
 *     SlipWorld *world = slip_world_new(level, NULL);
 *     while (slip_world_outcome(world) == SLIP_OUTCOME_PLAYING)
 *         slip_world_step(world, read_input());
 *
 * Read the headers below in order. To draw, sound and steer a world with SDL2, also include
 * <slipway/sdl.h>. Every function that frees or unreferences accepts NULL. */
#pragma once

#include <slipway/error.h>

#include <slipway/game.h>

#include <slipway/level.h>

#include <slipway/world.h>

#include <slipway/entity.h>

#include <slipway/command.h>

#include <slipway/extend.h>

#include <slipway/draw.h>

#include <slipway/arrival.h>
#include <slipway/replay.h>
#include <slipway/states.h>
#include <slipway/variables.h>
