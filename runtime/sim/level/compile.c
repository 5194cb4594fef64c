#include "sim/level/compile.h"
#include "base/limit.h"

GArray *slip_plans_new(size_t plan_size, GDestroyNotify clear)
{
    GArray *plans = g_array_new(FALSE, FALSE, (guint)plan_size);
    g_array_set_clear_func(plans, clear);
    return plans;
}

SlipPolyline slip_compile_route(SlipLevel *level, SlipRoute *route)
{
    if (route)
        g_ptr_array_add(level->routes, route);
    return slip_route_polyline(route);
}

static bool is_within_reach(const SlipPlaced *placed)
{
    for (guint i = 0; placed->path && i < placed->path->len; i++) {
        if (!slip_is_within_reach(g_array_index(placed->path, SlipPoint, i)))
            return false;
    }
    return slip_is_within_reach(placed->point) &&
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

static bool check_pool_sizes(const SlipLevel *level, GError **error)
{
    guint64 total = 0;
    const SlipPoolPlan *largest = NULL;
    for (guint i = 0; i < level->pools->len; i++) {
        const SlipPoolPlan *pool = slip_pool_plan(level, i);
        total += pool->size;
        if (!largest || pool->size > largest->size)
            largest = pool;
    }
    if (total <= SLIP_LIMIT_POOLED_ENTITIES)
        return true;
    return slip_fail(error, SLIP_ERROR_LIMIT, (SlipPlace){level->design->map->path, 0},
                     _("The pools together pass the limit of %d entities. The largest is “%s”, "
                       "with %u."),
                     SLIP_LIMIT_POOLED_ENTITIES, largest->type, largest->size);
}

static void compile_settings(SlipLevel *level)
{
    const SlipDesign *design = level->design;
    const SlipLevelSettings *settings = &design->settings;
    SlipRect cells = slip_map_bounds(design->map);
    level->bounds = slip_edges_of((SlipBox){cells.x, cells.y, cells.width, cells.height});
    level->view_size = (SlipPoint){settings->view_width, settings->view_height};

    level->traits = slip_mode_traits(settings->mode);
    if (level->traits->scrolls)
        level->scroll = (SlipPoint){settings->scroll_x, settings->scroll_y};
    level->player_type = slip_level_find_type(level, level->traits->player_type);
    level->wake_type = slip_level_find_type(level, "wake");

    const GPtrArray *starts = design->by_class[SLIP_CLASS_PLAYER_START];
    level->start = starts->len > 0 ? starts->pdata[0] : NULL;
    level->has_goal = design->by_class[SLIP_CLASS_GOAL]->len > 0;
}

SlipLevel *slip_level_compile(SlipDesign *design, const SlipExtensions *extensions, GError **error)
{
    g_autoptr(SlipLevel) level = g_atomic_rc_box_new0(SlipLevel);
    level->design = design;
    level->warnings = g_ptr_array_new_with_free_func(g_free);
    level->routes = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    slip_extensions_init(&level->extensions, extensions);
    if (!slip_problems_require_no_errors(design->problems, error) || !check_places(design, error))
        return NULL;

    compile_settings(level);
    slip_compile_types(level);
    slip_compile_zones(level);
    slip_compile_placements(level);
    slip_compile_spawners(level);
    slip_compile_layers(level);
    slip_compile_chunks(level);
    slip_compile_terrain(level);
    if (!slip_compile_fleets(level, error) || !slip_compile_waves(level, error) ||
        !check_pool_sizes(level, error))
        return NULL;
    slip_compile_hashes(level);
    return g_steal_pointer(&level);
}

SlipLevel *slip_level_new(SlipDesign *design, GError **error)
{
    return slip_level_compile(design, NULL, error);
}

const SlipDesign *slip_level_design(const SlipLevel *level)
{
    return level->design;
}
