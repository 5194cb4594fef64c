/* Bodies as a game sees and changes them: <slipway/entity.h> and the end of <slipway/extend.h>. */
#include "sim/plan/names.h"
#include "sim/world/banks.h"
#include "sim/world/behaviour.h"
#include "sim/world/gaps.h"
#include "sim/world/mover.h"
#include "sim/world/states.h"
#include "sim/world/tick.h"

#define BLINK_TICKS 4
#define BLINK_OPACITY 0.35

static double opacity_of(const SlipWorld *world, const SlipBody *body)
{
    const SlipState *state = world->state;
    const SlipKit *kit = slip_body_kit(world, body);
    uint32_t age = slip_body_age(world, body);
    if (body->destroyed)
        return 1;
    if (body->maker == SLIP_MAKER_PLAYER && state->tick < state->player.safe_until)
        return (state->player.safe_until - state->tick) / BLINK_TICKS % 2 ? BLINK_OPACITY : 1;
    if (body->fades_in && age < SLIP_FADE_IN_TICKS)
        return (double)age / SLIP_FADE_IN_TICKS;
    return kit->behaviour->opacity ? kit->behaviour->opacity(kit->fields, age) : 1;
}

/* Its type's, in the same state. */
static const SlipKit *plain_kit(const SlipLevel *level, const SlipKit *kit)
{
    uint32_t type = (uint32_t)kit->type_index;
    return slip_kit(level,
                    kit->state_name ? slip_kit_in_state(level, type, kit->state_name) : type);
}

static void describe_look(const SlipWorld *world, const SlipBody *body, SlipEntity *entity)
{
    const SlipKit *kit = slip_body_kit(world, body);
    uint32_t since_hit = world->state->tick - body->hit_tick;
    entity->pose = body->pose;
    entity->pose_age = world->state->tick - body->pose_tick;
    entity->scale =
        kit->chunk == SLIP_NONE ? body->half.x / plain_kit(world->level, kit)->half.x : 1;
    entity->opacity = opacity_of(world, body);
    if (body->maker == SLIP_MAKER_BOAT || body->maker == SLIP_MAKER_RIDER)
        entity->opacity *= slip_opacity_afloat(
            &slip_fleet_plan(world->level, world->berths[body->source].fleet)->row,
            slip_body_edges(body), body->maker == SLIP_MAKER_BOAT);
    if (!body->was_hit || since_hit >= SLIP_FLASH_TICKS)
        return;
    entity->flash = 1 - (double)since_hit / SLIP_FLASH_TICKS;
    if (!body->destroyed) {
        entity->pose = SLIP_POSE_HURT;
        entity->pose_age = since_hit;
    }
}

SlipEntity slip_body_describe(const SlipWorld *world, const SlipBody *body)
{
    SlipBody platform;
    if (body->maker == SLIP_MAKER_PLATFORM) {
        platform = *body;
        slip_platform_place(world, &platform);
        body = &platform;
    }

    const SlipKit *kit = slip_body_kit(world, body);
    const SlipSlot *slot = slip_slot(world, body->slot);
    SlipEdges edges = slip_body_edges(body);
    SlipEntity entity = {
        .handle = slip_body_handle(body),
        .type = kit->name,
        .type_index = kit->type_index,
        .chunk = kit->chunk,
        .object_id = slip_body_object_id(world, body),
        .pool = (int)slot->pool,
        .slot = (int)slot->number,
        .category = body->category,
        .box = {edges.left, edges.top, 2 * body->half.x, 2 * body->half.y},
        .velocity = slip_scale(body->velocity, slip_body_pace(body)),
        .left = body->left,
        .grounded = body->grounded,
        .destroyed = body->destroyed || body->gone,
        .hit_points = body->hit_points,
        .buttons = body->buttons,
        .age = slip_body_whole_age(world, body),
        .state = kit->state_name,
        .state_age = slip_body_state_age(world, body),
        .max_hit_points = kit->hit_points,
        .shield = slip_body_shield(world, body),
        .invulnerable = kit->invulnerable,
        .has_health_bar = kit->has_health_bar,
    };
    if (body->maker == SLIP_MAKER_RIDER && !body->gone)
        entity.parent = slip_body_handle(slip_rider_boat(world, body));
    if (body->maker == SLIP_MAKER_BOAT)
        entity.layout = slip_level_text(world->level, slip_berth_layout(world, body->source)->name);
    describe_look(world, body, &entity);
    return entity;
}

/* The first bodies, among which some may be away. Those are no entities. */
static uint32_t doubtful_count(const SlipWorld *world)
{
    return world->level->has_conditional_chunks ? slip_first_actor(world) : 0;
}

size_t slip_world_entity_count(const SlipWorld *world)
{
    size_t count = world->state->body_count;
    for (uint32_t i = 0; i < doubtful_count(world); i++)
        count -= slip_platform_is_away(world, slip_body_at(world, i));
    return count;
}

SlipEntity slip_world_entity(const SlipWorld *world, size_t index)
{
    for (uint32_t i = 0; i < doubtful_count(world) && i <= index; i++)
        index += slip_platform_is_away(world, slip_body_at(world, i));
    if (index >= world->state->body_count)
        return (SlipEntity){0};
    return slip_body_describe(world, slip_body_at(world, index));
}

bool slip_world_find(const SlipWorld *world, SlipHandle handle, SlipEntity *entity)
{
    const SlipBody *body = slip_body_find(world, handle);
    if (!body || slip_platform_is_away(world, body))
        return false;
    if (entity)
        *entity = slip_body_describe(world, body);
    return true;
}

SlipHandle slip_world_player(const SlipWorld *world)
{
    SlipHandle handle = world->state->player.handle;
    return slip_body_find(world, handle) ? handle : (SlipHandle){0};
}

static const SlipValue *find_value(const SlipWorld *world, SlipHandle handle, const char *key)
{
    const SlipLevel *level = world->level;
    const SlipBody *body = slip_body_find(world, handle);
    SlipSpan values = body ? slip_body_kit(world, body)->values : (SlipSpan){0};
    for (uint32_t i = 0; i < values.count; i++) {
        const SlipValue *value = &level->values.items[values.first + i];
        if (slip_spellings_match(slip_level_text(level, value->key), key))
            return value;
    }
    return NULL;
}

double slip_entity_number(const SlipWorld *world, SlipHandle entity, const char *key)
{
    const SlipValue *value = find_value(world, entity, key);
    return value ? value->number : 0;
}

const char *slip_entity_text(const SlipWorld *world, SlipHandle entity, const char *key)
{
    const SlipValue *value = find_value(world, entity, key);
    return value && value->is_text ? slip_level_text(world->level, value->text) : NULL;
}

static SlipBody *find_changeable(const SlipWorld *world, SlipHandle handle)
{
    SlipBody *body = slip_body_find(world, handle);
    return body && !body->destroyed && !slip_body_is_chunk(body) ? body : NULL;
}

void slip_entity_set_center(SlipWorld *world, SlipHandle entity, SlipPoint center)
{
    SlipBody *body = find_changeable(world, entity);
    if (body && slip_is_within_reach(center))
        slip_body_teleport(body, center);
}

void slip_entity_set_velocity(SlipWorld *world, SlipHandle entity, SlipPoint velocity)
{
    SlipBody *body = find_changeable(world, entity);
    if (body && slip_is_within_reach(velocity))
        body->velocity = velocity;
}

void slip_entity_set_look(SlipWorld *world, SlipHandle entity, SlipPose pose, bool left)
{
    SlipBody *body = find_changeable(world, entity);
    if (body && (unsigned)pose < SLIP_POSE_COUNT) {
        slip_body_set_pose(world, body, pose);
        body->left = left;
    }
}

void slip_entity_damage(SlipWorld *world, SlipHandle entity, int amount)
{
    SlipBody *body = slip_body_find(world, entity);
    if (body)
        slip_body_hurt(world, body, amount);
}
