/* One call of slip_world_draw(), and what the files of this folder do for it. */
#pragma once

#include "sim/world/world.h"

#include <slipway/draw.h>

#define SLIP_WHITE ((SlipRgba){255, 255, 255, 255})

/* An entity that may show. */
typedef struct {
    SlipEntity entity;
    SlipBox box; /* its collider in the map's pixels, moved to start on a pixel of the screen */
    const SlipPlacementPlan *placement; /* that it came from, or NULL */
} SlipActor;

typedef struct {
    const SlipWorld *world;
    const SlipLevel *level;
    const SlipDrawRequest *request;
    double time;                  /* seconds */
    SLIP_ARRAY(SlipActor) actors; /* oldest first */
} SlipDrawing;

static inline void slip_drawing_add(const SlipDrawing *drawing, const SlipDrawItem *item)
{
    drawing->request->draw(item, drawing->request->data);
}

static inline SlipRgba slip_rgba_faded(SlipRgba color, double opacity)
{
    color.alpha = (uint8_t)lround(color.alpha * CLAMP(opacity, 0, 1));
    return color;
}

static inline bool slip_boxes_overlap(SlipBox a, SlipBox b)
{
    return slip_edges_overlap(slip_edges_of(a), slip_edges_of(b));
}

static inline SlipBox slip_box_with_margin(SlipBox box, double margin)
{
    return (SlipBox){box.x - margin, box.y - margin, box.width + 2 * margin,
                     box.height + 2 * margin};
}

static inline const SlipSpritePlan *slip_entity_sprite(const SlipLevel *level,
                                                       const SlipEntity *entity)
{
    return slip_sprite_plan(level, entity->type_index, entity->state);
}

/* The nearest whole pixel. */
static inline double slip_nearest(double pixels)
{
    return floor(pixels + 0.5);
}

/* actors.c: finds the entities that may show, and the pixel on which each stands. */
void slip_gather_actors(SlipDrawing *drawing);

/* sprites.c: draws all of them but chunks and boats, which belong among the layers. */
void slip_draw_actors(const SlipDrawing *drawing);

/* The frame that an entity's type, pose and pose's age choose, with no box yet. */
SlipDrawItem slip_frame_item(const SlipLevel *level, const SlipEntity *entity, SlipMeasure measure,
                             void *data);

/* captions.c */

/* Where the view is shown, and how large a unit of the HUD is there. */
typedef struct {
    SlipBox box;
    double unit;
    void (*draw)(const SlipDrawItem *item, void *data);
    void *data;
} SlipScreen;

/* The HUD's unit is a pixel of a 640 × 360 screen, and a whole number of a real screen's. */
static inline int slip_hud_unit(double width, double height)
{
    return (int)CLAMP(round(fmin(width / 640, height / 360)), 1, INT16_MAX);
}

void slip_draw_captions(const SlipWorld *world, SlipScreen screen);

/* parts.c: changes the picture of a part as its gap, if it has one, asks. False if it does not
 * show. `chunk` is all zero for the level's own terrain. */
bool slip_restyle_part(const SlipDrawing *drawing, SlipHandle chunk, SlipPart part,
                       SlipDrawItem *item);

/* health_bars.c: over everything else of the level. */
void slip_draw_health_bars(const SlipDrawing *drawing);

/* prompt.c: over everything else. */
void slip_draw_use_prompt(const SlipDrawing *drawing);

/* tiles.c */

/* Where a layer lies, and what colours it. */
typedef struct {
    SlipPoint shift;
    SlipRgba tint;
    const char *blend;
    uint32_t layer_id; /* of a tile layer */
} SlipLayerStyle;

/* A tile object at some time, before its layer's style. */
SlipDrawItem slip_prop_item(const SlipLevel *level, const SlipPropPlan *prop, double time);

void slip_draw_cells(const SlipDrawing *drawing, const SlipCells *cells, SlipLayerStyle style);

/* What a chunk took from one layer, as if that were a layer of its own. */
void slip_draw_chunk_tiles(const SlipDrawing *drawing, const SlipActor *actor,
                           SlipLayerStyle style);
