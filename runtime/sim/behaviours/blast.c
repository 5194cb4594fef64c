/* Swells, holds, and fades as it shrinks. It is no solid thing, so walls do not hold it in. */
#include "sim/behaviours/behaviour.h"

static const SlipField FIELDS[] = {
    {
        .key = "scale",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipTweenFields, scale),
        .preset = "5",
        .min = 0.1,
        .max = 100,
        .label = N_("Scale"),
        .help = N_("How many times its own size it swells to"),
    },
    {
        .key = "growTime",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipTweenFields, grow_time),
        .preset = "0.2",
        .max = 3600,
        .unit = SLIP_UNIT_SECONDS,
        .label = N_("Grow time"),
        .help = N_("How long it swells for"),
    },
    {
        .key = "holdTime",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipTweenFields, hold_time),
        .preset = "0.2",
        .max = 3600,
        .unit = SLIP_UNIT_SECONDS,
        .label = N_("Hold time"),
        .help = N_("How long it stays at its largest"),
    },
    {
        .key = "shrinkTime",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipTweenFields, shrink_time),
        .preset = "0.2",
        .max = 3600,
        .unit = SLIP_UNIT_SECONDS,
        .label = N_("Shrink time"),
        .help = N_("How long it takes to shrink and fade"),
    },
};

static void step(SlipWorld *world, SlipBody *body, const void *fields)
{
    SlipTween tween = slip_tween_start(fields, 1, body->born);
    uint32_t tick = world->state->tick;
    body->center = slip_add(body->center, world->state->drift);
    body->half = slip_scale(slip_body_kit(world, body)->half, slip_tween_scale(&tween, tick));
    if (slip_tween_is_over(&tween, tick))
        slip_body_despawn(world, body);
}

static double opacity(const void *fields, uint32_t age)
{
    SlipTween tween = slip_tween_start(fields, 1, 0);
    uint32_t fade_start = tween.grow + tween.hold;
    if (age <= fade_start)
        return 1;
    return slip_tween_is_over(&tween, age) ? 0 : 1 - (double)(age - fade_start) / tween.shrink;
}

const SlipBehaviour slip_blast_behaviour = {
    .schema =
        {
            .name = "blast",
            .label = N_("Blast"),
            .help = N_("Swells, and then shrinks and fades"),
            SLIP_SCHEMA_OF(SlipTweenFields, FIELDS),
        },
    .step = step,
    .opacity = opacity,
};
