/* The menu of one wire: rename its variable, or remove it. */
#pragma once

#include "core/wires/wires.h"
#include "ui/context/context.h"

/* For a wire of the context's current level, which it copies. `place` is in `parent`. */
void slip_wire_menu_present(GtkWidget *parent, GdkRectangle place, SlipContext *context,
                            const SlipWire *wire);
