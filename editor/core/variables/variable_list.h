/* The variables of a whole project, with each place that reads or sets one. It is a copy, so any
 * thread may make it, and it outlasts every edit. */
#pragma once

#include "game/scripts.h"

typedef struct {
    char *variable;
    bool is_set; /* and otherwise read */
    SlipScriptOwner owner;
    char *level; /* its path; NULL for an entity type's */
    guint32 id;  /* of the object or layer */
    char *type;  /* of an entity type's, or NULL */

    char *place;    /* translated: "Lock · On enter" */
    char *sentence; /* translated: the action, or the whole condition */
} SlipVariableUse;

/* Of SlipVariableUse. The first gives those of one level and of the entity types, and the second
 * those of the project's other levels that can be read. */
GPtrArray *slip_design_variable_uses(const SlipDesign *design);
GPtrArray *slip_other_levels_variable_uses(SlipFiles *files, const SlipDesign *design);

/* In alphabetical order and once each: those of slipway.json, and those in `uses`. Borrowed. */
GPtrArray *slip_variable_names(const SlipProject *project, const GPtrArray *uses);
