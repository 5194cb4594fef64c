/* The "variables" of a project: those that start at something other than 0, or are kept from level
 * to level. Any other is declared by being used. */
#pragma once

#include "base/json.h"
#include "schema/fields.h"

typedef struct {
    char *name;
    double start;
    bool keep;
    int line;
} SlipVariable;

extern const SlipSchema slip_variable_schema; /* SlipVariable */

/* Of SlipVariable, whose names it owns. */
typedef GArray SlipVariables;

SlipVariables *slip_variables_new(void);
SlipVariables *slip_variables_copy(const SlipVariables *variables);

/* In any letter case. The first may give NULL, and the second adds it if it must. */
SlipVariable *slip_variables_find(const SlipVariables *variables, const char *name);
SlipVariable *slip_variables_ensure(SlipVariables *variables, const char *name);

/* `object` may be NULL. */
bool slip_variables_read(SlipVariables *variables, const SlipJson *json, const cJSON *object,
                         GError **error);
cJSON *slip_variables_write(const SlipVariables *variables);
