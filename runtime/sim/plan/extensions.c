#include "sim/plan/extensions.h"

#include "base/text.h"

void slip_extensions_init(SlipExtensions *extensions, const SlipExtensions *original)
{
    if (original) {
        *extensions = *original;
        extensions->behaviours = g_array_copy(original->behaviours);
        extensions->actions = g_array_copy(original->actions);
        return;
    }
    *extensions = (SlipExtensions){
        .behaviours = g_array_new(FALSE, FALSE, sizeof(SlipCustomBehaviour)),
        .actions = g_array_new(FALSE, FALSE, sizeof(SlipCustomAction)),
    };
}

void slip_extensions_clear(SlipExtensions *extensions)
{
    g_array_unref(extensions->behaviours);
    g_array_unref(extensions->actions);
}

const SlipCustomBehaviour *slip_extensions_behaviour(const SlipExtensions *extensions,
                                                     const char *name)
{
    for (guint i = 0; i < extensions->behaviours->len; i++) {
        const SlipCustomBehaviour *behaviour =
            &g_array_index(extensions->behaviours, SlipCustomBehaviour, i);
        if (slip_name_equal(behaviour->name, name))
            return behaviour;
    }
    return NULL;
}
