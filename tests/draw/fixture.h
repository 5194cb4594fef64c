/* What the drawing tests share: a sheet whose every pixel says where it came from, and small maps
 * that use it. */
#pragma once

#include "sdl/pictures.h"
#include "sdl/pixels.h"
#include "sim/sim.h"
#include "support/support.h"
#include "tiled/tiled.h"

/* sheet.png holds 4 × 4 tiles of 16 pixels. */
#define SHEET_TILESET(inside)                                                                      \
    "<tileset firstgid='1' name='sheet' tilewidth='16' tileheight='16' tilecount='16' "            \
    "columns='4'><image source='sheet.png' width='64' height='64'/>" inside "</tileset>"

#define TILE_LAYER(attributes, cells)                                                              \
    "<layer " attributes "><data encoding='csv'>" cells "</data></layer>"

/* A layer's cells, all empty but for some gids in a row from (x, y). */
#define RUN(x, y, gids) "<run " #x " " #y " " gids ">"

#define SOLID_LAYER(cells)                                                                         \
    "<layer><properties><property name='Collision' value='solid'/></properties>"                   \
    "<data encoding='csv'>" cells "</data></layer>"

/* The first tile shows the second for 0.1 s, and then the third for 0.3 s. */
#define ANIMATED_TILE                                                                              \
    "<tile id='0'><animation><frame tileid='1' duration='100'/>"                                   \
    "<frame tileid='2' duration='300'/></animation></tile>"

guint32 sheet_pixel(int x, int y);
void save_png(const char *folder, const char *name, SlipPixels pixels);

typedef struct {
    SlipScratch *folder;
    char *path; /* of the map */
    SlipFiles *files;
    SlipPictures *pictures;
    SlipMap *map;
} Fixture;

/* A folder with sheet.png, and a map of 16-pixel cells with these attributes and this content. */
Fixture *fixture_new(const char *attributes, const char *content);
void fixture_free(Fixture *fixture);

/* The first level at `path`, as it starts. `options` may be NULL. */
SlipWorld *open_world(const char *path, const SlipWorldOptions *options);

guint32 pixel_at(SlipPixels pixels, int x, int y);

/* How many pixels differ by more than `tolerance` in a channel of `mask`. */
int count_differences(SlipPixels a, SlipPixels b, guint32 mask, int tolerance);

/* Pixels that g_auto frees. */
typedef SlipPixels OwnedPixels;
OwnedPixels copy_pixels(SlipPixels pixels);
void owned_pixels_clear(OwnedPixels *pixels);

/* Premultiplied, so that the colour of a clear pixel does not count. */
OwnedPixels load_png(const char *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Fixture, fixture_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipRenderer, slip_renderer_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OwnedPixels, owned_pixels_clear)
