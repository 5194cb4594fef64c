/* Compiles boat spawners: their layouts, their riders' own pools, and their berths. */
#include "base/limit.h"
#include "base/text.h"
#include "sim/level/compile.h"

static void clear_layout(void *data)
{
    SlipLayoutPlan *layout = data;
    g_array_unref(layout->hulls);
    g_array_unref(layout->riders);
}

static void clear_fleet(void *data)
{
    SlipFleetPlan *fleet = data;
    g_array_unref(fleet->layouts);
    g_hash_table_unref(fleet->layout_by_range);
}

static SlipLayoutPlan new_layout(const SlipLevel *level, const char *name, const SlipPlaced *hull)
{
    SlipLayoutPlan layout = {
        .name = name,
        .hulls = slip_plans_new(sizeof(guint), NULL),
        .riders = slip_plans_new(sizeof(SlipRiderPlan), NULL),
    };
    for (guint i = 0; hull && i < level->chunks->len; i++) {
        const SlipChunkFields *chunk = &slip_chunk_plan(level, i)->placed->fields.chunk;
        if (slip_name_equal(chunk->tag, hull->fields.chunk.tag))
            g_array_append_val(layout.hulls, i);
    }
    return layout;
}

/* The spawner's own pools are the last ones, from `first_pool` on. */
static uint32_t ensure_pool(SlipLevel *level, const SlipPlaced *spawner, guint first_pool, int type)
{
    for (guint i = first_pool; i < level->pools->len; i++) {
        if (slip_pool_plan(level, i)->type_index == type)
            return i;
    }
    return slip_compile_pool(level, type, SLIP_POOL_OWNER_BOATS, spawner->object->id);
}

static void add_listed_pools(SlipLevel *level, const SlipPlaced *spawner, guint first_pool,
                             const SlipPoolsFile *file)
{
    for (guint i = 0; file && i < file->entries[SLIP_POOL_OWNER_BOATS]->len; i++) {
        const SlipPoolEntry *entry = file->entries[SLIP_POOL_OWNER_BOATS]->pdata[i];
        int type = slip_level_find_type(level, entry->type);
        if (type != SLIP_NONE)
            ensure_pool(level, spawner, first_pool, type);
    }
}

static void compile_layouts(SlipLevel *level, SlipFleetPlan *fleet)
{
    const SlipPlaced *spawner = fleet->placed;
    guint first_pool = level->pools->len;
    for (guint i = 0; i < spawner->plans->len; i++) {
        const SlipBoatPlan *plan = &g_array_index(spawner->plans, SlipBoatPlan, i);
        SlipLayoutPlan layout = new_layout(level, plan->layout->name, plan->hull);
        for (guint j = 0; j < plan->layout->riders->len; j++) {
            const SlipRider *written = plan->layout->riders->pdata[j];
            const SlipEntitySetup *setup = &plan->riders[j];
            SlipRiderPlan rider = {
                .kit = slip_compile_rider_kit(level, setup, written),
                .pool = ensure_pool(level, spawner, first_pool, (int)setup->type->index),
                .offset = {written->x, written->y},
            };
            g_array_append_val(layout.riders, rider);
        }
        g_array_append_val(fleet->layouts, layout);
    }
    add_listed_pools(level, spawner, first_pool, level->design->project_pools);
    add_listed_pools(level, spawner, first_pool, level->design->level_pools);

    /* A spawner that has no layouts yet sends the first hull, empty. */
    const GPtrArray *hulls = level->design->by_class[SLIP_CLASS_CHUNK_BOAT];
    if (fleet->layouts->len == 0) {
        SlipLayoutPlan bare = new_layout(level, "", hulls->len > 0 ? hulls->pdata[0] : NULL);
        g_array_append_val(fleet->layouts, bare);
    }
}

/* A range that names none of this spawner's layouts is not listed, and so gives the first. */
static void compile_ranges(SlipFleetPlan *fleet)
{
    const SlipPlaced *spawner = fleet->placed;
    for (guint i = 0; i < spawner->ranges->len; i++) {
        SlipPlaced *range = spawner->ranges->pdata[i];
        const SlipBoatPlan *plan = slip_boat_spawner_plan(spawner, range->fields.range.layout);
        if (!plan)
            continue;
        guint index = (guint)(plan - &g_array_index(spawner->plans, SlipBoatPlan, 0));
        g_hash_table_insert(fleet->layout_by_range, range, GUINT_TO_POINTER(index));
    }
}

bool slip_compile_fleets(SlipLevel *level, GError **error)
{
    const SlipDesign *design = level->design;
    level->fleets = slip_plans_new(sizeof(SlipFleetPlan), clear_fleet);

    const GPtrArray *spawners = design->by_class[SLIP_CLASS_BOAT_SPAWNER];
    for (guint i = 0; i < spawners->len; i++) {
        const SlipPlaced *spawner = spawners->pdata[i];
        double stretch = level->view_size.x + 2 * design->settings.margin + spawner->boat_width;
        double berths = stretch / spawner->fields.boat_spawner.spacing + 2;
        if (level->berth_count + berths > SLIP_LIMIT_POOLED_ENTITIES)
            return slip_fail(error, SLIP_ERROR_LIMIT,
                             slip_object_place(design->map, spawner->object, "Spacing"),
                             _("The battlefield would hold more than %d boats. Raise Spacing."),
                             SLIP_LIMIT_POOLED_ENTITIES);

        SlipFleetPlan fleet = {
            .placed = spawner,
            .layouts = slip_plans_new(sizeof(SlipLayoutPlan), clear_layout),
            .layout_by_range = g_hash_table_new(NULL, NULL),
            .gate = slip_compiled_gate(level, spawner),
            .first_berth = level->berth_count,
            .berth_count = (uint32_t)berths,
        };
        compile_layouts(level, &fleet);
        compile_ranges(&fleet);
        g_array_append_val(level->fleets, fleet);
        level->berth_count += fleet.berth_count;
    }
    return true;
}
