#include "solver/coverage.h"

typedef enum {
    ENTRY_REACHED,
    ENTRY_DEATH,
    ENTRY_COLLECTED,
    ENTRY_CHECKPOINT,
    ENTRY_POOL
} EntryKind;

typedef struct {
    EntryKind kind;
    int x, y;    /* a cell */
    guint index; /* of a placement, zone or pool */
    uint32_t peak, overflows;
} Entry;

void slip_coverage_init(SlipCoverage *coverage, const SlipWorld *start)
{
    *coverage = (SlipCoverage){
        .reached = slip_tile_grid_new(),
        .deaths = slip_tile_grid_new(),
        .collected = g_new0(bool, start->level->placements.count),
        .checkpoints = g_new0(bool, start->level->zones.count),
        .pools = g_array_new(FALSE, FALSE, sizeof(SlipPoolInfo)),
    };
    for (size_t i = 0; i < slip_world_pool_count(start); i++) {
        SlipPoolInfo pool = slip_world_pool(start, i);
        g_array_append_val(coverage->pools, pool);
    }
}

static void add_missed(GArray *missed, SlipPlanOrigin origin, const char *type)
{
    SlipMissed entry = {origin.id, type, origin.point};
    g_array_append_val(missed, entry);
}

/* Some pickups are left lying by a player who has no need of them, so being there counts too. */
static GArray *list_missed(const SlipCoverage *coverage, const SlipLevel *level)
{
    GArray *missed = g_array_new(FALSE, FALSE, sizeof(SlipMissed));
    for (guint i = 0; i < level->placements.count; i++) {
        const SlipPlacementPlan *plan = slip_placement_plan(level, i);
        const SlipKit *kit = slip_kit(level, plan->kit);
        SlipPoint point = plan->origin.point;
        if (kit->category == SLIP_CATEGORY_PICKUP && !coverage->collected[i] &&
            !slip_tile_grid_get(coverage->reached, slip_cell_of(point.x), slip_cell_of(point.y)))
            add_missed(missed, plan->origin, kit->name);
    }
    for (guint i = 0; i < level->zones.count; i++) {
        const SlipZonePlan *zone = slip_zone_plan(level, i);
        if (zone->traits.restarts && !coverage->checkpoints[i])
            add_missed(missed, zone->origin, slip_level_text(level, zone->class_name));
    }
    return missed;
}

void slip_coverage_finish(SlipCoverage *coverage, SlipSolution *solution)
{
    solution->missed = list_missed(coverage, solution->level);
    solution->reached = coverage->reached;
    solution->deaths = coverage->deaths;
    solution->pools = coverage->pools;
    g_free(coverage->collected);
    g_free(coverage->checkpoints);
}

static void merge_entry(SlipCoverage *coverage, const Entry *entry)
{
    switch (entry->kind) {
    case ENTRY_REACHED:
        coverage->cell_count += !slip_tile_grid_get(coverage->reached, entry->x, entry->y);
        slip_tile_grid_set(coverage->reached, entry->x, entry->y, 1);
        break;
    case ENTRY_DEATH:
        slip_tile_grid_set(coverage->deaths, entry->x, entry->y,
                           slip_tile_grid_get(coverage->deaths, entry->x, entry->y) + 1);
        break;
    case ENTRY_COLLECTED:
        coverage->collected[entry->index] = true;
        break;
    case ENTRY_CHECKPOINT:
        coverage->checkpoints[entry->index] = true;
        break;
    case ENTRY_POOL: {
        SlipPoolInfo *pool = &g_array_index(coverage->pools, SlipPoolInfo, entry->index);
        pool->peak = MAX(pool->peak, entry->peak);
        pool->capacity = MAX(pool->capacity, entry->peak);
        pool->overflows = MAX(pool->overflows, entry->overflows);
        break;
    }
    }
}

void slip_coverage_merge(SlipCoverage *coverage, SlipCoverageLog *log)
{
    for (guint i = 0; i < log->entries->len; i++)
        merge_entry(coverage, &g_array_index(log->entries, Entry, i));
    g_array_set_size(log->entries, 0);
}

void slip_coverage_log_init(SlipCoverageLog *log, const SlipCoverage *coverage)
{
    *log =
        (SlipCoverageLog){coverage, g_array_new(FALSE, FALSE, sizeof(Entry)), .last_x = G_MININT};
}

void slip_coverage_log_clear(SlipCoverageLog *log)
{
    g_array_unref(log->entries);
}

static void add_entry(SlipCoverageLog *log, Entry entry)
{
    g_array_append_val(log->entries, entry);
}

static void watch_place(SlipCoverageLog *log, SlipPoint center)
{
    int x = slip_cell_of(center.x);
    int y = slip_cell_of(center.y);
    if (x == log->last_x && y == log->last_y)
        return;
    log->last_x = x;
    log->last_y = y;
    if (!slip_tile_grid_get(log->coverage->reached, x, y))
        add_entry(log, (Entry){.kind = ENTRY_REACHED, .x = x, .y = y});
}

/* An event does not say which placement it was of, so those around it are looked at. */
static void watch_pickups(SlipCoverageLog *log, const SlipWorld *world)
{
    guint count = slip_area_index_find(world->level->placement_areas, slip_battlefield_edges(world),
                                       NULL, world->found);
    for (guint i = 0; i < count; i++) {
        guint index = world->found[i];
        if (world->placements[index] == SLIP_PLACEMENT_GONE && !log->coverage->collected[index])
            add_entry(log, (Entry){.kind = ENTRY_COLLECTED, .index = index});
    }
}

static void watch_event(SlipCoverageLog *log, const SlipWorld *world, const SlipEvent *event)
{
    const SlipState *state = world->state;
    if (event->kind == SLIP_EVENT_COLLECT) {
        watch_pickups(log, world);
    } else if (event->kind == SLIP_EVENT_CHECKPOINT) {
        add_entry(log, (Entry){.kind = ENTRY_CHECKPOINT, .index = state->checkpoint});
    } else if (event->kind == SLIP_EVENT_DESTROY && event->id == state->player.handle.id) {
        double y = MIN(event->place.y, world->level->bounds.bottom - 0.5);
        add_entry(
            log,
            (Entry){.kind = ENTRY_DEATH, .x = slip_cell_of(event->place.x), .y = slip_cell_of(y)});
    }
}

void slip_coverage_log_watch(SlipCoverageLog *log, const SlipWorld *world, const SlipBody *player)
{
    if (player && player->center.y < world->level->bounds.bottom)
        watch_place(log, player->center);
    for (guint i = 0; i < world->events.count; i++)
        watch_event(log, world, &world->events.items[i]);
}

void slip_coverage_log_count_pools(SlipCoverageLog *log, const SlipWorld *world)
{
    const GArray *known = log->coverage->pools;
    for (guint i = 0; i < known->len; i++) {
        const SlipPoolInfo *worst = &g_array_index(known, SlipPoolInfo, i);
        const SlipPool *pool = &world->pools[i];
        if (pool->peak > worst->peak || pool->overflows > worst->overflows)
            add_entry(log, (Entry){.kind = ENTRY_POOL,
                                   .index = i,
                                   .peak = pool->peak,
                                   .overflows = pool->overflows});
    }
}
