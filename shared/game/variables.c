#include "game/variables.h"

#include "base/text.h"
#include "game/format.h"

static const SlipField variable_fields[] = {
    {
        .key = "start",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipVariable, start),
        .label = N_("Starts at"),
        .help = N_("Its value when a level begins, unless it was kept from the level before"),
    },
    {
        .key = "keep",
        .kind = SLIP_FIELD_BOOL,
        .offset = offsetof(SlipVariable, keep),
        .label = N_("Keep"),
        .help = N_("It keeps its value from level to level"),
    },
};

const SlipSchema slip_variable_schema = {
    .name = "variable",
    .label = N_("Variable"),
    .help = N_("A named number that conditions read and actions set"),
    SLIP_SCHEMA_OF(SlipVariable, variable_fields),
};

static void clear_variable(void *variable)
{
    g_free(((SlipVariable *)variable)->name);
}

SlipVariables *slip_variables_new(void)
{
    SlipVariables *variables = g_array_new(FALSE, FALSE, sizeof(SlipVariable));
    g_array_set_clear_func(variables, clear_variable);
    return variables;
}

static SlipVariable *append(SlipVariables *variables, SlipVariable variable, const char *name)
{
    variable.name = g_strdup(name);
    g_array_append_val(variables, variable);
    return &g_array_index(variables, SlipVariable, variables->len - 1);
}

SlipVariables *slip_variables_copy(const SlipVariables *variables)
{
    SlipVariables *copy = slip_variables_new();
    for (guint i = 0; i < variables->len; i++) {
        SlipVariable variable = g_array_index(variables, SlipVariable, i);
        append(copy, variable, variable.name);
    }
    return copy;
}

SlipVariable *slip_variables_find(const SlipVariables *variables, const char *name)
{
    for (guint i = 0; i < variables->len; i++) {
        if (slip_name_equal(g_array_index(variables, SlipVariable, i).name, name))
            return &g_array_index(variables, SlipVariable, i);
    }
    return NULL;
}

SlipVariable *slip_variables_ensure(SlipVariables *variables, const char *name)
{
    SlipVariable *found = slip_variables_find(variables, name);
    return found ? found : append(variables, (SlipVariable){0}, name);
}

bool slip_variables_read(SlipVariables *variables, const SlipJson *json, const cJSON *object,
                         GError **error)
{
    if (!slip_expect_object(json, object, error))
        return false;

    const cJSON *entry;
    cJSON_ArrayForEach (entry, object) {
        SlipPlace place = slip_json_place(json, entry);
        if (cJSON_IsNull(entry))
            continue;
        if (!slip_is_variable_name(entry->string))
            return slip_fail(error, SLIP_ERROR_VALUE, place,
                             _("“%s” cannot be a variable’s name. Use letters, digits and _, with "
                               "no digit first, and no word of the language such as “time”."),
                             entry->string);
        SlipVariable *variable =
            append(variables, (SlipVariable){.line = place.line}, entry->string);
        const cJSON *start = slip_member(entry, "start");
        if (cJSON_IsBool(start)) {
            variable->start = cJSON_IsTrue(start);
            start = NULL;
        }
        if (!slip_expect_keys(json, entry, &slip_variable_schema, NULL, error) ||
            !slip_read_field(json, start, &variable_fields[0], variable, error) ||
            !slip_read_field(json, slip_member(entry, "keep"), &variable_fields[1], variable,
                             error))
            return false;
    }
    return true;
}

cJSON *slip_variables_write(const SlipVariables *variables)
{
    cJSON *object = cJSON_CreateObject();
    for (guint i = 0; i < variables->len; i++) {
        const SlipVariable *variable = &g_array_index(variables, SlipVariable, i);
        cJSON *entry = cJSON_AddObjectToObject(object, variable->name);
        for (size_t j = 0; j < G_N_ELEMENTS(variable_fields); j++) {
            if (!slip_field_is_preset(&variable_fields[j], variable))
                slip_write_field(entry, &variable_fields[j], variable);
        }
    }
    return object;
}
