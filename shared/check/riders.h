/* What can be wrong with a rider's place, for the checks and for an editor that drags one. */
#pragma once

#include "game/design.h"

typedef enum {
    SLIP_RIDER_SOUND,
    SLIP_RIDER_INSIDE,
    SLIP_RIDER_OFF_DECK,
} SlipRiderFault;

/* `place` is its centre, from the boat's bottom-left corner. */
SlipRiderFault slip_rider_fault(const SlipDesign *design, const SlipPlaced *hull,
                                const SlipEntitySetup *rider, SlipPoint place);

/* False for a rider of an unknown type. */
bool slip_rider_behaves_as(const SlipEntitySetup *rider, const char *kind);
