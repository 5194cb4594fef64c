#include "check/checks.h"

#include "base/text.h"

#include <math.h>

static void (*const checks[])(SlipCheck *check) = {
    slip_check_spelling,    slip_check_unset_fields,   slip_check_player_start,
    slip_check_ground,      slip_check_way_to_win,     slip_check_empty_chunks,
    slip_check_ranges,      slip_check_unused_layouts, slip_check_boat_spacing,
    slip_check_boat_copies, slip_check_riders,         slip_check_wave_area,
    slip_check_wave_order,  slip_check_pool_sizes,
};

SlipProblems *slip_check_design(const SlipDesign *design)
{
    SlipRect bounds = slip_map_bounds(design->map);
    SlipCheck check = {
        .design = design,
        .problems = slip_problems_new(),
        .bounds = {bounds.x, bounds.y, bounds.width, bounds.height},
    };
    slip_problems_merge(check.problems, design->problems);
    for (size_t i = 0; i < G_N_ELEMENTS(checks); i++)
        checks[i](&check);
    return check.problems;
}

void slip_problems_merge(SlipProblems *problems, const SlipProblems *more)
{
    for (guint i = 0; i < more->len; i++) {
        const SlipProblem *problem = more->pdata[i];
        SlipPlace place = {problem->file, problem->line};
        SlipProblem *copy =
            slip_problems_add(problems, problem->severity, place, "%s", problem->message);
        copy->object_id = problem->object_id;
    }
}

void slip_check_warn(SlipCheck *check, SlipPlace place, const SlipPlaced *placed,
                     const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    SlipProblem *problem =
        slip_problems_add(check->problems, SLIP_SEVERITY_WARNING, place, "%s", message);
    problem->object_id = placed ? placed->object->id : 0;
}

SlipPlace slip_check_place(const SlipCheck *check, const SlipPlaced *placed, const char *key)
{
    return slip_object_place(check->design->map, placed->object, key);
}

SlipFigure slip_figure(double value)
{
    SlipFigure figure;
    slip_format_number(figure.text, round(value * 100) / 100);
    return figure;
}
