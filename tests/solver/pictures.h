/* Levels for the solver that are drawn as text, each around one idea that a designer might have. */
#pragma once

#include "sim/scene.h"

#define MOST_LEGEND_ENTRIES 10

typedef struct {
    const char *name;

    /* Rows, each ended by a line break.
     *     #  solid    =  one-way    ^  hazard     |  ladder    ~  water    _  ice    < >  belts
     *     %  is shot  ?  is bumped  :  crumbles   @  the start  !  a Goal   $  a crate
     * The legend explains the rest. A capital is one object over all its cells, a small letter a
     * box in each of them, and a digit a point in each. */
    const char *rows;

    /* A glyph, a space, and a thing as add_thing() takes it. */
    const char *legend[MOST_LEGEND_ENTRIES];

    /* As Draft has them, but with no comma at the end. */
    const char *types, *player, *abilities;

    Scene scene; /* its settings, its files, and more objects, whose ids count from 1 */
} Picture;

/* All can be won. Each list ends with a NULL name. */
extern const Picture PLATFORM_PICTURES[], FIGHT_PICTURES[], OVERHEAD_PICTURES[];

SlipLevel *make_picture_level(const Picture *picture);
