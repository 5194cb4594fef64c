/* A pickup that changes the player's size for a while. */
#include "sim/behaviours/behaviour.h"

typedef struct {
    SlipTweenFields tween;
    bool crushes;
} Resize;

static const SlipField FIELDS[] = {
    {
        .key = "scale",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(Resize, tween.scale),
        .preset = "2",
        .min = 0.1,
        .max = 16,
        .label = N_("Scale"),
        .help = N_("How many times its own size the player becomes"),
    },
    {
        .key = "growTime",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(Resize, tween.grow_time),
        .preset = "0.5",
        .max = 3600,
        .unit = SLIP_UNIT_SECONDS,
        .label = N_("Grow time"),
        .help = N_("How long the change takes"),
    },
    {
        .key = "holdTime",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(Resize, tween.hold_time),
        .preset = "8",
        .max = 3600,
        .unit = SLIP_UNIT_SECONDS,
        .label = N_("Hold time"),
        .help = N_("How long the new size lasts"),
    },
    {
        .key = "shrinkTime",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(Resize, tween.shrink_time),
        .preset = "0.5",
        .max = 3600,
        .unit = SLIP_UNIT_SECONDS,
        .label = N_("Shrink time"),
        .help = N_("How long the change back takes"),
    },
    {
        .key = "crushes",
        .kind = SLIP_FIELD_BOOL,
        .offset = offsetof(Resize, crushes),
        .label = N_("Crushes"),
        .help = N_("Whether the player crushes enemies meanwhile"),
    },
};

static bool collect(SlipWorld *world, const SlipBody *body, SlipBody *player)
{
    const Resize *resize = slip_body_kit(world, body)->fields;
    double present = player->half.x / slip_body_kit(world, player)->half.x;
    world->state->player.tween = slip_tween_start(&resize->tween, present, world->state->tick);
    world->state->player.crushes = resize->crushes;
    return true;
}

static double player_scale(const void *fields)
{
    const Resize *resize = fields;
    return resize->tween.scale;
}

const SlipBehaviour slip_resize_behaviour = {
    .schema =
        {
            .name = "resize",
            .label = N_("Resize"),
            .help = N_("A pickup that makes the player larger or smaller for a while"),
            SLIP_SCHEMA_OF(Resize, FIELDS),
        },
    .step = slip_body_drift,
    .collect = collect,
    .player_scale = player_scale,
};
