/* Works out the pool of every entity type, from the project's pools file and the level's. */
#include "game/design/pool_rules.h"

/* An unknown type has been reported. */
static void apply_file(SlipPoolRule *rules, const SlipEntityTypes *types, const SlipPoolsFile *file,
                       SlipPoolOwner owner)
{
    for (guint i = 0; file && i < file->entries[owner]->len; i++) {
        const SlipPoolEntry *entry = file->entries[owner]->pdata[i];
        const SlipEntityType *type = slip_entity_types_find(types, entry->type);
        if (!type)
            continue;
        SlipPoolRule *rule = &rules[type->index];
        rule->overflow = entry->overflow;
        rule->place = (SlipPlace){file->path, entry->line};
        if (entry->size != SLIP_POOL_SIZE_UNSET)
            rule->size = entry->size;
    }
}

/* Of the pools to which no file gives a size. */
static void fill_in_sizes(SlipPoolRule *rules, const SlipEntityTypes *types)
{
    guint count = types->types->len;
    g_autofree int *inherited = g_new(int, count);
    for (guint i = 0; i < count; i++)
        inherited[i] = SLIP_POOL_SIZE_UNSET;

    for (guint i = 0; i < types->forms->len; i++) {
        const SlipEntityType *type = types->forms->pdata[i];
        const SlipEntityType *companion = slip_entity_types_find(types, type->stats.companion);
        int given = rules[type->index].size;
        int size = given == SLIP_POOL_SIZE_UNSET ? type->stats.pool_size : given;
        if (companion)
            inherited[companion->index] = MAX(inherited[companion->index], size);
    }
    for (guint i = 0; i < count; i++) {
        const SlipEntityType *type = types->types->pdata[i];
        if (rules[i].size == SLIP_POOL_SIZE_UNSET)
            rules[i].size =
                inherited[i] == SLIP_POOL_SIZE_UNSET ? type->stats.pool_size : inherited[i];
    }
}

void slip_design_size_pools(SlipDesign *design)
{
    guint count = design->types->types->len;
    design->pool_rules = g_new(SlipPoolRule, (size_t)count * SLIP_POOL_OWNER_COUNT);
    for (SlipPoolOwner owner = 0; owner < SLIP_POOL_OWNER_COUNT; owner++) {
        SlipPoolRule *rules = &design->pool_rules[(size_t)owner * count];
        for (guint i = 0; i < count; i++)
            rules[i] = (SlipPoolRule){.size = SLIP_POOL_SIZE_UNSET, .overflow = SLIP_OVERFLOW_GROW};
        apply_file(rules, design->types, design->project_pools, owner);
        apply_file(rules, design->types, design->level_pools, owner);
        fill_in_sizes(rules, design->types);
    }
}

SlipPoolRule slip_design_pool(const SlipDesign *design, SlipPoolOwner owner,
                              const SlipEntityType *type)
{
    return design->pool_rules[(size_t)owner * design->types->types->len + type->index];
}
