/* What the words that games use for their layers, classes and properties usually mean. */
#pragma once

#include "map/properties.h"

/* Where a name has words of several senses, the first of these wins: an "enemy spawn" is no start,
 * and a "background wall" no wall. */
typedef enum {
    SLIP_SENSE_NONE,
    SLIP_SENSE_MARKER, /* of use to the game's own code: paths, cameras, signs */
    SLIP_SENSE_BACKDROP,
    SLIP_SENSE_ONE_WAY,
    SLIP_SENSE_CHECKPOINT,
    SLIP_SENSE_HAZARD,
    SLIP_SENSE_FLYER,
    SLIP_SENSE_ENEMY,
    SLIP_SENSE_LADDER,
    SLIP_SENSE_WATER,
    SLIP_SENSE_PASSABLE, /* air, ropes, what does not collide */
    SLIP_SENSE_SLOPE,
    SLIP_SENSE_PLATFORM,
    SLIP_SENSE_COLLISION, /* says outright that it collides */
    SLIP_SENSE_BLOCK,     /* walls, bricks, crates */
    SLIP_SENSE_HEALTH,
    SLIP_SENSE_COIN,
    SLIP_SENSE_GOAL,
    SLIP_SENSE_FOREGROUND, /* as often the ground as a decoration */
    SLIP_SENSE_SHIP,
    SLIP_SENSE_PLAYER,
    SLIP_SENSE_START,
    SLIP_SENSE_DOOR,
    SLIP_SENSE_SPAWN,
    SLIP_SENSE_GROUND,
    SLIP_SENSE_WORLD, /* the main layer, whatever it holds */
    SLIP_SENSE_COUNT,
} SlipSense;

/* Splits at capitals, digits and punctuation, and disregards case, accents and plurals. A name that
 * is mostly of other words, such as "AllThatGlittersIsGold", has no sense. */
SlipSense slip_name_sense(const char *name);

/* The same for a name that says nothing else: "Exit", but not "SecretExit". */
SlipSense slip_name_plain_sense(const char *name);

/* Whether the name has one of `words`, which are in lower case with a space around each. */
bool slip_name_has_word(const char *name, const char *words);

/* Whether a property may say what its holder is, as "solid" and "kind" do and "speed" does not. */
bool slip_property_tells_kind(const SlipProperty *property);
SlipSense slip_property_sense(const char *name, const char *value);

static inline bool slip_sense_is_start(SlipSense sense)
{
    return sense == SLIP_SENSE_SHIP || sense == SLIP_SENSE_PLAYER || sense == SLIP_SENSE_START ||
           sense == SLIP_SENSE_SPAWN;
}
