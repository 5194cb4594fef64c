#include "sim/world/tween.h"

SlipTween slip_tween_start(const SlipTweenFields *fields, double from, uint32_t tick)
{
    return (SlipTween){
        .from = from,
        .target = fields->scale,
        .start = tick,
        .grow = slip_ticks(fields->grow_time),
        .hold = slip_ticks(fields->hold_time),
        .shrink = slip_ticks(fields->shrink_time),
    };
}

double slip_tween_scale(const SlipTween *tween, uint32_t tick)
{
    uint32_t elapsed = tick - tween->start;
    if (elapsed < tween->grow)
        return tween->from + (tween->target - tween->from) * elapsed / tween->grow;
    elapsed -= tween->grow;
    if (elapsed < tween->hold)
        return tween->target;
    elapsed -= tween->hold;
    if (elapsed < tween->shrink)
        return tween->target + (1 - tween->target) * elapsed / tween->shrink;
    return 1;
}

bool slip_tween_is_over(const SlipTween *tween, uint32_t tick)
{
    return tick - tween->start >= tween->grow + tween->hold + tween->shrink;
}
