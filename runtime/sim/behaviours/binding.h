/* Ties the names of behaviours in a level to their code, which is the last step of making one. */
#pragma once

#include "sim/plan/level.h"

/* Works out all the derived members of a level whose plans are sound. */
void slip_level_finish(SlipLevel *level);

/* Whether a kit's values are ones that the fields of its built-in behaviour accept. They are for
 * any other behaviour. */
bool slip_kit_values_are_sound(const SlipLevel *level, const SlipKit *kit);
