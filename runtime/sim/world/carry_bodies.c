/* Each of a run's bodies is spawned again by its maker in the edited level, and then inherits the
 * rest from its old self. */
#include "sim/world/carry_over.h"

#include "sim/world/solids.h"
#include "sim/world/states.h"

static bool is_same_kit(const SlipCarrying *carrying, uint32_t kit, uint32_t old_kit)
{
    return slip_kit(carrying->world->level, kit)->hash ==
           slip_kit(carrying->run->level, old_kit)->hash;
}

/* What circles a point would circle the wrong one, with other fields. */
static bool can_inherit(const SlipCarrying *carrying, uint32_t kit, const SlipBody *old)
{
    const SlipKit *old_kit = slip_body_kit(carrying->run, old);
    kit = slip_kit_in_state(carrying->world->level, kit, old_kit->state_name);
    const SlipKit *fresh = slip_kit(carrying->world->level, kit);
    return fresh->name_hash == old_kit->name_hash &&
           (fresh->roam == 0 || is_same_kit(carrying, kit, old->kit));
}

/* It belongs to nobody: a shot, a drop, a wreck. */
static SlipBody *spawn_plain(const SlipCarrying *carrying, const SlipBody *old, SlipMaker maker,
                             uint32_t source)
{
    const SlipKit *old_kit = slip_body_kit(carrying->run, old);
    int type = slip_level_find_type(carrying->world->level, old_kit->name);
    if (type == SLIP_NONE)
        return NULL;
    SlipSpawn spawn = slip_spawn_of(type, old->center);
    spawn.aim = slip_with_length(old->velocity, 1);
    spawn.thrown = old->category != old_kit->category;
    spawn.maker = maker;
    spawn.source = source;
    return slip_body_spawn(carrying->world, &spawn);
}

static SlipBody *spawn_player(const SlipCarrying *carrying, const SlipBody *old)
{
    SlipWorld *world = carrying->world;
    SlipBody *body = slip_player_spawn(world, old->center);
    if (!body)
        return NULL;
    const SlipPlayer *from = &carrying->run->state->player;
    SlipPlayer *to = &world->state->player;
    SLIP_PLAYER_FIELDS(SLIP_CARRY_FIELD)
    to->handle.id = old->id;
    if (from->item != SLIP_NONE)
        to->item =
            slip_level_find_type(world->level, slip_kit(carrying->run->level, from->item)->name);
    return body;
}

static SlipBody *spawn_placed(const SlipCarrying *carrying, const SlipBody *old)
{
    SlipPoint point = slip_placement_plan(carrying->run->level, old->source)->origin.point;
    int index = carrying->placements.in_edited[old->source];
    if (index == SLIP_NONE)
        return NULL;
    const SlipPlacementPlan *plan = slip_placement_plan(carrying->world->level, index);
    bool has_moved = !slip_is_zero(slip_subtract(plan->origin.point, point));
    return has_moved || !can_inherit(carrying, plan->kit, old)
               ? NULL
               : slip_placement_spawn(carrying->world, index);
}

static SlipBody *spawn_from_spawner(const SlipCarrying *carrying, const SlipBody *old)
{
    int index = carrying->spawners.in_edited[old->source];
    if (index == SLIP_NONE ||
        !can_inherit(carrying, slip_spawner_plan(carrying->world->level, index)->kit, old))
        return NULL;
    return slip_spawner_spawn(carrying->world, index);
}

static SlipBody *spawn_wave_shot(const SlipCarrying *carrying, const SlipBody *old)
{
    int wave = carrying->waves.in_edited[old->source];
    SlipBody *shot =
        wave == SLIP_NONE ? NULL : spawn_plain(carrying, old, SLIP_MAKER_WAVE_SHOT, wave);
    if (shot)
        carrying->world->waves[wave].shots++;
    return shot;
}

static SlipBody *spawn_member(const SlipCarrying *carrying, const SlipBody *old)
{
    const SlipLevel *level = carrying->world->level;
    const SlipMemberPlan *old_plan = slip_member_plan(carrying->run->level, old->source);
    int wave = carrying->waves.in_edited[old_plan->wave];
    int member = wave == SLIP_NONE
                     ? SLIP_NONE
                     : slip_wave_member_in(level, slip_wave_plan(level, wave), old_plan->cell);
    if (member == SLIP_NONE || !can_inherit(carrying, slip_member_plan(level, member)->kit, old))
        return NULL;
    return slip_member_spawn(carrying->world, member);
}

/* A boat is built afresh when its spawner's ranges, layouts or hulls were edited. */
static SlipBody *spawn_boat(const SlipCarrying *carrying, const SlipBody *old)
{
    const SlipWorld *run = carrying->run;
    SlipWorld *world = carrying->world;
    const SlipBerth *berth = &run->berths[old->source];
    const SlipFleetPlan *old_fleet = slip_fleet_plan(run->level, berth->fleet);
    int fleet = carrying->fleets.in_edited[berth->fleet];
    if (fleet == SLIP_NONE || slip_fleet_plan(world->level, fleet)->hash != old_fleet->hash)
        return NULL;
    const SlipChunkPlan *hull = slip_chunk_plan(world->level, slip_body_kit(run, old)->chunk);
    return slip_boat_relaunch(world, fleet, berth->number, berth->layout, hull);
}

/* `boat` has the layout that the old rider's had. */
static SlipBody *spawn_rider(const SlipCarrying *carrying, const SlipBody *old,
                             const SlipBody *boat)
{
    const SlipLayoutPlan *old_layout = slip_berth_layout(carrying->run, old->source);
    for (uint32_t i = 0; boat && i < old_layout->riders.count; i++) {
        const SlipLevel *level = carrying->run->level;
        if (slip_kit_in_state(level, slip_rider_plan(level, old_layout, i)->kit,
                              slip_body_kit(carrying->run, old)->state_name) == old->kit)
            return slip_rider_spawn(carrying->world, boat, i);
    }
    return NULL;
}

static SlipBody *spawn_again(const SlipCarrying *carrying, const SlipBody *old,
                             const SlipBody *boat)
{
    if (old->destroyed && old->maker != SLIP_MAKER_PLAYER && old->maker != SLIP_MAKER_RIDER)
        return spawn_plain(carrying, old, SLIP_MAKER_LOOSE, 0);

    switch ((SlipMaker)old->maker) {
    case SLIP_MAKER_PLAYER:
        return spawn_player(carrying, old);
    case SLIP_MAKER_PLACEMENT:
        return spawn_placed(carrying, old);
    case SLIP_MAKER_SPAWNER:
        return spawn_from_spawner(carrying, old);
    case SLIP_MAKER_WAVE_SHOT:
        return spawn_wave_shot(carrying, old);
    case SLIP_MAKER_MEMBER:
        return spawn_member(carrying, old);
    case SLIP_MAKER_BOAT:
        return spawn_boat(carrying, old);
    case SLIP_MAKER_RIDER:
        return spawn_rider(carrying, old, boat);
    default:
        return spawn_plain(carrying, old, SLIP_MAKER_LOOSE, old->source);
    }
}

static void carry_body_fields(SlipBody *to, const SlipBody *from)
{
    SLIP_BODY_FIELDS(SLIP_CARRY_FIELD, SLIP_CARRY_FIELD, SLIP_CARRY_FIELD)
}

static void carry_body_state(SlipBodyState *to, const SlipBodyState *from)
{
    SLIP_BODY_STATE_FIELDS(SLIP_CARRY_FIELD)
}

/* It keeps its state by name. Where that is gone, it has started afresh in its first. */
static void inherit_state(const SlipCarrying *carrying, SlipBody *body, const SlipBody *old)
{
    SlipWorld *world = carrying->world;
    const SlipKit *old_kit = slip_body_kit(carrying->run, old);
    int kit = slip_kit_find_state(world->level, slip_body_kit(world, body), old_kit->state_name);
    if (kit != SLIP_NONE)
        slip_body_change_kit(world, body, (uint32_t)kit);
    if (!slip_kit_needs_body_state(slip_body_kit(world, body)))
        return;

    SlipBodyState *own = slip_body_state(world, body);
    own->awaits_size = false;
    if (!slip_kit_needs_body_state(old_kit))
        return;
    const SlipBodyState *from = slip_body_state(carrying->run, old);
    if (kit != SLIP_NONE)
        carry_body_state(own, from);
    own->own_blocks = from->own_blocks;
    own->awaits_size = from->awaits_size;
}

static void inherit(const SlipCarrying *carrying, SlipBody *body, const SlipBody *old)
{
    inherit_state(carrying, body, old);
    const SlipKit *kit = slip_body_kit(carrying->world, body);
    const SlipKit *old_kit = slip_body_kit(carrying->run, old);
    SlipBody fresh = *body;
    carry_body_fields(body, old);
    body->half = slip_scale(kit->half, old->half.x / old_kit->half.x);
    if (slip_kit_has_states(kit) && !slip_is_zero(slip_subtract(body->half, old->half))) {
        /* Its state may be another, or may still be waiting for room. */
        body->half = old->half;
        slip_body_state(carrying->world, body)->awaits_size = true;
    }
    carrying->world->state->has_wrecks |= old->destroyed;
    if (!old->destroyed)
        body->hit_points = MAX(kit->hit_points - (old_kit->hit_points - old->hit_points), 1);
    if (kit->left != old_kit->left)
        body->left = fresh.left;

    /* A new speed takes effect at once, but a jump or a throw goes on. */
    bool is_set_going = fresh.maker == SLIP_MAKER_PLACEMENT || fresh.maker == SLIP_MAKER_SPAWNER;
    if (is_set_going && !is_same_kit(carrying, fresh.kit, old->kit))
        body->velocity = fresh.velocity;

    if (kit->custom && old_kit->custom && kit->custom->state_size > 0 &&
        kit->custom->state_size == old_kit->custom->state_size)
        memcpy(slip_body_memory(carrying->world, body), slip_body_memory(carrying->run, old),
               kit->custom->state_size);
}

static void carry_scorches(const SlipCarrying *carrying, const SlipBody *blast)
{
    for (uint32_t i = 0; i < carrying->run->scorches.count; i++) {
        const SlipScorch *from = &carrying->run->scorches.items[i];
        if (from->blast.id != blast->id)
            continue;
        SlipScorch scorch = {.blast = slip_body_handle(blast)};
        SlipScorch *to = &scorch;
        SLIP_SCORCH_FIELDS(SLIP_CARRY_FIELD)
        SLIP_ARRAY_ADD(carrying->world->scorches, scorch);
    }
}

static void note_footing(SlipCarrying *carrying, const SlipBody *body, const SlipBody *old)
{
    const SlipWorld *run = carrying->run;
    if (old->carrier == SLIP_NO_SLOT || slip_slot(run, old->carrier)->body == SLIP_NO_SLOT)
        return;
    SlipFooting footing = {slip_body_handle(body),
                           slip_body_object_id(run, slip_body_in(run, old->carrier))};
    SLIP_ARRAY_ADD(carrying->footings, footing);
}

void slip_carry_bodies(SlipCarrying *carrying)
{
    const SlipWorld *run = carrying->run;
    SlipWorld *world = carrying->world;
    /* By their berths in the run. A boat comes before its riders. */
    // NOLINTNEXTLINE(bugprone-sizeof-expression): it is an array of pointers
    const SlipBody **boats = slip_allocate(run->level->berth_count, sizeof *boats);
    uint32_t live = run->state->body_count;
    for (uint32_t i = slip_first_actor(run); i < live + run->hidden.count; i++) {
        const SlipBody *old = i < live ? slip_body_at(run, i) : &run->hidden.items[i - live];
        const SlipBody *boat = old->maker == SLIP_MAKER_RIDER ? boats[old->source] : NULL;
        SlipBody *body = spawn_again(carrying, old, boat);
        if (old->maker == SLIP_MAKER_BOAT)
            boat = boats[old->source] = body;
        if (body && body == boat)
            body->born = old->born;
        if (!body || body == boat || body->destroyed)
            continue;

        inherit(carrying, body, old);
        slip_body_carry_on_enter(world, body, run, old);
        note_footing(carrying, body, old);
        if (body->maker == SLIP_MAKER_RIDER && boat)
            body->center = slip_add(boat->center, body->local);
        if (body->maker == SLIP_MAKER_MEMBER)
            slip_member_move(world, body);
        if (body->category == SLIP_CATEGORY_BLAST)
            carry_scorches(carrying, body);
    }
    free(boats);
}

static void stand_on_chunk(SlipWorld *world, SlipBody *body, uint32_t object_id)
{
    SlipEdges feet = slip_edges_grow(slip_body_edges(body), SLIP_CONTACT);
    for (uint32_t i = 0; i < world->near_chunks.count; i++) {
        const SlipBody *chunk = world->near_chunks.items[i].body;
        if (slip_body_object_id(world, chunk) == object_id &&
            slip_edges_touch(feet, slip_body_edges(chunk)))
            body->carrier = chunk->slot;
    }
}

void slip_carry_footing(const SlipCarrying *carrying)
{
    for (uint32_t i = 0; i < carrying->footings.count; i++) {
        SlipFooting footing = carrying->footings.items[i];
        SlipBody *body = slip_body_find(carrying->world, footing.body);
        if (body)
            stand_on_chunk(carrying->world, body, footing.object_id);
    }
}
