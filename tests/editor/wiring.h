/* What the tests of wires, renaming and kits share: a level to play, and ways to look at it. */
#pragma once

#include "sim/sim.h"
#include "studio.h"

#define FLOOR_ROW 20

/* A level of 60 by 24 tiles of this size, with no tileset: only a floor, and a player's start in
 * column 2. It is levels/stage.tmx, in the project of `beside`, which does not list it. */
Studio *stage_open(const Studio *beside, int tile_width, int tile_height);

/* Unlike the gestures of studio.h, these heed the size of the level's tiles. */
void drop_kit(Studio *studio, const char *name, double x, double y);
guint32 add_named(Studio *studio, const char *placeable, const char *name, double x, double y);

/* The one object of this name. */
guint32 id_of(const Studio *studio, const char *name);
const char *script_of(const Studio *studio, const char *name, const char *key);
void set_script(Studio *studio, const char *name, const char *key, const char *text);

/* `names` are between commas. */
void select_named(Studio *studio, const char *names);

/* The wires of those objects: "Switch -gate_open-> Gate; ...". */
char *wires_of(Studio *studio, const char *names);

#define assert_wires(studio, names, expected)                                                      \
    do {                                                                                           \
        g_autofree char *actual = wires_of(studio, names);                                         \
        g_assert_cmpstr(actual, ==, expected);                                                     \
    } while (false)

/* A run of the level as it is, a moment after its start. */
SlipWorld *play(Studio *studio);
void hold(SlipWorld *world, SlipInput input, int ticks);
SlipBox player_box(const SlipWorld *world);

/* Walks until the player's middle is at `x`, and stops. False if it does not get there. */
bool walk_to(SlipWorld *world, double x);

void add_wire_tests(void);
void add_rename_tests(void);
void add_copy_tests(void);
void add_kit_tests(void);
void add_kit_play_tests(void);
