#include "sim/level/compile.h"

#include "base/limit.h"
#include "sim/behaviours/behaviour.h"
#include "sim/behaviours/binding.h"
#include "sim/level/used_types.h"

SlipSpan slip_compile_route(SlipCompiler *compiler, const SlipRoute *route)
{
    SlipLevel *level = compiler->level;
    uint32_t first = level->waypoints.count;
    for (guint i = 0; route && i < route->len; i++)
        SLIP_ARRAY_ADD(level->waypoints, g_array_index(route, SlipWaypoint, i));
    return SLIP_SPAN_SINCE(level->waypoints, first);
}

static bool is_within_reach(const SlipPlaced *placed)
{
    for (guint i = 0; placed->path && i < placed->path->len; i++) {
        if (!slip_is_within_reach(g_array_index(placed->path, SlipPoint, i)))
            return false;
    }
    return slip_is_within_reach(placed->point) &&
           slip_is_within_reach((SlipPoint){placed->water.x, placed->water.width}) &&
           slip_is_within_reach((SlipPoint){placed->box.width, placed->box.height});
}

static bool check_places(const SlipDesign *design, GError **error)
{
    for (guint i = 0; i < design->placed->len; i++) {
        const SlipPlaced *placed = design->placed->pdata[i];
        if (!is_within_reach(placed))
            return slip_fail(error, SLIP_ERROR_LIMIT,
                             (SlipPlace){design->map->path, placed->object->line},
                             _("Object %u reaches more than %d tiles from the map’s origin. Move "
                               "it closer, or make it smaller."),
                             placed->object->id, (int)SLIP_FARTHEST);
    }
    return true;
}

static bool check_pool_sizes(const SlipCompiler *compiler, GError **error)
{
    const SlipLevel *level = compiler->level;
    guint64 total = 0;
    const SlipPoolPlan *largest = NULL;
    for (guint i = 0; i < level->pools.count; i++) {
        const SlipPoolPlan *pool = slip_pool_plan(level, i);
        total += pool->size;
        if (!largest || pool->size > largest->size)
            largest = pool;
    }
    if (total <= SLIP_LIMIT_POOLED_ENTITIES)
        return true;
    return slip_fail(error, SLIP_ERROR_LIMIT, (SlipPlace){compiler->design->map->path, 0},
                     _("The pools together pass the limit of %d entities. The largest is “%s”, "
                       "with %u."),
                     SLIP_LIMIT_POOLED_ENTITIES, largest->type, largest->size);
}

static bool check_variables(const SlipCompiler *compiler, GError **error)
{
    uint32_t count = compiler->level->variables.count;
    return count <= SLIP_LIMIT_VARIABLES ||
           slip_fail(error, SLIP_ERROR_LIMIT, (SlipPlace){compiler->design->map->path, 0},
                     _("This level has %u variables, more than the limit of %d."), count,
                     SLIP_LIMIT_VARIABLES);
}

static void compile_settings(SlipCompiler *compiler)
{
    const SlipDesign *design = compiler->design;
    const SlipLevelSettings *settings = &design->settings;
    const SlipModeTraits *mode = slip_mode_traits(settings->mode);
    SlipLevel *level = compiler->level;
    SlipRect cells = slip_map_bounds(design->map);
    level->mode = settings->mode;
    level->bounds = slip_edges_of((SlipBox){cells.x, cells.y, cells.width, cells.height});
    level->view_size = (SlipPoint){settings->view_width, settings->view_height};
    level->margin = settings->margin;
    if (mode->scrolls)
        level->scroll = (SlipPoint){settings->scroll_x, settings->scroll_y};
    level->player_type = slip_compiled_type(compiler, mode->player_type);
    level->wake_type = slip_compiled_type(compiler, "wake");

    level->has_start = design->has_start;
    level->start = design->start_object ? slip_plan_origin(design->start_object)
                                        : (SlipPlanOrigin){.point = design->start};
}

static bool run_stages(SlipCompiler *compiler, GError **error)
{
    slip_compile_name(compiler, "");
    compile_settings(compiler);
    slip_compile_types(compiler);
    slip_compile_states(compiler);
    slip_compile_zones(compiler);
    slip_compile_entries(compiler);
    slip_compile_player(compiler);
    slip_compile_placements(compiler);
    slip_compile_spawners(compiler);
    slip_compile_layers(compiler);
    slip_compile_chunks(compiler);
    slip_compile_terrain(compiler);
    if (!slip_compile_fleets(compiler, error) || !slip_compile_waves(compiler, error))
        return false;
    compiler->level->on_start =
        slip_compile_event(compiler, slip_map_item(compiler->design->map), "OnStart");
    compiler->level->has_win_action = slip_level_can_run(compiler->level, SLIP_VERB_WIN);
    slip_compile_signs(compiler);
    slip_compile_looks(compiler);
    slip_compile_hashes(compiler);
    slip_compile_project_variables(compiler); /* the rest, which decide nothing here */
    slip_level_finish(compiler->level);
    return check_variables(compiler, error) && check_pool_sizes(compiler, error);
}

static const char *find_missing_behaviour(const SlipLevel *level, const SlipKit *kit)
{
    const char *name = slip_level_text(level, slip_kit_form(level, kit)->behaviour);
    return *name && kit->behaviour == &slip_drifting_behaviour ? name : NULL;
}

static void warn_of_missing_behaviours(const SlipLevel *level, GPtrArray *warnings)
{
    g_autofree bool *is_used = slip_level_used_types(level);
    for (uint32_t i = 0; i < level->types.count; i++) {
        const SlipKit *kit = slip_kit(level, i);
        const char *behaviour = find_missing_behaviour(level, kit);
        for (uint32_t j = 0; j < kit->states.count && !behaviour; j++)
            behaviour = find_missing_behaviour(level, slip_kit(level, kit->states.first + j));
        if (!is_used[i] || !behaviour)
            continue;
        g_ptr_array_add(
            warnings,
            g_strdup_printf(_("“%s” stands still here, because its behaviour “%s” is part "
                              "of a game’s own code."),
                            kit->name, behaviour));
    }
}

static void free_source(void *data)
{
    SlipLevelSource *source = data;
    slip_design_free(source->design);
    g_ptr_array_unref(source->warnings);
    g_ptr_array_unref(source->embedded);
    g_ptr_array_unref(source->sounds);
    g_free(source);
}

SlipLevel *slip_level_compile(SlipDesign *design, const SlipExtensions *extensions, GError **error)
{
    SlipLevelSource *source = g_new(SlipLevelSource, 1);
    *source = (SlipLevelSource){design, g_ptr_array_new_with_free_func(g_free), g_ptr_array_new(),
                                g_ptr_array_new_with_free_func(g_free)};
    g_autoptr(SlipLevel) level = slip_level_allocate(extensions);
    level->source = source;
    level->free_source = free_source;
    if (!slip_problems_require_no_errors(design->problems, error) || !check_places(design, error))
        return NULL;

    g_autoptr(GHashTable) texts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) gates = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) records = g_array_new(FALSE, FALSE, sizeof(SlipKitRecord));
    g_autoptr(GPtrArray) layers = g_ptr_array_new();
    g_autoptr(GArray) layer_bounds = g_array_new(FALSE, FALSE, sizeof(SlipRect));
    g_autoptr(GArray) shapes = slip_object_shapes(design->map, SLIP_EVERYWHERE);
    g_autoptr(GPtrArray) waves = g_ptr_array_new();
    g_autoptr(GHashTable) variables = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) expressions =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GArray) plain_setups = g_array_new(FALSE, TRUE, sizeof(SlipEntitySetup));
    g_array_set_clear_func(plain_setups, (GDestroyNotify)slip_entity_setup_clear);
    g_autoptr(GHashTable) conditions = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    SlipCompiler compiler = {
        .design = design,
        .level = level,
        .texts = texts,
        .names = names,
        .gates = gates,
        .records = records,
        .layers = layers,
        .layer_bounds = layer_bounds,
        .shapes = shapes,
        .waves = waves,
        .plain_setups = plain_setups,
        .variables = variables,
        .expressions = expressions,
        .conditions = conditions,
    };
    bool is_compiled = run_stages(&compiler, error);
    slip_entity_setup_clear(&compiler.player);
    if (!is_compiled)
        return NULL;
    warn_of_missing_behaviours(level, source->warnings);
    return g_steal_pointer(&level);
}

SlipLevel *slip_level_new(SlipDesign *design, GError **error)
{
    return slip_level_compile(design, NULL, error);
}

#define SCHEMA_OF(name) &slip_##name##_behaviour.schema,

const SlipSchema *const *slip_behaviour_schemas(void)
{
    static const SlipSchema *const schemas[] = {SLIP_BEHAVIOURS(SCHEMA_OF) NULL};
    return schemas;
}
