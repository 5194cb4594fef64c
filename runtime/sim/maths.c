#include "sim/maths.h"

#include "portable/angle.h"

SlipPoint slip_direction(double turns)
{
    return slip_unit_vector(turns);
}
