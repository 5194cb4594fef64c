/* What the tick knows of a behaviour: a table of functions and traits. The behaviours themselves
 * are in ../behaviours, and nothing here names one. */
#pragma once

#include "portable/schema.h"
#include "sim/world/world.h"

typedef void (*SlipBehaviourStep)(SlipWorld *world, SlipBody *body, const void *fields);

/* One that is left at its default has SLIP_NO_EXPRESSION. */
typedef struct {
    SlipExpressionField air_jumps, wall_jump, dash;
} SlipAbilities;

/* Only `step` is required. The members of a wave are moved by their wave instead. */
struct SlipBehaviour {
    SlipSchema schema;
    SlipBehaviourStep start; /* at its spawn, when its velocity is the direction it was aimed in */
    SlipBehaviourStep aim;   /* before the commands run */
    SlipBehaviourStep step;

    /* When a state changes its fields, for what `start` worked out from them. */
    void (*retune)(SlipWorld *world, SlipBody *body, const void *before, const void *fields);

    /* A pickup's effect. Returns false to be left lying. */
    bool (*collect)(SlipWorld *world, const SlipBody *pickup, SlipBody *player);

    /* For a pickup that resizes the player: by how many times. */
    double (*player_scale)(const void *fields);

    /* Throws the player up off an enemy. A player that has this stomps, and is knocked back. */
    void (*bounce)(SlipWorld *world, SlipBody *player);

    /* The velocity at which a player is trying to walk. One that has this pushes crates. */
    SlipPoint (*effort)(const SlipBody *body, const void *fields);

    const SlipAbilities *(*abilities)(const void *fields);

    /* For what circles its place: how far from it, and where it is at its spawn. */
    double (*roam)(const void *fields);
    SlipPoint (*start_offset)(const void *fields);

    /* For what keeps to a straight line: its velocity. */
    SlipPoint (*course)(const void *fields);

    /* Whether it fires its ammunition by itself, and how fast it flies when it is the ammunition.
     */
    bool (*fires)(const void *fields);
    double (*flight_speed)(const void *fields);

    double (*opacity)(const void *fields, uint32_t age);

    bool is_piloted;       /* a person steers it, and its record starts with SlipPilotFields */
    bool walks;            /* it falls until something bears it */
    bool flies;            /* a piloted one that no weight pulls down */
    bool walks_eight_ways; /* of those, one that the view follows, and that aims as it steers */

    /* The player can push it. Out of view it stays where it is, and a death puts it back. */
    bool is_pushed;
};

/* What the tick asks of whatever a person steers. */
typedef struct {
    int lives;
    double safe_time, fire_interval;
    char *missile;
    int missiles;
} SlipPilotFields;

/* Those of a player whose type has some other behaviour are the defaults. */
const SlipPilotFields *slip_pilot_fields(const SlipKit *kit);
