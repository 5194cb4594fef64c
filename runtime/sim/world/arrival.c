/* An arrival as a value, which knows of no level. */
#include "sim/world/arrival.h"

#include "sim/plan/names.h"

#include <string.h>

typedef struct {
    char *name;
    double value;
} Setting;

struct SlipArrival {
    char *entry;
    SLIP_ARRAY(Setting) variables;
};

static char *copy_text(const char *text)
{
    size_t size = strlen(text) + 1;
    return memcpy(slip_allocate(size, 1), text, size);
}

SlipArrival *slip_arrival_new(const char *entry)
{
    SlipArrival *arrival = slip_allocate(1, sizeof *arrival);
    slip_arrival_set_entry(arrival, entry);
    return arrival;
}

static void add_variable(SlipArrival *arrival, const char *name, double value)
{
    Setting setting = {copy_text(name), value};
    SLIP_ARRAY_ADD(arrival->variables, setting);
}

SlipArrival *slip_arrival_copy(const SlipArrival *arrival)
{
    if (!arrival)
        return NULL;
    SlipArrival *copy = slip_arrival_new(arrival->entry);
    for (uint32_t i = 0; i < arrival->variables.count; i++)
        add_variable(copy, arrival->variables.items[i].name, arrival->variables.items[i].value);
    return copy;
}

void slip_arrival_free(SlipArrival *arrival)
{
    if (!arrival)
        return;
    for (uint32_t i = 0; i < arrival->variables.count; i++)
        free(arrival->variables.items[i].name);
    free(arrival->variables.items);
    free(arrival->entry);
    free(arrival);
}

void slip_arrival_set_entry(SlipArrival *arrival, const char *entry)
{
    char *copy = copy_text(entry ? entry : "");
    free(arrival->entry);
    arrival->entry = copy;
}

void slip_arrival_set(SlipArrival *arrival, const char *variable, double value)
{
    value = isnan(value) ? 0 : CLAMP(value, -DBL_MAX, DBL_MAX);
    for (uint32_t i = 0; i < arrival->variables.count; i++) {
        if (slip_ascii_names_match(arrival->variables.items[i].name, variable)) {
            arrival->variables.items[i].value = value;
            return;
        }
    }
    add_variable(arrival, variable, value);
}

const char *slip_arrival_entry(const SlipArrival *arrival)
{
    return arrival ? arrival->entry : "";
}

size_t slip_arrival_variable_count(const SlipArrival *arrival)
{
    return arrival ? arrival->variables.count : 0;
}

const char *slip_arrival_variable_name(const SlipArrival *arrival, size_t index)
{
    return index < slip_arrival_variable_count(arrival) ? arrival->variables.items[index].name
                                                        : NULL;
}

double slip_arrival_variable_value(const SlipArrival *arrival, size_t index)
{
    return index < slip_arrival_variable_count(arrival) ? arrival->variables.items[index].value : 0;
}
