/* A project whose two levels, one.tmx and two.tmx, are won by walking to the right. */
#pragma once

#include "command.h"
#include "sim/sim.h"

/* The project is the folder "game" in it. Neither level has a proof. */
SlipScratch *walk_project(void);

SlipLevel *walk_level(const SlipScratch *scratch, size_t index);

/* Holds `input` until the level is won, or for three seconds. `options` may be NULL. */
SlipReplay *walk_record(SlipLevel *level, const SlipWorldOptions *options, SlipInput input);

void walk_prove(const SlipScratch *scratch, size_t index, bool found_by_search);

/* Moves the goal of one.tmx to where its proof does not reach. */
void walk_break_first(const SlipScratch *scratch);
