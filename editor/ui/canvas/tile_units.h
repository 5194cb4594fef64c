/* Between tiles, in which a design is given, and the pixels of its map. */
#pragma once

#include "map/map.h"

static inline SlipPoint slip_tiles_to_map(const SlipMap *map, SlipPoint tiles)
{
    return (SlipPoint){tiles.x * map->tile_width, tiles.y * map->tile_height};
}

static inline SlipPoint slip_map_to_tiles(const SlipMap *map, SlipPoint pixels)
{
    return (SlipPoint){pixels.x / map->tile_width, pixels.y / map->tile_height};
}

static inline SlipBox slip_tile_box_to_map(const SlipMap *map, SlipBox tiles)
{
    return (SlipBox){tiles.x * map->tile_width, tiles.y * map->tile_height,
                     tiles.width * map->tile_width, tiles.height * map->tile_height};
}
