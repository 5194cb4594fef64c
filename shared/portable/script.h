/* The words of the language in which designers write conditions and actions. script/script.h reads
 * it, and the simulation's core runs what that is compiled into. */
#pragma once

#include "portable/schema.h"

#include <stdbool.h>

typedef enum {
    /* Operands. */
    SLIP_OPERATOR_NUMBER,
    SLIP_OPERATOR_VARIABLE,
    SLIP_OPERATOR_READING,

    /* Of one operand. */
    SLIP_OPERATOR_NEGATE,
    SLIP_OPERATOR_NOT,

    /* Of two. */
    SLIP_OPERATOR_OR,
    SLIP_OPERATOR_AND,
    SLIP_OPERATOR_EQUAL,
    SLIP_OPERATOR_UNEQUAL,
    SLIP_OPERATOR_LESS,
    SLIP_OPERATOR_AT_MOST,
    SLIP_OPERATOR_MORE,
    SLIP_OPERATOR_AT_LEAST,
    SLIP_OPERATOR_ADD,
    SLIP_OPERATOR_SUBTRACT,
    SLIP_OPERATOR_MULTIPLY,
    SLIP_OPERATOR_DIVIDE,
    SLIP_OPERATOR_REMAINDER,
    SLIP_OPERATOR_COUNT,
} SlipOperator;

static inline bool slip_operator_compares(SlipOperator kind)
{
    return kind >= SLIP_OPERATOR_EQUAL && kind <= SLIP_OPERATOR_AT_LEAST;
}

/* The values that can be read but not set, as READING(ID, name, label). */
#define SLIP_READINGS(READING)                                                                     \
    READING(TIME, "time", N_("the level’s time"))                                                  \
    READING(SCORE, "score", N_("the score"))                                                       \
    READING(LIVES, "lives", N_("the number of lives"))                                             \
    READING(PLAYER_HIT_POINTS, "player.hitPoints", N_("the player’s health"))                      \
    READING(SELF_HIT_POINTS, "self.hitPoints", N_("its health"))                                   \
    READING(SELF_DISTANCE, "self.distance", N_("its distance from the player"))                    \
    READING(SELF_TIME, "self.time", N_("its time in this state"))

#define SLIP_READING_ID(ID, name, label) SLIP_READING_##ID,
typedef enum {
    SLIP_READINGS(SLIP_READING_ID) SLIP_READING_COUNT
} SlipReading;

/* Whether only an entity has it. */
static inline bool slip_reading_is_own(SlipReading reading)
{
    return reading >= SLIP_READING_SELF_HIT_POINTS;
}

typedef enum {
    SLIP_ARGUMENT_NONE,
    SLIP_ARGUMENT_VARIABLE, /* that the action sets */
    SLIP_ARGUMENT_EXPRESSION,
    SLIP_ARGUMENT_MESSAGE, /* a text in which {keys} stands for a value */
    SLIP_ARGUMENT_SOUND,   /* a file */
    SLIP_ARGUMENT_TYPE,
    SLIP_ARGUMENT_STATE,
    SLIP_ARGUMENT_OBJECT, /* an object's name, or SLIP_PLAYER_WORD */
} SlipArgumentKind;

#define SLIP_PLAYER_WORD "player"
#define SLIP_MAX_ARGUMENTS 2

/* The kinds of action, as VERB(ID, name, word, first, joint, second, sentence, help).
 *
 *     name      that of its file in runtime/sim/actions
 *     word      what it starts with. One that is a sign stands between its two arguments instead
 *     first,    the kinds of its arguments
 *     second
 *     joint     a word before the second, which may then be left out with it; or NULL
 *     sentence  how a menu says it, with %1 and %2 for the arguments */
#define SLIP_VERBS(VERB)                                                                           \
    VERB(SET, set, "=", VARIABLE, NULL, EXPRESSION, N_("Set %1 to %2"), N_("Sets a variable"))     \
    VERB(ADD, add, "+=", VARIABLE, NULL, EXPRESSION, N_("Raise %1 by %2"),                         \
         N_("Adds to a variable"))                                                                 \
    VERB(SUBTRACT, subtract, "-=", VARIABLE, NULL, EXPRESSION, N_("Lower %1 by %2"),               \
         N_("Takes from a variable"))                                                              \
    VERB(TOGGLE, toggle, "toggle", VARIABLE, NULL, NONE, N_("Toggle %1"),                          \
         N_("Makes a variable 1 if it is 0, and otherwise 0"))                                     \
    VERB(SAY, say, "say", MESSAGE, NULL, NONE, N_("Say %1"),                                       \
         N_("Shows a line for a time that suits its length"))                                      \
    VERB(SOUND, sound, "sound", SOUND, NULL, NONE, N_("Play the sound %1"), N_("Plays a sound"))   \
    VERB(SPAWN, spawn, "spawn", TYPE, "at", OBJECT, N_("Spawn %1 at %2"),                          \
         N_("Takes an entity from its pool"))                                                      \
    VERB(STATE, state, "state", STATE, "of", OBJECT, N_("Put %2 in the state %1"),                 \
         N_("Changes the state of an entity"))                                                     \
    VERB(HURT, hurt, "hurt", EXPRESSION, NULL, NONE, N_("Hurt the player by %1"),                  \
         N_("Takes hit points from the player"))                                                   \
    VERB(HEAL, heal, "heal", EXPRESSION, NULL, NONE, N_("Heal the player by %1"),                  \
         N_("Gives the player hit points back"))                                                   \
    VERB(WARP, warp, "warp", OBJECT, NULL, NONE, N_("Warp the player to %1"),                      \
         N_("Moves the player and the view"))                                                      \
    VERB(SCROLL, scroll, "scroll", EXPRESSION, NULL, EXPRESSION,                                   \
         N_("Scroll %1 across and %2 down"), N_("Sets a shooter’s scroll speed"))                  \
    VERB(WIN, win, "win", NONE, NULL, NONE, N_("Win the level"), N_("Ends the level as won"))      \
    VERB(LOSE, lose, "lose", NONE, NULL, NONE, N_("Lose the level"), N_("Ends the level as lost"))

#define SLIP_VERB_ID(ID, ...) SLIP_VERB_##ID,
typedef enum {
    SLIP_VERBS(SLIP_VERB_ID) SLIP_VERB_COUNT
} SlipVerb;
