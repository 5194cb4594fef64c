/* A change of scale in three states: grow to a target, hold, and shrink back to 1. */
#pragma once

#include "sim/world/state.h"

/* What a designer sets of one, in seconds. */
typedef struct {
    double scale, grow_time, hold_time, shrink_time;
} SlipTweenFields;

SlipTween slip_tween_start(const SlipTweenFields *fields, double from, uint32_t tick);
double slip_tween_scale(const SlipTween *tween, uint32_t tick);
bool slip_tween_is_over(const SlipTween *tween, uint32_t tick);
