#include "sim/plan/level.h"

static void level_clear(void *data)
{
    SlipLevel *level = data;
    GArray *plans[] = {level->layers,   level->kits,    level->pools,     level->placements,
                       level->spawners, level->chunks,  level->platforms, level->fleets,
                       level->waves,    level->members, level->zones};
    for (size_t i = 0; i < G_N_ELEMENTS(plans); i++)
        g_clear_pointer(&plans[i], g_array_unref);
    slip_area_index_free(level->placement_areas);
    slip_area_index_free(level->spawner_areas);
    slip_area_index_free(level->platform_areas);
    slip_area_index_free(level->wave_areas);
    slip_area_index_free(level->zone_areas);
    g_clear_pointer(&level->gates, g_hash_table_unref);
    g_clear_pointer(&level->drops, g_ptr_array_unref);
    slip_terrain_free(level->terrain);
    g_ptr_array_unref(level->warnings);
    g_ptr_array_unref(level->routes);
    slip_extensions_clear(&level->extensions);
    slip_design_free(level->design);
}

SlipLevel *slip_level_ref(SlipLevel *level)
{
    return g_atomic_rc_box_acquire(level);
}

void slip_level_unref(SlipLevel *level)
{
    if (level)
        g_atomic_rc_box_release_full(level, level_clear);
}

SlipMode slip_level_mode(const SlipLevel *level)
{
    return level->design->settings.mode;
}

SlipBox slip_level_bounds(const SlipLevel *level)
{
    return slip_box_of(level->bounds);
}

uint64_t slip_level_hash(const SlipLevel *level)
{
    return level->hash;
}

size_t slip_level_warning_count(const SlipLevel *level)
{
    return level->warnings->len;
}

const char *slip_level_warning(const SlipLevel *level, size_t index)
{
    g_return_val_if_fail(index < level->warnings->len, NULL);
    return level->warnings->pdata[index];
}

int slip_level_type_count(const SlipLevel *level)
{
    return (int)level->design->types->types->len;
}

int slip_level_find_type(const SlipLevel *level, const char *name)
{
    const SlipEntityType *type = slip_entity_types_find(level->design->types, name);
    return type ? (int)type->index : SLIP_NONE;
}

const char *slip_level_type_name(const SlipLevel *level, int type)
{
    g_return_val_if_fail(type >= 0 && type < slip_level_type_count(level), NULL);
    return slip_kit(level, type)->name;
}

void *slip_level_read_file(const SlipLevel *level, const char *path, size_t *size,
                           SlipError **error)
{
    g_autoptr(GBytes) bytes = slip_files_read(level->design->files, path, error);
    if (!bytes)
        return NULL;

    /* Even an empty file gives a pointer. */
    const void *data = g_bytes_get_data(bytes, size);
    return *size > 0 ? g_memdup2(data, *size) : g_malloc0(1);
}

uint32_t slip_compiled_gate(const SlipLevel *level, const SlipPlaced *target)
{
    return GPOINTER_TO_UINT(g_hash_table_lookup(level->gates, target));
}

int slip_wave_member_in(const SlipLevel *level, const SlipWavePlan *wave, guint cell)
{
    for (uint32_t i = wave->first_member; i < wave->first_member + wave->member_count; i++) {
        if (slip_member_plan(level, i)->cell == cell)
            return (int)i;
    }
    return SLIP_NONE;
}
