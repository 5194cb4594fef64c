/* How entities look. Nothing here feeds the tick, so it may use libm's trigonometry. */
#include "sim/draw/drawing.h"

#define PI 3.14159265358979323846

#define SPARK_COUNT 10
#define SPARK_SECONDS 0.3
#define SPARK_REACH 1.4 /* tiles */

/* From back to front. Nothing hides the player but shots and blasts. */
static const SlipCategory DRAWING_ORDER[] = {
    SLIP_CATEGORY_SCENERY,     SLIP_CATEGORY_PICKUP,     SLIP_CATEGORY_OBSTACLE,
    SLIP_CATEGORY_HAZARD,      SLIP_CATEGORY_ENEMY,      SLIP_CATEGORY_PLAYER,
    SLIP_CATEGORY_PLAYER_SHOT, SLIP_CATEGORY_ENEMY_SHOT, SLIP_CATEGORY_BLAST,
};

_Static_assert(SLIP_COUNT_OF(DRAWING_ORDER) == SLIP_CATEGORY_COUNT - 1,
               "all but chunks are listed");

static double degrees_of(double x, double y)
{
    return atan2(y, x) * 180 / PI;
}

/* Art faces right, except that ships point up. Returns whether the sprite is mirrored. */
static bool face(const SlipWorld *world, const SlipEntity *entity, double *rotation)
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

    if (world->level->traits->scrolls && entity->category == SLIP_CATEGORY_PLAYER) {
        SlipPoint scroll = slip_scroll_heading(world);
        if (!slip_is_zero(scroll))
            *rotation = degrees_of(-scroll.y, scroll.x);
        return false;
    }
    return entity->left;
}

/* A ring of sparks that flies out of a wreck. The entity's id stands in for chance. */
static void draw_sparks(const SlipDrawing *drawing, const SlipActor *actor)
{
    double gone = actor->entity.pose_age / (SPARK_SECONDS * SLIP_TICKS_PER_SECOND);
    if (gone >= 1)
        return;

    double tile = drawing->level->scenery.grid.cell.x;
    SlipPoint centre = slip_box_middle(actor->box);
    double eased = 1 - (1 - gone) * (1 - gone);
    double side = tile / (gone < 0.6 ? 8 : 16);
    SlipDrawItem spark = {
        .is_fill = true,
        .asset = SLIP_NONE,
        .tint = {255, (uint8_t)(245 - 130 * gone), (uint8_t)(190 * (1 - gone)), 255},
    };
    for (uint32_t i = 0; i < SPARK_COUNT; i++) {
        double angle = actor->entity.handle.id + i * 2 * PI / SPARK_COUNT;
        double distance = eased * (actor->box.width / 2 + tile * SPARK_REACH / (1 + i % 2));
        spark.box = (SlipBox){centre.x + cos(angle) * distance - side / 2,
                              centre.y + sin(angle) * distance - side / 2, side, side};
        slip_drawing_add(drawing, &spark);
    }
}

static int frame_of(const SlipLevel *level, const SlipSpritePlan *sprite, const SlipEntity *entity)
{
    unsigned animated = 0;
    for (int pose = 0; pose < SLIP_POSE_COUNT; pose++)
        animated |= (unsigned)(sprite->animations[pose].frames.count > 0) << pose;
    const SlipAnimationPlan *animation =
        &sprite->animations[slip_shown_pose(entity->pose, animated)];
    if (animation->frames.count == 0)
        return 0;
    size_t step = slip_animation_step(animation->frames.count, animation->rate, animation->loops,
                                      slip_seconds(entity->pose_age));
    return level->sprite_frames.items[animation->frames.first + step];
}

SlipDrawItem slip_frame_item(const SlipLevel *level, const SlipEntity *entity, SlipMeasure measure,
                             void *data)
{
    const SlipSpritePlan *sprite = slip_entity_sprite(level, entity);
    SlipDrawItem item = {.asset = SLIP_NONE, .tint = SLIP_WHITE};
    int width = 0;
    int height = 0;
    if (sprite->sheet != SLIP_NONE && measure(sprite->sheet, &width, &height, data) &&
        slip_sheet_part(&sprite->layout, width, height, frame_of(level, sprite, entity),
                        &item.part))
        item.asset = sprite->sheet;
    return item;
}

static SlipDrawItem sprite_item(const SlipDrawing *drawing, const SlipActor *actor)
{
    const SlipLevel *level = drawing->level;
    const SlipDrawRequest *request = drawing->request;
    const SlipEntity *entity = &actor->entity;
    const SlipSpritePlan *sprite = slip_entity_sprite(level, entity);
    SlipDrawItem item = slip_frame_item(level, entity, request->measure, request->data);

    bool left = face(drawing->world, entity, &item.rotation);
    SlipPoint cell = level->scenery.grid.cell;
    SlipPoint size = {entity->box.width, entity->box.height};
    SlipBox box = slip_sprite_place(&sprite->layout, size, entity->scale, left);
    item.pivot = slip_box_middle(actor->box);
    item.box = (SlipBox){item.pivot.x + box.x * cell.x, item.pivot.y + box.y * cell.y,
                         box.width * cell.x, box.height * cell.y};
    item.flips = left ? SLIP_FLIP_X : 0;
    return item;
}

/* False unless the entity keeps the look of the tile object that placed it, which a state
 * with a picture of its own does not. */
static bool find_prop_item(const SlipLevel *level, const SlipActor *actor, SlipDrawItem *item)
{
    const SlipEntity *entity = &actor->entity;
    const SlipPlacementPlan *placement = actor->placement;
    if (!placement || placement->prop == SLIP_NONE ||
        slip_entity_sprite(level, entity)->sheet != level->sprites.items[entity->type_index].sheet)
        return false;

    const SlipPropPlan *prop = &level->entity_props.items[placement->prop];
    *item = slip_prop_item(level, prop, slip_seconds(entity->age));
    item->tint = slip_rgba_faded(item->tint, prop->opacity);
    item->pivot = slip_box_middle(actor->box);
    item->box.width *= entity->scale;
    item->box.height *= entity->scale;
    item->box.x = item->pivot.x - item->box.width / 2;
    item->box.y = item->pivot.y - item->box.height / 2;
    /* The player's box is its type's, whatever its picture, so the two stand on one line. */
    if (placement == &level->player && level->traits->has_gravity)
        item->box.y = actor->box.y + actor->box.height - item->box.height;
    if (entity->left != slip_kit(level, placement->kit)->left)
        item->flips ^= SLIP_FLIP_X;
    return item->asset != SLIP_NONE;
}

static void draw_actor(const SlipDrawing *drawing, const SlipActor *actor)
{
    const SlipEntity *entity = &actor->entity;
    SlipDrawItem item;
    if (!find_prop_item(drawing->level, actor, &item)) {
        /* Anything else with no art shows as a placeholder, because it matters to the player. */
        if (entity->category == SLIP_CATEGORY_SCENERY &&
            slip_entity_sprite(drawing->level, entity)->sheet == SLIP_NONE)
            return;
        item = sprite_item(drawing, actor);
    }

    /* Off a half pixel, where its two edges could round different ways. */
    double zoom = drawing->request->zoom;
    item.box.x = slip_nearest(item.box.x * zoom + 1e-6) / zoom;
    item.box.y = slip_nearest(item.box.y * zoom + 1e-6) / zoom;
    item.tint = slip_rgba_faded(item.tint, entity->opacity);
    item.flash = (uint8_t)(CLAMP(entity->flash, 0, 1) * 255);
    slip_drawing_add(drawing, &item);

    if (entity->destroyed &&
        (entity->category == SLIP_CATEGORY_ENEMY || entity->category == SLIP_CATEGORY_PLAYER))
        draw_sparks(drawing, actor);
}

void slip_draw_actors(const SlipDrawing *drawing)
{
    for (size_t depth = 0; depth < SLIP_COUNT_OF(DRAWING_ORDER); depth++) {
        for (uint32_t i = 0; i < drawing->actors.count; i++) {
            if (drawing->actors.items[i].entity.category == DRAWING_ORDER[depth])
                draw_actor(drawing, &drawing->actors.items[i]);
        }
    }
}
