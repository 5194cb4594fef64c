#include "publish/audit.h"

#include "check/check.h"

void slip_audit_design(const SlipDesign *design, const SlipLevel *level, const GError *failure,
                       SlipAuditDepth depth, SlipProblems *problems)
{
    g_autoptr(SlipProblems) found =
        depth == SLIP_AUDIT_DESIGN ? slip_check_design(design) : g_ptr_array_ref(design->problems);
    slip_problems_merge(problems, found);

    /* The simulation has limits and warnings of its own. */
    if (!level && slip_problems_count(design->problems, SLIP_SEVERITY_ERROR) == 0)
        slip_problems_add_error(problems, failure);
    for (size_t i = 0; level && i < slip_level_warning_count(level); i++)
        slip_problems_add(problems, SLIP_SEVERITY_WARNING, slip_map_place(design->map, NULL), "%s",
                          slip_level_warning(level, i));
}

SlipLevel *slip_audit_level(SlipFiles *files, const SlipProject *project, const char *path,
                            SlipAuditDepth depth, SlipProblems *problems)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(SlipDesign) design =
        slip_design_load(files, project, path, slip_behaviour_schemas(), &error);
    if (!design) {
        slip_problems_add_error(problems, error);
        return NULL;
    }

    SlipLevel *level = slip_level_new(slip_design_ref(design), &error);
    slip_audit_design(design, level, error, depth, problems);
    return level;
}
