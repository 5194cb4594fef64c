/* An arrival as replays and players' progress hold it: the members "entry" and "variables" of a
 * JSON object. Each is left out when it is empty. */
#pragma once

#include "base/json.h"

#include <slipway/arrival.h>

/* `arrival` is NULL, and stays so when the object has neither member. The caller frees it, also
 * after a failure. */
bool slip_arrival_read(const SlipJson *json, const cJSON *object, SlipArrival **arrival,
                       GError **error);
void slip_arrival_write(cJSON *object, const SlipArrival *arrival);
