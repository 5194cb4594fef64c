#include "sim/maths.h"

#include "base/angle.h"

SlipPoint slip_direction(double turns)
{
    return slip_unit_vector(turns);
}
