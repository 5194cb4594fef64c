#include "publish/audit.h"

#include "check/check.h"

/* Takes `design`. The simulation has limits and warnings of its own. */
static SlipLevel *compile(SlipDesign *design, SlipProblems *problems)
{
    if (slip_problems_count(design->problems, SLIP_SEVERITY_ERROR) > 0) {
        slip_design_free(design);
        return NULL;
    }

    g_autoptr(GError) error = NULL;
    SlipLevel *level = slip_level_new(design, &error);
    if (!level) {
        slip_problems_add_error(problems, error);
        return NULL;
    }

    SlipPlace place = slip_map_place(design->map, NULL);
    for (size_t i = 0; i < slip_level_warning_count(level); i++)
        slip_problems_add(problems, SLIP_SEVERITY_WARNING, place, "%s",
                          slip_level_warning(level, i));
    return level;
}

SlipLevel *slip_audit_level(SlipFiles *files, const SlipProject *project, const char *path,
                            SlipAuditDepth depth, SlipProblems *problems)
{
    g_autoptr(GError) error = NULL;
    SlipDesign *design = slip_design_load(files, project, path, slip_behaviour_schemas(), &error);
    if (!design) {
        slip_problems_add_error(problems, error);
        return NULL;
    }

    g_autoptr(SlipProblems) found =
        depth == SLIP_AUDIT_DESIGN ? slip_check_design(design) : g_ptr_array_ref(design->problems);
    slip_problems_merge(problems, found);
    return compile(design, problems);
}
