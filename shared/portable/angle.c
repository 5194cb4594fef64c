#include "portable/angle.h"

#include <math.h>

#define SERIES_TERMS 12
#define QUARTER_TURN 1.5707963267948966192313216916397514420985846996876 /* radians */

/* Taylor's series, by Horner's rule. Up to a quarter turn it is right to the last bit or two. */
static SlipPoint direction_in_first_quadrant(double radians)
{
    double square = radians * radians;
    double cosine = 1;
    double sine = 1;
    /* Unrolled, two directions in a row are worked out side by side by the processor. */
#pragma GCC unroll 12
    for (int power = 2 * SERIES_TERMS; power > 0; power -= 2) {
        cosine = 1 - cosine * square / (power * (power - 1));
        sine = 1 - sine * square / (power * (power + 1));
    }
    return (SlipPoint){cosine, sine * radians};
}

SlipPoint slip_unit_vector(double turns)
{
    double quarters = fabs(turns) < 1e15 ? turns * 4 : 0;
    int64_t quadrant = (int64_t)floor(quarters);
    SlipPoint direction = direction_in_first_quadrant((quarters - (double)quadrant) * QUARTER_TURN);
    for (int i = 0; i < (quadrant & 3); i++)
        direction = (SlipPoint){-direction.y, direction.x};
    return direction;
}
