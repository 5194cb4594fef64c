/* Cosine and sine by arithmetic alone, for whatever feeds the simulation: libm's differ between
 * platforms. */
#pragma once

#include <slipway/types.h>

/* (cosine, sine) of an angle in whole turns. Quarter turns are exact. */
SlipPoint slip_unit_vector(double turns);
