/* No player start, or one that the player cannot start from. */
#include "check/checks.h"

#include "base/text.h"
#include "sim/level/local_terrain.h"

#include <math.h>

/* A point that is snapped onto the edge of a tile is not inside it. */
#define EDGE 0.01
#define FARTHEST_WAY_OUT 16 /* tiles */

static bool is_walled_in(const SlipTerrain *terrain, SlipPoint point)
{
    static const SlipPoint around[] = {{-EDGE, -EDGE}, {EDGE, -EDGE}, {-EDGE, EDGE}, {EDGE, EDGE}};
    for (size_t i = 0; i < G_N_ELEMENTS(around); i++) {
        SlipEdges beside =
            slip_edges_around(slip_add(point, around[i]), (SlipPoint){EDGE / 2, EDGE / 2});
        if (!slip_terrain_always_overlaps(terrain, beside, slip_collision_is_wall))
            return false;
    }
    return true;
}

/* Up to a tile above the top of the wall. */
static void offer_way_out(const SlipCheck *check, const SlipTerrain *terrain,
                          const SlipPlaced *start, SlipProblem *problem)
{
    for (int rise = 1; rise <= FARTHEST_WAY_OUT; rise++) {
        SlipPoint cell = {start->point.x, floor(start->point.y) - rise + 0.5};
        SlipEdges room = slip_edges_around(cell, (SlipPoint){EDGE, 0.5});
        if (cell.y > check->bounds.y &&
            !slip_terrain_overlaps(terrain, room, slip_collision_bears_weight)) {
            SlipFix fix = {.kind = SLIP_FIX_ADJUST_BOX,
                           .id = start->object->id,
                           .box = {.y = cell.y - 0.5 - start->point.y}};
            slip_problem_offer(problem, fix, _("Move It Above the Wall"));
            return;
        }
    }
}

/* From above a map that is seen from the side, the player falls into it. */
static bool is_outside(const SlipCheck *check, SlipPoint point)
{
    SlipBox bounds = check->bounds;
    bool is_above =
        point.y < bounds.y && slip_mode_traits(check->design->settings.mode)->is_overhead;
    return is_above || point.x < bounds.x || point.x > bounds.x + bounds.width ||
           point.y > bounds.y + bounds.height;
}

static void check_place(SlipCheck *check, const SlipPlaced *start)
{
    const char *class_name = slip_classes[start->class_id].schema.name;
    SlipPlace place = slip_check_place(check, start, NULL);
    SlipPoint point = start->point;
    SlipEdges column = {point.x - 1, point.y - FARTHEST_WAY_OUT - 1, point.x + 1, point.y + 1};
    g_autoptr(SlipTerrain) terrain = slip_local_terrain(check->design, NULL, column);

    if (is_outside(check, point))
        /* Translators: %s is a class, such as Goal, which stays in English. */
        slip_check_warn(check, place, start, _("This %s is outside the map. Move it inside."),
                        class_name);
    else if (is_walled_in(terrain, point))
        offer_way_out(
            check, terrain, start,
            slip_check_warn(check, place, start,
                            /* Translators: %s is a class, which stays in English. */
                            _("This %s is inside a wall. Move it to where the player has room."),
                            class_name));
    else
        return;
    slip_check_set_aside(check, start);
}

/* The map may have changed since slipway.json was written. */
static void check_listed_start(SlipCheck *check)
{
    const SlipDesign *design = check->design;
    SlipEdges around = slip_edges_around(design->start, (SlipPoint){1, 1});
    g_autoptr(SlipTerrain) terrain = slip_local_terrain(design, NULL, around);
    if (!is_outside(check, design->start) && !is_walled_in(terrain, design->start))
        return;
    const SlipStart *start =
        slip_project_find_start(design->project, design->files, design->map->path);
    slip_check_set_aside(check, design->start_object);
    slip_check_warn(check, slip_check_listed_start(check), NULL,
                    _("The start of “%s” is inside a wall, or outside the map. Change it under "
                      "“starts”, or add a PlayerStart to the map."),
                    start->level);
}

static void warn_of_none(SlipCheck *check)
{
    SlipProblem *problem =
        slip_check_warn(check, slip_map_place(check->design->map, NULL), NULL,
                        _("The level has no player start. Add a PlayerStart object."));
    slip_check_offer_object(check, problem, slip_class_with(SLIP_TRAIT_STARTS_PLAYER), true,
                            _("Add a Player Start"));
}

static void warn_of_second(SlipCheck *check, const SlipPlaced *start)
{
    SlipProblem *problem =
        slip_check_warn(check, slip_check_place(check, start, NULL), start,
                        _("The level begins at its first PlayerStart, and no goal’s “Entry” can "
                          "pick this one. Give it a name of its own, or make it a Checkpoint."));
    SlipFix fix = {.kind = SLIP_FIX_SET_CLASS,
                   .id = start->object->id,
                   .text = slip_class_with(SLIP_TRAIT_RESTARTS)->schema.name};
    slip_problem_offer(problem, fix, _("Make It a Checkpoint"));
}

/* A goal picks the first start of a name, and one that has a When may give way to any after it. */
static void check_other_starts(SlipCheck *check, const GPtrArray *starts)
{
    g_autoptr(GHashTable) names = slip_name_table_new();
    bool has_warned = false;
    bool is_conditional = false;
    for (guint i = 0; i < starts->len; i++) {
        const SlipPlaced *start = starts->pdata[i];
        bool is_entry =
            *start->object->name != '\0' && g_hash_table_add(names, start->object->name);
        is_conditional |=
            slip_object_value(check->design->map, start->object, "When").property != NULL;
        if (start == check->design->start_object)
            continue;
        if (is_entry || is_conditional) {
            check_place(check, start);
        } else if (!has_warned) {
            warn_of_second(check, start);
            has_warned = true;
        }
    }
}

void slip_check_player_start(SlipCheck *check)
{
    g_autoptr(GPtrArray) starts = slip_design_list(check->design, SLIP_TRAIT_STARTS_PLAYER);
    const SlipPlaced *start = check->design->start_object;
    if (start)
        check_place(check, start);
    else if (check->design->has_start)
        check_listed_start(check);
    else
        warn_of_none(check);
    if (start)
        check_other_starts(check, starts);

    const GPtrArray *objects = check->design->placed;
    for (guint i = 0; i < objects->len; i++) {
        const SlipPlaced *placed = objects->pdata[i];
        if (slip_class_zone(placed->class_id).restarts)
            check_place(check, placed);
    }
}
