/* Scenes with surfaces. */
#pragma once

#include "scene.h"

#include <math.h>

#define PROPERTY(name, value) "<property name='" #name "' value='" value "'/>"
#define PROPERTIES(properties) "<properties>" properties "</properties>"

/* For `tilesets`: tiles with these properties. The gid of each is 100 more than its id. */
#define TILE_WITH(id, properties) "<tile id='" #id "'>" PROPERTIES(properties) "</tile>"
#define TILESET_OF(tiles)                                                                          \
    "<tileset firstgid='100' name='surfaces' tilewidth='16' tileheight='16' tilecount='6' "        \
    "columns='6'><image source='" SLIP_BUILTIN_FOLDER                                              \
    "/sprites/coin.png' width='96' height='16'/>" tiles "</tileset>"
#define TILE_100(properties) .tilesets = TILESET_OF(TILE_WITH(0, properties))

static inline SlipCollision collision_in(const SlipWorld *world, int x, int y)
{
    return slip_world_collision_at(world, (SlipPoint){x + 0.5, y + 0.5});
}

/* The least y that the feet of the first entity of a type have in the next `ticks`. */
static inline double highest_feet(SlipWorld *world, const char *type, int ticks, SlipInput input)
{
    double highest = INFINITY;
    for (int i = 0; i < ticks; i++) {
        slip_world_step(world, input);
        highest = fmin(highest, feet_of(nth_of(world, type, 0)));
    }
    return highest;
}

static inline bool measure_nothing(int asset, int *width, int *height, void *data)
{
    return false;
}

/* The map's first 40 by 30 tiles. */
static inline void draw_for_test(const SlipWorld *world, void (*draw)(const SlipDrawItem *, void *),
                                 void *data)
{
    SlipDrawRequest request = {.area = {0, 0, 640, 480},
                               .zoom = 1,
                               .measure = measure_nothing,
                               .draw = draw,
                               .data = data};
    slip_world_draw(world, &request);
}
