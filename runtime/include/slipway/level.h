/* A level: everything about a run that never changes.
 *
 * A level is reference counted, and any number of worlds on any threads may share it. All that
 * these functions return is borrowed from it. */
#pragma once

#include <slipway/game.h>

SLIP_BEGIN_DECLS

/* Stands where an index of a type or chunk does not apply. */
#define SLIP_NONE (-1)

SLIP_API SlipLevel *slip_level_ref(SlipLevel *level);
SLIP_API void slip_level_unref(SlipLevel *level);

SLIP_API SlipMode slip_level_mode(const SlipLevel *level);
SLIP_API SlipBox slip_level_bounds(const SlipLevel *level);

/* Covers all that decides how the level plays, and nothing of how it looks or where it is kept. */
SLIP_API uint64_t slip_level_hash(const SlipLevel *level);

/* What loaded but will not play as designed, such as a behaviour that nobody registered. */
SLIP_FULL_API size_t slip_level_warning_count(const SlipLevel *level);
SLIP_FULL_API const char *slip_level_warning(const SlipLevel *level, size_t index);

/* Entity types. A name matches in any letter case; an unknown one gives SLIP_NONE. */
SLIP_API int slip_level_type_count(const SlipLevel *level);
SLIP_API int slip_level_find_type(const SlipLevel *level, const char *name);
SLIP_API const char *slip_level_type_name(const SlipLevel *level, int type);

/* Whether any of them has a `dash`, or can come by one. */
SLIP_API bool slip_level_has_dash(const SlipLevel *level);

/* A tile layer. They are listed from bottom to top, with their groups' settings applied. */
typedef struct SlipTileLayer {
    uint32_t id; /* as in the map */
    const char *name;
    bool visible;
    double opacity;
    SlipPoint offset;
    SlipPoint parallax;
} SlipTileLayer;

SLIP_API size_t slip_level_layer_count(const SlipLevel *level);
SLIP_API const SlipTileLayer *slip_level_layer(const SlipLevel *level, size_t index);

/* Tiled's global tile id, flips included. 0 where the cell is empty or was cut into a chunk. */
SLIP_API uint32_t slip_level_tile(const SlipLevel *level, size_t layer, int x, int y);

/* What the level's tiles and shapes do at a point, as they were drawn. Chunks are entities, and do
 * not count. slip_world_collision_at() answers for one moment of a run. */
SLIP_API SlipCollision slip_level_collision_at(const SlipLevel *level, SlipPoint point);

/* A tile that was cut out of the map. */
typedef struct SlipChunkTile {
    uint32_t layer_id;
    int x, y; /* the cell that it came from */
    uint32_t gid;
} SlipChunkTile;

/* The look of a chunk or boat. Draw each tile as if it were still in the map, moved by the
 * distance from `source` to the entity's box. */
typedef struct SlipChunkTiles {
    uint32_t object_id;
    SlipBox source;
    const SlipChunkTile *tiles; /* the bottom layer first, row by row */
    size_t tile_count;
} SlipChunkTiles;

SLIP_API int slip_level_chunk_count(const SlipLevel *level);
SLIP_API const SlipChunkTiles *slip_level_chunk(const SlipLevel *level, int chunk);

/* Part of an image file, for a game that draws by itself. */
typedef struct SlipPicturePart {
    const char *path;        /* for slip_level_read_file() */
    int x, y, width, height; /* pixels */
} SlipPicturePart;

/* False when no image file shows that tile. */
SLIP_FULL_API bool slip_level_tile_picture(const SlipLevel *level, uint32_t gid,
                                           SlipPicturePart *part);

/* The bytes of a file that the level refers to, wherever it is kept. The caller free()s them. */
SLIP_FULL_API void *slip_level_read_file(const SlipLevel *level, const char *path, size_t *size,
                                         SlipError **error);

SLIP_END_DECLS
