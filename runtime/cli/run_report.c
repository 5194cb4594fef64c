#include "cli/run_report.h"

#include "base/text.h"
#include "cli/cli.h"
#include "sim/level/source.h"
#include "sim/level/used_types.h"

#include <inttypes.h>
#include <math.h>
#include <slipway/variables.h>

static char *format_hash(const SlipWorld *world)
{
    return g_strdup_printf("%016" PRIx64, slip_world_hash(world));
}

/* JSON */

static void add_number(cJSON *object, const char *key, double value)
{
    cJSON_AddItemToObject(object, key, slip_json_number(value));
}

static void add_box(cJSON *object, SlipBox box)
{
    add_number(object, "x", box.x);
    add_number(object, "y", box.y);
    add_number(object, "w", box.width);
    add_number(object, "h", box.height);
}

static cJSON *describe_entity(SlipEntity entity)
{
    cJSON *object = cJSON_CreateObject();
    add_number(object, "id", entity.handle.id);
    cJSON_AddStringToObject(object, "type", entity.type);
    add_box(object, entity.box);
    if (entity.layout)
        cJSON_AddStringToObject(object, "layout", entity.layout);
    if (entity.parent.id != 0)
        add_number(object, "parent", entity.parent.id);
    if (entity.category != SLIP_CATEGORY_CHUNK) {
        cJSON_AddBoolToObject(object, "left", entity.left);
        add_number(object, "hitPoints", entity.hit_points);
        cJSON_AddItemToObject(object, "state",
                              entity.state ? cJSON_CreateString(entity.state) : cJSON_CreateNull());
    }
    if (entity.shield > 0)
        add_number(object, "shield", entity.shield);
    if (entity.destroyed)
        cJSON_AddTrueToObject(object, "destroyed");
    return object;
}

static cJSON *describe_pool(SlipPoolInfo pool)
{
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "type", pool.type);
    cJSON_AddStringToObject(object, "owner", pool.owner);
    add_number(object, "size", pool.size);
    add_number(object, "live", pool.live);
    add_number(object, "peak", pool.peak);
    add_number(object, "overflows", pool.overflows);
    add_number(object, "capacity", pool.capacity);
    if (pool.object_id != 0)
        add_number(object, "object", pool.object_id);
    return object;
}

static void add_pools(cJSON *list, const SlipWorld *world)
{
    const SlipLevel *level = slip_world_level(world);
    g_autofree bool *counts =
        slip_level_counted_types(level, slip_level_source(level)->design->types);
    for (uint32_t i = 0; i < level->pools.count; i++) {
        int type = slip_pool_plan(level, i)->type_index;
        if (type == SLIP_NONE || counts[type])
            cJSON_AddItemToArray(list, describe_pool(slip_world_pool(world, i)));
    }
}

static cJSON *describe_event(const SlipEvent *event)
{
    cJSON *object = cJSON_CreateObject();
    add_number(object, "tick", event->tick);
    cJSON_AddStringToObject(object, "kind", slip_event_kind_name(event->kind));
    if (event->id != 0)
        add_number(object, "id", event->id);
    cJSON_AddStringToObject(object, "type", event->type);
    if (event->slot != SLIP_NONE)
        add_number(object, "slot", event->slot);
    add_number(object, "x", event->place.x);
    add_number(object, "y", event->place.y);
    return object;
}

void slip_run_print_json(const SlipWorld *world, const GArray *events)
{
    g_autoptr(cJSON) root = cJSON_CreateObject();
    g_autofree char *hash = format_hash(world);
    SlipStatus status = slip_world_status(world);
    add_number(root, "tick", slip_world_tick(world));
    cJSON_AddStringToObject(root, "hash", hash);
    cJSON_AddStringToObject(root, "outcome", slip_outcome_name(slip_world_outcome(world)));
    g_autoptr(SlipArrival) departure = slip_world_departure(world);
    if (*slip_world_next(world) != '\0')
        cJSON_AddStringToObject(root, "next", slip_world_next(world));
    if (*slip_arrival_entry(departure) != '\0')
        cJSON_AddStringToObject(root, "entry", slip_arrival_entry(departure));
    add_number(root, "score", status.score);
    add_number(root, "lives", status.lives);
    add_box(cJSON_AddObjectToObject(root, "view"), slip_world_view(world));

    const SlipLevel *level = slip_world_level(world);
    cJSON *variables = cJSON_AddObjectToObject(root, "variables");
    for (size_t i = 0; i < slip_level_variable_count(level); i++) {
        const char *name = slip_level_variable(level, i).name;
        add_number(variables, name, slip_world_variable(world, name));
    }

    cJSON *entities = cJSON_AddArrayToObject(root, "entities");
    for (size_t i = 0; i < slip_world_entity_count(world); i++)
        cJSON_AddItemToArray(entities, describe_entity(slip_world_entity(world, i)));

    add_pools(cJSON_AddArrayToObject(root, "pools"), world);

    cJSON *list = events ? cJSON_AddArrayToObject(root, "events") : NULL;
    for (guint i = 0; events && i < events->len; i++)
        cJSON_AddItemToArray(list, describe_event(&g_array_index(events, SlipEvent, i)));
    slip_cli_print_json(root);
}

/* Text. Its columns bear the keys of the JSON. */

static void print_number(double value)
{
    char text[SLIP_NUMBER_TEXT_SIZE];
    printf(" %9s", slip_format_number(text, round(value * 1000) / 1000));
}

static void print_variables(const SlipWorld *world)
{
    const SlipLevel *level = slip_world_level(world);
    for (size_t i = 0; i < slip_level_variable_count(level); i++) {
        const char *name = slip_level_variable(level, i).name;
        if (i == 0)
            printf("\n%s\n", _("Variables:"));
        printf("  %-24s", name);
        print_number(slip_world_variable(world, name));
        putchar('\n');
    }
}

static void print_entities(const SlipWorld *world)
{
    printf("\n%s\n%8s  %-16s %9s %9s %9s %9s\n", _("Entities:"), "id", "type", "x", "y", "w", "h");
    for (size_t i = 0; i < slip_world_entity_count(world); i++) {
        SlipEntity entity = slip_world_entity(world, i);
        printf("%8u  %-16s", entity.handle.id, entity.type);
        print_number(entity.box.x);
        print_number(entity.box.y);
        print_number(entity.box.width);
        print_number(entity.box.height);
        if (entity.state)
            printf("  state %s", entity.state);
        if (entity.layout)
            printf("  layout %s", entity.layout);
        if (entity.parent.id != 0)
            printf("  parent %u", entity.parent.id);
        putchar('\n');
    }
}

static void print_pools(const SlipWorld *world)
{
    printf("\n%s\n%8s  %-16s %9s %9s %9s %9s\n", _("Pools that were used:"), "owner", "type",
           "size", "live", "peak", "overflows");
    for (size_t i = 0; i < slip_world_pool_count(world); i++) {
        SlipPoolInfo pool = slip_world_pool(world, i);
        if (pool.peak > 0 || pool.overflows > 0)
            printf("%8s  %-16s %9u %9u %9u %9u\n", pool.owner, pool.type, pool.size, pool.live,
                   pool.peak, pool.overflows);
    }
}

static void print_events(const GArray *events)
{
    printf("\n%s\n%8s  %-16s %-10s %8s %9s\n", _("Events:"), "tick", "type", "kind", "id", "slot");
    for (guint i = 0; i < events->len; i++) {
        const SlipEvent *event = &g_array_index(events, SlipEvent, i);
        printf("%8u  %-16s %-10s", event->tick, event->type, slip_event_kind_name(event->kind));
        if (event->id != 0)
            printf(" %8u", event->id);
        if (event->id != 0 && event->slot != SLIP_NONE)
            printf(" %9d", event->slot);
        putchar('\n');
    }
}

void slip_run_print_text(const SlipWorld *world, const GArray *events)
{
    g_autofree char *hash = format_hash(world);
    printf(_("After tick %u: %s, with a score of %d and the state hash %s.\n"),
           slip_world_tick(world), slip_outcome_name(slip_world_outcome(world)),
           slip_world_status(world).score, hash);
    print_variables(world);
    print_entities(world);
    print_pools(world);
    if (events)
        print_events(events);
}
