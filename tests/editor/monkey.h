/* Does at random all that a designer can do, also in the middle of a drag. */
#pragma once

#include "studio.h"

typedef struct {
    Studio *studio;
    GRand *random;
    GBytes *clipboard;
    guint floor; /* it never undoes past this place in the history */
} Monkey;

void monkey_act(Monkey *monkey);
