/* Compiles boat spawners: their layouts, their riders' own pools, and their ranges. */
#include "base/limit.h"
#include "base/text.h"
#include "game/formulas.h"
#include "sim/level/compile.h"

/* With no riders yet. */
static SlipLayoutPlan new_layout(SlipCompiler *compiler, const char *name, const SlipPlaced *hull)
{
    SlipLevel *level = compiler->level;
    const GPtrArray *chunks = compiler->design->chunks;
    uint32_t first = level->hulls.count;
    for (guint i = 0; hull && i < chunks->len; i++) {
        const SlipPlaced *chunk = chunks->pdata[i];
        if (slip_name_equal(chunk->fields.chunk.tag, hull->fields.chunk.tag))
            SLIP_ARRAY_ADD(level->hulls, i);
    }
    return (SlipLayoutPlan){
        .name = slip_compile_text(compiler, name),
        .hulls = SLIP_SPAN_SINCE(level->hulls, first),
        .riders = {.first = level->riders.count},
    };
}

/* `pools` holds the spawner's own so far, by type. */
static uint32_t ensure_pool(SlipCompiler *compiler, const SlipPlaced *spawner, GHashTable *pools,
                            int type)
{
    void *pool = NULL;
    if (!g_hash_table_lookup_extended(pools, GINT_TO_POINTER(type), NULL, &pool)) {
        pool = GUINT_TO_POINTER(
            slip_compile_pool(compiler, type, SLIP_POOL_OWNER_BOATS, spawner->object->id));
        g_hash_table_insert(pools, GINT_TO_POINTER(type), pool);
    }
    return GPOINTER_TO_UINT(pool);
}

static void add_listed_pools(SlipCompiler *compiler, const SlipPlaced *spawner, GHashTable *pools,
                             const SlipPoolsFile *file)
{
    for (guint i = 0; file && i < file->entries[SLIP_POOL_OWNER_BOATS]->len; i++) {
        const SlipPoolEntry *entry = file->entries[SLIP_POOL_OWNER_BOATS]->pdata[i];
        int type = slip_compiled_type(compiler, entry->type);
        if (type != SLIP_NONE)
            ensure_pool(compiler, spawner, pools, type);
    }
}

static SlipSpan compile_layouts(SlipCompiler *compiler, const SlipPlaced *spawner)
{
    const SlipDesign *design = compiler->design;
    SlipLevel *level = compiler->level;
    uint32_t first = level->layouts.count;
    g_autoptr(GHashTable) pools = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < spawner->plans->len; i++) {
        const SlipBoatPlan *plan = &g_array_index(spawner->plans, SlipBoatPlan, i);
        SlipLayoutPlan layout = new_layout(compiler, plan->layout->name, plan->hull);
        layout.riders.count = plan->layout->riders->len;
        for (guint j = 0; j < layout.riders.count; j++) {
            const SlipRider *written = plan->layout->riders->pdata[j];
            const SlipEntitySetup *setup = &plan->riders[j];
            SlipRiderPlan rider = {
                .kit = slip_compile_rider_kit(compiler, setup, written),
                .pool = ensure_pool(compiler, spawner, pools, (int)setup->type->index),
                .offset = {written->x, written->y},
            };
            SLIP_ARRAY_ADD(level->riders, rider);
        }
        SLIP_ARRAY_ADD(level->layouts, layout);
    }
    add_listed_pools(compiler, spawner, pools, design->project_pools);
    add_listed_pools(compiler, spawner, pools, design->level_pools);

    /* A spawner that has no layouts yet sends the first hull, empty. */
    const GPtrArray *hulls = design->by_class[SLIP_CLASS_CHUNK_BOAT];
    if (spawner->plans->len == 0) {
        SlipLayoutPlan bare = new_layout(compiler, "", hulls->len > 0 ? hulls->pdata[0] : NULL);
        SLIP_ARRAY_ADD(level->layouts, bare);
    }
    return SLIP_SPAN_SINCE(level->layouts, first);
}

/* A range that names none of this spawner's layouts gives the first. */
static SlipSpan compile_ranges(SlipCompiler *compiler, const SlipPlaced *spawner)
{
    SlipLevel *level = compiler->level;
    uint32_t first = level->ranges.count;
    for (guint i = 0; i < spawner->ranges->len; i++) {
        const SlipPlaced *placed = spawner->ranges->pdata[i];
        const SlipBoatPlan *plan = slip_boat_spawner_plan(spawner, placed->fields.range.layout);
        SlipRangePlan range = {.left = placed->box.x,
                               .right = placed->box.x + placed->box.width,
                               .when = slip_compile_placed_presence(compiler, placed)};
        if (plan)
            range.layout = (uint32_t)(plan - &g_array_index(spawner->plans, SlipBoatPlan, 0));
        SLIP_ARRAY_ADD(level->ranges, range);
    }
    return SLIP_SPAN_SINCE(level->ranges, first);
}

bool slip_compile_fleets(SlipCompiler *compiler, GError **error)
{
    const SlipDesign *design = compiler->design;
    SlipLevel *level = compiler->level;
    const GPtrArray *spawners = design->by_class[SLIP_CLASS_BOAT_SPAWNER];
    uint32_t berth_count = 0;
    for (guint i = 0; i < spawners->len; i++) {
        const SlipPlaced *spawner = spawners->pdata[i];
        SlipBoatRow row = slip_boat_row(spawner);
        double berths = slip_row_berths(level, &row);
        if (berth_count + berths > SLIP_LIMIT_POOLED_ENTITIES)
            return slip_fail(error, SLIP_ERROR_LIMIT,
                             slip_object_place(design->map, spawner->object, "Spacing"),
                             _("The battlefield would hold more than %d boats. Raise Spacing."),
                             SLIP_LIMIT_POOLED_ENTITIES);
        berth_count += (uint32_t)berths;

        SlipFleetPlan fleet = {
            .origin = slip_plan_origin(spawner),
            .row = row,
            .layouts = compile_layouts(compiler, spawner),
            .ranges = compile_ranges(compiler, spawner),
            .gate = slip_compile_clock(compiler, spawner, spawner->fields.boat_spawner.run_when),
            .when = slip_compile_placed_presence(compiler, spawner),
        };
        SLIP_ARRAY_ADD(level->fleets, fleet);
    }
    return true;
}
