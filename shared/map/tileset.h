/* A tileset: tiles cut from one image, or a collection with an image each. Units are pixels.
 *
 * Tilesets and templates are reference counted, because several holders may use one file. */
#pragma once

#include "map/layer.h"
#include "map/origin.h"

#define SLIP_WANG_SPOTS 8 /* clockwise from the top edge: edges are even, corners odd */

typedef struct {
    guint32 tile_id;
    int duration; /* milliseconds */
} SlipFrame;

/* What a tileset says about one tile. Most tiles of an image have no entry. */
typedef struct {
    guint32 id;
    char *class_name; /* never NULL */
    double probability;
    SlipProperties *properties;
    SlipImage image;   /* in a collection */
    SlipRect part;     /* of that image; with no size, all of it */
    SlipLayer *shapes; /* an object layer of collision shapes, or NULL */
    GArray *frames;    /* SlipFrame, or NULL */
    int line;
    SlipExtras *extras;
} SlipTile;

typedef enum {
    SLIP_WANG_CORNER,
    SLIP_WANG_EDGE,
    SLIP_WANG_MIXED,
} SlipWangKind;

typedef struct {
    char *name;
    char *class_name;
    SlipColor color;
    int tile_id; /* its icon, or -1 */
    double probability;
    SlipProperties *properties;
    SlipExtras *extras;
} SlipWangColor;

typedef struct {
    guint32 tile_id;
    guint8 colors[SLIP_WANG_SPOTS]; /* counted from 1; 0 is unset */
} SlipWangTile;

typedef struct {
    char *name;
    char *class_name;
    SlipWangKind kind;
    int tile_id;       /* its icon, or -1 */
    GPtrArray *colors; /* SlipWangColor, owned */
    GArray *tiles;     /* SlipWangTile */
    SlipProperties *properties;
    SlipExtras *extras;
} SlipWangSet;

/* The point of a tile object that its x and y place. Unspecified means bottom-left. */
typedef enum {
    SLIP_ALIGN_UNSPECIFIED,
    SLIP_ALIGN_TOP_LEFT,
    SLIP_ALIGN_TOP,
    SLIP_ALIGN_TOP_RIGHT,
    SLIP_ALIGN_LEFT,
    SLIP_ALIGN_CENTER,
    SLIP_ALIGN_RIGHT,
    SLIP_ALIGN_BOTTOM_LEFT,
    SLIP_ALIGN_BOTTOM,
    SLIP_ALIGN_BOTTOM_RIGHT,
} SlipAlignment;

typedef enum {
    SLIP_RENDER_SIZE_TILE,
    SLIP_RENDER_SIZE_GRID,
} SlipRenderSize;

typedef enum {
    SLIP_FILL_STRETCH,
    SLIP_FILL_PRESERVE_ASPECT,
} SlipFillMode;

/* The grid that Tiled lays over a tile when its shapes and terrain are edited. */
typedef struct {
    enum {
        SLIP_GRID_ORTHOGONAL,
        SLIP_GRID_ISOMETRIC,
    } orientation;
    int width, height;
} SlipTilesetGrid;

/* How a terrain brush may turn the tiles to get more of them. */
typedef struct {
    bool flip_x, flip_y, rotate, prefer_untransformed;
} SlipTransformations;

typedef struct {
    char *path; /* of its own file; NULL when a map embeds it */
    SlipFormat format;
    SlipOrigin origin;
    char *name;       /* never NULL */
    char *class_name; /* never NULL */
    int tile_width, tile_height, spacing, margin;
    int tile_count, columns;
    SlipPoint tile_offset;
    SlipAlignment object_alignment;
    SlipRenderSize render_size;
    SlipFillMode fill_mode;
    SlipColor background;
    SlipTilesetGrid grid;
    SlipTransformations transformations;
    SlipImage image;         /* unset for a collection */
    GPtrArray *tiles;        /* SlipTile, owned, in display order */
    GHashTable *tiles_by_id; /* an index of `tiles` */
    GPtrArray *wang_sets;    /* SlipWangSet, owned */
    SlipProperties *properties;
    int line;
    SlipExtras *extras;
} SlipTileset;

/* A map's or template's use of a tileset. */
typedef struct {
    SlipGid first_gid;
    char *source;         /* the reference as written; NULL when embedded */
    SlipTileset *tileset; /* NULL when its file is missing */
    int line;
    SlipExtras *extras;
} SlipTilesetLink;

struct SlipTemplate {
    char *path;
    SlipFormat format;
    SlipObject *object;
    SlipTilesetLink link; /* owns the object's gid; first_gid is 0 with none */
    SlipExtras *extras;
};

SlipTileset *slip_tileset_new(const char *name);
SlipTileset *slip_tileset_copy(const SlipTileset *tileset);
SlipTileset *slip_tileset_ref(SlipTileset *tileset);
void slip_tileset_unref(SlipTileset *tileset);

/* Sets `columns` and `tile_count` from the size of the image. */
void slip_tileset_count_tiles(SlipTileset *tileset);

/* How many gids the tileset takes up: a collection's ids can have gaps. */
guint32 slip_tileset_id_span(const SlipTileset *tileset);

SlipTile *slip_tileset_find_tile(const SlipTileset *tileset, guint32 id); /* or NULL */
SlipTile *slip_tileset_ensure_tile(SlipTileset *tileset, guint32 id);

/* The image that shows a tile, and the part of it. NULL when there is no such tile. */
const SlipImage *slip_tileset_picture(const SlipTileset *tileset, guint32 id, SlipRect *part);

/* Both belong to what they are added to. */
SlipWangSet *slip_tileset_add_wang_set(SlipTileset *tileset, const char *name, SlipWangKind kind);
SlipWangColor *slip_wang_set_add_color(SlipWangSet *set, const char *name, SlipColor color);

SlipTilesetLink slip_tileset_link_copy(const SlipTilesetLink *link); /* shares the tileset */
void slip_tileset_link_clear(SlipTilesetLink *link);

SlipTemplate *slip_template_new(void);
SlipTemplate *slip_template_ref(SlipTemplate *template);
void slip_template_unref(SlipTemplate *template);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipTileset, slip_tileset_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipTemplate, slip_template_unref)
