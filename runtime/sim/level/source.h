/* What a level that was compiled from files keeps as its `source`. */
#pragma once

#include "game/design.h"

#include <slipway/level.h>

typedef struct {
    SlipDesign *design;
    GPtrArray *warnings;
    GPtrArray *embedded; /* for each asset: the design's GBytes, if the map holds it, or NULL */
    GPtrArray *sounds;   /* for each of the level's: its path, or NULL */
} SlipLevelSource;

const SlipLevelSource *slip_level_source(const SlipLevel *level);
