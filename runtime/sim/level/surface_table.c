#include "sim/level/surface_table.h"

#include "sim/level/record_hash.h"

struct SlipSurfaceTable {
    SlipTerrain *terrain;
    SlipConditionFinder conditions;
    GHashTable *indexes; /* SlipSurfacePlan → its index */

    /* The latest source, and its index once it has one. */
    SlipItem item;
    uint32_t when;
    int source;
};

/* A plain value adds nothing, so a new kind of surface leaves the hashes of levels as they are. */
#define HASH_VALUE(name, plain, min, max)                                                          \
    if (surface->values.name != (plain)) {                                                         \
        slip_hash_name(&hash, #name);                                                              \
        slip_hash_number(&hash, surface->values.name);                                             \
    }

SlipHash slip_surface_hash(const SlipSurfacePlan *surface)
{
    SlipHash hash = 0;
    SLIP_SURFACE_VALUES(HASH_VALUE)
    slip_hash_number(&hash, surface->source);
    slip_hash_point(&hash, surface->anchor);
    return hash;
}

static guint hash_plan(const void *plan)
{
    return (guint)slip_surface_hash(plan);
}

/* A source has one condition. */
static gboolean plans_equal(const void *a, const void *b)
{
    const SlipSurfacePlan *first = a;
    const SlipSurfacePlan *second = b;
    return slip_surfaces_equal(&first->values, &second->values) &&
           first->source == second->source &&
           slip_is_zero(slip_subtract(first->anchor, second->anchor));
}

static uint32_t index_of(SlipSurfaceTable *table, SlipSurfacePlan plan)
{
    void *known;
    if (g_hash_table_lookup_extended(table->indexes, &plan, NULL, &known))
        return GPOINTER_TO_UINT(known);
    uint32_t index = table->terrain->surfaces.count;
    SLIP_ARRAY_ADD(table->terrain->surfaces, plan);
    g_hash_table_insert(table->indexes, g_memdup2(&plan, sizeof plan), GUINT_TO_POINTER(index));
    return index;
}

SlipSurfaceTable *slip_surface_table_new(SlipTerrain *terrain, SlipConditionFinder conditions)
{
    SlipSurfaceTable *table = g_new0(SlipSurfaceTable, 1);
    table->terrain = terrain;
    table->conditions = conditions;
    table->indexes = g_hash_table_new_full(hash_plan, plans_equal, g_free, NULL);
    index_of(table, (SlipSurfacePlan){.values = SLIP_PLAIN_SURFACE, .source = SLIP_NONE});
    return table;
}

void slip_surface_table_free(SlipSurfaceTable *table)
{
    g_hash_table_unref(table->indexes);
    g_free(table);
}

static void turn_to(SlipSurfaceTable *table, SlipItem item)
{
    if (item.layer == table->item.layer && item.object == table->item.object)
        return;
    table->item = item;
    table->when = table->conditions.find(item, table->conditions.data);
    table->source = SLIP_NONE;
}

static int latest_source(SlipSurfaceTable *table)
{
    if (table->source == SLIP_NONE) {
        const SlipObject *object = table->item.object;
        SlipPartSource source = {object ? object->id : table->item.layer->id, object != NULL};
        table->source = (int)table->terrain->sources.count;
        SLIP_ARRAY_ADD(table->terrain->sources, source);
    }
    return table->source;
}

void slip_surface_table_add(SlipSurfaceTable *table, SlipItem source, GArray *pieces)
{
    if (pieces->len == 0)
        return;
    turn_to(table, source);
    bool can_go = table->when != 0;
    for (guint i = 0; i < pieces->len; i++)
        can_go |= g_array_index(pieces, SlipShapePiece, i).surface.breaks != SLIP_BREAKS_NEVER;

    for (guint i = 0; i < pieces->len; i++) {
        SlipShapePiece *shaped = &g_array_index(pieces, SlipShapePiece, i);
        SlipSurfacePlan plan = {.values = shaped->surface,
                                .when = table->when,
                                .source = can_go ? latest_source(table) : SLIP_NONE};
        plan.values.collision = SLIP_COLLISION_NONE;
        if (can_go && !source.object)
            plan.anchor = (SlipPoint){shaped->piece.edges.left, shaped->piece.edges.top};
        shaped->piece.surface = index_of(table, plan);
    }
}
