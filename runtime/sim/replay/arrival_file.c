#include "sim/replay/arrival_file.h"

#include "base/limit.h"
#include "game/format.h"

bool slip_arrival_read(const SlipJson *json, const cJSON *object, SlipArrival **arrival,
                       GError **error)
{
    const cJSON *entry = slip_member(object, "entry");
    const cJSON *variables = slip_member(object, "variables");
    if (!entry && !variables)
        return true;

    const char *name = entry ? slip_expect_text(json, entry, error) : "";
    if (!name || !slip_expect_object(json, variables, error))
        return false;
    if (cJSON_GetArraySize(variables) > SLIP_LIMIT_VARIABLES)
        return slip_fail(error, SLIP_ERROR_LIMIT, slip_json_place(json, variables),
                         _("“variables” has more than the limit of %d."), SLIP_LIMIT_VARIABLES);

    *arrival = slip_arrival_new(name);
    const cJSON *variable;
    cJSON_ArrayForEach (variable, variables) {
        SlipField field = {.key = variable->string, .kind = SLIP_FIELD_NUMBER};
        double value = cJSON_IsTrue(variable);
        if (!cJSON_IsBool(variable) && !slip_read_field(json, variable, &field, &value, error))
            return false;
        slip_arrival_set(*arrival, variable->string, value);
    }
    return true;
}

void slip_arrival_write(cJSON *object, const SlipArrival *arrival)
{
    if (*slip_arrival_entry(arrival) != '\0')
        cJSON_AddStringToObject(object, "entry", slip_arrival_entry(arrival));

    size_t count = slip_arrival_variable_count(arrival);
    cJSON *variables = count > 0 ? cJSON_AddObjectToObject(object, "variables") : NULL;
    for (size_t i = 0; i < count; i++)
        cJSON_AddItemToObject(variables, slip_arrival_variable_name(arrival, i),
                              slip_json_number(slip_arrival_variable_value(arrival, i)));
}
