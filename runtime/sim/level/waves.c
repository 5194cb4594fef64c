/* Compiles waves: their members, their order, and the curve of their dives. */
#include "base/limit.h"
#include "game/formulas.h"
#include "sim/level/compile.h"

static void clear_wave(void *data)
{
    SlipWavePlan *wave = data;
    g_clear_pointer(&wave->dive, g_array_unref);
}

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

int slip_wave_member_in(const SlipLevel *level, const SlipWavePlan *wave, guint cell)
{
    for (uint32_t i = wave->first_member; i < wave->first_member + wave->member_count; i++) {
        if (slip_member_plan(level, i)->cell == cell)
            return (int)i;
    }
    return SLIP_NONE;
}

/* The points of a dive, starting and ending at the cell, with no point twice in a row. */
static GArray *close_path(const GArray *path)
{
    const SlipPoint cell = {0, 0};
    GArray *points = g_array_new(FALSE, FALSE, sizeof(SlipPoint));
    g_array_append_val(points, cell);
    for (guint i = 0; i <= path->len; i++) {
        SlipPoint point = i < path->len ? g_array_index(path, SlipPoint, i) : cell;
        if (!slip_is_zero(slip_subtract(point, g_array_index(points, SlipPoint, points->len - 1))))
            g_array_append_val(points, point);
    }
    return points;
}

static void compile_dive(SlipWavePlan *wave)
{
    const SlipWaveFile *file = wave->placed->wave;
    g_autoptr(GArray) closed = close_path(file->dive.path);
    if (!file->dives || closed->len == 1)
        return;

    const SlipPoint *points = &g_array_index(closed, SlipPoint, 0);
    guint last = closed->len - 1;
    SlipPoint deepest = points[1];
    wave->dive = slip_route_new(points[0]);
    for (guint i = 1; i <= last; i++) {
        wave->dive_out = slip_route_length(wave->dive);
        slip_route_add_curve(wave->dive, points[i > 1 ? i - 2 : 0], points[i],
                             points[MIN(i + 1, last)]);
        if (i < last && points[i].y > deepest.y)
            deepest = points[i];
    }
    wave->dive_leans_left = deepest.x < 0;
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
    level->waves = slip_plans_new(sizeof(SlipWavePlan), clear_wave);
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
        compile_dive(&wave);
        g_array_append_val(level->waves, wave);
        slip_area_index_add(level->wave_areas, slip_edges_shift(wave.grid, placed->point));

        if (level->members->len > SLIP_LIMIT_POOLED_ENTITIES)
            return slip_fail(error, SLIP_ERROR_LIMIT,
                             (SlipPlace){design->map->path, placed->object->line},
                             _("The level's waves together pass the limit of %d members."),
                             SLIP_LIMIT_POOLED_ENTITIES);
    }
    slip_area_index_finish(level->wave_areas);
    link_waves(level);
    return true;
}
