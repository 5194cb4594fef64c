/* What the behaviours that a person steers have in common: lives, a gun and the item key. */
#pragma once

#include "sim/behaviours/behaviour.h"

#define SLIP_PILOT_FIELDS                                                                          \
    {                                                                                              \
        .key = "lives",                                                                            \
        .kind = SLIP_FIELD_INTEGER,                                                                \
        .offset = offsetof(SlipPilotFields, lives),                                                \
        .preset = "3",                                                                             \
        .min = 1,                                                                                  \
        .max = 99,                                                                                 \
        .label = N_("Lives"),                                                                      \
        .help = N_("How many deaths lose the level"),                                              \
    },                                                                                             \
        {                                                                                          \
            .key = "safeTime",                                                                     \
            .kind = SLIP_FIELD_NUMBER,                                                             \
            .offset = offsetof(SlipPilotFields, safe_time),                                        \
            .preset = "1.5",                                                                       \
            .max = 3600,                                                                           \
            .unit = SLIP_UNIT_SECONDS,                                                             \
            .label = N_("Safe time"),                                                              \
            .help = N_("How long nothing can hurt it after a hit or a restart"),                   \
        },                                                                                         \
        {                                                                                          \
            .key = "fireInterval",                                                                 \
            .kind = SLIP_FIELD_NUMBER,                                                             \
            .offset = offsetof(SlipPilotFields, fire_interval),                                    \
            .preset = "0.2",                                                                       \
            .max = 3600,                                                                           \
            .unit = SLIP_UNIT_SECONDS,                                                             \
            .label = N_("Fire interval"),                                                          \
            .help = N_("The time between shots while the fire key is held"),                       \
        },                                                                                         \
        {                                                                                          \
            .key = "missile",                                                                      \
            .kind = SLIP_FIELD_ENTITY_TYPE,                                                        \
            .offset = offsetof(SlipPilotFields, missile),                                          \
            .preset = "missile",                                                                   \
            .label = N_("Missile"),                                                                \
            .help = N_("What the item key launches"),                                              \
        },                                                                                         \
    {                                                                                              \
        .key = "missiles", .kind = SLIP_FIELD_INTEGER,                                             \
        .offset = offsetof(SlipPilotFields, missiles), .max = 999, .label = N_("Missiles"),        \
        .help = N_("How many missiles each life starts with"),                                     \
    }

/* The buttons that went down in this tick. */
static inline SlipInput slip_pilot_pressed(const SlipWorld *world, const SlipBody *body)
{
    return body->buttons & ~world->state->player.held;
}

static inline int slip_pilot_holds(const SlipBody *body, SlipInput button)
{
    return (body->buttons & button) != 0;
}

/* -1, 0 or 1 along each axis. */
static inline SlipPoint slip_pilot_steering(const SlipBody *body)
{
    return (SlipPoint){
        slip_pilot_holds(body, SLIP_INPUT_RIGHT) - slip_pilot_holds(body, SLIP_INPUT_LEFT),
        slip_pilot_holds(body, SLIP_INPUT_DOWN) - slip_pilot_holds(body, SLIP_INPUT_UP)};
}

/* Ends the player's step: fires, launches or throws along `aim` as the buttons say. */
void slip_pilot_use_weapons(SlipWorld *world, const SlipBody *body, SlipPoint aim);
