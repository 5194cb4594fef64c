/* Keeps entity types from one design to the next: resolving them is most of a design's cost. */
#pragma once

#include "game/design.h"

/* The types as slip_project_load_types() gives them, held in `*entry` until that is released.
 * `cache` may be NULL. */
SlipEntityTypes *slip_type_cache_load(SlipTypeCache *cache, const SlipDesign *design,
                                      SlipTypeCacheEntry **entry);
void slip_type_cache_release(SlipTypeCacheEntry *entry);
