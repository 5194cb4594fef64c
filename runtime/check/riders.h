/* What can be wrong with a rider's place, for the checks and for an editor that drags one. */
#pragma once

#include "sim/level/deck.h"

/* `place` is its centre, from the boat's bottom-left corner. */
SlipRiderFault slip_rider_fault(const SlipDesign *design, const SlipPlaced *hull,
                                const SlipEntitySetup *rider, SlipPoint place);
