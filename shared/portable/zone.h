/* What an area of some class does to the player who is in it. Each class's table has these, and
 * the tick and the solver read them in place of the class. */
#pragma once

#include <stdbool.h>

typedef struct {
    bool wins;
    bool restarts;   /* the player's next life starts at its centre */
    bool opens_gate; /* it releases its target */
    bool confines_view;
} SlipZoneTraits;

static inline bool slip_is_zone(SlipZoneTraits traits)
{
    return traits.wins || traits.restarts || traits.opens_gate || traits.confines_view;
}
