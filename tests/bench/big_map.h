/* The map that the benchmarks share: four CSV layers named background, ground, decor and
 * foreground, a layer of objects with three properties each, and 256 tiles of 16 pixels. */
#pragma once

#define SLIP_BIG_MAP_WIDTH 4096
#define SLIP_BIG_MAP_HEIGHT 256
#define SLIP_BIG_MAP_OBJECTS 10000

/* Writes `name` and its tiles.png into `folder`, and returns the map's path. The same arguments
 * always give the same bytes. */
char *slip_write_sample_map(const char *folder, const char *name, int width, int height,
                            int object_count);

/* The same for big.tmx, with `times` the usual width and objects. */
char *slip_write_big_map(const char *folder, int times);
