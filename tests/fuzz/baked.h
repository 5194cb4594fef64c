/* The reader of baked levels, and a seed for it. */
#pragma once

#include "base/error.h"

/* It mends the checksum first, or hardly any input would get past that. */
bool slip_fuzz_play_baked(GBytes *input, GError **error);
GBytes *slip_fuzz_make_baked(void);
