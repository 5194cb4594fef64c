/* What `slipway-cli run` prints: the state after the last tick. It holds no timings, so the same
 * run prints the same bytes. */
#pragma once

#include <glib.h>
#include <slipway/slipway.h>

/* `events` holds the run's SlipEvents, or is NULL when they were not asked for. */
void slip_run_print_json(const SlipWorld *world, const GArray *events);
void slip_run_print_text(const SlipWorld *world, const GArray *events);
