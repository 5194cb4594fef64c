/* What is drawn where, and what is heard, for a game that has its own graphics and sound.
 *
 * The library decodes nothing here. A level names its image and sound files as *assets*, and
 * slip_world_draw() lists the parts of them to draw. Units are the map's pixels. */
#pragma once

#include <slipway/world.h>

SLIP_BEGIN_DECLS

typedef struct SlipRgba {
    uint8_t red, green, blue, alpha;
} SlipRgba;

/* An image or sound file. It is borrowed from the level. */
typedef struct SlipAsset {
    /* For slip_level_read_file(). In a baked level, only the file's name. Empty for an image that
     * is held inside the map. */
    const char *path;

    /* The file itself, in a baked level and for an image that is held inside the map. Otherwise
     * NULL. */
    const void *bytes;
    size_t size;

    bool is_image;
    SlipRgba color_key; /* pixels of this colour are clear, unless its alpha is 0 */
} SlipAsset;

SLIP_API int slip_level_asset_count(const SlipLevel *level);
SLIP_API const SlipAsset *slip_level_asset(const SlipLevel *level, int asset);

/* Each is an asset, or SLIP_NONE. */
SLIP_API int slip_level_sound(const SlipLevel *level, int type, SlipEventKind kind);
SLIP_API int slip_level_music(const SlipLevel *level);

typedef struct SlipSound {
    int asset;
    double side; /* from -1 at the left of the view to 1 at the right */
} SlipSound;

/* The sounds that the latest tick starts: those of `sound` actions, and of its events within
 * earshot, each only once. It writes up to `room` of them, and returns how many. */
SLIP_API size_t slip_world_sounds(const SlipWorld *world, SlipSound *sounds, size_t room);

/* From 0 to 1. The music makes way for the fanfare once the level is won or lost. */
SLIP_API double slip_world_music_volume(const SlipWorld *world);

/* The pixels in a tile, and the colour behind all the layers, which is clear if the map has none.
 */
SLIP_API SlipPoint slip_level_tile_size(const SlipLevel *level);
SLIP_API SlipRgba slip_level_background(const SlipLevel *level);

/* As in Tiled's global tile ids. The diagonal flip applies first. */
#define SLIP_FLIP_X 0x80000000U
#define SLIP_FLIP_Y 0x40000000U
#define SLIP_FLIP_DIAGONAL 0x20000000U

/* A part of an image in a box, or a box of plain colour. */
typedef struct SlipDrawItem {
    bool is_fill;    /* only `box` and `tint` count */
    int asset;       /* SLIP_NONE for art that is missing: draw a placeholder */
    SlipBox part;    /* of the image; with no size, all of it */
    uint32_t flips;  /* how the part lies in the box */
    SlipBox box;     /* before rotation */
    double rotation; /* degrees clockwise about `pivot` */
    SlipPoint pivot;
    SlipRgba tint;     /* multiplies every channel, so its alpha is the opacity */
    uint8_t flash;     /* how far colours are then raised toward white */
    const char *blend; /* the layer's blend mode as Tiled names it, or NULL */
    uint32_t layer_id; /* of the tile layer that a tile is from, also a chunk's; otherwise 0 */
} SlipDrawItem;

typedef enum SlipDrawStyle {
    SLIP_DRAW_STYLE_PLAY,     /* as the player sees it, with parallax */
    SLIP_DRAW_STYLE_OVERVIEW, /* with none, and with ghosts of the boats outside the battlefield */
    SLIP_DRAW_STYLE_MOTION,   /* only the overview's chunks, boats, ghosts and entities */
} SlipDrawStyle;

/* The size of a sprite sheet, which says where its frames are. False if it cannot be read. */
typedef bool (*SlipMeasure)(int asset, int *width, int *height, void *data);

typedef struct SlipDrawRequest {
    SlipDrawStyle style;

    /* What the screen shows, starting on one of its pixels, and its pixels for each of the map's.
     * Entities are put on whole pixels of the screen, so that they do not shiver. */
    SlipBox area;
    double zoom;

    SlipMeasure measure;
    void (*draw)(const SlipDrawItem *item, void *data);
    void *data;
} SlipDrawRequest;

/* Calls `draw` with all that may show in the area, from back to front. The letters of text
 * objects come as fills. The list depends on the world's state alone. */
SLIP_API void slip_world_draw(const SlipWorld *world, const SlipDrawRequest *request);

/* Texts are one line of UTF-8, in a pixel font of capitals. It has the Latin, Greek and Cyrillic
 * alphabets, and their accents as combining marks. */
typedef struct SlipHudRequest {
    int width, height; /* of the screen */

    const char *title; /* a banner in place of the outcome's, or NULL */
    const char *hint;  /* a second line on either banner, or NULL */
    bool title_only;   /* leaves out all but the title's banner */

    /* Translations of “Wave”, “Level complete” and “Game over”, or NULL. */
    const char *wave, *won, *lost;

    SlipMeasure measure;
    void (*draw)(const SlipDrawItem *item, void *data);
    void *data;
} SlipHudRequest;

/* Calls `draw` with what goes over the level, in the screen's pixels: health, lives, missiles, the
 * carried item, time, waves, score, what a sign or an action says, and a banner. Letters come as
 * fills. */
SLIP_API void slip_world_draw_hud(const SlipWorld *world, const SlipHudRequest *request);

SLIP_END_DECLS
