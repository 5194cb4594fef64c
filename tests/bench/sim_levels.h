/* The parts of the simulation's benchmark that play ordinary levels, and not crowds. */
#pragma once

void measure_examples(void);
void measure_replays(void);
void measure_level_size(void);
void measure_conditions(void);
