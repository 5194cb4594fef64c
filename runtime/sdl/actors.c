#include "sdl/actors.h"

#include "sim/plan/modes.h"
#include "sim/sim.h"

#include <math.h>

/* How far, in tiles, a chunk's tall tiles or a wreck's sparks may reach past its box. */
#define OVERHANG 6

#define SPARK_COUNT 10
#define SPARK_SECONDS 0.3
#define SPARK_REACH 1.4 /* tiles */

/* Higher is nearer the viewer. Nothing hides the player but shots and blasts. */
static const int depths[SLIP_CATEGORY_COUNT] = {
    [SLIP_CATEGORY_CHUNK] = 0,       [SLIP_CATEGORY_SCENERY] = 1,    [SLIP_CATEGORY_PICKUP] = 2,
    [SLIP_CATEGORY_HAZARD] = 3,      [SLIP_CATEGORY_ENEMY] = 4,      [SLIP_CATEGORY_PLAYER] = 5,
    [SLIP_CATEGORY_PLAYER_SHOT] = 6, [SLIP_CATEGORY_ENEMY_SHOT] = 7, [SLIP_CATEGORY_BLAST] = 8,
};

/* What it takes to put entities on whole pixels of the target. */
typedef struct {
    const SlipWorld *world;
    const SlipDesign *design;
    SlipBox view; /* tiles */
    double zoom;
    SlipPoint tile; /* target pixels in a tile */
    SlipPoint lag;  /* how far rounding moved the camera, in target pixels */
} Grid;

static double nearest(double pixels)
{
    return floor(pixels + 0.5);
}

/* The boat that an entity rides on, or the chunk under the player's feet. */
static bool find_carrier(const SlipWorld *world, const SlipEntity *entity, SlipEntity *carrier)
{
    if (slip_world_find(world, entity->parent, carrier))
        return true;
    if (entity->category != SLIP_CATEGORY_PLAYER || !entity->grounded)
        return false;

    SlipBox soles = {entity->box.x, entity->box.y + entity->box.height, entity->box.width, 0.1};
    for (size_t i = 0; i < slip_world_entity_count(world); i++) {
        *carrier = slip_world_entity(world, i);
        if (carrier->chunk != SLIP_NONE && slip_box_overlaps(carrier->box, soles))
            return true;
    }
    return false;
}

/* Two things that move together but are rounded apart shiver against each other. So what stands
 * still is rounded with the map, and what moves is rounded with the camera. */
static SlipPoint round_alone(const Grid *grid, const SlipEntity *entity)
{
    bool flies_along =
        slip_mode_traits(grid->design->settings.mode)->scrolls &&
        (entity->category == SLIP_CATEGORY_PLAYER || entity->category == SLIP_CATEGORY_ENEMY);
    double lag_x = flies_along || entity->velocity.x != 0 ? grid->lag.x : 0;
    double lag_y = flies_along || entity->velocity.y != 0 ? grid->lag.y : 0;
    return (SlipPoint){nearest(entity->box.x * grid->tile.x + lag_x),
                       nearest(entity->box.y * grid->tile.y + lag_y)};
}

/* And what is carried is rounded with its carrier. */
static SlipPoint round_corner(const Grid *grid, const SlipEntity *entity)
{
    SlipEntity carrier;
    if (!find_carrier(grid->world, entity, &carrier))
        return round_alone(grid, entity);
    SlipPoint base = round_alone(grid, &carrier);
    return (SlipPoint){base.x + nearest((entity->box.x - carrier.box.x) * grid->tile.x),
                       base.y + nearest((entity->box.y - carrier.box.y) * grid->tile.y)};
}

static bool may_show(const SlipDesign *design, const SlipEntity *entity, SlipBox view)
{
    double reach = OVERHANG;
    if (entity->type_index != SLIP_NONE) {
        const SlipEntityType *type = g_ptr_array_index(design->types->types, entity->type_index);
        const SlipSprite *sprite = &type->sprite;
        reach += entity->scale * (fmax(sprite->width, sprite->height) + fabs(sprite->offset_x) +
                                  fabs(sprite->offset_y));
    }
    return slip_box_overlaps(view, slip_box_grown(entity->box, reach));
}

static int compare_depths(const void *a, const void *b)
{
    return depths[((const SlipActor *)a)->entity.category] -
           depths[((const SlipActor *)b)->entity.category];
}

static Grid grid_of(const SlipWorld *world, SlipBox area, SlipPoint camera, double zoom)
{
    const SlipDesign *design = slip_level_design(slip_world_level(world));
    SlipPoint tile = {design->map->tile_width, design->map->tile_height};
    return (Grid){
        .world = world,
        .design = design,
        .view = {area.x / tile.x, area.y / tile.y, area.width / tile.x, area.height / tile.y},
        .zoom = zoom,
        .tile = {tile.x * zoom, tile.y * zoom},
        .lag = {(area.x - camera.x) * zoom, (area.y - camera.y) * zoom},
    };
}

static void add_actor(GArray *actors, const Grid *grid, SlipEntity entity)
{
    if (!may_show(grid->design, &entity, grid->view))
        return;
    const SlipMap *map = grid->design->map;
    SlipPoint corner = round_corner(grid, &entity);
    SlipActor actor = {entity,
                       {corner.x / grid->zoom, corner.y / grid->zoom,
                        entity.box.width * map->tile_width, entity.box.height * map->tile_height}};
    g_array_append_val(actors, actor);
}

static void add_living(GArray *actors, const Grid *grid)
{
    for (size_t i = 0; i < slip_world_entity_count(grid->world); i++)
        add_actor(actors, grid, slip_world_entity(grid->world, i));
    g_array_sort(actors, compare_depths);
}

void slip_actors_gather(GArray *actors, const SlipWorld *world, SlipBox area, SlipPoint camera,
                        double zoom)
{
    Grid grid = grid_of(world, area, camera, zoom);
    g_array_set_size(actors, 0);
    add_living(actors, &grid);
}

void slip_actors_gather_with_ghosts(GArray *actors, const SlipWorld *world, SlipBox area,
                                    double zoom)
{
    Grid grid = grid_of(world, area, (SlipPoint){area.x, area.y}, zoom);
    g_autoptr(GArray) ghosts = g_array_new(false, false, sizeof(SlipEntity));
    slip_world_list_ghosts(world, slip_box_grown(grid.view, OVERHANG), ghosts);
    g_array_set_size(actors, 0);
    for (guint i = 0; i < ghosts->len; i++)
        add_actor(actors, &grid, g_array_index(ghosts, SlipEntity, i));
    add_living(actors, &grid);
}

static double degrees_of(double x, double y)
{
    return atan2(y, x) * 180 / G_PI;
}

/* Art faces right, except that ships point up. Returns whether the sprite is mirrored. */
static bool face(const SlipLevelSettings *settings, const SlipEntity *entity, double *rotation)
{
    SlipPoint velocity = entity->velocity;
    bool is_shot = entity->category == SLIP_CATEGORY_PLAYER_SHOT ||
                   entity->category == SLIP_CATEGORY_ENEMY_SHOT;
    if (is_shot && velocity.y != 0) {
        *rotation = degrees_of(velocity.x, velocity.y);
        return false;
    }
    if (is_shot && velocity.x != 0)
        return velocity.x < 0;

    if (slip_mode_traits(settings->mode)->scrolls && entity->category == SLIP_CATEGORY_PLAYER) {
        if (settings->scroll_x != 0 || settings->scroll_y != 0)
            *rotation = degrees_of(-settings->scroll_y, settings->scroll_x);
        return false;
    }
    return entity->left;
}

/* A ring of sparks that flies out of a wreck. The entity's id stands in for chance. */
static void paint_sparks(const SlipActor *actor, double tile, SlipPainter *painter)
{
    double gone = actor->entity.pose_age / (SPARK_SECONDS * SLIP_TICKS_PER_SECOND);
    if (gone >= 1)
        return;

    SlipPoint centre = slip_box_center(actor->box);
    double eased = 1 - (1 - gone) * (1 - gone);
    double side = tile / (gone < 0.6 ? 8 : 16);
    SlipColor color = {true, 255, (guint8)(245 - 130 * gone), (guint8)(190 * (1 - gone)), 255};
    for (guint i = 0; i < SPARK_COUNT; i++) {
        double angle = actor->entity.handle.id + i * 2 * G_PI / SPARK_COUNT;
        double distance = eased * (actor->box.width / 2 + tile * SPARK_REACH / (1 + i % 2));
        SlipBox spark = {centre.x + cos(angle) * distance - side / 2,
                         centre.y + sin(angle) * distance - side / 2, side, side};
        slip_painter_fill(painter, spark, color);
    }
}

static SlipPiece sprite_piece(const SlipActor *actor, const SlipDesign *design,
                              SlipPictures *pictures)
{
    const SlipEntity *entity = &actor->entity;
    const SlipEntityType *type = g_ptr_array_index(design->types->types, entity->type_index);
    double seconds = (double)entity->pose_age / SLIP_TICKS_PER_SECOND;
    SlipPiece piece = slip_sprite_frame(pictures, type, entity->pose, seconds);
    bool left = face(&design->settings, entity, &piece.rotation);
    SlipPoint tile = {design->map->tile_width, design->map->tile_height};
    SlipPoint size = {entity->box.width, entity->box.height};
    SlipBox box = slip_sprite_box(type, size, entity->scale, left);

    piece.pivot = slip_box_center(actor->box);
    piece.box = (SlipBox){piece.pivot.x + box.x * tile.x, piece.pivot.y + box.y * tile.y,
                          box.width * tile.x, box.height * tile.y};
    piece.flips = left ? SLIP_GID_FLIP_X : 0;
    return piece;
}

static bool starts_left(const SlipEntitySetup *setup)
{
    const SlipSchema *behaviour = setup->type->behaviour;
    const SlipField *field = behaviour ? slip_schema_find(behaviour, "left") : NULL;
    return field && field->kind == SLIP_FIELD_BOOL &&
           G_STRUCT_MEMBER(bool, setup->behaviour_fields, field->offset);
}

/* An entity that was placed as a tile object keeps that look, as the editor shows it, unless the
 * tile is only a frame of its type's own sheet. */
static bool find_placed_look(const SlipActor *actor, const SlipDesign *design, SlipPiece *piece)
{
    const SlipEntity *entity = &actor->entity;
    const SlipPlaced *placed =
        entity->object_id ? slip_design_find(design, entity->object_id) : NULL;
    if (!placed || placed->class_id != SLIP_CLASS_ENTITY ||
        (int)placed->entity.type->index != entity->type_index)
        return false;
    double seconds = (double)entity->age / SLIP_TICKS_PER_SECOND;
    if (!slip_object_piece(design->map, placed->object, seconds, piece) || !piece->image ||
        g_strcmp0(piece->image->path, placed->entity.type->sprite.image) == 0)
        return false;

    piece->pivot = slip_box_center(actor->box);
    piece->box.width *= entity->scale;
    piece->box.height *= entity->scale;
    piece->box.x = piece->pivot.x - piece->box.width / 2;
    piece->box.y = piece->pivot.y - piece->box.height / 2;
    if (entity->left != starts_left(&placed->entity))
        piece->flips ^= SLIP_GID_FLIP_X;
    return true;
}

static void paint_actor(const SlipActor *actor, const SlipDesign *design, SlipPainter *painter)
{
    const SlipEntity *entity = &actor->entity;
    const SlipEntityType *type = g_ptr_array_index(design->types->types, entity->type_index);
    SlipPiece piece;
    if (!find_placed_look(actor, design, &piece)) {
        /* Anything else with no art shows as a placeholder, because it matters to the player. */
        if (entity->category == SLIP_CATEGORY_SCENERY && !*type->sprite.image)
            return;
        piece = sprite_piece(actor, design, painter->pictures);
    }

    /* Off a half pixel, where its two edges could round different ways. */
    piece.box.x = nearest(piece.box.x * painter->zoom + 1e-6) / painter->zoom;
    piece.box.y = nearest(piece.box.y * painter->zoom + 1e-6) / painter->zoom;
    piece.tint = slip_tint_faded(piece.tint, entity->opacity);
    piece.flash = (guint8)(CLAMP(entity->flash, 0, 1) * 255);
    slip_painter_draw(painter, &piece);

    if (entity->destroyed &&
        (entity->category == SLIP_CATEGORY_ENEMY || entity->category == SLIP_CATEGORY_PLAYER))
        paint_sparks(actor, design->map->tile_width, painter);
}

void slip_actors_paint(const GArray *actors, const SlipDesign *design, SlipPainter *painter)
{
    for (guint i = 0; i < actors->len; i++) {
        const SlipActor *actor = &g_array_index(actors, SlipActor, i);
        if (actor->entity.type_index != SLIP_NONE)
            paint_actor(actor, design, painter);
    }
}
