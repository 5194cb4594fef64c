/* Loads a level for a report: every problem goes into a list, and not only the first error. */
#pragma once

#include "game/design.h"
#include "sim/sim.h"

typedef enum {
    SLIP_AUDIT_LOADING, /* only what loading meets */
    SLIP_AUDIT_DESIGN,  /* and the flaws that the checks find */
} SlipAuditDepth;

/* The level, ready to run, or NULL when it has errors. */
SlipLevel *slip_audit_level(SlipFiles *files, const SlipProject *project, const char *path,
                            SlipAuditDepth depth, SlipProblems *problems);

/* The same report on a design that was compiled already: to `level`, or else with `failure`. */
void slip_audit_design(const SlipDesign *design, const SlipLevel *level, const GError *failure,
                       SlipAuditDepth depth, SlipProblems *problems);
