/* What the files of this folder share. */
#pragma once

#include "scene/scene.h"
#include "scene/tile_look.h"

#define SLIP_SCENE_KNOWN_TILES 1024 /* a power of two */

/* A gid as it was last drawn, placed in the cell at (0, 0). */
typedef struct {
    SlipGid gid;
    double since, until;
    SlipPiece piece;
} SlipKnownTile;

/* A tile object, with all that decides how it looks. */
typedef struct {
    const SlipTileset *tileset;
    guint32 id;
    SlipGid flips;
    SlipBox box;
    SlipPoint anchor;
    double rotation, opacity;
    SlipBox bounds;
} SlipProp;

struct SlipScene {
    const SlipMap *map;
    SlipBox cell_reach; /* what a tile in the cell at (0, 0) could cover */
    SlipKnownTile known[SLIP_SCENE_KNOWN_TILES];

    SlipObjectFilter filter;
    void *filter_data;
    GHashTable *props; /* object layer → GArray of SlipProp, from back to front */
};

SlipBox slip_scene_measure_cell_reach(const SlipMap *map);
void slip_scene_draw_objects(SlipScene *scene, const SlipLayer *layer, SlipPlacement placement,
                             SlipShot *shot);
