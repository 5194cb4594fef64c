/* Compiles waves: their members, their order, and the curve of their dives. */
#include "base/limit.h"
#include "game/formulas.h"
#include "sim/level/compile.h"
#include "sim/level/dive.h"

static void compile_members(SlipLevel *level, SlipWavePlan *wave)
{
    const SlipWaveFile *file = wave->placed->wave;
    wave->first_member = level->members->len;
    for (int row = 0; row < file->rows; row++) {
        for (int column = 0; column < file->columns; column++) {
            const char *name = slip_wave_file_cell(file, row, column)->type;
            int type = name ? slip_level_find_type(level, name) : SLIP_NONE;
            if (type == SLIP_NONE)
                continue;
            SlipMemberPlan member = {
                .wave = level->waves->len,
                .kit = (uint32_t)type,
                .cell = (guint)(row * SLIP_WAVE_MAX_COLUMNS + column),
                .offset = {column * file->spacing.x, row * file->spacing.y},
            };
            g_array_append_val(level->members, member);
        }
    }
    wave->member_count = level->members->len - wave->first_member;
}

static void compile_dive(SlipLevel *level, SlipWavePlan *wave)
{
    const SlipWaveFile *file = wave->placed->wave;
    if (!file->dives)
        return;

    SlipDiveCurve curve = slip_dive_curve(file->dive.path);
    wave->dive = slip_compile_route(level, curve.route);
    wave->dive_out = curve.out;
    wave->dive_leans_left = curve.leans_left;
}

static void link_waves(SlipLevel *level)
{
    g_autoptr(GHashTable) indexes = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < level->waves->len; i++)
        g_hash_table_insert(indexes, (void *)slip_wave_plan(level, i)->placed, GUINT_TO_POINTER(i));

    for (guint i = 0; i < level->waves->len; i++) {
        SlipWavePlan *wave = &g_array_index(level->waves, SlipWavePlan, i);
        void *index = NULL;
        bool waits = g_hash_table_lookup_extended(indexes, wave->placed->target, NULL, &index);
        wave->after = waits ? GPOINTER_TO_INT(index) : SLIP_NONE;
    }
}

bool slip_compile_waves(SlipLevel *level, GError **error)
{
    const SlipDesign *design = level->design;
    level->waves = slip_plans_new(sizeof(SlipWavePlan), NULL);
    level->members = slip_plans_new(sizeof(SlipMemberPlan), NULL);
    level->wave_areas = slip_area_index_new();

    const GPtrArray *objects = design->by_class[SLIP_CLASS_WAVE];
    for (guint i = 0; i < objects->len; i++) {
        const SlipPlaced *placed = objects->pdata[i];
        if (!placed->wave)
            continue;
        SlipWavePlan wave = {
            .placed = placed,
            .grid = slip_edges_of(slip_wave_grid_box(placed->wave)),
            .sweep = slip_edges_of(slip_wave_sweep_box(placed->wave)),
            .gate = slip_compiled_gate(level, placed),
        };
        compile_members(level, &wave);
        compile_dive(level, &wave);
        g_array_append_val(level->waves, wave);
        slip_area_index_add(level->wave_areas, slip_edges_shift(wave.grid, placed->point));

        if (level->members->len > SLIP_LIMIT_POOLED_ENTITIES)
            return slip_fail(error, SLIP_ERROR_LIMIT,
                             (SlipPlace){design->map->path, placed->object->line},
                             _("The level’s waves together pass the limit of %d members."),
                             SLIP_LIMIT_POOLED_ENTITIES);
    }
    slip_area_index_finish(level->wave_areas);
    link_waves(level);
    return true;
}
