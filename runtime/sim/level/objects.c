/* Compiles the objects that are found by where they are: zones, placed entities and spawners. */
#include "base/text.h"
#include "game/next_level.h"
#include "portable/first_release.h"
#include "sim/level/compile.h"
#include "sim/level/type_traits.h"

/* A point is hard to hit, so it stands for a doorway: this much on either side of it. */
static const SlipPoint POINT_ZONE_HALF = {0.5, 1};

/* One that only opens a gate for the player is no more than a zone. */
static void compile_trigger(SlipCompiler *compiler, const SlipPlaced *placed)
{
    static const char *const keys[SLIP_TRIGGER_EVENT_COUNT] = {"OnEnter", "OnExit", "OnUse"};
    SlipItem item = slip_object_item(compiler->design->map, placed->layer, placed->object);
    SlipTriggerPlan trigger = {
        .zone = compiler->level->zones.count,
        .by = slip_compiled_type(compiler, placed->fields.trigger.by),
        .once = placed->fields.trigger.once,
    };
    bool is_needed = trigger.by != SLIP_NONE;
    for (SlipTriggerEvent event = 0; event < SLIP_TRIGGER_EVENT_COUNT; event++) {
        trigger.scripts[event] = slip_compile_event(compiler, item, keys[event]);
        is_needed |= trigger.scripts[event] != SLIP_NO_SCRIPT;
    }
    if (is_needed)
        SLIP_ARRAY_ADD(compiler->level->triggers, trigger);
}

static SlipEdges area_of(const SlipPlaced *placed)
{
    bool is_point = placed->box.width == 0 && placed->box.height == 0;
    return is_point ? slip_edges_around(placed->point, POINT_ZONE_HALF)
                    : slip_edges_of(placed->box);
}

static void compile_destination(SlipCompiler *compiler, const SlipPlaced *goal, SlipZonePlan *zone)
{
    g_autofree char *next =
        goal->next_level ? slip_level_reference(compiler->design->project, goal->next_level) : NULL;
    g_autofree char *entry = g_strstrip(g_strdup(goal->fields.goal.entry));
    zone->next = slip_compile_text(compiler, next);
    zone->entry = slip_compile_text(compiler, entry);
}

void slip_compile_zones(SlipCompiler *compiler)
{
    const GPtrArray *objects = compiler->design->placed;
    for (guint i = 0; i < objects->len; i++) {
        const SlipPlaced *placed = objects->pdata[i];
        if (!slip_is_zone(slip_class_zone(placed->class_id)))
            continue;
        const SlipClass *class = &slip_classes[placed->class_id];
        SlipZonePlan zone = {
            .origin = slip_plan_origin(placed),
            .traits = class->zone,
            .class_name = slip_compile_text(compiler, class->schema.name),
            .box = slip_edges_of(placed->box),
            .area = area_of(placed),
            .gate = placed->target ? slip_compile_gate(compiler, placed->target) : SLIP_OPEN_GATE,
            .when = slip_compile_placed_presence(compiler, placed),
        };
        if (class->zone.wins)
            compile_destination(compiler, placed, &zone);
        if (class->zone.opens_gate)
            compile_trigger(compiler, placed);
        SLIP_ARRAY_ADD(compiler->level->zones, zone);
    }
}

void slip_compile_entries(SlipCompiler *compiler)
{
    g_autoptr(GPtrArray) starts = slip_design_list(compiler->design, SLIP_TRAIT_STARTS_PLAYER);
    for (guint i = 0; i < starts->len; i++) {
        const SlipPlaced *start = starts->pdata[i];
        g_autofree char *name = g_strstrip(g_strdup(start->object->name));
        SlipEntryPlan entry = {slip_plan_origin(start), slip_compile_name(compiler, name),
                               slip_compile_placed_presence(compiler, start)};
        SLIP_ARRAY_ADD(compiler->level->entries, entry);
    }
}

void slip_compile_signs(SlipCompiler *compiler)
{
    g_autoptr(GPtrArray) objects = slip_design_list(compiler->design, SLIP_TRAIT_SHOWS_TEXT);
    for (guint i = 0; i < objects->len; i++) {
        const SlipPlaced *placed = objects->pdata[i];
        if (*placed->fields.sign.text == '\0')
            continue;
        SlipSignPlan sign = {area_of(placed),
                             slip_compile_message(compiler, placed->fields.sign.text),
                             slip_compile_placed_presence(compiler, placed)};
        SLIP_ARRAY_ADD(compiler->level->signs, sign);
    }
}

/* By name, because a pack spells out every type as its own. A project's own “explorer” that walks
 * otherwise is not the built-in one. */
static bool is_built_in_player(const SlipEntityType *type)
{
    const char *explorer = slip_mode_traits(slip_mode_for(false, true))->player_type;
    return slip_first_release_has_type(type->name) ||
           (slip_name_equal(type->name, explorer) && slip_type_behaviour(type)->walks_eight_ways);
}

/* A player that is placed as an object has that object's fields. A built-in type gives way to the
 * mode's, so that a “Player” flies in a shooter. */
void slip_compile_player(SlipCompiler *compiler)
{
    const SlipDesign *design = compiler->design;
    const SlipPlaced *start = design->player_object;
    const SlipEntityType *type = start ? start->entity.type : NULL;
    SlipLevel *level = compiler->level;

    level->player = (SlipPlacementPlan){
        .origin = level->start, .kit = MAX(level->player_type, 0), .prop = SLIP_NONE};
    if (!type || level->player_type == SLIP_NONE)
        return;
    if (is_built_in_player(type))
        type = design->types->types->pdata[level->player_type];

    slip_entity_setup_init(&compiler->player, type);
    slip_entity_setup_apply_object(&compiler->player, design->map, start->object, NULL, NULL);
    level->player_type = (int)type->index;
    level->player.kit = slip_compile_kit(compiler, &compiler->player);
}

static uint32_t compile_path(SlipCompiler *compiler, const SlipPlaced *placed)
{
    SlipPoint half = {placed->entity.stats.width / 2, placed->entity.stats.height / 2};
    g_autoptr(GArray) route = slip_route_along(placed->path, placed->path_loops,
                                               slip_box_of(slip_edges_around(placed->point, half)));
    if (!route)
        return 0;
    SlipPathPlan path = {.route = slip_compile_route(compiler, route), .loops = placed->path_loops};
    SLIP_ARRAY_ADD(compiler->level->paths, path);
    return compiler->level->paths.count;
}

void slip_compile_placements(SlipCompiler *compiler)
{
    const GPtrArray *objects = compiler->design->by_class[SLIP_CLASS_ENTITY];
    for (guint i = 0; i < objects->len; i++) {
        const SlipPlaced *placed = objects->pdata[i];
        SlipPlacementPlan placement = {
            .origin = slip_plan_origin(placed),
            .kit = slip_compile_kit(compiler, &placed->entity),
            .path = compile_path(compiler, placed),
            .prop = SLIP_NONE,
            .when = slip_compile_placed_presence(compiler, placed),
        };
        SLIP_ARRAY_ADD(compiler->level->placements, placement);
    }
}

void slip_compile_spawners(SlipCompiler *compiler)
{
    g_autoptr(GPtrArray) objects = slip_design_list(compiler->design, SLIP_TRAIT_SPAWNS);
    for (guint i = 0; i < objects->len; i++) {
        const SlipPlaced *placed = objects->pdata[i];
        const SlipSpawnerFields *fields = &placed->fields.spawner;
        if (!placed->entity.type)
            continue;
        SlipSpawnerPlan spawner = {
            .origin = slip_plan_origin(placed),
            .kit = slip_compile_kit(compiler, &placed->entity),
            .gate = slip_compile_clock(compiler, placed, fields->run_when),
            .path = compile_path(compiler, placed),
            .delay = fields->delay,
            .interval = fields->interval,
            .count = (uint32_t)fields->count,
            .max_alive = (uint32_t)fields->max_alive,
        };
        SLIP_ARRAY_ADD(compiler->level->spawners, spawner);
    }
}
