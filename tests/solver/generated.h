/* Levels that are made up from a seed, out of parts that are known to be passable. */
#pragma once

#include "sim/scene.h"

typedef struct {
    const char *name;
    SlipLevel *(*make)(guint32 seed);
} Generator;

/* The list ends with a NULL name. */
extern const Generator GENERATORS[];
