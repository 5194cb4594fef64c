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

static void call_listener(GHook *hook, void *changes)
{
    ((void (*)(guint, void *))hook->func)(GPOINTER_TO_UINT(changes), hook->data);
}

void slip_listeners_announce(SlipListeners *listeners, guint changes)
{
    g_hook_list_marshal(listeners, TRUE, call_listener, GUINT_TO_POINTER(changes));
}
