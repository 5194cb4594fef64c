#include "core/base/listeners.h"

void slip_listeners_init(SlipListeners *listeners)
{
    g_hook_list_init(listeners, sizeof(GHook));
}

void slip_listeners_add(SlipListeners *listeners, gpointer callback, void *data)
{
    GHook *hook = g_hook_alloc(listeners);
    hook->func = callback;
    hook->data = data;
    g_hook_append(listeners, hook);
}

void slip_listeners_remove(SlipListeners *listeners, gpointer callback, void *data)
{
    GHook *hook = g_hook_find_func_data(listeners, TRUE, callback, data);
    if (hook)
        g_hook_destroy_link(listeners, hook);
}
