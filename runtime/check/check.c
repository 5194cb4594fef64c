#include "check/checks.h"

#include "base/text.h"
#include "sim/level/used_types.h"
#include "sim/world/behaviour.h"

#define RUN_CHECK(name) slip_check_##name(check);

typedef struct {
    SlipProblem *first;
    guint more;
} Repeat;

static void tell_of_repeats(void *message, void *value, void *data)
{
    const Repeat *repeat = value;
    if (repeat->more == 0)
        return;
    g_autofree char *sentence =
        g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "There is %u more like it.",
                                    "There are %u more like it.", repeat->more),
                        repeat->more);
    g_autofree char *before = repeat->first->message;
    repeat->first->message = g_strconcat(before, " ", sentence, NULL);
}

static void check_level(SlipCheck *check, const SlipLevel *level)
{
    g_autofree bool *uses_type = slip_level_used_types(level);
    check->level = level;
    check->uses_type = uses_type;
    check->view_is_moved =
        slip_level_can_run(level, SLIP_VERB_SCROLL) || slip_level_can_run(level, SLIP_VERB_WARP);
    check->player = level->player_type == SLIP_NONE ? NULL : slip_kit(level, level->player.kit);
    check->player_falls = check->player && check->player->behaviour->is_piloted
                              ? !check->player->behaviour->flies
                              : level->traits->has_gravity;
    check->has_ground = slip_terrain_has(level->terrain, slip_collision_bears_weight);
    for (uint32_t i = 0; i < level->chunks.count; i++)
        check->has_ground |=
            slip_terrain_has(slip_chunk_plan(level, i)->terrain, slip_collision_bears_weight);
    SLIP_LEVEL_CHECKS(RUN_CHECK)
}

SlipProblems *slip_check_design(const SlipDesign *design, const SlipLevel *level,
                                SlipFileCache *cache)
{
    SlipRect bounds = slip_map_bounds(design->map);
    g_autoptr(GPtrArray) waves = slip_design_list(design, SLIP_TRAIT_FORMS_WAVE);
    g_autoptr(GPtrArray) boat_spawners = slip_design_list(design, SLIP_TRAIT_SENDS_BOATS);
    g_autoptr(GHashTable) set_aside = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) repeats = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    SlipCheck *check = &(SlipCheck){
        .design = design,
        .cache = cache,
        .problems = slip_problems_new(),
        .bounds = {bounds.x, bounds.y, bounds.width, bounds.height},
        .waves = waves,
        .boat_spawners = boat_spawners,
        .set_aside = set_aside,
        .repeats = repeats,
    };
    slip_problems_merge(check->problems, design->problems);
    SLIP_DESIGN_CHECKS(RUN_CHECK)
    if (level)
        check_level(check, level);
    g_hash_table_foreach(repeats, tell_of_repeats, NULL);
    return check->problems;
}

SlipProblem *slip_check_warn(SlipCheck *check, SlipPlace place, const SlipPlaced *placed,
                             const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    SlipProblem *problem =
        slip_problems_add(check->problems, SLIP_SEVERITY_WARNING, place, "%s", message);
    problem->object_id = placed ? placed->object->id : 0;
    return problem;
}

SlipProblem *slip_check_warn_of_script(SlipCheck *check, const SlipScriptUse *use,
                                       const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    SlipProblem *problem = slip_check_warn(check, use->place, NULL, "%s", message);
    problem->object_id = use->object ? use->object->id : 0;
    return problem;
}

bool slip_check_runs_script(const SlipCheck *check, const SlipScriptUse *use)
{
    return use->owner != SLIP_OWNER_TYPE || check->uses_type[use->type->index];
}

SlipProblem *slip_check_warn_once(SlipCheck *check, SlipPlace place, const SlipPlaced *placed,
                                  const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    Repeat *repeat = g_hash_table_lookup(check->repeats, message);
    if (repeat) {
        repeat->more++;
        return NULL;
    }
    Repeat first = {slip_check_warn(check, place, placed, "%s", message), 0};
    g_hash_table_insert(check->repeats, g_steal_pointer(&message), g_memdup2(&first, sizeof first));
    return first.first;
}

void slip_check_set_aside(SlipCheck *check, const SlipPlaced *placed)
{
    g_hash_table_add(check->set_aside, (void *)placed);
}

bool slip_check_is_set_aside(const SlipCheck *check, const SlipPlaced *placed)
{
    return g_hash_table_contains(check->set_aside, placed);
}

SlipPlace slip_check_listed_start(const SlipCheck *check)
{
    const SlipDesign *design = check->design;
    const SlipStart *start =
        slip_project_find_start(design->project, design->files, design->map->path);
    return (SlipPlace){design->project->path, start->line};
}

SlipPlace slip_check_type_place(const SlipCheck *check, const SlipEntityType *type, const char *key)
{
    if (g_str_has_prefix(type->place.file, SLIP_BUILTIN_FOLDER))
        return slip_map_place(check->design->map, NULL);
    const SlipProperty *setting = slip_properties_find(type->entry->settings, key);
    return (SlipPlace){type->place.file, setting ? setting->line : type->place.line};
}

SlipPlace slip_check_place(const SlipCheck *check, const SlipPlaced *placed, const char *key)
{
    return slip_object_place(check->design->map, placed->object, key);
}

SlipDistanceText slip_figure(double value)
{
    SlipDistanceText figure;
    slip_format_number(figure.text, round(value * 100) / 100);
    return figure;
}
