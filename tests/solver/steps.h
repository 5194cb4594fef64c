/* Levels that are made up from a seed and a list of *steps*, such as "key+ladder": the things that
 * a player has to do to win them. */
#pragma once

#include "draft.h"

typedef struct {
    const char *name;

    /* What is in the way. It starts at the draft's place, and leaves that beyond it. */
    void (*add_barrier)(Draft *draft);

    /* What removes it, at the end of some other way. NULL when it is passed on the spot. */
    void (*add_key)(Draft *draft);

    bool is_one_way; /* there is no coming back past it */
    bool is_last;    /* it ends the level */
} Step;

/* Of a platformer. Each list ends with a NULL name. */
extern const Step TERRAIN_STEPS[], LOCK_STEPS[], BOSS_STEPS[];

/* The names of the steps of each mode, which the caller frees. */
GStrv list_platform_steps(void);
GStrv list_dungeon_steps(void);

/* Each takes one step or two, and gives NULL for two that do not go together. */
SlipLevel *make_platform_level(const char *steps, guint32 seed);
SlipLevel *make_dungeon_level(const char *steps, guint32 seed);

/* For steps: a wall from the top of the map, with a doorway of three tiles. */
void add_doorway(Draft *draft);

/* For steps: a point just above the floor, `ahead` of the draft's place. */
SlipBox on_floor(const Draft *draft, double ahead);

/* For steps: a box that stands on the floor there. */
SlipBox standing(const Draft *draft, double ahead, double width, double height);

/* For steps: the floor goes up by a cliff. */
void add_cliff(Draft *draft, int rise);
