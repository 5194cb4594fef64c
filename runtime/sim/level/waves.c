/* Compiles waves: their members, their order, and the curve of their dives. */
#include "base/limit.h"
#include "game/formulas.h"
#include "sim/level/compile.h"
#include "sim/level/dive.h"

static SlipSpan compile_members(SlipCompiler *compiler, const SlipWaveFile *file)
{
    SlipLevel *level = compiler->level;
    uint32_t first = level->members.count;
    for (int row = 0; row < file->rows; row++) {
        for (int column = 0; column < file->columns; column++) {
            int type = slip_compiled_type(compiler, slip_wave_file_cell(file, row, column)->type);
            if (type == SLIP_NONE)
                continue;
            SlipMemberPlan member = {
                .wave = level->waves.count,
                .kit = (uint32_t)type,
                .cell = (guint)(row * SLIP_WAVE_MAX_COLUMNS + column),
                .offset = {column * file->spacing.x, row * file->spacing.y},
            };
            SLIP_ARRAY_ADD(level->members, member);
        }
    }
    return SLIP_SPAN_SINCE(level->members, first);
}

static void compile_dive(SlipCompiler *compiler, SlipWavePlan *wave, const SlipWaveDive *dive)
{
    SlipDiveCurve curve = slip_dive_curve(dive->path);
    g_autoptr(GArray) route = curve.route;
    wave->dive = slip_compile_route(compiler, route);
    wave->dive_out = curve.out;
    wave->dive_leans_left = curve.leans_left;
    wave->dive_interval = dive->interval;
    wave->dive_speed = dive->speed;
}

static void compile_wave(SlipCompiler *compiler, const SlipPlaced *placed)
{
    const SlipWaveFile *file = placed->wave;
    SlipWavePlan wave = {
        .origin = slip_plan_origin(placed),
        .grid = slip_edges_of(slip_wave_grid_box(file)),
        .sweep = slip_edges_of(slip_wave_sweep_box(file, compiler->design->types)),
        .gate = slip_compile_clock(compiler, placed, placed->fields.wave.run_when),
        .when = slip_compile_placed_presence(compiler, placed),
        .on_clear = slip_compile_event(
            compiler, slip_object_item(compiler->design->map, placed->layer, placed->object),
            "OnClear"),
        .delay = placed->fields.wave.delay,
        .members = compile_members(compiler, file),
        .motion = file->motion,
    };
    if (file->fires) {
        wave.fire_interval = file->fire.interval;
        wave.max_shots = (uint32_t)file->fire.max_shots;
    }
    if (file->dives)
        compile_dive(compiler, &wave, &file->dive);
    SLIP_ARRAY_ADD(compiler->level->waves, wave);
    g_ptr_array_add(compiler->waves, (void *)placed);
}

static void link_waves(SlipCompiler *compiler)
{
    const GPtrArray *waves = compiler->waves;
    g_autoptr(GHashTable) indexes = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < waves->len; i++)
        g_hash_table_insert(indexes, waves->pdata[i], GUINT_TO_POINTER(i));

    for (guint i = 0; i < waves->len; i++) {
        const SlipPlaced *placed = waves->pdata[i];
        void *index = NULL;
        bool waits = g_hash_table_lookup_extended(indexes, placed->target, NULL, &index);
        compiler->level->waves.items[i].after = waits ? GPOINTER_TO_INT(index) : SLIP_NONE;
    }
}

bool slip_compile_waves(SlipCompiler *compiler, GError **error)
{
    const SlipDesign *design = compiler->design;
    const GPtrArray *objects = design->by_class[SLIP_CLASS_WAVE];
    for (guint i = 0; i < objects->len; i++) {
        const SlipPlaced *placed = objects->pdata[i];
        if (!placed->wave)
            continue;
        compile_wave(compiler, placed);
        if (compiler->level->members.count > SLIP_LIMIT_POOLED_ENTITIES)
            return slip_fail(error, SLIP_ERROR_LIMIT,
                             (SlipPlace){design->map->path, placed->object->line},
                             _("The level’s waves together pass the limit of %d members."),
                             SLIP_LIMIT_POOLED_ENTITIES);
    }
    link_waves(compiler);
    return true;
}
