#include "sim/plan/extensions.h"

#include <string.h>

SlipExtensions *slip_extensions_new(void)
{
    return slip_allocate(1, sizeof(SlipExtensions));
}

SlipExtensions *slip_extensions_copy(const SlipExtensions *original)
{
    SlipExtensions *copy = slip_extensions_new();
    if (!original)
        return copy;
    for (uint32_t i = 0; i < original->behaviours.count; i++)
        slip_extensions_keep_behaviour(copy, original->behaviours.items[i]);
    for (uint32_t i = 0; i < original->actions.count; i++)
        SLIP_ARRAY_ADD(copy->actions, original->actions.items[i]);
    memcpy(copy->responses, original->responses, sizeof copy->responses);
    return copy;
}

void slip_extensions_free(SlipExtensions *extensions)
{
    if (!extensions)
        return;
    for (uint32_t i = 0; i < extensions->behaviours.count; i++)
        free((void *)extensions->behaviours.items[i].name);
    free(extensions->behaviours.items);
    free(extensions->actions.items);
    free(extensions);
}

void slip_extensions_keep_behaviour(SlipExtensions *extensions, SlipCustomBehaviour behaviour)
{
    size_t size = strlen(behaviour.name) + 1;
    behaviour.name = memcpy(slip_allocate(size, 1), behaviour.name, size);
    SLIP_ARRAY_ADD(extensions->behaviours, behaviour);
}

void slip_extensions_set_response(SlipExtensions *extensions, SlipCategory first,
                                  SlipCategory second, SlipResponseFunc respond, void *data)
{
    if ((unsigned)first >= SLIP_CATEGORY_COUNT || (unsigned)second >= SLIP_CATEGORY_COUNT)
        return;
    extensions->responses[second][first] = (SlipCustomResponse){true, true, respond, data};
    extensions->responses[first][second] = (SlipCustomResponse){true, false, respond, data};
}

int slip_extensions_add_action(SlipExtensions *extensions, SlipActionFunc act, void *data)
{
    if (!act)
        return SLIP_NONE;
    SlipCustomAction action = {act, data};
    SLIP_ARRAY_ADD(extensions->actions, action);
    return (int)extensions->actions.count - 1;
}
