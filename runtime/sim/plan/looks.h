/* The plans that say how a level looks and sounds. The tick reads none of them, and the level's
 * hash covers none. Units are the map's pixels, and an asset may be SLIP_NONE. */
#pragma once

#include "portable/layout.h"
#include "portable/sprite.h"
#include "sim/plan/plans.h"

#include <slipway/draw.h>

/* The bits of a gid that are not its tile. */
#define SLIP_FLIP_BITS 0xf0000000U

typedef struct {
    int asset;
    SlipBox part;
    uint64_t end; /* milliseconds into its tile's animation; 0 if there is none */
} SlipTileFramePlan;

typedef struct {
    SlipSpan frames; /* at least one */
    SlipTileFit fit;
} SlipTilePlan;

/* The level has one for each gid in its cells, without the flips, in rising order. */
typedef struct {
    uint32_t gid, tile;
} SlipGidPlan;

/* A tile object. */
typedef struct {
    uint32_t tile, flips;
    int source; /* among those of the level's terrain, or SLIP_NONE */
    SlipBox box;
    SlipPoint pivot;
    double rotation, opacity;
    SlipBox bounds; /* as it is drawn */
    SlipConditionId when;
} SlipPropPlan;

/* A text object. */
typedef struct {
    SlipTextId text;
    SlipBox box;
    double rotation; /* degrees clockwise about its box's top-left corner */
    double em;       /* the size of its font */
    SlipRgba color;
    SlipPoint align; /* the share of the box's spare room that lies before the text */
    bool wraps, justifies, is_bold, is_italic, is_underlined, is_struck_out;
    SlipConditionId when;
} SlipLabelPlan;

typedef struct {
    SlipEdges area; /* tiles */
    uint32_t message;
    SlipConditionId when;
} SlipSignPlan;

typedef enum {
    SLIP_BACKDROP_TILES,
    SLIP_BACKDROP_PROPS,
    SLIP_BACKDROP_IMAGE,
    SLIP_BACKDROP_KIND_COUNT,
} SlipBackdropKind;

/* A layer that shows, with its groups' settings applied. */
typedef struct {
    SlipBackdropKind kind;
    SlipPoint offset, parallax;
    SlipRgba tint;
    SlipTextId blend;
    SlipConditionId when;

    int layer;       /* of tiles: among the level's layers. Otherwise SLIP_NONE */
    SlipSpan props;  /* from back to front */
    SlipSpan labels; /* in front of the props */
    int asset;       /* of an image, which has this size and may repeat */
    SlipPoint size;
    bool repeats_x, repeats_y;
} SlipBackdropPlan;

typedef struct {
    SlipSpan frames; /* of the level's `sprite_frames`, which are places in the sheet */
    double rate;
    bool loops;
} SlipAnimationPlan;

/* One for each entity type, and then one for each of the level's states. */
typedef struct {
    int sheet; /* an asset */
    SlipSpriteLayout layout;
    SlipAnimationPlan animations[SLIP_POSE_COUNT];
    int sounds[SLIP_EVENT_KIND_COUNT]; /* assets */
} SlipSpritePlan;

typedef struct {
    SlipGridLayout grid;
    SlipPoint parallax_origin;
    SlipRgba background;
    uint32_t behind_entities; /* how many of the backdrops are */
    int music, hud_icons;     /* assets */
} SlipSceneryPlan;
