#include "map/extras.h"

static void extra_clear(void *data)
{
    SlipExtra *extra = data;
    g_free(extra->name);
    g_free(extra->text);
    g_free(extra->within);
}

void slip_extras_add(SlipExtras **extras, SlipFormat format, const SlipExtra *extra)
{
    if (!*extras) {
        *extras = g_atomic_rc_box_new(SlipExtras);
        **extras = (SlipExtras){format, g_array_new(FALSE, FALSE, sizeof(SlipExtra))};
        g_array_set_clear_func((*extras)->items, extra_clear);
    }
    SlipExtra copy = {
        .name = g_strdup(extra->name),
        .text = g_strdup(extra->text),
        .within = g_strdup(extra->within),
        .position = extra->position,
    };
    g_array_append_val((*extras)->items, copy);
}

SlipExtras *slip_extras_ref(SlipExtras *extras)
{
    return extras ? g_atomic_rc_box_acquire(extras) : NULL;
}

static void extras_clear(void *data)
{
    SlipExtras *extras = data;
    g_array_unref(extras->items);
}

void slip_extras_unref(SlipExtras *extras)
{
    if (extras)
        g_atomic_rc_box_release_full(extras, extras_clear);
}
