/* Which entities may show, and on which pixel each stands. */
#include "sim/draw/drawing.h"
#include "sim/world/gaps.h"
#include "sim/world/ghosts.h"

/* How far, in tiles, a chunk's tall tiles or a wreck's sparks may reach past its box. */
#define OVERHANG 6

/* What it takes to put entities on whole pixels of the screen. */
typedef struct {
    const SlipWorld *world;
    SlipBox view;   /* tiles */
    SlipPoint tile; /* the screen's pixels in a tile */
    SlipPoint lag;  /* how far rounding moved the camera, in those pixels */
} Grid;

/* The boat that an entity rides on, or what a crate or the player stands on. */
static bool find_carrier(const SlipWorld *world, const SlipEntity *entity, SlipEntity *carrier)
{
    if (slip_world_find(world, entity->parent, carrier))
        return true;
    const SlipBody *body = slip_body_find(world, entity->handle);
    const SlipBody *under = body ? slip_body_carrier(world, body) : NULL;
    if (under &&
        (body->category == SLIP_CATEGORY_OBSTACLE || under->category == SLIP_CATEGORY_OBSTACLE))
        return slip_world_find(world, slip_body_handle(under), carrier);
    if (entity->category != SLIP_CATEGORY_PLAYER || !entity->grounded)
        return false;

    SlipBox soles = {entity->box.x, entity->box.y + entity->box.height, entity->box.width, 0.1};
    for (size_t i = 0, count = slip_world_entity_count(world); i < count; i++) {
        *carrier = slip_world_entity(world, i);
        if (carrier->chunk != SLIP_NONE && slip_boxes_overlap(carrier->box, soles))
            return true;
    }
    return false;
}

/* Two things that move together but are rounded apart shiver against each other. So what stands
 * still is rounded with the map, and what moves is rounded with the camera. */
static SlipPoint round_alone(const Grid *grid, const SlipEntity *entity)
{
    bool flies_along =
        grid->world->level->traits->scrolls &&
        (entity->category == SLIP_CATEGORY_PLAYER || entity->category == SLIP_CATEGORY_ENEMY);
    double lag_x = flies_along || entity->velocity.x != 0 ? grid->lag.x : 0;
    double lag_y = flies_along || entity->velocity.y != 0 ? grid->lag.y : 0;
    return (SlipPoint){slip_nearest(entity->box.x * grid->tile.x + lag_x),
                       slip_nearest(entity->box.y * grid->tile.y + lag_y)};
}

/* And what is carried is rounded with its carrier. */
static SlipPoint round_corner(const Grid *grid, const SlipEntity *entity)
{
    SlipEntity carrier;
    if (!find_carrier(grid->world, entity, &carrier))
        return round_alone(grid, entity);
    SlipPoint base = round_alone(grid, &carrier);
    return (SlipPoint){base.x + slip_nearest((entity->box.x - carrier.box.x) * grid->tile.x),
                       base.y + slip_nearest((entity->box.y - carrier.box.y) * grid->tile.y)};
}

static bool may_show(const SlipLevel *level, const SlipEntity *entity, SlipBox view)
{
    double reach = OVERHANG;
    if (entity->type_index != SLIP_NONE) {
        const SlipSpriteLayout *sprite = &slip_entity_sprite(level, entity)->layout;
        reach += entity->scale * (MAX(sprite->size.x, sprite->size.y) + fabs(sprite->offset.x) +
                                  fabs(sprite->offset.y));
    }
    return slip_boxes_overlap(view, slip_box_with_margin(entity->box, reach));
}

static Grid grid_of(const SlipDrawing *drawing)
{
    const SlipDrawRequest *request = drawing->request;
    SlipBox area = request->area;
    SlipPoint cell = drawing->level->scenery.grid.cell;
    Grid grid = {
        .world = drawing->world,
        .view = {area.x / cell.x, area.y / cell.y, area.width / cell.x, area.height / cell.y},
        .tile = slip_scale(cell, request->zoom),
    };
    if (request->style == SLIP_DRAW_STYLE_PLAY) {
        SlipPoint view = drawing->world->state->view;
        grid.lag = slip_scale((SlipPoint){area.x - view.x * cell.x, area.y - view.y * cell.y},
                              request->zoom);
    }
    return grid;
}

static void add_actor(SlipDrawing *drawing, const Grid *grid, SlipEntity entity,
                      const SlipPlacementPlan *placement)
{
    if (!may_show(drawing->level, &entity, grid->view))
        return;
    SlipPoint cell = drawing->level->scenery.grid.cell;
    SlipPoint corner = round_corner(grid, &entity);
    double zoom = drawing->request->zoom;
    SlipBox box = {corner.x / zoom, corner.y / zoom, entity.box.width * cell.x,
                   entity.box.height * cell.y};
    SlipActor actor = {entity, box, placement};
    SLIP_ARRAY_ADD(drawing->actors, actor);
}

static const SlipPlacementPlan *placement_of(const SlipLevel *level, const SlipBody *body)
{
    if (body->maker == SLIP_MAKER_PLAYER)
        return &level->player;
    return body->maker == SLIP_MAKER_PLACEMENT ? slip_placement_plan(level, body->source) : NULL;
}

void slip_gather_actors(SlipDrawing *drawing)
{
    const SlipWorld *world = drawing->world;
    Grid grid = grid_of(drawing);
    SlipGhosts ghosts = {0};
    if (drawing->request->style != SLIP_DRAW_STYLE_PLAY)
        slip_world_list_ghosts(world, slip_box_with_margin(grid.view, OVERHANG), &ghosts);
    for (uint32_t i = 0; i < ghosts.count; i++)
        add_actor(drawing, &grid, ghosts.items[i], NULL);
    free(ghosts.items);

    for (uint32_t i = 0; i < world->state->body_count; i++) {
        const SlipBody *body = slip_body_at(world, i);
        if (!slip_platform_is_away(world, body))
            add_actor(drawing, &grid, slip_body_describe(world, body),
                      placement_of(world->level, body));
    }
}
