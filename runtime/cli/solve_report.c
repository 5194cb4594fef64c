#include "cli/solve_report.h"

#include "cli/cli.h"
#include "sim/replay/arrival_file.h"

#include <math.h>

static const char *const ending_names[] = {
    [SLIP_SOLVE_FINISHED] = "finished",
    [SLIP_SOLVE_OUT_OF_BUDGET] = "budget",
    [SLIP_SOLVE_OUT_OF_MEMORY] = "memory",
    [SLIP_SOLVE_CANCELLED] = "cancelled",
    [SLIP_SOLVE_NOTHING_TO_WIN] = "nothing-to-win",
};

static const char *const blocker_names[] = {
    [SLIP_BLOCKER_DOOR] = "door",
    [SLIP_BLOCKER_SHUT] = "shut",
    [SLIP_BLOCKER_ABSENT] = "absent",
    [SLIP_BLOCKER_STOPPED] = "stopped",
    [SLIP_BLOCKER_ABILITY] = "ability",
    [SLIP_BLOCKER_STATE] = "state",
    [SLIP_BLOCKER_INVULNERABLE] = "invulnerable",
    [SLIP_BLOCKER_FOE] = "foe",
    [SLIP_BLOCKER_PLATE] = "plate",
    [SLIP_BLOCKER_UNDONE] = "undone",
};

/* Takes `message`. */
static void print_about(const char *path, const char *severity, char *message)
{
    g_autofree char *line = g_strdup_printf("%s: %s%s", path, severity, message);
    slip_cli_print_line(stdout, line);
    g_free(message);
}

static void print_findings(const char *path, const SlipSolution *solution)
{
    for (guint i = 0; i < solution->missed->len; i++) {
        const SlipMissed *missed = &g_array_index(solution->missed, SlipMissed, i);
        print_about(path, "warning: ",
                    g_strdup_printf(_("No run reached the “%s” at x %d, y %d (object %u)."),
                                    missed->type, (int)floor(missed->place.x),
                                    (int)floor(missed->place.y), missed->object_id));
    }
    for (guint i = 0; i < solution->pools->len; i++) {
        const SlipPoolInfo *pool = &g_array_index(solution->pools, SlipPoolInfo, i);
        if (pool->overflows > 0 && pool->size > 0)
            print_about(path, "warning: ",
                        g_strdup_printf(_("The pool “%s” of “%s” overflowed. Its size is %u, and "
                                          "its peak was %u."),
                                        pool->type, pool->owner, pool->size, pool->peak));
    }
}

void slip_solve_print_text(const char *path, const SlipSolution *solution, bool explored)
{
    print_about(path, solution->won ? "" : "error: ", slip_solution_describe(solution));
    if (explored && solution->ending != SLIP_SOLVE_NOTHING_TO_WIN)
        print_findings(path, solution);
}

static void add_number(cJSON *object, const char *key, double value)
{
    cJSON_AddItemToObject(object, key, slip_json_number(round(value * 1000) / 1000));
}

static void add_place(cJSON *object, SlipPoint place)
{
    add_number(object, "x", place.x);
    add_number(object, "y", place.y);
}

static cJSON *append_object(cJSON *list)
{
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToArray(list, object);
    return object;
}

static void add_missed(cJSON *list, const GArray *all)
{
    for (guint i = 0; i < all->len; i++) {
        const SlipMissed *missed = &g_array_index(all, SlipMissed, i);
        cJSON *object = append_object(list);
        add_number(object, "object", missed->object_id);
        cJSON_AddStringToObject(object, "type", missed->type);
        add_place(object, missed->place);
    }
}

static void add_blockers(cJSON *list, const GArray *all)
{
    for (guint i = 0; i < all->len; i++) {
        const SlipInTheWay *blocker = &g_array_index(all, SlipInTheWay, i);
        cJSON *object = append_object(list);
        cJSON_AddStringToObject(object, "kind", blocker_names[blocker->kind]);
        cJSON_AddStringToObject(object, "name", blocker->name);
        if (blocker->object_id != 0)
            add_number(object, "object", blocker->object_id);
        if (blocker->layer_id != 0)
            add_number(object, "layer", blocker->layer_id);
        if (blocker->condition)
            cJSON_AddStringToObject(object, "condition", blocker->condition);
        add_place(object, blocker->place);
    }
}

static void add_pools(cJSON *list, const GArray *pools)
{
    for (guint i = 0; i < pools->len; i++) {
        const SlipPoolInfo *pool = &g_array_index(pools, SlipPoolInfo, i);
        if (pool->peak == 0 && pool->overflows == 0)
            continue;
        cJSON *object = append_object(list);
        cJSON_AddStringToObject(object, "type", pool->type);
        cJSON_AddStringToObject(object, "owner", pool->owner);
        add_number(object, "size", pool->size);
        add_number(object, "peak", pool->peak);
        add_number(object, "overflows", pool->overflows);
    }
}

cJSON *slip_solve_describe_as_json(const char *path, const SlipSolution *solution, bool explored)
{
    g_autofree char *message = slip_solution_describe(solution);
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "file", path);
    cJSON_AddBoolToObject(object, "won", solution->won);
    cJSON_AddStringToObject(object, "ending", ending_names[solution->ending]);
    cJSON_AddStringToObject(object, "message", message);
    add_number(object, "ticks", slip_replay_length(solution->replay));
    slip_arrival_write(object, slip_replay_arrival(solution->replay));
    add_number(object, "keptTicks", solution->kept_steps);
    add_number(object, "lives", solution->status.lives);
    add_number(object, "hitPoints", solution->status.hit_points);
    add_number(object, "progress", solution->progress.share);
    add_number(object, "steps", (double)solution->progress.steps);
    if (solution->status.has_player)
        add_place(cJSON_AddObjectToObject(object, "farthest"), solution->farthest);
    if (solution->has_obstacle)
        add_place(cJSON_AddObjectToObject(object, "beyond"), solution->beyond);
    if (solution->in_the_way->len > 0)
        add_blockers(cJSON_AddArrayToObject(object, "inTheWay"), solution->in_the_way);
    if (explored)
        add_missed(cJSON_AddArrayToObject(object, "missed"), solution->missed);
    add_pools(cJSON_AddArrayToObject(object, "pools"), solution->pools);
    return object;
}
