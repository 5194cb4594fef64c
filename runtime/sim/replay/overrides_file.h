/* The "overrides" of a replay's file, which is left out when there are none. */
#pragma once

#include "base/json.h"
#include "sim/replay.h"

extern const SlipSchema slip_override_schema; /* SlipRunOverride */

/* `list` may be NULL. */
bool slip_overrides_read(const SlipJson *json, const cJSON *list, SlipReplay *replay,
                         GError **error);
void slip_overrides_write(cJSON *object, const SlipReplay *replay);
