/* A list of callbacks that may add and remove each other while they are being called. */
#pragma once

#include <glib.h>

/* A GHookList whose `func` is any callback type. End it with g_hook_list_clear(). */
typedef GHookList SlipListeners;

void slip_listeners_init(SlipListeners *listeners);
void slip_listeners_add(SlipListeners *listeners, gpointer callback, void *data);
void slip_listeners_remove(SlipListeners *listeners, gpointer callback, void *data);

/* For callbacks that take (guint changes, void *data). */
void slip_listeners_announce(SlipListeners *listeners, guint changes);
