/* A behaviour: what an entity does, and the fields that tune it.
 *
 * A new one is a file in this folder, and a line in SLIP_BEHAVIOURS. Its field table makes it
 * known to entities.json, the inspector and the reference. */
#pragma once

#include "sim/world/behaviour.h"

#define SLIP_BEHAVIOURS(EACH)                                                                      \
    EACH(runner)                                                                                   \
    EACH(ship)                                                                                     \
    EACH(walker)                                                                                   \
    EACH(orbit)                                                                                    \
    EACH(flyer)                                                                                    \
    EACH(shot)                                                                                     \
    EACH(missile)                                                                                  \
    EACH(pickup)                                                                                   \
    EACH(resize)                                                                                   \
    EACH(bomb)                                                                                     \
    EACH(blast)                                                                                    \
    EACH(explorer)                                                                                 \
    EACH(crate)                                                                                    \
    EACH(follower)                                                                                 \
    EACH(chaser)                                                                                   \
    EACH(hopper)

#define SLIP_DECLARE_BEHAVIOUR(name) extern const SlipBehaviour slip_##name##_behaviour;
SLIP_BEHAVIOURS(SLIP_DECLARE_BEHAVIOUR)

/* These two have no name in files: a type with no behaviour, and one with a game's own. */
extern const SlipBehaviour slip_drifting_behaviour;
extern const SlipBehaviour slip_custom_behaviour;

/* By name in any letter case, or NULL. */
const SlipBehaviour *slip_behaviour_find(const char *name);

/* The step of whatever only moves by its velocity, which is zero unless a command sets it. */
void slip_body_drift(SlipWorld *world, SlipBody *body, const void *fields);

/* The rest of a shot's step, once its velocity is set. */
void slip_shot_fly(SlipWorld *world, SlipBody *body, bool passes_walls);

/* Fires the body's ammunition, if it has any, at every `interval` of its life. 0 is never. */
void slip_body_fire_every(SlipWorld *world, const SlipBody *gunner, double interval, SlipPoint aim);

/* The same, at the player if it `aims`, and otherwise the way that it faces. */
void slip_body_fire_ahead(SlipWorld *world, const SlipBody *gunner, double interval, bool aims);

/* A unit vector, which points down while there is no player. */
SlipPoint slip_body_toward_player(const SlipWorld *world, const SlipBody *body);

/* Seen from above: goes `stride` the way that it faces, and turns back at a wall. */
void slip_body_patrol(SlipWorld *world, SlipBody *body, double stride);

/* Fields that several behaviours have. The record's member has the same name as the macro. */
#define SLIP_LEFT_FIELD(Record, default_text)                                                      \
    {                                                                                              \
        .key = "left", .kind = SLIP_FIELD_BOOL, .offset = offsetof(Record, left),                  \
        .preset = (default_text), .label = N_("Left"),                                             \
        .help = N_("Whether it sets off to the left"),                                             \
    }

#define SLIP_SPEED_FIELD(Record, default_text)                                                     \
    {                                                                                              \
        .key = "speed", .kind = SLIP_FIELD_NUMBER, .offset = offsetof(Record, speed),              \
        .preset = (default_text), .max = 1000, .unit = SLIP_UNIT_TILES_PER_SECOND,                 \
        .label = N_("Speed"), .help = N_("How fast it moves"),                                     \
    }

#define SLIP_MAX_SLOPE_FIELD(Record)                                                               \
    {                                                                                              \
        .key = "maxSlope", .kind = SLIP_FIELD_NUMBER, .offset = offsetof(Record, max_slope),       \
        .preset = "50", .max = 85, .unit = SLIP_UNIT_DEGREES, .label = N_("Max slope"),            \
        .help = N_("The steepest ground that it walks on. It slides down what is steeper"),        \
    }

#define SLIP_FIRE_INTERVAL_FIELD(Record)                                                           \
    {                                                                                              \
        .key = "fireInterval", .kind = SLIP_FIELD_NUMBER,                                          \
        .offset = offsetof(Record, fire_interval), .preset = "2", .max = 3600,                     \
        .unit = SLIP_UNIT_SECONDS, .label = N_("Fire interval"),                                   \
        .help = N_("The time between shots, if it has ammunition. 0 is never"),                    \
    }

#define SLIP_AIMS_FIELD(Record)                                                                    \
    {                                                                                              \
        .key = "aims", .kind = SLIP_FIELD_BOOL, .offset = offsetof(Record, aims),                  \
        .label = N_("Aims"),                                                                       \
        .help = N_("Whether it fires at the player, or the way that it faces"),                    \
    }

#define SLIP_GRAVITY_FIELD(Record)                                                                 \
    {                                                                                              \
        .key = "gravity", .kind = SLIP_FIELD_NUMBER, .offset = offsetof(Record, gravity),          \
        .preset = "45", .max = 10000, .unit = SLIP_UNIT_TILES_PER_SECOND_SQUARED,                  \
        .label = N_("Gravity"), .help = N_("How quickly it falls"),                                \
    }

#define SLIP_PASSES_WALLS_FIELD(Record)                                                            \
    {                                                                                              \
        .key = "passesWalls", .kind = SLIP_FIELD_BOOL, .offset = offsetof(Record, passes_walls),   \
        .label = N_("Passes walls"), .help = N_("Whether it flies through solid tiles"),           \
    }
